//! A room's thread, and the requests that it hears.
//!
//! `members` has its people, `pregame` what happens before a match and `playing` what happens in one. `saving`
//! keeps it on disk, and `hold` brings it back.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use moonkeep_sim::{Problem, Simulation};

use super::hub::Hub;
use super::live_match::Match;
use super::mailbox::Event;
use super::memory::GrowthBrake;
use super::peer::Peer;
use super::saved_room::Record;
use super::saver::Saver;
use crate::lobby::{MemberId, RoomState, Stage};
use crate::protocol::{MemberRequest, Message, Notice, Request};
use crate::refusal::Refusal;
use crate::{limits, wire};

/// How often a room with no tick due looks at its clocks and for edits.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// A room that is behind still hears this many events between two ticks.
const EVENTS_A_TICK: usize = 32;

pub(super) struct Room<'a> {
    pub hub: &'a Hub,
    pub record: Record,
    /// The plan's rules, loaded to see what seats it makes.
    pub dry_run: Option<Simulation>,
    pub running: Option<Match>,
    pub saver: Saver,
    pub brake: Rc<GrowthBrake>,
    /// When to look again for mods that a held match lacks.
    pub next_look: Option<Instant>,
    /// The state as the members last heard it.
    told: Option<RoomState>,
    last_visited: Instant,
    edits: u64,
}

/// Runs a room until it closes or the server stops. An error is why it could not be saved then.
pub(super) fn run(hub: &Arc<Hub>, record: Record, events: &Receiver<Event>) -> Result<(), Problem> {
    let mut room = Room {
        hub,
        record,
        dry_run: None,
        running: None,
        saver: Saver::new(),
        brake: GrowthBrake::install(hub.memory.clone()),
        next_look: None,
        told: None,
        last_visited: Instant::now(),
        edits: hub.edits(),
    };
    room.load();
    // That ran the game's `start`, for longer perhaps than an empty room waits.
    room.last_visited = Instant::now();
    while !room.is_deserted() {
        room.tell_state();
        room.save_if_due();
        let wait = room
            .next_tick()
            .map_or(POLL_INTERVAL, |due| due.saturating_duration_since(Instant::now()).min(POLL_INTERVAL));
        for event in events.recv_timeout(wait).into_iter().chain(events.try_iter()).take(EVENTS_A_TICK) {
            match event {
                Event::Arrived(arrival, wanted, answer) => drop(answer.send(room.admit(arrival, wanted))),
                Event::Asked(number, message) => room.hear(number, message),
                Event::Lost(number) => room.lose(number),
                Event::Stop => return room.put_away(),
            }
        }
        if std::mem::replace(&mut room.edits, hub.edits()) != room.edits {
            room.follow_edit();
        }
        room.check_absences();
        room.check_hold();
        room.start_if_full();
        room.settle_seats();
        room.tick_if_due();
        room.keep_to_budget();
    }
    room.close();
    Ok(())
}

impl Room<'_> {
    pub fn log(&self, line: &str) {
        self.hub.log(&format!("room {}: {line}", self.record.state.id));
    }

    /// Tells everyone, and the log.
    pub fn announce(&self, text: String) {
        self.log(&text);
        self.record.broadcast(&Notice::Chat { from: None, text });
    }

    /// Sends the room's state to its members if it has changed, and keeps the server's list fresh.
    pub fn tell_state(&mut self) {
        let has_changed = self.told.as_ref() != Some(&self.record.state);
        if has_changed {
            self.save_change();
        }
        self.hub.publish(&self.record);
        if has_changed {
            let Record { state, guests, .. } = &self.record;
            for (guest, peer) in guests.iter().filter_map(|guest| Some((guest, guest.peer.as_ref()?))) {
                peer.send(&Notice::Room { you: guest.id, room: Box::new(state.clone()) });
            }
            self.told = Some(state.clone());
        }
    }

    /// The same, for a member who has not heard it.
    pub fn retell_state(&mut self) {
        self.told = None;
        self.tell_state();
    }

    fn hear(&mut self, number: u64, message: Message) {
        let Some((id, peer)) = self.caller(number) else { return };
        let granted = match message {
            _ if message.is_the_hosts() && self.record.state.host != Some(id) => {
                Err("Only the host may do that.".into())
            }
            Message::Request(request) => self.grant(id, &peer, request),
            Message::Member(MemberRequest::Rename(name)) => self.rename(id, &name),
            Message::Member(MemberRequest::Remove(other)) => self.expel(other),
            Message::Member(MemberRequest::Return { .. }) => Ok(()),
        };
        if let Err(Refusal(reason)) = granted {
            peer.send(&Notice::Refused(reason));
        }
    }

    fn grant(&mut self, id: MemberId, peer: &Peer, request: Request) -> Result<(), Refusal> {
        use Request::*;
        match request {
            Leave => {
                self.remove(id, "has left");
                peer.send(&Notice::Left);
            }
            Chat(text) => {
                let text = wire::line(&text, "A line of chat", limits::CHAT)?;
                let from = Some(self.member(id)?.name.clone());
                self.record.broadcast(&Notice::Chat { from, text });
            }
            Sit(seat) => self.sit(id, seat)?,
            Ready(ready) => self.member(id)?.ready = ready,
            Autopilot(on) => self.member(id)?.autopilot = on,
            Set { name, value } => self.set(id, name, &value)?,
            Plan(plan) => self.change_plan(plan)?,
            Bot { seat, on } => self.keep_for_bot(seat, on)?,
            Start => self.start_when_ready()?,
            Again => self.gather_again(),
            Pace(pace) => self.set_pace(pace)?,
            Console(source) => self.console(id, peer, source)?,
            Commands { number, commands } => self.perform(id, peer, number, &commands),
            Want(digests) => self.send_files(id, digests),
            Resync { parted } => self.resync(peer, parted),
            Report(report) => {
                let name = self.member(id)?.name.clone();
                self.log(&format!("{name} reports: {:.4000}", report.replace('\n', "\n  ")));
            }
            Hello(_) | Ping(_) | Rooms | Create { .. } | Enter { .. } | Quick { .. } => {}
        }
        Ok(())
    }

    fn is_deserted(&mut self) -> bool {
        if self.record.peers().next().is_some() {
            self.last_visited = Instant::now();
        }
        let Record { state, guests, opening, members_so_far, awaited_memory, .. } = &self.record;
        let unvisited = self.last_visited.elapsed();
        match (state.stage, guests.is_empty(), opening) {
            (Stage::Gathering, _, Some(opening)) if self.hub.config.openings.contains(opening) => false,
            // An earlier run's own room, which this one was not asked for.
            (Stage::Gathering, true, Some(_)) => true,
            // Whoever opened it is on the way in.
            (_, true, _) => *members_so_far > 0 || unvisited > limits::GREETING,
            // It waits for a fix, however long that takes.
            _ if self.is_held() && awaited_memory.is_none() => false,
            _ => unvisited > limits::ABANDONED,
        }
    }
}
