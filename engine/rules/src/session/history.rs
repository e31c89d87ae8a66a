//! The history of one value in a match, found a little at a time and the newest first.
//!
//! Checkpoints cut the timeline into stretches. Those over which the lists of writes show no change are done with at
//! once. Going back from now, one that has changed is split by a run in an ordinary VM, which is three times as quick as
//! a traced one, until a short one is left to trace. Where no list can tell, a stretch is put off if the value looks the
//! same at both its ends. Then all the rest are traced, since a value may have been written and written back.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Session;
use super::rerun::Rerun;
use super::timeline::{Checkpoint, Input, Moment, Timeline, first_error};
use super::write_lists::Evidence;
use crate::bridge::why;
use crate::debugging::{Clue, Depth, Instruments, Reading, Write, fingerprint};
use crate::write_list::Finding;
use crate::{Problem, Problems, Tick};

/// Past this many, the oldest writes are dropped.
const MOST_WRITES: usize = 50_000;
/// A skip passes one more stretch for each this many that it has come back.
const STRIDE_GROWTH: usize = 8;
/// While no more stretches than this are in doubt, as that of a spawning is, none is put off.
const FEW_DOUBTS: usize = 2;
/// A stretch is split into this many parts, and a part again if its ticks took longer than this.
const PARTS: u32 = 6;
const SHORT: Duration = Duration::from_millis(80);

struct Stretch {
    start: Checkpoint,
    /// How far it has been searched.
    reached: Moment,
    end: Moment,
    is_short: bool,
    /// Whether a list says that the value was written in it.
    is_written: bool,
    writes: VecDeque<Write>,
}

/// The quick way back to the last write.
#[derive(Clone, Copy)]
struct Skipping {
    /// The stretch at whose start it is, and the fingerprint there if that has been taken.
    at: usize,
    fingerprint: Option<u64>,
    /// A table's contents hint at its being replaced, until they have misled once.
    depth: Depth,
    /// A change is known to come after this, so it goes one stretch at a time until there.
    narrows_to: Option<Moment>,
}

/// What is being done with the stretch of this number.
#[derive(Clone, Copy)]
enum Work {
    Tracing(usize),
    /// With the ticks of each part, and the time that this one has taken.
    Splitting(usize, u32, Duration),
}

/// A search for the writes of one value. [`History::advance`] does the work, and dropping it cancels the rest.
pub struct History {
    path: String,
    traced: Rerun,
    plain: Rerun,
    clues: Vec<Clue>,
    stretches: Vec<Stretch>,
    /// How many of them come before the moment at which it was asked.
    earlier: usize,
    work: Option<Work>,
    skipping: Option<Skipping>,
    count: usize,
    ticks_traced: u32,
    dropped_until: Option<Tick>,
    value: Reading,
    problem: Option<Problem>,
}

/// The newest write that a [`History`] has found up to some moment.
#[non_exhaustive]
pub struct LastWrite<'a> {
    pub write: Option<&'a Write>,
    /// Whether all since then has been searched. If not, the value may yet turn out to have changed and changed back.
    pub is_certain: bool,
}

impl Session {
    /// Begins to search for the writes of the value at a path, which is written as for [`Replay::why`](crate::Replay::why).
    pub fn history(&self, path: &str) -> Result<History, Problems> {
        let mut traced = Rerun::of(self, Instruments::TRACED)?;
        let clues = why::clues(&traced.cursor.simulation.vm, path)?.0;
        let (snapshot, sources) = (self.simulation().snapshot()?, self.simulation().sources().clone());
        let now = Checkpoint { applied: self.cursor.applied, snapshot: snapshot.pack(), sources };
        traced.start_at(&now)?;
        let mut starts = traced.timeline.checkpoints.clone();
        let earlier = starts.partition_point(|each| each.moment() < now.moment());
        starts.insert(earlier, now);
        let ends = Vec::from_iter(starts.iter().skip(1).map(Checkpoint::moment).chain([traced.end()]));
        let mut stretches =
            Vec::from_iter(starts.into_iter().zip(ends).map(|(start, end)| Stretch::new(start, end)));
        let evidence = Evidence::of(&clues, traced.timeline.lists.iter().chain(&self.cursor.peek_writes()));
        for number in 0..stretches.len() {
            weigh(&mut stretches[number..], &evidence, &traced.timeline, &clues);
        }
        Ok(History {
            path: path.trim().into(),
            value: why::watch(&traced.cursor.simulation.vm, path)?.0,
            skipping: Some(Skipping {
                at: earlier,
                fingerprint: None,
                depth: Depth::Contents,
                narrows_to: None,
            }),
            traced,
            plain: Rerun::of(self, Instruments::default())?,
            clues,
            stretches,
            earlier,
            work: None,
            count: 0,
            ticks_traced: 0,
            dropped_until: None,
            problem: None,
        })
    }
}

