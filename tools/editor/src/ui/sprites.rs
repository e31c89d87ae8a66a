//! Prototypes' sprites and whole sheets, as egui textures.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use egui::{
    Align2, Color32, ColorImage, Context, FontId, Painter, Rect, TextureHandle, TextureOptions, Vec2, pos2,
    vec2,
};
use moonkeep_sim::scene::{Colour, Sheet, dye};
use serde_json::Value;
use xxhash_rust::xxh3::xxh3_64;

use crate::catalogue::{Catalogue, Prototype};
use crate::value::{short, text};

/// The longest side of a texture that every graphics card takes.
const LONGEST: u32 = 2048;
const TEAMS: [u32; 4] = [0x4070d0ff, 0xd04030ff, 0x50a040ff, 0xe0c040ff];
pub const WHOLE: Rect = Rect { min: pos2(0.0, 0.0), max: pos2(1.0, 1.0) };

pub struct Sprite {
    /// Its variants, side by side.
    pub texture: TextureHandle,
    pub variants: u32,
    /// In pixels of art.
    pub size: Vec2,
    pub offset: Vec2,
    pub footprint: Vec2,
    pub z: f32,
    pub mean: Color32,
    /// The part of the first variant that is not clear.
    solid: Rect,
}

pub struct Picture {
    sheet: Sheet,
    preview: std::cell::OnceCell<TextureHandle>,
}

/// A prototype, and the team whose colour it wears.
type Dyed = (String, Option<u8>);

#[derive(Default)]
pub struct Sprites {
    ctx: Context,
    catalogue: Arc<Catalogue>,
    /// By the checksum of the file.
    pictures: RefCell<HashMap<u64, Option<Rc<Picture>>>>,
    sheets: RefCell<HashMap<String, Option<Rc<Picture>>>>,
    sprites: RefCell<HashMap<Dyed, Rc<Sprite>>>,
}

fn ink(Colour([r, g, b, a]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(r, g, b, a)
}

pub fn pair(value: &Value, otherwise: Vec2) -> Vec2 {
    vec2(
        value[0].as_f64().map_or(otherwise.x, |x| x as f32),
        value[1].as_f64().map_or(otherwise.y, |y| y as f32),
    )
}

impl Picture {
    pub fn size(&self) -> Vec2 {
        vec2(self.sheet.width as f32, self.sheet.height as f32)
    }

    fn pixel(&self, x: u32, y: u32) -> Colour {
        let Sheet { width, height, pixels } = &self.sheet;
        if x < *width && y < *height { pixels[(y * width + x) as usize] } else { Colour::CLEAR }
    }

    /// All of it, thinned out if it is too large for a texture.
    pub fn texture(&self, ctx: &Context) -> egui::TextureId {
        let load = || {
            let step = self.sheet.width.max(self.sheet.height).div_ceil(LONGEST);
            let size = [self.sheet.width, self.sheet.height].map(|side| side.div_ceil(step));
            let image =
                image(size, |x, y| ink(dye(self.pixel(x * step, y * step), Colour::packed(TEAMS[0]))));
            ctx.load_texture("sheet", image, TextureOptions::NEAREST)
        };
        self.preview.get_or_init(load).id()
    }
}

fn image([width, height]: [u32; 2], pixel: impl Fn(u32, u32) -> Color32) -> ColorImage {
    let pixels =
        (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).map(|(x, y)| pixel(x, y)).collect();
    ColorImage { size: [width as usize, height as usize], pixels }
}

/// Its `look`; or with none, another trait that names a sheet, such as an icon for panels.
fn look_of<'a>(catalogue: &'a Catalogue, name: &str) -> &'a Value {
    let Some(Prototype { traits, .. }) = catalogue.prototypes.get(name) else { return &Value::Null };
    let pictured = traits.get("look").into_iter().chain(traits.values()).find(|it| it["sheet"].is_string());
    pictured.or(traits.get("look")).unwrap_or(&Value::Null)
}

fn body_of<'a>(catalogue: &'a Catalogue, name: &str) -> &'a Value {
    catalogue.prototypes.get(name).and_then(|prototype| prototype.traits.get("body")).unwrap_or(&Value::Null)
}

impl Sprites {
    pub fn follow(&mut self, ctx: &Context, catalogue: &Arc<Catalogue>) {
        self.ctx = ctx.clone();
        if Arc::ptr_eq(&self.catalogue, catalogue) {
            return;
        }
        // Every edit brings a new catalogue, and few change a picture.
        let (old, sheets) =
            (std::mem::replace(&mut self.catalogue, catalogue.clone()), self.sheets.get_mut());
        let file = |of: &Catalogue, name: &str| of.sources.as_ref()?.file(name).cloned();
        sheets.retain(|name, _| {
            old.camera.cell == catalogue.camera.cell && file(&old, name) == file(catalogue, name)
        });
        self.sprites.get_mut().retain(|(name, _), _| {
            let [before, now] = [&*old, catalogue].map(|of| (look_of(of, name), body_of(of, name)));
            before == now && sheets.contains_key(text(&now.0["sheet"]))
        });
    }

