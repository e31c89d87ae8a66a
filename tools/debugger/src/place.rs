//! Places in time.

use moonkeep_rules::{Input, Moment, Session, Tick};

/// One run of Lua, which can only be started from its beginning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Span {
    /// The mods' files.
    Loading,
    /// The game's `start`, or a whole test.
    Opening,
    /// The input that is due at this moment, or with none a tick.
    After(Moment),
}

/// A span, and how many marks it has passed: one before each statement, and one after each that may write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub span: Span,
    pub count: u64,
}

impl Span {
    pub fn start(self) -> Place {
        Place { span: self, count: 0 }
    }

    pub fn next(self, session: Option<&Session>) -> Option<Span> {
        Some(match self {
            Span::Loading => Span::Opening,
            Span::Opening => Span::After(beginning(session?)),
            Span::After(moment) => Span::After(next_moment(session?, moment)),
        })
    }
}

pub(crate) fn input_after(session: &Session, moment: Moment) -> Option<&Input> {
    session.inputs().get(moment.applied).filter(|(tick, _)| *tick <= moment.tick).map(|(_, input)| input)
}

pub(crate) fn next_moment(session: &Session, moment: Moment) -> Moment {
    match input_after(session, moment) {
        Some(_) => Moment { applied: moment.applied + 1, ..moment },
        None => Moment { tick: Tick(moment.tick.0 + 1), ..moment },
    }
}

pub(crate) fn beginning(session: &Session) -> Moment {
    Moment { tick: session.span().0, applied: 0 }
}

/// The moment just after an earlier tick, before its inputs; or the beginning.
pub(crate) fn ticks_before(session: &Session, moment: Moment, ticks: u32) -> Moment {
    let tick = Tick(moment.tick.0.saturating_sub(ticks)).max(session.span().0);
    Moment { tick, applied: session.inputs().partition_point(|(at, _)| *at < tick) }
}
