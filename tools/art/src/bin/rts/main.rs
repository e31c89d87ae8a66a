//! Draws `base_game/rts/art/`.
//!
//! Units and buildings are small models of balls, blocks and cones, photographed from the game's angle with a few
//! steps of shade. So a unit is described once, and seen from eight sides in every pose.

mod buildings;
mod camera;
mod figure;
mod gear;
mod heraldry;
mod horde;
mod icons;
mod kingdom;
mod masonry;
mod material;
mod model;
mod mounts;
mod noise;
mod solid;
mod space;
mod terrain;
mod troops;
mod units;

fn main() -> std::io::Result<()> {
    terrain::save()?;
    buildings::save()?;
    icons::save()?;
    heraldry::save()?;
    units::save()
}
