//! The rows of a step's form. Each holds a plain value, a variable or some Lua.

use egui::{TextStyle, Ui};
use moonkeep_sim::Problem;
use moonkeep_ui::controls::button;
use moonkeep_ui::form::{self, FormBuilder};
use moonkeep_ui::picker::{self, Choice};
use moonkeep_ui::text_box::{Invalid, entry};
use serde_json::Value;

use super::request::{Inputs, Request};
use crate::field::{Field, Kind};
use crate::lua::statements::{Expression, Term, precedence};
use crate::lua::{self, Change, Step, scripts};
use crate::trigger::index::{Use, meet};
use crate::trigger::phrases::{Meaning, Parameter};
use crate::trigger::reading::Reading;

use crate::trigger::{Edit, Splice, change_table, set_key};
use crate::ui::form::{Form, Row};
use crate::ui::widgets::{self, label_of};
use crate::value::{self, same, text};

pub const BUILDER: FormBuilder = FormBuilder::COMPACT;
/// No variable is called these.
const PLAIN: &str = "a plain value";
const LUA: &str = "some Lua";
const UNMADE: &str = "Another name…";

/// The form of one step.
pub struct StepForm<'a, 'b> {
    pub reading: Reading<'a>,
    pub form: Form<'a>,
    pub path: &'b [usize],
    pub inputs: &'b mut Inputs,
    pub requests: &'b mut Vec<Request>,
}

/// A row, and what it takes.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    pub name: &'a str,
    pub key: &'a str,
    pub field: &'a Field,
    pub meaning: Option<&'a Meaning>,
}

/// A row that no field declares.
pub fn row(ui: &mut Ui, label: &str, doc: &str, control: impl FnOnce(&mut Ui)) {
    BUILDER.row(ui, form::Row { label, doc, hint: doc, marked: None }, control, |_| {});
}

fn is_blank(field: &Field, value: &Value) -> bool {
    matches!(field.kind, Kind::Text) && (*value == "" || value.is_null() && field.default.is_null())
}

fn invalid(problem: Problem) -> Invalid {
    Invalid(widgets::sentence(&problem))
}

/// A box of Lua, which stays there with the reason until `check` takes it.
pub fn lua_box(
    ui: &mut Ui,
    name: &str,
    current: &str,
    check: fn(&str) -> Result<(), Problem>,
) -> Option<String> {
    let shown = ui.vertical(|ui| {
        ui.style_mut().override_text_style = Some(TextStyle::Monospace);
        let read = |typed: &str| check(typed.trim()).map(|()| typed.trim().into()).map_err(invalid);
        entry(name, (ui.available_width() - 60.0).max(90.0)).show(ui, current, read)
    });
    shown.inner.map(|typed| text(&typed).into())
}

/// In brackets, if an operator of this precedence would otherwise take it apart.
pub fn operand(lua: &str, around: u8) -> String {
    let is_loose = around > 0
        && scripts::expression(lua).is_ok_and(|whole| match &whole.term {
            Term::Operation(operator, sides) => {
                sides[0].span.start == whole.span.start && precedence(operator) < around
            }
            term => matches!(term, Term::Code),
        });
    if is_loose { format!("({lua})") } else { lua.into() }
}

