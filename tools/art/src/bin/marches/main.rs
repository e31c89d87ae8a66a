//! Draws `base_game/marches/art/`: the cast's portraits, and what stands on its maps.

mod cast;
mod face;
mod scenery;

fn main() -> std::io::Result<()> {
    cast::sheet().save("marches", "portraits")?;
    scenery::beacons().save("marches", "beacon")?;
    scenery::cage().save("marches", "cage")
}
