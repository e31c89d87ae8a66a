//! Seeded noise and dithering, so that every run draws the same pixels.

use crate::Colour;

/// SplitMix64's finaliser.
fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// From 0 up to 1, unrelated from one pixel to the next.
pub fn noise(seed: u32, x: i32, y: i32) -> f32 {
    let place = u64::from(x as u32) << 32 | u64::from(y as u32);
    (mix(mix(u64::from(seed) + 1) ^ place) >> 40) as f32 / (1 << 24) as f32
}

/// From 0 up to 1, in blobs about `size` pixels across. It repeats every `period` pixels, a multiple of `size`, so tiles join.
pub fn smooth_noise(seed: u32, x: i32, y: i32, size: i32, period: i32) -> f32 {
    let blobs = (period / size).max(1);
    let corner = |dx: i32, dy: i32| {
        let wrap = |at: i32, by: i32| (at.div_euclid(size) + by).rem_euclid(blobs);
        noise(seed, wrap(x, dx), wrap(y, dy))
    };
    let blend = |a: f32, b: f32, at: i32| {
        let t = at.rem_euclid(size) as f32 / size as f32;
        a + (b - a) * t * t * (3.0 - 2.0 * t)
    };
    blend(blend(corner(0, 0), corner(1, 0), x), blend(corner(0, 1), corner(1, 1), x), y)
}

/// An ordered dither: true for about `amount` (0 to 1) of all pixels.
pub fn dither(x: i32, y: i32, amount: f32) -> bool {
    const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    amount * 16.0 > f32::from(BAYER[(y & 3) as usize][(x & 3) as usize]) + 0.5
}

/// The colour at `light` (0 to 1) along a ramp, dithered between its steps.
pub fn shade(ramp: &[Colour], light: f32, x: i32, y: i32) -> Colour {
    let at = light.clamp(0.0, 1.0) * (ramp.len() - 1) as f32;
    ramp[at as usize + usize::from(dither(x, y, at.fract()))]
}

/// A seeded stream of numbers, for scattering things.
pub struct Random {
    seed: u32,
    drawn: i32,
}

impl Random {
    pub fn new(seed: u32) -> Self {
        Self { seed, drawn: 0 }
    }

    /// From 0 up to 1.
    pub fn unit(&mut self) -> f32 {
        self.drawn += 1;
        noise(self.seed, self.drawn, 0)
    }

    /// From `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + (self.unit() * (high - low + 1) as f32) as i32
    }
}
