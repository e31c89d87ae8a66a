//! The locals that are in scope as a waiting function is walked, and the text that saves and restores them.
//!
//! In a mod with libraries, a closure may outlast a wait and assign a local meanwhile. Such a local is a *cell*, and
//! the frame keeps the cell itself too, as `&x`, so that the script and the closure go on sharing it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::outline::{Local, Role};
use crate::libraries::CELL_ITSELF;

struct Entry {
    /// Its place among all the function's locals.
    place: usize,
    is_saved: bool,
}

/// A name that a statement declares.
pub(super) struct Declared {
    pub name: String,
    /// A function that is made again on the way to a wait is not.
    pub is_saved: bool,
}

impl Declared {
    pub fn saved(name: String) -> Self {
        Self { name, is_saved: true }
    }
}

/// The text for one declaration.
#[derive(Default)]
pub(super) struct Declaration {
    /// It keeps a way to read the locals that are about to be hidden.
    pub before: String,
    pub names: String,
    /// The values that they had when the function was left.
    pub saved: String,
    /// It gives them their cells back.
    pub after: String,
}

impl Declaration {
    pub fn with(&self, values: &str) -> String {
        format!("{}local {} = {values} do end {}", self.before, self.names, self.after)
    }
}

#[derive(Default)]
pub(super) struct Scope {
    pub all: Vec<Local>,
    open: Vec<Entry>,
    /// The names of the locals that are cells.
    cells: BTreeSet<String>,
}

fn loop_variable(place: usize) -> String {
    format!("__mk_loop{place}")
}

impl Scope {
    pub fn new(cells: BTreeSet<String>) -> Self {
        Self { cells, ..Self::default() }
    }

    pub fn depth(&self) -> usize {
        self.open.len()
    }

    pub fn close(&mut self, depth: usize) {
        self.open.truncate(depth);
    }

    pub fn innermost(&self) -> Option<usize> {
        self.open.last().map(|entry| entry.place)
    }

    /// Adds a local, and gives its key in the frame.
    fn add(&mut self, name: &str, role: Role, text: u32, is_saved: bool) -> String {
        let hidden = self.open.iter().filter(|entry| self.all[entry.place].name() == name).count();
        let key = if hidden == 0 { name.to_owned() } else { format!("{name} {}", hidden + 1) };
        self.all.push(Local { key: key.clone(), role, text, outer: self.innermost() });
        self.open.push(Entry { place: self.all.len() - 1, is_saved });
        key
    }

    /// Adds the place that a loop has reached. Gives the local that holds it, and its saved value.
    pub fn add_loop(&mut self, role: Role, text: u32) -> (String, String) {
        let key = self.add("for", role, text, true);
        (loop_variable(self.all.len() - 1), format!("__mk_saved['{key}']"))
    }

    pub fn declare(&mut self, declared: &[Declared], role: Role, text: u32) -> Declaration {
        let (mut out, mut saved) = (Declaration::default(), Vec::new());
        for (at, Declared { name, is_saved }) in declared.iter().enumerate() {
            // Nothing can read the first of `local _, _`.
            if declared[at + 1..].iter().any(|later| later.name == *name) {
                saved.push("nil".to_owned());
                continue;
            }
            let (key, place) = (self.add(name, role, text, *is_saved), self.all.len() - 1);
            saved.push(format!("__mk_saved['{key}']"));
            // Writing to a string cannot fail.
            if key != *name {
                let _ = write!(
                    out.before,
                    "local function __mk_hidden{place}(__mk_1) if __mk_1 then return {CELL_ITSELF}{name} end return {name} end "
                );
            }
            if *is_saved && self.cells.contains(name) {
                let _ = write!(
                    out.after,
                    "if false then __mk_1 = function() return {name} end end \
                     if __mk_at and __mk_saved['&{key}'] then {CELL_ITSELF}{name} = __mk_saved['&{key}'] end "
                );
            }
        }
        let names: Vec<_> = declared.iter().map(|each| each.name.as_str()).collect();
        Declaration { names: names.join(", "), saved: saved.join(", "), ..out }
    }

    /// A table of all that is to be saved here.
    pub fn to_table(&self) -> String {
        let (mut fields, mut hiders) = (String::new(), BTreeMap::new());
        for Entry { place, is_saved } in self.open.iter().rev() {
            let local @ Local { key, .. } = &self.all[*place];
            let (value, cell) = match hiders.insert(local.name(), place) {
                _ if !is_saved => continue,
                _ if local.is_loop() => (loop_variable(*place), String::new()),
                Some(hider) => (format!("__mk_hidden{hider}()"), format!("__mk_hidden{hider}(true)")),
                None => (local.name().to_owned(), format!("{CELL_ITSELF}{}", local.name())),
            };
            let _ = write!(fields, "['{key}'] = {value}, ");
            if self.cells.contains(local.name()) {
                let _ = write!(fields, "['&{key}'] = {cell}, ");
            }
        }
        format!("{{ {fields}}}")
    }
}
