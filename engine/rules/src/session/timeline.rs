//! The history of a match: every input with its tick, and snapshots from which to run them again.

use std::ops::Range;
use std::sync::Arc;

use crate::write_list::WriteList;
use crate::{
    Checksum, Commands, PackedSnapshot, Problem, Problems, Simulation, Snapshot, Sources, Tick, limits,
};

/// Something from outside that changes a match. Inputs happen between ticks.
#[derive(Clone, Debug)]
pub enum Input {
    Commands(Commands),
    /// A reload.
    Rules(Arc<Sources>),
    /// A line of Lua.
    Console(String),
    /// The game's bot takes every seat.
    Bots,
    /// One seat changes hands.
    Seat(crate::Seating),
}

/// A point in a timeline: after this tick and this many inputs in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub tick: Tick,
    pub applied: usize,
}

#[derive(Clone)]
pub(super) struct Checkpoint {
    pub applied: usize,
    pub snapshot: PackedSnapshot,
    pub sources: Arc<Sources>,
}

impl Checkpoint {
    pub fn moment(&self) -> Moment {
        Moment { tick: self.snapshot.tick(), applied: self.applied }
    }
}

/// What was written from one moment to another.
#[derive(Clone)]
pub(super) struct Listed {
    pub span: Range<Moment>,
    pub list: Arc<WriteList>,
}

#[derive(Clone)]
pub(super) struct Timeline {
    pub inputs: Vec<(Tick, Input)>,
    /// In order. The first is the beginning, and always stays.
    pub checkpoints: Vec<Checkpoint>,
    /// In order of their starts. They may overlap, and leave gaps.
    pub lists: Vec<Listed>,
    /// Each is of the state just after its tick, before any input.
    pub checksums: Vec<(Tick, Checksum)>,
    pub end: Tick,
}

impl Timeline {
    pub fn new(snapshot: &Snapshot, sources: Arc<Sources>) -> Self {
        let end = snapshot.tick();
        let checkpoints = vec![Checkpoint { applied: 0, snapshot: snapshot.pack(), sources }];
        Self { inputs: Vec::new(), checkpoints, lists: Vec::new(), checksums: Vec::new(), end }
    }

    pub fn beginning(&self) -> &Checkpoint {
        &self.checkpoints[0]
    }

    /// The moment after this tick and its inputs.
    pub fn moment(&self, tick: Tick) -> Moment {
        let tick = tick.clamp(self.beginning().snapshot.tick(), self.end);
        Moment { tick, applied: self.inputs.partition_point(|(at, _)| *at <= tick) }
    }

    pub fn checkpoint_before(&self, moment: Moment) -> &Checkpoint {
        &self.checkpoints[self.checkpoints.partition_point(|each| each.moment() <= moment).saturating_sub(1)]
    }

    /// Past the budget every other checkpoint goes, so jumps get slower but all of the past stays in reach.
    pub fn keep(&mut self, checkpoint: Checkpoint) {
        let place = self.checkpoints.partition_point(|each| each.moment() <= checkpoint.moment());
        self.checkpoints.insert(place, checkpoint);
        if self.weight() > limits::TIMELINE {
            let mut odd = false;
            self.checkpoints.retain(|_| {
                odd = !odd;
                odd
            });
            self.lists.drain(..self.lists.len() / 2);
        }
    }

    /// Unless it has one of the same span.
    pub fn keep_list(&mut self, listed: Listed) {
        let place = self.lists.partition_point(|each| each.span.start <= listed.span.start);
        let mut alike = self.lists[..place].iter().rev().take_while(|it| it.span.start == listed.span.start);
        if !alike.any(|each| each.span == listed.span) {
            self.lists.insert(place, listed);
        }
    }

    pub fn weight(&self) -> usize {
        let snapshots = || self.checkpoints.iter().map(|each| &each.snapshot);
        let layers = snapshots().zip(snapshots().skip(1)).map(|(earlier, later)| later.layers_since(earlier));
        let lists = self.lists.iter().map(|each| each.list.weight());
        snapshots().map(PackedSnapshot::weight).chain(layers).chain(lists).sum()
    }

    /// Ends at this moment.
    pub fn cut(&mut self, moment: Moment) {
        self.fork(moment);
        self.inputs.truncate(moment.applied);
        self.end = moment.tick;
    }

