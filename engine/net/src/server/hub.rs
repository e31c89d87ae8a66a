//! What rooms and connections share: the list of each, and the games on offer. No lock is held over slow work.

use std::collections::BTreeMap;
use std::net::{Shutdown, TcpStream};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::JoinHandle;

use moonkeep_sim::{Simulation, Sources, Watcher};

use super::Config;
use super::room::{self, Event, Record};
use crate::limits;
use crate::lobby::{Offer, Plan, RoomId, Stage, Summary};

/// Lua recurses, within limits of its own that fit in this.
const STACK: usize = 16 << 20;
/// Past this many events waiting for a room, those who send to it wait too.
const MAILBOX: usize = 256;

pub(super) type Mailbox = SyncSender<Event>;

struct Post {
    mailbox: Mailbox,
    summary: Summary,
    tokens: Vec<String>,
    thread: JoinHandle<()>,
}

#[derive(Default)]
struct Rooms {
    posts: BTreeMap<RoomId, Post>,
    last: RoomId,
    stopped: bool,
}

pub(super) struct Hub {
    pub config: Config,
    rooms: Mutex<Rooms>,
    streams: Mutex<BTreeMap<u64, Arc<TcpStream>>>,
    callers: AtomicU64,
    offers: OnceLock<Vec<Offer>>,
    /// Held while a quick match is chosen, so that two who ask at once get one room.
    pub matchmaking: Mutex<()>,
    /// One serves every room, since the system allows few.
    watcher: Mutex<Watcher>,
    edits: AtomicU64,
}

