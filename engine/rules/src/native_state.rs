//! All that natives can reach: the native half of the simulation.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::sync::Arc;

use moonkeep_script::{Kept, Meter};

use crate::board::{self, Board, BoardError, EntityId, NavigationId, Rules};
use crate::debugging::{Instruments, write_line};
use crate::graph_handle::GraphHandles;
use crate::long_work::LongBudget;
use crate::rng::Rng;
use crate::snapshot::Graph;
use crate::walks::Walks;
use crate::write_log::WriteLog;
use crate::{Problem, Snapshot, Sources};

/// Lines of `print` that are kept for the console.
const KEPT_LINES: usize = 200;

/// What mod code may do right now; `phase.lua` decides it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    Load,
    Run,
    View,
    Check,
    Bake,
    Memo,
}

/// Lua values that natives need.
pub(crate) struct Registry {
    /// Living entities by id.
    pub living: Kept,
    /// What each of the engine's metatables stands for.
    pub kinds: Kept,
    /// The text `id`, which is quicker to push than to look up.
    pub id: Kept,
    /// The lists of the [`Walks`].
    pub walks: Kept,
}

/// A VM that is made ahead of a reload gets other sources, before any mod has run.
pub(crate) struct HostSources {
    first: Arc<Sources>,
    edited: OnceCell<Arc<Sources>>,
}

impl HostSources {
    pub fn replace_once(&self, sources: Arc<Sources>) {
        self.edited.get_or_init(|| sources);
    }
}

impl std::ops::Deref for HostSources {
    type Target = Arc<Sources>;

    fn deref(&self) -> &Arc<Sources> {
        self.edited.get().unwrap_or(&self.first)
    }
}

pub(crate) struct Host {
    pub sources: HostSources,
    pub board: RefCell<Board>,
    /// The navigation and the cell that a step rule is being asked about.
    pub baking: Cell<Option<(NavigationId, board::Cell)>>,
    pub rng: RefCell<Rng>,
    pub view_rng: RefCell<Rng>,
    pub phase: Cell<Phase>,
    pub kept: OnceCell<Registry>,
    /// `phase.refuse`, which raises the error for what a phase does not allow.
    pub refuse: Cell<Kept>,
    /// `phase.must_own`.
    pub must_own: Cell<Kept>,
    /// The tables that give other tables, and functions, their places as keys. See `key_order.lua`.
    pub key_numbers: Cell<Kept>,
    pub instruments: Instruments,
    pub long_budget: LongBudget,
    /// Set while ticks are run again, or run on the side: they print and show nothing.
    pub quiet: Cell<bool>,
    pub printed: RefCell<VecDeque<String>>,
    pub graph_handles: GraphHandles,
    pub writes: WriteLog,
    pub walks: RefCell<Walks>,
    /// Room for the tables and entries of a snapshot like the last.
    pub last_capture: Cell<(usize, usize)>,
}

impl Host {
    pub fn new(sources: Arc<Sources>, quiet: bool, instruments: Instruments) -> Result<Self, BoardError> {
        Ok(Self {
            sources: HostSources { first: sources, edited: OnceCell::new() },
            board: RefCell::new(Board::new(Rules::default())?),
            baking: Cell::new(None),
            rng: RefCell::new(Rng::new(0)),
            view_rng: RefCell::new(Rng::new(u64::MAX)),
            phase: Cell::new(Phase::Load),
            kept: OnceCell::new(),
            refuse: Cell::default(),
            must_own: Cell::default(),
            key_numbers: Cell::default(),
            instruments,
            long_budget: LongBudget::default(),
            quiet: Cell::new(quiet),
            printed: RefCell::default(),
            graph_handles: GraphHandles::default(),
            writes: WriteLog::default(),
            walks: RefCell::default(),
            last_capture: Cell::default(),
        })
    }

    /// Restores the native half of a snapshot, and returns warnings.
    pub fn restore(&self, snapshot: &Snapshot, meter: &Meter) -> Result<Vec<Problem>, Problem> {
        let damaged = |what: String| Problem::new(what).hint("go back to an earlier save");
        let (rules, graph) = (self.board.borrow().rules().clone(), &snapshot.graph);
        let tiling = self.board.borrow().tiling();
        let (board, dormant) =
            Board::restore_on(tiling, rules, &snapshot.board).map_err(|error| damaged(error.to_string()))?;
        let living = graph.entities.iter().filter(|(_, table)| graph.field(*table, "_dead").is_none());
        if !living.map(|(id, _)| EntityId(*id)).eq(board.ids()) {
            return Err(damaged("this save is damaged: its board and its entities do not agree".into()));
        }
        meter.set_board_bytes(board.memory());
        self.board.replace(board);
        self.writes.stop();
        self.note_size(graph);
        // So that being put back is no move.
        self.board.borrow_mut().begin_tick();
        self.rng.replace(Rng::resume(snapshot.draws));
        Ok(dormant.into_iter().map(Problem::warning).collect())
    }

    /// One state is much the size of the last, and a capture that grew into it would copy it all several times.
    pub fn note_size(&self, graph: &Graph) {
        let roomy = |count: usize| count + count / 16;
        self.last_capture.set((roomy(graph.tables.len()), roomy(graph.entries.len())));
    }

    pub fn print(&self, line: &[u8]) {
        if self.quiet.get() {
            return;
        }
        write_line(line);
        let mut printed = self.printed.borrow_mut();
        if printed.len() == KEPT_LINES {
            printed.pop_front();
        }
        printed.push_back(String::from_utf8_lossy(&line[..line.len().min(2000)]).into_owned());
    }
}
