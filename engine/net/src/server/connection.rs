//! One caller: the limits on what it sends, its greeting, and finding it a room. The rest goes to that room.

use std::io::{self, Read, Write};
use std::net::{IpAddr, Shutdown, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use tokio::sync::OwnedSemaphorePermit;
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Error, Message as Frame, WebSocket};

use super::hub::Hub;
use super::mailbox::{Arrival, Event, Mailbox, Wanted};
use super::origin::Access;
use super::peer::{Packet, Peer};
use super::saved_room::Record;
use super::secrets::{self, same_secret};
use super::threads::lock;
use crate::limits;
use crate::lobby::{Offer, Plan, RoomId, Stage};
use crate::protocol::{Hello, MemberRequest, Message, Notice, Request, Version};
use crate::rate_limit::RateLimit;
use crate::refusal::Refusal;
use crate::wire::{self, Malformed};

/// It slows down guessing.
const AFTER_WRONG_PASSWORD: Duration = Duration::from_millis(500);
/// Closing a socket with unread bytes would lose the last answer, so they are read for this long first.
const LINGER: Duration = Duration::from_secs(1);
const QUICK_SEATS: u32 = 2;

/// One of the connections that the server allows at once.
pub(super) struct Slot {
    /// The server's own address, as this caller reached it.
    pub reached: IpAddr,
    pub _permit: OwnedSemaphorePermit,
}

/// Takes over a WebSocket, whose first bytes may have come `early`.
pub(super) fn accept(hub: &Arc<Hub>, stream: TcpStream, early: Vec<u8>, access: Access, slot: Arc<Slot>) {
    let (shared, stream) = (hub.clone(), Arc::new(stream));
    let number = hub.register(&stream);
    let started = std::thread::Builder::new().spawn(move || {
        let _slot = slot;
        // A caller that hangs up or times out is nothing to report.
        let _ = serve(&shared, number, &stream, early, access);
        let mut rest = Timed { stream: &stream, deadline: Instant::now() + LINGER };
        let _ = io::copy(&mut rest, &mut io::sink());
        let _ = stream.shutdown(Shutdown::Both);
        shared.release(number);
    });
    if started.is_err() {
        hub.release(number);
    }
}

fn serve(
    hub: &Arc<Hub>,
    number: u64,
    stream: &Arc<TcpStream>,
    early: Vec<u8>,
    access: Access,
) -> io::Result<()> {
    stream.set_nonblocking(false)?;
    stream.set_nodelay(true)?;
    stream.set_write_timeout(Some(limits::SILENCE))?;
    let (peer, began) = (Peer::start(number, stream.clone())?, Instant::now());
    let duplex = Duplex { reader: Timed { stream, deadline: began + limits::GREETING }, peer: peer.clone() };
    let most = Some(limits::REQUEST);
    let config =
        WebSocketConfig::default().max_message_size(most).max_frame_size(most).read_buffer_size(4096);
    let socket = WebSocket::from_partially_read(duplex, early, Role::Server, Some(config));
    let mut caller = Caller {
        hub,
        peer,
        socket,
        began,
        access,
        rate_limit: RateLimit::new(1.0),
        offers: Arc::default(),
        room: None,
    };
    if let Err(Refusal(reason)) = caller.run() {
        hub.log(&format!("dismissed a client: {reason}"));
        caller.peer.dismiss(reason);
    }
    if let Some((_, room)) = caller.room {
        // A room that has closed need not hear of it.
        let _ = room.send(Event::Lost(number));
    }
    Ok(())
}

/// Reads until a deadline, however slowly the bytes drip.
struct Timed<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A timeout of zero is an error, as it should be here.
        self.stream.set_read_timeout(Some(self.deadline.saturating_duration_since(Instant::now())))?;
        self.stream.read(buffer)
    }
}

/// The WebSocket library's own answers, such as pongs, queue with the rest, so that frames never interleave.
struct Duplex<'a> {
    reader: Timed<'a>,
    peer: Peer,
}

impl Read for Duplex<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer)
    }
}

