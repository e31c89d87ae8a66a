//! What `play` and `run` share: how a match begins, and what is written when it ends.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use moonkeep_sim::{
    Input, Library, Problem, Problems, Profile, ProgressFolder, Session, Simulation, Snapshot, Sources,
    Start, limits,
};
use moonkeep_view::FirstScreen;

use crate::failure::{Failure, tell};

/// Which game, with which mods and setup.
#[derive(clap::Args)]
pub struct Rules {
    /// A name or a folder
    pub game: String,
    /// Load this mod too; repeatable
    #[arg(long = "mod", value_name = "MOD")]
    pub mods: Vec<String>,
    /// Set a field of the game's setup; repeatable
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = setting)]
    settings: Vec<(String, String)>,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    rules: Rules,
    /// Seed of the random numbers [default: 0 under `run`, otherwise a fresh one]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=limits::SEED))]
    seed: Option<u64>,
    /// Start from a save
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Write a save on finishing
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write a replay, with the mods' sources in it
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Start from the progress in this folder, and store what is earned there [default: the user's, or none under `run`]
    #[arg(long, value_name = "DIR")]
    progress: Option<PathBuf>,
    /// The game's bots take every seat
    #[arg(long)]
    bot: bool,
    /// Also run a twin that is rebuilt from JSON in a fresh VM, and fail where they differ
    #[arg(long)]
    verify: bool,
}

/// For `--tick-seconds`, where 0 means no limit.
pub fn tick_time(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.map(|time| if time.is_zero() { Duration::MAX } else { time })
        .ok_or("write a number of seconds, or 0")
}

pub fn setting(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=')
        .map(|(key, value)| (key.trim().to_owned(), value.to_owned()))
        .ok_or("write KEY=VALUE")
}

impl Rules {
    pub fn start(&self, seed: u64, bots: bool) -> Start {
        let setup = self.settings.iter().map(|(key, value)| (key.clone(), value.as_str().into())).collect();
        Start { seed, setup, bots }
    }
}

fn load_to_start(sources: Sources, start: &Start, profile: Option<&Profile>) -> Result<Simulation, Failure> {
    let simulation = load(Arc::new(sources), profile)?;
    if simulation.is_playable() {
        simulation.check_start(start).map_err(Failure::Usage)?;
    }
    Ok(simulation)
}

impl Options {
    pub fn open(
        &self,
        library: Library,
        default_seed: u64,
        profile: Option<&Profile>,
        default_progress: Option<ProgressFolder>,
    ) -> Result<Session, Failure> {
        let progress = self.progress.as_ref().map(ProgressFolder::new).or(default_progress);
        let Rules { game, mods, .. } = &self.rules;
        let sources = library.sources(game, mods)?;
        let start = self.rules.start(self.seed.unwrap_or(default_seed), self.bot);
        let mut session = if let Some(path) = &self.load {
            let resumed = Session::resume_installed(library, game, mods, &Snapshot::read(path)?);
            let mut session = resumed.map_err(|problems| problems.in_file(path))?;
            if let Some(profile) = profile {
                profile.attach(&mut session)?;
            }
            if let Some(folder) = progress {
                session.keep_progress(folder);
            }
            if self.bot {
                session.input(Input::Bots)?;
            }
            let began = session.how_it_began().seed;
            if self.seed.is_some_and(|seed| seed != began) || !start.setup.is_empty() {
                tell(&[Problem::warning(
                    "a save has its own seed and setup, so --seed and --set do nothing here",
                )]);
            }
            session
        } else {
            let simulation = load_to_start(sources, &start, profile)?;
            match progress {
                Some(folder) => Session::begin_with_progress(library, simulation, start, folder)?,
                None => Session::begin(library, simulation, start)?,
            }
        };
        session.explain_faults();
        if self.record.is_some() {
            session.record_checksums();
        }
        if self.verify {
            session.verify()?;
        }
        Ok(session)
    }

    /// The same for a window, which shows a long start as it goes.
    pub fn first_screen(
        &self,
        library: &Library,
        default_seed: u64,
        default_progress: ProgressFolder,
    ) -> Result<FirstScreen, Failure> {
        if self.load.is_some() || self.record.is_some() || self.verify {
            let session = self.open(library.clone(), default_seed, None, Some(default_progress))?;
            return Ok(FirstScreen::Play(Box::new(session)));
        }
        let progress = self.progress.as_ref().map_or(default_progress, ProgressFolder::new);
        let start = self.rules.start(self.seed.unwrap_or(default_seed), self.bot);
        let simulation = load_to_start(library.sources(&self.rules.game, &self.rules.mods)?, &start, None)?;
        Ok(FirstScreen::new_match(library, simulation, start, progress)?)
    }

    pub fn outputs(&self) -> Result<Outputs, Failure> {
        let (save, record) = (
            self.save.as_deref().map(writable).transpose()?,
            self.record.as_deref().map(writable).transpose()?,
        );
        if save.is_some() && save == record {
            return Err(Failure::Usage(
                Problem::new("--save and --record name the same file").hint("give each its own"),
            ));
        }
        Ok(Outputs { save, record })
    }
}

/// Refuses now what could not be written later, when a match would be lost by it.
pub fn writable(path: &Path) -> Result<PathBuf, Problem> {
    // The current folder may be a mod's, and be replaced while the match runs.
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let cause = match absolute.ancestors().find(|place| place.exists()) {
        Some(place) if place == absolute && place.is_dir() => "it is a folder".to_owned(),
        Some(place) if place != absolute && !place.is_dir() => {
            format!("{} is not a folder", place.display())
        }
        _ => return Ok(absolute),
    };
    Err(Problem::new(format!("cannot write this file: {cause}")).hint("give another path").in_file(path))
}

pub fn load(sources: Arc<Sources>, profile: Option<&Profile>) -> Result<Simulation, Problems> {
    match profile {
        Some(profile) => profile.load(sources),
        None => Simulation::load(sources),
    }
}

/// The files that are written when the match is left.
pub struct Outputs {
    save: Option<PathBuf>,
    record: Option<PathBuf>,
}

impl Outputs {
    pub fn write(&self, session: &mut Session) -> Result<(), Problem> {
        let saved = self.save.as_ref().map_or(Ok(()), |path| session.save(path));
        self.record(session).map(drop).and(saved)
    }

    /// Writes only the replay, and says where, if one was asked for.
    pub fn record(&self, session: &mut Session) -> Result<Option<&Path>, Problem> {
        self.record.as_deref().map(|path| session.replay()?.write(path).map(|()| path)).transpose()
    }
}
