//! The names that could stand at a site, each with what its declaration says.

use std::collections::BTreeSet;

use super::engine_api::{API, Signature};
use super::site::{self, Call, Site, Wanted};
use crate::Workspace;
use crate::field::{Field, Kind};
use crate::lua::KEYWORDS;
use crate::value::{abridge, mod_of, short, text};

#[derive(Clone, Default)]
pub struct Name {
    pub text: String,
    /// How it is written in full, or what it is. A mere word of the file has none.
    pub heading: String,
    pub doc: String,
}

/// A file that is open.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub workspace: &'a Workspace,
    pub mod_name: &'a str,
    pub source: &'a str,
}

fn name(text: &str, heading: impl Into<String>, doc: &str) -> Name {
    Name { text: text.into(), heading: heading.into(), doc: doc.into() }
}

fn of_signature((own, signature): (&str, &Signature)) -> Name {
    name(own, signature.in_full(), &signature.doc)
}

fn of_members(record: &Field) -> Vec<Name> {
    let of_member = |(key, field): &(String, Field)| {
        let is_plain = !(field.default.is_null() || field.default.is_array() || field.default.is_object());
        let heading = if is_plain { format!("{key} = {}", field.default) } else { key.clone() };
        // The last line of a form's help is the key.
        name(key, heading, field.explanation(key).rsplit_once('\n').map_or("", |(help, _)| help.trim()))
    };
    record.members().iter().map(of_member).collect()
}

