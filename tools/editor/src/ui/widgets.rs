//! The controls that every screen uses. Each has a name, for screen readers and for tests.

use egui::text::{CCursor, CCursorRange};
use egui::{
    Align, Align2, Button, Color32, Context, Frame, Id, Key, KeyboardShortcut, Label, Layout, Modifiers,
    PopupCloseBehavior, Rect, Response, RichText, ScrollArea, Sense, TextEdit, TextStyle, Ui, WidgetInfo,
    WidgetType, pos2, vec2,
};
use moonkeep_sim::Problem;
use serde_json::Value;

use super::sprites::Sprites;
use super::typing;
use crate::catalogue::Prototype;
use crate::value::short;

pub const ALARM: Color32 = Color32::from_rgb(255, 122, 110);
pub const GOOD: Color32 = Color32::from_rgb(130, 214, 140);
pub const ROW_HEIGHT: f32 = 28.0;
const PICKER_WIDTH: f32 = 170.0;
/// What a picker leaves for the small buttons after it.
const SIGNS_WIDTH: f32 = 70.0;
const LIST_WIDTH: f32 = 300.0;
/// A shorter list needs no search.
const FEW_OPTIONS: usize = 9;

pub fn accent(ui: &Ui) -> Color32 {
    ui.visuals().selection.stroke.color
}

pub fn dim(ui: &Ui) -> Color32 {
    ui.visuals().text_color().gamma_multiply(0.62)
}

/// Whether the window has no room for three columns.
pub fn is_narrow(ctx: &Context) -> bool {
    ctx.screen_rect().width() < 1050.0
}

pub fn panel(ctx: &Context) -> Frame {
    Frame::side_top_panel(&ctx.style()).inner_margin(8)
}

pub fn card(ui: &Ui) -> Frame {
    let edge = ui.visuals().widgets.inactive.bg_stroke;
    Frame::new().fill(ui.visuals().faint_bg_color).stroke(edge).corner_radius(5).inner_margin(8)
}

pub fn heading(ui: &mut Ui, text: &str) -> Response {
    ui.label(RichText::new(text).size(16.0).color(accent(ui)))
}

pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).color(dim(ui)))
}

/// A note that is cut off where the room ends.
pub fn aside(ui: &mut Ui, text: &str) {
    if !text.is_empty() && ui.available_width() > 40.0 {
        ui.add(Label::new(RichText::new(text.replace('`', "")).small().color(dim(ui))).truncate());
    }
}

/// Says where a value comes from.
pub fn origin(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).small().italics()).truncate());
}

/// A line with `contents` on the left, cut short to leave room for a cross. Returns whether that was pressed.
pub fn removable(ui: &mut Ui, help: &str, name: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    let line = |ui: &mut Ui| {
        let removed = sign(ui, "🗙", help, name);
        ui.with_layout(Layout::left_to_right(Align::Center), contents);
        removed
    };
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), line).inner).inner
}

/// What a page says while it has nothing to show.
pub fn welcome(ui: &mut Ui, title: &str, text: &str) {
    ui.vertical_centered(|ui| {
        ui.add_space(ui.available_height() * 0.3);
        ui.set_max_width(440.0);
        heading(ui, title);
        note(ui, text);
    });
}

pub fn main_button(ui: &Ui, text: &str) -> Button<'static> {
    Button::new(text).fill(ui.visuals().selection.bg_fill).stroke(ui.visuals().selection.stroke)
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `on_use` as "On use".
pub fn spoken(name: &str) -> String {
    let mut letters = name.chars().map(|each| if each == '_' { ' ' } else { each });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn sentence(problem: &Problem) -> String {
    let mut letters = problem.message.chars();
    let message: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    problem.hint.as_ref().map_or(message.clone(), |hint| format!("{message}; {hint}"))
}

pub fn named(response: Response, kind: WidgetType, name: &str) -> Response {
    response.widget_info(|| WidgetInfo::labeled(kind, response.enabled(), name));
    response
}

/// A small button that is only a sign, such as an arrow.
pub fn sign(ui: &mut Ui, sign: &str, help: &str, name: &str) -> bool {
    let button =
        ui.add(Button::new(RichText::new(sign).color(dim(ui))).frame(false).min_size(vec2(14.0, 24.0)));
    named(button.on_hover_text(help), WidgetType::Button, &format!("{help} {name}")).clicked()
}

/// A box whose text is used as it is typed.
pub fn line(ui: &mut Ui, name: &str, text: &mut String, width: f32) -> Response {
    let edit = TextEdit::singleline(text).id(Id::new(name)).hint_text(name).desired_width(width).margin(4);
    named(ui.add(edit), WidgetType::TextEdit, name)
}

/// Selects some characters of a box.
pub fn select(ui: &Ui, id: Id, range: std::ops::Range<usize>) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(range.start), CCursor::new(range.end))));
    state.store(ui.ctx(), id);
}

