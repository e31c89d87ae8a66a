//! `moonkeep run`

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use moonkeep_sim::{Library, Problem, Profile, Reload, Session, Simulation, Tick, limits};
use serde_json::json;

use crate::failure::{Failure, note, say, tell};
use crate::{interrupt, match_options};

/// How often `--watch` looks for an edit between ticks.
const GLANCE: Duration = Duration::from_millis(4);

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    launch: match_options::Options,
    /// Run this many more ticks, or until the game ends
    #[arg(long, value_name = "N", required_unless_present = "watch")]
    ticks: Option<u64>,
    /// Run in real time, with hot reload; a fault waits for a fix
    #[arg(long)]
    watch: bool,
    /// End with a line of JSON: the tick, the hash and the outcome
    #[arg(long)]
    json: bool,
    /// Write the time that each Lua function took, for speedscope
    #[arg(long, value_name = "FILE")]
    profile: Option<PathBuf>,
    /// Stop a tick that has had this much of the processor; 0 for no limit [default: 4]
    #[arg(long, value_name = "N", value_parser = match_options::tick_time)]
    tick_seconds: Option<Duration>,
}

pub fn run(library: Library, options: &Options) -> Result<(), Failure> {
    interrupt::catch(|| {})?;
    profiled(options.profile.as_deref(), |profile| play(library, options, profile))
}

/// Does the work, and writes its profile however it ends: a runaway's is the one most worth having.
pub fn profiled(
    path: Option<&Path>,
    work: impl FnOnce(Option<&Profile>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let Some(path) = path.map(match_options::writable).transpose()? else { return work(None) };
    let profile = Profile::default();
    let done = work(Some(&profile));
    let written = profile.write(&path, &path.file_stem().unwrap_or_default().to_string_lossy());
    done.and(Ok(written?))
}

fn play(library: Library, options: &Options, profile: Option<&Profile>) -> Result<(), Failure> {
    let outputs = options.launch.outputs()?;
    let mut session = options.launch.open(library, 0, profile, None)?;
    session.limit_time(Some(options.tick_seconds.unwrap_or(limits::TICK_TIME)));
    tell(&session.take_warnings());
    let ticks = options.ticks.and_then(|ticks| u32::try_from(ticks).ok()).unwrap_or(u32::MAX);
    let last = Tick(session.now().0.saturating_add(ticks));
    if options.watch {
        watch(&mut session, last)?;
    } else {
        session.keep_no_checkpoints();
        while !is_over(&session, last) && !interrupt::is_asked() {
            let tick = session.now().0 + 1;
            if let Err(fault) = session.tick() {
                // The way to a fault is what `why` and the debugger are asked about.
                match outputs.record(&mut session) {
                    Ok(Some(path)) => {
                        note(format_args!("{} holds the match up to the fault", path.display()))
                    }
                    Ok(None) => {}
                    Err(problem) => note(format_args!("no replay was written: {}", problem.message)),
                }
                return Err(
                    Problem { message: format!("{} (in tick {tick})", fault.message), ..fault }.into()
                );
            }
        }
    }
    tell(&session.take_warnings());
    // The session can tell which tick and line left what cannot be saved.
    session.snapshot()?;
    // A match in which the twin differs is the one most worth having a replay of.
    let compared = session.compare_with_twin();
    outputs.write(&mut session)?;
    compared?;
    summarise(session.simulation(), options.json)?;
    // Ctrl+C is the usual end of --watch.
    if options.watch || is_over(&session, last) { Ok(()) } else { Err(Failure::Interrupted) }
}

fn is_over(session: &Session, last: Tick) -> bool {
    session.now() >= last || session.simulation().ended()
}

fn watch(session: &mut Session, last: Tick) -> Result<(), Problem> {
    session.watch()?;
    let (mut due, mut offered) = (Instant::now(), false);
    while !is_over(session, last) && !interrupt::is_asked() {
        match session.poll() {
            Some(Reload::Done(files)) if files.is_empty() => {
                note("the files are again those that are running")
            }
            Some(Reload::Done(files)) => {
                note(format_args!("reloaded at tick {}: {}", session.now(), files.join(", ")))
            }
            Some(Reload::Refused(problems)) => {
                tell(&problems.0);
                note("the old rules go on\n")
            }
            None => {}
        }
        tell(&session.take_warnings());
        if std::mem::replace(&mut offered, session.offers_restart()) != offered {
            note("this edit changes how a match starts: run again to see that");
        }
        let now = Instant::now();
        if now < due || session.fault().is_some() {
            std::thread::sleep(if now < due { GLANCE.min(due - now) } else { GLANCE });
            continue;
        }
        // After a long pause, carry on at the usual pace instead of rushing.
        let period = Duration::from_secs(1) / session.simulation().tick_rate();
        due = (due + period).max(now);
        if let Err(fault) = session.tick() {
            note(format_args!("{fault}\n\nwaiting at tick {} for a fix\n", session.now()));
        }
    }
    Ok(())
}

/// The last line of `run` and of `replay --headless`.
pub fn summarise(simulation: &Simulation, as_json: bool) -> Result<(), Problem> {
    if as_json {
        let (hash, outcome) = (simulation.snapshot()?.checksum(), simulation.outcome()?);
        say(json!({ "tick": simulation.now(), "hash": hash.to_string(), "outcome": outcome }));
    } else {
        note(summary(simulation)?);
    }
    Ok(())
}

pub fn summary(simulation: &Simulation) -> Result<String, Problem> {
    let (tick, hash) = (simulation.now(), simulation.snapshot()?.checksum());
    Ok(match simulation.ended() {
        true => format!("ended at tick {tick} with hash {hash}: {}", simulation.outcome()?),
        false => format!("stopped at tick {tick} with hash {hash}"),
    })
}
