//! All of a room that outlives a restart, but for its match.

use std::collections::BTreeSet;
use std::time::Instant;

use moonkeep_sim::{Form, Tick};
use serde::{Deserialize, Serialize};

use super::config::Opening;
use super::peer::{Packet, Peer};
use crate::lobby::{MemberId, Pace, Plan, RoomId, RoomState, Stage, Summary};
use crate::protocol::{Digest, Notice};

/// What the server alone knows of a member.
#[derive(Serialize, Deserialize)]
pub(super) struct Guest {
    pub id: MemberId,
    pub token: String,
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

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    pub state: RoomState,
    pub guests: Vec<Guest>,
    pub automatic: bool,
    pub opening: Option<Opening>,
    pub tick: Tick,
    pub members_so_far: u32,
    /// A host who was replaced for being away, and is the host again on coming back.
    pub absent_host: Option<MemberId>,
    /// When the match's recording began, in milliseconds since 1970. It names the replay.
    #[serde(default)]
    pub began: u64,
    /// The bytes that it held when it was stopped for want of memory.
    pub awaited_memory: Option<usize>,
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
        Self {
            state,
            guests: Vec::new(),
            automatic,
            opening: None,
            tick: Tick(0),
            members_so_far: 0,
            absent_host: None,
            began: 0,
            awaited_memory: None,
        }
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
        let packet = Packet::of(notice);
        self.peers().for_each(|peer| peer.send_packet(packet.clone()));
    }
}