/// A box whose text is read on Enter or on leaving it. What cannot be read stays there, with the reason.
pub fn entry(
    ui: &mut Ui,
    name: &str,
    current: &str,
    width: f32,
    read: impl Fn(&str) -> Result<Value, String>,
) -> Option<Value> {
    let id = ui.id().with(name);
    let typed =
        ui.data_mut(|data| data.remove_temp::<(String, String)>(id)).filter(|(over, _)| over == current);
    let typed = typed.map(|(_, text)| text).or_else(|| typing::restored(ui.ctx(), name, current));
    let mut text = typed.unwrap_or_else(|| current.to_owned());
    let line_end = KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter);
    let edit = TextEdit::multiline(&mut text).id(id).desired_rows(1).desired_width(width).margin(4);
    let response = named(ui.add(edit.return_key(line_end)), WidgetType::TextEdit, name);
    let is_enter = |event: &egui::Event| matches!(event, egui::Event::Key { key: Key::Enter, pressed: true, modifiers, .. } if !modifiers.shift);
    if response.has_focus() && ui.input(|input| input.events.iter().any(is_enter)) {
        response.surrender_focus();
    }
    if text == current || response.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape)) {
        return None;
    }
    match read(&text) {
        Ok(value) if !response.has_focus() => return Some(value),
        Ok(_) => {}
        Err(reason) => drop(ui.colored_label(ALARM, reason)),
    }
    typing::note(ui.ctx(), name, current, &text);
    ui.data_mut(|data| data.insert_temp(id, (current.to_owned(), text)));
    None
}

/// One line of a list.
#[derive(Clone, Default)]
pub struct Choice {
    pub value: Value,
    pub text: String,
    /// Beside the text, dimmed.
    pub detail: String,
    pub help: String,
    /// The prototype whose sprite it shows.
    pub icon: Option<String>,
}

impl Choice {
    pub fn new(value: impl Into<Value>, text: impl Into<String>) -> Choice {
        Choice { value: value.into(), text: text.into(), ..Choice::default() }
    }

    pub fn of(prototype: &Prototype) -> Choice {
        // A template's title is only what it passes on.
        let name = &prototype.name;
        let title = if prototype.is_abstract { short(name) } else { &prototype.title };
        let is_plain = crate::value::identifier(title) == short(name);
        let detail = if prototype.is_abstract {
            "template"
        } else if is_plain {
            ""
        } else {
            short(name)
        };
        let help = [name.as_str(), &prototype.doc].join("\n").trim().to_owned();
        Choice { detail: detail.into(), help, icon: Some(name.clone()), ..Choice::new(&**name, title) }
    }

    pub fn matches(&self, search: &str) -> bool {
        let all = format!("{} {} {}", self.text, self.detail, crate::value::text(&self.value)).to_lowercase();
        search.to_lowercase().split_whitespace().all(|word| all.contains(word))
    }

    /// Draws it across `width`.
    pub fn row(&self, ui: &mut Ui, sprites: &Sprites, selected: bool, width: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::click());
        if ui.is_rect_visible(rect) {
            if selected || response.hovered() {
                ui.painter().rect_filled(
                    rect,
                    4,
                    ui.style().interact_selectable(&response, selected).weak_bg_fill,
                );
            }
            self.paint(ui, sprites, rect);
        }
        if self.help.is_empty() { response } else { response.on_hover_text(&self.help) }
    }

    fn paint(&self, ui: &Ui, sprites: &Sprites, rect: Rect) {
        let (painter, mut left) = (ui.painter_at(rect), rect.left() + 6.0);
        if let Some(name) = &self.icon {
            let side = rect.height() - 2.0;
            sprites.icon(&painter, name, Rect::from_min_size(rect.min + vec2(3.0, 1.0), vec2(side, side)));
            left += side + 2.0;
        }
        for (text, style, colour) in [
            (&self.text, TextStyle::Body, ui.visuals().text_color()),
            (&self.detail, TextStyle::Small, dim(ui)),
        ] {
            let font = style.resolve(ui.style());
            left = painter.text(pos2(left, rect.center().y), Align2::LEFT_CENTER, text, font, colour).right()
                + 8.0;
        }
    }
}

