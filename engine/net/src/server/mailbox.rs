//! What connections send to a room's thread.

use std::sync::mpsc::{Sender, SyncSender};

use super::peer::Peer;
use crate::lobby::RoomId;
use crate::protocol::Message;
use crate::refusal::Refusal;

pub(super) type Mailbox = SyncSender<Event>;

pub(super) enum Event {
    Arrived(Arrival, Wanted, Sender<Result<RoomId, Refusal>>),
    /// From the connection with this number.
    Asked(u64, Message),
    Lost(u64),
    Stop,
}

#[derive(Clone)]
pub(super) struct Arrival {
    pub peer: Peer,
    pub name: String,
    pub token: String,
    pub autopilot: bool,
    /// Tokens from earlier visits, whose places may still be kept.
    pub old_tokens: Vec<String>,
}

/// The place that an arrival asks for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    Seat,
    Watch,
    /// A seat if there is one.
    Any,
    /// The one that the token holds.
    Own,
}
