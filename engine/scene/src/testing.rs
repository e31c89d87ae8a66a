//! Running a mod's Lua tests, which read messages as a player would.

use std::sync::Arc;

use mlua::LuaString;
use moonkeep_base::{Problem, Problems};
use moonkeep_mods::Sources;
use moonkeep_rules::{Simulation, blame, with_locals};

use crate::bridge::{driver, runner};
use crate::messages::{Messages, Wording};
use crate::scene::vm;

/// How one test went. A test file that does not load counts as one failed test.
pub struct Verdict {
    /// `mod/tests/file.lua`
    pub file: String,
    pub name: String,
    pub result: Result<(), Problems>,
}

/// Runs the tests of `sources.game()` whose file or name holds `filter`, each file in a VM of its own.
pub fn run_tests(sources: &Arc<Sources>, filter: &str, mut report: impl FnMut(Verdict)) {
    let english = Arc::new(Messages::of(sources, "en"));
    for path in sources.package(sources.game()).into_iter().flat_map(|package| package.test_files()) {
        let file = format!("{}/{path}", sources.game());
        let mut run_file = || -> Result<(), Problems> {
            let simulation = Simulation::load_with_tests(sources.clone(), &file)?;
            for (name, number) in runner::names(vm(&simulation))?.into_iter().zip(1..) {
                if file.contains(filter) || name.contains(filter) {
                    let result = run_one(&simulation, &file, number, &english);
                    let result = result.map_err(|problem| problem.in_file(&file).into());
                    report(Verdict { file: file.clone(), name, result });
                }
            }
            Ok(())
        };
        if let Err(problems) = run_file() {
            report(Verdict { file, name: "loading".into(), result: Err(problems) });
        }
    }
}

/// It must also leave a state that can be saved.
fn run_one(
    simulation: &Simulation,
    file: &str,
    number: usize,
    english: &Arc<Messages>,
) -> Result<(), Problem> {
    let run = |simulation: &Simulation| {
        read_messages(simulation, english.clone())?;
        runner::run(vm(simulation), number)
    };
    let sources = simulation.sources();
    run(simulation).map_err(|fault| with_locals(fault, sources, Some(file), |again| run(again)))?;
    simulation
        .snapshot()
        .map(drop)
        .map_err(|failure| blame(failure, sources, Some(file), |traced| run(traced)))
}

fn read_messages(simulation: &Simulation, english: Arc<Messages>) -> Result<(), Problem> {
    let sources = simulation.sources().clone();
    let read =
        vm(simulation).lua().create_function(move |_, (text, code): (LuaString, Option<String>)| {
            let other = code.map(|code| Messages::of(&sources, &code));
            let (messages, text) = (other.as_ref().unwrap_or(&english), text.to_string_lossy());
            let unknown = messages.parts(&text).into_iter().find_map(|part| match part {
                Wording::Unknown(id) => Some(id.to_owned()),
                _ => None,
            });
            Ok((messages.expand(&text), unknown))
        })?;
    driver::read_messages_with(vm(simulation), read)
}
