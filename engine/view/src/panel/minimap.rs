//! The minimap: the grid in the camera's projection, with dots and the camera's own outline.

use std::rc::Rc;

use egui::{
    Color32, ColorImage, Id, Mesh, Pos2, Rect, Sense, StrokeKind, TextureHandle, TextureOptions, Ui, Vec2,
};
use moonkeep_sim::scene::{self, Camera, Dot, Minimap, Point, Use, point};
use moonkeep_ui::paint::{grid_mesh, ink, to_point, to_pos};
use moonkeep_ui::theme::Shades;
use moonkeep_ui::{click, probe};

/// The textures of the minimaps that the scene still holds.
#[derive(Default)]
pub struct Minimaps(Vec<(Rc<Minimap>, TextureHandle)>);

impl Minimaps {
    pub fn draw(
        &mut self,
        ui: &Ui,
        rect: Rect,
        id: Id,
        (map, marks): (&Rc<Minimap>, &[Dot]),
        camera: &Camera,
    ) -> Option<Use> {
        let (shades, painter) = (Shades::of(ui.ctx()), ui.painter_at(rect));
        probe::button(ui, "minimap", rect, true, false);
        painter.rect(rect, 3, shades.well, (1.0, shades.faint), StrokeKind::Inside);
        if map.pixels.is_empty() {
            return None;
        }
        let grid = point(map.width as f32, map.height as f32);
        let art = scene::Rect::around(camera.outline(grid));
        let scale = ((rect.width() - 4.0) / art.size().x).min((rect.height() - 4.0) / art.size().y);
        let shrink = |at: Point| to_pos(to_point(rect.center()) + (at - art.centre()) * scale);
        let place = |at: Point| shrink(camera.project(at));

        let corners = camera.outline(grid).map(shrink);
        painter.add(grid_mesh(self.texture(ui, map), camera, grid, shrink));
        painter.add(egui::Shape::closed_line(corners.to_vec(), (1.0, shades.faint)));

        let mut dots = Mesh::default();
        for dot in map.dots.iter().chain(marks) {
            let side = (dot.cells * camera.spec.cell.y * scale).max(1.5 + dot.cells.min(3.0)).round();
            let corner = (place(dot.centre) - Vec2::splat(side / 2.0)).round();
            dots.add_colored_rect(Rect::from_min_size(corner, Vec2::splat(side)), ink(dot.colour));
        }
        painter.add(dots);
        let seen = camera.viewport().corners().map(|corner| place(camera.to_board(corner)));
        painter.add(egui::Shape::closed_line(seen.to_vec(), (1.0, Color32::from_white_alpha(170))));

        let response = ui.interact(rect, id, Sense::DRAG);
        let dragged = response.interact_pointer_pos().filter(|_| {
            response.dragged_by(egui::PointerButton::Primary)
                && ui.input(|input| input.pointer.is_decidedly_dragging())
        });
        let clicked = click::claim(ui, rect).map(|click| (click.to, click.right));
        let (pointer, right): (Pos2, bool) = clicked.or(dragged.map(|pointer| (pointer, false)))?;
        let at =
            camera.unproject(art.centre() + (to_point(pointer) - to_point(rect.center())) * (1.0 / scale));
        Some(Use::Point { at: point(at.x.clamp(0.0, grid.x - 1.0), at.y.clamp(0.0, grid.y - 1.0)), right })
    }

    fn texture(&mut self, ui: &Ui, map: &Rc<Minimap>) -> egui::TextureId {
        self.0.retain(|(known, _)| Rc::strong_count(known) > 1);
        if let Some((_, texture)) = self.0.iter().find(|(known, _)| Rc::ptr_eq(known, map)) {
            return texture.id();
        }
        let image = ColorImage {
            size: [map.width, map.height],
            pixels: map.pixels.iter().copied().map(ink).collect(),
        };
        let options =
            if map.width.max(map.height) > 96 { TextureOptions::LINEAR } else { TextureOptions::NEAREST };
        let texture = ui.ctx().load_texture("minimap", image, options);
        let id = texture.id();
        self.0.push((map.clone(), texture));
        id
    }
}
