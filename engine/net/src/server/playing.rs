//! A room during its match. Whatever changes the session here is broadcast as a step, in the same order.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use base64::prelude::*;
use moonkeep_sim::{Commands, Input, Problem, Reload, Seating, Session, Snapshot, Tick};
use serde_json::Value as Json;

use super::live_match::Match;
use super::peer::{Packet, Peer};
use super::room::Room;
use crate::lobby::{MemberId, Pace, Stage};
use crate::mod_transfer::Files;
use crate::protocol::{Digest, FileList, Notice, Step};
use crate::refusal::Refusal;
use crate::{limits, wire};

/// The checksums' snapshots that are kept, to show a client where it parted.
const KEPT_SNAPSHOTS: usize = 8;
/// None is kept of a state with more bytes than this.
const LARGEST_KEPT_SNAPSHOT: usize = 16 << 20;
/// Turning a snapshot into a message takes this many times its own memory.
const MESSAGE_OVERHEAD: usize = 4;
/// A room that has fallen behind makes up this much, and lets the rest go.
const MOST_BEHIND: Duration = Duration::from_millis(500);
const FASTEST: f32 = 8.0;

impl Room<'_> {
    /// Starts running a session, and sends it to everyone.
    pub fn play(&mut self, mut session: Session) {
        session.limit_time(Some(self.hub.policy.tick_time.unwrap_or(moonkeep_sim::limits::TICK_TIME)));
        let mut files = Files::default();
        let rules = Arc::new(files.list(session.simulation().sources()));
        let seats = vec![None; self.record.state.places.len()];
        (self.record.tick, self.record.state.problem) = (session.now(), None);
        let (recent_snapshots, due) = (VecDeque::new(), Instant::now());
        self.running = Some(Match { session, rules, files, recent_snapshots, seats, due, input_bytes: 0 });
        self.saver.start_journal();
        if self.record.state.stage == Stage::Playing {
            // Clients hear of these in the snapshot.
            self.assign_seats(false);
        }
        self.tell_state();
        self.resync_all();
    }

    fn broadcast(&self, step: Step) {
        self.record.broadcast(&Notice::Step(step));
    }

    /// A snapshot of the match. State that cannot be saved takes it back to where it could, and stops it there.
    pub fn snapshot(&mut self) -> Option<Snapshot> {
        self.running.as_mut()?.session.snapshot().map_err(|problem| self.halt(&problem)).ok()
    }

    pub fn send_beginning(&mut self, peer: &Peer) {
        if let Some(snapshot) = self.snapshot() {
            self.send_snapshot(peer, snapshot);
        }
    }

    fn send_snapshot(&self, peer: &Peer, snapshot: Snapshot) {
        let Some(rules) = self.running.as_ref().map(|running| running.rules.clone()) else { return };
        if snapshot.weight() > limits::NOTICE {
            return peer.dismiss(format!(
                "this match is larger than the {} MiB that can be sent",
                limits::NOTICE >> 20
            ));
        }
        let end = (self.record.state.stage == Stage::Over).then(|| Step::End(snapshot.checksum().0));
        let memory = self.hub.memory.clone();
        peer.send_later(snapshot.weight(), move || {
            let _reservation = memory.reserve(snapshot.weight() * MESSAGE_OVERHEAD);
            Packet::of(&Notice::Step(Step::Begin {
                rules: FileList::clone(&rules),
                snapshot: snapshot.to_json(),
            }))
        });
        if let Some(end) = end {
            peer.send(&Notice::Step(end));
        }
    }

    fn resync_all(&mut self) {
        if let Some(Ok(snapshot)) =
            self.running.as_ref().map(|running| running.session.simulation().snapshot())
        {
            self.record.peers().for_each(|peer| self.send_snapshot(peer, snapshot.clone()));
        }
    }

    pub fn resync(&mut self, peer: &Peer, parted: Option<Tick>) {
        self.hub.metrics.desyncs.add(parted.is_some().into());
        let mut recent_snapshots = self.running.iter().flat_map(|running| &running.recent_snapshots);
        if let Some(ours) = recent_snapshots.find(|snapshot| Some(snapshot.tick()) == parted).cloned() {
            peer.send_later(ours.weight(), move || Packet::of(&Notice::Truth(ours.unpack().to_json())));
        }
        self.send_beginning(peer);
    }

    /// A connection is sent each file once at most.
    pub fn send_files(&mut self, id: MemberId, digests: Vec<Digest>) {
        let (Some(running), Some(guest)) = (&self.running, self.record.guest(id)) else { return };
        for digest in digests {
            if let (Some(bytes), Some(peer)) = (running.files.get(&digest).cloned(), &guest.peer)
                && guest.sent.insert(digest)
            {
                peer.send_later(0, move || Packet::of(&Notice::File(BASE64_STANDARD.encode(bytes))));
            }
        }
    }

    /// Stops the match where the session has rolled back to, until an edit mends it.
    fn halt(&mut self, problem: &Problem) {
        let Some(running) = &mut self.running else { return };
        running.session.dismiss_fault();
        running.recent_snapshots.clear();
        running.seats.fill(None);
        self.saver.start_journal();
        self.hub.metrics.faults.add(1);
        self.record.tick = running.session.now();
        running.rules = Arc::new(running.files.list(running.session.simulation().sources()));
        self.log(&format!("stopped at tick {}, until a fix is saved:\n{problem}", self.record.tick));
        self.record.state.problem =
            Some(format!("A script failed. The match goes on when a fix is saved on the server:\n{problem}"));
        self.resync_all();
    }

    /// Applies an input. One that faults is left out, as if it had never come.
    fn input(&mut self, input: Input) -> Result<Vec<String>, Problem> {
        let session = &mut self.running.as_mut().ok_or_else(|| Problem::new("No match is running."))?.session;
        let before = (session.now(), session.inputs().len());
        let applied = session.input(input);
        session.dismiss_fault();
        if let Err(problem) = &applied
            && before != (session.now(), session.inputs().len())
        {
            // It had to go back further, to where the state could be saved.
            self.halt(problem);
        }
        applied
    }

    pub fn next_tick(&self) -> Option<Instant> {
        let state = &self.record.state;
        let flowing = state.stage == Stage::Playing && !state.pace.paused && state.problem.is_none();
        let attended = self.record.peers().next().is_some();
        self.running.as_ref().filter(|_| flowing && attended).map(|running| running.due)
    }

    pub fn tick_if_due(&mut self) {
        let (now, due) = (Instant::now(), self.next_tick());
        let Some(running) = &mut self.running else { return };
        // Every client is given the same ones, and they would pile up here.
        running.session.take_warnings();
        let last = self.record.opening.as_ref().and_then(|opening| opening.last_tick);
        let is_over = |session: &Session| {
            session.simulation().ended() || last.is_some_and(|last| session.now() >= last)
        };
        if self.record.state.stage == Stage::Playing && is_over(&running.session) {
            return self.end();
        }
        match due {
            None => return running.due = now,
            Some(due) if due > now => return,
            Some(_) => {}
        }
        let rate = running.session.simulation().tick_rate();
        let period = Duration::from_secs_f32(1.0 / (rate as f32 * self.record.state.pace.speed));
        running.due = (running.due + period).max(now.checked_sub(MOST_BEHIND).unwrap_or(now));
        if let Err(problem) = running.session.tick() {
            return self.halt(&problem);
        }
        running.session.forget_checkpoints();
        running.session.collect_eagerly();
        let tick = running.session.now();
        self.record.tick = tick;
        self.broadcast(Step::Tick(tick));
        // Before a checksum copies what the tick has made.
        self.keep_to_budget();
        if tick.0.is_multiple_of(self.hub.config.check_every.unwrap_or(rate / 2).max(1)) {
            let started = cpu_time::ThreadTime::now();
            self.check();
            self.hub.metrics.check_microseconds.add(started.elapsed().as_micros() as u64);
        }
        self.hub.metrics.ticks.add(1);
        self.hub.metrics.tick_microseconds.add(now.elapsed().as_micros() as u64);
    }

    fn check(&mut self) {
        // An operator who sets the gap is hunting a desync, and wants the state of the very tick.
        let running = self.running.as_ref().filter(|_| self.hub.config.check_every.is_none());
        if let Some(Ok(digest)) = running.map(|running| running.session.simulation().digest()) {
            return self.broadcast(Step::Check(digest));
        }
        let Some(snapshot) = self.snapshot() else { return };
        self.broadcast(Step::Check(snapshot.checksum().0));
        if let Some(Match { recent_snapshots, .. }) = &mut self.running
            && snapshot.weight() <= LARGEST_KEPT_SNAPSHOT
        {
            recent_snapshots.push_front(snapshot.pack());
            recent_snapshots.truncate(KEPT_SNAPSHOTS);
        }
    }

    fn end(&mut self) {
        let Some(checksum) = self.snapshot().map(|snapshot| snapshot.checksum()) else { return };
        self.record.state.stage = Stage::Over;
        self.tell_state();
        // A failure has been logged.
        let _ = self.write_replay();
        self.log(&format!("ended at tick {} with hash {checksum}", self.record.tick));
        self.broadcast(Step::End(checksum.0));
    }

    /// Drops the match, having written the replay of one that has not ended.
    pub fn close_match(&mut self) -> Result<(), Problem> {
        let written = if self.record.state.stage == Stage::Playing { self.write_replay() } else { Ok(()) };
        self.running = None;
        written
    }

    /// Gives each seat to its person, or to the bot while there is none.
    pub fn settle_seats(&mut self) {
        if self.record.state.stage == Stage::Playing && self.record.state.problem.is_none() {
            self.assign_seats(true);
        }
    }

    fn assign_seats(&mut self, aloud: bool) {
        for seat in 1..=self.record.state.places.len() as u32 {
            let state = &self.record.state;
            let holder = state.holder(seat);
            if state.pace.paused && holder.is_some_and(|member| !member.present) {
                // Nothing happens that a bot need stand in for.
                continue;
            }
            let named = |id| self.record.guests.iter().any(|guest| guest.id == id && guest.named);
            let name = holder.filter(|member| named(member.id)).map(|member| member.name.clone());
            let away =
                holder.filter(|member| state.plan.stand_ins && self.is_away(member.id, limits::STAND_IN));
            let seating =
                Seating { seat, name, bot: away.is_some() || holder.is_none_or(|member| member.autopilot) };
            let told = self.running.as_mut().and_then(|running| running.seats.get_mut(seat as usize - 1));
            if told.is_none_or(|told| told.replace(seating.clone()).as_ref() == Some(&seating)) {
                continue;
            }
            if let Some(member) = away.filter(|member| !member.autopilot) {
                self.announce(format!("A bot is playing for {}.", member.name));
            }
            match self.input(Input::Seat(seating.clone())) {
                Ok(_) if aloud => self.broadcast(Step::Seat(seating)),
                Ok(_) => {}
                Err(problem) => self.announce(problem.to_string()),
            }
        }
    }

    pub fn perform(&mut self, id: MemberId, peer: &Peer, number: u32, sent: &Json) {
        match self.try_to_perform(id, sent) {
            Ok(commands) => self.broadcast(Step::Commands { from: id, number, commands }),
            Err(problem) => peer.send(&Notice::Step(Step::Dropped { number, reason: problem.message })),
        }
    }

    /// Returns the commands as they were understood, which leaves out anything else that came with them.
    fn try_to_perform(&mut self, id: MemberId, sent: &Json) -> Result<Json, Problem> {
        let state = &self.record.state;
        let running =
            self.running.as_ref().filter(|_| state.stage == Stage::Playing && state.problem.is_none());
        let running = running.ok_or_else(|| Problem::new("No match is running."))?;
        let seat = state.member(id).and_then(|member| member.seat);
        let seat = seat.ok_or_else(|| Problem::new("You are only watching."))?;
        if self.record.guests.iter().any(|guest| guest.id == id && guest.barred_until > Instant::now()) {
            return Err(Problem::new("Your last command failed: wait a moment."));
        }
        // The server runs exactly what its clients will read.
        let written = Commands::from_json(sent)?.to_json();
        let commands = Commands::from_json(&written)?;
        if commands.count() > limits::COMMANDS {
            return Err(Problem::new(format!("A message may hold at most {} commands.", limits::COMMANDS)));
        }
        running.session.simulation().vet(&commands, seat, state.host == Some(id))?;
        let performed =
            self.input(Input::Commands(commands)).inspect(|_| self.count_input(wire::json(&written).len()));
        performed.map(|_| written).inspect_err(|problem| {
            self.log(&format!("dropped a command of seat {seat}:\n{problem}"));
            if let Some(guest) = self.record.guest(id) {
                guest.barred_until = Instant::now() + limits::AFTER_FAULT;
            }
        })
    }

    fn count_input(&mut self, bytes: usize) {
        self.running.iter_mut().for_each(|running| running.input_bytes += bytes);
    }

    pub fn console(&mut self, id: MemberId, peer: &Peer, source: String) -> Result<(), Refusal> {
        if self.record.state.stage != Stage::Playing || self.is_held() {
            return Err("No match is running.".into());
        }
        let answer = self.input(Input::Console(source.clone()));
        if answer.is_ok() {
            self.count_input(source.len());
            let name = self.member(id)?.name.clone();
            self.announce(format!("{name} used the console: {source:.100}"));
            self.broadcast(Step::Console(source));
        }
        peer.send(&Notice::Answer(answer.map(|lines| lines.concat()).map_err(|problem| problem.to_string())));
        self.keep_to_budget();
        Ok(())
    }

    pub fn set_pace(&mut self, pace: Pace) -> Result<(), Refusal> {
        if !(1.0 / FASTEST..=FASTEST).contains(&pace.speed) {
            return Err(format!("The speed must be from 1/{FASTEST} to {FASTEST}.").into());
        }
        self.record.state.pace = pace;
        Ok(())
    }

    /// Follows the mods on the server's disk. Everyone switches between the same two ticks.
    pub fn follow_edit(&mut self) {
        let Some(running) = &mut self.running else {
            if self.record.awaited_memory.is_none() {
                self.load();
            }
            return;
        };
        if self.record.state.stage == Stage::Over {
            return;
        }
        let before = (running.session.now(), running.session.inputs().len() + 1);
        let reload = running.session.reload_from_disk_if(|| self.hub.mods_are_settled());
        if let Some(fault) = running.session.fault().cloned() {
            return self.halt(&fault);
        }
        let files = match reload {
            Some(Reload::Done(files)) if !files.is_empty() => files,
            Some(Reload::Refused(problems)) => {
                return self.announce(format!("{problems}\nThe old rules go on."));
            }
            _ => return,
        };
        let sources = running.session.simulation().sources().clone();
        let (rules, tick) = (running.files.list(&sources), running.session.now());
        let went_back = before != (tick, running.session.inputs().len());
        running.rules = Arc::new(rules.clone());
        self.hub.watch(&sources);
        // Sent ahead, so that nobody has to stop and ask.
        let changed: Vec<_> = files.iter().filter_map(|file| rules.files.get(file).cloned()).collect();
        for id in self.record.guests.iter().map(|guest| guest.id).collect::<Vec<_>>() {
            self.send_files(id, changed.clone());
        }
        self.record.state.problem = None;
        self.log(&format!("reloaded at tick {tick}: {}", files.join(", ")));
        if went_back {
            self.saver.start_journal();
            self.resync_all();
        } else {
            self.broadcast(Step::Reload(rules));
        }
    }
}
