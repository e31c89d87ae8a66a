//! What refers to a prototype, and renaming it so that they follow.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use moonkeep_sim::Problem;
use serde_json::Value;

use super::Workspace;
use super::scripts::text;
use crate::catalogue::Line;
use crate::field::{Field, Kind};
use crate::lua::{self, Node, Outline, Shape};
use crate::value::{members, qualify, short};

/// The engine's calls whose first argument is a prototype.
const CALLS: [&str; 6] =
    ["prototypes.get", "world.spawn", "world.add_player", "field.prototype", ":is", ":become"];

#[derive(Clone, Debug, PartialEq)]
pub enum Reference {
    /// Another prototype, and the `trait.field` or `extends` that names it.
    Prototype(String, String),
    Map(String),
    Code(Line),
}

impl fmt::Display for Reference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Reference::Prototype(name, field) => write!(out, "{} ({field})", short(name)),
            Reference::Map(name) => write!(out, "the map {}", short(name)),
            Reference::Code(line) => write!(out, "the code at {}:{}", line.path, line.number),
        }
    }
}

/// By where each string in a declaration starts: whether it names a prototype. Of others, nothing is known.
type Known = BTreeMap<usize, bool>;

fn classify(node: &Node, field: &Field, known: &mut Known) {
    match (&node.unmarked().shape, &field.kind) {
        (_, Kind::Any) => {}
        (Shape::Literal(_), kind) => {
            known.insert(node.unmarked().span.start, matches!(kind, Kind::Prototype(_)));
        }
        _ => {
            for entry in node.entries() {
                classify(&entry.node, field.inner(entry.key.as_deref().unwrap_or_default()), known);
            }
        }
    }
}

/// A string that is spelt as a prototype's name.
struct Spelling {
    span: Range<usize>,
    line: usize,
    in_full: bool,
    /// Whether it is sure to mean the prototype.
    sure: bool,
    in_code: bool,
}

impl Workspace {
    fn spellings(&self, path: &str, outline: &Outline, name: &str) -> Vec<Spelling> {
        let (mut known, parent) = (Known::new(), Field { kind: Kind::Prototype(None), ..Field::default() });
        for declaration in &outline.declarations {
            known.insert(declaration.name_span.start, declaration.kind != "map");
            for entry in declaration.table.entries() {
                let key = entry.key.as_deref().unwrap_or_default();
                let field = self
                    .catalogue
                    .traits
                    .get(key)
                    .map(|it| &it.field)
                    .or((key == "extends").then_some(&parent));
                field.inspect(|field| classify(&entry.node, field, &mut known));
            }
        }
        let in_steps = self.triggers().strings_in_steps(self.name(), path);
        let spelt = outline.mentions.iter().filter(|mention| qualify(&mention.text, self.name()) == name);
        let spelling = |mention: &lua::Mention| {
            let (known, call) = (known.get(&mention.span.start), mention.call.as_deref().unwrap_or_default());
            let (in_full, in_code) = (mention.text == name, known.is_none());
            let known = known.or(in_steps.get(&mention.span.start));
            let sure = known.copied().unwrap_or(in_full || CALLS.contains(&call));
            (sure || known.is_none()).then(|| Spelling {
                span: mention.span.clone(),
                line: mention.line,
                in_full,
                sure,
                in_code,
            })
        };
        spelt.filter_map(spelling).collect()
    }

    /// The prototypes and maps that name it, and the open mod's code that may.
    pub fn references(&self, name: &str) -> Vec<Reference> {
        let (catalogue, mut found) = (&self.catalogue, Vec::new());
        for other in catalogue.prototypes.values().filter(|other| other.name != name) {
            let mut note = |field: String| found.push(Reference::Prototype(other.name.clone(), field));
            if other.extends.as_deref() == Some(name) {
                note("extends".into());
            }
            for (trait_name, values) in &other.traits {
                for (key, value) in members(values).filter(|(_, value)| holds(value, name)) {
                    let (field, mut named) = (catalogue.traits[trait_name].field.inner(key), false);
                    field.each_prototype(&mut value.clone(), &mut |each| named |= each == name);
                    if named
                        && catalogue.parent(other).is_none_or(|parent| parent.value(trait_name, key) != value)
                    {
                        note(format!("{trait_name}.{key}"));
                    }
                }
            }
        }
        for (map_name, _) in catalogue.definitions("map") {
            let mut named = false;
            if let Some(mut map) = self.map_holding(map_name, short(name)) {
                map.each_prototype(catalogue, &mut |each| named |= each == name);
            }
            found.extend(named.then(|| Reference::Map(map_name.clone())));
        }
        for (path, outline) in self.scripts_with(short(name)) {
            for spelling in self.spellings(path, &outline, name).iter().filter(|spelling| spelling.in_code) {
                found.push(Reference::Code(Line {
                    mod_name: self.name().into(),
                    path: path.clone(),
                    number: spelling.line,
                }));
            }
        }
        found.dedup();
        found
    }

    /// Renames a prototype of the open mod, there and in its maps. It returns the new name, and the lines of
    /// code that hold the old one as text which may mean something else, and were left alone.
    pub fn rename(&mut self, name: &str, typed: &str) -> Result<(String, Vec<Line>), Problem> {
        let catalogue = self.current()?;
        self.must_declare(name)?;
        let new = self.new_name(typed, |name| catalogue.prototypes.contains_key(name))?;
        let (mut files, mut doubtful) = (self.draft.files().clone(), Vec::new());
        for (path, outline) in self.scripts_with(short(name)) {
            let (mut source, mut spellings) =
                (text(&files, path).to_owned(), self.spellings(path, &outline, name));
            spellings.sort_by_key(|spelling| std::cmp::Reverse(spelling.span.start));
            for Spelling { span, line, in_full, sure, .. } in spellings {
                if sure {
                    source.replace_range(span, &lua::quote(if in_full { &new } else { short(&new) }));
                } else {
                    doubtful.push(Line { mod_name: self.name().into(), path: path.clone(), number: line });
                }
            }
            files.insert(path.clone(), source.into_bytes().into());
        }
        for (map_name, _) in catalogue.definitions("map") {
            let own = catalogue.map_file(map_name).filter(|(mod_name, _)| *mod_name == self.name());
            let (Some((_, path)), Some(mut map)) = (own, self.map_holding(map_name, short(name))) else {
                continue;
            };
            let mut named = false;
            map.each_prototype(&catalogue, &mut |each| {
                if each == name {
                    (*each, named) = (new.clone(), true);
                }
            });
            if named {
                files.insert(path.into(), map.to_text(self.name(), &catalogue).into_bytes().into());
            }
        }
        self.commit(&format!("Rename {}", short(name)), files)?;
        doubtful.sort();
        Ok((new, doubtful))
    }
}

fn holds(value: &Value, name: &str) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|item| holds(item, name)),
        Value::Object(table) => table.values().any(|item| holds(item, name)),
        _ => value == name,
    }
}
