//! Hot reload: a snapshot, restored in a fresh VM that is swapped in only if all goes well.

use std::sync::Arc;

use super::{Input, Session};
use crate::task::Task;
use crate::{Problem, Problems, Simulation, Snapshot, Sources, Start, Vm, Watcher};

/// What came of an edit.
#[derive(Clone, Debug, PartialEq)]
pub enum Reload {
    /// The new rules are running. It holds the files that changed, as `mod/path`; none if the edit
    /// only undid one that was refused.
    Done(Vec<String>),
    /// The old rules go on.
    Refused(Problems),
}

impl Session {
    /// Starts watching the mods' folders, for [`Self::poll`].
    pub fn watch(&mut self) -> Result<(), Problem> {
        self.on_disk.watcher.insert(Watcher::new()?).add(&self.on_disk.latest)
    }

    /// Reloads if an edit has been saved. Call it often.
    pub fn poll(&mut self) -> Option<Reload> {
        if let Some(differs) = self.on_disk.restart_check.as_ref().and_then(Task::poll) {
            (self.on_disk.offers_restart, self.on_disk.restart_check) = (differs, None);
        }
        if !self.on_disk.watcher.as_mut()?.settled() {
            if self.on_disk.retired.take().is_none() && self.on_disk.spare.is_none() {
                self.on_disk.spare = Vm::new(self.on_disk.latest.clone(), false).ok();
            }
            return None;
        }
        self.reload_from_disk_if(|| true)
    }

    /// Reads the mods again, and reloads if they have changed.
    pub fn reload_from_disk(&mut self) -> Option<Reload> {
        let read = self.read_and_load();
        self.take_in(read)
    }

    /// The same, but what was read is dropped if another save began meanwhile, since it may be half of that.
    /// A caller with a [`Watcher`] of its own passes [`Watcher::is_still_settled`].
    pub fn reload_from_disk_if(&mut self, is_still_settled: impl FnOnce() -> bool) -> Option<Reload> {
        let read = self.read_and_load();
        let is_whole =
            self.on_disk.watcher.as_mut().is_none_or(Watcher::is_still_settled) && is_still_settled();
        is_whole.then(|| self.take_in(read)).flatten()
    }

    /// The mods as they are on disk, loaded; `None` if they have not changed.
    fn read_and_load(&mut self) -> Result<Option<Simulation>, Problems> {
        let sources = self.library.read_again(&self.on_disk.latest)?;
        self.on_disk.watcher.as_mut().map_or(Ok(()), |watcher| watcher.add(&sources))?;
        (sources != *self.on_disk.latest).then(|| self.load_edited(Arc::new(sources))).transpose()
    }

    fn load_edited(&mut self, sources: Arc<Sources>) -> Result<Simulation, Problems> {
        let host = self.cursor.simulation.vm.host();
        let Some(spare) = self.on_disk.spare.take_if(|_| host.instruments.are_none()) else {
            return self.simulation().load_beside(sources);
        };
        spare.host().sources.replace_once(sources);
        spare.host().quiet.set(host.quiet.get());
        Simulation::load_into(spare, None)
    }

    fn take_in(&mut self, read: Result<Option<Simulation>, Problems>) -> Option<Reload> {
        let reloaded = read.and_then(|loaded| {
            let Some(fresh) = loaded else { return Ok(Vec::new()) };
            let changes = self.on_disk.latest.changes(fresh.sources());
            self.carry_on_in(fresh).map(|()| changes)
        });
        let before = std::mem::replace(&mut self.on_disk.refused, reloaded.as_ref().err().cloned());
        match reloaded {
            Ok(changes) => (!changes.is_empty() || before.is_some()).then_some(Reload::Done(changes)),
            Err(problems) => (before.as_ref() != Some(&problems)).then_some(Reload::Refused(problems)),
        }
    }

    /// Why the files on disk are not the rules that are running.
    pub fn refused_edit(&self) -> Option<&Problems> {
        self.on_disk.refused.as_ref()
    }

    /// Whether an edit has changed how a match starts, which the running one cannot show.
    pub fn offers_restart(&self) -> bool {
        self.on_disk.offers_restart
    }

    pub fn decline_restart(&mut self) {
        self.on_disk.offers_restart = false;
    }

    /// Carries on under other rules. In the past, the recorded commands stay, and will meet the new rules.
    pub fn reload(&mut self, sources: Arc<Sources>) -> Result<(), Problems> {
        self.carry_on_in(self.simulation().load_beside(sources)?)
    }

    /// If the state cannot be saved, the edit may be the fix, so the match goes back to where it still could be.
    fn last_savable_state(&mut self) -> Result<Snapshot, Problem> {
        self.simulation().snapshot().or_else(|failure| {
            self.fail(failure.into(), None);
            self.simulation().snapshot()
        })
    }

    fn carry_on_in(&mut self, mut fresh: Simulation) -> Result<(), Problems> {
        let snapshot = self.last_savable_state()?;
        let (before, sources) = (self.simulation().sources().clone(), fresh.sources().clone());
        let moment = self.cursor.moment();
        fresh.restore_to_play(&snapshot)?;
        self.end_listing();
        self.carrying_view(|session| {
            let old = std::mem::replace(&mut session.cursor.simulation, fresh);
            session.on_disk.retired = session.on_disk.watcher.is_some().then_some(old);
            Ok(())
        })?;

        if moment < self.timeline.moment(self.timeline.end) && self.fault.is_none() {
            self.original.get_or_insert_with(|| self.timeline.clone());
        }
        let timeline = &mut self.timeline;
        timeline.fork(moment);
        let later = timeline.inputs.split_off(moment.applied);
        timeline.inputs.push((moment.tick, Input::Rules(sources.clone())));
        timeline.inputs.extend(later.into_iter().filter(|(_, input)| !matches!(input, Input::Rules(_))));
        self.cursor.applied += 1;
        self.fault = None;
        if let Ok(snapshot) = self.simulation().snapshot() {
            self.keep_checkpoint(&snapshot);
        }

        self.on_disk.latest = sources.clone();
        if self.on_disk.watcher.is_some() {
            let start = self.how_it_began();
            self.on_disk.restart_check =
                Some(Task::start(move || starts_differently(before, sources, &start)));
        }
        Ok(())
    }

    /// After going back, the rules are those of that time. A new future is played under today's.
    pub(super) fn use_latest_rules(&mut self) -> Result<(), Problems> {
        let latest = self.on_disk.latest.clone();
        if Arc::ptr_eq(self.simulation().sources(), &latest) { Ok(()) } else { self.reload(latest) }
    }
}

/// Running both starts finds any change that matters, in whatever function or file it was made.
fn starts_differently(before: Arc<Sources>, after: Arc<Sources>, start: &Start) -> bool {
    let is_map = |file: &String| {
        file.ends_with(".json") && !["/mod.json", "/tests/", "/lang/"].iter().any(|part| file.contains(part))
    };
    let checksum = |sources| {
        let mut simulation = Simulation::load_quietly(sources).ok()?;
        // A browser would wait for both.
        simulation.defer_long_work(cfg!(target_family = "wasm"));
        simulation.start(start).and_then(|()| simulation.snapshot()).ok().map(|snapshot| snapshot.checksum())
    };
    before.changes(&after).iter().any(is_map) || checksum(before) != checksum(after)
}