impl Stretch {
    fn new(start: Checkpoint, end: Moment) -> Self {
        Self {
            reached: start.moment(),
            start,
            end,
            is_short: false,
            is_written: false,
            writes: VecDeque::new(),
        }
    }

    fn ticks(&self) -> u32 {
        self.end.tick.0 - self.start.moment().tick.0
    }

    fn is_done(&self) -> bool {
        self.reached >= self.end
    }
}

/// Notes what the lists say of the first of these.
fn weigh(stretches: &mut [Stretch], evidence: &Evidence, timeline: &Timeline, clues: &[Clue]) {
    let [stretch, later @ ..] = stretches else { return };
    let (start, end) = (stretch.start.moment(), stretch.end);
    let finding = evidence.finding(start, end);
    // No list covers a reload. If nothing changed before the one that ends it, its two ends show what that did.
    let before = Moment { applied: end.applied.saturating_sub(1), ..end };
    let outlasts_reload = |next: &Stretch| {
        let at = |checkpoint: &Checkpoint| fingerprint(clues, &checkpoint.snapshot.unpack(), Depth::Type);
        matches!(timeline.inputs.get(before.applied), Some((tick, Input::Rules(_))) if *tick == end.tick)
            && (before == start || evidence.finding(start, before) == Finding::Unchanged)
            && !follows_rules(clues, &stretch.start, &next.start)
            && at(&stretch.start) == at(&next.start)
    };
    if finding == Finding::Unchanged || later.first().is_some_and(outlasts_reload) {
        stretch.reached = end;
    }
    stretch.is_written = finding == Finding::Written;
}

/// Whether the value is config, and the rules differ between these two.
fn follows_rules(clues: &[Clue], earlier: &Checkpoint, later: &Checkpoint) -> bool {
    !Arc::ptr_eq(&earlier.sources, &later.sources)
        && clues.iter().any(|clue| matches!(clue, Clue::Config(..)))
}

impl History {
    /// Works for about this long, and no longer once it has stopped [skipping](Self::is_skipping). The session, which
    /// must be the one that began it, may be given checkpoints.
    pub fn advance(&mut self, session: &mut Session, time: Duration) {
        let (began, was_skipping) = (Instant::now(), self.is_skipping());
        while !self.is_done() {
            if let Err(problems) = self.step() {
                self.problem.get_or_insert(first_error(problems));
                self.end_work();
            }
            if began.elapsed() >= time || was_skipping && !self.is_skipping() {
                break;
            }
        }
        self.traced.hand_over(session);
        self.plain.hand_over(session);
    }

    fn step(&mut self) -> Result<(), Problems> {
        match (self.work, self.skipping) {
            (Some(Work::Tracing(number)), _) => self.trace(number),
            (Some(Work::Splitting(number, ticks, took)), _) => self.split(number, ticks, took),
            (None, Some(skipping)) => self.skip(skipping),
            (None, None) => {
                let mut order = (0..self.earlier).rev().chain(self.earlier..self.stretches.len());
                let next = order.find(|&number| !self.stretches[number].is_done());
                next.map_or(Ok(()), |number| self.begin_tracing(number))
            }
        }
    }

