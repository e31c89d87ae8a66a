//! Text that is made from the declarations. `of` is the name of a loaded mod, or "engine".

use crate::{Problem, Simulation, bridge};

impl Simulation {
    /// Definitions for the Lua language server.
    pub fn lua_types(&self, of: &str) -> Result<String, Problem> {
        bridge::reference::types(&self.vm, of)
    }

    /// Files by which the language server follows a `require` of this mod's modules, by `mod/path`.
    pub fn lua_stubs(&self, of: &str) -> Result<std::collections::BTreeMap<String, String>, Problem> {
        bridge::modules::stubs(&self.vm, of)
    }

    /// The reference manual, in Markdown.
    pub fn manual(&self, of: &str) -> Result<String, Problem> {
        bridge::reference::manual(&self.vm, of)
    }

    /// The engine's API for an editor: `signatures`, and the options of each of the `declarations`.
    pub fn api(&self) -> Result<serde_json::Value, Problem> {
        Ok(bridge::reference::api(&self.vm)?.0)
    }

    /// The globals, as a standard library for the linter selene.
    pub fn selene_library(&self) -> Result<String, Problem> {
        bridge::reference::globals(&self.vm)
    }
}
