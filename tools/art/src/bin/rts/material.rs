//! What things are made of: a colour, which light steps up and down, and a grain.

use moonkeep_art::Colour;

use crate::noise::{cloud, speck};

#[derive(Clone, Copy, PartialEq)]
pub enum Grain {
    Plain,
    Metal,
    /// Gives light, and takes no shade or outline.
    Glow,
    /// Takes the owner's colour in the game.
    Team,
    TeamTiles,
    Bricks,
    Tiles,
    Thatch,
    Planks,
    Logs,
    Patches,
    Rough,
    Leaves,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Material(pub u32, pub Grain);

pub const TEAM: Material = Material(0, Grain::Team);
pub const TEAM_TILES: Material = Material(0, Grain::TeamTiles);
pub const SKIN: Material = Material(0xd9a273, Grain::Plain);
pub const ORC: Material = Material(0x93b04a, Grain::Plain);
pub const TROLL: Material = Material(0x5aa08c, Grain::Plain);
pub const STEEL: Material = Material(0xa4adb5, Grain::Metal);
pub const BLADE: Material = Material(0xd3d8de, Grain::Metal);
pub const NUGGET: Material = Material(0xf7c646, Grain::Metal);
pub const IRON: Material = Material(0x5d5f68, Grain::Metal);
pub const GOLD: Material = Material(0xdcab3c, Grain::Metal);
pub const LEATHER: Material = Material(0x7a5132, Grain::Plain);
pub const BOOT: Material = Material(0x4b3526, Grain::Plain);
pub const LINEN: Material = Material(0xdcd2b6, Grain::Plain);
pub const HUNTER: Material = Material(0x4d7040, Grain::Plain);
pub const BONE: Material = Material(0xe0d5b4, Grain::Plain);
pub const DARK: Material = Material(0x211a1c, Grain::Plain);
pub const GINGER: Material = Material(0xb5552a, Grain::Plain);
pub const PINK: Material = Material(0xd8978a, Grain::Plain);
pub const FUR: Material = Material(0x716c6b, Grain::Rough);
pub const WOOD: Material = Material(0x94673a, Grain::Plain);
pub const TIMBER: Material = Material(0x5e4029, Grain::Plain);
pub const SAWN: Material = Material(0xcfa566, Grain::Plain);
pub const PLANKS: Material = Material(0x96703f, Grain::Planks);
pub const STAKES: Material = Material(0x6d4b30, Grain::Planks);
pub const LOGS: Material = Material(0x7f5834, Grain::Logs);
pub const MASONRY: Material = Material(0x9d9a90, Grain::Bricks);
pub const BASALT: Material = Material(0x645c5a, Grain::Bricks);
pub const STONE: Material = Material(0xaaa69a, Grain::Plain);
pub const ROCK: Material = Material(0x86807a, Grain::Rough);
pub const CRAG: Material = Material(0x86715a, Grain::Rough);
pub const PLASTER: Material = Material(0xd8c9a3, Grain::Rough);
pub const SLATE: Material = Material(0x5a6270, Grain::Tiles);
pub const SHINGLE: Material = Material(0x8c5a3a, Grain::Tiles);
pub const THATCH: Material = Material(0xbf9c4e, Grain::Thatch);
pub const REEDS: Material = Material(0x86743f, Grain::Thatch);
pub const HIDE: Material = Material(0xa87c50, Grain::Patches);
pub const EARTH: Material = Material(0x77603f, Grain::Rough);
pub const MUD: Material = Material(0x54402d, Grain::Rough);
pub const COBBLES: Material = Material(0x807a6c, Grain::Rough);
pub const FIRE: Material = Material(0xf08a2c, Grain::Glow);
pub const LAMP: Material = Material(0xfbdc7a, Grain::Glow);
pub const SPIRIT: Material = Material(0x8ee6d8, Grain::Glow);

impl Material {
    /// Steps of shade that the grain adds, `across` and `up` pixels along a surface.
    pub fn grain(self, across: f32, up: f32) -> f32 {
        let (u, v) = (across.floor() as i32, up.floor() as i32);
        let courses = |length: i32, height: i32, joint: f32| {
            let row = v.div_euclid(height);
            let along = u + row * (length / 2);
            match (v.rem_euclid(height), along.rem_euclid(length)) {
                (0, _) => -1.0,
                (_, 0) => joint,
                _ => (speck(along.div_euclid(length), row, 1) - 0.45) * 1.3,
            }
        };
        match self.1 {
            Grain::Bricks => courses(9, 5, -1.0),
            Grain::Tiles | Grain::TeamTiles => courses(6, 4, -0.6) * 1.2,
            Grain::Thatch => {
                (speck(u, (v + u % 2).div_euclid(6), 2) - 0.8) * 1.1 + v.rem_euclid(7) as f32 / 9.0
            }
            Grain::Planks if u.rem_euclid(4) == 0 => -1.2,
            Grain::Planks => speck(u.div_euclid(4), 0, 3) - 0.4,
            Grain::Logs => [-1.6, -0.5, 0.0, 0.7, 0.0][v.rem_euclid(5) as usize],
            Grain::Patches => courses(15, 11, -1.2),
            Grain::Rough => (cloud(across / 4.0, up / 3.0, 4) - 0.5) * 1.2,
            Grain::Leaves => (cloud(across / 2.6, up / 2.0, 5) - 0.5) * 2.6,
            _ => 0.0,
        }
    }

    /// The colour some steps from the base. Shade leans to violet, and light to yellow.
    pub fn shade(self, steps: i32) -> Colour {
        if matches!(self.1, Grain::Team | Grain::TeamTiles) {
            let level = [56, 80, 112, 152, 196, 232, 254][(steps.clamp(-4, 2) + 4) as usize];
            return Colour([level, 0, level, 255]);
        }
        let steps = steps.clamp(-4, 3);
        let (toward, share) = match steps {
            ..0 => ([26.0, 20.0, 34.0], 1.0 - 0.75_f32.powi(-steps)),
            _ => ([255.0, 244.0, 205.0], 0.15 * steps as f32),
        };
        let [_, red, green, blue] = self.0.to_be_bytes();
        let mix = |from: u8, to: f32| (f32::from(from) + (to - f32::from(from)) * share) as u8;
        Colour([mix(red, toward[0]), mix(green, toward[1]), mix(blue, toward[2]), 255])
    }
}
