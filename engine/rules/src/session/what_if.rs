//! What if: the recorded commands, run again under the rules as they are now.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::Value as Json;

use super::timeline::{Cursor, Moment, Timeline, first_error};
use super::{Input, Session};
use crate::task::Task;
use crate::{Difference, Problem, Problems, Simulation, Sources, Tick};

/// The two matches are compared at most this many ticks apart, and tick by tick only where they part.
const STRIDE: u32 = 32;
const MOST_DIFFERENCES: usize = 24;
/// Charts have this many samples of the recording. After it they thin out, each by this part of the time since.
const SAMPLES: u32 = 120;
const THINNING: u32 = 24;
/// After the last recorded tick, both run on for this much of the game's time, with no more commands.
const RUN_ON_SECONDS: u32 = 300;
/// The members of an outcome that say who won. The rest, such as a score, are its details.
const VERDICT: [&str; 4] = ["result", "winner", "team", "draw"];

/// How the match would have gone. In each [`Difference`], `ours` is what happened and `theirs` what would have.
#[derive(Clone, Debug, Default)]
pub struct WhatIf {
    pub from: Tick,
    /// How far the new rules were run.
    pub to: Tick,
    /// The first tick that differs, and how.
    pub parts: Option<(Tick, Vec<Difference>)>,
    /// The messages of commands that were accepted then and are refused now.
    pub refused: Vec<(Tick, String)>,
    /// Null for a match that is still undecided.
    pub outcome_then: Json,
    pub outcome_now: Json,
    /// The error that stopped the new rules, if one did.
    pub fault: Option<Problem>,
}

/// How far one of the two matches has come.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ending {
    pub tick: Tick,
    /// With none, it is undecided at that tick.
    pub outcome: Option<Json>,
}

impl Ending {
    /// Whether both have ended with the same `result`, `winner`, `team` and `draw`, whenever and however.
    /// Outcomes that have none of those must be equal.
    pub fn has_the_result_of(&self, other: &Self) -> bool {
        let (Some(ours), Some(theirs)) = (&self.outcome, &other.outcome) else { return false };
        match VERDICT.iter().any(|key| ours.get(key).is_some()) {
            true => VERDICT.iter().all(|key| ours.get(key) == theirs.get(key)),
            false => ours == theirs,
        }
    }
}

/// What really happened, or what would have.
struct Side {
    timeline: Timeline,
    cursor: Cursor,
    is_stopped: bool,
}

/// A what-if that is worked out a little at a time, so that a screen can show it as it grows.
pub struct Comparison {
    then: Side,
    now: Side,
    report: WhatIf,
    /// The next tick to look at, the last at which the two agreed, and the last to run to.
    next: Tick,
    agreed: Tick,
    horizon: Tick,
    is_narrowing: bool,
    is_done: bool,
    next_sample: Tick,
    /// The rules, and the counts of branches and inputs, that it speaks of.
    basis: (Arc<Sources>, u64, usize),
}

impl Session {
    /// Puts the latest rules in force at this tick and compares, in the background, what then follows with
    /// what really did. Playing on shows it.
    pub fn what_if(&mut self) -> Result<Task<Result<WhatIf, Problems>>, Problems> {
        let begin = self.prepare_comparison()?;
        Ok(Task::start(move || {
            let mut comparison = begin()?;
            comparison.advance(Duration::MAX, |_, _| Ok(()))?;
            comparison.report()
        }))
    }

    /// The same, for whoever calls [`Comparison::advance`].
    pub fn compare(&mut self) -> Result<Comparison, Problems> {
        self.prepare_comparison()?()
    }

    fn prepare_comparison(
        &mut self,
    ) -> Result<impl FnOnce() -> Result<Comparison, Problems> + Send + use<>, Problems> {
        self.use_latest_rules()?;
        let (from, now) = (self.now(), self.timeline.clone());
        let then = self.original.clone().map_or_else(|| now.clone(), without_last_edits);
        let basis = (self.on_disk.latest.clone(), self.branches(), self.inputs().len());
        let run_on = RUN_ON_SECONDS * self.simulation().tick_rate();
        Ok(move || {
            Ok(Comparison {
                horizon: Tick(now.end.0.saturating_add(run_on)),
                then: Side::new(then, from)?,
                now: Side::new(now, from)?,
                report: WhatIf { from, ..WhatIf::default() },
                next: from,
                agreed: from,
                is_narrowing: false,
                is_done: false,
                next_sample: from,
                basis,
            })
        })
    }
}

/// An edit that nothing has been played under is no part of what happened.
fn without_last_edits(mut timeline: Timeline) -> Timeline {
    let is_last_edit =
        |(tick, input): &&(Tick, Input)| *tick == timeline.end && matches!(input, Input::Rules(_));
    let applied = timeline.inputs.len() - timeline.inputs.iter().rev().take_while(is_last_edit).count();
    timeline.cut(Moment { tick: timeline.end, applied });
    timeline
}

impl Side {
    fn new(timeline: Timeline, from: Tick) -> Result<Self, Problems> {
        Ok(Self { cursor: Cursor::at(&timeline, timeline.moment(from))?, timeline, is_stopped: false })
    }

    fn is_over(&self) -> bool {
        self.is_stopped || self.cursor.simulation.ended()
    }

    /// Runs every tick, since the real match's checkpoints would skip its refusals, which must not count as new.
    fn run_to(&mut self, tick: Tick) -> Result<(), Problems> {
        while self.cursor.simulation.now() < tick && !self.is_over() {
            self.cursor.advance(&self.timeline)?;
        }
        if self.is_stopped { Ok(()) } else { self.cursor.catch_up(&self.timeline, usize::MAX) }
    }

