//! Rooms as clients see them.

use std::collections::BTreeMap;
use std::fmt;

use moonkeep_sim::{Form, Setting, Tick};
use serde::{Deserialize, Serialize};

/// The field of a game's setup, if it has one, that says how many seats `start` makes.
pub const PLAYERS: &str = "players";
/// Fields that say who plays, which in a network match is the lobby's business.
const THE_LOBBYS: [&str; 3] = [PLAYERS, "people", "bots"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RoomId(pub u32);

impl fmt::Display for RoomId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// One person in one room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberId(pub u32);

/// A game that the server has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub game: String,
    pub title: String,
    /// The mods that can be added to it.
    pub mods: Vec<String>,
}

/// What a room is going to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub game: String,
    pub mods: Vec<String>,
    /// The seats wanted. The game may make more.
    pub players: u32,
    /// Values for the game's setup, as `--set` takes them.
    pub setup: BTreeMap<String, String>,
    /// With none, the server draws one.
    pub seed: Option<u64>,
    /// Whether a bot plays for someone who is away.
    pub stand_ins: bool,
}

impl Plan {
    pub fn new(game: &str, players: u32) -> Self {
        Self {
            game: game.into(),
            mods: Vec::new(),
            players,
            setup: BTreeMap::new(),
            seed: None,
            stand_ins: true,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    #[default]
    Gathering,
    Playing,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    pub paused: bool,
    pub speed: f32,
}

impl Default for Pace {
    fn default() -> Self {
        Self { paused: false, speed: 1.0 }
    }
}

/// A line of the list of rooms.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: RoomId,
    pub name: String,
    pub game: String,
    pub stage: Stage,
    pub tick: Tick,
    pub seats: u32,
    /// Seats that a newcomer could take.
    pub open: u32,
    /// People who are connected, spectators included.
    pub people: u32,
    /// Whether it has no host, and starts by itself when it is full.
    pub automatic: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: String,
    /// Counted from 1. A spectator has none.
    pub seat: Option<u32>,
    pub ready: bool,
    pub present: bool,
    pub autopilot: bool,
}

/// A seat, as the game's `start` makes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub name: String,
    pub team: Option<u8>,
    /// Whether it is kept for a bot. An open seat is played by one too, until someone takes it.
    pub bot: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    pub id: RoomId,
    pub name: String,
    pub plan: Plan,
    pub form: Form,
    pub stage: Stage,
    pub pace: Pace,
    /// With none, the room starts by itself when it is full.
    pub host: Option<MemberId>,
    pub places: Vec<Place>,
    pub members: Vec<Member>,
    /// Why the match cannot start, or what has stopped it.
    pub problem: Option<String>,
}

impl RoomState {
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn holder(&self, seat: u32) -> Option<&Member> {
        self.members.iter().find(|member| member.seat == Some(seat))
    }

    pub fn open_seats(&self) -> impl Iterator<Item = u32> {
        (1..)
            .zip(&self.places)
            .filter(|(seat, place)| !place.bot && self.holder(*seat).is_none())
            .map(|(seat, _)| seat)
    }

    /// A player whom the host is still waiting for.
    pub fn awaited(&self) -> Option<&Member> {
        let is_set = |member: &Member| member.present && (member.ready || Some(member.id) == self.host);
        self.members.iter().find(|member| member.seat.is_some() && !is_set(member))
    }

    /// The fields of the setup that belong to one seat, or with none, to the whole match.
    pub fn settings(&self, seat: Option<u32>) -> impl Iterator<Item = &Setting> {
        let shown = move |name: &str| seat_of(name) == seat && !THE_LOBBYS.contains(&name);
        self.form.settings.iter().filter(move |setting| shown(&setting.name))
    }

    /// What a field of the setup is now; empty if it is unset.
    pub fn value<'a>(&'a self, setting: &'a Setting) -> &'a str {
        self.plan.setup.get(&setting.name).unwrap_or(&setting.default)
    }
}

/// A field of the setup that is named like `team_3` belongs to seat 3.
pub fn seat_of(setting: &str) -> Option<u32> {
    setting.rsplit_once('_')?.1.parse().ok()
}
