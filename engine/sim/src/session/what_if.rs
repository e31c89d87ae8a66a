//! What if: the recorded commands, run again under the rules as they are now.

use serde_json::Value as Json;

use super::Session;
use super::timeline::{Cursor, Timeline, first_error};
use crate::task::Task;
use crate::{Difference, Problem, Problems, Tick};

/// The two matches are compared this many ticks apart, and tick by tick only where they part.
const STRIDE: u32 = 32;
const MOST_DIFFERENCES: usize = 24;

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
    pub outcome_then: Json,
    pub outcome_now: Json,
    /// The error that stopped the new rules, if one did.
    pub fault: Option<Problem>,
}

impl Session {
    /// Puts the latest rules in force at this tick and compares, in the background, what then follows with
    /// what really did. Playing on shows it.
    pub fn what_if(&mut self) -> Result<Task<Result<WhatIf, Problems>>, Problems> {
        self.use_latest_rules()?;
        let (from, now) = (self.now(), self.timeline.clone());
        let then = self.original.clone().unwrap_or_else(|| now.clone());
        Ok(Task::start(move || compare(&then, &now, from)))
    }
}

fn compare(then: &Timeline, now: &Timeline, from: Tick) -> Result<WhatIf, Problems> {
    let (mut old, mut new) = (Cursor::at(then, then.moment(from))?, Cursor::at(now, now.moment(from))?);
    let mut report = WhatIf { from, ..WhatIf::default() };
    let (mut tick, mut agreed, mut stride) = (from, from, STRIDE);
    loop {
        // The real match's own checkpoints would skip its refusals, which must not count as new.
        run_to(&mut old, then, tick)?;
        if let Err(problems) = run_to(&mut new, now, tick) {
            report.fault = Some(first_error(problems));
            break;
        }
        if report.parts.is_none() {
            let (ours, theirs) = (old.simulation.snapshot()?, new.simulation.snapshot()?);
            if ours.checksum() == theirs.checksum() {
                agreed = tick;
            } else if tick.0 <= agreed.0 + 1 {
                (report.parts, stride) =
                    (Some((tick, ours.differences(&theirs, MOST_DIFFERENCES))), u32::MAX);
            } else {
                for (cursor, timeline) in [(&mut old, then), (&mut new, now)] {
                    let mut refusals = std::mem::take(&mut cursor.refusals);
                    cursor.go_to(timeline, timeline.moment(agreed), true)?;
                    refusals.retain(|(at, _)| *at <= agreed);
                    cursor.refusals = refusals;
                }
                (tick, stride) = (agreed, 1);
            }
        }
        if tick >= then.end {
            break;
        }
        tick = Tick(tick.0.saturating_add(stride)).min(then.end);
    }
    for refusal in std::mem::take(&mut new.refusals) {
        match old.refusals.iter().position(|earlier| *earlier == refusal) {
            Some(place) => drop(old.refusals.remove(place)),
            None => report.refused.push(refusal),
        }
    }
    (report.outcome_then, report.outcome_now) = (old.simulation.outcome()?, new.simulation.outcome()?);
    Ok(WhatIf { to: new.simulation.now(), ..report })
}

fn run_to(cursor: &mut Cursor, timeline: &Timeline, tick: Tick) -> Result<(), Problems> {
    while cursor.simulation.now() < tick && !cursor.simulation.ended() {
        cursor.advance(timeline)?;
    }
    cursor.catch_up(timeline, usize::MAX)
}
