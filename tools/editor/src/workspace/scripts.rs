//! The open mod's Lua files, as declarations that can be changed.

use std::sync::Arc;

use moonkeep_sim::Problem;
use xxhash_rust::xxh3::xxh3_64;

use super::Workspace;
use crate::Files;
use crate::catalogue::Line;
pub(super) use crate::edit_buffers::text;
use crate::lua::{self, Change, Declaration, Outline, Step};
use crate::value::qualify;

const MOST_OUTLINES: usize = 512;

/// A declaration in one of the open mod's files.
#[derive(Clone)]
pub(super) struct Written {
    pub path: String,
    outline: Arc<Outline>,
    index: usize,
}

impl std::ops::Deref for Written {
    type Target = Declaration;

    fn deref(&self) -> &Declaration {
        &self.outline.declarations[self.index]
    }
}

pub(super) fn keys(keys: &[&str]) -> Vec<Step> {
    keys.iter().map(|key| Step::Key((*key).into())).collect()
}

/// A file with nothing left in it is deleted.
pub(super) fn store(files: &mut Files, path: &str, source: String) {
    crate::edit_buffers::put(files, path, (!source.trim().is_empty()).then(|| source.into_bytes().into()));
}

impl Workspace {
    pub(super) fn outline(&self, source: &str) -> Result<Arc<Outline>, Problem> {
        let (mut known, key) = (self.outlines.borrow_mut(), xxh3_64(source.as_bytes()));
        if let Some(outline) = known.get(&key) {
            return Ok(outline.clone());
        }
        if known.len() >= MOST_OUTLINES {
            known.clear();
        }
        Ok(known.entry(key).or_insert(Outline::parse(source)?.into()).clone())
    }

    /// The Lua files that hold this word and parse, in the order in which they load.
    pub(super) fn scripts_with(&self, word: &str) -> Vec<(&String, Arc<Outline>)> {
        let (files, quoted) = (self.draft.files(), lua::quote(word));
        let holds = |path: &&String| {
            path.ends_with(".lua") && text(files, path).contains(&quoted[1..quoted.len() - 1])
        };
        files
            .keys()
            .filter(holds)
            .filter_map(|path| Some((path, self.outline(text(files, path)).ok()?)))
            .collect()
    }

    /// What the open mod says of a prototype, in the order in which it applies: the declaration, then patches.
    pub(super) fn layers(&self, name: &str) -> Vec<Written> {
        let mut layers = Vec::new();
        for (path, outline) in self.scripts_with(crate::value::short(name)) {
            for (index, each) in outline.declarations.iter().enumerate() {
                if each.kind != "map"
                    && !path.starts_with("tests/")
                    && qualify(&each.name, self.name()) == name
                {
                    layers.push(Written { path: path.clone(), outline: outline.clone(), index });
                }
            }
        }
        layers.sort_by_key(|layer| layer.kind == "patch");
        layers
    }

    pub(super) fn line_at(&self, path: &str, byte: usize) -> Line {
        let number = text(self.draft.files(), path)[..byte].matches('\n').count() + 1;
        Line { mod_name: self.name().into(), path: path.into(), number }
    }

    /// The Lua that the open mod has for a prototype.
    pub fn source_of(&self, name: &str) -> Vec<(Line, String)> {
        let source =
            |layer: &Written| text(self.draft.files(), &layer.path)[layer.span.clone()].replace('\r', "");
        self.layers(name)
            .iter()
            .map(|layer| (self.line_at(&layer.path, layer.span.start), source(layer)))
            .collect()
    }

    /// A declaration after the text that follows it, or that it is in, has changed.
    pub(super) fn again(&self, files: &Files, written: &Written) -> Result<Written, Problem> {
        Ok(Written { outline: self.outline(text(files, &written.path))?, ..written.clone() })
    }

    /// Makes changes inside one declaration. A patch that is left empty goes.
    pub(super) fn rewrite(
        &self,
        files: &mut Files,
        written: &Written,
        changes: &[(Vec<Step>, Change)],
    ) -> Result<(), Problem> {
        let before = text(files, &written.path);
        let (mut source, mut now) = (before.to_owned(), written.clone());
        for (path, change) in changes {
            source = lua::apply(&source, &now.table, path, change);
            now.outline = self.outline(&source)?;
        }
        // A longer number is no reason to move anything.
        let is_number =
            |(_, change): &(_, Change)| matches!(change, Change::Set(lua) if lua.parse::<f64>().is_ok());
        let grew = source.matches(['=', ',']).count() > before.matches(['=', ',']).count();
        if now.kind == "patch" && now.stands_alone && now.table.entries().is_empty() {
            source = lua::remove_statement(&source, &now);
        } else if grew || !changes.iter().all(is_number) {
            source = lua::wrap_new_lines(before, &source, &now.outline);
        }
        store(files, &written.path, source);
        Ok(())
    }

    /// Adds `kind "name" table` to a file, which may be new.
    pub(super) fn declare(
        &self,
        files: &mut Files,
        path: &str,
        head: (&str, &str),
        table: &str,
    ) -> Result<(), Problem> {
        let before = text(files, path);
        let statement =
            format!("{} {} {table}", head.0, lua::quote(crate::value::abridge(head.1, self.name())));
        let source = lua::add_statement(before, &*self.outline(before)?, &statement);
        let source = lua::wrap_new_lines(before, &source, &*self.outline(&source)?);
        store(files, path, source);
        Ok(())
    }

    /// Takes declarations out of their files.
    pub(super) fn strike_out(&self, files: &mut Files, mut all: Vec<Written>) -> Result<(), Problem> {
        all.sort_by_key(|written| std::cmp::Reverse(written.span.start));
        for written in all {
            if !written.stands_alone {
                let line = self.line_at(&written.path, written.span.start);
                return Err(Problem::new(format!("it is part of the code at {line}")).hint("remove it there"));
            }
            let source = lua::remove_statement(text(files, &written.path), &written);
            store(files, &written.path, source);
        }
        Ok(())
    }

    pub(super) fn map_declarations(&self, name: &str) -> Vec<Written> {
        let mut found = Vec::new();
        for (path, outline) in self.scripts_with(crate::value::short(name)) {
            let is_it = |each: &Declaration| each.kind == "map" && qualify(&each.name, self.name()) == name;
            let index = outline.declarations.iter().position(is_it).filter(|_| !path.starts_with("tests/"));
            found.extend(index.map(|index| Written { path: path.clone(), outline, index }));
        }
        found
    }
}
