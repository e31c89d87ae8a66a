//! The board that the native benchmarks share: one layer of rock, a way to walk, a way to see and a query.

use moonkeep_sim::board::{
    Barriers, Board, Cell, LayerId, LayerSpec, NavigationId, NavigationSpec, QueryId, QuerySpec, Rules, Size,
    Steps, TeamFilter, VisionId, VisionSpec,
};

use crate::outcome::Outcome;

pub const ROCK: LayerId = LayerId(0);
pub const WALK: NavigationId = NavigationId(0);
/// Blocked by rock.
pub const EYES: VisionId = VisionId(0);
/// Blocked by nothing.
pub const LOOKOUT: VisionId = VisionId(1);
pub const FOES: QueryId = QueryId(0);

pub fn board(size: Size, mut is_rock: impl FnMut(Cell) -> bool) -> Outcome<Board> {
    let rock = Barriers { blocked_by: vec![ROCK], edges: None };
    let mut board = Board::new(Rules {
        tick_rate: 10,
        layers: vec![LayerSpec { name: "rock".into(), remembered: true }],
        navigations: vec![NavigationSpec {
            name: "walk".into(),
            directions: 8,
            steps: Steps::Barriers(rock.clone()),
        }],
        visions: vec![
            VisionSpec { name: "eyes".into(), barriers: rock },
            VisionSpec { name: "lookout".into(), barriers: Barriers::default() },
        ],
        queries: vec![QuerySpec { team: TeamFilter::Other, visible: false }],
    })?;
    board.define_shape(0, |_| true);
    board.resize(size)?;
    for cell in size.area().cells() {
        board.set(ROCK, cell, is_rock(cell).into())?;
    }
    Ok(board)
}

/// The generator of Park and Miller, which is all that a repeatable workload needs.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: u32) -> i32 {
        self.0 = self.0 * 16807 % 2_147_483_647;
        (self.0 % u64::from(bound)) as i32
    }

    pub fn cell(&mut self, size: Size) -> Cell {
        Cell::new(self.below(size.width), self.below(size.height))
    }
}
