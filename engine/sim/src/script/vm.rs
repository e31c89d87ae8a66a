//! One VM with one set of rules loaded into it, and calls into its prelude.

use std::rc::Rc;
use std::sync::Arc;

use mlua::{FromLuaMulti, Function, IntoLuaMulti, Lua, LuaOptions, MultiValue, StdLib, Table, Value};

use super::host::Host;
use super::{natives, prelude, raw};
use crate::{Problem, Severity, Sources, limits};

/// Frames that a problem keeps of a deep stack.
const KEPT_FRAMES: usize = 12;

pub(crate) struct Vm {
    pub lua: Lua,
    pub host: Rc<Host>,
    modules: Table,
    protect: Function,
}

impl Vm {
    /// A VM with the prelude loaded, and no mod yet.
    pub fn new(sources: Arc<Sources>, quiet: bool) -> Result<Self, Problem> {
        let host = Rc::new(Host::new(sources, quiet).map_err(|error| Problem::new(error.to_string()))?);
        let lua = Lua::new_with(StdLib::ALL_SAFE, LuaOptions::new())?;
        // The meter stops a hoard at its line. This catches the one allocation that is too large by itself.
        lua.set_memory_limit(2 * limits::MEMORY)?;
        raw::attach(&lua, &host);
        host.meter.refill(limits::STEPS);

        let modules = lua.create_table()?;
        modules.raw_set("native", natives::all(&lua)?)?;
        let loaded = modules.clone();
        let require = lua.create_function(move |lua, name: String| prelude::require(lua, &loaded, &name))?;
        lua.globals().raw_set("require", require)?;
        lua.globals().set_safeenv(true);
        let api: Table = lua.unpack(prelude::require(&lua, &modules, "init")?)?;
        // Luau resolves a mod's globals against the real ones, so what mods lack must be gone from those.
        api.set_safeenv(true);
        lua.set_globals(api)?;

        let protect = modules.raw_get::<Table>("sandbox.problems")?.raw_get("protect")?;
        Ok(Self { lua, host, modules, protect })
    }

    /// Calls a function of the prelude with a full budget of steps.
    pub fn call<R: FromLuaMulti>(
        &self,
        module: &str,
        name: &str,
        args: impl IntoLuaMulti,
    ) -> Result<R, Problem> {
        let function: Function = self.modules.raw_get::<Table>(module)?.raw_get(name)?;
        self.host.meter.refill(limits::STEPS);
        let called = self.protect.call::<(bool, MultiValue)>((function, args));
        let fatal = self.host.meter.settle();
        if let Some(text) = fatal {
            self.host.meter.refill(limits::STEPS);
            self.lua.gc_collect()?;
            let caught = called.ok().and_then(|(_, results)| self.problem(results.front()?.as_table()?).ok());
            return Err(Problem { stack: caught.unwrap_or_default().stack, ..self.parse(&text) });
        }
        match called? {
            (true, results) => Ok(self.lua.unpack_multi(results)?),
            (false, results) => Err(self.problem(&self.lua.unpack_multi(results)?)?),
        }
    }

    /// Reads what `problems.lua` calls a `Problem`.
    pub fn problem(&self, found: &Table) -> mlua::Result<Problem> {
        let mut problem = self.parse(&found.raw_get::<Value>("text")?.to_string()?);
        if found.raw_get::<Option<bool>>("warning")? == Some(true) {
            problem.severity = Severity::Warning;
        }
        if let Some(place) = &mut problem.place {
            place.focus = found.raw_get("focus")?;
        }
        let stack: Vec<String> = found.raw_get::<Option<_>>("stack")?.unwrap_or_default();
        let shown = |frame: &String| match self.host.sources.split(frame) {
            Some((package, rest)) => package.shown_path(rest),
            None => frame.clone(),
        };
        problem.stack = stack.iter().take(KEPT_FRAMES).map(shown).collect();
        problem.stack.dedup();
        Ok(problem)
    }

    /// What loading, restoring or validating has found since the last call.
    pub fn take_problems(&self) -> Vec<Problem> {
        let found = self.call::<Vec<Table>>("sandbox.problems", "take", ());
        let read = |found: Vec<Table>| found.iter().map(|each| Ok(self.problem(each)?)).collect();
        let mut distinct = Vec::<Problem>::new();
        for problem in found.and_then(read).unwrap_or_else(|problem| vec![problem]) {
            // A file that fails does so again for each file that requires it.
            if !distinct.iter().any(|other| other.message == problem.message && other.place == problem.place)
            {
                distinct.push(problem);
            }
        }
        distinct
    }

    /// From "mod/path.lua:LINE: message\nhint". Line 0 stands for the whole file.
    pub fn parse(&self, text: &str) -> Problem {
        let located = || {
            let (file, rest) = text.split_once(':')?;
            let (line, rest) = rest.split_once(": ")?;
            Some((self.host.sources.split(file)?, line.parse::<u32>().ok()?, rest))
        };
        let rest = located().map_or(text, |(.., rest)| rest);
        let (message, hint) =
            rest.split_once('\n').map_or((rest, None), |(message, hint)| (message, Some(hint)));
        let mut problem =
            Problem { hint: hint.map(|hint| hint.replace('\n', "; ")), ..Problem::new(message) };
        if let Some(((package, path), line, _)) = located() {
            if line > 0 {
                problem = problem.at_line(line, package.text(path).unwrap_or_default());
            }
            problem = problem.in_file(package.shown_path(path));
            if let Some(place) = &mut problem.place {
                place.mod_name = Some(package.name().to_owned());
                let advice =
                    place.source.as_deref().filter(|_| message.contains("nil")).and_then(missing_global);
                problem.hint = problem.hint.or(advice);
            }
        }
        problem
    }
}

/// Advice for a line that uses one of Lua's globals that mods do not have.
fn missing_global(line: &str) -> Option<String> {
    let advice = |name| match name {
        "os" => Some("the clock differs between machines, so use world.tick()"),
        "io" | "dofile" | "loadfile" | "package" => {
            Some("declare a `map`, or `require` a Lua file of the mod")
        }
        "coroutine" => Some("a coroutine cannot be saved, so wait in a `script`"),
        "vector" | "buffer" => Some("such values cannot be saved, so use a table or text"),
        "load" | "loadstring" => Some("write the code in a file"),
        "collectgarbage" | "gcinfo" | "debug" | "getfenv" | "setfenv" | "newproxy" => {
            Some("it could desync a match")
        }
        _ => None,
    };
    let mut words = line.split(|each: char| !each.is_alphanumeric() && each != '_');
    words.find_map(|word| Some(format!("mods have no `{word}`: {}", advice(word)?)))
}
