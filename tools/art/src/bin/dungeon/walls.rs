//! Walls and doors. Each cell is 48 pixels with its tile in the middle, so the edges are at 36.

use moonkeep_art::{Canvas, Colour, Sheet, noise, palette::*};

/// A bottom wall's top starts here, and its face ends at `FOOT`.
const TOP: i32 = 29;
const FOOT: i32 = 40;
/// A right wall starts here, and is six pixels thick.
const LEFT: i32 = 33;

#[derive(Clone, Copy)]
enum Filling {
    Masonry,
    Cracked,
    Door,
    Locked,
    Doorway,
    Gap,
    Portcullis,
    Raised,
    Bars,
    Curtain,
    Crystal,
}

fn cap(x: i32, y: i32) -> Colour {
    if noise(4, x % 24, y % 24) < 0.12 { STONE[3] } else { STONE[4] }
}

fn face(canvas: &mut Canvas, x: i32, y: i32, width: i32, height: i32) {
    canvas.paint(x, y, width, height, |px, py| match ((px + (py - y) / 3 * 4) % 8, (py - y) % 3) {
        (_, 2) | (0, _) => STONE[1],
        _ if py - y < 3 => STONE[2],
        _ => STONE[1].alpha(90).over(STONE[2]),
    });
    canvas.rect(x, y + height - 1, width, 1, STONE[0]);
}

/// A block of wall seen from above and in front, with its shadow.
fn block(canvas: &mut Canvas, x: i32, y: i32, width: i32, depth: i32) {
    canvas.paint(x, y, width, depth, cap);
    canvas.rect(x, y + depth - 1, width, 1, STONE[3]);
    face(canvas, x, y + depth, width, FOOT - TOP - 5);
}

fn bottom(filling: Filling) -> Canvas {
    let mut wall = Canvas::new(48, 48);
    match filling {
        Filling::Masonry | Filling::Cracked => {
            block(&mut wall, 9, TOP, 30, 5);
            for x in [16, 24, 32] {
                wall.rect(x, TOP, 1, 4, STONE[3]);
            }
            wall.rect(15, FOOT, 24, 2, SHADOW);
            if matches!(filling, Filling::Cracked) {
                wall.frame(17, TOP, 14, FOOT - TOP, GOLD[2]);
                wall.rect(23, TOP + 5, 2, 2, GOLD[3]);
            }
            return wall;
        }
        Filling::Door | Filling::Locked => {
            let wood = if matches!(filling, Filling::Door) { EARTH[3] } else { STONE[2] };
            wall.paint(15, TOP - 3, 18, 14, |x, _| if x % 4 == 1 { wood.step(-1) } else { wood });
            wall.rect(15, TOP - 3, 18, 1, wood.step(1));
            for y in [TOP, TOP + 7] {
                wall.rect(15, y, 18, 1, STONE[0]);
            }
            wall.frame(14, TOP - 4, 20, 15, INK);
            if matches!(filling, Filling::Locked) {
                wall.rect(21, TOP + 1, 6, 6, GOLD[2]);
                wall.rect(23, TOP + 2, 2, 3, INK);
            } else {
                wall.frame(27, TOP + 2, 3, 3, GOLD[2]);
            }
        }
        Filling::Doorway => wall.rect(15, 35, 18, 2, EARTH[3].alpha(170)),
        Filling::Gap => wall.rect(15, 35, 18, 2, SHADOW),
        Filling::Raised => wall.paint(15, 35, 18, 2, |x, _| if x % 3 == 1 { INK } else { CLEAR }),
        Filling::Portcullis | Filling::Bars => {
            let iron = if matches!(filling, Filling::Bars) { STONE[3] } else { GOLD[0] };
            wall.paint(14, TOP - 1, 20, 11, |x, y| match (x % 4, y - TOP) {
                (_, 0) | (1, _) => iron,
                (_, 6) if iron == GOLD[0] => iron,
                (2, _) | (_, 1) => INK,
                _ => CLEAR,
            });
        }
        Filling::Curtain => {
            wall.paint(14, TOP - 1, 20, 12, |x, _| RED[[1, 2, 1, 0][x as usize % 4]]);
            wall.rect(14, TOP - 2, 20, 1, GOLD[1]);
        }
        Filling::Crystal => {
            wall.paint(14, TOP, 20, 9, |x, y| BLUE[if (x + y) % 9 < 2 { 4 } else { 3 }].alpha(170));
            wall.rect(14, FOOT - 2, 20, 2, STONE[2]);
        }
    }
    block(&mut wall, 9, TOP, 6, 5);
    block(&mut wall, LEFT, TOP, 6, 5);
    wall
}

