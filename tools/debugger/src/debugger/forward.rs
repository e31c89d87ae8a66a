//! Running on. The replica goes first, and the match follows once a span has held no stop.

use moonkeep_base::Problem;
use moonkeep_rules::{Session, take_diverted};

use super::{Debugger, Event};
use crate::place::{Span, input_after};
use crate::plan::{Outcome, Plan};
use crate::state::{Course, State};
use crate::stop::Reason;

impl Debugger {
    /// Runs spans until a stop, or until the next would be one tick too many. It says whether it ran a tick.
    pub(super) fn go_forward(
        &mut self,
        mut session: Option<&mut Session>,
        mut ticks: u32,
    ) -> Result<bool, Problem> {
        let mut has_ticked = false;
        while let State::Forward(course) = &self.state {
            let course = course.clone();
            let is_watched = course.step.is_some() || course.from.count > 0 || !self.breakpoints.is_empty();
            let (Span::After(moment), Some(session)) = (course.from.span, session.as_deref_mut()) else {
                self.run_opening(&course, is_watched, session.as_deref_mut())?;
                continue;
            };
            if moment != session.moment() {
                self.catch_up(
                    &course,
                    is_watched && moment < session.moment() && self.replica.rests_at(moment),
                    session,
                )?;
                continue;
            }
            if session.fault().is_some() && self.has_told_fault {
                self.end_with_match(true);
                break;
            }
            let is_tick = input_after(session, moment).is_none();
            let is_pause = course.step.as_ref().is_some_and(|(step, _)| step.or_end);
            if is_tick && course.from.count == 0 && session.fault().is_none() && !is_pause {
                let is_last = self.last_tick.is_some_and(|last| moment.tick >= last);
                if session.simulation().ended() || is_last && self.ends_with_match {
                    self.end_with_match(false);
                    break;
                }
                if ticks == 0 && (self.eager_ticks == 0 || is_last) {
                    // It must be here before the next command is.
                    if is_watched {
                        self.replica.go_to(session, moment)?;
                    }
                    break;
                }
            }
            if is_tick {
                (ticks, self.eager_ticks) = (ticks.saturating_sub(1), self.eager_ticks.saturating_sub(1));
            }
            self.lead(&course, is_watched, session)?;
            has_ticked |= session.now() > moment.tick;
        }
        Ok(has_ticked)
    }

    fn end_with_match(&mut self, has_failed: bool) {
        if self.ends_with_match {
            self.end(has_failed);
        }
    }

    fn go_on_from(&mut self, span: Span) {
        if let State::Forward(course) = &mut self.state {
            course.from = span.start();
        }
    }

    /// Runs the rest of a span in the replica. It gives what came of that, unless it has stopped there.
    fn try_span(
        &mut self,
        course: &Course,
        prints: bool,
        mut session: Option<&mut Session>,
    ) -> Result<Option<Outcome>, Problem> {
        let (step, reason) = course.step.clone().unzip();
        let step = step.filter(|_| reason != Some(Reason::Entry) || course.from.span != Span::Loading);
        let mut outcome = self.replica.run(course.from.span, session.as_deref_mut(), |sources| Plan {
            after: course.from.count,
            prints,
            step,
            points: self.breakpoints.placed_in(sources),
            ..Plan::default()
        })?;
        self.breakpoints.note_hits(&outcome.hits);
        self.events.extend(outcome.output.drain(..).map(Event::Output));
        if outcome.hit.is_none() {
            return Ok(Some(outcome));
        }
        self.stop_at(course.from.span, outcome, reason.unwrap_or(Reason::Step), session).map(|()| None)
    }

    /// Loading, and then the game's `start` or a test. A session has done those already.
    fn run_opening(
        &mut self,
        course: &Course,
        is_watched: bool,
        mut session: Option<&mut Session>,
    ) -> Result<(), Problem> {
        let span = course.from.span;
        if is_watched || session.is_none() {
            if self.has_told_fault {
                self.end(true);
                return Ok(());
            }
            // The replica prints the same, each line in its turn.
            take_diverted();
            let Some(outcome) = self.try_span(course, true, session.as_deref_mut())? else { return Ok(()) };
            if let Some(fault) = outcome.fault.clone().filter(|_| session.is_none()) {
                return self.tell_fault(fault, span, Some(outcome), None);
            }
        }
        match span.next(session.as_deref()) {
            Some(next) => self.go_on_from(next),
            None => self.end(false),
        }
        Ok(())
    }

    /// The match has applied an input by itself. `can_repeat` says whether the replica should too.
    fn catch_up(&mut self, course: &Course, can_repeat: bool, session: &mut Session) -> Result<(), Problem> {
        if !can_repeat {
            self.go_on_from(Span::After(session.moment()));
        } else if self.try_span(course, false, Some(session))?.is_some() {
            self.go_on_from(course.from.span.next(Some(session)).unwrap_or(course.from.span));
        }
        Ok(())
    }

    /// Runs the span that the match has before it.
    fn lead(&mut self, course: &Course, is_watched: bool, session: &mut Session) -> Result<(), Problem> {
        self.pass_on_prints();
        let mut tried = None;
        if is_watched {
            let Some(outcome) = self.try_span(course, true, Some(session))? else { return Ok(()) };
            tried = Some(outcome);
        }
        let advanced = session.advance();
        if tried.as_ref().is_some_and(|outcome| outcome.fault.is_none() || advanced.is_err()) {
            take_diverted();
        }
        let span = Span::After(session.moment());
        self.go_on_from(span);
        match (advanced, tried) {
            // State that cannot be saved takes the match back further than one span.
            (Err(fault), tried) => {
                self.tell_fault(fault, span, tried.filter(|_| span == course.from.span), Some(session))
            }
            (Ok(()), Some(Outcome { fault: Some(fault), tick, .. })) => {
                let message = format!("the debugger missed the rest of tick {tick}: {}", fault.message);
                self.events.push(Event::Problem(Problem::warning(message)));
                Ok(())
            }
            (Ok(()), _) => Ok(()),
        }
    }

    /// `tried` is the replica's run to the fault, if it has made one.
    fn tell_fault(
        &mut self,
        fault: Problem,
        span: Span,
        tried: Option<Outcome>,
        mut session: Option<&mut Session>,
    ) -> Result<(), Problem> {
        self.pass_on_prints();
        self.has_told_fault = true;
        self.events.push(Event::Problem(fault.clone()));
        if !self.stops_on_faults {
            self.replica.forget_state();
            return Ok(());
        }
        let plan = |_: &_| Plan { is_search: true, ..Plan::default() };
        let mut outcome = match tried {
            Some(outcome) => outcome,
            None => self.replica.run(span, session.as_deref_mut(), plan)?,
        };
        if outcome.count == 0 {
            return Ok(());
        }
        // The rewriter's helpers are inlined, and are all on the first line.
        if let Some(frame) = outcome.frames.first_mut().filter(|frame| frame.line <= 1) {
            frame.line = fault.place.as_ref().and_then(|place| place.line).unwrap_or(1);
        }
        self.stop_at(span, outcome, Reason::Fault(fault), session)
    }
}
