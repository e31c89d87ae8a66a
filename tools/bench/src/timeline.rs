//! What keeping a timeline adds to a match, and how long a jump along it takes.

use moonkeep_sim::{Session, Tick};

use crate::outcome::Outcome;
use crate::ticks::{Options, library, spread, timed};

const JUMPS: u32 = 60;

pub fn run(options: &Options) -> Outcome {
    let open = || -> Outcome<_> { Ok(Session::start(library(), options.sources()?, options.start())?) };
    let (mut bare, mut kept) = (open()?, open()?);
    bare.keep_no_checkpoints();
    // Turn about, so that a busy machine slows both alike.
    let mut totals = [0.0; 2];
    for _ in 0..options.ticks.div_ceil(100) {
        for (session, total) in [&mut bare, &mut kept].into_iter().zip(&mut totals) {
            let (ticked, time) = timed(|| (0..100).try_for_each(|_| session.tick()));
            *total += ticked.map(|()| time)?;
        }
    }
    let (end, cost) = (kept.now().0, (totals[1] / totals[0] - 1.0) * 100.0);
    println!(
        "{end} ticks in {:.0} ms; the timeline adds {cost:.1}% and {} MB",
        totals[0],
        kept.timeline_bytes() >> 20
    );
    let mut jumps = Vec::new();
    for jump in 0..JUMPS {
        let (sought, time) = timed(|| kept.seek(Tick(jump * 37 % JUMPS * (end / JUMPS))));
        jumps.push(sought.map(|()| time)?);
    }
    println!("a jump: {}", spread(jumps));
    Ok(())
}
