//! A form for any field, made from its declaration. It changes a value in place, and says whether it did.

mod collections;
mod pictures;

use egui::{Align, Label, Layout, RichText, Ui, WidgetType, vec2};
use serde_json::Value;

use super::sprites::Sprites;
use super::widgets::{self, Choice, entry, picker, sign, spoken};
use super::{Action, Actions, Desk};
use crate::catalogue::Catalogue;
use crate::field::{Field, Kind};
use crate::lua;
use crate::value::{self, same, short, text};

pub const LABEL_WIDTH: f32 = 112.0;
const NUMBER_WIDTH: f32 = 56.0;
const TEXT_WIDTH: f32 = 330.0;

#[derive(Clone, Copy)]
pub struct Form<'a> {
    pub catalogue: &'a Catalogue,
    pub sprites: &'a Sprites,
    pub actions: &'a Actions,
    /// The open mod, whose things are listed first.
    own: &'a str,
    /// The nearest table around this field that has a `sheet`, from which a `cell` is picked.
    look: &'a Value,
    /// What this field inherits. Only the parts that differ from it, or else from their defaults, are marked as set.
    inherited: &'a Value,
}

/// The start of a field's line.
pub struct Row<'a> {
    /// Its whole path, such as `spell.on_use.1.target`.
    pub name: &'a str,
    pub key: &'a str,
    /// Whether it is marked as set here.
    pub marked: bool,
}

fn is_nested(field: &Field) -> bool {
    match &field.kind {
        Kind::List(of) => is_nested(of),
        kind => matches!(kind, Kind::Record(_) | Kind::Map(_)),
    }
}

fn replace(value: &mut Value, new: Option<Value>) -> bool {
    new.map(|new| *value = new).is_some()
}

fn plain(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        _ => lua::write(value),
    }
}

impl<'a> Form<'a> {
    pub fn of(desk: &'a Desk) -> Form<'a> {
        let Desk { workspace, sprites, actions, .. } = desk;
        let (catalogue, own) = (workspace.catalogue(), workspace.name());
        Form { catalogue, sprites, actions, own, look: &Value::Null, inherited: &Value::Null }
    }

    pub fn inheriting<'b>(&self, inherited: &'b Value) -> Form<'b>
    where
        'a: 'b,
    {
        Form { inherited, ..*self }
    }

