//! What is wrong with triggers, found without playing them.

use std::sync::Arc;

use moonkeep_sim::Problem;
use serde_json::Value;

use super::index::{Mention, ScriptFile, Site, Triggers, meet};
use super::labels::wait_of;
use super::phrases::{Meaning, Role, Verb};
use super::reading::{Reading, is_always};
use crate::catalogue::Catalogue;
use crate::field::{self, Field};
use crate::lua;
use crate::lua::scripts::Scripts;
use crate::lua::statements::{Kind, Statement};
use crate::value::{abridge, qualify, short};

/// Finds steps that name what is gone or lack a value, and names that are opened and never closed.
pub fn check(catalogue: &Arc<Catalogue>) -> Vec<Problem> {
    let triggers =
        Triggers::read(catalogue.clone(), None, &mut |source| Scripts::parse(source).map(Arc::new));
    let mut checker = Checker { triggers: &triggers, found: Vec::new() };
    triggers.sites.iter().for_each(|site| checker.site(site));
    triggers.mentions.iter().for_each(|mention| checker.mention(mention));
    triggers
        .all
        .iter()
        .filter_map(|trigger| triggers.reading(trigger))
        .for_each(|reading| checker.steps(reading));
    checker.found
}

struct Checker<'a> {
    triggers: &'a Triggers,
    found: Vec<Problem>,
}

