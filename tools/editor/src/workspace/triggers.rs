//! The open mod's triggers: making and changing them, and keeping their names in step with the maps'.

use std::collections::BTreeMap;
use std::sync::Arc;

use moonkeep_sim::Problem;

use super::Workspace;
use super::scripts::{store, text};
use crate::Files;
use crate::lua::scripts::{Script, Scripts};
use crate::lua::statements::Block;
use crate::lua::{self, Declaration, Outline};
use crate::map::Map;
use crate::trigger::index::{Mention, Trigger, Triggers};
use crate::trigger::labels::Labels;
use crate::trigger::phrases::Meaning;
use crate::trigger::templates::free_name;
use crate::trigger::{Edit, Sentence, Splice, splice};
use crate::value::{abridge, qualify, short};

fn declaration(script: &Script) -> Declaration {
    let Script { name, name_span, span, stands_alone, .. } = script.clone();
    Declaration {
        kind: "script",
        name,
        name_span,
        span,
        lines: 0..0,
        table: script.options.node(),
        stands_alone,
    }
}

/// Spreads over several lines each step that an edit has made too long.
fn wrap(before: &str, source: &str, parsed: &Scripts) -> String {
    let (mut declarations, mut end) = (Vec::new(), 0);
    for table in parsed.uses.iter().filter_map(|call| call.arguments.get(1)?.table()) {
        if table.span.start >= end {
            end = table.span.end;
            let (name, name_span, span, table) = (String::new(), 0..0, table.span.clone(), table.node());
            declarations.push(Declaration {
                kind: "",
                name,
                name_span,
                span,
                lines: 0..0,
                table,
                stands_alone: true,
            });
        }
    }
    lua::wrap_new_lines(before, source, &Outline { declarations, ..Outline::default() })
}

impl Workspace {
    pub(crate) fn triggers(&self) -> Arc<Triggers> {
        self.triggers.borrow_mut().index(&self.catalogue, self.name(), &self.draft)
    }

    /// A script in words. `None` if there is no such script, or its `run` is not written in place.
    pub fn sentences(&self, name: &str) -> Option<Vec<Sentence>> {
        let triggers = self.triggers();
        Some(triggers.reading(triggers.get(name)?)?.sentences())
    }

