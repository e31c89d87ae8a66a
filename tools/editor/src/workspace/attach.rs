//! Editing beside a match that the editor did not start, and which may have other mods than the open one.

use std::sync::Arc;

use moonkeep_sim::{Library, Package, Problem, Problems, Sources};

use super::Workspace;

/// Its folder, or else its name.
fn whereabouts(package: &Package) -> String {
    package.folder.as_ref().map_or_else(|| package.name().into(), |folder| folder.display().to_string())
}

impl Workspace {
    /// Opens the last of these mods that is the user's own. With none, it starts one.
    pub fn open_among(library: Library, rules: &Sources) -> Result<Workspace, Problem> {
        let game = rules.package(rules.game()).map(|game| whereabouts(game)).unwrap_or_default();
        let is_own =
            |package: &&Arc<Package>| package.folder.is_some() && !library.is_bundled(package.name());
        if let Some(own) = rules.mods().iter().rfind(is_own) {
            return Workspace::open(library, &game, Some(&whereabouts(own)));
        }
        let (installed, stem) = (library.installed(), format!("my_{}", rules.game()));
        let mut names = (1..).map(|count| if count == 1 { stem.clone() } else { format!("{stem}_{count}") });
        let name =
            names.find(|name| installed.iter().all(|listing| listing.name != *name)).unwrap_or_default();
        Workspace::start_after(library, &game, name, rules)
    }

    /// The name of the game that the open mod is, or is for.
    pub fn game_name(&self) -> &str {
        let loaded = self.catalogue.sources.as_ref().map(|sources| sources.game());
        loaded.or(self.loader.game.as_deref()).unwrap_or(self.name())
    }

    /// A match's rules, with the open mod as it is now and all that it needs.
    pub fn rules_among(&mut self, running: &Sources) -> Result<Arc<Sources>, Problems> {
        let edited = self.rules()?;
        let others = running.mods().iter().filter(|package| package.name() != self.name());
        // Of two mods with one name, the later stays.
        Ok(Arc::new(Sources::new(running.game(), edited.mods().iter().chain(others).cloned())?))
    }
}
