//! Text that is made from the declarations. `of` is the name of a loaded mod, or "engine".

use crate::{Problem, Simulation, bridge};

impl Simulation {
    /// Definitions for the Lua language server.
    pub fn lua_types(&self, of: &str) -> Result<String, Problem> {
        bridge::reference::types(&self.vm, of)
    }

    /// The reference manual, in Markdown.
    pub fn manual(&self, of: &str) -> Result<String, Problem> {
        bridge::reference::manual(&self.vm, of)
    }

    /// The globals, as a standard library for the linter selene.
    pub fn selene_library(&self) -> Result<String, Problem> {
        bridge::reference::globals(&self.vm)
    }
}