    /// The form for the members of this table.
    pub fn within<'b>(&self, table: &'b Value) -> Form<'b>
    where
        'a: 'b,
    {
        Form { look: if table["sheet"].is_string() { table } else { self.look }, ..*self }
    }

    /// A field with its label and doc. `after` adds to its first line.
    pub fn row(
        &self,
        ui: &mut Ui,
        row: Row,
        field: &Field,
        value: &mut Value,
        after: impl FnOnce(&mut Ui),
    ) -> bool {
        let (name, mut changed) = (row.name, false);
        ui.horizontal_top(|ui| {
            let colour = if row.marked { widgets::accent(ui) } else { ui.visuals().text_color() };
            let label = Label::new(RichText::new(spoken(row.key)).color(colour));
            ui.allocate_ui_with_layout(vec2(LABEL_WIDTH, 24.0), Layout::left_to_right(Align::Center), |ui| {
                ui.set_min_size(vec2(LABEL_WIDTH, 24.0));
                let label = ui.add(label.truncate());
                let label = label.on_hover_text(field.explanation(row.key));
                if row.marked {
                    widgets::named(label, WidgetType::Label, &format!("{name} is set here"));
                }
            });
            if !is_nested(field) {
                changed = self.control(ui, name, field, value);
            }
            ui.horizontal(|ui| {
                after(ui);
                widgets::aside(ui, &field.doc);
            });
        });
        if is_nested(field) {
            changed = ui.indent(name, |ui| self.control(ui, name, field, value)).inner;
        }
        changed
    }

    pub fn prototypes(&self, with: Option<&str>) -> Vec<Choice> {
        let mut all: Vec<_> = self.catalogue.with(with).collect();
        all.sort_by_key(|each| (value::mod_of(&each.name) != self.own, each.title.to_lowercase()));
        all.into_iter().map(Choice::of).collect()
    }

    pub fn prototype(&self, name: &Value) -> Choice {
        self.catalogue.prototypes.get(text(name)).map_or_else(|| Choice::new(Value::Null, "None"), Choice::of)
    }

    fn control(&self, ui: &mut Ui, name: &str, field: &Field, value: &mut Value) -> bool {
        let room = (ui.available_width() - 70.0).clamp(90.0, TEXT_WIDTH);
        // With a default, nil would give that; `false` is how Lua says that there is none.
        let nothing = if field.default.is_null() { Value::Null } else { false.into() };
        let none = (!field.required).then(|| Choice::new(nothing, "None"));
        let of_name = |name: &Value| Choice::new(name.clone(), name.as_str().map_or("None", short));
        let of_mod = |name: String| Choice { detail: value::mod_of(&name).into(), ..of_name(&name.into()) };
        let new = match &field.kind {
            Kind::Number { .. } => {
                entry(ui, name, &plain(value), NUMBER_WIDTH, |typed| field.read_number(typed))
            }
            Kind::Text => entry(ui, name, text(value), room, |typed| Ok(typed.into())),
            Kind::Boolean => {
                let mut on = *value == true;
                let clicked =
                    ui.horizontal(|ui| widgets::named(ui.checkbox(&mut on, ""), WidgetType::Checkbox, name));
                clicked.inner.changed().then_some(on.into())
            }
            Kind::Colour => self.colour(ui, name, value),
            Kind::Choice(options) => {
                let choice = |option: &Value| Choice::new(option.clone(), spoken(&plain(option)));
                let none = none.filter(|_| field.default.is_null());
                picker(ui, self.sprites, name, &choice(value), || {
                    none.into_iter().chain(options.iter().map(choice)).collect()
                })
            }
            Kind::Prototype(with) => picker(ui, self.sprites, name, &self.prototype(value), || {
                none.into_iter().chain(self.prototypes(with.as_deref())).collect()
            }),
            Kind::Reference(kind) => picker(ui, self.sprites, name, &of_name(value), || {
                let all = self.catalogue.definitions(kind).map(|(name, _)| name);
                none.into_iter().chain(all.cloned().map(of_mod)).collect()
            }),
            Kind::Asset => picker(ui, self.sprites, name, &of_name(value), || {
                let all = self.catalogue.assets().into_iter().map(of_mod);
                none.filter(|_| field.default.is_null()).into_iter().chain(all).collect()
            }),
            Kind::List(of) => return self.list(ui, name, of, value),
            Kind::Map(of) => return self.map(ui, name, of, value),
            Kind::Record(_) if value.is_null() => widgets::named(ui.button("Set"), WidgetType::Button, name)
                .clicked()
                .then(|| self.catalogue.starter(field)),
            Kind::Record(_) => return self.record(ui, name, field, value),
            Kind::Code => {
                ui.horizontal(|ui| widgets::note(ui, "Set in Lua"));
                None
            }
            Kind::Any => {
                let shown = if value.is_null() { String::new() } else { lua::write(value) };
                entry(ui, name, &shown, room, |typed| match typed.trim() {
                    "" => Ok(Value::Null),
                    _ => Ok(lua::read_value(typed).unwrap_or_else(|| typed.into())),
                })
            }
        };
        self.link(ui, name, field, value);
        replace(value, new)
    }

    fn record(&self, ui: &mut Ui, name: &str, field: &Field, value: &mut Value) -> bool {
        let (before, mut changed) = (value.clone(), false);
        for (key, declared) in &self.catalogue.members_that_matter(field, &before) {
            let mut member = before[key].clone();
            let inherited = if self.inherited.is_null() { &declared.default } else { &self.inherited[key] };
            let row = Row { name: &format!("{name}.{key}"), key, marked: !same(&member, inherited) };
            if self.within(&before).inheriting(inherited).row(ui, row, declared, &mut member, |_| {}) {
                value::put(value, key, member);
                changed = true;
            }
        }
        changed
    }

    /// An arrow to the prototype or map that a field names.
    fn link(&self, ui: &mut Ui, name: &str, field: &Field, value: &Value) {
        let action = match (&field.kind, value.as_str()) {
            (Kind::Prototype(_), Some(target)) => Action::ShowPrototype(target.into()),
            (Kind::Reference(kind), Some(target)) if kind == "map" => Action::ShowMap(target.into(), None),
            _ => return,
        };
        if ui.horizontal(|ui| sign(ui, "➡", "Go to", name)).inner {
            self.actions.push(action);
        }
    }
}
