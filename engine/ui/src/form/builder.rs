//! The form builder: the row that a field takes, and the control that its kind gets.

use egui::{DragValue, Label, RichText, Ui, WidgetInfo, WidgetType, vec2};
use serde_json::Value;

use crate::controls::{self, HEIGHT, button};
use crate::field::{Field, Kind};
use crate::language::say;
use crate::picker::{self, Choice, Icons};
use crate::text_box::{Invalid, entry, text_box};
use crate::theme::Shades;
use crate::{click, compact, layout, text, value};

pub const LABEL_WIDTH: f32 = 112.0;
const CONTROL_WIDTH: f32 = 150.0;
const NUMBER_WIDTH: f32 = 56.0;
/// With less room than this beside a control, the words about it go below.
const LEAST_DOC_WIDTH: f32 = 130.0;

/// The values that a field may take, where it names one of several things.
pub trait Choices {
    fn all(&self, field: &Field) -> Vec<Choice>;

    /// How a value is shown. It is asked in every frame, so long lists should answer without [`Self::all`].
    fn one(&self, field: &Field, value: &Value) -> Choice {
        self.all(field).into_iter().find(|choice| choice.value == *value).unwrap_or_default()
    }

    fn icons(&self) -> &dyn Icons {
        &()
    }
}

impl Choices for Vec<Choice> {
    fn all(&self, _: &Field) -> Vec<Choice> {
        self.clone()
    }
}

/// The words around a control.
#[derive(Clone, Copy, Default)]
pub struct Row<'a> {
    pub label: &'a str,
    pub doc: &'a str,
    /// Shown while the pointer rests on the label.
    pub hint: &'a str,
    /// The name of a field that is to be marked as set here.
    pub marked: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Each change counts at once.
    Live,
    /// Text counts once it is entered, and has at most this many characters.
    Entered(usize),
    ReadOnly,
    Compact,
}

#[derive(Clone, Copy)]
pub struct FormBuilder {
    style: Style,
    width: f32,
}

/// A player's row, for a control that no field declares.
pub fn row(ui: &mut Ui, label: &str, doc: &str, control: impl FnOnce(&mut Ui)) {
    FormBuilder::LIVE.row(ui, Row { label, doc, ..Row::default() }, control, |_| {});
}

impl FormBuilder {
    /// For a player's own settings, where each change counts at once.
    pub const LIVE: FormBuilder = FormBuilder { style: Style::Live, width: CONTROL_WIDTH };
    /// For a designer's many fields: one line to a row, lists that can be searched, and text that is checked.
    pub const COMPACT: FormBuilder = FormBuilder { style: Style::Compact, width: 330.0 };

    /// For values that others see, so that text is sent only once it is whole. Without `may_edit`, it only shows them.
    pub fn shared(may_edit: bool, char_limit: usize) -> FormBuilder {
        FormBuilder {
            style: if may_edit { Style::Entered(char_limit) } else { Style::ReadOnly },
            width: CONTROL_WIDTH,
        }
    }

    /// Of its controls.
    pub fn width(self, width: f32) -> FormBuilder {
        FormBuilder { width, ..self }
    }

    /// A label, a control, whatever comes `after` that, and a few words.
    pub fn row(self, ui: &mut Ui, row: Row, control: impl FnOnce(&mut Ui), after: impl FnOnce(&mut Ui)) {
        if self.style == Style::Compact {
            ui.horizontal_top(|ui| {
                self.label(ui, row);
                control(ui);
                ui.horizontal(|ui| {
                    after(ui);
                    text::aside(ui, row.doc);
                });
            });
            return;
        }
        let is_narrow = ui.available_width() < LABEL_WIDTH + self.width + LEAST_DOC_WIDTH;
        let words = RichText::new(say(ui.ctx(), row.doc)).size(12.5).color(Shades::of(ui.ctx()).dim);
        let words = || Label::new(words.clone()).wrap();
        ui.horizontal(|ui| {
            self.label(ui, row);
            layout::cell(ui, self.width, control);
            after(ui);
            if !is_narrow {
                ui.add(words());
            }
        });
        if is_narrow && !row.doc.is_empty() {
            ui.add_space(-4.0);
            ui.add(words());
        }
    }

