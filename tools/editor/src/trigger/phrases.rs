//! The actions, conditions and events that the mods declare.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::catalogue::{Catalogue, Line};
use crate::field::Field;
use crate::value::{qualify, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verb {
    Act,
    Holds,
    When,
}

/// What a field's text names.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Meaning {
    Region,
    Thing,
    /// A region, a thing or a cell.
    Place,
    /// Something of this kind that triggers make.
    Name(String, Role),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Uses,
    Makes,
    /// It makes one, which some step must close.
    Opens,
    Closes,
}

pub(crate) struct Parameter {
    pub key: String,
    pub field: Field,
    /// For a list, that of its items.
    pub meaning: Option<Meaning>,
    pub is_in_sentence: bool,
}

pub(crate) struct Phrase {
    pub verb: Verb,
    pub name: String,
    pub sentence: String,
    pub group: String,
    pub doc: String,
    /// A name for its result.
    pub gives: Option<String>,
    pub waits: bool,
    pub is_enabled: bool,
    declared_at: Option<Line>,
    /// Those of the sentence come first.
    pub parameters: Vec<Parameter>,
}

pub(crate) enum Part<'a> {
    Words(&'a str),
    Field(&'a str),
}

#[derive(Default)]
pub(crate) struct Phrases(BTreeMap<(Verb, String), Phrase>);

impl Verb {
    const ALL: [Verb; 3] = [Verb::Act, Verb::Holds, Verb::When];

    pub fn of(global: &str) -> Option<Verb> {
        Verb::ALL.into_iter().find(|verb| verb.global() == global)
    }

    pub fn global(self) -> &'static str {
        ["act", "holds", "when"][self as usize]
    }

    /// The declaration that makes one.
    pub fn kind(self) -> &'static str {
        ["action", "condition", "trigger_event"][self as usize]
    }
}

impl Meaning {
    pub const THING: &str = "thing";

    fn read(field: &Value) -> Option<Meaning> {
        let role = match text(&field["role"]) {
            "makes" => Role::Makes,
            "opens" => Role::Opens,
            "closes" => Role::Closes,
            _ => Role::Uses,
        };
        match text(&field["type"]) {
            "region" => Some(Meaning::Region),
            "thing" => Some(Meaning::Thing),
            "place" => Some(Meaning::Place),
            "name" => Some(Meaning::Name(text(&field["kind"]).into(), role)),
            "list" => Meaning::read(&field["of"]),
            _ => None,
        }
    }

    /// What people call it.
    pub fn noun(&self) -> &str {
        match self {
            Meaning::Region => "region",
            Meaning::Thing => Meaning::THING,
            Meaning::Place => "place",
            Meaning::Name(kind, _) => kind,
        }
    }

    pub fn makes(&self) -> bool {
        matches!(self, Meaning::Name(_, Role::Makes | Role::Opens))
    }

    pub fn takes_regions(&self) -> bool {
        matches!(self, Meaning::Region | Meaning::Place)
    }

    pub fn takes_things(&self) -> bool {
        *self == Meaning::Place || self.noun() == Meaning::THING
    }

    /// Whether a name that `maker` makes will do for it.
    pub fn takes(&self, maker: &Meaning) -> bool {
        maker.makes() && (maker.noun() == self.noun() || maker.takes_things() && self.takes_things())
    }
}

fn parts(sentence: &str) -> Vec<Part<'_>> {
    let (mut rest, mut parts) = (sentence, Vec::new());
    while let Some((words, (key, after))) =
        rest.split_once('{').and_then(|(a, b)| Some((a, b.split_once('}')?)))
    {
        parts.extend([Part::Words(words), Part::Field(key)]);
        rest = after;
    }
    parts.push(Part::Words(rest));
    parts
}

impl Phrase {
    fn read(verb: Verb, name: &str, declared: &Value) -> Phrase {
        let sentence = text(&declared["sentence"]);
        let place = |key: &str| sentence.find(&format!("{{{key}}}"));
        let parameter = |(key, field): &(String, Field)| Parameter {
            key: key.clone(),
            field: field.clone(),
            meaning: Meaning::read(&declared["fields"][key]),
            is_in_sentence: place(key).is_some(),
        };
        let mut parameters =
            Vec::from_iter(Field::record(&[&declared["fields"]]).members().iter().map(parameter));
        parameters.sort_by_key(|each| place(&each.key).unwrap_or(usize::MAX));
        Phrase {
            verb,
            name: name.into(),
            sentence: sentence.into(),
            group: text(&declared["group"]).into(),
            doc: text(&declared["doc"]).into(),
            gives: declared["gives"].as_str().map(str::to_owned),
            waits: declared["waits"] == true,
            is_enabled: declared["enabled"] != false,
            declared_at: Line::read(&declared["declared_at"]),
            parameters,
        }
    }

    pub fn parts(&self) -> Vec<Part<'_>> {
        parts(&self.sentence)
    }

    pub fn parameter(&self, key: &str) -> Option<&Parameter> {
        self.parameters.iter().find(|each| each.key == key)
    }

    /// Its sentence with the names of its fields, as a list shows it.
    pub fn title(&self) -> String {
        let word = |part| match part {
            Part::Words(words) => words.to_owned(),
            Part::Field(key) => format!("‹{}›", key.replace('_', " ")),
        };
        moonkeep_ui::text::capitalise(&self.parts().into_iter().map(word).collect::<String>())
    }
}

impl Phrases {
    pub fn read(catalogue: &Catalogue) -> Phrases {
        let of = |verb: Verb| {
            let read = move |(name, declared): (&String, _)| {
                ((verb, name.clone()), Phrase::read(verb, name, declared))
            };
            catalogue.definitions(verb.kind()).map(read)
        };
        Phrases(Verb::ALL.into_iter().flat_map(of).collect())
    }

    /// By its name as this mod writes it.
    pub fn get(&self, verb: Verb, name: &str, mod_name: &str) -> Option<&Phrase> {
        [mod_name, "engine"].into_iter().find_map(|owner| self.0.get(&(verb, qualify(name, owner))))
    }

    /// Those that may be chosen, by their groups.
    pub fn all(&self, verb: Verb) -> Vec<&Phrase> {
        let mut all = Vec::from_iter(self.0.values().filter(|each| each.verb == verb && each.is_enabled));
        all.sort_by_key(|each| (&each.group, &each.declared_at));
        all
    }
}