/// A thread that panicked leaves these lists whole, so the rest carry on.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Hub {
    pub fn new(config: Config, watcher: Watcher) -> Self {
        Self {
            config,
            rooms: Mutex::default(),
            streams: Mutex::default(),
            callers: AtomicU64::new(0),
            offers: OnceLock::new(),
            matchmaking: Mutex::default(),
            watcher: Mutex::new(watcher),
            edits: AtomicU64::new(0),
        }
    }

    pub fn log(&self, line: &str) {
        (self.config.log)(&crate::wire::printable(line));
    }

    pub fn offers(&self) -> &[Offer] {
        self.offers.get_or_init(|| {
            std::thread::scope(|scope| {
                let thread =
                    std::thread::Builder::new().stack_size(STACK).spawn_scoped(scope, || self.find_offers());
                thread.ok().and_then(|thread| thread.join().ok()).unwrap_or_default()
            })
        })
    }

    fn find_offers(&self) -> Vec<Offer> {
        let library = &self.config.library;
        let installed =
            library.installed().into_iter().filter_map(|each| library.sources(&each.name, &[]).ok());
        let (mut games, mut others) = (Vec::new(), Vec::new());
        // A mod with no Lua, such as a language pack, changes nothing in a match.
        let has_rules = |sources: &Sources| {
            sources.package(sources.game()).is_some_and(|own| own.scripts().next().is_some())
        };
        for sources in installed.filter(has_rules).map(Arc::new) {
            match Simulation::load_quietly(sources.clone()).ok().and_then(|loaded| loaded.form().ok()) {
                Some(form) if form.game == sources.game() => games.push((form, sources)),
                Some(form) => others.push((form.game, sources)),
                None => {}
            }
        }
        let offers = games.iter().map(|(form, own)| {
            let is_for_any = |game: &String| games.iter().all(|(form, _)| form.game != *game);
            let fitting = others.iter().filter(|(game, _)| *game == form.game || is_for_any(game));
            let mods = fitting
                .map(|(_, sources)| sources.game().to_owned())
                .filter(|name| own.package(name).is_none());
            Offer { game: form.game.clone(), title: form.title.clone(), mods: mods.collect() }
        });
        offers.collect()
    }

    /// Refuses a client's plan unless it is within the limits and names only what is on offer, and so no folder.
    pub fn check(&self, plan: &Plan) -> Result<(), String> {
        let offer = self.offers().iter().find(|offer| offer.game == plan.game);
        let offer = offer.ok_or_else(|| format!("This server has no game \"{:.64}\".", plan.game))?;
        if let Some(name) = plan.mods.iter().find(|name| !offer.mods.contains(name)) {
            return Err(format!("This server has no mod \"{name:.64}\" for that game."));
        }
        if !(1..=limits::SEATS).contains(&plan.players) || plan.mods.len() > offer.mods.len() {
            return Err(format!("A room has from 1 to {} seats, and each mod once.", limits::SEATS));
        }
        let mut texts = plan.setup.iter().flat_map(|(name, value)| [name, value]);
        texts.try_for_each(|text| crate::wire::line(text, "A setting", limits::SETTING).map(drop))
    }

    /// Starts a room's thread. A `fresh` room is given the next id.
    pub fn open(self: &Arc<Self>, mut record: Record, fresh: bool) -> Result<Mailbox, String> {
        let mut rooms = lock(&self.rooms);
        if rooms.stopped || fresh && rooms.posts.len() >= self.config.most_rooms {
            return Err(format!("This server holds at most {} rooms.", self.config.most_rooms));
        }
        if fresh {
            record.state.id = RoomId(rooms.last.0.saturating_add(1));
        }
        let (id, summary, tokens) = (record.state.id, record.summary(), record.tokens());
        let (hub, (mailbox, events)) = (self.clone(), sync_channel(MAILBOX));
        let thread = std::thread::Builder::new().stack_size(STACK).spawn(move || {
            // Even a bug in the engine takes down only the room that met it.
            let _ =
                std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| room::run(&hub, record, &events)));
            lock(&hub.rooms).posts.remove(&id);
        });
        let thread = thread.map_err(|error| format!("The server cannot open another room: {error}"))?;
        rooms.last = rooms.last.max(id);
        rooms.posts.insert(id, Post { mailbox: mailbox.clone(), summary, tokens, thread });
        Ok(mailbox)
    }

    pub fn publish(&self, summary: Summary, tokens: Vec<String>) {
        if let Some(post) = lock(&self.rooms).posts.get_mut(&summary.id) {
            (post.summary, post.tokens) = (summary, tokens);
        }
    }

    pub fn summaries(&self) -> Vec<Summary> {
        lock(&self.rooms).posts.values().map(|post| post.summary.clone()).collect()
    }

    pub fn room(&self, id: RoomId) -> Option<Mailbox> {
        lock(&self.rooms).posts.get(&id).map(|post| post.mailbox.clone())
    }

    pub fn room_holding(&self, token: &str) -> Option<Mailbox> {
        let rooms = lock(&self.rooms);
        let post =
            rooms.posts.values().find(|post| post.tokens.iter().any(|held| same_secret(held, token)))?;
        Some(post.mailbox.clone())
    }

    /// The rooms to try for a quick match, best first.
    pub fn quick_rooms(&self, game: Option<&str>) -> Vec<Summary> {
        let waits = |room: &Summary| room.automatic && room.stage == Stage::Gathering && room.open > 0;
        let mut rooms = self.summaries();
        rooms.retain(|room| game.is_none_or(|game| room.game == game && waits(room)));
        rooms.sort_by_key(|room| (room.open == 0, room.stage));
        rooms
    }

    pub fn watch(&self, sources: &Sources) {
        if let Err(problem) = lock(&self.watcher).add(sources) {
            self.log(&problem.to_string());
        }
    }

    pub fn pass_on_edits(&self) {
        if lock(&self.watcher).settled() {
            self.edits.fetch_add(1, Ordering::Relaxed);
        }
    }

    /// Counts up when a file of a mod has been saved.
    pub fn edits(&self) -> u64 {
        self.edits.load(Ordering::Relaxed)
    }

    /// Numbers a connection, if there is room for it.
    pub fn admit(&self, stream: &Arc<TcpStream>) -> Option<u64> {
        let (mut streams, number) = (lock(&self.streams), self.callers.fetch_add(1, Ordering::Relaxed));
        (streams.len() < limits::CONNECTIONS).then(|| {
            streams.insert(number, stream.clone());
            number
        })
    }

    pub fn release(&self, number: u64) {
        lock(&self.streams).remove(&number);
    }

    /// Has each room save itself, and then hangs up without a word, so that clients call again.
    pub fn stop(&self) {
        let posts = {
            let mut rooms = lock(&self.rooms);
            rooms.stopped = true;
            std::mem::take(&mut rooms.posts)
        };
        posts.values().for_each(|post| drop(post.mailbox.send(Event::Stop)));
        posts.into_values().for_each(|post| drop(post.thread.join()));
        lock(&self.streams).values().for_each(|stream| drop(stream.shutdown(Shutdown::Both)));
    }
}

/// Compares digests, so that the time it takes says nothing of the secret.
pub(super) fn same_secret(ours: &str, theirs: &str) -> bool {
    use sha2::{Digest, Sha256};
    Sha256::digest(ours) == Sha256::digest(theirs)
}

/// 128 bits from the system.
pub(super) fn draw() -> Result<u128, String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| format!("The server has no random numbers: {error}"))?;
    Ok(u128::from_le_bytes(bytes))
}
