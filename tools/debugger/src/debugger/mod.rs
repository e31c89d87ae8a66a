//! Where the debugger is, where it is going, and what it has to tell.

mod backward;
mod forward;
mod inspection;

use std::sync::Arc;
use std::time::{Duration, Instant};

use moonkeep_base::Problem;
use moonkeep_mods::Sources;
use moonkeep_rules::{Input, Moment, Session, Start, Tick, take_diverted};

use crate::breakpoints::Breakpoints;
use crate::lines::{follow_line, nearest_statement};
use crate::place::{Place, Span, beginning};
use crate::plan::{Hit, HitKind, Outcome, Plan, StepGoal};
use crate::replica::{Opening, Replica};
use crate::state::{Course, Search, State};
use crate::stop::{Reason, Stop};

/// How long one call may search the past.
const SLICE: Duration = Duration::from_millis(30);
/// A step runs this many ticks at once. If its statement has not come by then, the match goes on at its own pace.
const EAGER_TICKS: u32 = 2;

/// Once a stop has lasted this long, its client has asked what it wanted, and there is time to get ready for a step back.
const SETTLING: Duration = Duration::from_millis(200);
const TICKS_AT_HAND: u32 = 4;

/// A way to leave a stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Motion {
    Continue,
    In,
    Over,
    Out,
    /// The reverse of `Over`.
    Back,
    /// To the last breakpoint before here, or the beginning.
    Reverse,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A line of `print` or of a log point.
    Output(String),
    Stopped,
    /// Something else has moved the match, so the stop is over.
    Resumed,
    /// A fault, or something that keeps the debugger from its work.
    Problem(Problem),
    /// There is no more to run. It says whether that was for a fault.
    Ended {
        has_failed: bool,
    },
}

/// Each method that takes a session must be given the same match each time, and none for a test.
#[derive(Default)]
pub struct Debugger {
    pub breakpoints: Breakpoints,
    pub stops_on_faults: bool,
    /// Whether the end of the match or a fault ends it too. In a window, the match may yet be mended or started again.
    pub ends_with_match: bool,
    /// The debugger runs no later tick by itself.
    pub last_tick: Option<Tick>,
    state: State,
    replica: Replica,
    events: Vec<Event>,
    /// The session's generation and moment, as the debugger left it.
    seen: Option<(u64, Moment)>,
    eager_ticks: u32,
    /// Whether the fault that blocks the way has been reported.
    has_told_fault: bool,
    /// Why it should stop as soon as it can.
    wanted_stop: Option<Reason>,
    /// When it stopped, until it has got ready for a step back.
    stopped_at: Option<Instant>,
}

impl Debugger {
    /// Turns to a match that has just been started. Loading and the game's `start` are run again, for their breakpoints.
    pub fn begin(&mut self, session: &Session) {
        let sources = session.simulation().sources();
        self.begin_with(
            session.repeatable_start().map(|start| (sources.clone(), Opening::Start(start.clone()))),
        );
    }

    /// Turns to a match whose `start` fails, so that there is no session.
    pub fn begin_failed(&mut self, sources: Arc<Sources>, start: Start) {
        self.begin_with(Some((sources, Opening::Start(start))));
    }

    /// Turns to the one test of `sources.game()` that has this name, or whose name or file holds it.
    pub fn begin_test(&mut self, sources: Arc<Sources>, name: &str) -> Result<(), Problem> {
        let test = Opening::of_test(&sources, name)?;
        self.begin_with(Some((sources, test)));
        Ok(())
    }

    /// Lets go of the match, and keeps the breakpoints. It will go on from wherever the next one is.
    pub fn detach(&mut self) {
        self.begin_with(None);
    }

    fn begin_with(&mut self, opening: Option<(Arc<Sources>, Opening)>) {
        self.state = match opening {
            Some(_) => State::Forward(Course { from: Span::Loading.start(), step: None }),
            None => State::Unattached,
        };
        self.replica = Replica::default();
        self.replica.opening = opening;
        (self.seen, self.eager_ticks, self.has_told_fault, self.wanted_stop) = (None, 0, false, None);
        self.breakpoints.forget_hits();
    }

    pub fn stop(&self) -> Option<&Stop> {
        if let State::Stopped(stop) = &self.state { Some(stop) } else { None }
    }

    /// Whether the match may go on.
    pub fn is_running(&self) -> bool {
        matches!(self.state, State::Unattached | State::Forward(_))
    }

