//! Running a mod's Lua tests.

use std::sync::Arc;

use crate::debugging::with_locals;
use crate::unsavable_trace::blame;
use crate::{Problem, Problems, Simulation, Sources, bridge};

/// How one test went. A test file that does not load counts as one failed test.
pub struct Verdict {
    /// `mod/tests/file.lua`
    pub file: String,
    pub name: String,
    pub result: Result<(), Problems>,
}

/// Runs the tests of `sources.game()` whose file or name holds `filter`, each file in a VM of its own.
pub fn run_tests(sources: &Arc<Sources>, filter: &str, report: impl FnMut(Verdict)) {
    run_prepared_tests(sources, filter, |_| Ok(()), report);
}

/// The same, with a call before each test. The scene uses it to give tests the words of messages.
pub fn run_prepared_tests(
    sources: &Arc<Sources>,
    filter: &str,
    prepare: impl Fn(&Simulation) -> Result<(), Problem>,
    mut report: impl FnMut(Verdict),
) {
    for path in sources.package(sources.game()).into_iter().flat_map(|package| package.test_files()) {
        let file = format!("{}/{path}", sources.game());
        let mut run = || -> Result<(), Problems> {
            let simulation = Simulation::load_with(sources.clone(), false, Some(&file))?;
            for (name, number) in bridge::testing::names(&simulation.vm)?.into_iter().zip(1..) {
                if file.contains(filter) || name.contains(filter) {
                    let run = |simulation: &Simulation| {
                        prepare(simulation).and_then(|()| bridge::testing::run(&simulation.vm, number))
                    };
                    let blamed = |failure| blame(failure, sources, Some(&file), |traced| run(traced));
                    let explained = |fault| with_locals(fault, sources, Some(&file), |again| run(again));
                    let ran = run(&simulation)
                        .map_err(explained)
                        .and_then(|()| simulation.snapshot().map_err(blamed));
                    let result = ran.map(drop).map_err(|problem: Problem| problem.in_file(&file).into());
                    report(Verdict { file: file.clone(), name, result });
                }
            }
            Ok(())
        };
        if let Err(problems) = run() {
            report(Verdict { file, name: "loading".into(), result: Err(problems) });
        }
    }
}
