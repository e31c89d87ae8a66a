//! The lists of what was written along a timeline, and what they prove of one value.

use std::ops::Range;
use std::sync::Arc;

use super::timeline::{Cursor, Listed, Moment};
use crate::bridge;
use crate::debugging::{Clue, finding};
use crate::write_list::Finding;

impl Cursor {
    /// What has been written since the last [`Self::take_writes`], unless the state was replaced in between.
    pub fn peek_writes(&self) -> Option<Listed> {
        self.is_listing().then(|| self.list_writes(false))?
    }

    /// The same, and the next list starts here.
    pub fn take_writes(&mut self) -> Option<Listed> {
        let listed = self.list_writes(true);
        self.listing_since = self.moment();
        listed
    }

    pub fn is_listing(&self) -> bool {
        self.simulation.vm.host().writes.is_on()
    }

    fn list_writes(&self, renews: bool) -> Option<Listed> {
        let (vm, span) = (&self.simulation.vm, self.listing_since..self.moment());
        if bridge::host::list_writes(vm, renews).is_err() {
            vm.host().writes.stop();
        }
        let list = vm.host().writes.listed.take().filter(|_| !span.is_empty())?;
        Some(Listed { span, list: Arc::new(list) })
    }
}

pub(super) struct Evidence {
    /// Both in order. Those that touch are joined in the first.
    unchanged: Vec<Range<Moment>>,
    written: Vec<Range<Moment>>,
}

impl Evidence {
    pub fn of<'a>(clues: &[Clue], lists: impl IntoIterator<Item = &'a Listed>) -> Self {
        let (mut unchanged, mut written) = (Vec::new(), Vec::new());
        for Listed { span, list } in lists {
            match finding(clues, list) {
                Finding::Unchanged => unchanged.push(span.clone()),
                Finding::Written => written.push(span.clone()),
                Finding::Unknown => {}
            }
        }
        written.sort_by_key(|span| span.start);
        unchanged.sort_by_key(|span| span.start);
        unchanged.dedup_by(|later, earlier| {
            let touches = later.start <= earlier.end;
            earlier.end = if touches { earlier.end.max(later.end) } else { earlier.end };
            touches
        });
        Self { unchanged, written }
    }

    pub fn finding(&self, from: Moment, to: Moment) -> Finding {
        let before = &self.unchanged[..self.unchanged.partition_point(|span| span.start <= from)];
        let after = &self.written[self.written.partition_point(|span| span.start < from)..];
        if before.last().is_some_and(|span| span.end >= to) {
            Finding::Unchanged
        } else if after.iter().take_while(|span| span.start < to).any(|span| span.end <= to) {
            Finding::Written
        } else {
            Finding::Unknown
        }
    }
}
