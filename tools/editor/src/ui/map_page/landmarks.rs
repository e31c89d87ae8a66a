//! Regions and the names of things, drawn over a map.

use egui::{Align2, Color32, FontId, Painter, Pos2, Shape, Stroke, vec2};

use super::map_view::MapView;
use crate::map::{Map, Region};

const REGION: Color32 = Color32::from_rgb(110, 200, 255);
const THING: Color32 = Color32::from_rgb(235, 235, 240);
const LIT: Color32 = Color32::from_rgb(255, 208, 96);

fn tag(painter: &Painter, at: Pos2, anchor: Align2, text: &str, colour: Color32) {
    let galley = painter.layout_no_wrap(text.into(), FontId::proportional(12.0), colour);
    let plate = anchor.anchor_size(at, galley.size() + vec2(6.0, 2.0));
    painter.rect_filled(plate, 3, Color32::from_black_alpha(190));
    painter.galley(plate.min + vec2(3.0, 1.0), galley, colour);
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
        if !region.name.is_empty() {
            tag(painter, grips[0].lerp(grips[1], 0.5), Align2::CENTER_BOTTOM, &region.name, colour);
        }
    }

    pub fn paint_landmarks(&self, painter: &Painter, map: &Map, is_lit: impl Fn(&str) -> bool) {
        map.regions.iter().for_each(|region| self.paint_region(painter, region, is_lit(&region.name)));
        let mut tagged: Vec<(&str, Pos2)> = Vec::new();
        for (name, (x, y)) in map.things().iter().filter_map(|thing| Some((thing.piece.name()?, thing.cell)))
        {
            let (at, colour) =
                (self.to_screen(x as f32, y as f32 + 0.5), if is_lit(name) { LIT } else { THING });
            self.outline(painter, (x, y), (x, y), (1.0, colour).into());
            // Those of a group that stand together share a tag.
            if !tagged.iter().any(|(other, there)| *other == name && there.distance(at) < 80.0) {
                tag(painter, at, Align2::CENTER_TOP, name, colour);
                tagged.push((name, at));
            }
        }
    }
}
