//! Stonework: the wall that every room is cut into, and the trim that goes on a tower's exposed faces.

use moonkeep_art::{Canvas, Colour, Sheet, noise, palette::*, shade};

use crate::{
    CELL,
    legend::{drawn, with},
};

/// Courses of stone that carry on from one room to the next.
pub fn wall(columns: i32, storeys: i32, seed: u32) -> Canvas {
    Canvas::from_fn(columns * CELL, storeys * CELL, |x, y| {
        let along = x + y / 4 % 2 * 4;
        let straddles = (x % CELL < 4 || x % CELL >= 12) && y / 4 % 2 == 1;
        let tone = if straddles { 0.5 } else { noise(seed, along / 8, y / 4) };
        match (along % 8, y % 4) {
            (_, 3) | (7, _) => STONE[2],
            (1..=5, 0) if tone > 0.55 => STONE[4],
            (_, 2) if tone < 0.3 && (x + y) % 2 == 0 => STONE[2],
            _ => STONE[3],
        }
    })
}

/// A room cut open, lit from its middle by a ramp of colours.
pub fn chamber(columns: i32, storeys: i32, light: &[Colour]) -> Canvas {
    let mut room = wall(columns, storeys, 9);
    let (width, height) = (room.width(), room.height());
    room.paint(1, 2, width - 2, height - 3, |x, y| {
        let from_wall = (x - 1).min(width - 2 - x);
        match from_wall + (y - 2) {
            0..=1 => STONE[3],
            2 => STONE[0],
            _ if from_wall == 0 || y == 2 => STONE[0],
            _ => {
                let (dx, dy) = (x as f32 + 0.5 - width as f32 / 2.0, y as f32 - height as f32 / 2.0);
                shade(light, 1.15 - 2.3 * (dx / width as f32).hypot(dy / height as f32), x, y)
            }
        }
    });
    room.rect(0, height - 1, width, 1, STONE[2]);
    room.rect(4, 1, width - 8, 1, STONE[4]);
    room
}

/// A cell with `piece` against its floor.
fn on_floor(piece: &Canvas) -> Canvas {
    with(Canvas::new(CELL, CELL), piece, 0, CELL - piece.height())
}

/// A cell with `piece` in its top right corner.
fn on_wall(piece: &Canvas) -> Canvas {
    with(Canvas::new(CELL, CELL), piece, CELL - piece.width(), 0)
}

fn spikes(level: usize) -> Canvas {
    on_floor(&drawn(
        [
            "...T.......T....
             ..#t#.....#t#...
             ..#E#.....#E#...
             ..#e#.....#e#...",
            "..5....5....5...
             .#5#..#5#..#5#..
             .#4#..#4#..#4#..
             #431##431##431#.
             #321##321##321#.",
            ".R.......R......
             #r#..R..#r#..R..
             #5#.#r#.#5#.#r#.
             #5#.#5#.#5#.#5#.
             #4#.#4#.#4#.#4#.
             431#431#431#431#
             321#321#321#321#",
        ][level],
    ))
}

fn flag(frame: i32) -> Canvas {
    let mut flag = Canvas::new(CELL, CELL);
    for x in 0..8 {
        let wave = [0, 0, 1, 1][((x + 8 - frame * 2) / 2 % 4) as usize] * i32::from(x > 1);
        flag.rect(7 - x, 2 + wave + x / 4, 1, 5 - x / 4 * 2, if wave == 0 { PURPLE[3] } else { PURPLE[2] });
    }
    flag.rect(8, 1, 1, 15, EARTH[4]);
    flag.set(8, 0, GOLD[2]);
    flag
}

/// Each piece is drawn in the empty cell beside a room. Those for a side have the wall on their right.
pub fn trim() -> Sheet {
    let battlements = "#####......#####
                       5544#......#5555
                       3332#......#4333
                       3322########3333
                       5545555455554555
                       2222122222212222";
    let quoins = ".#4 .#3 .#3 .#2 ..# ..# ..# ..# .#4 .#3 .#3 .#2 ..# ..# ..# ..#";
    let soffit = "2222222222222222 #12##12##12##12# .##..##..##..##.";
    let corbel = "#443433 #333232 .#22221 ..##433 ...#332 ....#21 .....#3 ......#";
    let footing = "...#4 ...#3 ..#43 ..#32 .#443 .#332 #4433 #3322";

    let mut sheet = Sheet::new(CELL, CELL, 5, 5);
    sheet.put(0, 0, &on_floor(&drawn(battlements)));
    sheet.put(1, 0, &on_wall(&drawn(quoins)));
    sheet.put(2, 0, &drawn(soffit));
    sheet.put(3, 0, &on_wall(&drawn(corbel)));
    sheet.put(4, 0, &on_floor(&drawn(footing).mirrored()).mirrored());
    for level in 0..3 {
        let up = spikes(level);
        let row = 1 + level as i32;
        sheet.put(0, row, &up.cropped(0, 2, CELL, CELL));
        sheet.put(1, row, &up.turned().mirrored());
        sheet.put(2, row, &up.flipped());
    }
    for frame in 0..4 {
        sheet.put(frame, 4, &flag(frame));
    }
    sheet
}
