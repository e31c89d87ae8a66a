//! Stepping back at places all along a match, and what a breakpoint adds to its ticks.

use std::time::Duration;

use moonkeep_debugger::{Breakpoint, Debugger, Motion};
use moonkeep_sim::{Session, Tick};

use crate::outcome::Outcome;
use crate::ticks::{Options, library, spread, timed};

const PLACES: u32 = 60;
/// A person looks at a stop for at least this long.
const GLANCE: Duration = Duration::from_millis(250);
const WATCHED_TICKS: u32 = 200;

/// Takes a step and looks at the locals, as a client does. It gives the milliseconds.
fn step(debugger: &mut Debugger, session: &mut Session, motion: Motion) -> Outcome<f64> {
    let (locals, time) = timed(|| {
        debugger.resume(motion);
        debugger.poll(Some(session));
        while debugger.is_searching() || debugger.tick(Some(session)) {
            debugger.poll(Some(session));
        }
        debugger.variables(debugger.scopes(0)?[0].reference)
    });
    Ok(locals.map(|_| time)?)
}

pub fn run(options: &Options) -> Outcome {
    let mut session = Session::start(library(), options.sources()?, options.start())?;
    (0..options.ticks).try_for_each(|_| session.tick())?;
    let (end, mut debugger) = (session.now().0, Debugger::default());
    let [mut within, mut across, mut hasty, mut again]: [Vec<f64>; 4] = Default::default();
    for place in 1..=PLACES {
        session.seek(Tick((end - 1) * place / PLACES))?;
        debugger.poll(Some(&mut session));
        debugger.pause();
        debugger.poll(Some(&mut session));
        let is_hasty = place % 2 == 0;
        if !is_hasty {
            std::thread::sleep(GLANCE);
            debugger.poll(Some(&mut session));
        }
        // It is at a tick's first statement, so the last one is in the tick before.
        let times = if is_hasty { &mut hasty } else { &mut across };
        times.push(step(&mut debugger, &mut session, Motion::Back)?);
        within.push(step(&mut debugger, &mut session, Motion::Back)?);
        step(&mut debugger, &mut session, Motion::Over)?;
        again.push(step(&mut debugger, &mut session, Motion::Over)?);
    }
    println!("{end} ticks");
    println!("a step back within a tick: {}", spread(within));
    println!("a step back into the tick before: {}", spread(across));
    println!("the same, in the instant of stopping: {}", spread(hasty));
    println!("a step forwards: {}", spread(again));

    let file = format!("{}/init.lua", session.simulation().sources().game());
    let text = session.simulation().sources().text(&file).unwrap_or_default().to_owned();
    for (title, breakpoints) in
        [("no breakpoint", vec![]), ("a breakpoint", vec![Breakpoint::at(1).when("false")])]
    {
        session.seek(Tick(end.saturating_sub(WATCHED_TICKS)))?;
        debugger.breakpoints.set(&file, &text, breakpoints);
        debugger.poll(Some(&mut session));
        let ticks = (0..WATCHED_TICKS.min(end)).map(|_| timed(|| debugger.tick(Some(&mut session))).1);
        println!("a tick with {title}: {}", spread(ticks.collect()));
    }
    Ok(())
}
