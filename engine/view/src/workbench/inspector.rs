//! The inspector: an entity, a cell or the saved state as a tree, live, with the line that set each value.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align2, FontId, ScrollArea, Sense, Ui, vec2};
use moonkeep_sim::Session;
use moonkeep_sim::scene::Row;
use moonkeep_ui::controls::button;
use moonkeep_ui::theme::{self, Shades};
use moonkeep_ui::{click, probe, report, text};

use super::why::Why;
use crate::action::MatchAction;

/// The width of the button at the end of a row that is pointed at.
const WHY_WIDTH: f32 = 40.0;

#[derive(Default)]
pub struct Inspector {
    /// With neither of these, it shows the saved state.
    pub entity: Option<u32>,
    cell: Option<[i32; 2]>,
    pub picking: bool,
    toggled: Vec<String>,
    why: Option<Why>,
}

/// What a click on a row leads to.
pub(super) enum Lead {
    Entity(u32),
    /// The history of the value at this path.
    Why(String),
}

impl Inspector {
    pub fn choose(&mut self, entity: Option<u32>, cell: Option<[i32; 2]>) {
        (self.entity, self.cell, self.picking, self.why) = (entity, cell, false, None);
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<MatchAction> {
        self.why.take_if(|why| why.is_closed);
        if let Some(why) = &mut self.why {
            return why.show(ui, session);
        }
        match self.show_rows(ui, session)? {
            Lead::Entity(id) => self.choose(Some(id), None),
            Lead::Why(path) => (self.why, self.picking) = (Some(Why::new(session, path)), false),
        }
        None
    }

    fn show_rows(&mut self, ui: &mut Ui, session: &Session) -> Option<Lead> {
        let title = match (self.entity, self.cell) {
            (Some(id), _) => format!("Entity {id}"),
            (None, Some([x, y])) => format!("Cell {x}, {y}"),
            (None, None) => "Saved state".into(),
        };
        text::heading(ui, &title, 18.0);
        let asked = ui.horizontal(|ui| {
            let pick = button("Pick an entity").hint("Then click it on the board, or click a cell");
            self.picking ^= pick.selected(self.picking).show(ui);
            if button("Saved state").enabled(self.entity.is_some() || self.cell.is_some()).show(ui) {
                self.choose(None, None);
            }
            let life = button("Its life").hint("When it spawned and despawned, and why");
            self.entity.filter(|_| life.show(ui)).map(|id| Lead::Why(format!("#{id}")))
        });
        let rows = match session.simulation().inspect_with_paths(self.entity, self.cell, &self.toggled) {
            Ok(rows) => rows,
            Err(problem) => {
                report::show(ui, &[problem]);
                return asked.inner;
            }
        };
        let has_entity = rows.first().is_some_and(|(row, _)| row.name == "prototype");
        let note = match self.entity {
            Some(_) if !has_entity => "It is not alive at this tick.",
            None if rows.is_empty() => "It is outside the grid.",
            _ => "Click a value to see why it is so.",
        };
        text::note(ui, note);
        let rows = rows.iter().map(|(row, path)| (row, path.as_deref()));
        let area = ScrollArea::vertical().id_salt((self.entity, self.cell)).auto_shrink(false);
        area.show(ui, |ui| tree(ui, rows, &mut self.toggled)).inner.or(asked.inner)
    }
}

/// Shows rows, each with its value's path if that has a history. A click opens or closes one that holds others.
pub(super) fn tree<'a>(
    ui: &mut Ui,
    rows: impl Iterator<Item = (&'a Row, Option<&'a str>)>,
    toggled: &mut Vec<String>,
) -> Option<Lead> {
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut lead = None;
    for (row, path) in rows {
        let Some(is_on_why) = line(ui, row, path.is_some()) else { continue };
        if is_on_why || row.open.is_none() && row.entity.is_none() {
            lead = path.map(|path| Lead::Why(path.into()));
            continue;
        }
        if let Some(place) = toggled.iter().position(|path| *path == row.path) {
            toggled.remove(place);
        } else if row.open.is_some() {
            toggled.push(row.path.clone());
        }
        lead = row.entity.map(Lead::Entity);
    }
    lead
}

/// If it was clicked, returns whether that was on its button.
fn line(ui: &mut Ui, row: &Row, has_history: bool) -> Option<bool> {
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
    let leads_somewhere = row.open.is_some() || row.entity.is_some() || has_history;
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
    let why = rect.with_min_x(rect.right() - WHY_WIDTH - 6.0).with_max_y(rect.top() + 19.0);
    if has_history && ui.rect_contains_pointer(rect) {
        let fill = if ui.rect_contains_pointer(why) { shades.selected } else { shades.hovered };
        ui.painter().rect_filled(why, 3, fill);
        ui.painter().text(
            why.center(),
            Align2::CENTER_CENTER,
            "why",
            FontId::proportional(12.0),
            shades.accent,
        );
    }
    let click = leads_somewhere.then(|| click::claim(ui, rect))?.filter(|click| !click.right)?;
    Some(has_history && why.contains(click.to))
}
