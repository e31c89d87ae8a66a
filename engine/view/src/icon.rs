//! The window's icon.

use macroquad::miniquad::conf::Icon;
use macroquad::prelude::{Image, ImageFormat};

/// None if it is no picture.
pub fn from_png(file: &[u8]) -> Option<Icon> {
    let image = Image::from_file_with_format(file, Some(ImageFormat::Png)).ok()?;
    Some(Icon { small: scaled(&image)?, medium: scaled(&image)?, big: scaled(&image)? })
}

/// A square of that many bytes. Each pixel is the nearest one, which suits pixel art.
fn scaled<const BYTES: usize>(image: &Image) -> Option<[u8; BYTES]> {
    let (side, pixels) = ((BYTES / 4).isqrt(), image.get_image_data());
    let nearest = |at: usize, length: usize| (2 * at + 1) * length / (2 * side);
    let pixel = |at| {
        pixels.get(nearest(at / side, image.height()) * image.width() + nearest(at % side, image.width()))
    };
    (0..side * side).filter_map(pixel).flatten().copied().collect::<Vec<_>>().try_into().ok()
}
