//! A call tree as a flame graph that hangs from its root: each function is as wide as its time, above its callees.

use egui::ecolor::Hsva;
use egui::{Area, Color32, Frame, Order, Rangef, Rect, RichText, StrokeKind, Ui, pos2, vec2};
use moonkeep_ui::theme::Shades;
use moonkeep_ui::{click, probe};

use super::call_tree::{CallTree, Function};
use super::links;
use crate::action::SourceLine;

const ROW_HEIGHT: f32 = 19.0;
const NARROWEST: f32 = 1.5;
const NARROWEST_WITH_TEXT: f32 = 26.0;
const INK: Color32 = Color32::from_rgb(28, 22, 18);

pub struct FlameGraph<'a> {
    pub tree: &'a CallTree,
    /// The stack whose last function fills the width.
    pub zoom: &'a mut Vec<Function>,
    pub title: &'a str,
    /// Says a time of this tree in words.
    pub describe: &'a dyn Fn(&CallTree) -> String,
}

/// Warm for a mod's, with a hue for each file, and grey for the engine's.
fn colour(function: Option<&Function>) -> Color32 {
    let Some(start) = function.and_then(|function| function.start.as_ref()) else {
        return Color32::from_rgb(150, 160, 178);
    };
    let hash = start.file.bytes().fold(0u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    Hsva::new(0.01 + (hash % 16) as f32 * 0.008, 0.7 + (start.number % 4) as f32 * 0.05, 0.85, 1.0).into()
}

impl FlameGraph<'_> {
    /// A click zooms. One on the function that has been zoomed to gives its line.
    pub fn show(self, ui: &mut Ui) -> Option<SourceLine> {
        let (whole, top) = (Rangef::new(ui.cursor().left(), ui.max_rect().right() - 6.0), ui.cursor().top());
        let (mut pending, mut rows, mut clicked) = (vec![(Vec::new(), self.tree, whole)], 0, None);
        while let Some((stack, node, across)) = pending.pop() {
            let (depth, y) = (stack.len(), top + stack.len() as f32 * ROW_HEIGHT);
            rows = rows.max(depth + 1);
            if self.bar(ui, &stack, node, Rect::from_x_y_ranges(across, y..=y + ROW_HEIGHT)) {
                clicked = Some(stack.clone());
            }
            let (mut left, zoomed) = (across.min, self.zoom.get(depth));
            for (function, callee) in node.callees.iter().filter(|(it, _)| zoomed.is_none_or(|to| to == *it))
            {
                let share = if zoomed.is_some() { 1.0 } else { callee.time.div_duration_f32(node.time) };
                let across = Rangef::new(left, left + across.span() * share);
                left = across.max;
                if across.span() >= NARROWEST {
                    pending.push(([&stack[..], &[function]].concat(), callee, across));
                }
            }
        }
        ui.allocate_space(vec2(whole.span(), rows as f32 * ROW_HEIGHT));
        let clicked = Vec::from_iter(clicked?.into_iter().cloned());
        let before = std::mem::replace(self.zoom, clicked);
        before.last().filter(|_| before == *self.zoom)?.start.clone()
    }

    /// Returns whether it was clicked.
    fn bar(&self, ui: &Ui, stack: &[&Function], node: &CallTree, rect: Rect) -> bool {
        if !ui.is_rect_visible(rect) {
            return false;
        }
        let (function, shown) = (stack.last().copied(), rect.with_max_y(rect.bottom() - 1.0));
        let label = function.map_or(self.title.into(), Function::label);
        let fill = colour(function).gamma_multiply(if stack.len() < self.zoom.len() { 0.75 } else { 1.0 });
        ui.painter().rect_filled(shown.with_max_x(shown.right() - 0.5), 2, fill);
        if rect.width() >= NARROWEST_WITH_TEXT {
            probe::button(ui, &label, rect, true, stack.len() == self.zoom.len());
            let at = pos2(rect.left() + 4.0, rect.top() + 2.5);
            links::write(ui.painter(), at, rect.width() - 6.0, 11.0, &[(&label, INK)]);
        }
        if let Some(pointer) = ui.ctx().pointer_latest_pos().filter(|_| ui.rect_contains_pointer(rect)) {
            let shades = Shades::of(ui.ctx());
            ui.painter().rect_stroke(shown, 2, (1.5, Color32::WHITE), StrokeKind::Inside);
            let start = function.and_then(|function| function.start.as_ref());
            let help = match stack.len() == self.zoom.len() {
                true => start.map(|_| "Click to open its code."),
                false => Some("Click to zoom to it."),
            };
            let explain = |ui: &mut Ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                ui.label(RichText::new(function.map_or(self.title, |function| &function.name)).monospace());
                start.iter().for_each(|start| drop(ui.colored_label(shades.dim, start.to_string())));
                ui.label((self.describe)(node));
                help.iter().for_each(|help| drop(ui.colored_label(shades.dim, *help)));
            };
            // Unlike egui's tooltip, it lets a click through to the bars that it covers.
            let area = Area::new(ui.id().with("bar")).order(Order::Tooltip).interactable(false);
            area.fixed_pos(pointer + vec2(16.0, 16.0))
                .show(ui.ctx(), |ui| Frame::popup(ui.style()).show(ui, explain));
        }
        click::pressed(ui, rect)
    }
}
