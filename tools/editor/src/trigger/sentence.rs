//! A trigger's steps in words.

use std::fmt;

use serde_json::Value;

use super::index::Use;
use super::phrases::{Parameter, Part, Verb};
use super::reading::{Awaited, Deed, Reading, added_to, is_always};
use crate::field::{self, Field};
use crate::lua;
use crate::lua::statements::{Block, Expression, Kind, Name, Statement, Term, precedence};
use crate::value::{qualify, short};

/// One line of a trigger: a step, or a later branch of one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sentence {
    pub path: Vec<usize>,
    /// Which of the step's blocks it heads.
    pub branch: usize,
    pub(crate) words: Vec<(String, Tone)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tone {
    Plain,
    /// A word that steers: when, if, repeat.
    Flow,
    Value,
    Variable,
    /// A value that is lacking, or names nothing.
    Missing,
    Aside,
    Code,
}

impl Sentence {
    /// Whether any of it is shown as Lua, since the editor has no words for it.
    pub fn has_code(&self) -> bool {
        self.words.iter().any(|(_, tone)| *tone == Tone::Code)
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.words.iter().try_for_each(|(words, _)| out.write_str(words))
    }
}

pub(crate) const OPERATORS: [(&str, &str); 8] = [
    ("==", "is"),
    ("~=", "is not"),
    ("<", "is less than"),
    ("<=", "is at most"),
    (">", "is more than"),
    (">=", "is at least"),
    ("*", "×"),
    ("..", "followed by"),
];

impl Reading<'_> {
    pub fn sentences(&self) -> Vec<Sentence> {
        let mut all = Vec::new();
        self.add_sentences(self.body, &[], true, &mut all);
        all
    }

    /// With `begins`, the block's first step is what sets it off.
    fn add_sentences(&self, block: &Block, within: &[usize], mut begins: bool, all: &mut Vec<Sentence>) {
        for (index, step) in block.statements.iter().enumerate() {
            let path = [within, &[index]].concat();
            for branch in 0..step.blocks.len().max(1) {
                let mut writer = Writer { reading: *self, strays: self.strays(&path), words: Vec::new() };
                writer.step(step, branch, begins);
                if let Some((first, Tone::Plain)) =
                    writer.words.iter_mut().find(|(words, _)| !words.is_empty())
                {
                    *first = moonkeep_ui::text::capitalise(first);
                }
                all.push(Sentence { path: path.clone(), branch, words: writer.words });
                if let Some(inner) = step.blocks.get(branch) {
                    self.add_sentences(
                        inner,
                        &[&path[..], &[branch]].concat(),
                        matches!(step.kind, Kind::While(_)),
                        all,
                    );
                }
            }
            begins &= matches!(step.kind, Kind::Note(_));
        }
    }
}

/// The start of a sentence as it reads inside another. A word in capitals stays so.
fn continuing(words: &str) -> String {
    let mut letters = words.chars();
    match letters.next().filter(|_| !letters.as_str().starts_with(char::is_uppercase)) {
        Some(first) => first.to_lowercase().chain(letters).collect(),
        None => words.into(),
    }
}

struct Writer<'a> {
    reading: Reading<'a>,
    strays: Vec<&'a str>,
    words: Vec<(String, Tone)>,
}

impl<'a> Writer<'a> {
    fn say(&mut self, words: impl Into<String>, tone: Tone) -> &mut Self {
        self.words.push((words.into(), tone));
        self
    }

    fn plain(&mut self, words: &str) -> &mut Self {
        self.say(words, Tone::Plain)
    }

    fn flow(&mut self, words: &str) -> &mut Self {
        self.say(words, Tone::Flow)
    }

    fn names(&mut self, names: &[Name]) -> &mut Self {
        self.say(Vec::from_iter(names.iter().map(|name| &*name.text)).join(", "), Tone::Variable)
    }

