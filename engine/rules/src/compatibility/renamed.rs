//! Saves of a mod that has another name now. `lua/save/renamed.lua` works out what stands for what.

use std::borrow::Cow;
use std::sync::Arc;

use crate::bridge::renamed;
use crate::snapshot::Graph;
use crate::vm::{Serialized, Vm};
use crate::{Problem, Snapshot};

/// The mod that a migration has made the successor of one in this snapshot.
pub(crate) fn successor(vm: &Vm, snapshot: &Snapshot, name: &str) -> Result<Option<String>, Problem> {
    renamed::successor(vm, Serialized(&snapshot.provenance.mods), name)
}

/// The snapshot with today's names, in its texts and for its layers and navigations.
pub(crate) fn with_new_names<'a>(vm: &Vm, snapshot: &'a Snapshot) -> Result<Cow<'a, Snapshot>, Problem> {
    if snapshot.mods().all(|name| vm.host().sources.package(name).is_some()) {
        return Ok(Cow::Borrowed(snapshot));
    }
    let names = renamed::names(vm, Serialized(&snapshot.provenance.mods))?;
    if names.is_empty() {
        return Ok(Cow::Borrowed(snapshot));
    }
    let (mut board, mut graph) = (snapshot.board.as_ref().clone(), Graph::clone(&snapshot.graph));
    board.rename(&names);
    for text in &mut graph.texts {
        if let Some(new) = std::str::from_utf8(text).ok().and_then(|old| names.get(old)) {
            *text = new.as_bytes().into();
        }
    }
    Ok(Cow::Owned(Snapshot { board: Arc::new(board), graph: Arc::new(graph), ..snapshot.clone() }))
}