    fn own_trigger<'a>(&self, triggers: &'a Triggers, name: &str) -> Result<&'a Trigger, Problem> {
        let trigger =
            triggers.get(name).ok_or_else(|| Problem::new(format!("there is no trigger \"{name}\"")))?;
        match trigger.file.mod_name == self.name() {
            true => Ok(trigger),
            false => Err(Problem::new(format!("{name} belongs to another mod"))),
        }
    }

    fn parse_scripts(&self, source: &str) -> Result<Arc<Scripts>, Problem> {
        self.triggers.borrow_mut().parse(source)
    }

    fn body_of(&self, source: &str, name: &str) -> Result<Block, Problem> {
        let parsed = self.parse_scripts(source)?;
        let script = parsed.scripts.iter().find(|each| qualify(&each.name, self.name()) == name);
        script
            .and_then(|script| script.body.clone())
            .ok_or_else(|| Problem::new("its steps are not written in place"))
    }

    /// Changes a trigger, as a step to undo with this label. It returns the path of the step that was added or moved.
    pub fn edit_trigger(
        &mut self,
        label: &str,
        name: &str,
        edit: &Edit,
    ) -> Result<Option<Vec<usize>>, Problem> {
        self.current()?;
        let triggers = self.triggers();
        let file = &self.own_trigger(&triggers, name)?.file;
        let (source, found) = match edit {
            Edit::Splice(splices) => (splice(&file.source, splices), None),
            _ => self.change_steps(&file.source, name, edit)?,
        };
        let mut files = self.draft.files().clone();
        store(&mut files, &file.path, wrap(&file.source, &source, &*self.parse_scripts(&source)?));
        self.commit(label, files)?;
        Ok(found)
    }

    /// It lays nothing out afresh, so the rest of the text only shifts.
    pub(crate) fn label_waits(&mut self, trigger: &Trigger, labels: &[Splice]) -> Result<(), Problem> {
        let mut files = self.draft.files().clone();
        store(&mut files, &trigger.file.path, splice(&trigger.file.source, labels));
        self.commit("Label a wait", files)
    }

    fn change_steps(
        &self,
        before: &str,
        name: &str,
        edit: &Edit,
    ) -> Result<(String, Option<Vec<usize>>), Problem> {
        let source = splice(before, &edit.room(before, &self.body_of(before, name)?));
        let body = self.body_of(&source, name)?;
        let edit = match edit {
            Edit::Insert(path, lua) => &Edit::Insert(path.clone(), Labels::of(&body).fit(lua)),
            _ => edit,
        };
        let (splices, at) = edit.splices(&source, &body)?;
        let source = splice(&source, &splices);
        let body = self
            .body_of(&source, name)
            .map_err(|_| Problem::new("Lua does not allow the steps in that order"))?;
        Ok((source, at.and_then(|at| body.path_at(at))))
    }

    fn is_a_script(&self, name: &str) -> bool {
        self.catalogue.definition("script", &qualify(name, self.name())).is_some()
    }

    /// Adds an empty trigger that starts with a map, or else with every match, and returns its full name.
    pub fn create_trigger(&mut self, map: Option<&str>) -> Result<String, Problem> {
        self.current()?;
        let start = map.map_or("at_start = true".into(), |map| {
            lua::member("map", &lua::quote(abridge(map, self.name())))
        });
        let table = lua::tall_table(&[start, "run = function() end".into()]);
        let triggers = self.triggers();
        let sibling = triggers
            .all
            .iter()
            .rfind(|each| each.file.mod_name == self.name() && map.is_some() && each.map.as_deref() == map);
        let stem = crate::value::identifier(map.map_or("match", short));
        let path = sibling.map_or(format!("triggers/{stem}.lua"), |each| each.file.path.clone());
        self.add_trigger(&path, "trigger", |name| format!("script {name} {table}"))
    }

    pub fn duplicate_trigger(&mut self, name: &str) -> Result<String, Problem> {
        self.current()?;
        let triggers = self.triggers();
        let trigger = self.own_trigger(&triggers, name)?;
        let (script, source) = (trigger.script(), &trigger.file.source);
        let [before, after] =
            [script.span.start..script.name_span.start, script.name_span.end..script.span.end];
        let write = |name: &str| {
            [&source[before.clone()], name, &source[after.clone()]].concat().replace("\r\n", "\n")
        };
        self.add_trigger(&trigger.file.path, short(name), write)
    }

    fn add_trigger(
        &mut self,
        path: &str,
        stem: &str,
        write: impl Fn(&str) -> String,
    ) -> Result<String, Problem> {
        let (name, mut files) = (free_name(stem, |name| self.is_a_script(name)), self.draft.files().clone());
        let before = text(self.draft.files(), path);
        store(
            &mut files,
            path,
            lua::add_statement(before, &*self.outline(before)?, &write(&lua::quote(&name))),
        );
        self.commit(&format!("Make the trigger {name}"), files)?;
        Ok(qualify(&name, self.name()))
    }

    pub fn rename_trigger(&mut self, name: &str, typed: &str) -> Result<String, Problem> {
        self.current()?;
        let new = self.new_name(typed, |new| new != name && self.is_a_script(new))?;
        let span = self.own_trigger(&self.triggers(), name)?.script().name_span.clone();
        self.edit_trigger(
            &format!("Rename {}", short(name)),
            name,
            &Edit::Splice(vec![(span, lua::quote(short(&new)))]),
        )?;
        Ok(new)
    }

    pub fn delete_trigger(&mut self, name: &str) -> Result<(), Problem> {
        self.current()?;
        let (triggers, mut files) = (self.triggers(), self.draft.files().clone());
        let trigger = self.own_trigger(&triggers, name)?;
        let (script, file) = (trigger.script(), &trigger.file);
        if !script.stands_alone {
            let line = self.line_at(&file.path, script.span.start);
            return Err(Problem::new(format!("it is part of the code at {line}")).hint("remove it there"));
        }
        store(&mut files, &file.path, lua::remove_statement(&file.source, &declaration(script)));
        self.commit(&format!("Delete the trigger {}", short(name)), files)
    }

    /// Gives a new name to the mentions of the open mod that `follows` picks.
    fn follow(&self, files: &mut Files, [old, new]: [&str; 2], follows: impl Fn(&Mention) -> bool) {
        let (triggers, mut by_file) = (self.triggers(), BTreeMap::<&str, Vec<Splice>>::new());
        let own = triggers.mentions.iter().filter(|each| each.file.mod_name == self.name());
        for mention in own.filter(|each| each.name.as_deref() == Some(old) && follows(each)) {
            by_file.entry(&mention.file.path).or_default().push((mention.span.clone(), lua::quote(new)));
        }
        for (path, splices) in by_file {
            store(files, path, splice(text(self.draft.files(), path), &splices));
        }
    }

    /// Writes a map on which a region, or else a thing, has been given another name. The triggers follow, unless the
    /// old name still stands for something there.
    pub fn rename_on_map(
        &mut self,
        name: &str,
        map: &Map,
        is_region: bool,
        [old, new]: [&str; 2],
    ) -> Result<(), Problem> {
        self.current()?;
        let (triggers, mut files) = (self.triggers(), self.draft.files().clone());
        let Some((_, path)) = self.catalogue.map_file(name).filter(|_| self.owns_map(name)) else {
            return Err(Problem::new(format!("{name} belongs to another mod")).hint("duplicate it first"));
        };
        files.insert(path.into(), map.to_text(self.name(), &self.catalogue).into_bytes().into());
        let has_region = map.regions.iter().any(|region| region.name == old);
        let has_thing = map.things().iter().any(|thing| thing.piece.name() == Some(old));
        let meaning = if is_region { Meaning::Region } else { Meaning::Thing };
        let is_elsewhere =
            triggers.maps.keys().any(|other| other != name && triggers.knows(&meaning, old, Some(other)));
        self.follow(&mut files, [old, new], |mention| {
            // A place is a region if there is one of its name.
            let is_it = match is_region {
                true => mention.meaning.takes_regions() && !has_region,
                false => {
                    mention.meaning.takes_things()
                        && !has_thing
                        && !(mention.meaning.takes_regions() && has_region)
                }
            };
            is_it && mention.map.as_deref().map_or(!is_elsewhere, |map| map == name)
        });
        self.commit(&format!("Rename {old}"), files)
    }

    /// Renames something that a step makes, such as an objective, in every trigger that runs beside that step's.
    pub(crate) fn rename_made(
        &mut self,
        maker: &Meaning,
        map: Option<&str>,
        names: [&str; 2],
    ) -> Result<(), Problem> {
        self.current()?;
        let mut files = self.draft.files().clone();
        self.follow(&mut files, names, |mention| {
            mention.meaning.takes(maker) && crate::trigger::index::meet(map, mention.map.as_deref())
        });
        self.commit(&format!("Rename {}", names[0]), files)
    }
}