    /// Forgets what followed from a moment, now that something else happens there. Later inputs stay.
    pub fn fork(&mut self, moment: Moment) {
        self.checkpoints.truncate(self.checkpoints.partition_point(|each| each.moment() <= moment).max(1));
        self.lists.retain(|each| each.span.start < moment);
        self.lists.iter_mut().for_each(|each| each.span.end = each.span.end.min(moment));
        self.checksums.truncate(self.checksums.partition_point(|(tick, _)| *tick <= moment.tick));
    }
}

/// A simulation somewhere along a timeline.
pub(super) struct Cursor {
    pub simulation: Simulation,
    pub applied: usize,
    /// The messages of the commands that it has refused, for whoever wants to take them.
    pub refusals: Vec<(Tick, String)>,
    /// Where the next list of writes starts.
    pub listing_since: Moment,
}

impl Cursor {
    pub fn new(simulation: Simulation) -> Self {
        let listing_since = Moment { tick: simulation.now(), applied: 0 };
        Self { simulation, applied: 0, refusals: Vec::new(), listing_since }
    }

    /// A quiet simulation of its own.
    pub fn at(timeline: &Timeline, moment: Moment) -> Result<Self, Problems> {
        let mut cursor =
            Self::new(Simulation::load_quietly(timeline.checkpoint_before(moment).sources.clone())?);
        cursor.go_to(timeline, moment, true)?;
        Ok(cursor)
    }

    pub fn moment(&self) -> Moment {
        Moment { tick: self.simulation.now(), applied: self.applied }
    }

    /// Swaps in a fresh VM, if the rules load and the snapshot fits them.
    pub fn switch(&mut self, sources: &Arc<Sources>, snapshot: &Snapshot) -> Result<(), Problems> {
        let mut fresh = self.simulation.load_beside(sources.clone())?;
        fresh.restore(snapshot)?;
        self.simulation = fresh;
        Ok(())
    }

    /// Applies an input, and returns what a line of Lua answered.
    pub fn apply(&mut self, input: &Input) -> Result<String, Problems> {
        let (now, mut answer) = (self.simulation.now(), String::new());
        match input {
            Input::Commands(commands) => {
                self.refusals
                    .extend(self.simulation.perform(commands)?.into_iter().map(|message| (now, message)));
            }
            Input::Rules(sources) => self.switch(sources, &self.simulation.snapshot()?)?,
            Input::Console(source) => answer = self.simulation.evaluate(source)?,
            Input::Bots => self.simulation.seat_bots()?,
            Input::Seat(seating) => self.simulation.assign(seating)?,
        }
        self.applied += 1;
        Ok(answer)
    }

    /// Applies the recorded inputs that are due, up to a count in all.
    pub fn catch_up(&mut self, timeline: &Timeline, most: usize) -> Result<(), Problems> {
        while let Some((tick, input)) = timeline.inputs.get(self.applied) {
            if *tick > self.simulation.now() || self.applied >= most {
                break;
            }
            self.apply(input)?;
        }
        Ok(())
    }

    /// The inputs that are due, and then a tick.
    pub fn advance(&mut self, timeline: &Timeline) -> Result<(), Problems> {
        self.catch_up(timeline, usize::MAX)?;
        Ok(self.simulation.tick()?)
    }

    /// Runs to a moment from the checkpoint before it, or from here if that is nearer and `afresh` is not set.
    pub fn go_to(&mut self, timeline: &Timeline, moment: Moment, afresh: bool) -> Result<(), Problems> {
        let checkpoint = timeline.checkpoint_before(moment);
        if afresh || !(checkpoint.moment()..=moment).contains(&self.moment()) {
            let snapshot = checkpoint.snapshot.unpack();
            if Arc::ptr_eq(self.simulation.sources(), &checkpoint.sources) {
                self.simulation.restore(&snapshot)?;
            } else {
                self.switch(&checkpoint.sources, &snapshot)?;
            }
            self.applied = checkpoint.applied;
        }
        while self.simulation.now() < moment.tick && !self.simulation.ended() {
            self.advance(timeline)?;
        }
        self.catch_up(timeline, moment.applied)
    }
}

/// The first error of several.
pub(super) fn first_error(problems: Problems) -> Problem {
    problems.0.into_iter().find(Problem::is_error).unwrap_or_default()
}
