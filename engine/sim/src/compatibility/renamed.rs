//! Saves of a mod that has another name now. `lua/renamed.lua` works out what stands for what.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use mlua::LuaSerdeExt;

use crate::snapshot::Graph;
use crate::{Problem, Simulation, Snapshot};

impl Simulation {
    /// The mod that a migration has made the successor of one in this snapshot.
    pub(crate) fn successor(&self, snapshot: &Snapshot, name: &str) -> Result<Option<String>, Problem> {
        self.call("save.renamed", "successor", (self.vm.lua.to_value(&snapshot.provenance.mods)?, name))
    }

    /// The snapshot with today's names, in its texts and for its layers and navigations.
    pub(crate) fn with_new_names<'a>(&self, snapshot: &'a Snapshot) -> Result<Cow<'a, Snapshot>, Problem> {
        if snapshot.mods().all(|name| self.sources().package(name).is_some()) {
            return Ok(Cow::Borrowed(snapshot));
        }
        let names: BTreeMap<String, String> =
            self.call("save.renamed", "names", self.vm.lua.to_value(&snapshot.provenance.mods)?)?;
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
}
