//! The client: its connection, which it mends by itself, and its room. The match is in `play`.

mod cache;
mod jitter_buffer;
mod news;
mod play;
mod replica;

use std::collections::VecDeque;
use std::time::Duration;

use base64::prelude::*;
use moonkeep_sim::{Library, Problem, Problems};
pub use news::News;

use crate::lobby::{Member, MemberId, Offer, RoomState, Stage, Summary};
use crate::protocol::{Hello, MemberRequest, Message, Notice, Request, Step, Version};
use crate::rate_limit::RateLimit;
use crate::wire::{self, printable};
use crate::{Heard, Link, limits};

const PING_EVERY: Duration = Duration::from_secs(1);
const RETRY_EVERY: Duration = Duration::from_millis(400);
/// How long it goes on calling a server that has never answered.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);
/// The share of the server's limit on flooding that it keeps to, since a network bunches messages up.
const SHARE: f32 = 0.6;
const WANTS_IN_A_MESSAGE: usize = 100;

/// Who is calling.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    pub name: String,
    pub password: String,
    /// From [`Client::token`], to get a place back.
    pub token: Option<String>,
    /// Whether the game's bot is to play the seat.
    pub autopilot: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Connecting,
    Online,
    /// The connection is lost, and it is calling again.
    Reconnecting,
    Failed(Problems),
}

/// Call [`update`](Self::update) often. When [`take_match`](Self::take_match) gives a session, also call
/// [`send_outbox`](Self::send_outbox) and [`drive`](Self::drive) with it, for as long as it is
/// [`in_match`](Self::in_match).
pub struct Client {
    link: Box<dyn Link>,
    library: Library,
    identity: Identity,
    status: Status,
    connection: Connection,
    /// A request for a room, which is made again after a cut until it is answered.
    goal: Option<Request>,
    old_tokens: Vec<String>,
    games: Vec<Offer>,
    rooms: Vec<Summary>,
    room: Option<(MemberId, RoomState)>,
    news: Vec<News>,
    cache: cache::Cache,
    replica: replica::Replica,
    jitter_buffer: jitter_buffer::JitterBuffer,
    commands_sent: u32,
}

/// The connection's own bookkeeping. Times are as [`Client::update`] is given them.
struct Connection {
    now: Duration,
    heard: Duration,
    pinged: Duration,
    lost: Option<Duration>,
    retry: Option<Duration>,
    round_trip: Duration,
    outgoing: VecDeque<Message>,
    rate_limit: RateLimit,
    incoming: wire::Reader,
}

