//! The saves of the match that is being played. It writes over a file only if that is its own latest.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use moonkeep_sim::{Input, Problem, Replay, Session, Snapshot, Tick};

use super::note::{self, HISTORY, Id, Kind, Note};
use super::{AUTOSAVE, QUICK_SAVE, SaveFolder, retention};

/// How long a command may stay unsaved. A tab can be closed with no warning.
const AFTER_A_COMMAND: Duration = Duration::from_secs(if cfg!(target_family = "wasm") { 5 } else { 30 });
const WITH_NO_COMMAND: Duration = Duration::from_secs(120);
/// And autosaves take at most this part of the time.
const THRIFT: u32 = 100;
/// A match in which nobody has acted is not worth keeping before this much of its time has passed.
const GLANCE_SECONDS: u32 = 15;
/// A history holds the mods' files, so with more bytes of them than this none is kept.
const LARGEST_RULES: usize = 32 << 20;

pub struct MatchSaves {
    match_id: Id,
    /// The stamps of the autosave and of the quick save that it last wrote, or came from.
    autosave: Option<Id>,
    quick_save: Option<Id>,
    /// The save from which it would go on if the window were closed now.
    latest: Option<String>,
    /// Those from before a load that came with no history.
    earlier_commands: usize,
    kept: Progress,
    kept_at: Instant,
    took: Duration,
    /// A match that is run elsewhere does not hold its own past.
    pub keeps_history: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Progress {
    tick: Tick,
    inputs: usize,
    branches: u64,
    has_ended: bool,
}

impl Progress {
    fn of(session: &Session) -> Progress {
        let (tick, inputs, has_ended) = (session.now(), session.inputs().len(), session.simulation().ended());
        Progress { tick, inputs, branches: session.branches(), has_ended }
    }
}

fn folder(session: &Session) -> SaveFolder {
    SaveFolder::saves(session.library(), session.simulation().sources().game())
}

fn seconds(session: &Session) -> u32 {
    session.now().0 / session.simulation().tick_rate()
}

impl MatchSaves {
    pub fn new(session: &Session) -> MatchSaves {
        MatchSaves {
            match_id: Id::draw(),
            autosave: None,
            quick_save: None,
            latest: None,
            earlier_commands: 0,
            kept: Progress::of(session),
            kept_at: Instant::now(),
            took: Duration::ZERO,
            keeps_history: true,
        }
    }

    /// For a session that has just been loaded from this save. It gives the session the save's history.
    pub fn resume(session: &mut Session, path: &Path) -> MatchSaves {
        let (save, history) = (Snapshot::read(path).ok(), Replay::read(&note::beside(path, HISTORY)).ok());
        let has_history =
            save.as_ref().zip(history).is_some_and(|(save, history)| session.prepend(history, save));
        let mods: BTreeSet<_> =
            session.simulation().sources().mods().iter().map(|each| each.name()).collect();
        let has_its_mods = save.is_some_and(|save| save.mods().eq(mods));
        let note = path.metadata().ok().and_then(|about| Note::of(path, about.len()));
        let own = |kind| note.filter(|note| note.kind == kind && has_its_mods).map(|note| note.stamp);
        let mut saves = MatchSaves {
            match_id: note.map_or_else(Id::draw, |note| note.match_id),
            autosave: own(Kind::Auto),
            quick_save: own(Kind::Quick),
            latest: Some(super::name_of(path)),
            ..MatchSaves::new(session)
        };
        let recorded = if has_history { saves.commands(session) } else { 0 };
        saves.earlier_commands = note.map_or(1, |note| note.commands).saturating_sub(recorded);
        saves
    }

    /// For a save that was loaded in place of a match that has been set aside, and so is now the newer file.
    pub fn after(self, earlier: &MatchSaves) -> MatchSaves {
        let quick_save = earlier.quick_save.filter(|_| earlier.match_id == self.match_id);
        let kept =
            if earlier.latest.is_some() { Progress { inputs: usize::MAX, ..self.kept } } else { self.kept };
        MatchSaves { quick_save: self.quick_save.or(quick_save), kept, ..self }
    }

    pub fn latest(&self) -> Option<&str> {
        self.latest.as_deref()
    }

    /// Leaves its autosave as it is from now on. The next is another file.
    pub fn branch(&mut self) {
        self.autosave = None;
    }

    pub fn is_autosave_due(&self, session: &Session) -> bool {
        let wait = if session.inputs().len() == self.kept.inputs { WITH_NO_COMMAND } else { AFTER_A_COMMAND };
        self.kept_at.elapsed() > wait.max(self.took * THRIFT)
    }

