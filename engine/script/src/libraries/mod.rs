//! A pass before the rewriter, for mods that bring libraries. It makes their closures savable and gives their tables
//! an order as keys. Like the rewriter, it only inserts text within lines. `libraries/init.lua` is its other half.
//!
//! | Written | Becomes | Because |
//! |---|---|---|
//! | A local that is captured and assigned | A *cell*, `{ n = n }`, and each use `n.n` | A table can be saved, shared and undone |
//! | `function() … end` | `if __mk.probe then return NUMBER, a, b end` first | A closure can say what it is and holds |
//! | `local a`, at the top of a file | `__mk_lib.name("a", a)` after it | A restored closure sees the file's locals as they are now |
//! | `t[k] = v` | `t[__mk_key(k)] = v` | A table or function takes its place in the order of keys |
//! | `t.__mode = v` | `t.__mode_ignored = v` | A metatable stays open to change, but never becomes weak |
//! | `name = v`, under `lib/` | `__mk_lib._G.name = v` | A library's globals are saved |

mod function_ids;
mod scopes;

use std::collections::BTreeSet;
use std::fmt::Write;
use std::ops::Range;

use rustc_hash::FxHashMap;
use scopes::{Function, Local, Scopes, Use};

use crate::error::SyntaxError;
use crate::rewrite::{RESERVED, parse};

/// What kind of file of such a mod it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// One under `lib/`.
    Library,
    /// One of the mod's own.
    Rules,
    /// A test or a line of the console, whose locals are not saved and may change.
    Passing,
}

/// These follow the rewriter's own helpers, and two take their place.
const HELPERS: &str = "local function __mk_key(k) local kind = type(k) \
      if kind == 'number' or kind == 'string' and k ~= '__mode' then return k end return (__mk_lib.key(k)) end \
    local function __mk_write(t, line) if __mk.read_only then __mk_lib.write(t, line) end return t end ";
const LIBRARY_HELPERS: &str = "local __mk_note = __mk_new \
    local function __mk_new(t) if __mk.loading then __mk_lib.made[t] = true end return (__mk_note(t)) end ";
/// What is running as a function starts is what makes the closures in it.
const BIRTH: &str = " local __mk_birth = __mk.maker; ";

/// Just before a name, it means the local's cell and not its value. A script's frame keeps cells so.
pub(crate) const CELL_ITSELF: &str = "--[[__mk_cell]]";

/// Globals that a library gets in a form of its own.
const PROVIDED: [&str; 2] = ["coroutine", "package"];
/// These refuse to be called. A library that asks whether it has one is told that it does not.
const REFUSING: [&str; 3] = ["debug", "io", "os"];

/// The rewriter takes `body`, and puts `head` before what it makes of it.
pub(crate) struct Prepared {
    pub head: String,
    pub body: String,
}

/// Prepares a file, or with `only`, a chunk that makes that one of its functions. It gives a function that sets what
/// that one captures, and then the function, with its lines and its steps as in the file.
pub(crate) fn prepare(
    source: &str,
    has_engine_names: bool,
    role: Role,
    only: Option<usize>,
) -> Result<Prepared, SyntaxError> {
    let scopes = Scopes::of(&parse(source)?);
    if let Some(line) = scopes.reserved.filter(|_| !has_engine_names) {
        return Err(SyntaxError { line, message: RESERVED.into() });
    }
    let mut pass = Pass { scopes: &scopes, role, names: saved_names(&scopes), edits: Vec::new() };
    pass.edit_keys();
    pass.edit_globals();
    if role != Role::Passing {
        pass.edit_functions();
        pass.edit_locals(source);
    }
    pass.edits.sort_by_key(|edit| (edit.at, edit.rank));

    let (functions, body) = match only.map(|number| scopes.functions.get(number).filter(|_| number > 0)) {
        None if role == Role::Passing => ("nil".into(), pass.edited(source, 0..source.len() + 1)),
        None => (pass.list_functions(), BIRTH.to_owned() + &pass.edited(source, 0..source.len() + 1)),
        Some(Some(function)) => ("nil".into(), pass.maker_of(source, function)),
        Some(None) => return Err(SyntaxError { line: 1, message: "there is no such function".into() }),
    };
    // The rewriter and Luau must see which globals the file assigns, whatever has become of those statements.
    let assigned = scopes.uses.iter().filter(|each| each.local.is_none() && each.assigned_by.is_some());
    let assigned =
        BTreeSet::from_iter(assigned.map(|each| format!("if false then {} = nil end ", each.name)));
    let body = String::from_iter(assigned) + &body;
    let more = if role == Role::Library { LIBRARY_HELPERS } else { "" };
    Ok(Prepared { head: format!("local __mk_lib = __mk.open_file({functions}) {HELPERS}{more}"), body })
}

