//! What a network asks of a large match: hashing it, predicting a command, and taking that back.

use moonkeep_sim::{Session, Simulation};
use serde_json::json;

use crate::outcome::Outcome;
use crate::ticks::{Options, library, spread, timed};

const WORK: [&str; 6] =
    ["a tick", "a network's hash", "a snapshot's", "predicting", "taking back", "a snapshot and a restore"];

/// For the RTS, or a game that is built on it. The command sends twelve of the first player's soldiers away.
pub fn run(options: &Options) -> Outcome {
    let mut session = Session::start(library(), options.sources()?, options.start())?;
    session.keep_no_checkpoints();
    session.simulation().set_quiet(true);
    let mut copy = Simulation::load_quietly(session.simulation().sources().clone())?;
    let mut times = [const { Vec::new() }; WORK.len()];
    for _ in 0..options.ticks.min(50) {
        let ids = session.console(
            "local ids = {} for _, unit in ipairs(world.all 'soldier') do \
             ids[#ids + 1] = #ids < 12 and unit.team == 1 and unit.id or nil end return '[' .. table.concat(ids, ',') .. ']'",
        )?;
        let ids: Vec<u32> = serde_json::from_str(ids.trim_matches('"'))?;
        let units: Vec<_> = ids.iter().map(|id| json!({ "$entity": id })).collect();
        let command =
            session.simulation().command(1, "rts:attack_move", &json!({ "units": units, "x": 9, "y": 9 }))?;

        let (before, digest) = timed(|| session.simulation().digest());
        let (full, checksum) = timed(|| session.simulation().snapshot().map(|snapshot| snapshot.checksum()));
        let (predicted, predicting) = timed(|| session.predict(&command));
        let has_shown = session.simulation().digest() != before;
        let (retracted, retracting) = timed(|| session.retract());
        if !has_shown || session.simulation().snapshot()?.checksum() != full? {
            return Err("the prediction changed nothing, or was not taken back".into());
        }
        let (copied, copying) = timed(|| copy.restore(&session.simulation().snapshot()?));
        let (ticked, tick) = timed(|| session.tick());
        predicted.and(retracted).and(copied).and(ticked)?;
        let taken = [tick, digest, checksum, predicting, retracting, copying];
        times.iter_mut().zip(taken).for_each(|(all, time)| all.push(time));
    }
    for (work, times) in WORK.iter().zip(times) {
        println!("{work}: {}", spread(times));
    }
    Ok(())
}
