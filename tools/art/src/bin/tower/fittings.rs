//! What lies over rooms, water and fire, and the small pictures of the interface.

use moonkeep_art::{Canvas, Sheet, palette::*, smooth_noise};

use crate::{
    CELL,
    legend::{drawn, inked, with},
};

const CAR: &str = "
    .....yO.....
    yyyyyOOOOOoo
    y..........o
    y..........o
    y..........o
    y..........o
    y..........o
    y..........o
    y..........o
    y..........o
    y.y..O..O..o
    yyyyyOOOOOoo";

fn water(frame: i32) -> Canvas {
    Canvas::from_fn(CELL, CELL, |x, y| match y - 7 - (x + frame * 2) / 4 % 2 {
        ..0 => CLEAR,
        0 => BLUE[3],
        1..=3 => BLUE[2].alpha(210),
        _ => BLUE[1],
    })
}

fn flame(frame: i32) -> Canvas {
    Canvas::from_fn(CELL, CELL, |x, y| {
        let core = 1.0 - ((x as f32 - 7.5) / 6.0).hypot((y as f32 - 11.0) / if y < 11 { 12.0 } else { 5.0 });
        match core + (smooth_noise(2, x, y + frame * 4, 2, CELL) - 0.5) * 0.5 {
            0.7.. => GOLD[3],
            0.5.. => GOLD[2],
            0.3.. => GOLD[1],
            0.15.. => RED[2],
            _ => CLEAR,
        }
    })
}

fn stair() -> Canvas {
    let flight = "#T###t# #TTttE# #t###E# #t#.#E# ".repeat(4);
    with(Canvas::new(CELL, CELL), &drawn(&flight), 9, 0)
}

/// Bits 1, 2, 4 and 8 of `joins` reach right, left, up and down. It is grey, for the view to tint by what it carries.
fn pipe(joins: i32) -> Canvas {
    // Drawn too large and then cropped, so that the outline does not cap its ends.
    let mut pipe = Canvas::new(CELL + 2, CELL + 2);
    let arms = [(3, 13, 15, 2), (0, 13, 4, 2), (3, 0, 2, 14), (3, 13, 2, 5)];
    for (bit, (x, y, width, height)) in arms.into_iter().enumerate() {
        if joins >> bit & 1 == 1 {
            pipe.paint(x, y, width, height, |px, py| {
                if (width == 2 && px == x) || (height == 2 && py == y) { WHITE } else { STONE[4] }
            });
        }
    }
    pipe.blit(&drawn("WWW5 W554 W544 5443"), 2, 12);
    pipe.outlined(INK).cropped(1, 1, CELL, CELL)
}

pub fn sheet() -> Sheet {
    let mut sheet = Sheet::new(CELL, CELL, 16, 2);
    sheet.put(0, 0, &stair());
    sheet.put(
        1,
        0,
        &drawn(&"#4#....t.....#3# #4#....E.....#3# #yO....t.....yo# #3#....E.....#2# ".repeat(4)),
    );
    sheet.stand(2, 0, &inked(CAR));
    for frame in 0..4 {
        sheet.put(3 + frame, 0, &water(frame));
        sheet.put(7 + frame, 0, &flame(frame));
    }
    for joins in 0..16 {
        sheet.put(joins, 1, &pipe(joins));
    }
    sheet
}

/// In the order of `view/icons.lua`.
pub fn icons() -> Sheet {
    let pictures = [
        "..yyyy.. .yYYYyO. yYyyOyyo yYyyOyyo yYyyOyyo yYyyOyyo .OyyyOo. ..oooo..",
        ".rr..rr. rRWrrrrM rRRrrrrM rrrrrrrM .rrrrrM. ..rrrM.. ...MM...",
        "...c... ..cCB.. ..cCB.. .cCcBb. cCWccBb cCccBBb .ccBBb. ..bbb..",
        "W...... WW..... W5W.... W55W... W555W.. W5555W. W554444 W44W... 4..4W.. ....4..",
        "...y... ..yYy.. ..y#y.. .yy#yO. .yy#yO. yyyyyyO yyy#yOO OOOOOOo",
        "PPPPPPp. PpppppU5 PpyYppU5 PpYpppU5 PpyYppU5 PpppppU5 UUUUUUU5 .WWWW555",
    ];
    let mut sheet = Sheet::new(12, 12, pictures.len() as i32, 1);
    for (column, picture) in (0..).zip(pictures) {
        let icon = inked(picture);
        sheet.put(
            column,
            0,
            &with(Canvas::new(12, 12), &icon, (12 - icon.width()) / 2, (12 - icon.height()) / 2),
        );
    }
    sheet
}
