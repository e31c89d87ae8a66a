//! Draws a picture in nine slices.

use egui::{Color32, Mesh, Rect, Vec2, pos2, vec2};
use moonkeep_sim::scene::{Picture, Skin};
use moonkeep_ui::atlas::Slot;
use moonkeep_ui::paint::to_pos;

/// Maps a part of one rectangle to the same part of another.
fn carry(part: Rect, from: Rect, to: Rect) -> Rect {
    egui::emath::RectTransform::from_to(from, to).transform_rect(part)
}

fn slice(rect: Rect, border: Vec2, column: usize, row: usize) -> Rect {
    let lines = [rect.min, rect.min + border, rect.max - border, rect.max];
    Rect::from_min_max(pos2(lines[column].x, lines[row].y), pos2(lines[column + 1].x, lines[row + 1].y))
}

pub fn mesh(skin: Skin, picture: &Picture, slot: Slot, rect: Rect, tint: Color32) -> Mesh {
    let whole = Rect::from_min_size(pos2(0.0, 0.0), vec2(picture.size.x, picture.size.y));
    // The atlas has the picture without its transparent margins.
    let stored = Rect::from_min_max(to_pos(picture.trimmed.min), to_pos(picture.trimmed.max));
    let border = Vec2::splat(skin.border).min((whole.size() - Vec2::splat(1.0)) / 2.0).floor();
    let drawn_border = (border * skin.scale).min(rect.size() / 2.0).floor();
    let mut mesh = Mesh::with_texture(slot.texture);
    for (column, row) in (0..3).flat_map(|row| (0..3).map(move |column| (column, row))) {
        let (from, to) = (slice(whole, border, column, row), slice(rect, drawn_border, column, row));
        let part = from.intersect(stored);
        if part.is_positive() && to.is_positive() {
            mesh.add_rect_with_uv(carry(part, from, to), carry(part, stored, slot.uv), tint);
        }
    }
    mesh
}
