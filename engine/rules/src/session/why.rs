//! The history of one value: a replay is run again, and the value is looked at after each statement.

use serde_json::Value as Json;

use super::timeline::Cursor;
use super::unsavable::input_after;
use super::{Input, Replay};
use crate::bridge::why;
use crate::debugging::{Instruments, Write};
use crate::{Problems, Simulation};

impl Replay {
    /// Reports each write that changed the value at a path, such as `#73.health.left` or `pond.state.list[1]`.
    /// Returns the value at the end.
    pub fn why(&self, path: &str, mut report: impl FnMut(Write)) -> Result<Json, Problems> {
        let (timeline, beginning) = (&self.timeline, self.timeline.beginning());
        let simulation = Simulation::load_fitted(beginning.sources.clone(), true, None, Instruments::TRACED)?;
        let mut cursor = Cursor::new(simulation);
        cursor.simulation.restore(&beginning.snapshot.unpack())?;
        why::watch(&cursor.simulation.vm, path)?;
        loop {
            let tick = cursor.simulation.now();
            let went = match input_after(timeline, cursor.moment()) {
                Some(input @ Input::Rules(_)) => {
                    let old = why::watch(&cursor.simulation.vm, path)?.0;
                    cursor.apply(input)?;
                    let new = why::watch(&cursor.simulation.vm, path)?.0;
                    if new != old {
                        report(Write { tick, old, new, causes: vec!["a reload".into()], ..Write::default() });
                    }
                    Ok(())
                }
                Some(input) => cursor.apply(input).map(drop),
                None if tick >= timeline.end || cursor.simulation.ended() => {
                    return Ok(why::watch(&cursor.simulation.vm, path)?.0);
                }
                None => cursor.simulation.tick().map_err(Problems::from),
            };
            why::take(&cursor.simulation.vm)?.0.into_iter().for_each(&mut report);
            went?;
        }
    }
}
