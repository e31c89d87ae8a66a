//! The Lua that a new step starts as. Its values are the likeliest, so that it often needs no change.

use serde_json::Value;

use super::phrases::{Meaning, Parameter, Phrase, Verb};
use super::reading::Reading;
use crate::field::Kind;
use crate::lua;
use crate::value::{abridge, identifier, short};

/// A step that can be added.
pub(crate) struct Template {
    /// What tells it from the others.
    pub key: String,
    pub title: String,
    pub group: String,
    pub doc: String,
    pub lua: String,
}

/// The lists that steps are chosen from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Menu {
    Event,
    Condition,
    Action,
    Wait,
    Other,
}

/// The first of `stem`, `stem_2` and so on that is not taken.
pub(crate) fn free_name(stem: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut all = [stem.to_owned()].into_iter().chain((2..).map(|count| format!("{stem}_{count}")));
    all.find(|name| !is_taken(name)).unwrap_or_default()
}

/// Whether Lua takes it as the name of a local.
pub(crate) fn is_variable(name: &str) -> bool {
    !lua::member(name, "").starts_with('[')
}

fn template(key: &str, title: &str, doc: &str, lua: String) -> Template {
    Template { key: key.into(), title: title.into(), group: String::new(), doc: doc.into(), lua }
}

