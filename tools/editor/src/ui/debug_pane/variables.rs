//! A call's variables as a tree, and an expression to work out there. What is open stays open from stop to stop.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use egui::{Id, Label, Rect, RichText, Shape, Stroke, Ui, vec2};
use moonkeep_debugger::{Breakpoint, Debugger, Scope, Variable};
use moonkeep_sim::Problem;
use moonkeep_ui::controls::button;
use moonkeep_ui::{click, text_box, theme};

use crate::ui::state::EditorState;
use crate::ui::widgets;

const INDENT: f32 = 14.0;
const ROW: f32 = 18.0;
/// It is open until it is closed.
const LOCALS: &str = "Locals";

#[derive(Default)]
pub struct Variables {
    expression: String,
    /// The rows that are not as they began, by the names that lead to them.
    toggled: BTreeSet<Vec<String>>,
    scopes: Option<Vec<Scope>>,
    answer: Option<Result<Variable, Problem>>,
    parts: BTreeMap<u32, Rc<[Variable]>>,
}

/// One row of the tree.
struct Row<'a> {
    names: Vec<String>,
    value: &'a str,
    reference: u32,
    /// The reference of the table that it is a field of.
    holder: Option<u32>,
}

impl Variables {
    pub fn forget_values(&mut self) {
        (self.scopes, self.answer) = (None, None);
        self.parts.clear();
    }

    pub fn show(&mut self, ui: &mut Ui, debugger: &mut Debugger, frame: usize, state: &mut EditorState) {
        let entry = text_box::entry("Expression", ui.available_width())
            .placeholder("An expression, worked out at each stop");
        if let Some(typed) = entry.one_line(500).show_text(ui, &self.expression) {
            (self.expression, self.answer) = (crate::value::text(&typed).trim().into(), None);
        }
        if !self.expression.is_empty() {
            match self.answer.get_or_insert_with(|| debugger.evaluate(frame, &self.expression)).clone() {
                Ok(Variable { name, value, reference, .. }) => self.row(
                    ui,
                    debugger,
                    state,
                    Row { names: vec![name], value: &value, reference, holder: None },
                ),
                Err(problem) => drop(ui.colored_label(theme::ALARM, widgets::sentence(&problem))),
            }
        }
        for scope in self.scopes.get_or_insert_with(|| debugger.scopes(frame).unwrap_or_default()).clone() {
            self.row(
                ui,
                debugger,
                state,
                Row { names: vec![scope.name], value: "", reference: scope.reference, holder: None },
            );
        }
    }

    fn row(&mut self, ui: &mut Ui, debugger: &mut Debugger, state: &mut EditorState, row: Row) {
        let is_open = row.reference > 0 && self.toggled.contains(&row.names) != (row.names == [LOCALS]);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
        if ui.is_rect_visible(rect) {
            self.line(ui, debugger, state, &row, rect, is_open);
        }
        if !is_open {
            return;
        }
        let parts = self
            .parts
            .entry(row.reference)
            .or_insert_with(|| debugger.variables(row.reference).unwrap_or_default().into());
        let holder = Some(row.reference).filter(|_| !row.value.is_empty());
        for Variable { name, value, reference, .. } in parts.clone().iter() {
            let names = row.names.iter().chain([name]).cloned().collect();
            self.row(ui, debugger, state, Row { names, value, reference: *reference, holder });
        }
    }

    fn line(
        &mut self,
        ui: &mut Ui,
        debugger: &mut Debugger,
        state: &mut EditorState,
        row: &Row,
        rect: Rect,
        is_open: bool,
    ) {
        let (name, path) = (row.names.last().map_or("", String::as_str), row.names.join(" "));
        let words = rect.with_min_x(rect.left() + INDENT * row.names.len() as f32);
        let layout = egui::Layout::right_to_left(egui::Align::Center);
        let mut inside =
            ui.new_child(egui::UiBuilder::new().id_salt(&row.names).max_rect(words).layout(layout));
        if let Some(holder) = row.holder.filter(|_| row.reference == 0) {
            let watch = button("watch").flat().size(36.0, ROW).hint("Stops at each line that changes it");
            if watch.name(&format!("Watch {path}")).show(&mut inside) {
                state.report(add_watch(debugger, holder, name));
            }
        }
        inside.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            let colour = if row.value.is_empty() { widgets::accent(ui) } else { theme::LINK };
            ui.add(Label::new(RichText::new(name).monospace().color(colour)).selectable(false).truncate());
            ui.add(Label::new(RichText::new(row.value).monospace()).selectable(false).truncate());
        });
        if row.reference == 0 {
            return;
        }
        let centre = words.left_center() - vec2(INDENT / 2.0, 0.0);
        let corners = match is_open {
            true => [vec2(-4.0, -2.0), vec2(4.0, -2.0), vec2(0.0, 3.0)],
            false => [vec2(-2.0, -4.0), vec2(3.0, 0.0), vec2(-2.0, 4.0)],
        };
        ui.painter().add(Shape::convex_polygon(
            corners.map(|by| centre + by).into(),
            widgets::dim(ui),
            Stroke::NONE,
        ));
        let is_pressed =
            click::target(ui, rect, Id::new(("variable", &row.names)), &format!("Open {path}"), true)
                .is_pressed;
        if is_pressed && !self.toggled.remove(&row.names) {
            self.toggled.insert(row.names.clone());
        }
    }
}

fn add_watch(debugger: &mut Debugger, holder: u32, name: &str) -> Result<(), Problem> {
    let path = debugger.path_of(holder, name)?;
    let watch = Breakpoint::on_write(
        &path.ok_or_else(|| Problem::new("only an entity or a mod's state can be watched"))?,
    );
    let others =
        debugger.breakpoints.writes().iter().map(|(_, each)| each.clone()).filter(|each| *each != watch);
    let all = others.chain([watch.clone()]).collect();
    debugger.breakpoints.set_writes(all);
    Ok(())
}
