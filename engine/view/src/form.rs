//! A form made from declared fields: a game's `setup`, or mods' `settings` and `preferences`.

use egui::{DragValue, Sense, TextEdit, Ui, vec2};
use serde_json::{Map, Value};

use crate::controls::{self, HEIGHT};
use crate::language::say;
use crate::panel::drop_down;
use crate::theme;

const LABEL_WIDTH: f32 = 112.0;
const CONTROL_WIDTH: f32 = 150.0;
/// With less room than this beside a control, the words about it go below.
const LEAST_DOC_WIDTH: f32 = 130.0;
const NOTHING: &str = "Any";

enum Control {
    Toggle,
    Number {
        whole: bool,
        min: f64,
        max: f64,
    },
    /// Each value, and what it is called.
    Options(Vec<Value>, Vec<String>),
    Text,
}

struct Field {
    name: String,
    doc: String,
    control: Control,
    value: Value,
    changed: bool,
}

#[derive(Default)]
pub struct Form(Vec<Field>);

/// "hollow_crown" and "dungeon:hollow_crown" are both "Hollow crown".
pub fn title(name: &str) -> String {
    let words = name.rsplit(':').next().unwrap_or(name).replace('_', " ");
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn control(field: &Value, definitions: &Value) -> Option<Control> {
    let named = |kind: &str| {
        let all = definitions[format!("{kind}s")].as_object().into_iter().flatten();
        let with = field["with"].as_str().map(|name| name.rsplit(':').next().unwrap_or(name));
        let fitting = all
            .filter(|(_, each)| each["abstract"] != true && with.is_none_or(|with| each.get(with).is_some()));
        fitting.map(|(name, _)| Value::from(name.as_str())).collect()
    };
    let mut options: Vec<Value> = match field["type"].as_str()? {
        "boolean" => return Some(Control::Toggle),
        "text" | "colour" => return Some(Control::Text),
        kind @ ("integer" | "number") => {
            let (min, max) =
                (field["min"].as_f64().unwrap_or(f64::MIN), field["max"].as_f64().unwrap_or(f64::MAX));
            return Some(Control::Number { whole: kind == "integer", min, max: max.max(min) });
        }
        "choice" => field["of"].as_array()?.clone(),
        "prototype" => named("prototype"),
        "reference" => named(field["kind"].as_str()?),
        _ => return None,
    };
    if field["default"].is_null() && field["required"] != true {
        options.insert(0, Value::Null);
    }
    let name = |option: &Value| match option {
        Value::Null => NOTHING.into(),
        Value::String(text) => title(text),
        other => other.to_string(),
    };
    let names = options.iter().map(name).collect();
    Some(Control::Options(options, names))
}

impl Control {
    fn allows(&self, value: &Value) -> bool {
        match self {
            Control::Toggle => value.is_boolean(),
            Control::Number { whole, min, max } => value
                .as_f64()
                .is_some_and(|number| (*min..=*max).contains(&number) && !(*whole && number.fract() != 0.0)),
            Control::Options(options, _) => options.contains(value),
            Control::Text => value.is_string(),
        }
    }
}

impl Form {
    /// `kept` holds what the person had set before, of which what still fits is taken.
    pub fn new(fields: &Value, definitions: &Value, kept: &Map<String, Value>) -> Form {
        let field = |(name, field): (&String, &Value)| {
            let control = control(field, definitions)?;
            let kept = kept.get(name).filter(|value| control.allows(value));
            let (value, doc) =
                (kept.unwrap_or(&field["default"]).clone(), field["doc"].as_str().unwrap_or_default());
            Some(Field { name: name.clone(), doc: doc.into(), control, value, changed: kept.is_some() })
        };
        let mut fields: Vec<_> = fields.as_object().into_iter().flatten().collect();
        fields.sort_by_key(|(_, field)| field["order"].as_u64());
        Form(fields.into_iter().filter_map(field).collect())
    }

    pub fn of_setup(definitions: &Value, kept: &Map<String, Value>) -> Form {
        let game = &definitions["games"][definitions["game"].as_str().unwrap_or_default()];
        Form::new(&game["setup"], definitions, kept)
    }

    pub fn only(mut self, is_kept: impl Fn(&str) -> bool) -> Form {
        self.0.retain(|field| is_kept(&field.name));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The fields that the person has set.
    pub fn values(&self) -> Map<String, Value> {
        let set = self.0.iter().filter(|field| field.changed && !field.value.is_null());
        set.map(|field| (field.name.clone(), field.value.clone())).collect()
    }

    /// All the English that it may show.
    pub fn texts(&self) -> Vec<String> {
        let of_field = |field: &Field| {
            let options = if let Control::Options(_, names) = &field.control { &names[..] } else { &[] };
            [&[field.label(), field.doc.clone()], options].concat()
        };
        self.0.iter().flat_map(of_field).collect()
    }

    /// Returns the fields that were changed in this frame.
    pub fn show(&mut self, ui: &mut Ui) -> Map<String, Value> {
        let mut changes = Map::new();
        for field in &mut self.0 {
            let (label, doc, before) = (field.label(), field.doc.clone(), field.value.clone());
            row(ui, &label, &doc, |ui| field.edit(ui, &label));
            if field.value != before {
                field.changed = true;
                changes.insert(field.name.clone(), field.value.clone());
            }
        }
        changes
    }

    /// Shows the values that are kept elsewhere, where another window may change them, and changes them there.
    pub fn show_with(&mut self, ui: &mut Ui, kept: &mut Map<String, Value>) {
        for field in &mut self.0 {
            if let Some(value) = kept.get(&field.name).filter(|value| field.control.allows(value)) {
                field.value = value.clone();
            }
        }
        for (name, value) in self.show(ui) {
            if value.is_null() {
                kept.remove(&name)
            } else {
                kept.insert(name, value)
            };
        }
    }
}

/// A name, a control, and a few words about it.
pub fn row(ui: &mut Ui, name: &str, doc: &str, control: impl FnOnce(&mut Ui)) {
    let is_narrow = ui.available_width() < LABEL_WIDTH + CONTROL_WIDTH + LEAST_DOC_WIDTH;
    let words = egui::RichText::new(say(ui.ctx(), doc)).size(12.5).color(theme::Shades::of(ui.ctx()).dim);
    let words = || egui::Label::new(words.clone()).wrap();
    ui.horizontal(|ui| {
        let mut cell = |width: f32, contents: Box<dyn FnOnce(&mut Ui) + '_>| {
            ui.allocate_ui(vec2(width, HEIGHT), |ui| {
                ui.set_min_size(vec2(width, HEIGHT));
                contents(ui);
            });
        };
        cell(LABEL_WIDTH, Box::new(|ui| drop(ui.add(egui::Label::new(say(ui.ctx(), name)).wrap()))));
        cell(CONTROL_WIDTH, Box::new(control));
        if !is_narrow {
            ui.add(words());
        }
    });
    if is_narrow && !doc.is_empty() {
        ui.add_space(-4.0);
        ui.add(words());
    }
}

impl Field {
    /// A mod's own go without its name.
    fn label(&self) -> String {
        title(self.name.rsplit('.').next().unwrap_or_default())
    }

    fn edit(&mut self, ui: &mut Ui, label: &str) {
        let size = vec2(CONTROL_WIDTH, HEIGHT);
        match &self.control {
            Control::Toggle => {
                let (rect, value) = (ui.allocate_exact_size(size, Sense::hover()).0, self.value == true);
                controls::tick_box(ui, rect, label, value);
                if controls::pressed(ui, rect) {
                    self.value = (!value).into();
                }
            }
            &Control::Number { whole, min, max } => {
                let before = self.value.as_f64().unwrap_or(0.0).clamp(min, max);
                let mut number = before;
                ui.spacing_mut().item_spacing.x = 2.0;
                number -= f64::from(controls::button("−").enabled(number > min).size(28.0, HEIGHT).show(ui));
                let typed = DragValue::new(&mut number).range(min..=max).speed(0.1).max_decimals(if whole {
                    0
                } else {
                    3
                });
                ui.add_sized(size - vec2(60.0, 0.0), typed);
                number += f64::from(controls::button("+").enabled(number < max).size(28.0, HEIGHT).show(ui));
                if number != before {
                    let number = number.clamp(min, max);
                    self.value = if whole { (number.round() as i64).into() } else { number.into() };
                }
            }
            Control::Options(options, names) => {
                let (rect, chosen) = (
                    ui.allocate_exact_size(size, Sense::hover()).0,
                    options.iter().position(|each| *each == self.value),
                );
                if let Some(index) = drop_down(ui, rect, ui.id().with(&self.name), names, chosen) {
                    self.value = options[index].clone();
                }
            }
            Control::Text => {
                let mut text = self.value.as_str().unwrap_or_default().to_owned();
                if ui.add_sized(size, TextEdit::singleline(&mut text).margin(vec2(6.0, 4.0))).changed() {
                    self.value = text.into();
                }
            }
        }
    }
}