impl Reading<'_> {
    pub fn free_variable(&self, stem: &str) -> String {
        let stem = Some(identifier(stem)).filter(|stem| is_variable(stem)).unwrap_or_else(|| "it".into());
        free_name(&stem, |name| self.has_word(name))
    }

    /// `None` leaves it to its default.
    fn starter(&self, Parameter { field, meaning, .. }: &Parameter) -> Option<Value> {
        if !field.required || !field.default.is_null() {
            return None;
        }
        let Some(meaning) = meaning.as_ref().filter(|_| !matches!(field.kind, Kind::List(_))) else {
            let catalogue = &self.triggers.catalogue;
            // Of all prototypes, one of those that stand highest on a map is the likeliest.
            let top = catalogue.advice.layers.last().filter(|_| matches!(field.kind, Kind::Prototype(None)));
            let usual = catalogue.with(None).find(|each| top.is_some_and(|layer| layer.takes(each)));
            let value = usual.map_or_else(|| catalogue.starter(field), |usual| usual.name.as_str().into());
            return Some(field.shrink(&value, &Value::Null, self.mod_name()))
                .filter(|value| !value.is_null());
        };
        let names = self.triggers.names(meaning, self.map());
        Some(match meaning {
            Meaning::Name(kind, _) if meaning.makes() => {
                free_name(kind, |new| names.iter().any(|it| it.0 == new)).into()
            }
            _ => names.last().map_or("", |newest| newest.0).into(),
        })
    }

    /// `act "name" { … }`, or its like.
    pub fn call_of(&self, phrase: &Phrase) -> String {
        let member = |each: &Parameter| Some(lua::member(&each.key, &lua::write(&self.starter(each)?)));
        let table = lua::table(&Vec::from_iter(phrase.parameters.iter().filter_map(member)));
        format!("{} {} {table}", phrase.verb.global(), lua::quote(abridge(&phrase.name, self.mod_name())))
    }

    fn declared(&self, verb: Verb, write: impl Fn(&Phrase, String) -> String) -> Vec<Template> {
        let template = |phrase: &Phrase| Template {
            group: phrase.group.clone(),
            ..template(&phrase.name, &phrase.title(), &phrase.doc, write(phrase, self.call_of(phrase)))
        };
        self.triggers.phrases.all(verb).into_iter().map(template).collect()
    }

    /// The conditions that a step at this path may test.
    pub fn conditions(&self, path: &[usize]) -> Vec<Template> {
        let compared = self.variables(path).pop().map(|variable| {
            let doc = "Such as the answer to a question.";
            template("compare", "‹a variable› is ‹value›", doc, format!("{variable} == 1"))
        });
        compared.into_iter().chain(self.declared(Verb::Holds, |_, call| call)).collect()
    }

    fn first_condition(&self, path: &[usize]) -> String {
        // One that lacks no name, and if possible has one.
        let rank = |each: &Template| (each.lua.contains("\"\""), !each.lua.contains("= \""));
        self.conditions(path).into_iter().min_by_key(rank).map_or("false".into(), |first| first.lua)
    }

    /// What a `wait_any` may wait for. Each key ends in a good name for the choice.
    pub fn choices(&self, path: &[usize]) -> Vec<Template> {
        let test = format!("function() return {} end", self.first_condition(path));
        let others = [
            template("late", "Some seconds pass", "", "world.ticks(30)".into()),
            template("holds", "A condition holds", "", test),
        ];
        others.into_iter().chain(self.declared(Verb::When, |_, call| call)).collect()
    }

    pub fn templates(&self, menu: Menu, path: &[usize]) -> Vec<Template> {
        match menu {
            Menu::Event => self.declared(Verb::When, |_, call| format!("wait_for({call})")),
            Menu::Action => self.declared(Verb::Act, |phrase, call| match (&phrase.gives, phrase.waits) {
                (Some(result), true) => format!("local {} = wait_for({call})", self.free_variable(result)),
                (None, true) => format!("wait_for({call})"),
                _ => call,
            }),
            Menu::Condition => {
                let branch = |each: Template| Template { lua: format!("if {} then\nend", each.lua), ..each };
                self.conditions(path).into_iter().map(branch).collect()
            }
            Menu::Wait => self.waits(path),
            Menu::Other => self.others(path),
        }
    }

    fn waits(&self, path: &[usize]) -> Vec<Template> {
        let until = format!("wait_until(function()\n  return {}\nend)", self.first_condition(path));
        let any = format!("local {} = wait_any {{ late = world.ticks(30) }}", self.free_variable("first"));
        vec![
            template("seconds", "Wait some seconds", "", "wait(world.ticks(5))".into()),
            template("until", "Wait until a condition holds", "It is tried in every tick.", until),
            template(
                "any",
                "Wait for the first of several things",
                "A variable then has that one's name.",
                any,
            ),
        ]
    }

    fn others(&self, path: &[usize]) -> Vec<Template> {
        let (pause, nearest) = ("  wait(world.ticks(1))", self.variables(path).pop());
        let is_loop = |depth: usize| {
            let holder = self.body.statement(&path[..depth]);
            holder.is_some_and(|it| !matches!(it.kind, crate::lua::statements::Kind::If(_)))
        };
        let turn = self.free_variable("turn");
        let mut all = vec![
            template(
                "count",
                "Repeat some times",
                "A variable counts the turns.",
                format!("for {turn} = 1, 3 do\nend"),
            ),
            template("forever", "Repeat again and again", "", format!("while true do\n{pause}\nend")),
            template(
                "while",
                "Repeat while a condition holds",
                "",
                format!("while {} do\n{pause}\nend", self.first_condition(path)),
            ),
        ];
        all.extend(nearest.map(|list| {
            let lua = format!("for _, {} in ipairs({list}) do\nend", self.free_variable("each"));
            template("each", "Repeat for each of a list", "Such as the things that an action has made.", lua)
        }));
        all.extend(
            (1..path.len())
                .step_by(2)
                .any(is_loop)
                .then(|| template("break", "Leave the loop", "", "break".into())),
        );
        let doc = "The later steps of this trigger can use it.";
        all.push(template(
            "local",
            "Make a variable",
            doc,
            format!("local {} = 0", self.free_variable("count")),
        ));
        all.extend(nearest.map(|name| template("set", "Set a variable", "", format!("{name} = 0"))));
        all.extend(
            nearest.map(|name| template("add", "Add to a variable", "", format!("{name} = {name} + 1"))),
        );
        all.extend([
            template("return", "End this trigger", "", "return".into()),
            template("note", "A note", "It is for readers, and does nothing.", "-- A note.".into()),
            template("lua", "Some Lua", "", format!("print {}", lua::quote(short(&self.trigger.name)))),
        ]);
        all
    }
}
