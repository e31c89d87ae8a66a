//! A room's thread and its people: arriving, talking, dropping out and coming back.
//!
//! `gathering` has what happens before a match, and `playing` what happens in one.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use moonkeep_sim::{Form, Problems, Simulation, Tick};
use serde::{Deserialize, Serialize};

use super::Opening;
use super::hub::Hub;
use super::peer::{Letter, Peer};
use super::playing::Match;
use crate::lobby::{Member, MemberId, Pace, Plan, RoomId, RoomState, Stage, Summary};
use crate::protocol::{Digest, Notice, Request};
use crate::{limits, wire};

/// How often a room with no tick due looks at its clocks and for edits.
const GLANCE: Duration = Duration::from_millis(50);
/// A room that is behind still hears this many events between two ticks.
const EVENTS_A_TICK: usize = 32;

pub(super) enum Event {
    Arrived(Arrival, Wish, Sender<Result<(), String>>),
    /// From the connection with this number.
    Asked(u64, Request),
    Lost(u64),
    Stop,
}

#[derive(Clone)]
pub(super) struct Arrival {
    pub peer: Peer,
    pub name: String,
    pub token: String,
    pub autopilot: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wish {
    Seat,
    Watch,
    /// A seat if there is one.
    Any,
    /// The place that the token holds.
    Return,
}

/// What the server alone knows of a member.
#[derive(Serialize, Deserialize)]
pub(super) struct Guest {
    pub id: MemberId,
    token: String,
    /// Whether they gave a name, which their seat then takes.
    pub named: bool,
    #[serde(skip)]
    pub peer: Option<Peer>,
    #[serde(skip, default = "Instant::now")]
    pub last_seen: Instant,
    #[serde(skip, default = "Instant::now")]
    pub barred_until: Instant,
    /// The files that this connection has had.
    #[serde(skip)]
    pub sent: BTreeSet<Digest>,
}

/// All of a room that outlives a restart, but for its snapshot.
#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    pub state: RoomState,
    pub guests: Vec<Guest>,
    pub automatic: bool,
    pub opening: Option<Opening>,
    pub tick: Tick,
    members_so_far: u32,
}

impl Record {
    pub fn new(name: String, plan: Plan, automatic: bool) -> Self {
        let state = RoomState {
            id: RoomId::default(),
            name,
            plan,
            form: Form::default(),
            stage: Stage::Gathering,
            pace: Pace::default(),
            host: None,
            places: Vec::new(),
            members: Vec::new(),
            problem: None,
        };
        Self { state, guests: Vec::new(), automatic, opening: None, tick: Tick(0), members_so_far: 0 }
    }

    /// The server's own room, if its match could start.
    pub fn opened(hub: &Hub, opening: &Opening) -> Result<Self, Problems> {
        let mut simulation = super::gathering::load(hub, &opening.plan)?;
        super::gathering::rehearse(&mut simulation, &opening.plan)?;
        let mut record = Self::new(simulation.form()?.title, opening.plan.clone(), true);
        (record.state.pace.speed, record.opening) = (opening.speed, Some(opening.clone()));
        Ok(record)
    }

    pub fn summary(&self) -> Summary {
        let state = &self.state;
        let seats = if state.places.is_empty() { state.plan.players } else { state.places.len() as u32 };
        let open = if state.places.is_empty() { seats } else { state.open_seats().count() as u32 };
        Summary {
            id: state.id,
            name: state.name.clone(),
            game: if state.form.game.is_empty() { &state.plan.game } else { &state.form.game }.clone(),
            stage: state.stage,
            tick: self.tick,
            seats,
            open: if state.stage == Stage::Over { 0 } else { open },
            people: state.members.iter().filter(|member| member.present).count() as u32,
            automatic: self.automatic,
        }
    }

    pub fn tokens(&self) -> Vec<String> {
        self.guests.iter().map(|guest| guest.token.clone()).collect()
    }

    pub fn guest(&mut self, id: MemberId) -> Option<&mut Guest> {
        self.guests.iter_mut().find(|guest| guest.id == id)
    }

    pub fn peers(&self) -> impl Iterator<Item = &Peer> {
        self.guests.iter().filter_map(|guest| guest.peer.as_ref())
    }

    pub fn broadcast(&self, notice: &Notice) {
        let letter = Letter::of(notice);
        self.peers().for_each(|peer| peer.send_letter(letter.clone()));
    }
}