    fn skip(&mut self, from: Skipping) -> Result<(), Problems> {
        let Some(last) = self.stretches[..from.at].iter().rposition(|stretch| !stretch.is_done()) else {
            self.skipping = None;
            return Ok(());
        };
        let (later, mut from) = (&self.stretches[last + 1].start, from);
        let fingerprint_at = |at: &Checkpoint| fingerprint(&self.clues, &at.snapshot.unpack(), from.depth);
        let (mut first, mut before) = (last, None);
        let doubts = self.stretches[..self.earlier].iter().filter(|it| !it.is_done() && !it.is_written);
        let is_urgent = self.stretches[last].is_written || doubts.count() <= FEW_DOUBTS;
        if !is_urgent {
            let is_narrowing = from.narrows_to.is_some_and(|moment| moment < later.moment());
            let stride = if is_narrowing { 1 } else { 1 + (self.earlier - last - 1) / STRIDE_GROWTH };
            let unlisted = self.stretches[..=last].iter().rev().take_while(|stretch| !stretch.is_written);
            first = last + 1 - unlisted.take(stride).count();
            let known = from.fingerprint.filter(|_| from.at == last + 1);
            (from.at, from.fingerprint) = (last + 1, Some(known.unwrap_or_else(|| fingerprint_at(later))));
            before = Some(fingerprint_at(&self.stretches[first].start));
        }
        let stretch = &self.stretches[first];
        if !is_urgent && before == from.fingerprint && !follows_rules(&self.clues, &stretch.start, later) {
            self.skipping = Some(Skipping { at: first, fingerprint: before, ..from });
        } else if first == last && (stretch.is_short || stretch.ticks() < PARTS) {
            // It goes on from there only if the trace finds nothing.
            self.skipping = Some(Skipping { at: first, fingerprint: None, depth: Depth::Type, ..from });
            self.begin_tracing(first)?;
        } else {
            self.skipping = Some(Skipping { narrows_to: Some(stretch.start.moment()), ..from });
            if first == last {
                self.work = Some(Work::Splitting(first, stretch.ticks().div_ceil(PARTS), Duration::ZERO));
                self.plain.start_at(&stretch.start)?;
            }
        }
        Ok(())
    }

    /// Takes a step in the first part of a stretch, and at its end cuts that off.
    fn split(&mut self, number: usize, ticks: u32, took: Duration) -> Result<(), Problems> {
        let began = Instant::now();
        self.plain.step()?;
        let (took, moment) = (took + began.elapsed(), self.plain.cursor.moment());
        let stretch = &mut self.stretches[number];
        if self.plain.has_reached(stretch.end) {
            (stretch.is_short, self.work) = (took < SHORT || moment < stretch.end, None);
        } else if moment.tick.0 - stretch.start.moment().tick.0 < ticks {
            self.work = Some(Work::Splitting(number, ticks, took));
            return Ok(());
        } else {
            let rest = Stretch::new(self.plain.checkpoint()?, stretch.end);
            (stretch.end, stretch.is_short) = (moment, took < SHORT);
            self.work = Some(Work::Splitting(number + 1, ticks, Duration::ZERO));
            self.stretches.insert(number + 1, rest);
            self.earlier += 1;
            self.skipping.iter_mut().for_each(|skipping| skipping.at += 1);
        }
        self.plain.list_writes();
        let evidence = Evidence::of(&self.clues, &self.plain.lists);
        weigh(&mut self.stretches[number..], &evidence, &self.plain.timeline, &self.clues);
        Ok(())
    }

    fn begin_tracing(&mut self, number: usize) -> Result<(), Problems> {
        self.work = Some(Work::Tracing(number));
        self.traced.start_at(&self.stretches[number].start)?;
        why::watch(&self.traced.cursor.simulation.vm, &self.path)?;
        Ok(())
    }

    fn trace(&mut self, number: usize) -> Result<(), Problems> {
        let stretch = &mut self.stretches[number];
        if !self.traced.has_reached(stretch.end) {
            self.traced.watched_step(&self.path, |write| {
                stretch.writes.push_back(write);
                self.count += 1;
            })?;
            self.ticks_traced += self.traced.cursor.moment().tick.0 - stretch.reached.tick.0;
            stretch.reached = self.traced.cursor.moment();
        }
        if self.traced.has_reached(stretch.end) {
            self.end_work();
        }
        self.drop_oldest();
        Ok(())
    }

    fn end_work(&mut self) {
        match self.work.take() {
            Some(Work::Tracing(number)) => {
                let stretch = &mut self.stretches[number];
                stretch.reached = stretch.end;
                self.skipping.take_if(|_| !stretch.writes.is_empty());
            }
            // It has failed, so it is traced as far as it goes.
            Some(Work::Splitting(number, ..)) => self.stretches[number].is_short = true,
            None => {}
        }
    }

