//! The rooms. Their cells are named in `content/rooms.lua`.

use moonkeep_art::{Canvas, Colour, Sheet, palette::*};

use crate::{
    CELL,
    legend::{drawn, inked, with},
    masonry::{chamber, wall},
    works,
};

pub const LAMPLIGHT: [Colour; 3] = [EARTH[0], EARTH[1], EARTH[2]];

fn spire(variant: i32) -> Canvas {
    let (detail, x, y) = match variant {
        0 => ("..44.. .4##4. 4#yY#4 3#yY#3 3#Oy#3 3#Oy#3 3#oO#3 455554 .1111.", 5, 3),
        1 => (".44. 4##4 3#03 3#03 3#03 3#03 3#13 2442", 6, 4),
        2 => ("..44.. .4##4. 4#Yy#4 3#yO#3 3####3 3#yO#3 3#Oo#3 455554 .1111.", 5, 3),
        _ => (
            "eEEEEEEe .UppppU1 .UpYYpU1 .UYYppU1 .UYYppU1 .UpYYpU1 .UppppU1 .UpUUpU1 .UU11UU1 .U1...U1",
            4,
            3,
        ),
    };
    with(wall(1, 1, variant as u32), &drawn(detail), x, y)
}

/// A timber-framed gallery, since stone alone could not hang out so far.
fn buttress(columns: i32) -> Canvas {
    let mut room = wall(columns, 1, 5);
    let width = room.width();
    room.rect(0, 2, width, 12, EARTH[4]);
    room.rect(0, 3, width, 1, EARTH[3]);
    for bay in 0..columns * 2 {
        let x = bay * 8;
        if bay == 0 || bay == columns * 2 - 1 {
            let (top, bottom) = if bay == 0 { (x + 1, x + 7) } else { (x + 6, x) };
            room.line(top, 3, bottom, 11, EARTH[1]);
            room.line(top, 4, bottom, 12, EARTH[2]);
        } else {
            room.blit(&drawn(".DD. DyYD DOyD DoOD eeee"), x + 2, 5);
        }
        room.rect(x, 2, 1, 12, EARTH[1]);
    }
    room.rect(width - 1, 2, 1, 12, EARTH[1]);
    for (y, colour) in
        [(0, EARTH[3]), (1, EARTH[2]), (2, EARTH[1]), (13, EARTH[2]), (14, EARTH[1]), (15, EARTH[0])]
    {
        room.rect(0, y, width, 1, colour);
    }
    room
}

/// A crystal that floats over its stand, in the colours of a five-step ramp.
pub fn crystal_turret(ramp: &[Colour], frame: i32) -> Canvas {
    let crystal = drawn("..Cc.. .CCcB. CWCcBb CCccBb .ccBb. .cBBb. ..Bb..").recoloured(&BLUE, ramp);
    let room = with(
        chamber(1, 1, &[STONE[0], NIGHT[2], ramp[0]]),
        &drawn("y......y OyyOOOoo ..Ooo... .2332211"),
        4,
        11,
    );
    let mut room = with(room, &crystal, 5, 3 + [0, 0, 1, 1][frame as usize]);
    let (x, y) = [(3, 6), (12, 5), (3, 9), (12, 8)][frame as usize];
    room.set(x, y, ramp[4]);
    room
}

fn barracks() -> Canvas {
    let bunks = "E..........E
                 EWWrrrrrrrrE
                 E54MMMMMMMME
                 EttttttttttE
                 e..........e
                 e..........e
                 EWWrrrrrrrrE
                 E54MMMMMMMME
                 EttttttttttE
                 e..........e";
    with(chamber(1, 1, &LAMPLIGHT), &drawn(bunks), 2, 5)
}

fn slot() -> Canvas {
    let awning = "MMMMMMMMMMMMMMMM rrWWrrWWrrWWrrWW rr55rr55rr55rr55 .M.4.M.4.M.4.M.4";
    let mut room = with(chamber(1, 1, &[INK, STONE[0], EARTH[1]]), &drawn(awning), 0, 0);
    room.rect(0, 4, 1, 11, EARTH[3]);
    room.rect(15, 4, 1, 11, EARTH[2]);
    with(room, &drawn("tEtEEtEtEEtEtEEt eDeeDeeDeeDeeDee"), 0, 14)
}

fn gold_mine(frame: i32) -> Canvas {
    let props = "tttttttttttt
                 Ee........Ee
                 E..........e
                 E..........e
                 E..........e
                 E..........e
                 E..........e
                 E..........e
                 E..........e
                 E..........e
                 E..........e
                 E..........e";
    let cart = inked("..yYy... .yYyOyO. 44444443 .322221. .222211. .#4##4#.");
    let mut room = with(with(chamber(1, 1, &LAMPLIGHT), &drawn(props), 2, 3), &cart, 3, 7);
    if frame < 3 {
        let (x, y) = [(5, 7), (9, 8), (7, 6)][frame as usize];
        room.blit(&drawn(".Y. YWY .Y."), x - 1, y - 1);
    }
    room
}

pub fn sheet() -> Sheet {
    let mut sheet = Sheet::new(CELL, CELL, 6, 12);
    for frame in 0..4 {
        sheet.put(frame, 0, &spire(frame));
        sheet.put(frame, 2, &crystal_turret(&BLUE, frame));
        sheet.put(frame, 4, &gold_mine(frame));
    }
    sheet.put(0, 1, &buttress(2));
    sheet.put(2, 1, &buttress(3));
    sheet.put(0, 3, &barracks());
    sheet.put(1, 3, &slot());
    works::add_to(&mut sheet);
    sheet
}
