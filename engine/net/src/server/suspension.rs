//! A room whose match is on disk and not in memory: after a restart, until its mods load, or until there is
//! memory for it. Its people can come, talk and wait.

use std::fs::File;
use std::sync::Arc;
use std::time::{Duration, Instant};

use moonkeep_sim::{Problems, Session, Simulation, Snapshot, Sources};

use super::journal::Journal;
use super::memory::with_copies;
use super::room::Room;
use super::saving::now_in_milliseconds;
use super::storage::{JOURNAL, SAVE};
use crate::lobby::Stage;

/// Mods that cannot be found cannot be watched, so they are looked for this often.
const LOOK_EVERY: Duration = Duration::from_secs(1);

impl Room<'_> {
    pub fn is_held(&self) -> bool {
        self.record.state.stage != Stage::Gathering && self.running.is_none()
    }

    pub fn simulation_bytes(&self) -> usize {
        let running = self.running.iter().map(|running| running.session.simulation());
        running.chain(&self.dry_run).map(Simulation::memory_used).sum()
    }

    /// Ends the room's hold, if that has become possible.
    pub fn check_hold(&mut self) {
        let is_attended = self.record.peers().next().is_some();
        match self.record.awaited_memory {
            Some(bytes) if is_attended && self.hub.memory.admit(self.record.state.id, bytes) => {
                self.record.awaited_memory = None;
                self.load();
            }
            None if self.next_look.is_some_and(|next| next <= Instant::now()) => self.load(),
            _ => {}
        }
    }

    /// Measures the room, and stops it if it is the one that must.
    pub fn keep_to_budget(&mut self) {
        let history = self.running.as_ref().map_or(0, |running| running.history_bytes());
        let (id, bytes) = (self.record.state.id, with_copies(self.simulation_bytes()) + history);
        self.hub.memory.report(id, bytes);
        if self.hub.memory.must_stop(id) {
            self.stop_for_memory(bytes);
        }
        self.brake.settle(self.simulation_bytes());
    }

    fn stop_for_memory(&mut self, bytes: usize) {
        self.record.awaited_memory = Some(bytes);
        // The others' matches come first, so it stops even if it cannot be saved. That has been logged.
        let _ = self.put_away();
        self.dry_run = None;
        self.hub.memory.report(self.record.state.id, 0);
        self.hub.metrics.memory_stops.add(1);
        self.await_memory(bytes);
    }

    fn await_memory(&mut self, bytes: usize) {
        let (needed, budget) = (bytes >> 20, self.hub.memory.budget >> 20);
        self.log(&format!("stopped for want of memory: it needs {needed} MiB of the {budget} for all rooms"));
        let can_fit = bytes <= self.hub.memory.admission_limit();
        let problem = match (self.is_held(), self.hub.archive.is_some(), can_fit) {
            (false, _, true) => "The server is short of memory. This match can start when it has more.",
            (false, _, false) => "This match needs more memory than the server has.",
            (true, true, true) => {
                "The server is short of memory. The match is saved, and goes on when it has more."
            }
            (true, true, false) => "The match needs more memory than the server has. It is saved there.",
            (true, false, _) => "The server ran short of memory, and had to end this match.",
        };
        self.record.state.problem = Some(problem.into());
        if self.is_held() && self.hub.archive.is_none() {
            (self.record.state.stage, self.record.awaited_memory) = (Stage::Over, None);
        }
    }

    /// Brings the room's plan or its match into memory, under the mods as they are now.
    pub fn load(&mut self) {
        self.next_look = None;
        if let Some(bytes) = self.record.awaited_memory {
            return self.await_memory(bytes);
        }
        if self.record.state.stage == Stage::Gathering {
            self.dry_run = None;
            return self.plan_again();
        }
        if let Err(problems) = self.resume() {
            let problem = format!("The match goes on when this is mended on the server:\n{problems}");
            if self.record.state.problem.replace(problem) != self.record.state.problem {
                self.log(&format!("cannot be resumed, and is held until a fix is saved:\n{problems}"));
            }
        }
        self.keep_to_budget();
    }

    /// No tick runs until someone is back.
    fn resume(&mut self) -> Result<(), Problems> {
        let Some(folder) = self.folder() else { return Ok(()) };
        let (library, plan) = (&self.hub.config.library, &self.record.state.plan);
        let found = library.sources(&plan.game, &plan.mods);
        let installed = Arc::new(found.inspect_err(|_| self.next_look = Some(Instant::now() + LOOK_EVERY))?);
        self.hub.watch(&installed);
        let (journal, save) = (folder.join(JOURNAL), folder.join(SAVE));
        let on_disk: u64 = [&journal, &save].iter().flat_map(std::fs::metadata).map(|file| file.len()).sum();
        self.brake.grow_to(on_disk as usize);
        let replayed = File::open(&journal).ok().and_then(|file| {
            let replayed = Journal::read(file, &installed).map_err(Problems::from);
            let replayed = replayed.and_then(|journal| journal.replay(library, &save));
            replayed.map_err(|problems| self.log(&problems.in_file(&journal).to_string())).ok()
        });
        let session = match replayed {
            Some(mut session) => {
                let is_over = self.record.state.stage == Stage::Over;
                if !is_over && **session.simulation().sources() != *installed {
                    session.reload(installed)?;
                }
                session
            }
            None => {
                let session =
                    Session::resume(library.clone(), Sources::clone(&installed), &Snapshot::read(&save)?)?;
                // Its past is lost, so what follows is another replay.
                self.set_aside(&[JOURNAL]);
                self.record.began = now_in_milliseconds();
                session
            }
        };
        session.simulation().set_quiet(true);
        let (tick, has_past) = (session.now(), session.span().0 < session.now());
        self.play(session);
        if has_past {
            // A crash has written none. A failure is logged, and the end of the match tries again.
            let _ = self.write_replay();
        }
        self.log(&format!("resumed at tick {tick}"));
        Ok(())
    }
}
