//! Playing the mod as it is now, saved or not.

use std::sync::Arc;

use moonkeep_sim::{Package, Problems, Session, Simulation, Sources, Start};
use serde_json::Value;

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
        let setup = value::members(&asked).chain(value::members(&test.setup));
        let setup = setup.map(|(key, value)| (key.clone(), value.clone())).collect();
        let mut session = Session::begin(
            self.library().clone(),
            simulation,
            Start { seed: test.seed, setup, bots: false },
        )?;
        if let Some(map) = &test.map {
            let mut event = serde_json::json!({ "map": map });
            if let Some((x, y)) = test.cell {
                (event["x"], event["y"]) = (x.into(), y.into());
            }
            session.console(&format!("emit(\"engine:playtest\", {})", lua::write(&event)))?;
        }
        Ok(session)
    }
}
