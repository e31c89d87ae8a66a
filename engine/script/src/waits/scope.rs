//! The locals that are in scope as a waiting function is walked, and the text that saves and restores them.

use std::collections::BTreeMap;

use super::outline::{Local, Role};

struct Entry {
    /// Its place among all the function's locals.
    place: usize,
    keeping: Keeping,
}

/// How a local gets its value back.
#[derive(Clone, PartialEq)]
pub(super) enum Keeping {
    Saved,
    /// It is a function that is made again on the way to a wait.
    Remade,
    /// It was read from this name, such as `math.floor`. If it is a function, it is read again.
    Alias(String),
}

/// A name that a statement declares.
pub(super) struct Declared {
    pub name: String,
    pub keeping: Keeping,
}

impl Declared {
    pub fn saved(name: String) -> Self {
        Self { name, keeping: Keeping::Saved }
    }
}

/// The text for one declaration.
pub(super) struct Declaration {
    /// It goes before, and keeps a way to read the locals that are about to be hidden.
    pub readers: String,
    pub names: String,
    /// The values that they had when the function was left.
    pub saved: String,
}

#[derive(Default)]
pub(super) struct Scope {
    pub all: Vec<Local>,
    open: Vec<Entry>,
}

fn loop_variable(place: usize) -> String {
    format!("__mk_loop{place}")
}

impl Scope {
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    pub fn close(&mut self, depth: usize) {
        self.open.truncate(depth);
    }

    pub fn innermost(&self) -> Option<usize> {
        self.open.last().map(|entry| entry.place)
    }

    /// Whether this name means the same function, or what loading made, each time that it is reached.
    pub fn is_constant(&self, name: &str) -> bool {
        let entry = self.open.iter().rfind(|entry| self.all[entry.place].name() == name);
        entry.is_none_or(|entry| entry.keeping == Keeping::Remade)
    }

    /// Adds a local, and gives its key in the frame.
    fn add(&mut self, name: &str, role: Role, text: u32, keeping: Keeping) -> String {
        let hidden = self.open.iter().filter(|entry| self.all[entry.place].name() == name).count();
        let key = if hidden == 0 { name.to_owned() } else { format!("{name} {}", hidden + 1) };
        self.all.push(Local { key: key.clone(), role, text, outer: self.innermost() });
        self.open.push(Entry { place: self.all.len() - 1, keeping });
        key
    }

    /// Adds the place that a loop has reached. Gives the local that holds it, and its saved value.
    pub fn add_loop(&mut self, role: Role, text: u32) -> (String, String) {
        let key = self.add("for", role, text, Keeping::Saved);
        (loop_variable(self.all.len() - 1), format!("__mk_saved['{key}']"))
    }

    pub fn declare(&mut self, declared: &[Declared], role: Role, text: u32) -> Declaration {
        let (mut readers, mut saved) = (String::new(), Vec::new());
        for (at, Declared { name, keeping }) in declared.iter().enumerate() {
            // Nothing can read the first of `local _, _`.
            if declared[at + 1..].iter().any(|later| later.name == *name) {
                saved.push("nil".to_owned());
                continue;
            }
            let key = self.add(name, role, text, keeping.clone());
            if key != *name {
                readers += &format!("local function __mk_hidden{}() return {name} end ", self.all.len() - 1);
            }
            saved.push(match keeping {
                Keeping::Alias(path) => format!("__mk_script.or_function(__mk_saved['{key}'], {path})"),
                _ => format!("__mk_saved['{key}']"),
            });
        }
        let names: Vec<_> = declared.iter().map(|each| each.name.as_str()).collect();
        Declaration { readers, names: names.join(", "), saved: saved.join(", ") }
    }

    /// A table of all that is to be saved here.
    pub fn to_table(&self) -> String {
        let (mut fields, mut hiders) = (String::new(), BTreeMap::new());
        for Entry { place, keeping } in self.open.iter().rev() {
            let local = &self.all[*place];
            let value = match hiders.insert(local.name(), place) {
                _ if local.is_loop() => loop_variable(*place),
                Some(hider) => format!("__mk_hidden{hider}()"),
                None => local.name().to_owned(),
            };
            match keeping {
                Keeping::Saved => fields += &format!("['{}'] = {value}, ", local.key),
                Keeping::Alias(_) => {
                    fields += &format!("['{}'] = __mk_script.unless_function({value}), ", local.key)
                }
                Keeping::Remade => {}
            }
        }
        format!("{{ {fields}}}")
    }
}
