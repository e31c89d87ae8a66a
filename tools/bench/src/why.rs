//! How long the last write of a value takes to find at the end of a match, and how long all of them do.

use std::time::Duration;

use moonkeep_sim::Session;

use crate::outcome::Outcome;
use crate::ticks::{self, library, spread, timed};

/// The values are those of so many entities, spread from the oldest to the newest.
const ENTITIES: usize = 8;
const VALUES_OF_EACH: usize = 4;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    game: ticks::Options,
    /// The values to ask about; by default, some of entities old and new
    #[arg(long = "path", value_name = "PATH")]
    paths: Vec<String>,
}

fn some_paths(session: &Session) -> Outcome<Vec<String>> {
    let (ids, mut paths) = (session.simulation().as_ref().board().borrow().ids(), Vec::new());
    for id in ids.iter().rev().step_by(ids.len().div_ceil(ENTITIES)) {
        let rows = session.simulation().inspect_with_paths(Some(id.0), None, &[])?;
        let all = Vec::from_iter(rows.into_iter().filter_map(|(_, path)| path));
        paths.extend(all.iter().step_by(all.len().div_ceil(VALUES_OF_EACH)).cloned());
    }
    Ok(paths)
}

pub fn run(options: &Options) -> Outcome {
    let mut session = Session::start(library(), options.game.sources()?, options.game.start())?;
    let (played, playing) = timed(|| (0..options.game.ticks).try_for_each(|_| session.tick()));
    played?;
    println!("{} ticks in {playing:.0} ms", session.now());
    let paths = if options.paths.is_empty() { some_paths(&session)? } else { options.paths.clone() };
    let (mut times, mut doubtful, mut last) = (Vec::new(), 0, None);
    for path in &paths {
        let (history, time) = timed(|| -> Outcome<_> {
            let mut history = session.history(path)?;
            history.advance(&mut session, Duration::MAX);
            Ok(history)
        });
        let history = history?;
        let newest = history.last_write(session.moment());
        let found = newest.write.map_or("none".into(), |write| format!("tick {}", write.tick));
        let doubt = if newest.is_certain { "" } else { ", so far" };
        println!("{time:>6.0} ms  {path}: {found}{doubt} ({} ticks traced)", history.ticks_traced());
        doubtful += usize::from(!newest.is_certain);
        times.push(time);
        last = Some(history);
    }
    println!("the last write: {}; {doubtful} of {} were not yet certain", spread(times), paths.len());
    if let Some(mut history) = last {
        let ((), time) = timed(|| history.advance(&mut session, Duration::MAX));
        println!("every write of the last: {time:.0} ms");
    }
    Ok(())
}