impl Checker<'_> {
    fn report(&mut self, problem: Problem, file: &ScriptFile, at: usize) {
        let package = self.triggers.catalogue.sources.as_ref().and_then(|all| all.package(&file.mod_name));
        let shown = package.map_or_else(|| file.path.clone(), |package| package.shown_path(&file.path));
        self.found.push(problem.at_line(file.line_at(at) as u32, &file.source).in_file(shown));
    }

    fn site(&mut self, site: &Site) {
        let (call, file, phrases) = (site.call(), &site.file, &self.triggers.phrases);
        let (at, Some((verb, name))) =
            (call.arguments[0].span.start, Verb::of(&call.callee).zip(call.arguments[0].text()))
        else {
            return;
        };
        let Some(phrase) = phrases.get(verb, name, &file.mod_name) else {
            let known =
                Vec::from_iter(phrases.all(verb).into_iter().map(|each| abridge(&each.name, &file.mod_name)));
            let problem = Problem::warning(format!("there is no {} \"{name}\"", verb.kind()));
            let problem = match known.iter().find(|each| short(each) == name) {
                Some(meant) => problem.hint(format!("did you mean \"{meant}\"?")),
                None => problem.suggest(name, known),
            };
            return self.report(problem, file, at);
        };
        let Some(table) = call.arguments.get(1).and_then(|given| given.table()) else { return };
        let title = format!("{} \"{}\"", verb.kind(), phrase.name);
        for item in &table.items {
            let Some(key) = &item.key else { continue };
            let problem = match phrase.parameter(key) {
                None => {
                    let keys = phrase.parameters.iter().map(|each| &*each.key);
                    Some(Problem::new(format!("{title} has no field \"{key}\"")).suggest(key, keys))
                }
                Some(parameter) if parameter.meaning.is_some() => None,
                Some(parameter) => (item.value.value())
                    .and_then(|value| self.mismatch(&parameter.field, &value, &file.mod_name))
                    .map(|wanted| Problem::new(format!("{title} cannot take this {key}: {wanted}"))),
            };
            problem.into_iter().for_each(|problem| self.report(problem, file, item.start));
        }
        for lacking in
            phrase.parameters.iter().filter(|each| each.field.required && table.get(&each.key).is_none())
        {
            self.report(Problem::new(format!("{title} needs a value for {}", lacking.key)), file, at);
        }
    }

    fn mismatch(&self, field: &Field, value: &Value, mod_name: &str) -> Option<String> {
        let catalogue = &self.triggers.catalogue;
        let full_names = |name: &str| [qualify(name, mod_name), qualify(name, "engine")];
        match (&field.kind, value) {
            (_, Value::Null) => None,
            (field::Kind::Number { .. }, _) => field
                .read_number(&lua::write(value))
                .err()
                .map(|why| why.trim_end_matches('.').replace("This", "it")),
            (field::Kind::Choice(all), _) if !all.iter().any(|each| crate::value::same(each, value)) => {
                Some(format!("it must be one of {}", Vec::from_iter(all.iter().map(lua::write)).join(", ")))
            }
            (field::Kind::Prototype(with), Value::String(name)) => {
                match (full_names(name).iter().find_map(|name| catalogue.prototypes.get(name)), with) {
                    (None, _) => Some(format!("there is no prototype \"{name}\"")),
                    (Some(found), Some(with)) if !found.traits.contains_key(with) => {
                        Some(format!("\"{name}\" has no trait \"{with}\""))
                    }
                    _ => None,
                }
            }
            (field::Kind::List(of), Value::Array(all)) => {
                all.iter().find_map(|it| self.mismatch(of, it, mod_name))
            }
            _ => None,
        }
    }

    fn mention(&mut self, Mention { file, map, meaning, name, span }: &Mention) {
        let (Some(name), map, noun) = (name, map.as_deref(), meaning.noun()) else { return };
        let problem = if name.is_empty() {
            Problem::new(format!("this step has no {noun} yet")).hint("choose one")
        } else if !self.triggers.knows(meaning, name, map) {
            let holder =
                map.map_or("no map has a".into(), |map| format!("the map \"{}\" has no", short(map)));
            let (problem, hint) = match meaning {
                // Only a map makes regions, but code may make any other name.
                Meaning::Region => {
                    (Problem::new(format!("{holder} region \"{name}\"")), "draw it, or choose another")
                }
                Meaning::Place => (
                    Problem::warning(format!("{holder} region or thing called \"{name}\"")),
                    "draw it, or choose another",
                ),
                Meaning::Thing => (
                    Problem::warning(format!("{holder} thing called \"{name}\"")),
                    "name one, or choose another",
                ),
                Meaning::Name(..) => (
                    Problem::warning(format!("no step makes the {noun} \"{name}\"")),
                    "add one, or choose another",
                ),
            };
            let known = self.triggers.names(meaning, map);
            let problem = problem.suggest(name, known.iter().map(|(name, _)| *name));
            if problem.hint.is_some() { problem } else { problem.hint(hint) }
        } else if matches!(meaning, Meaning::Name(_, Role::Opens)) && !self.is_closed(noun, name, map) {
            Problem::warning(format!("nothing completes the {noun} \"{name}\"")).hint("add a step that does")
        } else {
            return;
        };
        self.report(problem, file, span.start);
    }

    fn is_closed(&self, noun: &str, name: &str, map: Option<&str>) -> bool {
        self.triggers.mentions.iter().any(|other| {
            matches!(&other.meaning, Meaning::Name(kind, Role::Closes) if kind == noun)
                && other.name.as_ref().is_none_or(|other| other == name)
                && meet(map, other.map.as_deref())
        })
    }

    fn steps(&mut self, reading: Reading) {
        for sentence in reading.sentences().into_iter().filter(|sentence| sentence.branch == 0) {
            let Some(step) = reading.body.statement(&sentence.path) else { continue };
            let strays = reading.strays(&sentence.path).into_iter().map(|name| {
                Problem::warning(format!("the variable \"{name}\" is not set here"))
                    .hint("move this step after the one that sets it")
            });
            let endless = never_waits(step)
                .then(|| Problem::new("this loop never waits and never ends").hint("add a wait to it"));
            strays
                .chain(endless)
                .for_each(|problem| self.report(problem, &reading.trigger.file, step.span.start));
        }
    }
}

fn never_waits(step: &Statement) -> bool {
    let mut goes_round = matches!(&step.kind, Kind::While(condition) if is_always(condition));
    for block in &step.blocks {
        block.walk(&mut |inner| {
            let is_plain = inner.call().is_none_or(|call| call.callee == Verb::Act.global());
            goes_round &= is_plain
                && wait_of(inner).is_none()
                && !matches!(inner.kind, Kind::Return | Kind::Break | Kind::Code(_));
        });
    }
    goes_round
}
