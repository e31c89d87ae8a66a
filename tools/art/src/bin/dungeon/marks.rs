//! Dice, and the marks that the view lays on the board.

use moonkeep_art::{Canvas, Sheet, palette::*};

use crate::ink::{centred, flat};

fn die(face: &Canvas) -> Canvas {
    let mut die = Canvas::new(14, 14);
    die.rect(0, 0, 14, 14, STONE[4]);
    die.rect(0, 0, 13, 13, WHITE);
    for (x, y) in [(0, 0), (13, 0), (0, 13), (13, 13)] {
        die.set(x, y, CLEAR);
    }
    die.blit(&centred(face, 13), 0, 0);
    die.padded(1).outlined(INK)
}

fn pips(count: i32) -> Canvas {
    let mut face = Canvas::new(11, 11);
    let pairs = [(0, 0), (8, 0), (0, 4)];
    let mut pip = |x, y| face.blit(&flat("2#2 ### 2#2"), x, y);
    for &(x, y) in &pairs[..count as usize / 2] {
        pip(x, y);
        pip(8 - x, 8 - y);
    }
    if count % 2 == 1 {
        pip(4, 4);
    }
    face
}

/// The three combat faces (a hit, a shield and a horned shield), and under them the numbers.
pub fn dice() -> Sheet {
    let faces = [
        "rr.....rr rrr...rrr .rrr.rrr. ..rrrrr.. ...rrr... R.rrrrr.R .RRr.rRR. .RR...RR. R..R.R..R",
        "BBBBBBBBB BcccbbbbB BcccbbbbB BcccbbbbB BbbbbcccB BbbbbcccB .BbbbccB. ..BbbcB.. ...BBB...",
        "0.......0 00.....00 .0000000. .0000000. .0y000y0. .0000000. .0000000. ..00000.. ....0....",
    ];
    let mut sheet = Sheet::new(16, 16, 6, 2);
    for (column, face) in (0..).zip(faces) {
        sheet.put(column, 0, &die(&flat(face)));
    }
    for count in 1..=6 {
        sheet.put(count - 1, 1, &die(&pips(count)));
    }
    sheet
}

/// A glint in four frames; a base ring and a pointer; a slash in three frames.
pub fn board_marks() -> Canvas {
    let mut marks = Canvas::new(96, 64);
    let small = ".Y. YwY .Y.";
    let glints = ["Y", small, "...y... ...Y... ..YwY.. yYwwwYy ..YwY.. ...Y... ...y...", small];
    for (frame, glint) in (0..).zip(glints) {
        marks.blit(&centred(&flat(glint), 15), frame * 16, 0);
    }
    marks.ellipse(6, 21, 20, 9, WHITE);
    marks.ellipse(7, 22, 18, 7, INK.alpha(120));
    marks.blit(&flat("YYYYYyy .Yyyyo. ..yyo.. ...o...").padded(1).outlined(INK), 35, 26);
    for (frame, (from, to)) in (0..).zip([(0, 10), (0, 22), (12, 22)]) {
        for along in from..to {
            let thickness = 1 + along.min(21 - along) / 4;
            marks.rect(frame * 32 + 5 + along, 37 + along * along / 24, 1, thickness + 1, WHITE);
        }
    }
    marks
}
