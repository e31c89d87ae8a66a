//! What a server writes: each running match when it stops, as a room and an ordinary save, and replays.

use std::path::{Path, PathBuf};

use moonkeep_sim::{Problem, Problems, Session, Snapshot, files, limits};
use serde_json::{Value as Json, json};

use super::hub::Hub;
use super::room::{Record, Room};
use crate::lobby::Stage;

const FORMAT: u64 = 1;
const WHAT: &str = "a saved room";
const ROOM: &str = "room.json";
const SAVE: &str = "save.json";

/// The rooms that the last clean stop left. One that cannot be read is reported and left where it is.
pub(super) fn saved_rooms(hub: &Hub) -> Vec<Record> {
    let folders =
        hub.config.saves.iter().filter_map(|folder| std::fs::read_dir(folder).ok()).flatten().flatten();
    let paths = folders.map(|folder| folder.path().join(ROOM)).filter(|path| path.is_file());
    paths
        .filter_map(|path| read(&path).map_err(|problem| hub.log(&problem.in_file(&path).to_string())).ok())
        .collect()
}

fn read(path: &Path) -> Result<Record, Problem> {
    let mut document: Json = files::document(&files::read(path, limits::LUA_FILE)?, FORMAT, WHAT)?;
    let damaged =
        |what: String| Problem::new(format!("this saved room is damaged: {what}")).hint("delete its folder");
    let mut record: Record =
        serde_json::from_value(document["room"].take()).map_err(|error| damaged(error.to_string()))?;
    if !(0.01..=1e4).contains(&record.state.pace.speed) {
        return Err(damaged("its speed is out of range".into()));
    }
    record.state.members.iter_mut().for_each(|member| member.present = false);
    record.state.problem = None;
    Ok(record)
}

impl Room<'_> {
    fn folder(&self) -> Option<PathBuf> {
        self.hub.config.saves.as_ref().map(|saves| saves.join(self.record.state.id.to_string()))
    }

    /// Saves a running match, for [`Self::resume`].
    pub fn put_away(&mut self) {
        if let Some(folder) = self.folder().filter(|_| self.record.state.stage == Stage::Playing) {
            match self.write(&folder) {
                Ok(()) => self.log(&format!("saved at tick {} in {}", self.record.tick, folder.display())),
                Err(problem) => self.log(&problem.to_string()),
            }
        }
        self.close_match();
    }

    fn write(&mut self, folder: &Path) -> Result<(), Problem> {
        self.running.as_mut().map_or(Ok(()), |running| running.session.save(&folder.join(SAVE)))?;
        // The room holds its members' tokens.
        #[cfg(unix)]
        std::fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700)).map_err(
            |error| Problem::new(format!("cannot make this folder private: {error}")).in_file(folder),
        )?;
        let document = json!({ "format": FORMAT, "room": self.record });
        files::write_whole(&folder.join(ROOM), &files::json_by_lines(&document))
    }

    /// Carries on under the mods as they are now. No tick runs until someone is back.
    pub fn resume(&mut self) -> Result<(), Problems> {
        let (folder, plan) = (self.folder().unwrap_or_default(), &self.record.state.plan);
        let library = &self.hub.config.library;
        let sources = library.sources(&plan.game, &plan.mods)?;
        self.hub.watch(&sources);
        let session = Session::resume(library.clone(), sources, &Snapshot::read(&folder.join(SAVE))?)?;
        session.simulation().set_quiet(true);
        self.log(&format!("resumed at tick {}", session.now()));
        self.play(session);
        // The save stays, for `moonkeep play --load` after a crash.
        std::fs::remove_file(folder.join(ROOM))
            .map_err(|error| Problem::new(error.to_string()).in_file(&folder).into())
    }

    pub fn write_replay(&mut self) {
        let (Some(folder), Some(running)) = (&self.hub.config.replays, &mut self.running) else { return };
        let time = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        let game = running.session.simulation().sources().game();
        let path = folder.join(format!("{game}-{time}-room-{}.json", self.record.state.id));
        match running.session.replay().and_then(|replay| replay.write(&path)) {
            Ok(()) => self.log(&format!("wrote {}", path.display())),
            Err(problem) => self.log(&problem.to_string()),
        }
    }
}
