//! The one palette. Each ramp runs from dark to light, cool in its shadows and warm in its lights.

/// Red, green, blue and alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self([r, g, b, 255])
    }

    /// The same colour, see-through: for shadows and glows.
    pub const fn alpha(self, alpha: u8) -> Self {
        let [r, g, b, _] = self.0;
        Self([r, g, b, alpha])
    }

    pub const fn is_clear(self) -> bool {
        self.0[3] == 0
    }

    /// This colour laid over another.
    pub fn over(self, below: Self) -> Self {
        let top = u32::from(self.0[3]);
        let rest = u32::from(below.0[3]) * (255 - top) / 255;
        if top + rest == 0 {
            return CLEAR;
        }
        let mix =
            |i: usize| ((u32::from(self.0[i]) * top + u32::from(below.0[i]) * rest) / (top + rest)) as u8;
        Self([mix(0), mix(1), mix(2), (top + rest) as u8])
    }

    /// The colour so many steps lighter (or darker, below 0) in its ramp. One in no ramp is unchanged.
    pub fn step(self, steps: i32) -> Self {
        let stepped = RAMPS.iter().find_map(|ramp| {
            let at = ramp.iter().position(|&colour| colour == self)? as i32;
            Some(ramp[(at + steps).clamp(0, ramp.len() as i32 - 1) as usize])
        });
        stepped.unwrap_or(self)
    }
}

const fn ramp<const N: usize>(codes: [u32; N]) -> [Colour; N] {
    let mut colours = [CLEAR; N];
    let mut i = 0;
    while i < N {
        colours[i] = Colour::hex(codes[i]);
        i += 1;
    }
    colours
}

pub const CLEAR: Colour = Colour([0; 4]);
/// For outlines.
pub const INK: Colour = Colour::hex(0x0d0b18);
pub const WHITE: Colour = Colour::hex(0xf8f6ee);
/// For what a thing casts on the ground.
pub const SHADOW: Colour = INK.alpha(90);

pub const NIGHT: [Colour; 5] = ramp([0x13132b, 0x1b1e3f, 0x262d57, 0x354272, 0x4c5f91]);
/// Masonry, rock and steel.
pub const STONE: [Colour; 6] = ramp([0x272637, 0x3e3f54, 0x5a5d73, 0x7d8296, 0xa7adbb, 0xd3d8de]);
/// Soil, wood, leather and sand.
pub const EARTH: [Colour; 6] = ramp([0x2b1c1f, 0x472e28, 0x6b4531, 0x93643d, 0xbb8f57, 0xdfc088]);
pub const GREEN: [Colour; 6] = ramp([0x14282a, 0x1f4232, 0x31633a, 0x4e8a3f, 0x7fb24c, 0xbddb74]);
/// Water, ice and mana.
pub const BLUE: [Colour; 5] = ramp([0x183a63, 0x225f96, 0x3490c7, 0x62c6e3, 0xb5f0f2]);
pub const RED: [Colour; 4] = ramp([0x4d1526, 0x86212f, 0xc23a36, 0xee7052]);
/// Gold, lamplight and flame.
pub const GOLD: [Colour; 4] = ramp([0xb25d1f, 0xe3922b, 0xf7c646, 0xffefa0]);
pub const PURPLE: [Colour; 5] = ramp([0x2c1a47, 0x492a73, 0x7143a6, 0xa270d4, 0xd6b0f0]);
pub const SKIN: [Colour; 3] = ramp([0x9c5a48, 0xd38f6b, 0xf3c49c]);
/// Equal red and blue with no green: the engine gives these pixels a team's colour.
pub const TEAM: [Colour; 4] = ramp([0x500050, 0x880088, 0xc000c0, 0xf000f0]);

pub const RAMPS: [&[Colour]; 10] =
    [&NIGHT, &STONE, &EARTH, &GREEN, &BLUE, &RED, &GOLD, &PURPLE, &SKIN, &TEAM];
