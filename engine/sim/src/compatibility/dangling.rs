//! References to definitions that are gone. `lua/dangling.lua` looks through the Lua state.

use std::collections::BTreeMap;

use mlua::LuaSerdeExt;

use crate::{Problem, Simulation, Snapshot};

impl Simulation {
    /// Restores a snapshot to play on from it, unless the rules would come upon something that is no longer declared.
    /// A recording is restored with no such check, since it is known how that goes on.
    pub(crate) fn restore_to_play(&mut self, snapshot: &Snapshot) -> Result<(), Problem> {
        self.restore(snapshot)?;
        self.call::<()>("save.dangling", "check", self.vm.lua.to_value(&snapshot.provenance.mods)?)?;
        let gone: BTreeMap<String, Vec<i32>> = self.call("save.dangling", "numbers_by_layer", ())?;
        if gone.is_empty() {
            return Ok(());
        }
        let mut board = self.vm.host.board.borrow().save();
        for (layer, numbers) in gone {
            let mut met = None;
            // It visits what fogs remember, too.
            board.map_layer(&layer, |value| {
                met = met.or(numbers.binary_search(&value).is_ok().then_some(value));
                value
            });
            if let Some(number) = met {
                return self.call("save.dangling", "refuse_layer", (layer, number));
            }
        }
        Ok(())
    }
}
