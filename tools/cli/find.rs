//! `moonkeep find`

use std::path::PathBuf;

use moonkeep_sim::{Problem, Replay};
use serde_json::json;

use crate::failure::{Failure, say, tell};

#[derive(clap::Args)]
pub struct Options {
    /// A replay, as --record writes
    replay: PathBuf,
    /// A Lua expression, such as '#73.health.left <= 0' or 'saved.gold < 0'
    #[arg(allow_hyphen_values = true)]
    condition: String,
    /// Print {"tick":N}, in which N is null if it never holds
    #[arg(long)]
    json: bool,
}

pub fn find(options: &Options) -> Result<(), Failure> {
    let replay = Replay::read(&options.replay)?;
    tell(replay.version_warning().map(|warning| warning.in_file(&options.replay)).as_slice());
    let found = replay.find(&options.condition)?;
    match found {
        _ if options.json => say(json!({ "tick": found })),
        Some(tick) => say(format_args!("tick {tick}")),
        None => {}
    }
    found.map(drop).ok_or_else(|| Problem::new("the condition holds at no tick of this replay").into())
}
