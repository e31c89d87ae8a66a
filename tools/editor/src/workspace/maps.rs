//! The maps that the mods declare.

use moonkeep_sim::Problem;
use serde_json::json;

use super::Workspace;
use crate::lua;
use crate::map::Map;
use crate::value::short;

const DECLARATIONS: &str = "content/maps.lua";

impl Workspace {
    fn map_file(&self, name: &str) -> Result<(&str, &str), Problem> {
        self.catalogue.map_file(name).ok_or_else(|| Problem::new(format!("there is no map \"{name}\"")))
    }

    pub fn map(&self, name: &str) -> Result<Map, Problem> {
        let (mod_name, path) = self.map_file(name)?;
        let bytes =
            self.file(mod_name, path).ok_or_else(|| Problem::new(format!("there is no file {path}")))?;
        let map = Map::parse(bytes, mod_name, &self.catalogue)?;
        self.last_map.replace(Some((bytes.clone(), map.clone())));
        Ok(map)
    }

    /// The map, if its file has this word in it.
    pub(super) fn map_holding(&self, name: &str, word: &str) -> Option<Map> {
        let (mod_name, path) = self.catalogue.map_file(name)?;
        std::str::from_utf8(self.file(mod_name, path)?).ok()?.contains(word).then(|| self.map(name).ok())?
    }

    pub fn owns_map(&self, name: &str) -> bool {
        self.map_file(name).is_ok_and(|(mod_name, _)| mod_name == self.name())
    }

    /// Writes a map of the open mod. The engine reads it later, so that painting does not wait.
    pub fn store_map(&mut self, label: &str, name: &str, map: &Map) -> Result<(), Problem> {
        if !self.owns_map(name) {
            return Err(Problem::new(format!("{name} belongs to another mod")).hint("duplicate it first"));
        }
        let path = self.map_file(name)?.1.to_owned();
        let known = self.last_map.take().filter(|(bytes, _)| self.draft.files().get(&path) == Some(bytes));
        // A file that cannot be read is never written over, and one that says the same keeps its layout.
        if known.map_or_else(|| self.map(name), |(_, known)| Ok(known))? != *map {
            self.draft.write(label, &path, Some(map.to_text(self.name(), &self.catalogue).as_bytes()), false);
        }
        self.last_map.replace(self.draft.files().get(&path).map(|bytes| (bytes.clone(), map.clone())));
        Ok(())
    }

    /// Adds a map's file and its declaration, and returns its full name.
    pub fn create_map(&mut self, typed: &str, map: &Map) -> Result<String, Problem> {
        let catalogue = self.current()?;
        let path_of = |name: &str| format!("maps/{}.json", short(name));
        let taken = |name: &str| {
            catalogue.map_file(name).is_some() || self.draft.files().contains_key(&path_of(name))
        };
        let name = self.new_name(typed, taken)?;
        let mut files = self.draft.files().clone();
        files.insert(path_of(&name), map.to_text(self.name(), &catalogue).into_bytes().into());
        self.declare(
            &mut files,
            DECLARATIONS,
            ("map", &name),
            &lua::write(&json!({ "file": path_of(&name) })),
        )?;
        self.commit(&format!("Make the map {}", short(&name)), files)?;
        Ok(name)
    }

    /// It is refused while something refers to the map.
    pub fn delete_map(&mut self, name: &str) -> Result<(), Problem> {
        self.current()?;
        let (mut files, declarations) = (self.draft.files().clone(), self.map_declarations(name));
        if !self.owns_map(name) || declarations.is_empty() {
            return Err(Problem::new(format!("{name} is declared by another mod, or by code")));
        }
        files.remove(self.map_file(name)?.1);
        self.strike_out(&mut files, declarations)?;
        self.commit(&format!("Delete the map {}", short(name)), files)
    }
}
