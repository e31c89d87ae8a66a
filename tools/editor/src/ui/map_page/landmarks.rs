//! Regions and the names of things, drawn over a map.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, vec2};

use super::map_view::MapView;
use crate::map::{Map, Region};

const REGION: Color32 = Color32::from_rgb(110, 200, 255);
const THING: Color32 = Color32::from_rgb(235, 235, 240);
const LIT: Color32 = Color32::from_rgb(255, 208, 96);

/// Draws a name on a plate, unless that would cover one of those that are there.
fn tag(painter: &Painter, plates: &mut Vec<Rect>, (at, anchor): (Pos2, Align2), text: &str, colour: Color32) {
    if text.is_empty() || !painter.clip_rect().expand(100.0).contains(at) {
        return;
    }
    let galley = painter.layout_no_wrap(text.into(), FontId::proportional(12.0), colour);
    let plate = anchor.anchor_size(at, galley.size() + vec2(6.0, 2.0));
    if !plates.iter().any(|other| other.intersects(plate)) {
        painter.rect_filled(plate, 3, Color32::from_black_alpha(190));
        painter.galley(plate.min + vec2(3.0, 1.0), galley, colour);
        plates.push(plate);
    }
}

impl MapView {
    /// The outer corners of a region, clockwise on the map from its top left.
    pub fn grips(&self, region: &Region) -> [Pos2; 4] {
        let [(left, top), (right, bottom)] = region.corners().map(|(x, y)| (x as f32, y as f32));
        let (left, top, right, bottom) = (left - 0.5, top - 0.5, right + 0.5, bottom + 0.5);
        [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(x, y)| self.to_screen(x, y))
    }

    pub fn paint_region(&self, painter: &Painter, region: &Region, is_lit: bool) {
        let (colour, grips) = (if is_lit { LIT } else { REGION }, self.grips(region));
        let (fill, edge) = if is_lit { (0.25, 2.0) } else { (0.12, 1.0) };
        painter.add(Shape::convex_polygon(grips.to_vec(), colour.gamma_multiply(fill), Stroke::NONE));
        let [first, last] = region.corners();
        self.outline(painter, first, last, (edge, colour).into());
    }

    pub fn paint_landmarks(&self, painter: &Painter, map: &Map, is_lit: impl Fn(&str) -> bool) {
        let mut tags = Vec::new();
        for region in &map.regions {
            let [first, second, ..] = self.grips(region);
            self.paint_region(painter, region, is_lit(&region.name));
            tags.push((&*region.name, (first.lerp(second, 0.5), Align2::CENTER_BOTTOM), REGION));
        }
        for (name, (x, y)) in map.things().iter().filter_map(|thing| Some((thing.piece.name()?, thing.cell)))
        {
            self.outline(painter, (x, y), (x, y), (1.0, if is_lit(name) { LIT } else { THING }).into());
            tags.push((name, (self.to_screen(x as f32, y as f32 + 0.5), Align2::CENTER_TOP), THING));
        }
        tags.sort_by_key(|(name, ..)| !is_lit(name));
        let mut plates = Vec::new();
        for (name, place, colour) in tags {
            tag(painter, &mut plates, place, name, if is_lit(name) { LIT } else { colour });
        }
    }
}
