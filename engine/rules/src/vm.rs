//! One VM with one set of rules loaded into it, and calls into its prelude.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use mlua::{FromLuaMulti, Function, IntoLua, IntoLuaMulti, Lua, LuaSerdeExt, MultiValue, Table, Value};
use moonkeep_script::Meter;

use crate::board::Board;
use crate::debugging::Instruments;
use crate::native_state::Host;
use crate::prelude::Prelude;
use crate::{Problem, Severity, Sources, limits, natives};

/// Frames that a problem keeps of a deep stack.
const KEPT_FRAMES: usize = 12;

/// An argument that Lua gets as plain tables.
pub struct Serialized<'a, T>(pub &'a T);

impl<T: serde::Serialize> IntoLua for Serialized<'_, T> {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        lua.to_value(self.0)
    }
}

/// What lies beneath a simulation, for the engine's other crates. They call it through
/// [`prelude_functions`](crate::prelude_functions).
pub struct Vm {
    script: moonkeep_script::Vm<Host>,
    prelude: Prelude,
    protect: Function,
    changes: Cell<u64>,
}

impl Vm {
    /// A VM with the prelude loaded, and no mod yet.
    pub(crate) fn new(sources: Arc<Sources>, quiet: bool) -> Result<Self, Problem> {
        Self::fitted(sources, quiet, Instruments::default())
    }

    pub(crate) fn fitted(
        sources: Arc<Sources>,
        quiet: bool,
        instruments: Instruments,
    ) -> Result<Self, Problem> {
        let host = Host::new(sources, quiet, instruments.clone())
            .map_err(|error| Problem::new(error.to_string()))?;
        let script = moonkeep_script::Vm::new(host)?;
        script.meter().set_leeway(instruments.leeway());
        let lua = script.lua();
        lua.set_app_data(script.host().graph_handles.clone());
        let prelude = Prelude::install(lua, natives::all(&script)?, instruments.keeps_frames)?;
        let api: Table = lua.unpack(prelude.require(lua, "init")?)?;
        // Luau resolves a mod's globals against the real ones, so what mods lack must be gone from those.
        api.set_safeenv(true);
        lua.set_globals(api)?;
        let protect = lua.unpack::<Table>(prelude.require(lua, "sandbox.problems")?)?.raw_get("protect")?;
        instruments.samples.into_iter().for_each(|samples| script.sample_into(samples));
        Ok(Self { script, prelude, protect, changes: Cell::new(0) })
    }

    pub fn lua(&self) -> &Lua {
        self.script.lua()
    }

    pub fn board(&self) -> &RefCell<Board> {
        &self.host().board
    }

    /// Counts up whenever the state may have changed.
    pub fn changes(&self) -> u64 {
        self.changes.get()
    }

    pub(crate) fn note_change(&self) {
        self.changes.set(self.changes.get() + 1);
    }

    pub(crate) fn host(&self) -> &Host {
        self.script.host()
    }

    pub(crate) fn script(&self) -> &moonkeep_script::Vm<Host> {
        &self.script
    }

    pub(crate) fn meter(&self) -> &Meter {
        self.script.meter()
    }

    /// Whether a module of the prelude has been needed yet.
    pub fn has_loaded(&self, module: &str) -> bool {
        self.prelude.has_loaded(module)
    }

    fn function(&self, module: &str, name: &str) -> mlua::Result<Function> {
        self.meter().refill(limits::STEPS);
        self.lua().unpack::<Table>(self.prelude.require(self.lua(), module)?)?.raw_get(name)
    }

    /// Calls a function of the prelude with a full budget of steps.
    #[doc(hidden)]
    pub fn call<R: FromLuaMulti>(
        &self,
        module: &str,
        name: &str,
        args: impl IntoLuaMulti,
    ) -> Result<R, Problem> {
        let results = args
            .into_lua_multi(self.lua())
            .map_err(Problem::from)
            .and_then(|args| self.run(module, name, args));
        let results = results.and_then(|results| Ok(self.lua().unpack_multi(results)?));
        self.host().graph_handles.clear();
        results
    }

    /// The same, for one whose memory is the view's.
    #[doc(hidden)]
    pub fn call_view<R: FromLuaMulti>(
        &self,
        module: &str,
        name: &str,
        args: impl IntoLuaMulti,
    ) -> Result<R, Problem> {
        self.script.for_view(|| self.call(module, name, args))
    }

    fn run(&self, module: &str, name: &str, args: MultiValue) -> Result<MultiValue, Problem> {
        let function = self.function(module, name)?;
        self.meter().refill(limits::STEPS);
        let call = || self.protect.call::<(bool, MultiValue)>((function, args));
        let called = match &self.host().instruments.samples {
            Some(samples) => samples.during(&format!("{module}.{name}"), self.meter().is_viewing(), call),
            None => call(),
        };
        if let Some(fatal) = self.meter().settle() {
            self.meter().refill(limits::STEPS);
            self.lua().gc_collect()?;
            let caught = called.ok().and_then(|(_, results)| self.problem(results.front()?.as_table()?).ok());
            return Err(Problem { stack: caught.unwrap_or_default().stack, ..self.parse(&fatal.0) });
        }
        match called? {
            (true, results) => Ok(results),
            (false, results) => Err(self.problem(&self.lua().unpack_multi(results)?)?),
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
        let shown = |frame: &String| match self.host().sources.split(frame) {
            Some((package, rest)) => package.shown_path(rest),
            None => frame.clone(),
        };
        problem.stack = stack.iter().take(KEPT_FRAMES).map(shown).collect();
        problem.stack.dedup();
        Ok(problem)
    }

    /// From "mod/path.lua:LINE: message\nhint". Line 0 stands for the whole file.
    pub(crate) fn parse(&self, text: &str) -> Problem {
        let located = || {
            let (file, rest) = text.split_once(':')?;
            let (line, rest) = rest.split_once(": ")?;
            Some((self.host().sources.split(file)?, line.parse::<u32>().ok()?, rest))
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
    if line.contains("tostring(") && line.contains("%x") {
        return Some(
            "a table's text holds no address here: use the table itself as a key, or count ids".into(),
        );
    }
    let mut words = line.split(|each: char| !each.is_alphanumeric() && each != '_');
    words.find_map(|word| Some(format!("mods have no `{word}`: {}", advice(word)?)))
}