    fn step(&mut self, step: &'a Statement, branch: usize, begins: bool) -> &mut Self {
        let code = || super::edit::copy(self.reading.source(), step);
        match &step.kind {
            Kind::Note(text) => self.say(text, Tone::Aside),
            Kind::Call(call) => match self.reading.deed(call) {
                Some(deed) => self.deed(deed, begins),
                None => self.say(code(), Tone::Code),
            },
            Kind::Set { names, value, .. } => {
                match (self.reading.deed(value), added_to(&names[0].text, value)) {
                    (Some(deed), _) => self.deed(deed, begins).plain(", as ").names(names),
                    (_, Some(amount)) => self.plain("Add ").value(amount, 0).plain(" to ").names(names),
                    _ => self.plain("Set ").names(names).plain(" to ").value(value, 0),
                }
            }
            Kind::If(branches) => match branches.get(branch) {
                Some(arm) => self.flow(if branch == 0 { "If " } else { "Otherwise, if " }).value(arm, 0),
                None => self.flow("Otherwise"),
            },
            Kind::While(condition) if is_always(condition) => self.flow("Again and again"),
            Kind::While(condition) => self.flow("While ").value(condition, 0),
            Kind::Repeat(condition) => self.flow("Repeat, until ").value(condition, 0),
            Kind::Count { name, from, to } if name.text == "_" && from.value() == Some(1.into()) => {
                self.flow("Repeat ").value(to, 0).flow(" times")
            }
            Kind::Count { name, from, to } => {
                self.flow("For each ").say(&name.text, Tone::Variable).flow(" from ").value(from, 0);
                self.flow(" to ").value(to, 0)
            }
            Kind::Each { name, list } => {
                self.flow("For each ").say(&name.text, Tone::Variable).flow(" of ").value(list, 0)
            }
            Kind::Return => self.flow("End this trigger"),
            Kind::Break => self.flow("Leave the loop"),
            Kind::Code(_) => self.say(code(), Tone::Code),
        }
    }

    fn deed(&mut self, deed: Deed<'a>, begins: bool) -> &mut Self {
        match deed {
            Deed::Act(action) if action.phrase.waits => {
                self.phrase(action).say(", while the next steps go on", Tone::Aside)
            }
            Deed::Act(action) => self.phrase(action),
            Deed::Wait(Awaited::Use(action)) if action.phrase.verb == Verb::Act => self.phrase(action),
            Deed::Wait(Awaited::Use(event)) if begins => self.flow("When ").phrase(event),
            Deed::Wait(awaited) => self.flow("Wait ").awaited(awaited),
            Deed::Stop(script) => self.plain("Stop ").say(script, Tone::Variable),
            Deed::Start(script, arguments) => {
                self.plain("Start ").say(script, Tone::Variable);
                for (place, argument) in arguments.iter().enumerate() {
                    self.plain(if place == 0 { " with " } else { ", " }).value(argument, 0);
                }
                self
            }
        }
    }

    fn awaited(&mut self, awaited: Awaited<'a>) -> &mut Self {
        let unit = |time: &Expression, unit: &str| {
            format!(" {unit}{}", if time.value() == Some(1.into()) { "" } else { "s" })
        };
        match awaited {
            Awaited::Seconds(time) => self.value(time, 0).plain(&unit(time, "second")),
            Awaited::Ticks(time) => self.value(time, 0).plain(&unit(time, "tick")),
            Awaited::Until(test) => self.flow("until ").value(test, 0),
            Awaited::Use(event) => self.flow("until ").phrase(event),
            Awaited::Script(script) => self.flow("for the end of: ").value(script, 0),
            Awaited::Event(name, None) => self.flow("for the event ").say(name, Tone::Value),
            Awaited::Event(name, Some(to)) => {
                self.awaited(Awaited::Event(name, None)).plain(" of ").value(to, 0)
            }
            Awaited::Any(choices) => {
                for (place, item) in choices.items.iter().enumerate() {
                    self.flow(if place == 0 { "" } else { ", or " });
                    match self.reading.choice(&item.value) {
                        Some(choice) => self.awaited(choice),
                        None => self.value(&item.value, 0),
                    };
                    self.say(
                        item.key.as_ref().map(|key| format!(" ({key})")).unwrap_or_default(),
                        Tone::Aside,
                    );
                }
                self
            }
        }
    }

    fn phrase(&mut self, Use { phrase, table }: Use<'a>) -> &mut Self {
        for (place, part) in phrase.parts().into_iter().enumerate() {
            match part {
                Part::Words(words) if place == 0 => self.plain(&continuing(words)),
                Part::Words(words) => self.plain(words),
                Part::Field(key) => match phrase.parameter(key) {
                    Some(parameter) => self.argument(parameter, table.get(key), phrase.verb),
                    None => self.plain(key),
                },
            };
        }
        let extras = phrase.parameters.iter().filter(|each| !each.is_in_sentence);
        let extras =
            Vec::from_iter(extras.filter(|each| each.field.required || table.get(&each.key).is_some()));
        for (place, extra) in extras.iter().enumerate() {
            self.say(
                format!("{}{}: ", if place == 0 { " (" } else { ", " }, extra.key.replace('_', " ")),
                Tone::Aside,
            );
            self.argument(extra, table.get(&extra.key), phrase.verb);
        }
        self.say(if extras.is_empty() { "" } else { ")" }, Tone::Aside)
    }