    /// `None` if it is not a PNG file.
    pub fn picture(&self, bytes: &[u8]) -> Option<Rc<Picture>> {
        let decode =
            || Sheet::decode(bytes).ok().map(|sheet| Rc::new(Picture { sheet, preview: Default::default() }));
        self.pictures.borrow_mut().entry(xxh3_64(bytes)).or_insert_with(decode).clone()
    }

    /// The file `mod:path`.
    pub fn sheet(&self, name: &str) -> Option<Rc<Picture>> {
        let read = || self.picture(self.catalogue.sources.as_ref()?.file(name)?);
        self.sheets.borrow_mut().entry(name.into()).or_insert_with(read).clone()
    }

    pub fn sprite(&self, name: &str, team: Option<u8>) -> Rc<Sprite> {
        self.sprites
            .borrow_mut()
            .entry((name.into(), team))
            .or_insert_with(|| Rc::new(self.cut(name, team)))
            .clone()
    }

    /// A prototype with no sprite is a square in a colour of its own, so that it can be seen on a map.
    fn cut(&self, name: &str, team: Option<u8>) -> Sprite {
        let (values, body) = (look_of(&self.catalogue, name), body_of(&self.catalogue, name));
        let number = |of: &Value, field: &str| of[field].as_f64().map(|number| number as f32);
        let (look, one, cell) = (|field: &str| &values[field], Vec2::splat(1.0), self.catalogue.camera.cell);
        let (unit, span) = (pair(look("size"), vec2(cell.x, cell.y)), pair(look("span"), one));
        let size = (unit * span).clamp(one, Vec2::splat(LONGEST as f32));
        // Of four or eight ways, the one that faces the viewer.
        let row = number(values, "directions").filter(|ways| *ways >= 4.0).map_or(0.0, |ways| ways / 2.0);
        let corner = pair(look("cell"), Vec2::ZERO) * unit + vec2(0.0, row * size.y);
        let (width, height) = (size.x as u32, size.y as u32);
        let variants = (number(values, "variants").unwrap_or(1.0) as u32).clamp(1, LONGEST / width);
        let stride = width * number(values, "frames").unwrap_or(1.0) as u32;
        let team = TEAMS[usize::from(team.unwrap_or(1).saturating_sub(1)) % TEAMS.len()];
        let team = if *look("team_colour") == true { Colour::packed(team) } else { Colour::CLEAR };
        let image = match self.sheet(text(look("sheet"))) {
            Some(sheet) => image([width * variants, height], |x, y| {
                ink(dye(
                    sheet.pixel(corner.x as u32 + x / width * stride + x % width, corner.y as u32 + y),
                    team,
                ))
            }),
            None => image([width * variants, height], |_, _| stand_in(name)),
        };
        let (mut solid, mut sum, mut count) = (Rect::NOTHING, [0u64; 3], 0);
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x as usize, y as usize))) {
            if image[(x, y)].a() > 127 {
                solid = solid.union(Rect::from_min_size(pos2(x as f32, y as f32), one));
                (sum, count) = (
                    std::array::from_fn(|channel| sum[channel] + u64::from(image[(x, y)][channel])),
                    count + 1,
                );
            }
        }
        let [r, g, b] = sum.map(|total| (total / count.max(1)) as u8);
        Sprite {
            texture: self.ctx.load_texture(name, image, TextureOptions::NEAREST),
            variants,
            size,
            offset: pair(look("offset"), Vec2::ZERO),
            footprint: vec2(number(body, "width").unwrap_or(1.0), number(body, "height").unwrap_or(1.0)),
            z: number(values, "z").unwrap_or(0.0),
            mean: Color32::from_rgb(r, g, b),
            solid,
        }
    }

    pub fn has_sheet(&self, name: &str) -> bool {
        look_of(&self.catalogue, name)["sheet"].is_string()
    }

    /// Fits a prototype's sprite into a square; with none, its initial.
    pub fn icon(&self, painter: &Painter, name: &str, square: Rect) {
        let Some(sprite) =
            self.has_sheet(name).then(|| self.sprite(name, None)).filter(|sprite| sprite.solid.is_positive())
        else {
            let title = self.catalogue.prototypes.get(name).map_or(short(name), |prototype| &prototype.title);
            let initial: String = title.chars().take(1).flat_map(char::to_uppercase).collect();
            painter.rect_filled(square.shrink(square.width() * 0.12), 4, stand_in(name).gamma_multiply(0.45));
            let font = FontId::proportional(square.height() * 0.5);
            painter.text(square.center(), Align2::CENTER_CENTER, initial, font, Color32::from_gray(220));
            return;
        };
        let fit = square.width() / sprite.solid.size().max_elem();
        let rect = Rect::from_center_size(
            square.center(),
            sprite.solid.size() * if fit >= 1.0 { fit.floor() } else { fit },
        );
        let whole = sprite.texture.size_vec2();
        let uv =
            Rect::from_min_size((sprite.solid.min.to_vec2() / whole).to_pos2(), sprite.solid.size() / whole);
        painter.image(sprite.texture.id(), rect, uv, Color32::WHITE);
    }
}

fn stand_in(name: &str) -> Color32 {
    egui::ecolor::Hsva::new((xxh3_64(name.as_bytes()) % 360) as f32 / 360.0, 0.6, 0.4, 1.0).into()
}