impl<'a> StepForm<'a, '_> {
    pub fn change(&mut self, splices: impl IntoIterator<Item = Splice>) {
        self.requests.push(Request::Edit("Change a step", Edit::Splice(splices.into_iter().collect())));
    }

    pub fn replace(&mut self, expression: &Expression, lua: &str, around: u8) {
        self.change([(expression.span.clone(), operand(lua, around))]);
    }

    /// A row for each field of an action, a condition or an event. Their names start with `prefix`.
    pub fn fields(&mut self, ui: &mut Ui, prefix: &str, Use { phrase, table }: Use<'a>) {
        for (place, Parameter { key, field, meaning, .. }) in phrase.parameters.iter().enumerate() {
            let slot = Slot { name: &format!("{prefix}{key}"), key, field, meaning: meaning.as_ref() };
            let Some(lua) = self.slot(ui, slot, table.get(key)) else { continue };
            // A new key goes where the sentence has it, so that the Lua reads alike.
            let is_later = |key: &str| phrase.parameters[place + 1..].iter().any(|later| later.key == key);
            let next = table.items.iter().position(|item| item.key.as_deref().is_some_and(is_later));
            let source = self.reading.source();
            self.change([match (next.filter(|_| table.get(key).is_none()), lua) {
                (Some(next), Some(lua)) => {
                    change_table(source, table, Step::Index(next), Change::Insert(lua::member(key, &lua)))
                }
                (_, lua) => set_key(source, table, key, lua),
            }]);
        }
    }

    /// The row for a value that cannot be left out.
    pub fn value(
        &mut self,
        ui: &mut Ui,
        (name, key): (&str, &str),
        kind: Kind,
        given: &'a Expression,
        around: u8,
    ) {
        let field = &Field { kind, required: true, ..Field::default() };
        if let Some(lua) = self.slot(ui, Slot { name, key, field, meaning: None }, Some(given)) {
            self.replace(given, lua.as_deref().unwrap_or("nil"), around);
        }
    }

    /// Returns the row's new Lua, or with none, that it is to be left out.
    fn slot(&mut self, ui: &mut Ui, slot: Slot, given: Option<&'a Expression>) -> Option<Option<String>> {
        let (Slot { name, key, field, .. }, reading) = (slot, self.reading);
        let written = given.map_or(Some(Value::Null), Expression::value);
        let is_lua = self.inputs.as_lua.as_deref() == Some(name);
        let (variables, mut source, mut new) = (reading.variables(self.path), None, None);
        let variable = |name: &&str| Choice { detail: "variable".into(), ..Choice::new(*name, *name) };
        let is_plain = written.is_some() && !is_lua;
        let after = |ui: &mut Ui| {
            let all = || {
                let plain = (!is_plain).then(|| Choice::new(PLAIN, "A plain value"));
                let lua = Choice::new(LUA, "Some Lua");
                plain.into_iter().chain(variables.iter().rev().map(variable)).chain([lua]).collect()
            };
            source = picker::menu(ui, &(), "…", &format!("Source of {name}"), all);
        };
        let (label, hint) = (&label_of(key), &field.explanation(key));
        let words = form::Row { label, doc: &field.doc, hint, marked: None };
        match (written, given, slot.meaning.filter(|_| !matches!(field.kind, Kind::List(_)))) {
            (None, Some(Expression { term: Term::Name(held), .. }), _) if !is_lua => {
                let all = || variables.iter().rev().map(variable).collect();
                let control = |ui: &mut Ui| {
                    new = picker::picker(ui, &(), name, &variable(&&**held), all)
                        .map(|it| Some(text(&it).to_owned()));
                };
                BUILDER.row(ui, words, control, after);
            }
            (Some(value), _, Some(meaning)) if !is_lua => {
                let value = if value.is_null() { field.default.clone() } else { value };
                let control = |ui: &mut Ui| {
                    let named = ui.horizontal(|ui| self.named(ui, slot, meaning, &value)).inner;
                    new = named.map(|new| (!new.is_null()).then(|| lua::write(&new)));
                };
                BUILDER.row(ui, words, control, after);
            }
            (Some(value), ..)
                if !is_lua && is_blank(field, &value) && std::mem::take(&mut self.inputs.is_new) =>
            {
                let control = |ui: &mut Ui| {
                    ui.memory_mut(|memory| memory.request_focus(ui.id().with(name)));
                    BUILDER.control(ui, name, field, &value, &self.form);
                };
                BUILDER.row(ui, words, control, after);
            }
            (Some(value), ..) if !is_lua => {
                let mut value = field.expand(&value, reading.mod_name());
                if self.form.row(ui, Row { name, key, marked: false }, field, &mut value, after) {
                    let is_usual = value.is_null() || !field.required && same(&value, &field.default);
                    new = Some(
                        (!is_usual)
                            .then(|| lua::write(&field.shrink(&value, &Value::Null, reading.mod_name()))),
                    );
                }
            }
            _ => {
                let current = given.map_or("nil", |given| reading.lua(given)).replace('\r', "");
                let check = |typed: &str| scripts::expression(typed).map(drop);
                let control = |ui: &mut Ui| {
                    new = lua_box(ui, name, &current, check)
                        .map(|lua| Some(lua.replace('\n', lua::line_end_of(reading.source()))));
                };
                BUILDER.row(ui, words, control, after);
            }
        }
        let Some(source) = source else { return new };
        self.inputs.as_lua = (source == LUA).then(|| name.into());
        match text(&source) {
            LUA => new,
            PLAIN if given.is_none_or(|given| given.value().is_some()) => new,
            PLAIN if !field.required => Some(None),
            PLAIN if slot.meaning.is_some() => Some(Some(lua::quote(""))),
            PLAIN => Some(Some(lua::write(&field.shrink(
                &self.form.catalogue.starter(field),
                &Value::Null,
                reading.mod_name(),
            )))),
            variable => Some(Some(variable.into())),
        }
    }

    /// The control for a region, a thing, a place, or a name that steps make.
    fn named(
        &mut self,
        ui: &mut Ui,
        Slot { name, field, .. }: Slot,
        meaning: &Meaning,
        value: &Value,
    ) -> Option<Value> {
        let (triggers, map, sprites) = (self.reading.triggers, self.reading.map(), self.form.sprites);
        let all = || {
            let choice = |(name, icon): (&str, Option<&str>)| Choice {
                icon: icon.map(str::to_owned),
                ..Choice::new(name, name)
            };
            let none = (!field.required).then(|| Choice::new(Value::Null, "Leave it out"));
            Vec::from_iter(none.into_iter().chain(triggers.names(meaning, map).into_iter().map(choice)))
        };
        if meaning.makes() {
            let read = |typed: &str| match typed.trim() {
                "" if field.required => Err(Invalid("It needs a name.".into())),
                "" => Ok(Value::Null),
                typed => Ok(typed.into()),
            };
            let typed = entry(name, 150.0).one_line(64).show(ui, text(value), read);
            if let Some((old, new)) = value.as_str().zip(typed.as_ref().and_then(Value::as_str))
                && self.alone_makes(meaning, old, new)
            {
                self.requests.push(Request::RenameMade(meaning.clone(), [old.into(), new.into()]));
                return None;
            }
            return picker::menu(ui, sprites, "⏷", &format!("Others for {name}"), all).or(typed);
        }
        let id = ui.id().with(name);
        if self.inputs.naming.as_deref() == Some(name) {
            if std::mem::take(&mut self.inputs.is_naming_new) {
                ui.memory_mut(|memory| memory.request_focus(id));
            }
            let typed = entry(name, 150.0).one_line(64).placeholder("Its name").show_text(ui, "");
            self.inputs.naming.take_if(|_| !ui.memory(|memory| memory.has_focus(id)));
            return typed.map(|typed| text(&typed).trim().into()).filter(|typed: &Value| typed != "");
        }
        let shown = match value {
            Value::Null if !field.required => "Not set".into(),
            Value::Object(_) => format!("x {}, y {}", value["x"], value["y"]),
            _ => Some(value::text(value)).filter(|it| !it.is_empty()).unwrap_or("Choose one").into(),
        };
        let unmade = Choice { help: "One that a step will make later".into(), ..Choice::new(true, UNMADE) };
        let all = || [all(), Vec::from_iter((*meaning != Meaning::Region).then_some(unmade))].concat();
        let mut chosen = picker::picker(ui, sprites, name, &Choice::new(value.clone(), shown), all);
        if chosen.take_if(|chosen| chosen.is_boolean()).is_some() {
            (self.inputs.naming, self.inputs.picking) = (Some(name.into()), None);
            self.inputs.is_naming_new = true;
        }
        if self.inputs.has_map && (meaning.takes_regions() || meaning.takes_things()) {
            let is_picking = self.inputs.picking.as_ref().is_some_and(|(row, _)| row == name);
            let (label, hint) = (format!("Pick {name}"), "Click it on the map");
            let is_pressed = button("Pick").name(&label).hint(hint).selected(is_picking).show(ui);
            if is_pressed || *value == "" && std::mem::take(&mut self.inputs.is_new) {
                self.inputs.picking = (!is_picking).then(|| (name.into(), meaning.clone()));
            }
            self.inputs.picking.take_if(|_| chosen.is_some());
        }
        chosen.or(self.inputs.picked.take_if(|(row, _)| row == name).map(|(_, value)| value))
    }

    /// Whether nothing but this step makes the old name, and nothing at all the new, so that it is being renamed.
    fn alone_makes(&self, meaning: &Meaning, old: &str, new: &str) -> bool {
        let (triggers, map) = (self.reading.triggers, self.reading.map());
        let makers = triggers.mentions.iter().filter(|each| {
            meaning.takes(&each.meaning)
                && each.name.as_deref() == Some(old)
                && meet(map, each.map.as_deref())
        });
        let is_taken = |(name, drawn): &(&str, Option<&str>)| *name == new || *name == old && drawn.is_some();
        makers.count() == 1 && !triggers.names(meaning, map).iter().any(is_taken)
    }
}
