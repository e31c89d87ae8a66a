//! Lists to choose from, and the buttons that open them.

use egui::{
    Align2, Area, Color32, FontId, Frame, Id, Key, Order, Painter, Rect, ScrollArea, Shape, Stroke, Ui, pos2,
    vec2,
};
use serde_json::Value;

use crate::click::{self, Target};
use crate::controls::{self, HEIGHT, button};
use crate::language::say;
use crate::theme::{Shades, TEXT_SIZE};
use crate::{compact, probe, text, text_box, value};

pub const ROW_HEIGHT: f32 = 28.0;
const LEAST_WIDTH: f32 = 170.0;
/// What a picker leaves for the small buttons after it.
const SIGNS_WIDTH: f32 = 70.0;
const SEARCHABLE_WIDTH: f32 = 300.0;
/// A shorter list needs no search.
const FEW_CHOICES: usize = 9;

/// Paints the pictures that choices name. `()` has none.
pub trait Icons {
    fn paint_icon(&self, _painter: &Painter, _name: &str, _square: Rect) {}
}

impl Icons for () {}

/// One line of a list.
#[derive(Clone, Default)]
pub struct Choice {
    pub value: Value,
    pub text: String,
    /// Beside the text, dimmed.
    pub detail: String,
    pub help: String,
    pub icon: Option<String>,
}

impl Choice {
    pub fn new(value: impl Into<Value>, text: impl Into<String>) -> Choice {
        Choice { value: value.into(), text: text.into(), ..Choice::default() }
    }

    pub fn matches(&self, search: &str) -> bool {
        let all = format!("{} {} {}", self.text, self.detail, value::text(&self.value)).to_lowercase();
        search.to_lowercase().split_whitespace().all(|word| all.contains(word))
    }

    /// Draws it across `width`, as a control of this name.
    pub fn row(&self, ui: &mut Ui, icons: &dyn Icons, name: &str, selected: bool, width: f32) -> Target {
        let (id, rect) = ui.allocate_space(vec2(width, compact::target(ui.ctx(), ROW_HEIGHT)));
        if ui.is_rect_visible(rect) {
            probe::button(ui, &self.text, rect, true, selected);
            let shades = Shades::of(ui.ctx());
            if selected || ui.rect_contains_pointer(rect) {
                ui.painter().rect_filled(rect, 4, if selected { shades.selected } else { shades.hovered });
            }
            self.paint(ui, icons, rect, &self.detail);
        }
        let target = click::interact(ui, rect, id, name);
        controls::explain(&target.response, &self.help);
        target
    }

    fn paint(&self, ui: &Ui, icons: &dyn Icons, rect: Rect, detail: &str) {
        let (shades, painter, mut left) = (Shades::of(ui.ctx()), ui.painter_at(rect), rect.left() + 9.0);
        if let Some(name) = &self.icon {
            let side = rect.height() - 2.0;
            icons.paint_icon(
                &painter,
                name,
                Rect::from_min_size(rect.min + vec2(3.0, 1.0), vec2(side, side)),
            );
            left += side - 1.0;
        }
        for (text, size, colour) in [(&*self.text, TEXT_SIZE, shades.text), (detail, 12.0, shades.dim)] {
            let (at, font) = (pos2(left, rect.center().y), FontId::proportional(size));
            left = painter.text(at, Align2::LEFT_CENTER, text, font, colour).right() + 8.0;
        }
    }
}

fn text_width(ui: &Ui, text: &str) -> f32 {
    ui.painter().layout_no_wrap(text.into(), FontId::proportional(TEXT_SIZE), Color32::PLACEHOLDER).size().x
}

/// The button of a closed list, which shows what is chosen.
fn closed_list(ui: &Ui, icons: &dyn Icons, rect: Rect, id: Id, name: &str, current: &Choice) -> Target {
    controls::plate(ui, rect, &current.text, false, true);
    current.paint(ui, icons, rect.with_max_x(rect.right() - 18.0), "");
    let arrow = [vec2(-17.0, -2.0), vec2(-9.0, -2.0), vec2(-13.0, 3.0)].map(|at| rect.right_center() + at);
    ui.painter().add(Shape::convex_polygon(arrow.to_vec(), Shades::of(ui.ctx()).dim, Stroke::NONE));
    click::interact(ui, rect, id, name)
}

/// A button that shows `current`, and opens a list that can be searched.
pub fn picker(
    ui: &mut Ui,
    icons: &dyn Icons,
    name: &str,
    current: &Choice,
    choices: impl FnOnce() -> Vec<Choice>,
) -> Option<Value> {
    let most = (ui.available_width() - SIGNS_WIDTH).max(90.0);
    let width = (text_width(ui, &current.text) + 56.0).max(LEAST_WIDTH).min(most);
    let (id, rect) = ui.allocate_space(vec2(width, HEIGHT));
    let button = closed_list(ui, icons, rect, id, name, current);
    popup(ui, &button, |ui| searchable_list(ui, icons, &button, &current.value, choices()))
}