    /// Whether [`Self::poll`] has more of the past to search.
    pub fn is_searching(&self) -> bool {
        matches!(self.state, State::Backward(_))
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Stops at the next statement. [`Self::poll`] does the work.
    pub fn pause(&mut self) {
        self.wanted_stop = self.stop().is_none().then_some(Reason::Pause);
    }

    /// Stops at the first statement after loading.
    pub fn stop_on_entry(&mut self) {
        self.wanted_stop = Some(Reason::Entry);
    }

    /// Leaves a stop, if there is one. [`Self::poll`] does the work.
    pub fn resume(&mut self, motion: Motion) {
        let Some(&Stop { place, depth, script, .. }) = self.stop() else { return };
        let over = StepGoal { depth, script, ..StepGoal::default() };
        let step = match motion {
            Motion::Continue | Motion::Reverse => None,
            Motion::In => Some(StepGoal::default()),
            Motion::Over | Motion::Back => Some(over),
            Motion::Out if depth == Some(1) => Some(StepGoal { leaves: true, script: None, ..over }),
            Motion::Out => Some(StepGoal { depth: depth.map(|depth| depth - 1), script: None, ..over }),
        };
        self.eager_ticks = if step.is_some() { EAGER_TICKS } else { 0 };
        self.state = match motion {
            Motion::Back | Motion::Reverse => State::Backward(Search::before(place, step)),
            _ => State::Forward(Course { from: place, step: step.map(|step| (step, Reason::Step)) }),
        };
    }

    /// Does the work that needs no new tick, or a slice of it. Call it often, and after anything that changes the match.
    pub fn poll(&mut self, session: Option<&mut Session>) {
        self.work(session, 0);
    }

    /// Runs the match's next tick, in place of [`Session::tick`]. It says whether that was done, with no stop.
    pub fn tick(&mut self, session: Option<&mut Session>) -> bool {
        self.work(session, 1) && self.is_running()
    }

    fn work(&mut self, mut session: Option<&mut Session>, ticks: u32) -> bool {
        let mut work = || {
            if let Some(session) = session.as_deref_mut() {
                self.notice_changes(session)?;
                if self.stop().is_some() && self.stopped_at.take_if(|at| at.elapsed() > SETTLING).is_some() {
                    session.keep_checkpoint_behind(TICKS_AT_HAND)?;
                }
            }
            self.take_up_wanted_stop(session.as_deref_mut())?;
            let began = Instant::now();
            while self.is_searching() && began.elapsed() < SLICE {
                self.search_one_span(session.as_deref_mut())?;
            }
            self.go_forward(session.as_deref_mut(), ticks)
        };
        let has_ticked = work().unwrap_or_else(|problem| {
            self.give_up(problem);
            false
        });
        self.seen = session.map(|session| (session.generation(), session.moment()));
        self.pass_on_prints();
        has_ticked
    }

    fn pass_on_prints(&mut self) {
        self.events.extend(take_diverted().into_iter().map(Event::Output));
    }

    /// The replica cannot be made. A window's match goes on without it.
    fn give_up(&mut self, problem: Problem) {
        self.events.push(Event::Problem(Problem {
            message: format!("cannot debug: {}", problem.message),
            ..problem
        }));
        if self.ends_with_match {
            return self.end(true);
        }
        self.breakpoints = Breakpoints::default();
        self.events.push(Event::Resumed);
        self.detach();
    }

    fn end(&mut self, has_failed: bool) {
        self.pass_on_prints();
        self.state = State::Ended;
        self.events.push(Event::Ended { has_failed });
    }

    /// Follows a reload, a jump along the timeline, or whatever else has been done to the match.
    fn notice_changes(&mut self, session: &mut Session) -> Result<(), Problem> {
        let (generation, moment) = (session.generation(), session.moment());
        let onward = Course { from: Span::After(moment).start(), step: None };
        if matches!(self.state, State::Unattached) {
            self.state = State::Forward(onward);
            return Ok(());
        }
        let Some((seen_generation, seen)) = self.seen.filter(|seen| *seen != (generation, moment)) else {
            return Ok(());
        };
        self.replica.forget_past();
        self.has_told_fault = false;
        let last_input = moment.applied.checked_sub(1).and_then(|last| session.inputs().get(last));
        let is_reload = moment == Moment { applied: seen.applied + 1, ..seen }
            && matches!(last_input, Some((_, Input::Rules(_))));
        if generation != seen_generation && !is_reload {
            // It may be another match.
            self.replica.opening.take_if(|_| moment == beginning(session) && seen != moment);
        }
        match &mut self.state {
            State::Ended => return Ok(()),
            // The replica will catch up with the inputs since.
            State::Forward(_) if generation == seen_generation => return Ok(()),
            State::Forward(course) if course.from.span < Span::After(beginning(session)) => {}
            State::Forward(course) => course.from = onward.from,
            State::Stopped(stop) if is_reload && !matches!(stop.place.span, Span::After(_)) => return Ok(()),
            State::Stopped(stop) if is_reload && !matches!(stop.reason, Reason::Fault(_)) => {
                let stop = stop.clone();
                return self.stop_again(&stop, session);
            }
            _ => {
                self.state = State::Forward(onward);
                self.events.push(Event::Resumed);
            }
        }
        self.replica.forget_state();
        Ok(())
    }

    /// Runs the stop's tick under the new rules, as far as the same breakpoint or line.
    fn stop_again(&mut self, stop: &Stop, session: &mut Session) -> Result<(), Problem> {
        self.replica.forget_state();
        let span = Span::After(session.moment());
        let outcome = self.replica.run(span, Some(session), |sources| {
            let goal = stop.frames.first().and_then(|frame| {
                let (old, new) = (stop.sources.text(&frame.file)?, sources.text(&frame.file)?);
                let line = Some(nearest_statement(new)(follow_line(old, new, frame.line))?);
                Some(StepGoal { file: Some(frame.file.clone()), line, ..StepGoal::default() })
            });
            match stop.breakpoints.is_empty() {
                true => Plan { step: goal, is_search: true, ..Plan::default() },
                false => {
                    Plan { points: self.breakpoints.placed_in(sources), is_search: true, ..Plan::default() }
                }
            }
        })?;
        match outcome.hit {
            Some(_) => self.stop_at(span, outcome, Reason::Reload, Some(session)),
            None => self.visit(Place { span, count: 1 }, Reason::Reload, None, Some(session)),
        }
    }

    fn take_up_wanted_stop(&mut self, session: Option<&mut Session>) -> Result<(), Problem> {
        match (self.wanted_stop.take(), &mut self.state) {
            (Some(reason), State::Forward(course)) => {
                course.step = Some((StepGoal { or_end: true, ..StepGoal::default() }, reason));
                (self.eager_ticks, self.has_told_fault) = (1, false);
                Ok(())
            }
            (Some(reason), State::Backward(search)) => {
                let place = search.reached();
                self.visit(place, reason, None, session)
            }
            _ => Ok(()),
        }
    }

    /// Stops at a place that is known. `hit` is what an earlier run found there.
    fn visit(
        &mut self,
        place: Place,
        reason: Reason,
        hit: Option<Hit>,
        mut session: Option<&mut Session>,
    ) -> Result<(), Problem> {
        let mut span = place.span;
        loop {
            let outcome = self.replica.run(span, session.as_deref_mut(), |_| Plan::to_count(place.count))?;
            // A reload has no statements, and no end to stop at.
            match span.next(session.as_deref()).filter(|_| outcome.count == 0) {
                Some(next) => span = next,
                None => return self.stop_at(span, Outcome { hit, ..outcome }, reason, session),
            }
        }
    }

    /// Stops where a run has been left. `reason` is that of a step, unless a breakpoint was hit.
    fn stop_at(
        &mut self,
        span: Span,
        outcome: Outcome,
        reason: Reason,
        session: Option<&mut Session>,
    ) -> Result<(), Problem> {
        if let Some(session) = session {
            session.seek_moment(if let Span::After(moment) = span { moment } else { beginning(session) })?;
        }
        let Outcome { count, hit, tick, frames, depth, script, .. } = outcome;
        let reason = match hit.as_ref().map(|hit| hit.kind).filter(|_| reason != Reason::Reload) {
            Some(HitKind::Breakpoint) => Reason::Breakpoint,
            Some(HitKind::Write) => Reason::Write,
            _ => reason,
        };
        let (breakpoints, detail) = hit.map(|hit| (hit.ids, hit.detail)).unwrap_or_default();
        let sources = self.replica.sources().cloned().ok_or_else(|| Problem::new("nothing has run"))?;
        (self.has_told_fault, self.eager_ticks) = (matches!(reason, Reason::Fault(_)), 0);
        let (place, depth) = (Place { span, count }, depth.filter(|depth| *depth > 0));
        self.state =
            State::Stopped(Stop { reason, detail, breakpoints, tick, frames, sources, place, depth, script });
        self.stopped_at = Some(Instant::now());
        self.events.push(Event::Stopped);
        Ok(())
    }
}
