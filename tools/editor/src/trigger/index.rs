//! Every trigger of the loaded mods, and the names that they and the maps give to things.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use moonkeep_sim::{Problem, files};
use serde_json::Value;

use super::phrases::{Meaning, Phrase, Phrases, Verb};
use crate::Files;
use crate::catalogue::{Catalogue, Line};
use crate::field::Kind;
use crate::lua::scripts::{Script, Scripts, VERBS};
use crate::lua::statements::{Call, Expression, Table, Term};
use crate::value::{items, qualify, text};

pub(crate) struct ScriptFile {
    pub mod_name: String,
    pub path: String,
    pub source: String,
    pub parsed: Arc<Scripts>,
}

pub(crate) struct Trigger {
    pub name: String,
    /// The one that it starts with.
    pub map: Option<String>,
    pub at_start: bool,
    pub doc: String,
    pub file: Arc<ScriptFile>,
    index: usize,
}

/// An `act`, a `holds` or a `when`, anywhere in a file.
pub(crate) struct Site {
    pub file: Arc<ScriptFile>,
    /// That of the script that it is in.
    pub map: Option<String>,
    index: usize,
}

/// A value of a field that names something.
pub(crate) struct Mention {
    pub file: Arc<ScriptFile>,
    pub map: Option<String>,
    pub meaning: Meaning,
    /// `None` if code works it out.
    pub name: Option<String>,
    pub span: Range<usize>,
}

#[derive(Default)]
pub(crate) struct MapNames {
    pub regions: Vec<String>,
    /// Each with its prototype.
    pub things: Vec<(String, String)>,
}

/// A declared phrase with the values that it is given.
#[derive(Clone, Copy)]
pub(crate) struct Use<'a> {
    pub phrase: &'a Phrase,
    pub table: &'a Table,
}

#[derive(Default)]
pub(crate) struct Triggers {
    pub catalogue: Arc<Catalogue>,
    pub phrases: Phrases,
    /// In the order of their mods, files and lines.
    pub all: Vec<Trigger>,
    pub sites: Vec<Site>,
    pub mentions: Vec<Mention>,
    pub maps: BTreeMap<String, MapNames>,
    /// The places in `mentions` of those that make a name.
    makers: BTreeMap<Option<String>, Vec<usize>>,
}

impl ScriptFile {
    pub fn line_at(&self, at: usize) -> usize {
        self.source[..at].matches('\n').count() + 1
    }

    /// From the first word of a line to its end. `None` if the line is another file's.
    pub fn bytes_of(&self, line: &Line) -> Option<Range<usize>> {
        let mut lines = self
            .source
            .split_inclusive('\n')
            .filter(|_| (&line.mod_name, &line.path) == (&self.mod_name, &self.path));
        let start: usize = lines.by_ref().take(line.number.checked_sub(1)?).map(str::len).sum();
        let text = lines.next()?;
        Some(start + text.len() - text.trim_start().len()..start + text.len())
    }
}

impl Trigger {
    pub fn script(&self) -> &Script {
        &self.file.parsed.scripts[self.index]
    }
}

impl Site {
    pub fn call(&self) -> &Call {
        &self.file.parsed.uses[self.index]
    }
}

impl MapNames {
    fn read(bytes: &[u8], mod_name: &str) -> Option<MapNames> {
        let map: Value = files::json(bytes, "a map").ok()?;
        let name = |each: &Value| each["name"].as_str().map(str::to_owned);
        let thing = |each: &Value| Some((name(each)?, qualify(text(&each["prototype"]), mod_name)));
        let regions = items(&map["regions"]).iter().filter_map(name).collect();
        Some(MapNames { regions, things: items(&map["things"]).iter().filter_map(thing).collect() })
    }

    pub fn has_thing(&self, name: &str) -> bool {
        self.things.iter().any(|(each, _)| each == name)
    }
}

/// Whether a file may declare a script, use a phrase, or give one of their words a meaning of its own.
fn is_worth_parsing(path: &str, source: &str) -> bool {
    let is_called = |word: &str| {
        source.match_indices(word).any(|(at, _)| {
            !source[..at].ends_with(|each: char| each.is_alphanumeric() || "_.:".contains(each))
                && source[at + word.len()..].trim_start().starts_with(['"', '\'', '(', '='])
        })
    };
    let is_loaded = !path.starts_with("tests/") && !path.starts_with("lib/");
    is_loaded && (is_called("script") || VERBS.into_iter().any(is_called))
}

