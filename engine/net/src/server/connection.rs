//! One caller: the limits on what it sends, its greeting, and finding it a room. The rest goes to that room.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Error, Message, WebSocket};

use super::hub::{self, Hub, Mailbox};
use super::peer::{Letter, Peer};
use super::room::{Arrival, Event, Record, Wish};
use crate::allowance::Allowance;
use crate::limits;
use crate::lobby::{Plan, Stage};
use crate::protocol::{Hello, Notice, Request, Version};
use crate::wire::{self, Malformed};

/// It slows down guessing.
const AFTER_WRONG_PASSWORD: Duration = Duration::from_millis(500);
/// Closing a socket with unread bytes would lose the last answer, so they are read for this long first.
const LINGER: Duration = Duration::from_secs(1);
const QUICK_SEATS: u32 = 2;

pub(super) fn accept(hub: &Arc<Hub>, stream: TcpStream) {
    let (shared, stream) = (hub.clone(), Arc::new(stream));
    let Some(number) = hub.admit(&stream) else {
        return drop(super::http::refuse(&stream, "503 Service Unavailable"));
    };
    let started = std::thread::Builder::new().spawn(move || {
        // A caller that hangs up or times out is nothing to report.
        let _ = serve(&shared, number, &stream);
        let mut rest = Timed { stream: &stream, deadline: Instant::now() + LINGER };
        let _ = io::copy(&mut rest, &mut io::sink());
        let _ = stream.shutdown(Shutdown::Both);
        shared.release(number);
    });
    if started.is_err() {
        hub.release(number);
    }
}