pub(super) struct Room<'a> {
    pub hub: &'a Hub,
    pub record: Record,
    /// The plan's rules, loaded to see what seats it makes.
    pub rehearsal: Option<Simulation>,
    pub running: Option<Match>,
    /// The state as the members last heard it.
    told: Option<RoomState>,
    last_visited: Instant,
    edits: u64,
}

pub(super) fn run(hub: &Arc<Hub>, record: Record, events: &Receiver<Event>) {
    let (last_visited, edits) = (Instant::now(), hub.edits());
    let mut room = Room { hub, record, rehearsal: None, running: None, told: None, last_visited, edits };
    if room.record.state.stage == Stage::Gathering {
        room.plan_again();
    } else if let Err(problems) = room.resume() {
        return room.log(&format!("cannot be resumed, and its files stay:\n{problems}"));
    }
    while !room.is_deserted() {
        let wait =
            room.next_tick().map_or(GLANCE, |due| due.saturating_duration_since(Instant::now()).min(GLANCE));
        for event in events.recv_timeout(wait).into_iter().chain(events.try_iter()).take(EVENTS_A_TICK) {
            match event {
                Event::Arrived(arrival, wish, answer) => drop(answer.send(room.admit(arrival, wish))),
                Event::Asked(number, request) => room.hear(number, request),
                Event::Lost(number) => room.lose(number),
                Event::Stop => return room.put_away(),
            }
        }
        if std::mem::replace(&mut room.edits, hub.edits()) != room.edits {
            room.follow_edit();
        }
        room.mind_absences();
        room.start_if_full();
        room.settle_seats();
        room.tick_if_due();
        room.tell_state();
    }
    room.close_match();
    room.log("closed");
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
        let Record { state, guests, .. } = &self.record;
        if self.told.as_ref() != Some(state) {
            for (guest, peer) in guests.iter().filter_map(|guest| Some((guest, guest.peer.as_ref()?))) {
                peer.send(&Notice::Room { you: guest.id, room: Box::new(state.clone()) });
            }
            self.told = Some(state.clone());
        }
        self.hub.publish(self.record.summary(), self.record.tokens());
    }

    pub fn member(&mut self, id: MemberId) -> Result<&mut Member, String> {
        let member = self.record.state.members.iter_mut().find(|member| member.id == id);
        member.ok_or_else(|| "You are not in this room.".into())
    }

    fn admit(&mut self, arrival: Arrival, wish: Wish) -> Result<(), String> {
        let known =
            self.record.guests.iter().find(|guest| guest.token == arrival.token).map(|guest| guest.id);
        let id = match known {
            Some(id) => id,
            None if wish == Wish::Return => return Err("your place in that room is gone".into()),
            None => self.enrol(&arrival, wish)?,
        };
        if let Some(guest) = self.record.guest(id) {
            guest.sent.clear();
            if let Some(old) = guest.peer.replace(arrival.peer.clone()) {
                old.dismiss("your token has been used from another connection".into());
            }
        }
        let member = self.member(id)?;
        (member.present, member.autopilot) = (true, arrival.autopilot);
        let news = match (known, member.seat) {
            (Some(_), _) => format!("{} is back.", member.name),
            (None, Some(seat)) => format!("{} has taken seat {seat}.", member.name),
            (None, None) => format!("{} is watching.", member.name),
        };
        self.told = None;
        self.tell_state();
        self.send_beginning(&arrival.peer);
        self.announce(news);
        Ok(())
    }

    fn enrol(&mut self, arrival: &Arrival, wish: Wish) -> Result<MemberId, String> {
        let Record { state, guests, automatic, members_so_far, .. } = &mut self.record;
        let seat = state.open_seats().next().filter(|_| wish != Wish::Watch && state.stage != Stage::Over);
        if guests.len() >= limits::MEMBERS || wish == Wish::Seat && seat.is_none() {
            return Err(state.problem.clone().unwrap_or_else(|| "That room is full.".into()));
        }
        *members_so_far += 1;
        let (id, named, now) = (MemberId(*members_so_far), !arrival.name.is_empty(), Instant::now());
        let mut name = if named { arrival.name.clone() } else { format!("Guest {}", id.0) };
        while state.members.iter().any(|member| member.name == name) {
            name = format!("{name} {}", id.0);
        }
        state.members.push(Member { id, name, seat, ready: false, present: true, autopilot: false });
        state.host = state.host.or(Some(id).filter(|_| !*automatic));
        let (token, sent) = (arrival.token.clone(), BTreeSet::new());
        guests.push(Guest { id, token, named, peer: None, last_seen: now, barred_until: now, sent });
        Ok(id)
    }

    fn caller(&self, number: u64) -> Option<(MemberId, Peer)> {
        let mut connected =
            self.record.guests.iter().filter_map(|guest| Some((guest.id, guest.peer.as_ref()?)));
        connected.find(|(_, peer)| peer.number == number).map(|(id, peer)| (id, peer.clone()))
    }

    fn hear(&mut self, number: u64, request: Request) {
        let Some((id, peer)) = self.caller(number) else { return };
        if let Err(reason) = self.grant(id, &peer, request) {
            peer.send(&Notice::Refused(reason));
        }
    }

    fn grant(&mut self, id: MemberId, peer: &Peer, request: Request) -> Result<(), String> {
        use Request::*;
        let hosts = matches!(request, Plan(_) | Bot { .. } | Start | Again | Pace(_) | Console(_));
        if hosts && self.record.state.host != Some(id) {
            return Err("Only the host may do that.".into());
        }
        match request {
            Leave => {
                self.remove(id);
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
            Again => self.gather_again()?,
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

    fn sit(&mut self, id: MemberId, seat: Option<u32>) -> Result<(), String> {
        let state = &self.record.state;
        if seat.is_some_and(|seat| state.open_seats().all(|open| open != seat)) {
            return Err("That seat is not open.".into());
        }
        let in_match = state.stage != Stage::Gathering;
        let member = self.member(id)?;
        if in_match && member.seat.is_some() {
            return Err("You cannot change seats during a match.".into());
        }
        member.seat = seat;
        if let Some(seat) = seat.filter(|_| in_match) {
            let news = format!("{} has taken seat {seat}.", member.name);
            self.announce(news);
        }
        Ok(())
    }

    fn lose(&mut self, number: u64) {
        let Some((id, _)) = self.caller(number) else { return };
        if let Some(guest) = self.record.guest(id) {
            (guest.peer, guest.last_seen) = (None, Instant::now());
        }
        if let Ok(member) = self.member(id) {
            member.present = false;
            let news = format!("{} has lost the connection.", member.name);
            self.announce(news);
        }
    }

    fn remove(&mut self, id: MemberId) {
        let Ok(name) = self.member(id).map(|member| member.name.clone()) else { return };
        let Record { state, guests, .. } = &mut self.record;
        guests.retain(|guest| guest.id != id);
        state.members.retain(|member| member.id != id);
        let heir =
            state.members.iter().min_by_key(|member| !member.present).filter(|_| state.host == Some(id));
        let succession = heir.map(|heir| format!(" {} is now the host.", heir.name)).unwrap_or_default();
        if state.host == Some(id) {
            state.host = heir.map(|heir| heir.id);
        }
        self.announce(format!("{name} has left.{succession}"));
    }

    /// Whether a member has had no connection for this long.
    pub fn is_away(&self, id: MemberId, time: Duration) -> bool {
        self.record
            .guests
            .iter()
            .any(|guest| guest.id == id && guest.peer.is_none() && guest.last_seen.elapsed() > time)
    }

    /// A player's place is kept for as long as the match runs.
    fn mind_absences(&mut self) {
        let state = &self.record.state;
        let is_kept = |member: &Member| state.stage == Stage::Playing && member.seat.is_some();
        let gone =
            state.members.iter().find(|member| !is_kept(member) && self.is_away(member.id, limits::AWAY));
        if let Some(id) = gone.map(|member| member.id) {
            self.remove(id);
        }
        if self.record.state.host.is_some_and(|host| self.is_away(host, limits::STAND_IN)) {
            self.record.state.pace.paused = false;
        }
        if self.record.peers().next().is_some() {
            self.last_visited = Instant::now();
        }
    }

    fn is_deserted(&self) -> bool {
        let Record { state, guests, opening, members_so_far, .. } = &self.record;
        let unvisited = self.last_visited.elapsed();
        match (state.stage, guests.is_empty()) {
            (Stage::Gathering, _) if opening.is_some() => false,
            // Whoever opened it is on the way in.
            (_, true) => *members_so_far > 0 || unvisited > limits::GREETING,
            (_, false) => unvisited > limits::ABANDONED,
        }
    }
}