    fn argument(&mut self, parameter: &Parameter, given: Option<&'a Expression>, verb: Verb) -> &mut Self {
        let Parameter { key, field, meaning, .. } = parameter;
        let value = match given.map(|given| (given, given.value())) {
            Some((given, None)) => return self.value(given, 0),
            Some((_, Some(value))) if !value.is_null() => value,
            _ => field.default.clone(),
        };
        match (&value, meaning) {
            _ if value == "" || value.is_null() && field.required => {
                self.say(format!("‹{}›", key.replace('_', " ")), Tone::Missing)
            }
            (Value::Null, _) => self.plain(match (&field.kind, verb) {
                (field::Kind::Number { .. }, Verb::Act) => "none",
                (field::Kind::Number { .. }, _) => "any",
                (field::Kind::Text, Verb::Act) => "nothing",
                (_, Verb::Act) => "someone",
                _ => "anything",
            }),
            (Value::String(name), Some(meaning)) => {
                let is_known = self.reading.triggers.knows(meaning, name, self.reading.map());
                self.say(name, if is_known { Tone::Value } else { Tone::Missing })
            }
            _ => self.say(self.shown(field, &value), Tone::Value),
        }
    }

    fn shown(&self, field: &Field, value: &Value) -> String {
        let prototypes = &self.reading.triggers.catalogue.prototypes;
        match (&field.kind, value) {
            (field::Kind::Prototype(_), Value::String(name)) => {
                prototypes.get(&qualify(name, self.reading.mod_name())).map_or(name, |it| &it.title).clone()
            }
            (field::Kind::Reference(_) | field::Kind::Asset, Value::String(name)) => short(name).into(),
            (field::Kind::Choice(_), Value::String(option)) => option.replace('_', " "),
            (_, Value::String(text)) => format!("“{text}”"),
            (_, Value::Bool(truth)) => (if *truth { "yes" } else { "no" }).into(),
            (_, Value::Null) => "nothing".into(),
            (_, Value::Array(items)) => {
                Vec::from_iter(items.iter().map(|it| self.shown(field.inner(""), it))).join(", ")
            }
            (_, Value::Object(members)) => {
                let member =
                    |(key, item): (&String, _)| format!("{key} {}", self.shown(field.inner(key), item));
                Vec::from_iter(members.iter().map(member)).join(", ")
            }
            _ => lua::write(value),
        }
    }

    /// `around` is the precedence of the operator that it is a side of.
    fn value(&mut self, value: &'a Expression, around: u8) -> &mut Self {
        if let Some(condition) = self.reading.use_of(value, Verb::Holds) {
            return self.phrase(condition);
        }
        match (&value.term, value.value(), self.reading.deed(value)) {
            (_, Some(value), _) => self.say(self.shown(&Field::default(), &value), Tone::Value),
            (_, _, Some(deed)) => self.deed(deed, false),
            (Term::Name(name), ..) => {
                self.say(name, if self.strays.contains(&&**name) { Tone::Missing } else { Tone::Variable })
            }
            (Term::Not(inner), ..) => self.flow("it is not so that ").value(inner, u8::MAX),
            (Term::Length(inner), ..) => self.plain("the number of ").value(inner, u8::MAX),
            (Term::Operation(operator, sides), ..) => {
                let own = precedence(operator);
                // People do not know that `and` binds tighter than `or`.
                let is_bracketed = own < around || own == 2 && around == 1;
                let word =
                    OPERATORS.iter().find(|(lua, _)| lua == operator).map_or(&**operator, |(_, word)| word);
                self.plain(if is_bracketed { "(" } else { "" }).value(&sides[0], own);
                self.say(format!(" {word} "), if own <= 2 { Tone::Flow } else { Tone::Plain });
                self.value(&sides[1], own + u8::from(own > 2)).plain(if is_bracketed { ")" } else { "" })
            }
            (Term::Table(list), ..) if list.items.iter().all(|item| item.key.is_none()) => {
                for (place, item) in list.items.iter().enumerate() {
                    self.plain(if place == 0 { "" } else { ", " }).value(&item.value, 0);
                }
                self
            }
            _ => self.say(self.reading.lua(value).replace('\r', ""), Tone::Code),
        }
    }
}
