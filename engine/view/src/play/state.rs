//! A match that is open in the window, and what each action does to it. Whatever replaces a match or ends it
//! first keeps it as an autosave.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use moonkeep_sim::scene::Scene;
use moonkeep_sim::{
    LongWork, Problem, Problems, ProgressFolder, Session, Sources, Start, Tick, is_deferred, limits,
};
use moonkeep_ui::atlas::Atlas;
use moonkeep_ui::screen::{EditorScreen, RemoteMatch};

use super::fault_overlay::Notices;
use super::menu::{MatchKind, Menu};
use super::remote::Remote;
use crate::action::{MatchAction, SPEEDS, SourceLine};
use crate::loading::LoadingScreen;
use crate::other_mods::OtherMods;
use crate::platform::Resume;
use crate::saves::{MatchSaves, SaveFolder, name_of};
use crate::toasts::Toasts;
use crate::workbench::Workbench;

pub(super) struct Waiting {
    pub screen: LoadingScreen,
    /// The session's, when the work began.
    pub generation: u64,
}

pub struct MatchState {
    pub session: Session,
    pub scene: Scene,
    /// The editor is beside it, and keeps its rules up to date.
    pub has_editor: bool,
    /// The editor started it, and it is never autosaved.
    pub is_playtest: bool,
    pub remote: Option<Remote>,
    /// The replay of that match, for the window to turn to.
    pub review: Option<Box<Session>>,
    /// It is such a replay, and leaving it leads back to the match.
    is_review: bool,
    pub(super) atlas: Atlas,
    pub(super) toasts: Toasts,
    pub(super) notices: Notices,
    pub(super) menu: Option<Menu>,
    pub(super) question: Option<OtherMods>,
    pub(super) workbench: Workbench,
    pub(super) saves: MatchSaves,
    pub(super) waiting: Option<Waiting>,
    /// A replay takes no commands until the viewer takes over.
    pub(super) replaying: bool,
    /// The session's count of them, as the person was last told.
    pub(super) branches: u64,
    pub(super) leaving: bool,
    /// Whether the person has been told that the match could not be kept.
    is_unsavable: bool,
}

impl MatchState {
    pub fn new(mut session: Session) -> MatchState {
        let failure = session.watch().err();
        session.explain_faults();
        session.limit_time(Some(limits::TICK_TIME));
        MatchState::unwatched(session).warned(failure)
    }

    pub fn warned(mut self, warning: Option<Problem>) -> MatchState {
        self.notices.problems.extend(warning);
        self
    }

    pub fn playtest(mut session: Session) -> MatchState {
        session.explain_faults();
        session.limit_time(Some(limits::TICK_TIME));
        MatchState { is_playtest: true, has_editor: true, ..MatchState::unwatched(session) }
    }

    pub fn remote(session: Session, lobby: Box<dyn RemoteMatch>) -> MatchState {
        let mut state = MatchState::unwatched(session);
        state.saves.keeps_history = false;
        MatchState { remote: Some(Remote::new(lobby)), replaying: false, ..state }
    }

    /// The replay of a match that is run elsewhere, paused at its end with the workbench open.
    pub fn review(mut session: Session) -> MatchState {
        session.explain_faults();
        session.set_developer(true);
        let mut state = MatchState { replaying: true, is_review: true, ..MatchState::unwatched(session) };
        (state.scene.pace.paused, state.scene.pace.developer) = (true, true);
        state
    }

    fn unwatched(session: Session) -> MatchState {
        MatchState {
            saves: MatchSaves::new(&session),
            replaying: session.span().1 > session.now(),
            branches: session.branches(),
            session,
            scene: Scene::default(),
            has_editor: false,
            is_playtest: false,
            remote: None,
            review: None,
            is_review: false,
            atlas: Atlas::default(),
            toasts: Toasts::default(),
            notices: Notices::default(),
            menu: None,
            question: None,
            waiting: None,
            workbench: Workbench::default(),
            leaving: false,
            is_unsavable: false,
        }
    }

    pub fn game(&self) -> &str {
        self.rules().game()
    }

    pub fn rules(&self) -> &Arc<Sources> {
        self.session.simulation().sources()
    }

    /// Whether the match is another's to pause, hurry or end.
    pub fn is_guest(&self) -> bool {
        self.kind() == MatchKind::Joined
    }

