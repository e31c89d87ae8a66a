//! `--verify`: a twin that is rebuilt from JSON in a fresh VM must keep in step, or a save would lose something.
//! The twin also tries ticks and inputs and takes them back, which holds the journal to the snapshot.

use super::timeline::{Cursor, Input, first_error};
use crate::{Problem, Simulation, Snapshot, Tick};

/// Ticks between comparisons start at 1 and double up to this, for short runs and long ones alike.
const LONGEST_GAP: u32 = 256;
const MOST_DIFFERENCES: usize = 8;

pub(super) struct Twin {
    cursor: Cursor,
    born: Tick,
    gap: u32,
}

impl Twin {
    pub fn of(ours: &Simulation) -> Result<Self, Problem> {
        Self::with_gap(ours, 1)
    }

    fn with_gap(ours: &Simulation, gap: u32) -> Result<Self, Problem> {
        let snapshot = ours.snapshot()?;
        let mut simulation = Simulation::load_quietly(ours.sources().clone()).map_err(first_error)?;
        simulation.restore(&Snapshot::from_bytes(&snapshot.to_bytes())?)?;
        compare(&snapshot, &simulation.snapshot()?, ours.now())?;
        Ok(Self { cursor: Cursor::new(simulation), born: ours.now(), gap })
    }

    pub fn compare_with(&self, ours: &Simulation) -> Result<(), Problem> {
        compare(&ours.snapshot()?, &self.cursor.simulation.snapshot()?, self.born)?;
        match ours.digest()? == self.cursor.simulation.digest()? {
            true => Ok(()),
            false => Err(only_in_twin(Problem::new("the same state has another hash on a network"))),
        }
    }

    /// Runs the tick that `ours` just has.
    pub fn tick(&mut self, ours: &Simulation) -> Result<(), Problem> {
        let is_last = self.cursor.simulation.now().0 + 1 >= self.born.0 + self.gap;
        if is_last {
            self.rehearse(Simulation::tick)?;
        }
        self.cursor.simulation.tick().map_err(only_in_twin)?;
        if is_last {
            self.compare_with(ours)?;
            *self = Self::with_gap(ours, (2 * self.gap).min(LONGEST_GAP))?;
        }
        Ok(())
    }

    fn rehearse(&mut self, work: impl FnOnce(&mut Simulation) -> Result<(), Problem>) -> Result<(), Problem> {
        let simulation = &mut self.cursor.simulation;
        simulation.mark()?;
        work(simulation).and(simulation.undo()).map_err(only_in_twin)
    }

    /// New rules bring a new twin instead.
    pub fn apply(&mut self, input: &Input) -> Result<(), Problem> {
        if let Input::Commands(commands) = input {
            self.rehearse(|simulation| simulation.perform(commands).map(drop))?;
        }
        if !matches!(input, Input::Rules(_)) {
            self.cursor.apply(input).map_err(|found| only_in_twin(first_error(found)))?;
        }
        Ok(())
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
