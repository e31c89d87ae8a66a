//! A frame's light, as triangles that a window adds up and then multiplies the board by.

use crate::colour::Colour;
use crate::rect::{Point, point};

/// What lights can add up to, in each of red, green and blue. A window's light map holds no more.
const MOST_LIGHT: f32 = 4.0;

/// Laid out as egui's vertices are.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
#[non_exhaustive]
pub struct LightVertex {
    /// On the screen.
    pub at: [f32; 2],
    /// From the light, in radii.
    pub offset: [f32; 2],
    /// At the light itself. 255 stands for [`Lighting::RANGE`].
    pub colour: [u8; 4],
}

#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct Lighting {
    pub ambient: Colour,
    /// The most that light may multiply a colour by.
    pub brightest: f32,
    /// Three for each triangle.
    pub vertices: Vec<LightVertex>,
}

impl Lighting {
    /// The brightest light that a vertex can hold, where 1 leaves a colour as it is.
    pub const RANGE: f32 = 2.0;

    /// What the red, green and blue at a place on the screen are multiplied by.
    pub fn at(&self, place: Point) -> [f32; 3] {
        let mut sum = [0.0f32; 3];
        for corners in self.vertices.as_chunks::<3>().0 {
            let [a, b, c] = corners.map(|corner| point(corner.at[0], corner.at[1]) - place);
            let areas = [(b, c), (c, a), (a, b)].map(|(from, to)| from.x * to.y - from.y * to.x);
            let weights = areas.map(|area| area / areas.iter().sum::<f32>());
            if weights.iter().all(|weight| (0.0..=1.0).contains(weight)) {
                let along = |axis: usize| (0..3).map(|i| weights[i] * corners[i].offset[axis]).sum::<f32>();
                let falloff = (1.0 - along(0).powi(2) - along(1).powi(2)).max(0.0).powi(2);
                for (total, channel) in sum.iter_mut().zip(corners[0].colour) {
                    *total += falloff * f32::from(channel) / 255.0 * Lighting::RANGE;
                }
            }
        }
        let sum: [f32; 3] =
            std::array::from_fn(|i| sum[i].min(MOST_LIGHT) + f32::from(self.ambient.0[i]) / 255.0);
        let excess = (sum.into_iter().fold(0.0, f32::max) / self.brightest).max(1.0);
        sum.map(|total| total / excess)
    }
}
