//! A form for any field, made from its declaration. It changes a value in place, and says whether it did.

use egui::Ui;
use moonkeep_ui::controls::button;
use moonkeep_ui::form::{self, Choices, FormBuilder};
use moonkeep_ui::picker::{Choice, Icons};
use moonkeep_ui::text;
use moonkeep_ui::text_box::entry;
use serde_json::Value;

use crate::catalogue::Catalogue;
use crate::field::{Field, Kind};
use crate::lua;
use crate::ui::action::{Action, Actions};
use crate::ui::sprites::Sprites;
use crate::ui::state::EditorState;
use crate::ui::widgets::{self, label_of, sign};
use crate::value::{self, same, short, text};

const BUILDER: FormBuilder = FormBuilder::COMPACT;

#[derive(Clone, Copy)]
pub struct Form<'a> {
    pub catalogue: &'a Catalogue,
    pub sprites: &'a Sprites,
    pub actions: &'a Actions,
    /// The open mod, whose things are listed first.
    own: &'a str,
    /// The nearest table around this field that has a `sheet`, from which a `cell` is picked.
    pub(super) look: &'a Value,
    /// What this field inherits. Only the parts that differ from it, or else from their defaults, are marked as set.
    pub(super) inherited: &'a Value,
}

/// The start of a field's line.
pub struct Row<'a> {
    /// Its whole path, such as `spell.on_use.1.target`.
    pub name: &'a str,
    pub key: &'a str,
    /// Whether it is marked as set here.
    pub marked: bool,
}

pub(super) fn is_nested(field: &Field) -> bool {
    match &field.kind {
        Kind::List(of) => is_nested(of),
        kind => matches!(kind, Kind::Record(_) | Kind::Map(_)),
    }
}

pub(super) fn replace(value: &mut Value, new: Option<Value>) -> bool {
    new.map(|new| *value = new).is_some()
}

pub(super) fn plain(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        _ => lua::write(value),
    }
}

impl<'a> Form<'a> {
    pub fn of(state: &'a EditorState) -> Form<'a> {
        let EditorState { workspace, sprites, actions, .. } = state;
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
        let (label, hint) = (&label_of(row.key), &field.explanation(row.key));
        let words = form::Row { label, doc: &field.doc, hint, marked: row.marked.then_some(name) };
        BUILDER.row(
            ui,
            words,
            |ui| changed = !is_nested(field) && self.control(ui, name, field, value),
            after,
        );
        if is_nested(field) {
            changed = ui.indent(name, |ui| self.control(ui, name, field, value)).inner;
        }
        changed
    }

    pub fn prototypes(&self, with: Option<&str>) -> Vec<Choice> {
        let mut all: Vec<_> = self.catalogue.with(with).collect();
        all.sort_by_key(|each| (value::mod_of(&each.name) != self.own, each.title.to_lowercase()));
        all.into_iter().map(widgets::choice).collect()
    }

    pub fn prototype(&self, name: &Value) -> Choice {
        self.catalogue
            .prototypes
            .get(text(name))
            .map_or_else(|| Choice::new(Value::Null, "None"), widgets::choice)
    }

    pub(super) fn control(&self, ui: &mut Ui, name: &str, field: &Field, value: &mut Value) -> bool {
        let new = match &field.kind {
            Kind::Colour => self.colour(ui, name, value),
            Kind::List(of) => return self.list(ui, name, of, value),
            Kind::Map(of) => return self.map(ui, name, of, value),
            Kind::Record(_) if value.is_null() => {
                button("Set").name(name).show(ui).then(|| self.catalogue.starter(field))
            }
            Kind::Record(_) => return self.record(ui, name, field, value),
            Kind::Code => {
                ui.horizontal(|ui| text::note(ui, "Set in Lua"));
                None
            }
            Kind::Any => {
                let shown = if value.is_null() { String::new() } else { lua::write(value) };
                entry(name, BUILDER.text_width(ui)).show(ui, &shown, |typed| match typed.trim() {
                    "" => Ok(Value::Null),
                    _ => Ok(lua::read_value(typed).unwrap_or_else(|| typed.into())),
                })
            }
            _ => BUILDER.control(ui, name, field, value, self),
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

impl Choices for Form<'_> {
    fn all(&self, field: &Field) -> Vec<Choice> {
        let of_mod = |name: String| Choice {
            detail: value::mod_of(&name).into(),
            ..Choice::new(&*name, short(&name))
        };
        let (all, may_override): (Vec<_>, _) = match &field.kind {
            Kind::Prototype(with) => (self.prototypes(with.as_deref()), true),
            Kind::Reference(kind) => {
                (self.catalogue.definitions(kind).map(|(name, _)| of_mod(name.clone())).collect(), true)
            }
            Kind::Choice(options) => (options.iter().map(|option| self.one(field, option)).collect(), false),
            _ => (self.catalogue.assets().into_iter().map(of_mod).collect(), false),
        };
        // With a default, nil would give that; `false` is how Lua says that there is none.
        let nothing =
            if field.default.is_null() { Some(Value::Null) } else { may_override.then_some(false.into()) };
        let none = nothing.filter(|_| !field.required).map(|nothing| Choice::new(nothing, "None"));
        none.into_iter().chain(all).collect()
    }

    fn one(&self, field: &Field, value: &Value) -> Choice {
        match field.kind {
            Kind::Prototype(_) => self.prototype(value),
            Kind::Choice(_) => Choice::new(value.clone(), label_of(&plain(value))),
            _ => Choice::new(value.clone(), value.as_str().map_or("None", short)),
        }
    }

    fn icons(&self) -> &dyn Icons {
        self.sprites
    }
}