/// A plain button that opens such a list.
pub fn menu(
    ui: &mut Ui,
    icons: &dyn Icons,
    text: &str,
    name: &str,
    choices: impl FnOnce() -> Vec<Choice>,
) -> Option<Value> {
    let button = button(text).name(name).place(ui);
    popup(ui, &button, |ui| searchable_list(ui, icons, &button, &Value::Null, choices()))
}

/// Shows the chosen option, and the others in a list when it is pressed. It leaves the keyboard to the game.
pub fn drop_down(ui: &Ui, rect: Rect, id: Id, options: &[String], chosen: Option<usize>) -> Option<usize> {
    let options: Vec<String> = options.iter().map(|option| say(ui.ctx(), option).into()).collect();
    drop_down_verbatim(ui, rect, id, &options, chosen)
}

/// The same, for options that are not to be translated.
pub fn drop_down_verbatim(
    ui: &Ui,
    rect: Rect,
    id: Id,
    options: &[String],
    chosen: Option<usize>,
) -> Option<usize> {
    let shown = chosen.and_then(|index| options.get(index)).map_or("", |text| text);
    let button = closed_list(ui, &(), rect, id, shown, &Choice::new(chosen, shown));
    let picked = popup(ui, &button, |ui| {
        let width =
            options.iter().map(|text| text_width(ui, text) + 24.0).fold(rect.width() - 16.0, f32::max);
        let choices =
            Vec::from_iter(options.iter().enumerate().map(|(index, text)| Choice::new(index, text)));
        list(ui, &(), &choices, &chosen.into(), width, choices.len())
    });
    Some(picked?.as_u64()? as usize)
}

/// Opens when the button is pressed, on whichever side has the room. It closes once something is chosen.
pub fn popup<T>(ui: &Ui, button: &Target, contents: impl FnOnce(&mut Ui) -> Option<T>) -> Option<T> {
    let (ctx, id, anchor) = (ui.ctx(), button.response.id.with("popup"), button.response.rect);
    if button.is_pressed {
        ui.memory_mut(|memory| memory.toggle_popup(id));
    }
    if !ui.memory(|memory| memory.is_popup_open(id)) {
        return None;
    }
    let (pivot, at) = match anchor.center().y > ctx.screen_rect().height() * 0.55 {
        true => (Align2::LEFT_BOTTOM, anchor.left_top()),
        false => (Align2::LEFT_TOP, anchor.left_bottom()),
    };
    let area = Area::new(id).order(Order::Foreground).pivot(pivot).fixed_pos(at);
    // The click raises a dialog that holds the button, which would cover a list that has been open before.
    ctx.move_to_top(area.layer());
    let click = click::anywhere(ctx).filter(|_| !button.is_pressed);
    let shown = area.show(ctx, |ui| Frame::popup(ui.style()).show(ui, contents).inner);
    let is_dismissed = click.is_some_and(|at| !anchor.contains(at) && !shown.response.rect.contains(at));
    if shown.inner.is_some() || is_dismissed || ui.input(|input| input.key_pressed(Key::Escape)) {
        ui.memory_mut(|memory| memory.close_popup());
    }
    shown.inner
}

fn searchable_list(
    ui: &mut Ui,
    icons: &dyn Icons,
    button: &Target,
    current: &Value,
    mut choices: Vec<Choice>,
) -> Option<Value> {
    let (rows, id, mut entered) = (choices.len(), button.response.id.with("search"), None);
    if rows > FEW_CHOICES {
        let typed = ui.data(|data| data.get_temp::<String>(id));
        let mut search = typed.filter(|_| !button.is_pressed).unwrap_or_default();
        let response = text_box::line(ui, "Type to find", &mut search, SEARCHABLE_WIDTH - 8.0);
        choices.retain(|choice| choice.matches(&search));
        if text_box::is_entered(&response) {
            entered = choices.first().map(|choice| choice.value.clone());
        }
        response.request_focus();
        ui.data_mut(|data| data.insert_temp(id, search));
    }
    list(ui, icons, &choices, current, SEARCHABLE_WIDTH, rows).or(entered)
}

/// It has room for this many `rows`, however few a search has left.
fn list(
    ui: &mut Ui,
    icons: &dyn Icons,
    choices: &[Choice],
    current: &Value,
    width: f32,
    rows: usize,
) -> Option<Value> {
    let most = if compact::is_on(ui.ctx()) { 4.5 } else { 10.5 };
    let (height, mut chosen) = ((rows as f32).min(most) * compact::target(ui.ctx(), ROW_HEIGHT), None);
    ui.set_width(width);
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        for choice in choices {
            let name = format!("Choose {}", choice.value.as_str().unwrap_or(&choice.text));
            if choice.row(ui, icons, &name, choice.value == *current, width).is_pressed {
                chosen = Some(choice.value.clone());
            }
        }
    });
    if choices.is_empty() {
        text::note(ui, "There is none to choose.");
    }
    chosen
}
