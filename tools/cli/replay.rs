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
}

pub fn replay(library: Library, options: &Options) -> Result<(), Failure> {
    let replay = Replay::read(&options.file)?;
    let warn =
        |warning: Option<moonkeep_sim::Problem>| tell(warning.map(|it| it.in_file(&options.file)).as_slice());
    let in_file = |problems: moonkeep_sim::Problems| problems.in_file(&options.file);
    if options.headless {
        let (simulation, warning) = replay.play_through().map_err(in_file)?;
        warn(warning);
        return Ok(crate::run::summarise(&simulation, options.json)?);
    }
    warn(replay.version_warning());
    let session = Session::of_replay(library.clone(), replay).map_err(in_file)?;
    window::open(library, FirstScreen::Play(Box::new(session))).map(drop)
}
