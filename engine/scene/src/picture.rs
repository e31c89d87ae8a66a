//! Sprite sheets, and the pictures that are cut from them.

use rustc_hash::FxHashMap;

use crate::aseprite;
use crate::colour::Colour;
use crate::rect::{Point, Rect, point};

/// The longest side of a sprite, in pixels.
pub const LARGEST_PICTURE: u32 = 1024;
const LARGEST_SHEET: u32 = 8192;

/// Whether a file is one that sprites are cut from.
pub(crate) fn is_sheet(file: &str) -> bool {
    [".png", ".aseprite", ".ase"].iter().any(|ending| file.to_lowercase().ends_with(ending))
}

/// A decoded PNG file, or the frames of an Aseprite file one below another.
pub struct Sheet {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<Colour>,
}

impl Sheet {
    pub fn decode(bytes: &[u8]) -> Result<Sheet, String> {
        if aseprite::is_aseprite(bytes) {
            return aseprite::decode(bytes).map(|(width, height, pixels)| Sheet { width, height, pixels });
        }
        let mut decoder = png::Decoder::new(bytes);
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(|error| error.to_string())?;
        let (width, height) = reader.info().size();
        if width.max(height) > LARGEST_SHEET {
            return Err(format!("it is {width} by {height} pixels, and the limit is {LARGEST_SHEET}"));
        }
        let mut samples = vec![0; reader.output_buffer_size()];
        let frame = reader.next_frame(&mut samples).map_err(|error| error.to_string())?;
        let pixels = samples.chunks_exact(frame.color_type.samples()).map(|pixel| match *pixel {
            [255, 0, 255] | [255, 0, 255, _] => Colour::CLEAR,
            [r, g, b, a] => Colour([r, g, b, a]),
            [r, g, b] => Colour([r, g, b, 255]),
            [grey, a] => Colour([grey, grey, grey, a]),
            [grey] => Colour([grey, grey, grey, 255]),
            _ => Colour::CLEAR,
        });
        Ok(Sheet { width, height, pixels: pixels.collect() })
    }
}

/// Names a part of a sheet, in a team's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cut {
    pub sheet: u32,
    pub corner: [u32; 2],
    pub size: [u32; 2],
    /// Clear leaves the team's pixels as they are.
    pub team: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PictureId(pub u32);

/// One sprite's pixels, without its transparent margins.
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Colour>,
    /// Where those pixels lie in the whole sprite.
    pub trimmed: Rect,
    pub size: Point,
    pub mean: Colour,
}

impl Picture {
    fn new([width, height]: [u32; 2], pixel: impl Fn(u32, u32) -> Colour) -> Picture {
        let (mut min, mut max, mut sum, mut count) = ([width, height], [0, 0], [0u64; 4], 0);
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let Colour(channels) = pixel(x, y);
            if channels[3] > 0 {
                (min, max) = ([min[0].min(x), min[1].min(y)], [max[0].max(x + 1), max[1].max(y + 1)]);
                sum = std::array::from_fn(|i| sum[i] + u64::from(channels[i]));
                count += 1;
            }
        }
        if count == 0 {
            (min, max) = ([0, 0], [1, 1]);
        }
        let cells = (min[1]..max[1]).flat_map(|y| (min[0]..max[0]).map(move |x| (x, y)));
        let at = |[x, y]: [u32; 2]| point(x as f32, y as f32);
        Picture {
            width: (max[0] - min[0]) as usize,
            height: (max[1] - min[1]) as usize,
            pixels: cells.map(|(x, y)| pixel(x, y)).collect(),
            trimmed: Rect { min: at(min), max: at(max) },
            size: at([width, height]),
            mean: Colour(sum.map(|total| (total / count.max(1)) as u8)),
        }
    }

    /// Whether something is drawn at this fraction of the width and the height.
    pub(crate) fn is_solid(&self, across: f32, down: f32) -> bool {
        let x = ((across * self.width as f32) as usize).min(self.width - 1);
        let y = ((down * self.height as f32) as usize).min(self.height - 1);
        self.pixels[y * self.width + x].0[3] >= 128
    }
}

/// Every picture that has been asked for since the files last changed.
#[derive(Default)]
pub struct Pictures {
    edition: u32,
    /// None stands for a file that could not be read.
    sheets: Vec<(String, Option<Sheet>)>,
    ids: FxHashMap<Cut, PictureId>,
    pictures: Vec<Picture>,
    pub(crate) complaints: Vec<String>,
}

impl Pictures {
    /// Changes whenever the ids start again.
    pub fn edition(&self) -> u32 {
        self.edition
    }

    pub fn get(&self, id: PictureId) -> &Picture {
        &self.pictures[id.0 as usize]
    }

    pub(crate) fn clear(&mut self) {
        *self = Pictures { edition: self.edition + 1, ..Pictures::default() };
    }

