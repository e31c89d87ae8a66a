//! The minimap: the grid in the camera's projection, with dots and the camera's own outline.

use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;

use egui::{
    Color32, ColorImage, Id, Mesh, Pos2, Rect, Sense, StrokeKind, TextureHandle, TextureOptions, Ui, Vec2,
};
use moonkeep_sim::scene::{self, Camera, Dot, Minimap, Point, Use, point};
use moonkeep_ui::paint::{grid_mesh, ink, to_point, to_pos};
use moonkeep_ui::theme::Shades;
use moonkeep_ui::{click, probe};

/// What has been made of the minimaps that the scene still holds.
#[derive(Default)]
pub struct Minimaps(Vec<Painted>);

struct Painted {
    map: Rc<Minimap>,
    texture: TextureHandle,
    /// Its dots, and where the minimap was when they were made.
    dots: (Rect, Arc<Mesh>),
}

/// In a crowd most dots hide one another, and only the last of each place is kept.
fn dot_mesh(dots: &[Dot], square: impl Fn(&Dot) -> Rect) -> Mesh {
    let (mut mesh, mut taken) = (Mesh::default(), HashSet::new());
    let squares = dots.iter().rev().map(|dot| (square(dot), ink(dot.colour)));
    let shows = |(square, colour): &(Rect, Color32)| {
        !colour.is_opaque() || taken.insert([square.min.x, square.min.y, square.width()].map(|it| it as i16))
    };
    Vec::from_iter(squares.filter(shows))
        .into_iter()
        .rev()
        .for_each(|(it, colour)| mesh.add_colored_rect(it, colour));
    mesh
}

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
        let painted = self.painted(ui, map);
        painter.add(grid_mesh(painted.texture.id(), camera, grid, shrink));
        painter.add(egui::Shape::closed_line(corners.to_vec(), (1.0, shades.faint)));

        let square = |dot: &Dot| {
            let side = (dot.cells * camera.spec.cell.y * scale).max(1.5 + dot.cells.min(3.0)).round();
            let corner = (place(dot.centre) - Vec2::splat(side / 2.0)).round();
            Rect::from_min_size(corner, Vec2::splat(side))
        };
        if painted.dots.0 != rect {
            painted.dots = (rect, Arc::new(dot_mesh(&map.dots, square)));
        }
        painter.add(egui::Shape::Mesh(painted.dots.1.clone()));
        painter.add(dot_mesh(marks, square));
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

    fn painted(&mut self, ui: &Ui, map: &Rc<Minimap>) -> &mut Painted {
        self.0.retain(|known| Rc::strong_count(&known.map) > 1);
        let place = self.0.iter().position(|known| Rc::ptr_eq(&known.map, map)).unwrap_or_else(|| {
            let image = ColorImage {
                size: [map.width, map.height],
                pixels: map.pixels.iter().copied().map(ink).collect(),
            };
            let options =
                if map.width.max(map.height) > 96 { TextureOptions::LINEAR } else { TextureOptions::NEAREST };
            let texture = ui.ctx().load_texture("minimap", image, options);
            self.0.push(Painted { map: map.clone(), texture, dots: (Rect::NOTHING, Arc::default()) });
            self.0.len() - 1
        });
        &mut self.0[place]
    }
}
