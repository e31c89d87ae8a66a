//! What a network asks of a large match: hashing it, predicting a command, and taking that back.

use moonkeep_sim::Session;
use serde_json::json;

use crate::outcome::Outcome;
use crate::ticks::{Options, library, spread, timed};

/// For the RTS, or a game that is built on it. The command sends twelve of the first player's soldiers away.
pub fn run(options: &Options) -> Outcome {
    let mut session = Session::start(library(), options.sources()?, options.start())?;
    session.keep_no_checkpoints();
    session.simulation().set_quiet(true);
    let mut times = [const { Vec::new() }; 5];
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
        let (ticked, tick) = timed(|| session.tick());
        predicted.and(retracted).and(ticked)?;
        times
            .iter_mut()
            .zip([tick, digest, checksum, predicting, retracting])
            .for_each(|(all, time)| all.push(time));
    }
    for (work, times) in
        ["a tick", "a network's hash", "a snapshot's", "predicting", "taking back"].iter().zip(times)
    {
        println!("{work}: {}", spread(times));
    }
    Ok(())
}
