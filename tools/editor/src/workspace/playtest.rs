//! Playing the mod as it is now, saved or not.

use std::sync::Arc;

use moonkeep_sim::{Package, Problems, Session, Simulation, Sources, Start};
use serde_json::{Value, json};

use super::Workspace;
use crate::map::Cell;
use crate::{lua, value};

#[derive(Clone, Debug, Default)]
pub struct Playtest {
    pub map: Option<String>,
    /// The one that is being edited, from which the game may choose where to start.
    pub prototype: Option<String>,
    pub cell: Option<Cell>,
    /// Values for the game's setup, over those that the game asks for.
    pub setup: Value,
    pub seed: u64,
}

impl Workspace {
    /// The rules with every edit so far. The open mod has no folder in them, so a match never rereads it.
    pub fn rules(&mut self) -> Result<Arc<Sources>, Problems> {
        let catalogue = self.current().map_err(|_| Problems(self.errors.clone()))?;
        let Some(sources) = &catalogue.sources else { return Err(Problems::default()) };
        let detach = |package: &Arc<Package>| {
            let mut package = Package::clone(package);
            package.folder.take_if(|_| package.manifest.name == self.loader.name);
            Arc::new(package)
        };
        Ok(Arc::new(Sources::new(sources.game(), sources.mods().iter().map(detach))?))
    }

    pub fn playtest(&mut self, test: &Playtest) -> Result<Session, Problems> {
        let simulation = Simulation::load(self.rules()?)?;
        let asked = simulation.playtest_setup(test.map.as_deref(), test.prototype.as_deref())?;
        // A game that is built on another has that one's advice, and need not have its setup.
        let is_declared = |key: &String| self.catalogue.setup.members().iter().any(|(name, _)| name == key);
        let asked =
            value::members(&asked).filter(|(key, _)| is_declared(key) || self.catalogue.game_has_playtest());
        let setup = asked.chain(value::members(&test.setup).filter(|(key, _)| is_declared(key)));
        let setup = setup.map(|(key, value)| (key.clone(), value.clone())).collect();
        let mut session = Session::begin(
            self.library().clone(),
            simulation,
            Start { seed: test.seed, setup, bots: false },
        )?;
        let (x, y) = test.cell.unzip();
        let can_be_named = |name: &&String| self.catalogue.with(None).any(|each| each.name == **name);
        let event = match (&test.map, test.prototype.as_ref().filter(can_be_named)) {
            (Some(map), _) if x.is_none() => Some(("playtest", json!({ "map": map }))),
            (Some(map), _) => Some(("playtest", json!({ "map": map, "x": x, "y": y }))),
            (None, Some(prototype)) => Some(("playtest_prototype", json!({ "prototype": prototype }))),
            (None, None) => None,
        };
        if let Some((name, data)) = event {
            session.console(&format!("emit(\"engine:{name}\", {})", lua::write(&data)))?;
        }
        Ok(session)
    }
}