impl Write for Duplex<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.peer.send_packet(Packet::Frames(bytes.into()));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Caller<'a> {
    hub: &'a Arc<Hub>,
    peer: Peer,
    socket: WebSocket<Duplex<'a>>,
    began: Instant,
    access: Access,
    rate_limit: RateLimit,
    /// As it was last told them.
    offers: Arc<[Offer]>,
    room: Option<(RoomId, Mailbox)>,
}

impl Caller<'_> {
    /// The next request; none if the connection has ended. An error is a reason to dismiss the caller.
    fn next(&mut self) -> Result<Option<Message>, Refusal> {
        loop {
            let (request, bytes) = match self.socket.read() {
                Ok(message @ (Frame::Binary(_) | Frame::Text(_))) => {
                    let bytes = message.into_data();
                    let json = wire::unpack(&bytes, limits::REQUEST).map_err(|error| error.to_string())?;
                    (Some(Message::parse(&json).map_err(|error| error.to_string())?), json.len())
                }
                Ok(_) => (None, 0),
                Err(Error::Capacity(_)) => {
                    return Err(Malformed::TooLarge(limits::REQUEST).to_string().into());
                }
                Err(Error::Utf8(_)) => return Err("a text message must be UTF-8".into()),
                Err(_) => return Ok(None),
            };
            if !self.rate_limit.pay(self.began.elapsed(), request.as_ref(), bytes) {
                return Err(
                    format!("too many messages: the limit is {} a second", limits::POINTS_A_SECOND).into()
                );
            }
            if request.is_some() {
                return Ok(request);
            }
        }
    }

    fn run(&mut self) -> Result<(), Refusal> {
        let mut arrival = match self.next()? {
            Some(Message::Request(Request::Hello(hello))) => self.greet(hello)?,
            Some(_) => return Err("the first message must be a hello".into()),
            None => return Ok(()),
        };
        loop {
            self.socket.get_mut().reader.deadline = Instant::now() + limits::SILENCE;
            let Some(message) = self.next()? else { return Ok(()) };
            // They hold for the next room too.
            match &message {
                Message::Request(Request::Autopilot(on)) => arrival.autopilot = *on,
                Message::Member(MemberRequest::Rename(name)) => {
                    arrival.name = wire::line(name, "A name", limits::NAME).unwrap_or(arrival.name);
                }
                _ => {}
            }
            if let Err(Refusal(reason)) = self.handle(message, &arrival) {
                self.peer.send(&Notice::Refused(reason));
            }
        }
    }

    fn greet(&mut self, hello: Hello) -> Result<Arrival, Refusal> {
        let (ours, password) = (Version::ours(), &self.hub.config.password);
        if hello.version != ours {
            return Err(format!("this server runs {ours}, and you have {}", hello.version).into());
        }
        if !password.is_empty() && !same_secret(password, &hello.password) {
            std::thread::sleep(AFTER_WRONG_PASSWORD);
            let wrong =
                if hello.password.is_empty() { "this server needs a password" } else { "wrong password" };
            return Err(wrong.into());
        }
        let name = wire::line(&hello.name, "A name", limits::NAME)?;
        let held = hello.token.and_then(|token| Some((self.hub.room_holding(&token)?, token)));
        let (room, token) = held.unzip();
        let token = token.map_or_else(|| secrets::random().map(|secret| format!("{secret:032x}")), Ok)?;
        self.offers = self.hub.offers();
        self.peer.send(&Notice::Welcome {
            token: token.clone(),
            games: self.offers.to_vec(),
            returning: room.is_some(),
        });
        let (peer, autopilot) = (self.peer.clone(), hello.autopilot);
        let arrival = Arrival { peer, name, token, autopilot, old_tokens: Vec::new() };
        room.map_or(Ok(()), |room| self.enter(room, &arrival, Wanted::Own))?;
        Ok(arrival)
    }

    /// Tells a caller who is choosing a game of the mods that have come or gone.
    fn update_offers(&mut self, arrival: &Arrival) {
        if self.room.as_ref().is_none_or(|(id, _)| self.hub.is_gathering(*id)) {
            let offers = self.hub.offers();
            if offers != self.offers {
                let (token, games) = (arrival.token.clone(), offers.to_vec());
                self.peer.send(&Notice::Welcome { token, games, returning: true });
                self.offers = offers;
            }
        }
    }

    fn handle(&mut self, message: Message, arrival: &Arrival) -> Result<(), Refusal> {
        if message.asks_for_a_room() && self.room.is_some() {
            return Err("Leave this room first.".into());
        }
        match message {
            Message::Request(Request::Hello(_)) => return Err("You have said hello already.".into()),
            Message::Request(Request::Ping(number)) => {
                self.peer.send(&Notice::Pong(number));
                self.update_offers(arrival);
            }
            Message::Request(Request::Rooms) => {
                self.peer.send(&Notice::Rooms(self.hub.summaries()));
                self.update_offers(arrival);
            }
            Message::Request(Request::Create { name, plan }) => self.create(&name, plan, arrival)?,
            Message::Request(Request::Enter { room, watch }) => self.enter_by_number(room, watch, arrival)?,
            Message::Member(MemberRequest::Return { room, watch, mut tokens }) => {
                tokens.truncate(limits::OLD_TOKENS);
                self.enter_by_number(room, watch, &Arrival { old_tokens: tokens, ..arrival.clone() })?;
            }
            Message::Request(Request::Quick { game }) => self.quick_match(game, arrival)?,
            Message::Request(Request::Console(_)) if self.access != Access::Full => {
                return Err("The console is only for this server's own page, and those that it lists.".into());
            }
            message => self.pass_to_room(message)?,
        }
        Ok(())
    }

    fn pass_to_room(&mut self, message: Message) -> Result<(), Refusal> {
        let (_, room) = self.room.as_ref().ok_or("You are not in a room.")?;
        let leaving = message == Message::Request(Request::Leave);
        let closed = room.send(Event::Asked(self.peer.number, message)).is_err();
        if closed {
            self.peer.send(&Notice::Left);
        }
        self.room.take_if(|_| leaving || closed);
        Ok(())
    }

    fn create(&mut self, name: &str, plan: Plan, arrival: &Arrival) -> Result<(), Refusal> {
        self.hub.check(&plan)?;
        let name = match wire::line(name, "A room's name", limits::NAME)? {
            name if !name.is_empty() => name,
            _ if arrival.name.is_empty() => "A room".into(),
            _ => format!("{}'s room", arrival.name),
        };
        self.enter(self.hub.open(Record::new(name, plan, false))?, arrival, Wanted::Any)
    }

    fn enter_by_number(&mut self, id: RoomId, watch: bool, arrival: &Arrival) -> Result<(), Refusal> {
        let room = self.hub.room(id).ok_or_else(|| format!("There is no room {id}."))?;
        self.enter(room, arrival, if watch { Wanted::Watch } else { Wanted::Any })
    }

    fn enter(&mut self, room: Mailbox, arrival: &Arrival, wanted: Wanted) -> Result<(), Refusal> {
        let (answer, answered) = channel();
        // If it has closed, the answer never comes.
        let _ = room.send(Event::Arrived(arrival.clone(), wanted, answer));
        let id = loop {
            match answered.recv_timeout(limits::SILENCE / 3) {
                Ok(answer) => break answer?,
                Err(RecvTimeoutError::Disconnected) => return Err("That room has closed.".into()),
                // It may be making its world, and a client that hears nothing would hang up.
                Err(RecvTimeoutError::Timeout) => self.peer.send(&Notice::Rooms(self.hub.summaries())),
            }
        };
        self.room = Some((id, room));
        Ok(())
    }

    fn quick_match(&mut self, game: Option<String>, arrival: &Arrival) -> Result<(), Refusal> {
        let hub = self.hub;
        let matchmaking = game.as_deref().map(|game| hub.matchmaking(game));
        let _turn = matchmaking.as_deref().map(lock);
        for summary in hub.quick_rooms(game.as_deref()) {
            let wanted =
                if game.is_some() && summary.stage == Stage::Gathering { Wanted::Seat } else { Wanted::Any };
            if hub.room(summary.id).is_some_and(|room| self.enter(room, arrival, wanted).is_ok()) {
                return Ok(());
            }
        }
        let plan =
            Plan::new(&game.ok_or("This server has no room yet: name a game, to open one.")?, QUICK_SEATS);
        hub.check(&plan)?;
        self.enter(hub.open(Record::new("Quick match".into(), plan, true))?, arrival, Wanted::Seat)
    }
}