    fn label(self, ui: &mut Ui, row: Row) {
        let shades = Shades::of(ui.ctx());
        let colour = if row.marked.is_some() { shades.accent } else { shades.text };
        let label = Label::new(RichText::new(say(ui.ctx(), row.label)).color(colour));
        let label = if self.style == Style::Compact { label.truncate() } else { label.wrap() };
        let response = layout::cell(ui, LABEL_WIDTH, |ui| ui.add(label));
        controls::explain(&response, row.hint);
        if let Some(name) = row.marked {
            response
                .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{name} is set here")));
        }
    }

    /// The control for a field that holds one value, and not a table. It returns a new value.
    pub fn control(
        self,
        ui: &mut Ui,
        name: &str,
        field: &Field,
        value: &Value,
        choices: &dyn Choices,
    ) -> Option<Value> {
        match (&field.kind, self.style) {
            (kind, Style::ReadOnly) => {
                let shown =
                    if kind.is_chosen() { choices.one(field, value).text } else { value::plain(value) };
                layout::label(ui, self.width, say(ui.ctx(), if shown.is_empty() { "Any" } else { &shown }));
                None
            }
            (Kind::Boolean, _) => self.tick_box(ui, name, *value == true).map(Value::from),
            (&Kind::Number { whole, min, max }, Style::Live) => {
                let (min, max) = (min.unwrap_or(f64::MIN), max.unwrap_or(f64::MAX));
                self.stepper(ui, value.as_f64().unwrap_or(0.0), whole, min, max.max(min))
            }
            (Kind::Number { .. }, _) => entry(name, NUMBER_WIDTH)
                .show(ui, &value::plain(value), |typed| field.read_number(typed).map_err(Invalid)),
            (kind, Style::Compact) if kind.is_chosen() => {
                picker::picker(ui, choices.icons(), name, &choices.one(field, value), || choices.all(field))
            }
            (kind, _) if kind.is_chosen() => self.drop_down(ui, name, value, &choices.all(field)),
            (_, Style::Live) => {
                let mut text = value::plain(value);
                ui.add(compact::text_box(ui.ctx(), text_box(&mut text, self.width)))
                    .changed()
                    .then(|| text.into())
            }
            (_, Style::Entered(most)) => {
                let unset = say(ui.ctx(), "Any");
                entry(name, self.width).one_line(most).placeholder(&unset).show_text(ui, &value::plain(value))
            }
            (_, Style::Compact) => entry(name, self.text_width(ui)).show_text(ui, &value::plain(value)),
        }
    }

    /// For a box of text, in the room that is left.
    pub fn text_width(self, ui: &Ui) -> f32 {
        (ui.available_width() - 70.0).min(self.width).max(90.0)
    }

    fn tick_box(self, ui: &mut Ui, name: &str, is_on: bool) -> Option<bool> {
        let width = if self.style == Style::Compact { HEIGHT } else { self.width };
        let (id, rect) = ui.allocate_space(vec2(width, controls::height(ui.ctx())));
        controls::tick_box(ui, rect, name, is_on);
        click::interact(ui, rect, id, name).is_pressed.then_some(!is_on)
    }

    fn stepper(self, ui: &mut Ui, before: f64, whole: bool, min: f64, max: f64) -> Option<Value> {
        let before = before.clamp(min, max);
        let mut number = before;
        ui.spacing_mut().item_spacing.x = 2.0;
        number -= f64::from(button("−").enabled(number > min).size(28.0, HEIGHT).show(ui));
        let typed = DragValue::new(&mut number).range(min..=max).speed(0.1);
        let size = [self.width - 2.0 * compact::target(ui.ctx(), 28.0) - 4.0, controls::height(ui.ctx())];
        ui.add_sized(size, typed.max_decimals(if whole { 0 } else { 3 }));
        number += f64::from(button("+").enabled(number < max).size(28.0, HEIGHT).show(ui));
        let number = (number != before).then(|| number.clamp(min, max))?;
        Some(if whole { (number.round() as i64).into() } else { number.into() })
    }

    fn drop_down(self, ui: &mut Ui, name: &str, value: &Value, choices: &[Choice]) -> Option<Value> {
        let (_, rect) = ui.allocate_space(vec2(self.width, controls::height(ui.ctx())));
        let names = Vec::from_iter(choices.iter().map(|choice| choice.text.clone()));
        let chosen = choices.iter().position(|choice| choice.value == *value);
        let picked = picker::drop_down(ui, rect, ui.id().with(name), &names, chosen)?;
        (Some(picked) != chosen).then(|| choices[picked].value.clone())
    }
}
