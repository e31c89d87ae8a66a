//! What rooms and connections share: the list of each, the budget of memory and the watcher of mods.

use std::collections::BTreeMap;
use std::net::{Shutdown, TcpStream};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, sync_channel};
use std::sync::{Arc, Mutex, Weak};
use std::thread::JoinHandle;
use std::time::Duration;

use moonkeep_sim::{Package, Problem, Problems, Sources, Watcher};

use super::config::{Config, Policy};
use super::mailbox::{Event, Mailbox};
use super::memory::Memory;
use super::metrics::Metrics;
use super::offers::{Catalogue, is_offered};
use super::saved_room::Record;
use super::secrets::same_secret;
use super::storage::Archive;
use super::threads::{STACK, lock};
use crate::lobby::{Offer, Plan, RoomId, Stage, Summary};
use crate::refusal::Refusal;
use crate::{limits, wire};

/// How often the folders of mods are listed, at most, for those who wait in the lobby.
const LOOK_EVERY: Duration = Duration::from_secs(2);
/// Past this many events waiting for a room, those who send to it wait too.
const MAILBOX: usize = 256;
/// What a room is taken to need, until it has been measured.
const NEW_ROOM: usize = 32 << 20;

/// The body of a room's thread. An error is why the room could not be saved.
type RunRoom = fn(&Arc<Hub>, Record, &Receiver<Event>) -> Result<(), Problem>;

struct OpenRoom {
    mailbox: Mailbox,
    summary: Summary,
    tokens: Vec<String>,
    is_held: bool,
    /// It ends with whether the room could be saved.
    thread: JoinHandle<Result<(), Problem>>,
}

#[derive(Default)]
struct Rooms {
    open: BTreeMap<RoomId, OpenRoom>,
    last: RoomId,
    stopped: bool,
}

pub(super) struct Hub {
    pub config: Config,
    pub policy: Policy,
    pub archive: Option<Archive>,
    pub memory: Arc<Memory>,
    pub metrics: Metrics,
    catalogue: Mutex<Catalogue>,
    matchmaking: Mutex<BTreeMap<String, Arc<Mutex<()>>>>,
    /// The last of each mod that a room has read, so that rooms share its files.
    packages: Mutex<BTreeMap<String, Weak<Package>>>,
    rooms: Mutex<Rooms>,
    streams: Mutex<BTreeMap<u64, Arc<TcpStream>>>,
    callers: AtomicU64,
    /// One serves every room, since the system allows few.
    watcher: Mutex<Watcher>,
    edits: AtomicU64,
    run_room: RunRoom,
}

impl Hub {
    pub fn new(
        config: Config,
        policy: Policy,
        archive: Option<Archive>,
        watcher: Watcher,
        run_room: RunRoom,
    ) -> Self {
        let last = archive.as_ref().map(Archive::last_room).unwrap_or_default();
        Self {
            memory: Arc::new(Memory::new(policy.memory)),
            config,
            policy,
            archive,
            metrics: Metrics::default(),
            catalogue: Mutex::default(),
            matchmaking: Mutex::default(),
            packages: Mutex::default(),
            rooms: Mutex::new(Rooms { last, ..Rooms::default() }),
            streams: Mutex::default(),
            callers: AtomicU64::new(0),
            watcher: Mutex::new(watcher),
            edits: AtomicU64::new(0),
            run_room,
        }
    }

    pub fn log(&self, line: &str) {
        (self.config.log)(&wire::printable(line));
    }

    /// Opens a new room, under a number that none has had.
    pub fn open(self: &Arc<Self>, mut record: Record) -> Result<Mailbox, Refusal> {
        let mut rooms = lock(&self.rooms);
        if rooms.stopped || rooms.open.len() >= self.config.most_rooms {
            return Err(format!("This server holds at most {} rooms.", self.config.most_rooms).into());
        }
        let id = RoomId(rooms.last.0.checked_add(1).ok_or("This server has used every room number.")?);
        if !self.memory.admit(id, NEW_ROOM) {
            return Err("This server has no memory left for another room. Try again later.".into());
        }
        (record.state.id, rooms.last) = (id, id);
        self.spawn(&mut rooms, record).inspect_err(|_| self.memory.forget(id))
    }

    /// Opens a room that an earlier run left.
    pub fn reopen(self: &Arc<Self>, record: Record) -> Result<Mailbox, Refusal> {
        self.spawn(&mut lock(&self.rooms), record)
    }

    fn spawn(self: &Arc<Self>, rooms: &mut Rooms, record: Record) -> Result<Mailbox, Refusal> {
        let (id, summary, tokens) = (record.state.id, record.summary(), record.tokens());
        let (hub, (mailbox, events)) = (self.clone(), sync_channel(MAILBOX));
        let thread = std::thread::Builder::new().stack_size(STACK).spawn(move || {
            // Even a bug in the engine takes down only the room that met it, whose files stay.
            let saved = catch_unwind(AssertUnwindSafe(|| (hub.run_room)(&hub, record, &events)));
            lock(&hub.rooms).open.remove(&id);
            hub.memory.forget(id);
            saved.unwrap_or_else(|_| Err(Problem::new("it met a bug in the engine")))
        });
        let thread = thread.map_err(|error| format!("The server cannot open another room: {error}"))?;
        rooms.open.insert(id, OpenRoom { mailbox: mailbox.clone(), summary, tokens, is_held: false, thread });
        Ok(mailbox)
    }

    pub fn publish(&self, record: &Record) {
        let is_held = record.state.stage == Stage::Playing && record.state.problem.is_some();
        let news = (record.summary(), record.tokens(), is_held);
        if let Some(room) = lock(&self.rooms).open.get_mut(&record.state.id) {
            (room.summary, room.tokens, room.is_held) = news;
        }
    }

