//! Draws `mods/banners/art/`.

mod cards;
mod ground;
mod troops;

use std::path::Path;

fn main() -> std::io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../mods/banners/art");
    std::fs::create_dir_all(&folder)?;
    for (name, sheet) in [("ground", ground::sheet()), ("troops", troops::sheet()), ("cards", cards::sheet())]
    {
        sheet.canvas().write_png(&folder.join(format!("{name}.png")))?;
    }
    Ok(())
}
