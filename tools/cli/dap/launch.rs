//! What `launch` asks for: a game, a replay or a test.

use std::path::Path;
use std::sync::Arc;

use moonkeep_debugger::Debugger;
use moonkeep_sim::{Library, Problem, Problems, Replay, Session, Simulation, Sources, Start, Tick};
use serde_json::{Map, Value as Json};

use crate::match_options::setting;

pub struct Launched {
    /// A test has none, and nor has a game whose `start` fails.
    pub session: Option<Session>,
    pub sources: Arc<Sources>,
    pub has_window: bool,
    pub ignores_breakpoints: bool,
    pub warnings: Vec<Problem>,
}

/// An argument that may be missing.
fn optional<'a, T>(
    arguments: &'a Json,
    name: &str,
    wanted: &str,
    read: impl FnOnce(&'a Json) -> Option<T>,
) -> Result<Option<T>, Problem> {
    let given = Some(&arguments[name]).filter(|given| !given.is_null());
    given
        .map(|given| {
            read(given).ok_or_else(|| Problem::new(format!("\"{name}\" must be {wanted}, not {given}")))
        })
        .transpose()
}

fn texts(given: &Json) -> Option<Vec<String>> {
    match given {
        Json::Array(items) => items.iter().map(|item| item.as_str().map(str::to_owned)).collect(),
        _ => Some(vec![given.as_str()?.to_owned()]),
    }
}

/// An object, or what `--set` takes.
fn setup(given: &Json) -> Option<Map<String, Json>> {
    let pair = |text: String| setting(&text).ok().map(|(key, value)| (key, value.into()));
    given.as_object().cloned().or_else(|| texts(given)?.into_iter().map(pair).collect())
}

fn whole(given: &Json) -> Option<u64> {
    given.as_u64().or_else(|| given.as_str()?.trim().parse().ok())
}

pub fn launch(library: &Library, arguments: &Json, debugger: &mut Debugger) -> Result<Launched, Problems> {
    let text = |name| optional(arguments, name, "text", Json::as_str);
    let flag =
        |name| optional(arguments, name, "true or false", Json::as_bool).map(Option::unwrap_or_default);
    let number = |name| optional(arguments, name, "a whole number", whole);
    let (is_headless, stops_on_entry, ticks) = (flag("headless")?, flag("stopOnEntry")?, number("ticks")?);
    let ignores_breakpoints = flag("noDebug")?;
    if let Some(folder) = text("cwd")? {
        std::env::set_current_dir(folder)
            .map_err(|error| Problem::new(format!("cannot work in this folder: {error}")).in_file(folder))?;
    }

    let (mut warnings, mut last_tick) = (Vec::new(), None);
    let (mut session, sources) = match (text("replay")?, text("game")?) {
        (Some(path), _) => {
            let replay = Replay::read(Path::new(path))?;
            warnings.extend(replay.version_warning());
            let sources = replay.sources();
            let session =
                Session::of_replay(library.clone(), replay).map_err(|problems| problems.in_file(path))?;
            last_tick = Some(session.span().1);
            (Some(session), sources)
        }
        (None, Some(game)) => {
            let mods = optional(arguments, "mods", "a list of names or folders", texts)?.unwrap_or_default();
            let sources = Arc::new(library.sources(game, &mods)?);
            let fresh = std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.subsec_micros().into());
            let start = Start {
                seed: number("seed")?.unwrap_or(if is_headless { 0 } else { fresh }),
                setup: optional(arguments, "set", "an object, or a list of KEY=VALUE", setup)?
                    .unwrap_or_default(),
                bots: flag("bot")?,
            };
            let session = match text("test")? {
                Some(name) => debugger.begin_test(sources.clone(), name).map(|()| None)?,
                None => begin(library, &sources, start, debugger)?,
            };
            (session, sources)
        }
        (None, None) => {
            let problem = Problem::new("there is nothing to launch");
            return Err(problem.hint("give \"game\", a name or a folder, or \"replay\", a file").into());
        }
    };

    let has_window = !is_headless && session.is_some();
    if let Some(session) = &mut session {
        debugger.begin(session);
        warnings.extend(session.take_warnings());
        // The window watches for itself.
        warnings.extend(if has_window { None } else { session.watch().err() });
        let asked =
            ticks.map(|ticks| Tick(session.now().0.saturating_add(ticks.try_into().unwrap_or(u32::MAX))));
        last_tick = last_tick.into_iter().chain(asked.filter(|_| !has_window)).min();
    }
    (debugger.last_tick, debugger.ends_with_match) = (last_tick, !has_window);
    if stops_on_entry && !ignores_breakpoints {
        debugger.stop_on_entry();
    }
    Ok(Launched { session, sources, has_window, ignores_breakpoints, warnings })
}

/// A fault in the game's `start` is one to stop at, and no reason to refuse the launch.
fn begin(
    library: &Library,
    sources: &Arc<Sources>,
    start: Start,
    debugger: &mut Debugger,
) -> Result<Option<Session>, Problems> {
    let simulation = Simulation::load(sources.clone())?;
    if simulation.is_playable() {
        simulation.check_start(&start)?;
    }
    match Session::begin(library.clone(), simulation, start.clone()) {
        Err(problems) if problems.0.iter().any(|problem| !problem.stack.is_empty()) => {
            debugger.begin_failed(sources.clone(), start);
            Ok(None)
        }
        begun => begun.map(Some),
    }
}