    fn drop_oldest(&mut self) {
        for (number, stretch) in self.stretches.iter_mut().enumerate() {
            if self.count <= MOST_WRITES {
                return;
            }
            let excess = (self.count - MOST_WRITES).min(stretch.writes.len());
            let dropped = stretch.writes.drain(..excess).next_back().map(|write| write.tick);
            (self.count, self.dropped_until) = (self.count - excess, self.dropped_until.max(dropped));
            if !matches!(self.work, Some(Work::Tracing(running)) if running == number) {
                stretch.reached = stretch.end;
            }
        }
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    /// The value as text, at the moment at which it was asked about.
    pub fn value(&self) -> &str {
        &self.value.text
    }

    /// What may have been meant, if the path looks misspelt or names a whole table.
    pub fn advice(&self) -> Option<&str> {
        self.value.advice.as_deref()
    }

    /// Those that have been found so far, the oldest first.
    pub fn writes(&self) -> impl DoubleEndedIterator<Item = &Write> + Clone {
        self.stretches.iter().flat_map(|stretch| &stretch.writes)
    }

    /// The newest write up to a moment, such as [`Session::moment`].
    pub fn last_write(&self, until: Moment) -> LastWrite<'_> {
        let mut is_certain = self.problem.is_none() && until <= self.traced.end();
        for stretch in self.stretches.iter().rev().filter(|stretch| stretch.start.moment() < until) {
            is_certain &= stretch.reached >= stretch.end.min(until);
            if let Some(write) = stretch.writes.iter().rfind(|write| write.tick <= until.tick) {
                return LastWrite { write: Some(write), is_certain };
            }
        }
        LastWrite { write: None, is_certain: is_certain && self.dropped_until.is_none() }
    }

    /// How many ticks it has run statement by statement.
    pub fn ticks_traced(&self) -> u32 {
        self.ticks_traced
    }

    /// Whether it is still on its quick way back to the last write that checkpoints show.
    pub fn is_skipping(&self) -> bool {
        self.skipping.is_some() && !self.is_done()
    }

    pub fn is_done(&self) -> bool {
        self.stretches.iter().all(Stretch::is_done)
    }

    /// The first and the last tick that it covers.
    pub fn span(&self) -> (Tick, Tick) {
        (self.traced.timeline.beginning().snapshot.tick(), self.traced.timeline.end)
    }

    /// The ranges of ticks that may still hold writes, in order.
    pub fn unsearched(&self) -> Vec<(Tick, Tick)> {
        let mut ranges = Vec::<(Tick, Tick)>::new();
        for Stretch { reached, end, .. } in self.stretches.iter().filter(|stretch| !stretch.is_done()) {
            match ranges.last_mut() {
                Some((_, until)) if *until == reached.tick => *until = end.tick,
                _ => ranges.push((reached.tick, end.tick)),
            }
        }
        ranges
    }

    /// From 0 to 1: the share of its ticks that have been searched, or while it skips, of those that it is splitting.
    pub fn progress(&self) -> f32 {
        if let (Some(Work::Splitting(number, ..)), Some(Skipping { narrows_to: Some(from), .. })) =
            (self.work, self.skipping)
        {
            let (now, to) = (self.plain.cursor.simulation.now(), self.stretches[number].end.tick);
            return now.0.saturating_sub(from.tick.0) as f32 / (to.0 - from.tick.0) as f32;
        }
        let (left, (first, last)) = (self.unsearched(), self.span());
        1.0 - left.iter().map(|(from, to)| to.0 - from.0).sum::<u32>() as f32
            / (last.0 - first.0).max(1) as f32
    }

    /// The tick up to which writes were dropped, if there were too many.
    pub fn dropped_until(&self) -> Option<Tick> {
        self.dropped_until
    }

    /// The first error in running the match again. The rest of that stretch was left out.
    pub fn problem(&self) -> Option<&Problem> {
        self.problem.as_ref()
    }

    /// Whether the ticks that it covers are still the session's: no command or edit has replaced them.
    pub fn is_past_of(&self, session: &Session) -> bool {
        self.traced.is_past_of(session)
    }
}