    fn go_back_to(&mut self, tick: Tick) -> Result<(), Problems> {
        let mut refusals = std::mem::take(&mut self.cursor.refusals);
        self.cursor.go_to(&self.timeline, Moment { tick, ..self.timeline.moment(tick) }, true)?;
        refusals.retain(|(at, _)| *at <= tick);
        self.cursor.refusals = refusals;
        Ok(())
    }

    fn ending(&self) -> Result<Ending, Problem> {
        let simulation = &self.cursor.simulation;
        Ok(Ending {
            tick: simulation.now(),
            outcome: simulation.ended().then(|| simulation.outcome()).transpose()?,
        })
    }
}

impl Comparison {
    /// Works for about this long, or until both matches have ended or run on as far as they may. Now and then it
    /// shows `sample` both, the one under the old rules first.
    pub fn advance(
        &mut self,
        time: Duration,
        mut sample: impl FnMut(&Simulation, &Simulation) -> Result<(), Problem>,
    ) -> Result<(), Problems> {
        let began = Instant::now();
        while !self.is_done {
            self.step(&mut sample).inspect_err(|_| self.is_done = true)?;
            if began.elapsed() >= time {
                break;
            }
        }
        Ok(())
    }

    fn step(
        &mut self,
        sample: &mut dyn FnMut(&Simulation, &Simulation) -> Result<(), Problem>,
    ) -> Result<(), Problems> {
        let tick = self.next;
        if let Err(problems) = self.then.run_to(tick) {
            // Past the recording the old rules may fail, and that may be why they were edited.
            self.then.is_stopped = tick > self.then.timeline.end;
            if !self.then.is_stopped {
                return Err(problems);
            }
        }
        if let Err(problems) = self.now.run_to(tick) {
            (self.report.fault, self.now.is_stopped, self.is_done) =
                (Some(first_error(problems)), true, true);
            return Ok(());
        }
        self.is_done = tick >= self.horizon || self.then.is_over() && self.now.is_over();
        if self.report.parts.is_none() && !self.then.is_stopped {
            let (ours, theirs) =
                (self.then.cursor.simulation.snapshot()?, self.now.cursor.simulation.snapshot()?);
            if ours.checksum() == theirs.checksum() {
                self.agreed = tick;
            } else if tick.0 <= self.agreed.0 + 1 {
                self.report.parts = Some((tick, ours.differences(&theirs, MOST_DIFFERENCES)));
                self.is_narrowing = false;
            } else {
                self.then.go_back_to(self.agreed)?;
                self.now.go_back_to(self.agreed)?;
                (self.next, self.is_narrowing, self.is_done) = (Tick(self.agreed.0 + 1), true, false);
                return Ok(());
            }
        }
        if (self.is_done || tick >= self.next_sample) && !self.then.is_stopped {
            sample(&self.then.cursor.simulation, &self.now.cursor.simulation)?;
            self.next_sample = Tick(tick.0.saturating_add(self.spacing(tick)));
        }
        let stride = if self.is_narrowing { 1 } else { self.spacing(tick).min(STRIDE) };
        self.next = Tick(tick.0.saturating_add(stride)).min(self.horizon);
        Ok(())
    }

    /// The ticks from a sample to the next.
    fn spacing(&self, tick: Tick) -> u32 {
        let (from, end) = (self.report.from.0, self.recorded_until().0);
        tick.0.checked_sub(end).map_or(end.saturating_sub(from) / SAMPLES, |since| since / THINNING).max(2)
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Whether a match is undecided and could go on.
    pub fn can_run_on(&self) -> bool {
        self.report.fault.is_none() && !(self.then.is_over() && self.now.is_over())
    }

    /// Lets it run on for as long again past the recording.
    pub fn run_on(&mut self) {
        self.horizon = Tick(self.horizon.0.saturating_add(self.horizon.0 - self.recorded_until().0));
        self.is_done = !self.can_run_on();
    }

    /// The last tick that was played. After it nobody gives commands but the bots.
    pub fn recorded_until(&self) -> Tick {
        self.now.timeline.end
    }

    /// What has been found so far.
    pub fn report(&self) -> Result<WhatIf, Problems> {
        let (mut report, mut earlier) = (self.report.clone(), self.then.cursor.refusals.clone());
        for refusal in &self.now.cursor.refusals {
            match earlier.iter().position(|each| each == refusal) {
                Some(place) => drop(earlier.remove(place)),
                None => report.refused.push(refusal.clone()),
            }
        }
        let [then, now] = self.endings()?;
        (report.outcome_then, report.outcome_now) = (then.outcome.into(), now.outcome.into());
        Ok(WhatIf { to: now.tick, ..report })
    }

    /// Under the old rules, and under the new.
    pub fn endings(&self) -> Result<[Ending; 2], Problem> {
        Ok([self.then.ending()?, self.now.ending()?])
    }

    /// Whether the rules have been edited since it began.
    pub fn has_older_rules_than(&self, session: &Session) -> bool {
        !Arc::ptr_eq(&self.basis.0, &session.on_disk.latest)
    }

    /// Whether other commands have been recorded since it began.
    pub fn has_other_inputs_than(&self, session: &Session) -> bool {
        (self.basis.1, self.basis.2) != (session.branches(), session.inputs().len())
    }
}
