//! The history of one value in a match, found a little at a time and the newest first.
//!
//! Checkpoints cut the timeline into stretches. Going back from now, those over which the checkpoints show no change
//! are skipped. One that has changed is split by a run in an ordinary VM, which is three times as quick as a traced one,
//! until a short one is left to trace. Then all the rest are traced, since a value may have been written and written back.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Session;
use super::rerun::Rerun;
use super::timeline::{Checkpoint, Moment, first_error};
use crate::bridge::why;
use crate::debugging::{Clue, Instruments, Write, fingerprint};
use crate::{Problem, Problems, Tick};

/// Past this many, the oldest writes are dropped.
const MOST_WRITES: usize = 50_000;
/// A skip passes one more stretch for each this many that it has come back.
const STRIDE_GROWTH: usize = 8;
/// A stretch is split into this many parts, and a part again if its ticks took longer than this.
const PARTS: u32 = 6;
const SHORT: Duration = Duration::from_millis(80);

struct Stretch {
    start: Checkpoint,
    /// How far it has been searched.
    reached: Moment,
    end: Moment,
    is_short: bool,
    writes: VecDeque<Write>,
}

/// The quick way back to the last write.
#[derive(Clone, Copy)]
struct Skipping {
    /// The stretch at whose start it is, and the fingerprint there.
    at: usize,
    fingerprint: u64,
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
    dropped_until: Option<Tick>,
    value: String,
    problem: Option<Problem>,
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
        Ok(History {
            path: path.trim().into(),
            value: why::watch(&traced.cursor.simulation.vm, path)?.0.text,
            skipping: Some(Skipping {
                at: earlier,
                fingerprint: fingerprint(&clues, &snapshot),
                narrows_to: None,
            }),
            traced,
            plain: Rerun::of(self, Instruments::default())?,
            clues,
            stretches: starts.into_iter().zip(ends).map(|(start, end)| Stretch::new(start, end)).collect(),
            earlier,
            work: None,
            count: 0,
            dropped_until: None,
            problem: None,
        })
    }
}

impl Stretch {
    fn new(start: Checkpoint, end: Moment) -> Self {
        Self { reached: start.moment(), start, end, is_short: false, writes: VecDeque::new() }
    }

    fn ticks(&self) -> u32 {
        self.end.tick.0 - self.start.moment().tick.0
    }

    fn is_done(&self) -> bool {
        self.reached >= self.end
    }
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
        let later = &self.stretches[from.at].start;
        let is_narrowing = from.narrows_to.is_some_and(|moment| moment < later.moment());
        let stride = if is_narrowing { 1 } else { 1 + (self.earlier - from.at) / STRIDE_GROWTH };
        let at = from.at.saturating_sub(stride);
        let stretch = &self.stretches[at];
        let before = fingerprint(&self.clues, &stretch.start.snapshot.unpack());
        let has_changed = before != from.fingerprint || !Arc::ptr_eq(&stretch.start.sources, &later.sources);
        let is_precise =
            at + 1 == from.at && (stretch.is_short || stretch.is_done() || stretch.ticks() < PARTS);
        if has_changed && !is_precise {
            self.skipping = Some(Skipping { narrows_to: Some(stretch.start.moment()), ..from });
            if at + 1 == from.at {
                self.work = Some(Work::Splitting(at, stretch.ticks().div_ceil(PARTS), Duration::ZERO));
                self.plain.start_at(&stretch.start)?;
            }
            return Ok(());
        }
        self.skipping = (at < from.at).then_some(Skipping { at, fingerprint: before, ..from });
        if has_changed { self.begin_tracing(at) } else { Ok(()) }
    }

    /// Takes a step in the first part of a stretch, and at its end cuts that off.
    fn split(&mut self, number: usize, ticks: u32, took: Duration) -> Result<(), Problems> {
        let began = Instant::now();
        self.plain.step()?;
        let (took, moment) = (took + began.elapsed(), self.plain.cursor.moment());
        let stretch = &mut self.stretches[number];
        if self.plain.has_reached(stretch.end) {
            (stretch.is_short, self.work) = (true, None);
        } else if moment.tick.0 - stretch.start.moment().tick.0 < ticks {
            self.work = Some(Work::Splitting(number, ticks, took));
        } else {
            let mut rest = Stretch::new(self.plain.checkpoint()?, stretch.end);
            (stretch.end, stretch.is_short) = (moment, took < SHORT);
            // The last part need not be run, since its end has a checkpoint.
            rest.is_short = stretch.is_short && rest.ticks() <= ticks;
            self.work = (rest.ticks() > ticks).then_some(Work::Splitting(number + 1, ticks, Duration::ZERO));
            self.stretches.insert(number + 1, rest);
            self.earlier += 1;
            self.skipping.iter_mut().for_each(|skipping| skipping.at += 1);
        }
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
        &self.value
    }

    /// Those that have been found so far, the oldest first.
    pub fn writes(&self) -> impl DoubleEndedIterator<Item = &Write> + Clone {
        self.stretches.iter().flat_map(|stretch| &stretch.writes)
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
