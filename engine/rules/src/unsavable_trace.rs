//! Finding the statement that left a value in the state that cannot be saved.

use std::sync::Arc;

use crate::bridge::tracing;
use crate::debugging::Instruments;
use crate::{Problem, Simulation, Sources};

/// Each run tries to save after this many of the statements that are still suspect.
const TRIES_IN_A_RUN: u32 = 8;

/// Gives a failure to save the line of the statement that caused it, if that can be found.
///
/// `run` must take a simulation from a state that can be saved to the one that could not, and is called several times.
pub fn blame(
    failure: Problem,
    sources: &Arc<Sources>,
    test_file: Option<&str>,
    run: impl Fn(&mut Simulation) -> Result<(), Problem>,
) -> Problem {
    let search = || {
        // The path to the value may be another at the moment when it is written.
        let words = [
            "is NaN",
            "is a function",
            "is a table with a metatable",
            "as a key",
            "is a coroutine",
            "no name leads to",
        ];
        let words = words.into_iter().find(|words| failure.message.contains(words))?;
        let mut simulation =
            Simulation::load_fitted(sources.clone(), true, test_file, Instruments::TRACED).ok()?;
        let mut run_watching = |first: u32, stride: u32, last: u32| {
            tracing::watch(&simulation.vm, first, stride, last, words).ok()?;
            run(&mut simulation).ok()?;
            tracing::result(&simulation.vm).ok()
        };
        let (mut good, mut bad) = (0, run_watching(0, 0, 0).filter(|(passed, _)| *passed > 0)?.0);
        loop {
            let stride = (bad - good).div_ceil(TRIES_IN_A_RUN);
            let (passed, place) = run_watching(good + stride, stride, bad)?;
            let place = place?;
            if stride == 1 {
                return simulation.vm.parse(&format!("{place}: ")).place;
            }
            (good, bad) = (good.max(passed.saturating_sub(stride)), passed);
        }
    };
    Problem { place: search().or_else(|| failure.place.clone()), ..failure }
}
