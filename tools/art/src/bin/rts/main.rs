//! Draws `base_game/rts/art/`: all of it, or the units and the groups of sheets that its arguments name.
//!
//! Units and buildings are small models of balls, blocks and cones, photographed from the game's angle with a few
//! steps of shade. So a unit is described once, and seen from eight sides in every pose.

mod buildings;
mod camera;
mod champions;
mod figure;
mod flyers;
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
mod outworks;
mod ships;
mod solid;
mod space;
mod spoils;
mod terrain;
mod troops;
mod units;

type Group = fn() -> std::io::Result<()>;

fn main() -> std::io::Result<()> {
    let chosen: Vec<String> = std::env::args().skip(1).collect();
    let wanted = |name: &str| chosen.is_empty() || chosen.iter().any(|each| each == name);
    let groups: [(&str, Group); 6] = [
        ("terrain", terrain::save),
        ("buildings", buildings::save),
        ("outworks", outworks::save),
        ("spoils", spoils::save),
        ("icons", icons::save),
        ("heraldry", heraldry::save),
    ];
    for (_, save) in groups.into_iter().filter(|(name, _)| wanted(name)) {
        save()?;
    }
    units::save(wanted)
}
