//! Going back. A window of the past is run forwards, and its last hit is the one. If it has none, a longer window
//! before it is tried.

use moonkeep_base::Problem;
use moonkeep_rules::Session;

use super::Debugger;
use crate::place::{Place, Span, beginning, ticks_before};
use crate::plan::Plan;
use crate::state::{Search, State};
use crate::stop::Reason;

/// Each window costs a jump along the timeline, and all of it is run even if its last tick has a hit.
const GROWTH: u32 = 4;
const MOST_TICKS: u32 = 256;

impl Debugger {
    pub(super) fn search_one_span(&mut self, mut session: Option<&mut Session>) -> Result<(), Problem> {
        let State::Backward(search) = &self.state else { return Ok(()) };
        let mut search = search.clone();
        if search.step.is_none() && self.breakpoints.is_empty() {
            return self.stop_at_beginning(search.origin, session);
        }
        let (span, limit) = (search.next, search.limit);
        // Nothing comes before a span's first mark.
        if span < limit.span || limit.count > 1 {
            let outcome = self.replica.run(span, session.as_deref_mut(), |sources| Plan {
                after: if span == search.first.span { search.first.count } else { 0 },
                before: (span == limit.span).then_some(limit.count),
                keeps_last: true,
                is_search: true,
                step: search.step.clone(),
                points: if search.step.is_some() { Vec::new() } else { self.breakpoints.placed_in(sources) },
                ..Plan::default()
            })?;
            search.last_hit = outcome.hit.map(|hit| (span, hit)).or(search.last_hit);
        }
        if let Some(next) = span.next(session.as_deref()).filter(|next| next.start() < limit) {
            search.next = next;
        } else if let Some((span, hit)) = search.last_hit {
            return self.visit(Place { span, count: hit.count }, Reason::Step, Some(hit), session);
        } else if search.first.count > 0 {
            let limit = Place { count: search.first.count + 1, ..limit };
            search = Search { first: span.start(), limit, ..search };
        } else if let Some(first) = self.window_before(search.first.span, search.ticks, session.as_deref()) {
            let ticks = (search.ticks * GROWTH).min(MOST_TICKS);
            search = Search { first: first.start(), next: first, limit: search.first, ticks, ..search };
        } else {
            return self.stop_at_beginning(search.origin, session);
        }
        self.state = State::Backward(search);
        Ok(())
    }

    fn window_before(&self, span: Span, ticks: u32, session: Option<&Session>) -> Option<Span> {
        match (span, session) {
            (Span::After(moment), Some(session)) if moment > beginning(session) => {
                Some(Span::After(ticks_before(session, moment, ticks)))
            }
            (Span::After(_), _) => self.replica.opening.as_ref().map(|_| Span::Opening),
            (Span::Opening, _) => Some(Span::Loading),
            (Span::Loading, _) => None,
        }
    }

    fn stop_at_beginning(&mut self, origin: Place, session: Option<&mut Session>) -> Result<(), Problem> {
        let span = match session.as_deref() {
            Some(session) if self.replica.opening.is_none() => Span::After(beginning(session)),
            _ => Span::Opening,
        };
        self.visit(Place { span: span.min(origin.span), count: 1 }, Reason::Entry, None, session)
    }
}
