//! The scene's plain values as egui's.

use egui::{Color32, Pos2, pos2};
use moonkeep_sim::scene::{Colour, Point, Rect, point};

/// Premultiplies as the blender does, in gamma space; egui's own conversion would lighten thin colours.
#[inline]
pub fn ink(Colour([r, g, b, a]): Colour) -> Color32 {
    let scale = |channel: u8| (u32::from(channel) * u32::from(a) / 255) as u8;
    Color32::from_rgba_premultiplied(scale(r), scale(g), scale(b), a)
}

#[inline]
pub fn to_pos(at: Point) -> Pos2 {
    pos2(at.x, at.y)
}

pub fn to_point(at: Pos2) -> Point {
    point(at.x, at.y)
}

pub fn to_rect(rect: egui::Rect) -> Rect {
    Rect { min: to_point(rect.min), max: to_point(rect.max) }
}