/// The order of what is inserted at one place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    AfterName,
    AfterKey,
    FunctionStart,
    AfterStatement,
    BeforeStatement,
    BeforeKey,
    BeforeName,
}

struct Edit {
    at: usize,
    rank: Rank,
    text: String,
}

struct Pass<'a> {
    scopes: &'a Scopes,
    role: Role,
    /// Each local's name in a save.
    names: Vec<String>,
    edits: Vec<Edit>,
}

fn is_cell(local: &Local) -> bool {
    local.is_captured && local.is_assigned
}

/// `&` marks a cell, and a file's second `a` is `a#2`.
fn saved_names(scopes: &Scopes) -> Vec<String> {
    let mut counts = FxHashMap::<&str, usize>::default();
    let mut names = Vec::new();
    for local in &scopes.locals {
        let count = counts.entry(&local.name).or_default();
        *count += usize::from(local.is_file_level);
        let number = if local.is_file_level && *count > 1 { format!("#{count}") } else { String::new() };
        names.push(format!("{}{}{number}", if is_cell(local) { "&" } else { "" }, local.name));
    }
    names
}

impl Pass<'_> {
    fn insert(&mut self, at: usize, rank: Rank, text: impl Into<String>) {
        self.edits.push(Edit { at, rank, text: text.into() });
    }

    /// That part of the source, with what is inserted before its end.
    fn edited(&self, source: &str, range: Range<usize>) -> String {
        let (mut out, mut copied) = (String::new(), range.start);
        for edit in self.edits.iter().filter(|edit| range.contains(&edit.at)) {
            out.extend([&source[copied..edit.at], &edit.text]);
            copied = edit.at;
        }
        out + &source[copied..range.end.min(source.len())]
    }

    fn edit_keys(&mut self) {
        for key in &self.scopes.keys {
            self.insert(key.start, Rank::BeforeKey, "__mk_key((");
            self.insert(key.end, Rank::AfterKey, "))");
        }
        for mode in &self.scopes.modes {
            self.insert(*mode, Rank::AfterName, "_ignored");
        }
    }

    fn edit_globals(&mut self) {
        let (scopes, is_library) = (self.scopes, self.role == Role::Library);
        let globals = || scopes.uses.iter().filter(|each| each.local.is_none());
        let is_only_indexed = |name: &&str| globals().all(|each| each.name != *name || each.is_prefix);
        let mut own = vec!["rawset", "setmetatable"];
        if is_library {
            own.extend(PROVIDED.into_iter().chain(REFUSING.into_iter().filter(is_only_indexed)));
            scopes.standard_writes.iter().for_each(|at| self.insert(*at, Rank::BeforeName, " __mk_lib."));
        }
        for Use { name, range, assigned_by, is_prefix, .. } in globals() {
            match assigned_by {
                Some(_) if is_library => {
                    self.insert(range.start, Rank::BeforeName, " __mk_lib._G.");
                }
                None if own.contains(&name.as_str()) || is_library && *is_prefix && name == "_G" => {
                    self.insert(range.start, Rank::BeforeName, " __mk_lib.");
                }
                _ => {}
            }
        }
    }

    fn captures<'f>(&'f self, function: &'f Function) -> impl Iterator<Item = &'f Local> {
        function.captures.iter().map(|local| &self.scopes.locals[*local])
    }

    fn edit_functions(&mut self) {
        for (number, function) in self.scopes.functions.iter().enumerate().skip(1) {
            let mut text = format!(" if __mk.probe then return {number}, __mk_birth");
            for local in self.captures(function).filter(|local| !local.is_file_level) {
                text.extend([", ", &local.name]);
            }
            text += " end ";
            // Luau inlines a local that is never assigned. It cannot in a restored closure, and steps must agree.
            for local in self.captures(function).filter(|local| function.parent > 0 && !local.is_constant) {
                text.extend(["if false then ", &local.name, " = nil end "]);
            }
            text.extend(function.has_inner.then_some(BIRTH));
            self.insert(function.body, Rank::FunctionStart, text);
        }
    }

    fn name_local(&mut self, place: usize, at: usize) {
        let local = &self.scopes.locals[place];
        if local.is_file_level {
            let text = format!(" do __mk_lib.name(\"{}\", {}) end ", self.names[place], local.name);
            self.insert(at, Rank::AfterStatement, text);
        }
    }

    fn edit_locals(&mut self, source: &str) {
        let scopes = self.scopes;
        for (place, local @ Local { name, .. }) in scopes.locals.iter().enumerate() {
            match &local.as_function {
                _ if !is_cell(local) => {}
                Some(words) => {
                    self.insert(words.start, Rank::BeforeStatement, format!("{name} = {{}} "));
                    self.insert(words.end, Rank::AfterName, format!(".{name}"));
                }
                None => {
                    let text = format!(" do {name} = {{ {name} = {name} }} end ");
                    self.insert(local.ready, Rank::AfterStatement, text);
                }
            }
            self.name_local(place, local.ready);
        }
        for Use { name, range, local, function, assigned_by, .. } in &scopes.uses {
            let Some(place) = *local else { continue };
            let local = &scopes.locals[place];
            if is_cell(local) && !source[..range.start].ends_with(CELL_ITSELF) {
                self.insert(range.end, Rank::AfterName, format!(".{name}"));
            }
            match assigned_by {
                Some(statement) if *function != local.function => {
                    let refuse = format!("__mk_captured(\"{name}\", __mk_lib.maker_of({name}))");
                    let test = format!(" if __mk_lib.is_frozen({name}) then {refuse} end ");
                    self.insert(statement.start, Rank::BeforeStatement, test);
                }
                Some(statement) if !is_cell(local) => self.name_local(place, statement.end),
                _ => {}
            }
        }
    }

    /// A Lua string with a line for each function: its name, its hash, and what it captures. `:` marks the file's locals.
    fn list_functions(&self) -> String {
        let mut list = String::from("\"");
        for function in &self.scopes.functions[1..] {
            // Writing to a string cannot fail.
            let _ = write!(list, "{}|{:08x}|", function.name, function.text);
            for place in &function.captures {
                let mark = if self.scopes.locals[*place].is_file_level { ":" } else { "" };
                list.extend([mark, &self.names[*place], " "]);
            }
            list += "\\n";
        }
        list + "\""
    }

    fn maker_of(&self, source: &str, function: &Function) -> String {
        let names: Vec<_> =
            self.captures(function).map(|local| &local.name[..]).chain(["__mk_rest"]).collect();
        let receiver = match (function.is_method, function.has_parameters) {
            (false, _) => "",
            (true, false) => "self",
            (true, true) => "self,",
        };
        format!(
            "{BIRTH} local {names} return function(...) {names} = ... end, {lines} function({receiver}{text}",
            names = names.join(", "),
            lines = "\n".repeat(function.line - 1),
            text = self.edited(source, function.range.clone()),
        )
    }
}
