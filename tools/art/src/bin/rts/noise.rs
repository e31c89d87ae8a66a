//! The library's noise, at fractional places.

use moonkeep_art::{noise, smooth_noise};

/// A number from 0 to 1 for each pair of whole numbers.
pub fn speck(x: i32, y: i32, seed: i32) -> f32 {
    noise(seed as u32, x, y)
}

/// Smooth noise from 0 to 1, with features about one unit wide.
pub fn cloud(x: f32, y: f32, seed: i32) -> f32 {
    smooth_noise(seed as u32, (x * 16.0) as i32, (y * 16.0) as i32, 16, 4096)
}
