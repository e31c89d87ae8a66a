//! Draws `mods/emberdeep/art/`.

mod figures;
mod scenery;

use std::path::Path;

use moonkeep_art::Sheet;

/// Pixels in one cell.
const CELL: i32 = 16;

fn main() -> std::io::Result<()> {
    let mut sheet = Sheet::new(CELL, CELL, 16, 5);
    let rows = [scenery::walls(), scenery::floors(), scenery::things(), figures::hero(), figures::monsters()];
    for (row, sprites) in (0..).zip(rows) {
        (0..).zip(sprites).for_each(|(column, sprite)| sheet.stand(column, row, &sprite));
    }
    let art = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../mods/emberdeep/art");
    std::fs::create_dir_all(&art)?;
    sheet.canvas().write_png(&art.join("crypt.png"))
}
