//! References to definitions that are gone. `lua/save/dangling.lua` looks through the Lua state.

use crate::bridge::dangling;
use crate::vm::{Serialized, Vm};
use crate::{Problem, Snapshot};

/// Refuses a snapshot that has just been restored, if the rules would come upon something that is no longer declared.
pub(crate) fn refuse_dangling(vm: &Vm, snapshot: &Snapshot) -> Result<(), Problem> {
    dangling::check(vm, Serialized(&snapshot.provenance.mods))?;
    let gone = dangling::numbers_by_layer(vm)?;
    if gone.is_empty() {
        return Ok(());
    }
    let mut board = vm.board().borrow().save();
    for (layer, numbers) in gone {
        let mut met = None;
        // It visits what fogs remember, too.
        board.map_layer(&layer, |value| {
            met = met.or(numbers.binary_search(&value).is_ok().then_some(value));
            value
        });
        if let Some(number) = met {
            return dangling::refuse_layer(vm, &layer, number);
        }
    }
    Ok(())
}
