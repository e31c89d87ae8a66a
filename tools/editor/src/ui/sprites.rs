//! Prototypes' sprites, as the scene cuts them, and whole sheets.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use egui::{
    Align2, Color32, ColorImage, Context, FontId, Painter, Rect, TextureHandle, TextureOptions, Vec2, pos2,
    vec2,
};
use moonkeep_sim::scene::{Colour, MapScene, MapSprite, Sheet, dye, point};
use moonkeep_ui::atlas::Atlas;
use moonkeep_ui::board;
use moonkeep_ui::paint::ink;
use moonkeep_ui::picker::Icons;
use serde_json::Value;
use xxhash_rust::xxh3::xxh3_64;

use crate::catalogue::{Catalogue, Prototype};
use crate::value::short;

/// The longest side of a texture that every graphics card takes.
const LONGEST: u32 = 2048;
const TEAMS: [u32; 4] = [0x4070d0ff, 0xd04030ff, 0x50a040ff, 0xe0c040ff];
pub const WHOLE: Rect = Rect { min: pos2(0.0, 0.0), max: pos2(1.0, 1.0) };

pub struct Picture {
    sheet: Sheet,
    preview: std::cell::OnceCell<TextureHandle>,
}

#[derive(Default)]
pub struct Sprites {
    catalogue: Arc<Catalogue>,
    /// By the checksum of the file.
    pictures: RefCell<HashMap<u64, Option<Rc<Picture>>>>,
    sheets: RefCell<HashMap<String, Option<Rc<Picture>>>>,
    sprites: RefCell<HashMap<String, MapSprite>>,
    pub scene: RefCell<MapScene>,
    atlas: RefCell<Atlas>,
}

pub fn team_colour(team: Option<u8>) -> Colour {
    Colour::packed(TEAMS[usize::from(team.unwrap_or(1).saturating_sub(1)) % TEAMS.len()])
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
            let image = image(size, |x, y| ink(dye(self.pixel(x * step, y * step), team_colour(None))));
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

impl Sprites {
    pub fn follow(&mut self, catalogue: &Arc<Catalogue>) {
        if !Arc::ptr_eq(&std::mem::replace(&mut self.catalogue, catalogue.clone()), catalogue) {
            catalogue.sources.iter().for_each(|sources| self.scene.get_mut().set_sources(sources));
            self.sheets.get_mut().clear();
            self.sprites.get_mut().clear();
        }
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

    pub fn sprite(&self, name: &str) -> MapSprite {
        let read = || {
            let (look, (width, height)) = (look_of(&self.catalogue, name), self.catalogue.footprint(name));
            let (footprint, colour) = (point(width as f32, height as f32), Colour(stand_in(name).to_array()));
            self.scene.borrow_mut().sprite(look, self.catalogue.camera.cell, footprint, colour)
        };
        *self.sprites.borrow_mut().entry(name.into()).or_insert_with(read)
    }

    pub fn background(&self) -> Option<MapSprite> {
        self.catalogue.advice.background.as_deref().map(|name| self.sprite(name))
    }

    /// Paints what has been placed in the scene since it began.
    pub fn paint_scene(&self, painter: &Painter) {
        let mut scene = self.scene.borrow_mut();
        scene.finish();
        board::paint_on(painter.clone(), scene.frame(), scene.pictures(), &mut self.atlas.borrow_mut());
    }

    pub fn has_sheet(&self, name: &str) -> bool {
        look_of(&self.catalogue, name)["sheet"].is_string()
    }

    /// Fits a prototype's sprite into a square; with none, its initial.
    pub fn icon(&self, painter: &Painter, name: &str, square: Rect) {
        let sprite = self.sprite(name);
        let mut scene = self.scene.borrow_mut();
        let Some(id) = scene.picture(sprite, team_colour(None)) else {
            let title = self.catalogue.prototypes.get(name).map_or(short(name), |prototype| &prototype.title);
            let initial: String = title.chars().take(1).flat_map(char::to_uppercase).collect();
            painter.rect_filled(square.shrink(square.width() * 0.12), 4, stand_in(name).gamma_multiply(0.45));
            let font = FontId::proportional(square.height() * 0.5);
            painter.text(square.center(), Align2::CENTER_CENTER, initial, font, Color32::from_gray(220));
            return;
        };
        let (picture, slot) =
            (scene.pictures().get(id), self.atlas.borrow_mut().slot(painter.ctx(), scene.pictures(), id));
        let size = vec2(picture.width as f32, picture.height as f32);
        let fit = square.width() / size.max_elem();
        let rect = Rect::from_center_size(square.center(), size * if fit >= 1.0 { fit.floor() } else { fit });
        painter.image(slot.texture, rect, slot.uv, Color32::WHITE);
    }
}

impl Icons for Sprites {
    fn paint_icon(&self, painter: &Painter, name: &str, square: Rect) {
        self.icon(painter, name, square);
    }
}

fn stand_in(name: &str) -> Color32 {
    egui::ecolor::Hsva::new((xxh3_64(name.as_bytes()) % 360) as f32 / 360.0, 0.6, 0.4, 1.0).into()
}
