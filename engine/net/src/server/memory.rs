//! The server's budget of memory. Rooms report what they hold, and work that may need much more takes its turn.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;
use std::sync::{Arc, Condvar, Mutex, PoisonError};

use super::threads::lock;
use crate::lobby::RoomId;

/// The budget where the system does not say what there is.
const FALLBACK: usize = 2 << 30;
/// A need below this is not worth waiting for.
const SMALL: usize = 32 << 20;
/// Past this, a simulation is mostly saved state, and no longer mostly its rules.
pub(super) const LARGE: usize = 64 << 20;
/// What a simulation that has begun to grow may come to, before it is measured again.
const WORST_CASE: usize = with_copies(moonkeep_sim::limits::MEMORY);

/// What a simulation of this size needs. Its state is copied into a snapshot twice a second, and that into a
/// checkpoint or a message, in buffers that grow by doubling.
pub(super) const fn with_copies(bytes: usize) -> usize {
    3 * bytes + 3 * bytes.saturating_sub(LARGE)
}

pub(super) struct Memory {
    pub budget: usize,
    ledger: Mutex<Ledger>,
    released: Condvar,
}

#[derive(Default)]
struct Ledger {
    rooms: BTreeMap<RoomId, usize>,
    reserved: usize,
}

impl Ledger {
    fn used(&self) -> usize {
        self.rooms.values().sum()
    }
}

/// Bytes that are set aside until it is dropped.
pub(super) struct Reservation {
    memory: Arc<Memory>,
    bytes: usize,
}

impl Drop for Reservation {
    fn drop(&mut self) {
        lock(&self.memory.ledger).reserved -= self.bytes;
        self.memory.released.notify_all();
    }
}

impl Memory {
    pub fn new(budget: Option<usize>) -> Self {
        // A room is measured after it has grown, so the other half is for what it takes meanwhile.
        let budget = budget.or_else(|| Some(system_limit()? / 2)).unwrap_or(FALLBACK);
        Self { budget, ledger: Mutex::default(), released: Condvar::new() }
    }

    /// Nothing is let in past this, so that the rooms that are running have space to grow.
    pub fn admission_limit(&self) -> usize {
        self.budget / 10 * 9
    }

    pub fn used(&self) -> usize {
        lock(&self.ledger).used()
    }

    pub fn report(&self, room: RoomId, bytes: usize) {
        lock(&self.ledger).rooms.insert(room, bytes);
    }

    /// Counts these bytes as the room's, if they fit.
    pub fn admit(&self, room: RoomId, bytes: usize) -> bool {
        let mut ledger = lock(&self.ledger);
        let fits = ledger.used().saturating_add(bytes) <= self.admission_limit();
        if fits {
            ledger.rooms.insert(room, bytes);
        }
        fits
    }

    pub fn forget(&self, room: RoomId) {
        lock(&self.ledger).rooms.remove(&room);
    }

    /// Whether the budget is passed, and this is the largest room.
    pub fn must_stop(&self, room: RoomId) -> bool {
        let ledger = lock(&self.ledger);
        let largest = ledger.rooms.iter().max_by_key(|(_, bytes)| **bytes).map(|(id, _)| *id);
        ledger.used() > self.budget && largest == Some(room)
    }

    /// Waits until these bytes fit, or until no other work has any set aside.
    pub fn reserve(self: &Arc<Self>, bytes: usize) -> Reservation {
        let bytes = if bytes < SMALL { 0 } else { bytes };
        let must_wait = |ledger: &mut Ledger| ledger.reserved > 0 && !self.fits(ledger, bytes);
        let ledger = self.released.wait_while(lock(&self.ledger), must_wait);
        ledger.unwrap_or_else(PoisonError::into_inner).reserved += bytes;
        Reservation { memory: self.clone(), bytes }
    }

