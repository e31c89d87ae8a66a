//! `moonkeep replay`

use std::path::PathBuf;

use moonkeep_sim::{Library, Replay, Session};
use moonkeep_view::FirstScreen;

use crate::failure::{Failure, tell};
use crate::window;

#[derive(clap::Args)]
pub struct Options {
    file: PathBuf,
    /// Run it with no window, and check its hashes
    #[arg(long)]
    headless: bool,
    /// End with a line of JSON: the tick, the hash and the outcome
    #[arg(long, requires = "headless")]
    json: bool,
    /// Write the time that each Lua function took, for speedscope
    #[arg(long, value_name = "FILE", requires = "headless")]
    profile: Option<PathBuf>,
}

pub fn replay(library: Library, options: &Options) -> Result<(), Failure> {
    let replay = Replay::read(&options.file)?;
    let warn =
        |warning: Option<moonkeep_sim::Problem>| tell(warning.map(|it| it.in_file(&options.file)).as_slice());
    let in_file = |problems: moonkeep_sim::Problems| problems.in_file(&options.file);
    if options.headless {
        return crate::run::profiled(options.profile.as_deref(), |profile| {
            let loaded = crate::match_options::load(replay.sources(), profile);
            let (simulation, warning) = loaded.and_then(|it| replay.play_through_in(it)).map_err(in_file)?;
            warn(warning);
            Ok(crate::run::summarise(&simulation, options.json)?)
        });
    }
    warn(replay.version_warning());
    let session = Session::of_replay(library.clone(), replay).map_err(in_file)?;
    window::open(library, FirstScreen::Play(Box::new(session))).map(drop)
}
