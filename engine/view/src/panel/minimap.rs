//! The minimap: the grid in the camera's projection, with dots and the camera's own outline.

use std::rc::Rc;

use egui::epaint::Vertex;
use egui::{
    Color32, ColorImage, Id, Mesh, Pos2, Rect, Sense, StrokeKind, TextureHandle, TextureOptions, Ui, Vec2,
};
use moonkeep_sim::scene::{self, Camera, Dot, Minimap, Point, Use, point};
use moonkeep_ui::paint::{ink, to_point, to_pos};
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
        let art = camera.spec.extent(grid);
        let scale = ((rect.width() - 4.0) / art.size().x).min((rect.height() - 4.0) / art.size().y);
        let place =
            |at: Point| to_pos(to_point(rect.center()) + (camera.spec.project(at) - art.centre()) * scale);

        let corners = scene::Rect::new(point(-0.5, -0.5), grid).corners().map(place);
        let mut ground = Mesh::with_texture(self.texture(ui, map));
        let uvs = scene::Rect::new(Point::default(), point(1.0, 1.0)).corners().map(to_pos);
        ground.vertices.extend(corners.iter().zip(uvs).map(|(&pos, uv)| Vertex {
            pos,
            uv,
            color: Color32::WHITE,
        }));
        ground.indices.extend([0, 1, 2, 0, 2, 3]);
        painter.add(ground);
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
        let at = camera
            .spec
            .unproject(art.centre() + (to_point(pointer) - to_point(rect.center())) * (1.0 / scale));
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
