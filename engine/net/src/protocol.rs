//! Every message. A client sends [`Request`]s, the first of which is a [`Hello`], and [`MemberRequest`]s.
//! It is sent [`Notice`]s.

use std::collections::BTreeMap;
use std::fmt;

use moonkeep_sim::{SIMULATION_VERSION, Seating, Tick};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::lobby::{MemberId, Offer, Pace, Plan, RoomId, RoomState, Summary};
use crate::wire::{self, Malformed};

/// Counts changes to these messages that a client could not follow.
const PROTOCOL_VERSION: u32 = 1;

/// Peers must agree on all of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Version {
    pub release: String,
    pub protocol: u32,
    pub simulation: u32,
}

impl Version {
    pub fn ours() -> Self {
        let release = env!("CARGO_PKG_VERSION").to_owned();
        Self { release, protocol: PROTOCOL_VERSION, simulation: SIMULATION_VERSION }
    }
}

impl fmt::Display for Version {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { release, protocol, simulation } = self;
        write!(out, "Moonkeep {release:.32} (protocol {protocol}, simulation {simulation})")
    }
}

/// Every field may be missing, so that any version's greeting can be read far enough to refuse it by name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hello {
    pub version: Version,
    /// If it is empty, the seat keeps the name that the game gave it.
    pub name: String,
    pub password: String,
    /// From an earlier welcome, to get a place back.
    pub token: Option<String>,
    /// Whether the game's bot is to play this client's seat.
    pub autopilot: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Hello(Hello),
    /// The number comes back in a [`Notice::Pong`].
    Ping(u64),
    Rooms,
    /// Opens a room, with the sender as its host.
    Create {
        name: String,
        plan: Plan,
    },
    Enter {
        room: RoomId,
        watch: bool,
    },
    /// A room that starts when it is full, opened if need be. With no game, any room that there is.
    Quick {
        game: Option<String>,
    },
    /// Gives up the place in the room, for good.
    Leave,
    Chat(String),
    /// Takes an open seat, or with none, watches.
    Sit(Option<u32>),
    Ready(bool),
    Autopilot(bool),
    /// Sets a field of the setup, or with empty text unsets it. Others than the host set only their seat's.
    Set {
        name: String,
        value: String,
    },
    /// `number` counts the sender's messages of this kind, and comes back in a [`Step`].
    Commands {
        number: u32,
        commands: Json,
    },
    /// Asks for files of the mods.
    Want(Vec<Digest>),
    /// Asks for a [`Step::Begin`], and for the [`Notice::Truth`] about a tick whose checksum differed.
    Resync {
        parted: Option<Tick>,
    },
    /// What differed, for the server's log.
    Report(String),

    // The rest are the host's.
    Plan(Plan),
    /// Keeps a seat for a bot, or opens it.
    Bot {
        seat: u32,
        on: bool,
    },
    Start,
    /// Ends the match and goes back to the lobby.
    Again,
    Pace(Pace),
    Console(String),
}

/// Requests about who is in a room. They travel as any [`Request`] does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MemberRequest {
    /// Enters a room. If one of these tokens of earlier visits holds a place there that nobody is using, that
    /// place passes to the sender's token.
    Return {
        room: RoomId,
        watch: bool,
        tokens: Vec<String>,
    },
    Rename(String),
    /// The host sends someone out of the room.
    Remove(MemberId),
}

/// Whatever a client sends.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Message {
    Request(Request),
    Member(MemberRequest),
}

impl Message {
    pub fn parse(json: &[u8]) -> Result<Self, Malformed> {
        wire::parse(json)
            .map(Self::Request)
            .or_else(|error| wire::parse(json).map(Self::Member).or(Err(error)))
    }

    pub fn asks_for_a_room(&self) -> bool {
        use Request::*;
        matches!(
            self,
            Self::Request(Create { .. } | Enter { .. } | Quick { .. })
                | Self::Member(MemberRequest::Return { .. })
        )
    }

    pub fn is_the_hosts(&self) -> bool {
        use Request::*;
        matches!(
            self,
            Self::Request(Plan(_) | Bot { .. } | Start | Again | Pace(_) | Console(_))
                | Self::Member(MemberRequest::Remove(_))
        )
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// `returning` says that the greeting's token held a place, and that its room follows. It comes again, as
    /// returning, when the server's games change.
    Welcome {
        token: String,
        games: Vec<Offer>,
        returning: bool,
    },
    Pong(u64),
    Rooms(Vec<Summary>),
    Room {
        you: MemberId,
        room: Box<RoomState>,
    },
    /// The client is in no room any more.
    Left,
    /// With no sender, it is the room's own news.
    Chat {
        from: Option<String>,
        text: String,
    },
    /// The last request was not carried out.
    Refused(String),
    /// The server is hanging up, and calling again would not help.
    Dismissed(String),
    /// What a line of Lua answered, or its error.
    Answer(Result<String, String>),
    /// A file of a mod, in base 64.
    File(String),
    /// The server's snapshot of the tick that a [`Request::Resync`] named.
    Truth(Json),
    Step(Step),
}

/// The match, in the order in which the server ran it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// The state to carry on from, written as a save.
    Begin {
        rules: FileList,
        snapshot: Json,
    },
    /// A tick runs. What follows, up to the next, is stamped with it.
    Tick(Tick),
    /// The checksum of the state here.
    Check(u64),
    Commands {
        from: MemberId,
        number: u32,
        commands: Json,
    },
    /// For the sender alone: those commands were dropped.
    Dropped {
        number: u32,
        reason: String,
    },
    Seat(Seating),
    Console(String),
    Reload(FileList),
    /// The match is over, with this checksum.
    End(u64),
}

/// A file's SHA-256, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Digest(pub(crate) String);

impl TryFrom<String> for Digest {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let fits = text.len() == 64 && text.bytes().all(|each| matches!(each, b'0'..=b'9' | b'a'..=b'f'));
        fits.then_some(Self(text)).ok_or("a digest is 64 hexadecimal digits")
    }
}

/// The rules of a match: every file of every mod, as `mod/path`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FileList {
    pub game: String,
    pub files: BTreeMap<String, Digest>,
}

#[allow(deprecated)]
pub use crate::deprecated::Listing;