    /// Keeps the match as it stands, unless there is nothing new to keep, or it has been rewound.
    pub fn autosave(&mut self, session: &mut Session) -> Result<(), Problem> {
        self.keep(session, AUTOSAVE)
    }

    /// The same, for one that is about to be replaced. The plain name is left for what is played next.
    pub fn set_aside(&mut self, session: &mut Session) -> Result<(), Problem> {
        self.keep(session, &format!("{AUTOSAVE} 2"))
    }

    fn keep(&mut self, session: &mut Session, first_name: &str) -> Result<(), Problem> {
        let (progress, began) = (Progress::of(session), Instant::now());
        self.kept_at = began;
        if progress == self.kept || session.now() < session.span().1 {
            return Ok(());
        }
        if progress.branches != self.kept.branches {
            self.branch();
        }
        let folder = folder(session);
        if progress.has_ended {
            if let Some((file, note)) = folder.newest_of(self.match_id) {
                Note { finished: true, ..note }.write(&file.path)?;
            }
            self.latest = None;
        } else if self.commands(session) > 0 || seconds(session) >= GLANCE_SECONDS {
            let own = folder.stamped(self.autosave).map(|file| file.name.clone());
            let name = own.unwrap_or_else(|| folder.free_name(first_name));
            self.autosave = Some(self.write(session, &folder.path(&name), Kind::Auto)?);
            self.latest = Some(name);
        }
        (self.kept, self.took) = (progress, began.elapsed());
        Ok(())
    }

    /// Removes the autosaves that are too many. One that cannot be removed does no harm.
    pub fn prune(&self, session: &Session) {
        let folder = folder(session);
        for stamp in retention::surplus(&folder.notes().map(|(_, note)| note).collect::<Vec<_>>()) {
            if let Some(file) = folder.stamped(Some(stamp)).filter(|_| Some(stamp) != self.autosave) {
                let _ = std::fs::remove_file(&file.path);
            }
        }
        folder.sweep();
    }

    /// A quick save of another match, or of another window, is kept under a number. It returns that name.
    pub fn quick_save(&mut self, session: &mut Session) -> Result<Option<String>, Problem> {
        let folder = folder(session);
        let (path, own) = (folder.path(QUICK_SAVE), folder.stamped(self.quick_save));
        let other =
            (path.exists() && own.is_none_or(|own| own.path != path)).then(|| folder.free_name(QUICK_SAVE));
        if let Some(name) = &other {
            folder.rename(&path, name)?;
        }
        self.quick_save = Some(self.write(session, &path, Kind::Quick)?);
        if let Some(earlier) = own.filter(|own| own.path != path) {
            // Another window gave it a number. If it stays, it does no harm.
            let _ = std::fs::remove_file(&earlier.path);
        }
        Ok(other)
    }

    /// Its own quick save, or else the latest of any match.
    pub fn quick_save_path(&self, session: &Session) -> Option<PathBuf> {
        let folder = folder(session);
        folder.stamped(self.quick_save).or(folder.named(QUICK_SAVE)).map(|file| file.path.clone())
    }

    pub fn save_as(&mut self, session: &mut Session, name: &str) -> Result<(), Problem> {
        self.write(session, &folder(session).path(name), Kind::Named).map(drop)
    }

    fn commands(&self, session: &Session) -> usize {
        let is_a_persons =
            |(_, input): &&(Tick, Input)| matches!(input, Input::Commands(_) | Input::Console(_));
        let recorded = session.inputs().iter().filter(is_a_persons).count();
        if session.how_it_began().bots { 0 } else { self.earlier_commands + recorded }
    }

    /// Returns the new stamp.
    fn write(&self, session: &mut Session, path: &Path, kind: Kind) -> Result<Id, Problem> {
        session.save(path)?;
        let note = Note {
            format: note::FORMAT,
            kind,
            match_id: self.match_id,
            stamp: Id::draw(),
            bytes: path.metadata().map_or(0, |about| about.len()),
            seconds: seconds(session),
            commands: self.commands(session),
            finished: session.simulation().ended(),
        };
        note.write(path)?;
        let rules: usize = session.simulation().sources().all_files().values().map(|file| file.len()).sum();
        if self.keeps_history && rules <= LARGEST_RULES {
            // The save stands without it, and the menu then says where a replay begins.
            let written = session.replay().and_then(|replay| replay.write(&note::beside(path, HISTORY)));
            written.unwrap_or_else(|problem| eprintln!("{problem}"));
        }
        Ok(note.stamp)
    }
}