/// Whether triggers of these maps can run together. One with no map runs beside any.
pub(crate) fn meet(a: Option<&str>, b: Option<&str>) -> bool {
    a.zip(b).is_none_or(|(a, b)| a == b)
}

impl Triggers {
    /// `open` is a mod whose files may be newer than the catalogue's.
    pub fn read(
        catalogue: Arc<Catalogue>,
        open: Option<(&str, &Files)>,
        parse: &mut dyn FnMut(&str) -> Result<Arc<Scripts>, Problem>,
    ) -> Triggers {
        let phrases = Phrases::read(&catalogue);
        let mut triggers = Triggers { phrases, catalogue: catalogue.clone(), ..Triggers::default() };
        for package in catalogue.sources.iter().flat_map(|sources| sources.mods()) {
            let mod_name = package.name();
            let files: BTreeMap<&str, &[u8]> = match open.filter(|(name, _)| *name == mod_name) {
                Some((_, files)) => files.iter().map(|(path, bytes)| (path.as_str(), &bytes[..])).collect(),
                None => package.files().map(|(path, bytes)| (path, &bytes[..])).collect(),
            };
            for (name, _) in catalogue.definitions("map") {
                let file = catalogue.map_file(name).filter(|(owner, _)| *owner == mod_name);
                let names = file.and_then(|(_, path)| MapNames::read(files.get(path)?, mod_name));
                triggers.maps.extend(names.map(|names| (name.clone(), names)));
            }
            let read = |(path, bytes): (&&str, &&[u8])| {
                let source = std::str::from_utf8(bytes).ok().filter(|_| path.ends_with(".lua"))?;
                let parsed = is_worth_parsing(path, source).then(|| parse(source))?.ok()?;
                let (mod_name, path, source) = (mod_name.into(), (*path).into(), source.into());
                Some(Arc::new(ScriptFile { mod_name, path, source, parsed }))
            };
            let files = Vec::from_iter(files.iter().filter_map(read));
            let globals = BTreeSet::from_iter(files.iter().flat_map(|file| &file.parsed.globals));
            files.iter().for_each(|file| triggers.add(file, &globals));
        }
        triggers.mentions = triggers.sites.iter().flat_map(|site| triggers.mentions_at(site)).collect();
        for (place, mention) in triggers.mentions.iter().enumerate().filter(|(_, each)| each.meaning.makes())
        {
            triggers.makers.entry(mention.name.clone()).or_default().push(place);
        }
        triggers
    }

    fn add(&mut self, file: &Arc<ScriptFile>, globals: &BTreeSet<&String>) {
        let first = self.all.len();
        for (index, script) in file.parsed.scripts.iter().enumerate() {
            let name = qualify(&script.name, &file.mod_name);
            let Some(declared) = self.catalogue.definition("script", &name) else { continue };
            let (map, doc) = (declared["map"].as_str().map(str::to_owned), text(&declared["doc"]).into());
            let at_start = declared["at_start"] == true;
            self.all.push(Trigger { name, map, at_start, doc, file: file.clone(), index });
        }
        for (index, call) in file.parsed.uses.iter().enumerate() {
            let is_the_engines =
                !file.parsed.locals.contains(&call.callee) && !globals.contains(&call.callee);
            let Some(name) = call.arguments.first().filter(|_| is_the_engines) else { continue };
            let within = self.all[first..].iter().find(|each| each.script().span.contains(&name.span.start));
            self.sites.push(Site {
                file: file.clone(),
                map: within.and_then(|each| each.map.clone()),
                index,
            });
        }
    }

    fn mentions_at(&self, site: &Site) -> Vec<Mention> {
        let Some(Use { phrase, table }) = self.use_of(site.call(), &site.file.mod_name) else {
            return Vec::new();
        };
        let mut found = Vec::new();
        for parameter in &phrase.parameters {
            let Some((meaning, given)) = parameter.meaning.as_ref().zip(table.get(&parameter.key)) else {
                continue;
            };
            let listed = given.table().map(|list| list.items.iter().filter(|item| item.key.is_none()));
            let values = listed.map_or(vec![given], |list| list.map(|item| &item.value).collect());
            let names = |each: &&Expression| each.text().is_some() || !matches!(each.term, Term::Literal(_));
            found.extend(values.into_iter().filter(names).map(|value| Mention {
                file: site.file.clone(),
                map: site.map.clone(),
                meaning: meaning.clone(),
                name: value.text().map(str::to_owned),
                span: value.span.clone(),
            }));
        }
        found
    }

