//! Making and deleting prototypes, and changing what they extend.

use moonkeep_sim::Problem;
use serde_json::{Map, Value};

use super::Workspace;
use super::scripts::keys;
use super::value_diff::Edit;
use super::values::find;
use crate::catalogue::{Catalogue, Prototype};
use crate::field::Kind;
use crate::lua::{self, Change};
use crate::value::{self, abridge, identifier, qualify, same, short};

/// What a new prototype starts from.
#[derive(Clone, Debug, PartialEq)]
pub enum Template {
    /// Nothing but this trait.
    Trait(String),
    /// It follows this prototype wherever it says nothing.
    Extend(String),
    /// It has this one's parent and values, and no tie to it.
    Duplicate(String),
}

impl Workspace {
    /// The full name for a new definition that someone has typed a name for.
    pub(super) fn new_name(&self, typed: &str, taken: impl Fn(&str) -> bool) -> Result<String, Problem> {
        let name = qualify(&identifier(typed), self.name());
        match short(&name) {
            "" => Err(Problem::new("a name needs a letter or a digit")),
            short if taken(&name) => Err(Problem::new(format!("there is one called \"{short}\" already"))),
            _ => Ok(name),
        }
    }

    /// Declares a prototype, and returns its full name. `typed` is also its title.
    pub fn create(&mut self, typed: &str, template: &Template) -> Result<String, Problem> {
        let catalogue = self.current()?;
        let name = self.new_name(typed, |name| catalogue.prototypes.contains_key(name))?;
        let (mut new, like) = match template {
            Template::Trait(trait_name) => {
                let values = catalogue.traits.get(trait_name).map(|it| catalogue.starter(&it.field));
                let traits = [(trait_name.clone(), values.unwrap_or_else(|| Map::new().into()))].into();
                (Prototype { traits, ..Prototype::default() }, catalogue.with(Some(trait_name)).next())
            }
            Template::Extend(other) | Template::Duplicate(other) => {
                let other = find(&catalogue, other)?;
                let extends = if let Template::Extend(_) = template {
                    Some(&other.name)
                } else {
                    other.extends.as_ref()
                };
                (
                    Prototype {
                        extends: extends.cloned(),
                        traits: other.traits.clone(),
                        ..Prototype::default()
                    },
                    Some(other),
                )
            }
        };
        if let Some((trait_name, field)) = &catalogue.advice.title
            && let Some(declared) = catalogue.traits.get(trait_name)
        {
            let values =
                new.traits.entry(trait_name.clone()).or_insert_with(|| catalogue.starter(&declared.field));
            value::put(values, field, typed.trim().into());
        }
        // It goes where its like are: in their file if that is ours, and else in one of the same name.
        let line =
            like.and_then(|like| like.declared_at.as_ref()).filter(|line| line.path.starts_with("content/"));
        let path = line.map_or("content/prototypes.lua", |line| &line.path);
        let mut files = self.draft.files().clone();
        self.declare(&mut files, path, ("prototype", &name), &self.table_of(&catalogue, &new)?)?;
        self.commit(&format!("Make {}", short(&name)), files)?;
        Ok(name)
    }

    /// The Lua table that gives a prototype its values, leaving out what it inherits.
    fn table_of(&self, catalogue: &Catalogue, new: &Prototype) -> Result<String, Problem> {
        let parent = catalogue.parent(new);
        let mut entries = Vec::new();
        entries.extend(
            parent.map(|parent| lua::member("extends", &lua::quote(abridge(&parent.name, self.name())))),
        );
        let mut traits: Vec<_> = new.traits.iter().collect();
        traits.sort_by_key(|(name, _)| catalogue.trait_rank(name));
        for (trait_name, values) in traits {
            let (inherited, mut written) =
                (parent.and_then(|parent| parent.traits.get(trait_name)), Vec::new());
            for (key, field) in catalogue.traits.get(trait_name).map_or(&[][..], |it| it.field.members()) {
                let edit = Edit {
                    field,
                    old: inherited.map_or(&field.default, |values| &values[key]),
                    new: &values[key],
                };
                if same(edit.old, edit.new) {
                    continue;
                }
                if let Kind::Code = field.kind {
                    return Err(Problem::new(format!("{trait_name}.{key} is code, which cannot be copied"))
                        .hint("extend the prototype instead"));
                }
                let lacks = value::members(edit.old).any(|(key, _)| edit.new.get(key).is_none());
                written.push(lua::member(
                    key,
                    &if lacks { edit.outright(self.name()) } else { edit.on_top(self.name()) },
                ));
            }
            if inherited.is_none() || !written.is_empty() {
                entries.push(lua::member(trait_name, &lua::table(&written)));
            }
        }
        let dropped = parent
            .iter()
            .flat_map(|parent| parent.traits.keys())
            .filter(|name| !new.traits.contains_key(*name));
        entries.extend(dropped.map(|name| lua::member(name, "remove")));
        Ok(if entries.len() > 1 { lua::tall_table(&entries) } else { lua::table(&entries) })
    }

    /// Whether the open mod declares it, with its name written out.
    pub fn declares(&self, name: &str) -> bool {
        self.layers(name).first().is_some_and(|layer| layer.kind == "prototype")
    }

    pub(super) fn must_declare(&self, name: &str) -> Result<(), Problem> {
        match find(&self.catalogue, name)?.declared_at.as_ref().filter(|line| line.mod_name == self.name()) {
            _ if self.declares(name) => Ok(()),
            Some(line) => {
                Err(Problem::new(format!("the code at {line} makes {name}")).hint("change it there"))
            }
            None => Err(Problem::new(format!("{name} belongs to another mod"))
                .hint("duplicate it, or change its values")),
        }
    }

    /// Sets `extends`, `abstract` or `doc`. Null takes it out.
    pub fn set_heading(&mut self, name: &str, key: &str, value: &Value) -> Result<(), Problem> {
        self.current()?;
        self.must_declare(name)?;
        let change = match value {
            Value::Null => Change::Delete,
            Value::String(parent) if key == "extends" => {
                Change::Set(lua::quote(abridge(parent, self.name())))
            }
            _ => Change::Set(lua::write(value)),
        };
        let layer = self.layers(name).swap_remove(0);
        if !layer.table.is_table() || layer.table.get(key).is_some_and(|node| node.computed().is_some()) {
            let line = self.line_at(&layer.path, layer.span.start);
            return Err(
                Problem::new(format!("the code at {line} works out its {key}")).hint("change it there")
            );
        }
        self.commit(
            &format!("Set {key} of {}", short(name)),
            self.with_changes(&layer, &[(keys(&[key]), change)])?,
        )
    }

    /// Deletes a prototype of the open mod with its patches, unless the mod would no longer load.
    pub fn delete(&mut self, name: &str) -> Result<(), Problem> {
        self.current()?;
        self.must_declare(name)?;
        let mut files = self.draft.files().clone();
        self.strike_out(&mut files, self.layers(name))?;
        self.commit(&format!("Delete {}", short(name)), files).map_err(|problem| {
            let users: Vec<_> = self.references(name).iter().map(|reference| reference.to_string()).collect();
            if users.is_empty() {
                problem
            } else {
                Problem::new(format!("{name} is still used by {}", users.join(", ")))
            }
        })
    }
}
