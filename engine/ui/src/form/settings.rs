//! A player's form: a game's `setup`, or mods' `settings` and `preferences`.

use egui::Ui;
use serde_json::{Map, Value};

use super::builder::{self, FormBuilder};
use crate::field::{Field, Kind};
use crate::picker::Choice;
use crate::text::title;
use crate::value::members;

const NOTHING: &str = "Any";

struct Setting {
    name: String,
    field: Field,
    choices: Vec<Choice>,
    value: Value,
    changed: bool,
}

#[derive(Default)]
pub struct SettingsForm(Vec<Setting>);

/// None for a kind of field that a player cannot set.
fn choices(field: &Field, definitions: &Value) -> Option<Vec<Choice>> {
    let named = |kind: &str, with: Option<&String>| {
        let fits =
            |each: &Value| each["abstract"] != true && with.is_none_or(|with| each.get(with).is_some());
        let fitting = members(&definitions[format!("{kind}s")]).filter(|(_, each)| fits(each));
        fitting.map(|(name, _)| Value::from(name.as_str())).collect()
    };
    let mut values: Vec<Value> = match &field.kind {
        Kind::Boolean | Kind::Text | Kind::Colour | Kind::Number { .. } => return Some(Vec::new()),
        Kind::Choice(values) => values.clone(),
        Kind::Prototype(with) => named("prototype", with.as_ref()),
        Kind::Reference(kind) => named(kind, None),
        _ => return None,
    };
    if field.default.is_null() && !field.required {
        values.insert(0, Value::Null);
    }
    let name = |value: &Value| match value {
        Value::Null => NOTHING.into(),
        Value::String(text) => title(text),
        other => other.to_string(),
    };
    Some(values.iter().map(|value| Choice::new(value.clone(), name(value))).collect())
}

impl Setting {
    /// A mod's own go without its name.
    fn label(&self) -> String {
        title(self.name.rsplit('.').next().unwrap_or_default())
    }

    /// Takes a value from elsewhere, if it fits, and says whether it did.
    fn take(&mut self, value: Option<&Value>) -> bool {
        let fits = |value: &&Value| match self.field.kind {
            Kind::Boolean => value.is_boolean(),
            Kind::Number { .. } => value.is_number() && self.field.read_number(&value.to_string()).is_ok(),
            Kind::Text | Kind::Colour => value.is_string(),
            _ => self.choices.iter().any(|choice| choice.value == **value),
        };
        value.filter(fits).map(|value| self.value = value.clone()).is_some()
    }
}

impl SettingsForm {
    /// `kept` holds what the person had set before, of which what still fits is taken.
    pub fn new(fields: &Value, definitions: &Value, kept: &Map<String, Value>) -> SettingsForm {
        let setting = |(name, field): &(String, Field)| {
            let (choices, value) = (choices(field, definitions)?, field.default.clone());
            let mut setting =
                Setting { name: name.clone(), field: field.clone(), choices, value, changed: false };
            setting.changed = setting.take(kept.get(name));
            Some(setting)
        };
        SettingsForm(Field::record(&[fields]).members().iter().filter_map(setting).collect())
    }

    pub fn of_setup(definitions: &Value, kept: &Map<String, Value>) -> SettingsForm {
        let game = &definitions["games"][definitions["game"].as_str().unwrap_or_default()];
        SettingsForm::new(&game["setup"], definitions, kept)
    }

    pub fn only(mut self, is_kept: impl Fn(&str) -> bool) -> SettingsForm {
        self.0.retain(|setting| is_kept(&setting.name));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The fields that the person has set.
    pub fn values(&self) -> Map<String, Value> {
        let set = self.0.iter().filter(|setting| setting.changed && !setting.value.is_null());
        set.map(|setting| (setting.name.clone(), setting.value.clone())).collect()
    }

    /// Returns the fields that were changed in this frame.
    pub fn show(&mut self, ui: &mut Ui) -> Map<String, Value> {
        let mut changes = Map::new();
        for setting in &mut self.0 {
            let (label, mut new) = (setting.label(), None);
            let Setting { name, field, choices, value, changed } = setting;
            builder::row(ui, &label, &field.doc, |ui| {
                new = ui
                    .push_id(&*name, |ui| FormBuilder::LIVE.control(ui, &label, field, value, choices))
                    .inner;
            });
            if let Some(new) = new {
                (*value, *changed) = (new.clone(), true);
                changes.insert(name.clone(), new);
            }
        }
        changes
    }

    /// Shows the values that are kept elsewhere, where another window may change them, and changes them there.
    pub fn show_with(&mut self, ui: &mut Ui, kept: &mut Map<String, Value>) {
        for setting in &mut self.0 {
            setting.take(kept.get(&setting.name));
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

/// The English of the forms that are made from these definitions.
pub fn form_texts(definitions: &Value) -> Vec<String> {
    let nothing = Map::new();
    let forms = [
        SettingsForm::of_setup(definitions, &nothing),
        SettingsForm::new(&definitions["preferences"], definitions, &nothing),
    ];
    let texts = |setting: Setting| {
        [setting.label(), setting.field.doc].into_iter().chain(setting.choices.into_iter().map(|it| it.text))
    };
    forms.into_iter().flat_map(|form| form.0).flat_map(texts).collect()
}
