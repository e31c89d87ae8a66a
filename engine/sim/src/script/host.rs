//! All that natives can reach: the native half of the simulation.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::ffi::c_int;
use std::io::Write;
use std::sync::Arc;

use super::meter::Meter;
use crate::board::{self, Board, BoardError, EntityId, NavigationId, Rules};
use crate::generator::Generator;
use crate::snapshot::Graph;
use crate::{Snapshot, Sources};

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

/// Lua values that natives need, by their references.
pub(crate) struct Kept {
    /// Living entities by id.
    pub living: c_int,
    /// What each of the engine's metatables stands for.
    pub kinds: c_int,
    /// The text `id`, which is quicker to push than to look up.
    pub id: c_int,
}

pub(crate) struct Host {
    pub sources: Arc<Sources>,
    pub board: RefCell<Board>,
    /// The navigation and the cell that a step rule is being asked about.
    pub baking: Cell<Option<(NavigationId, board::Cell)>>,
    pub generator: RefCell<Generator>,
    pub view_generator: RefCell<Generator>,
    pub meter: Meter,
    pub phase: Cell<Phase>,
    pub kept: OnceCell<Kept>,
    /// `phase.refuse`, which raises the error for what a phase does not allow.
    pub refuse: Cell<c_int>,
    /// `phase.must_own`.
    pub must_own: Cell<c_int>,
    /// Whether mods are compiled to report each statement that they run.
    pub traced: Cell<bool>,
    /// Set while ticks are run again, or run on the side: they print and show nothing.
    pub quiet: Cell<bool>,
    pub printed: RefCell<VecDeque<String>>,
    /// A graph on its way into Lua or out of it.
    pub graph: RefCell<Option<Arc<Graph>>>,
    /// Room for the tables and entries of a snapshot like the last.
    pub last_capture: Cell<(usize, usize)>,
}

impl Host {
    pub fn new(sources: Arc<Sources>, quiet: bool) -> Result<Self, BoardError> {
        Ok(Self {
            sources,
            board: RefCell::new(Board::new(Rules::default())?),
            baking: Cell::new(None),
            generator: RefCell::new(Generator::new(0)),
            view_generator: RefCell::new(Generator::new(u64::MAX)),
            meter: Meter::default(),
            phase: Cell::new(Phase::Load),
            kept: OnceCell::new(),
            refuse: Cell::new(0),
            must_own: Cell::new(0),
            traced: Cell::new(false),
            quiet: Cell::new(quiet),
            printed: RefCell::default(),
            graph: RefCell::default(),
            last_capture: Cell::default(),
        })
    }

    /// Restores the native half of a snapshot, leaves its graph for `rebuild`, and returns warnings.
    pub fn restore(&self, snapshot: &Snapshot) -> Result<Vec<String>, String> {
        let (rules, graph) = (self.board.borrow().rules().clone(), &snapshot.graph);
        let (board, dormant) = Board::restore(rules, &snapshot.board).map_err(|error| error.to_string())?;
        let living = graph.entities.iter().filter(|(_, table)| graph.field(*table, "_dead").is_none());
        if !living.map(|(id, _)| EntityId(*id)).eq(board.ids()) {
            return Err("this save is damaged: its board and its entities do not agree".into());
        }
        self.meter.set_board_bytes(board.memory());
        self.board.replace(board);
        self.generator.replace(Generator::resume(snapshot.draws));
        self.graph.replace(Some(graph.clone()));
        Ok(dormant)
    }

    pub fn print(&self, line: &[u8]) {
        if self.quiet.get() {
            return;
        }
        // A reader that has gone away is no reason to stop the game.
        let _ = std::io::stdout().lock().write_all(&[line, b"\n"].concat());
        let mut printed = self.printed.borrow_mut();
        if printed.len() == KEPT_LINES {
            printed.pop_front();
        }
        printed.push_back(String::from_utf8_lossy(&line[..line.len().min(2000)]).into_owned());
    }
}