    pub fn summaries(&self) -> Vec<Summary> {
        lock(&self.rooms).open.values().map(|room| room.summary.clone()).collect()
    }

    pub fn rooms_held(&self) -> usize {
        lock(&self.rooms).open.values().filter(|room| room.is_held).count()
    }

    pub fn room(&self, id: RoomId) -> Option<Mailbox> {
        lock(&self.rooms).open.get(&id).map(|room| room.mailbox.clone())
    }

    pub fn is_gathering(&self, id: RoomId) -> bool {
        lock(&self.rooms).open.get(&id).is_some_and(|room| room.summary.stage == Stage::Gathering)
    }

    pub fn room_holding(&self, token: &str) -> Option<Mailbox> {
        let rooms = lock(&self.rooms);
        let room =
            rooms.open.values().find(|room| room.tokens.iter().any(|held| same_secret(held, token)))?;
        Some(room.mailbox.clone())
    }

    /// It is held while a quick match is chosen, so that two who ask at once get one room. That may last as long as
    /// the game's `start`, so each game has its own.
    pub fn matchmaking(&self, game: &str) -> Arc<Mutex<()>> {
        let mut by_game = lock(&self.matchmaking);
        by_game.retain(|_, turn| Arc::strong_count(turn) > 1);
        by_game.entry(game.to_owned()).or_default().clone()
    }

    /// A plan's mods, as they are on disk.
    pub fn read_mods(&self, plan: &Plan) -> Result<Sources, Problem> {
        let (read, mut packages) =
            (self.config.library.sources(&plan.game, &plan.mods)?, lock(&self.packages));
        let shared = read.mods().iter().map(|fresh| {
            let last = packages.entry(fresh.name().to_owned()).or_default();
            let is_same = |held: &Arc<Package>| held == fresh && held.folder == fresh.folder;
            let package = last.upgrade().filter(is_same).unwrap_or_else(|| fresh.clone());
            *last = Arc::downgrade(&package);
            package
        });
        Sources::new(read.game(), shared)
    }

    /// The rooms to try for a quick match, best first.
    pub fn quick_rooms(&self, game: Option<&str>) -> Vec<Summary> {
        let waits = |room: &Summary| room.automatic && room.stage == Stage::Gathering && room.open > 0;
        let mut rooms = self.summaries();
        rooms.retain(|room| game.is_none_or(|game| room.game == game && waits(room)));
        rooms.sort_by_key(|room| (room.open == 0, room.stage));
        rooms
    }

    pub fn offers(&self) -> Arc<[Offer]> {
        self.offers_as_of(LOOK_EVERY)
    }

    fn offers_as_of(&self, age: Duration) -> Arc<[Offer]> {
        lock(&self.catalogue)
            .offers(&self.config.library, self.edits(), age, |folder| self.watch_folder(folder))
    }

    /// Refuses a client's plan unless it is within the limits and names only what is on offer, and so no folder.
    pub fn check(&self, plan: &Plan) -> Result<(), Refusal> {
        // What is missing may have been installed a moment ago.
        is_offered(&self.offers(), plan).or_else(|_| is_offered(&self.offers_as_of(Duration::ZERO), plan))?;
        let mut texts = plan.setup.iter().flat_map(|(name, value)| [name, value]);
        texts.try_for_each(|text| wire::line(text, "A setting", limits::SETTING).map(drop))
    }

    pub fn watch(&self, sources: &Sources) {
        if let Err(problem) = lock(&self.watcher).add(sources) {
            self.log(&problem.to_string());
        }
    }

    fn watch_folder(&self, folder: &Path) {
        if let Err(problem) = lock(&self.watcher).add_folder(folder) {
            self.log(&problem.to_string());
        }
    }

    pub fn pass_on_edits(&self) {
        if lock(&self.watcher).settled() {
            self.edits.fetch_add(1, Ordering::Relaxed);
        }
    }

    /// Whether no mod is being saved, so that what a room has just read is whole.
    pub fn mods_are_settled(&self) -> bool {
        lock(&self.watcher).is_still_settled()
    }

    /// Counts up when a file of a mod has been saved.
    pub fn edits(&self) -> u64 {
        self.edits.load(Ordering::Relaxed)
    }

    /// Numbers a connection, and keeps it for [`Self::stop`].
    pub fn register(&self, stream: &Arc<TcpStream>) -> u64 {
        let number = self.callers.fetch_add(1, Ordering::Relaxed);
        lock(&self.streams).insert(number, stream.clone());
        number
    }

    pub fn release(&self, number: u64) {
        lock(&self.streams).remove(&number);
    }

    pub fn connections(&self) -> usize {
        lock(&self.streams).len()
    }

    /// Hangs up without a word, so that clients call again, and has each room save itself.
    pub fn stop(&self) -> Result<(), Problems> {
        // Before the rooms go, so that none is said to have closed.
        lock(&self.streams).values().for_each(|stream| drop(stream.shutdown(Shutdown::Both)));
        let rooms: Vec<_> = {
            let mut rooms = lock(&self.rooms);
            rooms.stopped = true;
            std::mem::take(&mut rooms.open).into_iter().collect()
        };
        rooms.iter().for_each(|(_, room)| drop(room.mailbox.send(Event::Stop)));
        let failures = rooms.into_iter().filter_map(|(id, room)| {
            let problem = room.thread.join().ok()?.err()?;
            Some(Problem { message: format!("room {id} was not saved: {}", problem.message), ..problem })
        });
        let failures = Problems(failures.collect());
        self.archive.iter().for_each(Archive::unlock);
        if failures.0.is_empty() { Ok(()) } else { Err(failures) }
    }
}