/// A button that shows `current`, and opens a list to choose from.
pub fn picker(
    ui: &mut Ui,
    sprites: &Sprites,
    name: &str,
    current: &Choice,
    options: impl FnOnce() -> Vec<Choice>,
) -> Option<Value> {
    let font = TextStyle::Body.resolve(ui.style());
    let wanted = ui.painter().layout_no_wrap(current.text.clone(), font.clone(), ALARM).size().x + 56.0;
    let size = vec2(
        wanted.max(PICKER_WIDTH).min((ui.available_width() - SIGNS_WIDTH).max(90.0)),
        ui.spacing().interact_size.y,
    );
    let button = named(ui.add(Button::new("").min_size(size)), WidgetType::ComboBox, name);
    Choice { detail: String::new(), ..current.clone() }.paint(
        ui,
        sprites,
        button.rect.with_max_x(button.rect.right() - 18.0),
    );
    ui.painter().text(button.rect.right_center() - vec2(5.0, 0.0), Align2::RIGHT_CENTER, "⏷", font, dim(ui));
    list_below(ui, sprites, &button, &current.value, options)
}

/// A plain button that opens such a list.
pub fn menu(
    ui: &mut Ui,
    sprites: &Sprites,
    text: &str,
    name: &str,
    options: impl FnOnce() -> Vec<Choice>,
) -> Option<Value> {
    let button = named(ui.button(text), WidgetType::ComboBox, name);
    list_below(ui, sprites, &button, &Value::Null, options)
}

/// Opens on a click of the button, on whichever side has the room.
pub fn popup<T>(ui: &Ui, button: &Response, contents: impl FnOnce(&mut Ui) -> Option<T>) -> Option<T> {
    let id = button.id.with("popup");
    if button.clicked() {
        ui.memory_mut(|memory| memory.toggle_popup(id));
    }
    // The click raises a dialog that holds the button, which would cover a list that has been open before.
    if ui.memory(|memory| memory.is_popup_open(id)) {
        ui.ctx().move_to_top(egui::LayerId::new(egui::Order::Foreground, id));
    }
    let low = button.rect.center().y > ui.ctx().screen_rect().height() * 0.55;
    let side = if low { egui::AboveOrBelow::Above } else { egui::AboveOrBelow::Below };
    let closes = PopupCloseBehavior::CloseOnClickOutside;
    let chosen = egui::popup_above_or_below_widget(ui, id, button, side, closes, contents).flatten();
    chosen.inspect(|_| ui.memory_mut(|memory| memory.close_popup()))
}

fn list_below(
    ui: &Ui,
    sprites: &Sprites,
    button: &Response,
    current: &Value,
    options: impl FnOnce() -> Vec<Choice>,
) -> Option<Value> {
    popup(ui, button, |ui| {
        let (mut options, mut chosen, id) = (options(), None, button.id.with("search"));
        let height = (options.len() as f32 * ROW_HEIGHT).min(10.5 * ROW_HEIGHT);
        if options.len() > FEW_OPTIONS {
            let mut search =
                ui.data(|data| data.get_temp::<String>(id)).filter(|_| !button.clicked()).unwrap_or_default();
            let response = line(ui, "Type to find", &mut search, LIST_WIDTH - 8.0);
            options.retain(|option| option.matches(&search));
            if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
                chosen = options.first().map(|option| option.value.clone());
            }
            response.request_focus();
            ui.data_mut(|data| data.insert_temp(id, search));
        }
        ui.set_width(LIST_WIDTH);
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            for option in &options {
                let row = option.row(ui, sprites, option.value == *current, LIST_WIDTH);
                let name = option.value.as_str().unwrap_or(&option.text);
                if named(row, WidgetType::SelectableLabel, &format!("Choose {name}")).clicked() {
                    chosen = Some(option.value.clone());
                }
            }
        });
        if options.is_empty() {
            note(ui, "There is none to choose.");
        }
        chosen
    })
}
