//! Draws `base_game/dungeon/art/`: one sheet for each kind of object, on tiles of 24 pixels.

mod cards;
mod equipment;
mod floors;
mod folk;
mod furniture;
mod ink;
mod marks;
mod monsters;
mod triggers;
mod walls;

use std::io;

use moonkeep_art::{Canvas, Sheet};

const TILE: i32 = 24;

/// Sprites in reading order, eight to a row, each standing on the bottom of its cell.
fn sheet(width: i32, height: i32, sprites: &[Canvas]) -> Sheet {
    let mut sheet = Sheet::new(width, height, 8, sprites.len().div_ceil(8) as i32);
    for (index, sprite) in (0..).zip(sprites) {
        sheet.stand(index % 8, index / 8, sprite);
    }
    sheet
}

fn icons(sprites: &[Canvas]) -> Sheet {
    let centred: Vec<Canvas> = sprites.iter().map(|sprite| ink::centred(sprite, 16)).collect();
    sheet(16, 16, &centred)
}

fn main() -> io::Result<()> {
    let mut creatures = folk::all();
    creatures.resize(8, Canvas::new(1, 1));
    creatures.extend(monsters::all());
    let sheets = [
        ("floors", floors::sheet()),
        ("walls", walls::sheet()),
        ("triggers", sheet(TILE, TILE, &triggers::all())),
        ("furniture", sheet(48, 56, &furniture::all())),
        ("creatures", sheet(32, 32, &creatures)),
        ("equipment", icons(&equipment::all())),
        ("spells", icons(&cards::spells())),
        ("conditions", icons(&cards::conditions())),
        ("treasure", icons(&cards::treasure())),
        ("dice", marks::dice()),
    ];
    for (name, sheet) in sheets {
        sheet.save("dungeon", name)?;
    }
    marks::board_marks().save("dungeon", "marks")
}