    fn kind(&self) -> MatchKind {
        match &self.remote {
            Some(remote) if remote.playback.may_develop => MatchKind::Hosted,
            Some(_) => MatchKind::Joined,
            None if self.is_playtest => MatchKind::Playtest,
            None if self.is_review => MatchKind::Review,
            None if self.has_editor => MatchKind::Edited,
            None => MatchKind::Local,
        }
    }

    pub fn apply(&mut self, action: MatchAction) {
        if let Err(Problems(problems)) = self.try_to_apply(action) {
            self.notices.problems = problems;
        }
    }

    fn try_to_apply(&mut self, action: MatchAction) -> Result<(), Problems> {
        let menu = self.menu.take();
        if self.remote.as_mut().is_some_and(|remote| remote.intercept(&action, &mut self.toasts)) {
            return Ok(());
        }
        let pace = &mut self.scene.pace;
        match action {
            MatchAction::Menu => {
                let (opens, kind) = (menu.is_none() && self.question.take().is_none(), self.kind());
                self.menu = opens.then(|| Menu::new(&self.session, &mut self.scene, kind));
            }
            MatchAction::Pause => pace.paused = !pace.paused,
            MatchAction::Slower => {
                pace.speed = SPEEDS.into_iter().rfind(|&speed| speed < pace.speed).unwrap_or(pace.speed)
            }
            MatchAction::Faster => {
                pace.speed = SPEEDS.into_iter().find(|&speed| speed > pace.speed).unwrap_or(pace.speed)
            }
            MatchAction::Developer => {
                pace.developer = !pace.developer;
                self.session.set_developer(pace.developer);
            }
            // What goes wrong in these two is the session's fault, which has a notice of its own.
            MatchAction::Step => {
                pace.paused = true;
                if !self.replaying || self.session.now() < self.session.span().1 {
                    let _ = self.session.tick();
                }
            }
            MatchAction::Seek(tick) => {
                pace.paused = true;
                // The autosave stays at the furthest point, while the match is in the past.
                let kept = self.autosave();
                let _ = self.session.seek(tick);
                kept?;
            }
            MatchAction::ReturnTo(future) => {
                pace.paused = true;
                let kept = self.autosave();
                let returned = self.session.return_to(future);
                self.branches = self.session.branches();
                returned.and(kept)?;
            }
            MatchAction::TakeOver => self.replaying = false,
            // These need the editor, which only a frame has.
            MatchAction::Edit | MatchAction::Visit(..) => {}
            MatchAction::Review => {
                match self.remote.as_ref().map(|remote| remote.lobby.replay(&mut self.session)) {
                    Some(Ok(session)) => self.review = Some(Box::new(session)),
                    Some(Err(problems)) => problems.0.into_iter().for_each(|it| self.toasts.warn(it.message)),
                    None => {}
                }
            }
            MatchAction::QuickSave => self.quick_save()?,
            MatchAction::QuickLoad => self.quick_load()?,
            MatchAction::Save(name) => self.save_as(&self.save_folder().free_name(&name))?,
            MatchAction::SaveOver(name) => self.save_as(&name)?,
            MatchAction::SaveReplay(name) => self.save_replay(&name)?,
            MatchAction::Load(path) => self.load(&path)?,
            MatchAction::LoadWithItsMods(path) => self.load_with_its_mods(&path)?,
            MatchAction::LoadUnderTheseRules(path) => self.load_under_these_rules(&path)?,
            MatchAction::Restart => self.start_again(self.session.how_it_began())?,
            MatchAction::Start(start) => self.start_again(start)?,
            MatchAction::Leave => {
                self.keep_before_leaving()?;
                self.leaving = true;
            }
        }
        self.scene.keep_pace(self.session.simulation());
        Ok(())
    }

    pub fn open_editor(&mut self, editor: &mut dyn EditorScreen) {
        // Edits that are never saved must not be in the only autosave.
        let opened = self.autosave().and_then(|()| editor.join(&self.session));
        self.saves.branch();
        self.has_editor = opened.is_ok();
        self.notices.problems.extend(opened.err());
    }

