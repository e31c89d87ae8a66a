//! The copy of a match in which statements are counted.

use std::sync::Arc;

use moonkeep_base::{Problem, Problems};
use moonkeep_mods::Sources;
use moonkeep_rules::{Input, Moment, Session, Simulation, Snapshot, Start, Vm};

use crate::bridge::{tests, tracer};
use crate::place::{Span, beginning, input_after, next_moment};
use crate::plan::{Outcome, Plan};

/// What comes before any tick.
#[derive(Clone)]
pub(crate) enum Opening {
    Start(Start),
    Test { file: String, number: usize },
}

enum Machine {
    /// Its mods may be only half loaded.
    Bare(Vm),
    Loaded(Simulation),
}

/// The match's state at the moment that was last started from, so that a step within one tick needs no replay.
struct Kept {
    moment: Moment,
    snapshot: Snapshot,
    sources: Arc<Sources>,
}

#[derive(Default)]
pub(crate) struct Replica {
    pub opening: Option<(Arc<Sources>, Opening)>,
    machine: Option<Machine>,
    /// The rules of the last run.
    sources: Option<Arc<Sources>>,
    /// Where it stands, unless it is in the middle of a span.
    rests_at: Option<Moment>,
    kept: Option<Kept>,
}

fn first_error(problems: Problems) -> Problem {
    problems.0.into_iter().find(Problem::is_error).unwrap_or_default()
}

/// A test may look at the cues that a quiet VM leaves out.
fn attached(sources: &Arc<Sources>, test_file: Option<&str>) -> Result<Vm, Problem> {
    let vm = Vm::stepped(sources.clone(), test_file.is_none())?;
    tracer::attach(&vm).map(|()| vm)
}

fn loaded(sources: &Arc<Sources>, test_file: Option<&str>) -> Result<Simulation, Problem> {
    attached(sources, test_file)?.into_simulation(test_file).map_err(first_error)
}

fn finished(vm: &Vm, result: Result<(), Problem>) -> Result<Outcome, Problem> {
    let outcome = tracer::finish(vm, result.is_err())?.0;
    Ok(Outcome { fault: result.err().filter(|_| !outcome.is_abandoned), ..outcome })
}

impl Opening {
    /// The one test of `sources.game()` that has this name, or whose name or file holds it.
    pub fn of_test(sources: &Arc<Sources>, wanted: &str) -> Result<Self, Problem> {
        let mut all = Vec::new();
        for path in sources.package(sources.game()).into_iter().flat_map(|package| package.test_files()) {
            let file = format!("{}/{path}", sources.game());
            let simulation = Vm::plain(sources.clone())?.into_simulation(Some(&file)).map_err(first_error)?;
            for (name, number) in tests::names(simulation.as_ref())?.into_iter().zip(1..) {
                if name == wanted {
                    return Ok(Self::Test { file, number });
                }
                all.push((name, file.clone(), number));
            }
        }
        let fits =
            |(name, file, _): &&(String, String, usize)| name.contains(wanted) || file.contains(wanted);
        match Vec::from_iter(all.iter().filter(fits)).as_slice() {
            [(_, file, number)] => Ok(Self::Test { file: file.clone(), number: *number }),
            [] => Err(Problem::new(format!("mod \"{}\" has no test \"{wanted}\"", sources.game()))
                .suggest(wanted, all.iter().map(|(name, ..)| name.as_str()))),
            several @ [(first, ..), ..] => {
                Err(Problem::new(format!("{} tests fit \"{wanted}\"", several.len()))
                    .hint(format!("give one's whole name, such as \"{first}\"")))
            }
        }
    }

    fn test_file(&self) -> Option<&str> {
        if let Self::Test { file, .. } = self { Some(file) } else { None }
    }
}

impl Replica {
    pub fn vm(&self) -> Option<&Vm> {
        self.machine.as_ref().map(|machine| match machine {
            Machine::Bare(vm) => vm,
            Machine::Loaded(simulation) => simulation.as_ref(),
        })
    }

    pub fn at_rest(&self) -> Option<&Simulation> {
        match &self.machine {
            Some(Machine::Loaded(simulation)) if self.rests_at.is_some() => Some(simulation),
            _ => None,
        }
    }

    pub fn sources(&self) -> Option<&Arc<Sources>> {
        self.sources.as_ref()
    }

    pub fn rests_at(&self, moment: Moment) -> bool {
        self.rests_at == Some(moment)
    }