    pub(crate) fn sheet(&mut self, name: &str, bytes: Option<&[u8]>) -> u32 {
        if let Some(index) = self.sheets.iter().position(|(known, _)| known == name) {
            return index as u32;
        }
        // Of a file that is not there, the line that names it has warned already.
        let complain = |why| self.complaints.push(format!("cannot read the sheet \"{name}\": {why}"));
        let sheet = bytes.and_then(|bytes| Sheet::decode(bytes).map_err(complain).ok());
        self.sheets.push((name.into(), sheet));
        self.sheets.len() as u32 - 1
    }

    /// A whole sheet as one picture.
    pub(crate) fn whole(&mut self, sheet: u32) -> PictureId {
        let size =
            self.sheets[sheet as usize].1.as_ref().map_or([16, 16], |sheet| [sheet.width, sheet.height]);
        self.cut(Cut { sheet, corner: [0, 0], size, team: Colour::CLEAR })
    }

    #[inline]
    pub(crate) fn cut(&mut self, cut: Cut) -> PictureId {
        match self.ids.get(&cut) {
            Some(&id) => id,
            None => self.add(cut),
        }
    }

    fn add(&mut self, cut: Cut) -> PictureId {
        let ([left, top], size) = (cut.corner, cut.size.map(|side| side.clamp(1, LARGEST_PICTURE)));
        let picture = match &self.sheets[cut.sheet as usize] {
            (_, Some(sheet))
                if left.saturating_add(size[0]) <= sheet.width
                    && top.saturating_add(size[1]) <= sheet.height =>
            {
                Picture::new(size, |x, y| {
                    dye(sheet.pixels[((top + y) * sheet.width + left + x) as usize], cut.team)
                })
            }
            (name, sheet) => {
                if let Some(Sheet { width, height, .. }) = sheet {
                    self.complaints.push(format!(
                        "the sheet \"{name}\" is {width} by {height} pixels, so it has no sprite of {} by {} at \
                         ({left}, {top}); check the look's cell, size, frames and directions",
                        size[0], size[1]
                    ));
                }
                Picture::new(size, stand_in)
            }
        };
        let id = PictureId(self.pictures.len() as u32);
        self.pictures.push(picture);
        self.ids.insert(cut, id);
        id
    }
}

/// A loud chequer, drawn where a sprite is missing.
fn stand_in(x: u32, y: u32) -> Colour {
    Colour::packed(if (x / 4 + y / 4).is_multiple_of(2) { 0xff30d0ff } else { 0x201020ff })
}

/// Shades of magenta become shades of the team's colour: the colour itself at 192, and paler above that.
pub fn dye(pixel: Colour, team: Colour) -> Colour {
    let Colour([red, green, blue, alpha]) = pixel;
    if team == Colour::CLEAR || red != blue || green != 0 || red == 0 {
        return pixel;
    }
    let shade = f32::from(red) / 192.0;
    let Colour([r, g, b, _]) =
        if shade <= 1.0 { Colour::CLEAR.mix(team, shade) } else { team.mix(Colour::WHITE, shade - 1.0) };
    Colour([r, g, b, alpha])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Four pixels in a row: the key, a team's shade, grey, and the key again.
    fn pictures() -> Pictures {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 4, 1);
        encoder.set_color(png::ColorType::Rgb);
        let samples = [255, 0, 255, 192, 0, 192, 90, 90, 90, 255, 0, 255];
        encoder.write_header().unwrap().write_image_data(&samples).unwrap();
        let mut pictures = Pictures::default();
        pictures.sheet("pond:fish.png", Some(&bytes));
        pictures
    }

    #[test]
    fn magenta_is_trimmed_away_and_its_shades_take_the_team_colour() {
        let (mut pictures, team) = (pictures(), Colour([10, 20, 200, 255]));
        let id = pictures.cut(Cut { sheet: 0, corner: [0, 0], size: [4, 1], team });
        assert_eq!(pictures.get(id).pixels, [team, Colour([90, 90, 90, 255])]);
        assert_eq!(pictures.get(id).trimmed, Rect::new(point(1.0, 0.0), point(2.0, 1.0)));
        assert!(pictures.complaints.is_empty());
    }

    #[test]
    fn a_sprite_off_the_sheet_or_a_damaged_file_gets_a_stand_in_and_a_complaint() {
        let mut pictures = pictures();
        let damaged = pictures.sheet("pond:torn.png", Some(b"not a picture"));
        for sheet in [0, damaged] {
            let id = pictures.cut(Cut { sheet, corner: [4, 0], size: [4, 1], team: Colour::CLEAR });
            assert_eq!(pictures.get(id).pixels[0], stand_in(0, 0));
        }
        assert!(pictures.complaints[0].contains("pond:torn.png"));
        assert!(pictures.complaints[1].contains("4 by 1 pixels"));
    }
}
