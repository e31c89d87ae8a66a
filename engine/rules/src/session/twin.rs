//! `--verify`: a twin that is rebuilt from JSON in a fresh VM must keep in step, or a save would lose something.

use super::{Input, Session};
use crate::{Problem, Simulation, Snapshot, Tick};

use super::timeline::{Cursor, first_error};

/// Ticks between comparisons start at 1 and double up to this, for short runs and long ones alike.
const LONGEST_GAP: u32 = 256;
const MOST_DIFFERENCES: usize = 8;

pub(super) struct Twin {
    cursor: Cursor,
    born: Tick,
    gap: u32,
}

impl Session {
    /// From now on, each tick also runs in a twin. Where the two differ, that is a fault.
    pub fn verify(&mut self) -> Result<(), Problem> {
        self.rebuild_twin(1)
    }

    fn rebuild_twin(&mut self, gap: u32) -> Result<(), Problem> {
        let snapshot = self.simulation().snapshot()?;
        let mut simulation =
            Simulation::load_quietly(self.simulation().sources().clone()).map_err(first_error)?;
        simulation.restore(&Snapshot::from_bytes(&snapshot.to_bytes())?)?;
        compare(&snapshot, &simulation.snapshot()?, self.now())?;
        self.twin = Some(Twin { cursor: Cursor::new(simulation), born: self.now(), gap });
        Ok(())
    }

    /// Compares the two now, if there is a twin.
    pub fn compare_with_twin(&self) -> Result<(), Problem> {
        let Some(twin) = &self.twin else { return Ok(()) };
        compare(&self.simulation().snapshot()?, &twin.cursor.simulation.snapshot()?, twin.born)
    }

    pub(super) fn tick_twin(&mut self) -> Result<(), Problem> {
        let Some(twin) = &mut self.twin else { return Ok(()) };
        twin.cursor.simulation.tick().map_err(only_in_twin)?;
        if twin.cursor.simulation.now().0 < twin.born.0 + twin.gap {
            return Ok(());
        }
        let gap = (2 * twin.gap).min(LONGEST_GAP);
        self.compare_with_twin().and_then(|()| self.rebuild_twin(gap))
    }

    pub(super) fn apply_to_twin(&mut self, input: &Input) -> Result<(), Problem> {
        let twin = self.twin.as_mut().filter(|_| !matches!(input, Input::Rules(_)));
        twin.map_or(Ok(()), |twin| {
            twin.cursor.apply(input).map(drop).map_err(|found| only_in_twin(first_error(found)))
        })
    }
}

fn only_in_twin(problem: Problem) -> Problem {
    Problem { message: format!("only after a save and a load: {}", problem.message), ..problem }
}

fn compare(ours: &Snapshot, twins: &Snapshot, born: Tick) -> Result<(), Problem> {
    if ours.checksum() == twins.checksum() {
        return Ok(());
    }
    let differences: Vec<_> =
        ours.differences(twins, MOST_DIFFERENCES).iter().map(ToString::to_string).collect();
    let message =
        format!("at tick {} the match differs from its twin, loaded from a save of tick {born}", ours.tick());
    Err(Problem::new(message).hint(differences.join("\n     ")))
}
