//! Going back a short way with no snapshot. The VM notes what Lua writes, and the board its entities.

use crate::Problem;
use crate::board::BoardMark;
use crate::rng::{Draws, Rng};
use crate::vm::Vm;

/// The native half of a moment, while the VM's journal is open.
pub(crate) struct Mark {
    board: BoardMark,
    draws: Draws,
}

impl Mark {
    pub fn set(vm: &Vm) -> Result<Self, Problem> {
        vm.script().open_journal()?;
        Ok(Self { board: vm.board().borrow_mut().mark(), draws: vm.host().rng.borrow().draws })
    }

    pub fn undo(self, vm: &Vm) {
        vm.script().undo_journal();
        vm.board().borrow_mut().undo(self.board);
        vm.meter().set_board_bytes(vm.board().borrow().memory());
        vm.host().rng.replace(Rng::resume(self.draws));
    }
}