fn serve(hub: &Arc<Hub>, number: u64, stream: &Arc<TcpStream>) -> io::Result<()> {
    stream.set_nonblocking(false)?;
    stream.set_nodelay(true)?;
    stream.set_write_timeout(Some(limits::SILENCE))?;
    let Some(early) = super::http::answer(hub, stream)? else { return stream.shutdown(Shutdown::Write) };
    let (peer, began) = (Peer::start(number, stream.clone())?, Instant::now());
    let duplex = Duplex { reader: Timed { stream, deadline: began + limits::GREETING }, peer: peer.clone() };
    let most = Some(limits::REQUEST);
    let config =
        WebSocketConfig::default().max_message_size(most).max_frame_size(most).read_buffer_size(4096);
    let socket = WebSocket::from_partially_read(duplex, early, Role::Server, Some(config));
    let mut caller = Caller { hub, peer, socket, began, allowance: Allowance::new(1.0), room: None };
    if let Err(reason) = caller.converse() {
        hub.log(&format!("dismissed a client: {reason}"));
        caller.peer.dismiss(reason);
    }
    if let Some(room) = caller.room {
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
        self.peer.send_letter(Letter::Frames(bytes.into()));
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
    allowance: Allowance,
    room: Option<Mailbox>,
}

impl Caller<'_> {
    /// The next request; none if the connection has ended. An error is a reason to dismiss the caller.
    fn next(&mut self) -> Result<Option<Request>, String> {
        loop {
            let (request, bytes) = match self.socket.read() {
                Ok(message @ (Message::Binary(_) | Message::Text(_))) => {
                    let bytes = message.into_data();
                    let json = wire::unpack(&bytes, limits::REQUEST).map_err(|error| error.to_string())?;
                    (Some(wire::parse(&json).map_err(|error| error.to_string())?), json.len())
                }
                Ok(_) => (None, 0),
                Err(Error::Capacity(_)) => return Err(Malformed::TooLarge(limits::REQUEST).to_string()),
                Err(Error::Utf8(_)) => return Err("a text message must be UTF-8".into()),
                Err(_) => return Ok(None),
            };
            if !self.allowance.pay(self.began.elapsed(), request.as_ref(), bytes) {
                return Err(format!("too many messages: the limit is {} a second", limits::POINTS_A_SECOND));
            }
            if request.is_some() {
                return Ok(request);
            }
        }
    }

    fn converse(&mut self) -> Result<(), String> {
        let mut arrival = match self.next()? {
            Some(Request::Hello(hello)) => self.greet(hello)?,
            Some(_) => return Err("the first message must be a hello".into()),
            None => return Ok(()),
        };
        loop {
            self.socket.get_mut().reader.deadline = Instant::now() + limits::SILENCE;
            let Some(request) = self.next()? else { return Ok(()) };
            if let Request::Autopilot(on) = request {
                arrival.autopilot = on;
            }
            if let Err(reason) = self.handle(request, &arrival) {
                self.peer.send(&Notice::Refused(reason));
            }
        }
    }

    fn greet(&mut self, hello: Hello) -> Result<Arrival, String> {
        let (ours, password) = (Version::ours(), &self.hub.config.password);
        if hello.version != ours {
            return Err(format!("this server runs {ours}, and you have {}", hello.version));
        }
        if !password.is_empty() && !hub::same_secret(password, &hello.password) {
            std::thread::sleep(AFTER_WRONG_PASSWORD);
            let wrong =
                if hello.password.is_empty() { "this server needs a password" } else { "wrong password" };
            return Err(wrong.into());
        }
        let name = wire::line(&hello.name, "A name", limits::NAME)?;
        let held = hello.token.and_then(|token| Some((self.hub.room_holding(&token)?, token)));
        let (room, token) = held.unzip();
        let token = token.map_or_else(|| hub::draw().map(|secret| format!("{secret:032x}")), Ok)?;
        let games = self.hub.offers().to_vec();
        self.peer.send(&Notice::Welcome { token: token.clone(), games, returning: room.is_some() });
        let arrival = Arrival { peer: self.peer.clone(), name, token, autopilot: hello.autopilot };
        room.map_or(Ok(()), |room| self.enter(room, &arrival, Wish::Return))?;
        Ok(arrival)
    }

    fn handle(&mut self, request: Request, arrival: &Arrival) -> Result<(), String> {
        match (request, self.room.clone()) {
            (Request::Hello(_), _) => return Err("You have said hello already.".into()),
            (Request::Ping(number), _) => self.peer.send(&Notice::Pong(number)),
            (Request::Rooms, _) => self.peer.send(&Notice::Rooms(self.hub.summaries())),
            (Request::Create { .. } | Request::Enter { .. } | Request::Quick { .. }, Some(_)) => {
                return Err("Leave this room first.".into());
            }
            (Request::Create { name, plan }, None) => {
                self.hub.check(&plan)?;
                let mut name = wire::line(&name, "A room's name", limits::NAME)?;
                if name.is_empty() {
                    name = if arrival.name.is_empty() {
                        "A room".into()
                    } else {
                        format!("{}'s room", arrival.name)
                    };
                }
                let room = self.hub.open(Record::new(name, plan, false), true)?;
                self.enter(room, arrival, Wish::Any)?;
            }
            (Request::Enter { room, watch }, None) => {
                let room = self.hub.room(room).ok_or_else(|| format!("There is no room {room}."))?;
                self.enter(room, arrival, if watch { Wish::Watch } else { Wish::Any })?;
            }
            (Request::Quick { game }, None) => self.quick_match(game, arrival)?,
            (request, Some(room)) => {
                let leaving = request == Request::Leave;
                let closed = room.send(Event::Asked(self.peer.number, request)).is_err();
                if closed {
                    self.peer.send(&Notice::Left);
                }
                self.room = self.room.take().filter(|_| !(leaving || closed));
            }
            (_, None) => return Err("You are not in a room.".into()),
        }
        Ok(())
    }

    fn enter(&mut self, room: Mailbox, arrival: &Arrival, wish: Wish) -> Result<(), String> {
        let (answer, answered) = channel();
        // If it has closed, the answer never comes.
        let _ = room.send(Event::Arrived(arrival.clone(), wish, answer));
        answered.recv().unwrap_or_else(|_| Err("That room has closed.".into()))?;
        self.room = Some(room);
        Ok(())
    }

    fn quick_match(&mut self, game: Option<String>, arrival: &Arrival) -> Result<(), String> {
        let hub = self.hub;
        let _turn = game.is_some().then(|| hub::lock(&hub.matchmaking));
        for summary in hub.quick_rooms(game.as_deref()) {
            let wish =
                if game.is_some() && summary.stage == Stage::Gathering { Wish::Seat } else { Wish::Any };
            if hub.room(summary.id).is_some_and(|room| self.enter(room, arrival, wish).is_ok()) {
                return Ok(());
            }
        }
        let plan =
            Plan::new(&game.ok_or("This server has no room yet: name a game, to open one.")?, QUICK_SEATS);
        hub.check(&plan)?;
        let room = hub.open(Record::new("Quick match".into(), plan, true), true)?;
        self.enter(room, arrival, Wish::Seat)
    }
}
