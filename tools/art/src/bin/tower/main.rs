//! Draws `base_game/tower/art/`.

mod creatures;
mod defenders;
mod emblems;
mod fittings;
mod horde;
mod legend;
mod masonry;
mod rooms;
mod scenery;
mod works;

/// Pixels in one cell.
const CELL: i32 = 16;

fn main() -> std::io::Result<()> {
    let sheets = [
        ("rooms", rooms::sheet()),
        ("trim", masonry::trim()),
        ("fittings", fittings::sheet()),
        ("wizard", defenders::wizard()),
        ("soldier", defenders::soldier(&[], &[])),
        ("engineer", defenders::engineer()),
        ("scholar", defenders::scholar()),
        ("emblems", emblems::sheet()),
        ("icons", fittings::icons()),
        ("ground", scenery::ground()),
        ("stars", scenery::stars()),
        ("clouds", scenery::clouds()),
    ];
    for (name, sheet) in sheets.into_iter().chain(creatures::sheets()).chain(horde::sheets()) {
        sheet.save("tower", name)?;
    }
    scenery::moon().save("tower", "moon")?;
    scenery::mountains().save("tower", "mountains")?;
    scenery::forest().save("tower", "forest")
}
