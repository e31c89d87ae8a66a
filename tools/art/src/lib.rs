//! A small pixel canvas, on which the sprite sheets of the bundled games are drawn to one palette.
//!
//! Each game's art is a program in `src/bin/`; `cargo run -p moonkeep-art --bin NAME` rewrites that game's `art/` folder.
//!
//! ```
//! use moonkeep_art::{Canvas, Sheet, palette::*};
//!
//! let gem = Canvas::from_rows(&[".a.", "aba", ".a."], &[('a', BLUE[2]), ('b', WHITE)]);
//! let mut sheet = Sheet::new(8, 8, 2, 1);
//! sheet.stand(0, 0, &gem.padded(1).outlined(INK));
//! assert_eq!(sheet.canvas().get(3, 5), WHITE);
//! ```

mod canvas;
mod noise;
pub mod palette;
mod shapes;
mod sheet;

pub use canvas::Canvas;
pub use noise::{Random, dither, noise, shade, smooth_noise};
pub use palette::Colour;
pub use sheet::Sheet;