fn right(filling: Filling) -> Canvas {
    let mut wall = Canvas::new(48, 48);
    let start = TOP - 24;
    let (top, length) = (start + 7, 20);
    if !matches!(filling, Filling::Masonry | Filling::Cracked) {
        block(&mut wall, LEFT, start, 6, 5);
    }
    match filling {
        Filling::Masonry | Filling::Cracked => {
            block(&mut wall, LEFT, start, 6, 29);
            wall.rect(LEFT + 5, start + 5, 1, 19, STONE[3]);
            for y in [12, 20, 28] {
                wall.rect(LEFT, y, 6, 1, STONE[3]);
            }
            wall.rect(LEFT + 6, start + 11, 2, 24, SHADOW);
            if matches!(filling, Filling::Cracked) {
                wall.frame(LEFT, 14, 6, 16, GOLD[2]);
                wall.rect(LEFT + 2, 21, 2, 2, GOLD[3]);
            }
            return wall;
        }
        Filling::Door | Filling::Locked => {
            let wood = if matches!(filling, Filling::Door) { EARTH[3] } else { STONE[2] };
            wall.paint(LEFT, top, 6, length, |x, _| wood.step([1, 0, -1][x as usize % 3]));
            for y in [top + 3, top + 13] {
                wall.rect(LEFT, y, 6, 1, STONE[0]);
            }
            wall.frame(LEFT - 1, top - 1, 8, length, INK);
            if matches!(filling, Filling::Locked) {
                wall.rect(LEFT - 1, top + 6, 8, 6, GOLD[2]);
                wall.rect(LEFT + 2, top + 7, 2, 3, INK);
            } else {
                wall.rect(LEFT - 2, top + 8, 2, 2, GOLD[2]);
                wall.rect(LEFT + 6, top + 8, 2, 2, GOLD[2]);
            }
        }
        Filling::Doorway => wall.rect(35, top + 4, 2, 14, EARTH[3].alpha(170)),
        Filling::Gap => wall.rect(35, top + 4, 2, 14, SHADOW),
        Filling::Raised => wall.paint(35, top + 4, 2, 14, |_, y| if y % 3 == 1 { INK } else { CLEAR }),
        Filling::Portcullis | Filling::Bars => {
            let iron = if matches!(filling, Filling::Bars) { STONE[3] } else { GOLD[0] };
            wall.paint(LEFT, top, 6, length, |x, y| match (x - LEFT, y % 4) {
                (2, _) | (_, 1) => iron,
                (3, _) | (_, 2) => INK,
                _ => CLEAR,
            });
        }
        Filling::Curtain => {
            for y in top..top + length {
                let fold = y as usize % 4;
                wall.rect(LEFT + [0, 1, 1, 0][fold], y, 5, 1, RED[[1, 2, 1, 0][fold]]);
            }
        }
        Filling::Crystal => {
            wall.paint(LEFT + 1, top, 4, length, |x, y| BLUE[if (x + y) % 7 < 2 { 4 } else { 3 }].alpha(190));
        }
    }
    block(&mut wall, LEFT, TOP, 6, 5);
    wall
}

pub fn sheet() -> Sheet {
    use Filling::*;
    let rows = [Masonry, Door, Doorway, Cracked, Gap, Locked, Portcullis, Raised, Bars, Curtain, Crystal];
    let mut sheet = Sheet::new(48, 48, 2, rows.len() as i32);
    for (row, filling) in (0..).zip(rows) {
        sheet.put(0, row, &right(filling));
        sheet.put(1, row, &bottom(filling));
    }
    sheet
}
