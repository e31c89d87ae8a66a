//! Saving, loading and starting again. Whatever replaces a match or ends it first keeps it as an autosave.

use std::path::{Path, PathBuf};

use moonkeep_sim::{Problem, Problems, Session, Start};

use super::Play;
use crate::other_mods::OtherMods;
use crate::platform::Resume;
use crate::saves::{MatchSaves, SaveFolder, name_of};

impl Play {
    /// A match that has just been loaded from this save.
    pub fn loaded(mut session: Session, path: &Path) -> Play {
        let saves = MatchSaves::resume(&mut session, path);
        Play { saves, ..Play::new(session) }
    }

    /// Goes on from a save, in place of a match that has only just begun. If that fails, the new one stays.
    pub fn resume(&mut self, resume: &Resume) {
        let folder = self.save_folder();
        let (Resume::Save(name) | Resume::Shared(Some(name))) = resume else {
            return self.resume_from(folder.waiting().map(|file| file.path.clone()), resume);
        };
        self.resume_from(folder.named(name).map(|file| file.path.clone()), resume);
    }

    fn resume_from(&mut self, path: Option<PathBuf>, resume: &Resume) {
        let Some(path) = path else { return };
        let is_shared = matches!(resume, Resume::Shared(_));
        let loaded =
            if is_shared { self.load_under_these_rules(&path) } else { self.load_with_its_mods(&path) };
        if let Err(problems) = loaded {
            eprintln!("{problems}");
            self.toasts.warn("This game has changed, so your last match cannot go on. Its save is kept.");
        } else if is_shared {
            // What a new version of the game no longer uses is its maker's concern, and not the player's.
            self.session.take_warnings().iter().for_each(|warning| eprintln!("{warning}"));
        }
    }

    pub(super) fn save_folder(&self) -> SaveFolder {
        SaveFolder::saves(self.session.library(), self.game())
    }

    /// The save from which the match would go on.
    pub fn latest_save(&self) -> Option<&str> {
        self.saves.latest()
    }

    fn is_autosaved(&self) -> bool {
        !self.replaying && self.driven.is_none() && !self.is_playtest
    }

    /// Keeps a match that is under way.
    pub fn autosave(&mut self) -> Result<(), Problem> {
        if self.is_autosaved() {
            self.saves.autosave(&mut self.session)?;
            self.saves.prune(&self.session);
        }
        Ok(())
    }

    /// The same, before the match is gone. After one failure has been shown, the person may go on without.
    pub(super) fn keep_before_leaving(&mut self) -> Result<(), Problem> {
        self.insist(MatchSaves::autosave)
    }

    fn insist(
        &mut self,
        keep: fn(&mut MatchSaves, &mut Session) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let kept = if self.is_autosaved() { keep(&mut self.saves, &mut self.session) } else { Ok(()) };
        let was_told = std::mem::replace(&mut self.is_unsavable, kept.is_err());
        kept.or_else(|problem| match was_told {
            true => Ok(()),
            false => Err(problem.hint("the match could not be kept; do the same again to go on without it")),
        })
    }

    pub(super) fn quick_save(&mut self) -> Result<(), Problem> {
        let other = self.saves.quick_save(&mut self.session)?;
        self.toasts.tell("Saved as \"quick save\"");
        if let Some(name) = other {
            self.toasts.tell(format!("The quick save that was there is now \"{name}\""));
        }
        Ok(())
    }

    pub(super) fn quick_load(&mut self) -> Result<(), Problems> {
        match self.saves.quick_save_path(&self.session) {
            Some(path) => return self.load(&path),
            None => self.toasts.warn("There is no quick save yet."),
        }
        Ok(())
    }

    pub(super) fn save_as(&mut self, name: &str) -> Result<(), Problem> {
        self.saves.save_as(&mut self.session, name)?;
        self.toasts.tell(format!("Saved as \"{name}\""));
        Ok(())
    }

    pub(super) fn save_replay(&mut self, name: &str) -> Result<(), Problem> {
        let replays = SaveFolder::replays(self.session.library(), self.game());
        let name = replays.free_name(name);
        self.session.replay()?.write(&replays.path(&name))?;
        self.toasts.tell(format!("Saved the replay \"{name}\""));
        Ok(())
    }

    /// It asks first, if the save has other mods than the match.
    pub(super) fn load(&mut self, path: &Path) -> Result<(), Problems> {
        if !self.has_editor {
            let mods: Vec<_> = self.rules().mods().iter().map(|each| each.name().into()).collect();
            self.question = OtherMods::of(self.session.library(), path, &mods)?;
        }
        if self.question.is_none() { self.load_under_these_rules(path) } else { Ok(()) }
    }

    pub(super) fn load_with_its_mods(&mut self, path: &Path) -> Result<(), Problems> {
        let session = Session::open(self.session.library().clone(), path)?;
        self.keep_before_loading(path)?;
        *self = Play::loaded(session, path);
        self.toasts.tell(format!("Loaded \"{}\"", name_of(path)));
        Ok(())
    }

    pub(super) fn load_under_these_rules(&mut self, path: &Path) -> Result<(), Problems> {
        self.keep_before_loading(path)?;
        self.session.load(path)?;
        self.saves = MatchSaves::resume(&mut self.session, path).after(&self.saves);
        self.begin_again();
        self.toasts.tell(format!("Loaded \"{}\"", name_of(path)));
        Ok(())
    }

    fn keep_before_loading(&mut self, path: &Path) -> Result<(), Problem> {
        if self.saves.latest() == Some(&name_of(path)) {
            self.saves.branch();
        }
        self.insist(MatchSaves::set_aside)
    }

    pub(super) fn start_again(&mut self, start: Start) -> Result<(), Problems> {
        self.insist(MatchSaves::set_aside)?;
        self.session.restart(start)?;
        self.saves = MatchSaves::new(&self.session);
        self.begin_again();
        Ok(())
    }

    fn begin_again(&mut self) {
        (self.replaying, self.scene.pace.paused, self.branches) = (false, false, 0);
        self.troubles.clear();
        self.workbench.forget_match();
        self.scene.start_again(self.session.simulation());
    }
}
