//! A room's people: arriving, sitting down, dropping out and coming back, and who is the host.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use super::mailbox::{Arrival, Wanted};
use super::peer::Peer;
use super::room::Room;
use super::saved_room::{Guest, Record};
use super::secrets::same_secret;
use crate::lobby::{Member, MemberId, RoomId, RoomState, Stage};
use crate::refusal::Refusal;
use crate::{limits, wire};

/// The name, or one like it that no other member has.
fn free_name(state: &RoomState, id: MemberId, wanted: &str) -> String {
    let mut name = if wanted.is_empty() { format!("Guest {}", id.0) } else { wanted.to_owned() };
    while state.members.iter().any(|member| member.name == name && member.id != id) {
        name = format!("{name} {}", id.0);
    }
    name
}

impl Room<'_> {
    pub fn member(&mut self, id: MemberId) -> Result<&mut Member, Refusal> {
        let member = self.record.state.members.iter_mut().find(|member| member.id == id);
        member.ok_or_else(|| "That person is not in this room.".into())
    }

    pub fn caller(&self, number: u64) -> Option<(MemberId, Peer)> {
        let mut connected =
            self.record.guests.iter().filter_map(|guest| Some((guest.id, guest.peer.as_ref()?)));
        connected.find(|(_, peer)| peer.number == number).map(|(id, peer)| (id, peer.clone()))
    }

    /// The place that an arrival has had. An old token takes none that is in use, since two windows on one
    /// machine share their old tokens, and may be two players.
    fn place_of(&self, arrival: &Arrival) -> Option<MemberId> {
        let Record { guests, state, .. } = &self.record;
        let is_theirs = |guest: &&Guest| arrival.old_tokens.iter().any(|old| same_secret(&guest.token, old));
        let is_seated = |guest: &&Guest| state.member(guest.id).is_some_and(|member| member.seat.is_some());
        let left = guests.iter().filter(|guest| guest.peer.is_none()).filter(is_theirs);
        let own = guests.iter().find(|guest| guest.token == arrival.token);
        own.or_else(|| left.max_by_key(|guest| (is_seated(guest), guest.last_seen))).map(|guest| guest.id)
    }

    pub fn admit(&mut self, arrival: Arrival, wanted: Wanted) -> Result<RoomId, Refusal> {
        let known = self.place_of(&arrival);
        let id = match known {
            Some(id) => id,
            None if wanted == Wanted::Own => return Err("your place in that room is gone".into()),
            None => self.enrol(&arrival, wanted)?,
        };
        if let Some(guest) = self.record.guest(id) {
            guest.sent.clear();
            guest.token = arrival.token;
            if let Some(old) = guest.peer.replace(arrival.peer.clone()) {
                old.dismiss("your token has been used from another connection".into());
            }
        }
        let member = self.member(id)?;
        (member.present, member.autopilot) = (true, arrival.autopilot);
        let mut news = match (known, member.seat) {
            (Some(_), _) => format!("{} is back.", member.name),
            (None, Some(seat)) => format!("{} has taken seat {seat}.", member.name),
            (None, None) => format!("{} is watching.", member.name),
        };
        if self.record.absent_host.take_if(|host| *host == id).is_some() {
            news += &self.make_host(Some(id));
        }
        self.retell_state();
        self.send_beginning(&arrival.peer);
        self.announce(news);
        Ok(self.record.state.id)
    }

    fn enrol(&mut self, arrival: &Arrival, wanted: Wanted) -> Result<MemberId, Refusal> {
        let Record { state, guests, automatic, members_so_far, .. } = &mut self.record;
        let seat =
            state.open_seats().next().filter(|_| wanted != Wanted::Watch && state.stage != Stage::Over);
        if guests.len() >= limits::MEMBERS || wanted == Wanted::Seat && seat.is_none() {
            return Err(state.problem.as_deref().unwrap_or("That room is full.").into());
        }
        *members_so_far += 1;
        let (id, named, now) = (MemberId(*members_so_far), !arrival.name.is_empty(), Instant::now());
        let name = free_name(state, id, &arrival.name);
        state.members.push(Member { id, name, seat, ready: false, present: true, autopilot: false });
        state.host = state.host.or(Some(id).filter(|_| !*automatic));
        let (token, sent) = (arrival.token.clone(), BTreeSet::new());
        guests.push(Guest { id, token, named, peer: None, last_seen: now, barred_until: now, sent });
        Ok(id)
    }

    pub fn rename(&mut self, id: MemberId, name: &str) -> Result<(), Refusal> {
        let wanted = wire::line(name, "A name", limits::NAME)?;
        if wanted.is_empty() {
            return Err("A name cannot be empty.".into());
        }
        let name = free_name(&self.record.state, id, &wanted);
        let before = std::mem::replace(&mut self.member(id)?.name, name.clone());
        self.record.guest(id).into_iter().for_each(|guest| guest.named = true);
        if before != name {
            self.announce(format!("{before} is now called {name}."));
        }
        Ok(())
    }

    pub fn sit(&mut self, id: MemberId, seat: Option<u32>) -> Result<(), Refusal> {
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

    pub fn lose(&mut self, number: u64) {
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

    /// The host sends someone away.
    pub fn expel(&mut self, id: MemberId) -> Result<(), Refusal> {
        if self.record.state.host == Some(id) {
            return Err("The host cannot be removed.".into());
        }
        self.member(id)?;
        if let Some(peer) = self.record.guest(id).and_then(|guest| guest.peer.take()) {
            peer.dismiss("the host has removed you from the room".into());
        }
        self.remove(id, "was removed by the host");
        Ok(())
    }

    pub fn remove(&mut self, id: MemberId, how: &str) {
        let Ok(name) = self.member(id).map(|member| member.name.clone()) else { return };
        let Record { state, guests, absent_host, .. } = &mut self.record;
        guests.retain(|guest| guest.id != id);
        state.members.retain(|member| member.id != id);
        absent_host.take_if(|host| *host == id);
        let successor = state.members.iter().min_by_key(|member| (!member.present, member.seat.is_none()));
        let successor = successor.map(|successor| successor.id);
        let succession = if state.host == Some(id) { self.make_host(successor) } else { String::new() };
        self.announce(format!("{name} {how}.{succession}"));
    }

    /// Returns a sentence that says so, to follow another.
    fn make_host(&mut self, id: Option<MemberId>) -> String {
        self.record.state.host = id;
        let host = id.and_then(|id| self.record.state.member(id));
        host.map(|host| format!(" {} is now the host.", host.name)).unwrap_or_default()
    }

    /// Whether a member has had no connection for this long.
    pub fn is_away(&self, id: MemberId, time: Duration) -> bool {
        self.record
            .guests
            .iter()
            .any(|guest| guest.id == id && guest.peer.is_none() && guest.last_seen.elapsed() > time)
    }

    /// A player's place is kept for as long as the match runs.
    pub fn check_absences(&mut self) {
        let state = &self.record.state;
        let is_kept = |member: &Member| state.stage == Stage::Playing && member.seat.is_some();
        // Clients of a server that has restarted call for this long.
        let timeout = if self.record.peers().next().is_some() { limits::AWAY } else { limits::RECONNECTING };
        let gone = state.members.iter().find(|member| !is_kept(member) && self.is_away(member.id, timeout));
        if let Some(id) = gone.map(|member| member.id) {
            self.remove(id, "has left");
        }
        self.replace_absent_host();
    }

    /// A spectator gets no say over a match that is running.
    fn replace_absent_host(&mut self) {
        let state = &self.record.state;
        let Some(host) = state.host.and_then(|host| state.member(host)) else { return };
        let may_host =
            |member: &&Member| member.present && (member.seat.is_some() || state.stage != Stage::Playing);
        let successor = state.members.iter().filter(may_host).min_by_key(|member| member.seat.is_none());
        if let Some(successor) =
            successor.map(|successor| successor.id).filter(|_| self.is_away(host.id, limits::HOST_AWAY))
        {
            let news = format!("{} is away.", host.name);
            self.record.absent_host.get_or_insert(host.id);
            let succession = self.make_host(Some(successor));
            self.announce(news + &succession);
        }
    }
}