    /// For work that can be left out.
    pub fn try_reserve(self: &Arc<Self>, bytes: usize) -> Option<Reservation> {
        let (mut ledger, bytes) = (lock(&self.ledger), if bytes < SMALL { 0 } else { bytes });
        self.fits(&ledger, bytes).then(|| {
            ledger.reserved += bytes;
            Reservation { memory: self.clone(), bytes }
        })
    }

    fn fits(&self, ledger: &Ledger, bytes: usize) -> bool {
        bytes == 0 || ledger.used() + ledger.reserved + bytes <= self.budget
    }
}

/// Makes a room that grows suddenly wait, in the middle of its tick, until the budget could bear the worst.
/// Waiting changes no result, and a room that stays small never waits.
pub(super) struct GrowthBrake {
    memory: Arc<Memory>,
    measured: Cell<usize>,
    reservation: RefCell<Option<Reservation>>,
}

impl GrowthBrake {
    /// One for the simulations of this thread.
    pub fn install(memory: Arc<Memory>) -> Rc<Self> {
        let brake = Rc::new(Self { memory, measured: Cell::new(0), reservation: RefCell::default() });
        let weak = Rc::downgrade(&brake);
        moonkeep_sim::on_growth(move |bytes| weak.upgrade().iter().for_each(|brake| brake.grow_to(bytes)));
        brake
    }

    pub fn grow_to(&self, bytes: usize) {
        if bytes > self.measured.get() + SMALL {
            self.reservation.borrow_mut().get_or_insert_with(|| self.memory.reserve(WORST_CASE));
        }
    }

    /// The simulation holds this much, and the budget counts it.
    pub fn settle(&self, bytes: usize) {
        self.measured.set(bytes);
        self.reservation.take();
    }
}

/// On Linux, the least of the machine's memory, the process's `ulimit`s and its control groups' limits.
fn system_limit() -> Option<usize> {
    let number = |file: &Path, label: &str| -> Option<usize> {
        std::fs::read_to_string(file).ok()?.split_once(label)?.1.split_whitespace().next()?.parse().ok()
    };
    let machine = number(Path::new("/proc/meminfo"), "MemTotal:").map(|kibibytes| kibibytes << 10);
    let process =
        ["Max address space", "Max data size"].map(|name| number(Path::new("/proc/self/limits"), name));
    let groups = std::fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let groups = groups.lines().filter_map(|line| line.split_once(":/"));
    let groups = groups.flat_map(|(_, path)| Path::new(path).ancestors()).flat_map(|group| {
        let root = Path::new("/sys/fs/cgroup");
        [root.join(group).join("memory.max"), root.join("memory").join(group).join("memory.limit_in_bytes")]
    });
    groups.map(|file| number(&file, "")).chain(process).chain([machine]).flatten().min()
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;
    use std::time::Duration;

    use moonkeep_sim::{Simulation, Sources};

    use super::*;

    #[test]
    fn a_room_that_grows_waits_for_its_turn_and_a_small_one_does_not() {
        let memory = Arc::new(Memory::new(Some(WORST_CASE)));
        let (others_turn, (done, finished)) = (memory.reserve(WORST_CASE), channel());
        let room = std::thread::Builder::new().stack_size(crate::server::threads::STACK).spawn(move || {
            let _brake = GrowthBrake::install(memory);
            let files = [("m/mod.json", r#"{ "name": "m", "version": "1.0.0" }"#), ("m/init.lua", "game {}")];
            let sources = Sources::from_files("m", files.map(|(name, text)| (name.into(), text.into())));
            let mut simulation = Simulation::load_quietly(Arc::new(sources.unwrap())).unwrap();
            simulation.start(&Default::default()).unwrap();
            for mebibytes in [8, 64] {
                done.send(simulation.evaluate(&format!("#('x'):rep({mebibytes} * 2^20) / 2^20"))).unwrap();
            }
        });
        assert_eq!(finished.recv().unwrap().unwrap(), "8");
        assert!(finished.recv_timeout(Duration::from_millis(500)).is_err());
        drop(others_turn);
        assert_eq!(finished.recv().unwrap().unwrap(), "64");
        room.unwrap().join().unwrap();
    }
}
