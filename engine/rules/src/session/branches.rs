//! Futures: what had been recorded after a tick, kept when something else happened there instead.

use super::timeline::{Input, Timeline};
use crate::Tick;

/// Past this many, the shortest goes.
const MOST_KEPT: usize = 64;

/// A way that the match went, which [`Session::return_to`](crate::Session::return_to) brings back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Future {
    pub end: Tick,
    /// How many times commands were sent, from the beginning of the match.
    pub commands: usize,
    /// Whether an edit of the rules replaced it, and not a command.
    pub is_before_edit: bool,
}

#[derive(Default)]
pub(super) struct Futures {
    pub kept: Vec<(Future, Timeline)>,
    pub ever_kept: u64,
}

impl Future {
    pub(super) fn of(timeline: &Timeline, is_before_edit: bool) -> Self {
        let commands = timeline.inputs.iter().filter(|(_, input)| matches!(input, Input::Commands(_)));
        Self { end: timeline.end, commands: commands.count(), is_before_edit }
    }
}

impl Futures {
    pub fn keep(&mut self, mut timeline: Timeline, is_before_edit: bool) {
        if self.kept.len() == MOST_KEPT {
            let shortest = (0..MOST_KEPT).min_by_key(|place| self.kept[*place].0.end);
            self.kept.remove(shortest.unwrap_or(0));
        }
        timeline.checkpoints.drain(1..(timeline.checkpoints.len() - 1).max(1));
        self.kept.push((Future::of(&timeline, is_before_edit), timeline));
        self.ever_kept += 1;
    }
}