    /// Forgets the snapshot, now that the timeline may be another.
    pub fn forget_past(&mut self) {
        self.kept = None;
    }

    pub fn forget_state(&mut self) {
        (self.kept, self.rests_at) = (None, None);
    }

    /// Takes on the match's state at a moment. That may move the match there.
    pub fn go_to(&mut self, session: &mut Session, moment: Moment) -> Result<(), Problem> {
        if self.rests_at(moment) {
            return Ok(());
        }
        self.rests_at = None;
        let kept = match self.kept.take().filter(|kept| kept.moment == moment) {
            Some(kept) => kept,
            None => {
                session.seek_moment(moment)?;
                let simulation = session.simulation();
                Kept { moment, snapshot: simulation.snapshot()?, sources: simulation.sources().clone() }
            }
        };
        let mut simulation = match self.machine.take() {
            Some(Machine::Loaded(simulation)) if Arc::ptr_eq(simulation.sources(), &kept.sources) => {
                simulation
            }
            _ => loaded(&kept.sources, None)?,
        };
        simulation.restore(&kept.snapshot)?;
        simulation.take_warnings();
        (self.machine, self.rests_at, self.kept) =
            (Some(Machine::Loaded(simulation)), Some(moment), Some(kept));
        Ok(())
    }

    /// Runs a span from its beginning, with the plan for its rules.
    pub fn run(
        &mut self,
        span: Span,
        session: Option<&mut Session>,
        plan: impl FnOnce(&Arc<Sources>) -> Plan,
    ) -> Result<Outcome, Problem> {
        let (outcome, end) = match (span, session) {
            (Span::After(moment), Some(session)) => {
                let end = next_moment(session, moment);
                // The next span loads the new rules, and takes the match's word for the state.
                if matches!(input_after(session, moment), Some(Input::Rules(_))) {
                    self.rests_at = None;
                    return Ok(Outcome::default());
                }
                self.go_to(session, moment)?;
                (self.run_after(input_after(session, moment), plan)?, Some(end))
            }
            (Span::Opening, session) => (self.run_opening(true, plan)?, session.map(|it| beginning(it))),
            _ => (self.run_opening(false, plan)?, None),
        };
        self.rests_at = end.filter(|_| !outcome.is_abandoned && outcome.fault.is_none());
        Ok(outcome)
    }

    fn run_after(
        &mut self,
        input: Option<&Input>,
        plan: impl FnOnce(&Arc<Sources>) -> Plan,
    ) -> Result<Outcome, Problem> {
        self.rests_at = None;
        let Some(Machine::Loaded(simulation)) = &mut self.machine else { return Ok(Outcome::default()) };
        let plan = plan(self.sources.insert(simulation.sources().clone()));
        tracer::arm(simulation.as_ref(), &plan)?;
        let result = match input {
            None => simulation.tick(),
            Some(Input::Commands(commands)) => simulation.perform(commands).map(drop),
            Some(Input::Console(source)) => simulation.evaluate(source).map(drop),
            Some(Input::Bots) => simulation.seat_bots(),
            Some(Input::Seat(seating)) => simulation.assign(seating),
            Some(Input::Rules(_)) => Ok(()),
        };
        finished(simulation.as_ref(), result)
    }

    /// Runs the mods' files, or what follows them. No snapshot comes before those, so it takes a fresh VM.
    fn run_opening(
        &mut self,
        is_past_loading: bool,
        plan: impl FnOnce(&Arc<Sources>) -> Plan,
    ) -> Result<Outcome, Problem> {
        (self.machine, self.rests_at) = (None, None);
        let Some((sources, opening)) = &self.opening else { return Ok(Outcome::default()) };
        let plan = plan(self.sources.insert(sources.clone()));
        if !is_past_loading {
            let vm = attached(sources, opening.test_file())?;
            tracer::arm(&vm, &plan)?;
            let outcome = finished(&vm, vm.run_files(opening.test_file()).map_err(first_error));
            self.machine = Some(Machine::Bare(vm));
            return outcome;
        }
        let mut simulation = loaded(sources, opening.test_file())?;
        tracer::arm(simulation.as_ref(), &plan)?;
        let result = match opening {
            Opening::Start(start) => simulation.start(start),
            Opening::Test { number, .. } => tests::run(simulation.as_ref(), *number),
        };
        let outcome = finished(simulation.as_ref(), result);
        self.machine = Some(Machine::Loaded(simulation));
        outcome
    }
}