    pub fn visit(
        &mut self,
        tick: Option<Tick>,
        line: Option<SourceLine>,
        editor: Option<&mut (dyn EditorScreen + 'static)>,
    ) {
        tick.into_iter().for_each(|tick| self.apply(MatchAction::Seek(tick)));
        let Some((line, editor)) = line.filter(|line| self.rules().text(&line.file).is_some()).zip(editor)
        else {
            return;
        };
        if !self.has_editor {
            self.open_editor(editor);
        }
        if self.has_editor {
            editor.show_line(self.session.simulation().sources(), &line.file, line.number);
        }
    }

    /// A match that has just been loaded from this save.
    pub fn loaded(mut session: Session, path: &Path) -> MatchState {
        session.keep_progress(ProgressFolder::of_user(session.library()));
        let saves = MatchSaves::resume(&mut session, path);
        MatchState { saves, ..MatchState::new(session) }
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

    fn save_folder(&self) -> SaveFolder {
        SaveFolder::saves(self.session.library(), self.game())
    }

    /// The save from which the match would go on.
    pub fn latest_save(&self) -> Option<&str> {
        self.saves.latest()
    }

    fn is_autosaved(&self) -> bool {
        !self.replaying && self.remote.is_none() && !self.is_playtest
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
    fn keep_before_leaving(&mut self) -> Result<(), Problem> {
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

    fn quick_save(&mut self) -> Result<(), Problem> {
        let other = self.saves.quick_save(&mut self.session)?;
        self.toasts.tell("Saved as \"quick save\"");
        if let Some(name) = other {
            self.toasts.tell(format!("The quick save that was there is now \"{name}\""));
        }
        Ok(())
    }

    fn quick_load(&mut self) -> Result<(), Problems> {
        match self.saves.quick_save_path(&self.session) {
            Some(path) => return self.load(&path),
            None => self.toasts.warn("There is no quick save yet."),
        }
        Ok(())
    }

    fn save_as(&mut self, name: &str) -> Result<(), Problem> {
        self.saves.save_as(&mut self.session, name)?;
        self.toasts.tell(format!("Saved as \"{name}\""));
        Ok(())
    }

    fn save_replay(&mut self, name: &str) -> Result<(), Problem> {
        let replays = SaveFolder::replays(self.session.library(), self.game());
        let name = replays.free_name(name);
        self.session.replay()?.write(&replays.path(&name))?;
        self.toasts.tell(format!("Saved the replay \"{name}\""));
        Ok(())
    }

    /// It asks first, if the save has other mods than the match.
    fn load(&mut self, path: &Path) -> Result<(), Problems> {
        if !self.has_editor {
            let mods: Vec<_> = self.rules().mods().iter().map(|each| each.name().into()).collect();
            self.question = OtherMods::of(self.session.library(), path, &mods)?;
        }
        if self.question.is_none() { self.load_under_these_rules(path) } else { Ok(()) }
    }

    fn load_with_its_mods(&mut self, path: &Path) -> Result<(), Problems> {
        let session = Session::open(self.session.library().clone(), path)?;
        self.keep_before_loading(path)?;
        *self = MatchState::loaded(session, path);
        self.toasts.tell(format!("Loaded \"{}\"", name_of(path)));
        Ok(())
    }

    fn load_under_these_rules(&mut self, path: &Path) -> Result<(), Problems> {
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

    fn start_again(&mut self, start: Start) -> Result<(), Problems> {
        self.insist(MatchSaves::set_aside)?;
        match self.session.restart(start.clone()) {
            Ok(()) => self.restarted(),
            Err(problems) if problems.0.iter().any(is_deferred) => {
                self.wait_for(self.session.deferred_restart(start))
            }
            Err(problems) => return Err(problems),
        }
        Ok(())
    }

    pub(super) fn wait_for(&mut self, work: LongWork) {
        self.waiting =
            Some(Waiting { screen: LoadingScreen::new(work), generation: self.session.generation() });
    }

    pub(super) fn restarted(&mut self) {
        self.saves = MatchSaves::new(&self.session);
        self.begin_again();
    }

    fn begin_again(&mut self) {
        (self.replaying, self.scene.pace.paused, self.branches) = (false, false, 0);
        self.notices.problems.clear();
        self.workbench.forget_match();
        self.scene.start_again(self.session.simulation());
    }
}