    /// By where each string in a file's steps starts: whether it names a prototype. Of others, nothing is known.
    pub fn strings_in_steps(&self, mod_name: &str, path: &str) -> BTreeMap<usize, bool> {
        let sites = self.sites.iter().filter(|site| site.file.mod_name == mod_name && site.file.path == path);
        let mut known = BTreeMap::new();
        for Use { phrase, table } in sites.filter_map(|site| self.use_of(site.call(), mod_name)) {
            for (parameter, given) in
                phrase.parameters.iter().filter_map(|it| Some((it, table.get(&it.key)?)))
            {
                let is_list = matches!(parameter.field.kind, Kind::List(_));
                let kind = if is_list { &parameter.field.inner("").kind } else { &parameter.field.kind };
                let is_plain = parameter.meaning.is_some()
                    || !matches!(kind, Kind::Any | Kind::Record(_) | Kind::Map(_));
                if is_plain && given.value().is_some() {
                    given.walk(&mut |each| {
                        known.insert(each.span.start, matches!(kind, Kind::Prototype(_)));
                    });
                }
            }
        }
        known
    }

    pub fn get(&self, name: &str) -> Option<&Trigger> {
        self.all.iter().find(|each| each.name == name)
    }

    /// The one that has this line.
    pub fn at(&self, line: &Line) -> Option<&Trigger> {
        self.all.iter().find(|each| {
            let span = &each.script().span;
            each.file.bytes_of(line).is_some_and(|bytes| bytes.start < span.end && span.start < bytes.end)
        })
    }

    pub fn use_of<'a>(&'a self, call: &'a Call, mod_name: &str) -> Option<Use<'a>> {
        let [name, table] = &call.arguments[..] else { return None };
        let phrase = self.phrases.get(Verb::of(&call.callee)?, name.text()?, mod_name)?;
        Some(Use { phrase, table: table.table()? })
    }

    fn maps_of<'a>(&'a self, map: Option<&'a str>) -> impl Iterator<Item = &'a MapNames> {
        self.maps.iter().filter(move |(name, _)| meet(map, Some(name))).map(|(_, names)| names)
    }

    /// The names that a field may hold in a trigger of this map, oldest first, each with any prototype that shows it.
    pub fn names<'a>(&'a self, meaning: &Meaning, map: Option<&'a str>) -> Vec<(&'a str, Option<&'a str>)> {
        let things = self.maps_of(map).flat_map(|names| &names.things).filter(|_| meaning.takes_things());
        let regions = self.maps_of(map).flat_map(|names| &names.regions).filter(|_| meaning.takes_regions());
        let made = self
            .mentions
            .iter()
            .filter(|each| meaning.takes(&each.meaning) && meet(map, each.map.as_deref()));
        let mut seen = BTreeSet::new();
        (things.map(|(name, prototype)| (name.as_str(), Some(prototype.as_str()))))
            .chain(made.filter_map(|each| Some((each.name.as_deref()?, None))))
            .chain(regions.map(|name| (name.as_str(), None)))
            .filter(|(name, _)| !name.is_empty() && seen.insert(*name))
            .collect()
    }

    /// Whether a name can stand for anything in a trigger of this map.
    pub fn knows(&self, meaning: &Meaning, name: &str, map: Option<&str>) -> bool {
        let is_drawn = |names: &MapNames| {
            meaning.takes_regions() && names.regions.iter().any(|each| each == name)
                || meaning.takes_things() && names.has_thing(name)
        };
        // A name that code works out may be this one.
        let makers =
            [Some(name.to_owned()), None].into_iter().filter_map(|name| self.makers.get(&name)).flatten();
        let mut makers = makers.map(|place| &self.mentions[*place]);
        let is_made = makers.any(|maker| meaning.takes(&maker.meaning) && meet(map, maker.map.as_deref()));
        !name.is_empty() && (meaning.makes() || is_made || self.maps_of(map).any(is_drawn))
    }
}
