//! The inspector: an entity or the saved state as a tree, live, with the line that set each value.

use egui::text::{LayoutJob, TextFormat};
use egui::{FontId, ScrollArea, Sense, Ui, vec2};
use moonkeep_sim::Session;
use moonkeep_sim::scene::Row;
use moonkeep_ui::controls::button;
use moonkeep_ui::theme::{self, Shades};
use moonkeep_ui::{click, probe, report, text};

#[derive(Default)]
pub struct Inspector {
    /// None is the saved state.
    pub entity: Option<u32>,
    pub picking: bool,
    toggled: Vec<String>,
}

impl Inspector {
    pub fn choose(&mut self, entity: Option<u32>) {
        (self.entity, self.picking) = (entity.or(self.entity), entity.is_none());
    }

    pub fn show(&mut self, ui: &mut Ui, session: &Session) {
        text::heading(ui, &self.entity.map_or("Saved state".into(), |id| format!("Entity {id}")), 18.0);
        ui.horizontal(|ui| {
            self.picking ^=
                button("Pick an entity").hint("Then click it on the board").selected(self.picking).show(ui);
            if button("Saved state").enabled(self.entity.is_some()).show(ui) {
                self.entity = None;
            }
        });
        let rows = match session.simulation().inspect(self.entity, &self.toggled) {
            Ok(rows) => rows,
            Err(problem) => return report::show(ui, &[problem]),
        };
        if rows.is_empty() {
            text::note(ui, "It is not alive at this tick.");
        }
        let area = ScrollArea::vertical().id_salt(self.entity).auto_shrink(false);
        self.entity = area.show(ui, |ui| tree(ui, &rows, &mut self.toggled)).inner.or(self.entity);
    }
}

/// Shows rows, which a click opens or closes. Returns an entity that was clicked.
pub(super) fn tree(ui: &mut Ui, rows: &[Row], toggled: &mut Vec<String>) -> Option<u32> {
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut entity = None;
    for row in rows.iter().filter(|row| line(ui, row)) {
        if let Some(place) = toggled.iter().position(|path| *path == row.path) {
            toggled.remove(place);
        } else if row.open.is_some() {
            toggled.push(row.path.clone());
        }
        entity = row.entity;
    }
    entity
}

/// Returns whether it was clicked.
fn line(ui: &mut Ui, row: &Row) -> bool {
    let (shades, indent) = (Shades::of(ui.ctx()), 14.0 * (row.depth + 1) as f32);
    let format = |size, colour| TextFormat::simple(FontId::monospace(size), colour);
    let mut job = LayoutJob::default();
    job.wrap.max_width = ui.available_width() - indent - 8.0;
    job.append(&row.name, 0.0, format(12.5, if row.value.is_empty() { shades.accent } else { shades.dim }));
    if row.open != Some(true) {
        job.append(
            &format!(" {}", row.value),
            0.0,
            format(12.5, if row.entity.is_some() { theme::LINK } else { shades.text }),
        );
    }
    if let Some(origin) = &row.origin {
        job.append(&format!("\n{origin}"), 0.0, format(10.0, shades.dim.gamma_multiply(0.7)));
    }
    let text = ui.fonts(|fonts| fonts.layout_job(job));
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), text.size().y + 4.0), Sense::hover());
    let leads_somewhere = row.open.is_some() || row.entity.is_some();
    if leads_somewhere {
        probe::button(ui, &row.name, rect, true, row.open == Some(true));
        if ui.rect_contains_pointer(rect) {
            ui.painter().rect_filled(rect, 3, shades.button);
        }
    }
    if let Some(open) = row.open {
        let arrow = if open {
            [(-4.0, -2.0), (4.0, -2.0), (0.0, 3.0)]
        } else {
            [(-2.0, -4.0), (3.0, 0.0), (-2.0, 4.0)]
        };
        let points = arrow.map(|(x, y)| rect.min + vec2(indent - 8.0 + x, 9.0 + y)).to_vec();
        ui.painter().add(egui::Shape::convex_polygon(points, shades.dim, egui::Stroke::NONE));
    }
    ui.painter().galley(rect.min + vec2(indent, 2.0), text, shades.text);
    leads_somewhere && click::pressed(ui, rect)
}
