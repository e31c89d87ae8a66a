//! Packs pictures into a few large textures as they are first drawn, so that a frame takes few draw calls.

use egui::{Color32, ColorImage, Context, Rect, TextureHandle, TextureId, TextureOptions, pos2};
use moonkeep_sim::scene::{Picture, PictureId, Pictures};

use crate::paint::ink;

const SIDE: usize = 2048;
/// egui's shapes sample the top left pixel and expect white, which lets them share a mesh with sprites.
const WHITE_CORNER: usize = 2;

#[derive(Clone, Copy)]
pub struct Slot {
    pub texture: TextureId,
    pub uv: Rect,
}

/// A strip of the newest page, which is filled from the left.
struct Shelf {
    top: usize,
    height: usize,
    used: usize,
}

#[derive(Default)]
pub struct Atlas {
    edition: u32,
    pages: Vec<TextureHandle>,
    shelves: Vec<Shelf>,
    slots: Vec<Option<Slot>>,
}

impl Atlas {
    #[inline]
    pub fn slot(&mut self, ctx: &Context, pictures: &Pictures, id: PictureId) -> Slot {
        if self.edition != pictures.edition() {
            *self = Atlas { edition: pictures.edition(), ..Atlas::default() };
        }
        let index = id.0 as usize;
        if let Some(Some(slot)) = self.slots.get(index) {
            return *slot;
        }
        let slot = self.upload(ctx, pictures.get(id));
        self.slots.resize(self.slots.len().max(index + 1), None);
        self.slots[index] = Some(slot);
        slot
    }

    fn upload(&mut self, ctx: &Context, picture: &Picture) -> Slot {
        // A clear pixel between neighbours keeps them from bleeding into each other.
        let [x, y] = self.make_room(ctx, picture.width + 1, (picture.height + 1).next_multiple_of(8));
        let pixels = picture.pixels.iter().copied().map(ink).collect();
        let newest = self.pages.len() - 1;
        let page = &mut self.pages[newest];
        page.set_partial(
            [x, y],
            ColorImage { size: [picture.width, picture.height], pixels },
            TextureOptions::NEAREST,
        );
        let uv = |x: usize, y: usize| pos2(x as f32 / SIDE as f32, y as f32 / SIDE as f32);
        Slot {
            texture: page.id(),
            uv: Rect::from_min_max(uv(x, y), uv(x + picture.width, y + picture.height)),
        }
    }

    fn make_room(&mut self, ctx: &Context, width: usize, height: usize) -> [usize; 2] {
        if let Some(shelf) =
            self.shelves.iter_mut().find(|shelf| shelf.height == height && shelf.used + width <= SIDE)
        {
            shelf.used += width;
            return [shelf.used - width, shelf.top];
        }
        let mut top = self.shelves.last().map_or(SIDE, |shelf| shelf.top + shelf.height);
        if top + height > SIDE {
            let mut page = ColorImage::new([SIDE, SIDE], Color32::TRANSPARENT);
            page.pixels[0] = Color32::WHITE;
            self.pages.push(ctx.load_texture("atlas", page, TextureOptions::NEAREST));
            self.shelves.clear();
            top = WHITE_CORNER;
        }
        self.shelves.push(Shelf { top, height, used: width });
        [0, top]
    }
}