impl Client {
    /// Mods are looked for in `library`, and those that the server sends are cached under its home.
    pub fn new(link: impl Link + 'static, library: Library, identity: Identity) -> Self {
        let zero = Duration::ZERO;
        let (outgoing, rate_limit) = (VecDeque::new(), RateLimit::new(SHARE));
        let (lost, retry) = (None, Some(zero));
        Self {
            link: Box::new(link),
            cache: cache::Cache::new(library.clone()),
            library,
            identity,
            status: Status::Connecting,
            connection: Connection {
                now: zero,
                heard: zero,
                pinged: zero,
                lost,
                retry,
                round_trip: zero,
                outgoing,
                rate_limit,
                incoming: wire::Reader::new(limits::NOTICE),
            },
            goal: None,
            old_tokens: Vec::new(),
            games: Vec::new(),
            rooms: Vec::new(),
            room: None,
            news: Vec::new(),
            replica: replica::Replica::default(),
            jitter_buffer: jitter_buffer::JitterBuffer::default(),
            commands_sent: 0,
        }
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    /// The secret that gets this client's place back, in another process too.
    pub fn token(&self) -> Option<&str> {
        self.identity.token.as_deref()
    }

    pub fn round_trip(&self) -> Duration {
        self.connection.round_trip
    }

    pub fn games(&self) -> &[Offer] {
        &self.games
    }

    /// The server's rooms, which are kept fresh while the client is in none.
    pub fn rooms(&self) -> &[Summary] {
        &self.rooms
    }

    pub fn room(&self) -> Option<&RoomState> {
        self.room.as_ref().map(|(_, room)| room)
    }

    pub fn me(&self) -> Option<&Member> {
        self.room.as_ref().and_then(|(me, room)| room.member(*me))
    }

    pub fn is_host(&self) -> bool {
        self.room.as_ref().is_some_and(|(me, room)| room.host == Some(*me))
    }

    /// How many files of mods are still to come.
    pub fn files_awaited(&self) -> usize {
        self.cache.awaited()
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// Sends a request. With no connection it is dropped, unless it asks for a room.
    pub fn ask(&mut self, request: Request) {
        if matches!(request, Request::Create { .. } | Request::Enter { .. } | Request::Quick { .. }) {
            self.goal = Some(request.clone());
        }
        self.send(match request {
            Request::Enter { room, watch } if !self.old_tokens.is_empty() => {
                Message::Member(MemberRequest::Return { room, watch, tokens: self.old_tokens.clone() })
            }
            request => Message::Request(request),
        });
    }

    /// Gives it the tokens of earlier visits to this server. On entering a room where one of them holds a place
    /// that nobody is using, it gets that place back.
    pub fn set_old_tokens(&mut self, tokens: Vec<String>) {
        self.old_tokens = tokens;
        self.old_tokens.truncate(limits::OLD_TOKENS);
    }

    /// Changes the player's name, in this room and the next.
    pub fn rename(&mut self, name: &str) {
        // A greeting with a name that will not do would be dismissed.
        if let Ok(name) = wire::line(name, "A name", limits::NAME) {
            self.identity.name = name;
        }
        self.send(Message::Member(MemberRequest::Rename(name.to_owned())));
    }

    /// As the host, sends someone out of the room.
    pub fn remove(&mut self, member: MemberId) {
        self.send(Message::Member(MemberRequest::Remove(member)));
    }

    fn send(&mut self, message: Message) {
        if self.status == Status::Online {
            self.connection.outgoing.push_back(message);
            self.flush();
        }
    }

    fn flush(&mut self) {
        while let Some(request) = self.connection.outgoing.front() {
            let json = wire::json(request);
            if json.len() > limits::REQUEST {
                self.news.push(News::Refused("That is too large to send.".into()));
            } else if self.connection.rate_limit.pay(self.connection.now, Some(request), json.len()) {
                self.link.send(wire::pack(json));
            } else {
                break;
            }
            self.connection.outgoing.pop_front();
        }
    }

    /// Reads and writes what it can. `now` is the time since any fixed moment.
    pub fn update(&mut self, now: Duration) {
        self.connection.now = now;
        if self.connection.retry.take_if(|retry| *retry <= now).is_some() {
            self.connection.heard = now;
            self.connection.lost.get_or_insert(now);
            self.link.open();
        }
        while !matches!(self.status, Status::Failed(_))
            && let Some(heard) = self.link.poll()
        {
            self.connection.heard = now;
            match heard {
                Heard::Opened => self.greet(),
                Heard::Closed(why) => self.lose(&why),
                Heard::Message(bytes) => {
                    let notice = self.connection.incoming.read(&bytes).map_err(|error| {
                        Problem::new(printable(&format!("the server cannot be understood: {error}")))
                    });
                    if let Err(problem) = notice.and_then(|notice| self.receive(notice)) {
                        self.fail(problem.into());
                    }
                }
            }
        }
        if self.connection.retry.is_none() && now.saturating_sub(self.connection.heard) > limits::SILENCE {
            self.lose("the server has gone silent");
        }
        if now.saturating_sub(self.connection.pinged) >= PING_EVERY {
            self.connection.pinged = now;
            self.ask(if self.room.is_some() {
                Request::Ping(now.as_millis() as u64)
            } else {
                Request::Rooms
            });
        }
        self.flush();
    }

    fn greet(&mut self) {
        self.connection.incoming = wire::Reader::new(limits::NOTICE);
        let Identity { name, password, token, autopilot } = self.identity.clone();
        let hello = Hello { version: Version::ours(), name, password, token, autopilot };
        self.link.send(wire::encode(&Request::Hello(hello)));
    }

    fn fail(&mut self, problems: Problems) {
        if !matches!(self.status, Status::Failed(_)) {
            (self.status, self.connection.retry) = (Status::Failed(problems), None);
        }
    }

    fn lose(&mut self, why: &str) {
        let (since, why) = (*self.connection.lost.get_or_insert(self.connection.now), printable(why));
        let waited = self.connection.now.saturating_sub(since);
        match self.status {
            Status::Failed(_) => return,
            Status::Connecting if waited > CONNECT_TIMEOUT => {
                let problem = Problem::new(format!("cannot reach the server: {why}"));
                return self
                    .fail(problem.hint("check the address, and that `moonkeep serve` runs there").into());
            }
            Status::Reconnecting if waited > limits::RECONNECTING => {
                return self.fail(Problem::new(format!("the server is gone: {why}")).into());
            }
            Status::Connecting => {}
            Status::Online | Status::Reconnecting => self.status = Status::Reconnecting,
        }
        self.connection.retry = Some(self.connection.now + RETRY_EVERY);
        self.connection.outgoing.clear();
        self.cache.stop_waiting();
        self.replica.skip();
    }

    fn receive(&mut self, notice: Notice) -> Result<(), Problem> {
        match notice {
            Notice::Welcome { token, games, returning } => self.take_welcome(token, games, returning)?,
            Notice::Pong(sent) => {
                self.connection.round_trip = self.connection.now.saturating_sub(Duration::from_millis(sent))
            }
            Notice::Rooms(rooms) => self.rooms = rooms,
            Notice::Room { you, room } => {
                if room.stage == Stage::Gathering {
                    self.replica = replica::Replica::default();
                }
                (self.room, self.goal) = (Some((you, *room)), None);
                self.identity.autopilot = self.me().is_some_and(|me| me.autopilot);
            }
            Notice::Left => {
                (self.room, self.replica) = (None, replica::Replica::default());
                self.cache.stop_waiting();
                self.ask(Request::Rooms);
            }
            Notice::Chat { from, text } => {
                self.news.push(News::Chat { from: from.as_deref().map(printable), text: printable(&text) });
            }
            Notice::Refused(reason) => {
                self.goal = None;
                self.news.push(News::Refused(printable(&reason)));
            }
            Notice::Dismissed(reason) => return Err(Problem::new(printable(&reason))),
            Notice::Answer(answer) => self.news.push(News::Answer(answer)),
            Notice::File(file) => {
                let bytes = BASE64_STANDARD
                    .decode(file)
                    .map_err(|_| Problem::new("the server sent a damaged file"))?;
                self.cache.receive(bytes)?;
            }
            Notice::Truth(save) => {
                if let Some(report) = self.replica.compare_with_server(&save)? {
                    self.news.push(News::Parted(report.clone()));
                    self.ask(Request::Report(report));
                }
            }
            Notice::Step(step) => {
                if let Step::Begin { rules, .. } | Step::Reload(rules) = &step {
                    for wanted in self.cache.gather(rules).chunks(WANTS_IN_A_MESSAGE) {
                        self.ask(Request::Want(wanted.to_vec()));
                    }
                }
                self.replica.push(step);
            }
        }
        Ok(())
    }

    fn take_welcome(&mut self, token: String, games: Vec<Offer>, returning: bool) -> Result<(), Problem> {
        if self.status == Status::Online {
            self.games = games;
            return Ok(());
        }
        let has_only_a_token = self.identity.token.is_some() && self.goal.is_none();
        let expected = self.room.is_some() || self.status == Status::Connecting && has_only_a_token;
        if expected && !returning {
            let problem = Problem::new("the server holds no place for this token");
            return Err(problem.hint("the match may be over; join again without it"));
        }
        (self.status, self.games, self.identity.token) = (Status::Online, games, Some(printable(&token)));
        (self.connection.lost, self.connection.rate_limit) = (None, RateLimit::new(SHARE));
        if !returning {
            self.ask(self.goal.clone().unwrap_or(Request::Rooms));
        }
        Ok(())
    }
}