impl Scope<'_> {
    pub fn names(self, site: &Site) -> Vec<Name> {
        match &site.wanted {
            Wanted::Text => self.texts(&site.call).unwrap_or_default(),
            Wanted::Member { owner, is_method } => self.members(owner, if *is_method { ':' } else { '.' }),
            Wanted::Key => match self.field_at(&site.call).filter(|field| !field.members().is_empty()) {
                Some(record) => of_members(&record),
                None => self.variables(site.typed),
            },
            Wanted::Variable => self.variables(site.typed),
        }
    }

    fn variables(self, typed: &str) -> Vec<Name> {
        let mut names = Vec::new();
        for (kind, declared) in &API.declarations {
            let heading =
                format!("{kind}{} {{ … }}", if declared["unnamed"] == true { "" } else { " \"name\"" });
            let options = API.options(kind).unwrap_or_default();
            let options = Vec::from_iter(options.members().iter().map(|(key, _)| &**key)).join(", ");
            names.push(name(
                kind,
                heading,
                &if options.is_empty() { options } else { format!("Options: {options}") },
            ));
        }
        for signature in API.signatures.iter().filter(|each| each.name.starts_with(char::is_lowercase)) {
            names.push(match signature.name.split_once('.') {
                Some((library, _)) => name(library, format!("{library}.…"), ""),
                None => of_signature((&signature.name, signature)),
            });
        }
        let mut words = Vec::from_iter(site::tokens(self.source).into_iter().filter(|it| site::is_name(it)));
        // The one that is being typed is no word of the file yet.
        words.iter().position(|word| *word == typed).map(|place| words.remove(place));
        names.extend(words.into_iter().chain(KEYWORDS.split(' ')).map(|word| name(word, "", "")));
        let mut seen = BTreeSet::new();
        names.retain(|name| seen.insert(name.text.clone()));
        names
    }

    /// What follows `local NAME =`, to the end of its line.
    fn value_of(&self, local: &str) -> &str {
        let declaration = format!("local {local} = ");
        self.source.lines().find_map(|line| line.trim().strip_prefix(&declaration)).unwrap_or_default()
    }

    /// By its annotation, or else by the name that the manual gives such a value.
    fn class_of(self, owner: &str) -> String {
        let annotation = format!("---@param {owner} ");
        let annotated = self.source.lines().find_map(|line| line.trim().strip_prefix(&annotation));
        let annotated = annotated.and_then(|rest| rest.split(|letter| !site::is_word(letter)).next());
        let last = owner.rsplit('.').next().unwrap_or(owner);
        let usual = moonkeep_ui::text::capitalise(if last == "t" { "test" } else { last });
        annotated.into_iter().chain([&*usual]).find(|class| API.has_owner(class)).unwrap_or("Entity").into()
    }

    fn members(self, owner: &str, sign: char) -> Vec<Name> {
        let (catalogue, value) = (self.workspace.catalogue(), self.value_of(owner));
        if owner == "patch" {
            let kinds =
                API.declarations.keys().map(|kind| name(kind, format!("patch.{kind} \"name\" {{ … }}"), ""));
            return kinds
                .chain(API.members(owner, sign).filter(|it| it.0 != "KIND").map(of_signature))
                .collect();
        } else if let Some(module) = value.strip_prefix("require").and_then(|it| it.split(['"', '\'']).nth(1))
        {
            return self.module_text(module).map(functions_in).unwrap_or_default();
        } else if value.split(|letter| !site::is_word(letter)).next() == Some("state") {
            return of_members(&catalogue.state_of(self.mod_name));
        } else if value.is_empty() && API.has_owner(owner) {
            return API.members(owner, sign).map(of_signature).collect();
        } else if let Some(held) = owner.rsplit_once('.').and_then(|(_, last)| catalogue.traits.get(last)) {
            return of_members(&held.field);
        }
        let class = self.class_of(owner);
        let has_traits = sign == '.' && matches!(&*class, "Entity" | "Prototype");
        let traits = if has_traits { self.definitions("trait") } else { Vec::new() };
        API.members(&class, sign).map(of_signature).chain(traits).collect()
    }

    /// It looks where `require` does.
    fn module_text(&self, module: &str) -> Option<&str> {
        let (own, path) = (self.mod_name, module.replace('.', "/"));
        let places = [format!("{own}/lib/{path}"), path.clone(), format!("{own}/{path}")];
        let mut files = places.iter().flat_map(|place| [format!("{place}.lua"), format!("{place}/init.lua")]);
        let bytes = files
            .find_map(|file| file.split_once('/').and_then(|(it, path)| self.workspace.file(it, path)))?;
        std::str::from_utf8(bytes).ok()
    }

    fn modules(self) -> Vec<Name> {
        let packages = self.workspace.catalogue().sources.iter().flat_map(|sources| sources.mods());
        let mut names = Vec::new();
        for package in packages {
            for path in package.scripts() {
                let module =
                    format!("{}.{}", package.name(), path.trim_end_matches(".lua").replace('/', "."));
                let head =
                    package.text(path).unwrap_or_default().lines().map_while(|it| it.strip_prefix("-- "));
                names.push(name(
                    &module,
                    format!("{}/{path}", package.name()),
                    &Vec::from_iter(head).join(" "),
                ));
            }
        }
        names
    }

    /// Each as this mod would write it.
    fn definitions(self, kind: &str) -> Vec<Name> {
        let catalogue = self.workspace.catalogue();
        if kind == "prototype" {
            return self.prototypes(None);
        }
        let of_definition = |(full, declared): (&String, &serde_json::Value)| {
            let is_short = kind == "trait" || mod_of(full) == "engine";
            let fields = Field::record(&["config", "state", "args", "fields"].map(|part| &declared[part]));
            let fields = Vec::from_iter(fields.members().iter().map(|(key, _)| &**key)).join(", ");
            let fields = if fields.is_empty() { fields } else { format!("Fields: {fields}") };
            let doc = [text(&declared["doc"]), &fields, text(&declared["declared_at"])];
            let doc = Vec::from_iter(doc.into_iter().filter(|line| !line.is_empty())).join("\n");
            name(
                if is_short { short(full) } else { abridge(full, self.mod_name) },
                format!("{kind} \"{full}\""),
                &doc,
            )
        };
        catalogue.definitions(kind).map(of_definition).collect()
    }

    fn prototypes(self, with: Option<&str>) -> Vec<Name> {
        let all = self.workspace.catalogue().prototypes.values();
        let of_prototype = |it: &crate::catalogue::Prototype| {
            let traits = Vec::from_iter(it.traits.keys().map(String::as_str)).join(", ");
            let doc = format!("{}\nTraits: {traits}", it.doc);
            name(abridge(&it.name, self.mod_name), format!("prototype \"{}\"", it.name), doc.trim())
        };
        all.filter(|it| with.is_none_or(|with| it.traits.contains_key(with))).map(of_prototype).collect()
    }

    fn signature(self, callee: &str) -> Option<&'static Signature> {
        let wanted = match callee.rsplit_once(':') {
            Some((owner, method)) => format!("{}:{method}", self.class_of(owner)),
            None => callee.into(),
        };
        API.signatures.iter().find(|each| each.name == wanted)
    }

    /// The declaration of the place in a table that a call is at.
    fn field_at(self, call: &Call) -> Option<Field> {
        let catalogue = self.workspace.catalogue();
        let with_traits = |own: &[&str]| {
            let own = own.iter().map(|&key| {
                let kind = if key == "extends" { Kind::Prototype(None) } else { Kind::Any };
                (key.to_owned(), Field { kind, ..Field::default() })
            });
            let traits = catalogue.traits.iter().map(|(name, held)| (name.clone(), held.field.clone()));
            Field { kind: Kind::Record(own.chain(traits).collect()), ..Field::default() }
        };
        let of_named = || {
            let (kind, wanted) = (self.signature(&call.callee)?.kind_named_by(0)?, call.name?);
            let is_meant = |full: &str| full == wanted || short(full) == wanted;
            let meant = catalogue.definitions(kind).filter(|(full, _)| is_meant(full));
            let (_, declared) = meant.max_by_key(|(full, _)| mod_of(full) == self.mod_name)?;
            Some(Field::record(&["config", "state", "args", "fields"].map(|part| &declared[part])))
        };
        let table = match &*call.callee {
            "prototype" | "patch" | "patch.prototype" => with_traits(&["extends", "abstract", "doc"]),
            "world.spawn" | "world.add_player" => with_traits(&["x", "y", "team", "owner"]),
            // Its table holds the handler's options.
            "on" => return None,
            callee => API.options(callee.strip_prefix("patch.").unwrap_or(callee)).or_else(of_named)?,
        };
        Some(call.keys.as_ref()?.iter().fold(&table, |field, key| field.inner(key)).clone())
    }

    fn texts(self, call: &Call) -> Option<Vec<Name>> {
        if call.keys.is_none() {
            let kind = match (&*call.callee, call.argument) {
                ("require" | "patch.module", 0) => return Some(self.modules()),
                (callee, 0) if callee.starts_with("patch.") => &callee["patch.".len()..],
                (callee, argument) => self.signature(callee)?.kind_named_by(argument)?,
            };
            return Some(self.definitions(if kind == "other" { "prototype" } else { kind }));
        }
        let field = self.field_at(call)?;
        let plain = |text: &str| name(text, format!("\"{text}\""), &field.doc);
        // A list may be given as its one item.
        Some(match if let Kind::List(of) = &field.kind { &of.kind } else { &field.kind } {
            Kind::Prototype(with) => self.prototypes(with.as_deref()),
            Kind::Reference(kind) => self.definitions(kind),
            Kind::Choice(choices) => choices.iter().filter_map(|choice| choice.as_str()).map(plain).collect(),
            Kind::Asset => self
                .workspace
                .catalogue()
                .assets()
                .iter()
                .map(|it| plain(abridge(it, self.mod_name)))
                .collect(),
            _ => Vec::new(),
        })
    }
}

/// Each `function module.name(…)` of a file, with the comment above it.
fn functions_in(source: &str) -> Vec<Name> {
    let (mut names, mut comment) = (Vec::new(), Vec::new());
    for line in source.lines() {
        if let Some(said) = line.strip_prefix("---") {
            comment.push(said.trim());
            continue;
        }
        let head =
            line.strip_prefix("function ").map(|rest| rest.split_inclusive(')').next().unwrap_or(rest));
        if let Some((head, (_, rest))) =
            head.and_then(|head| Some((head, head.split('(').next()?.rsplit_once(['.', ':'])?)))
        {
            names.push(name(rest.trim(), head, &comment.join("\n")));
        }
        comment.clear();
    }
    names
}
