//! `moonkeep why`

use std::path::PathBuf;

use moonkeep_sim::{Problem, Replay, Write};
use serde_json::json;

use crate::failure::{Failure, note, say, tell};

#[derive(clap::Args)]
pub struct Options {
    /// A replay, as --record writes
    replay: PathBuf,
    /// The value, such as '#73.health.left', 'pond.state.list[1]' or 'pond:depth[3, 4]'
    path: String,
    /// A line of JSON for each write: the tick, the old and new values, the file and the line
    #[arg(long)]
    json: bool,
}

fn as_json(Write { tick, old, new, file, line, .. }: &Write) -> String {
    format!(r#"{{"tick":{tick},"old":{old},"new":{new},"file":{},"line":{}}}"#, json!(file), json!(line))
}

fn as_text(Write { tick, old_text, new_text, file, line, causes, .. }: &Write) -> String {
    let place =
        file.as_ref().zip(*line).map_or("by the engine".into(), |(file, line)| format!("at {file}:{line}"));
    let head = format!("tick {tick}: {old_text} → {new_text}, {place}");
    causes.iter().fold(head, |text, cause| format!("{text}\n   from {cause}"))
}

pub fn why(options: &Options) -> Result<(), Failure> {
    let (replay, mut count) = (Replay::read(&options.replay)?, 0);
    tell(replay.version_warning().map(|warning| warning.in_file(&options.replay)).as_slice());
    let last = replay.history(&options.path, |write| {
        count += 1;
        say(if options.json { as_json(&write) } else { as_text(&write) });
    })?;
    let path = options.path.trim();
    match (count, last.value.is_null(), last.advice) {
        (0, true, advice) => tell(&[Problem::warning(format!("{path} is nil in all of this replay"))
            .hint(advice.unwrap_or("the inspector shows each entity's number and fields".into()))]),
        (0, false, None) => {
            note(format_args!("nothing changed it: it is {} from the replay's start", last.text))
        }
        (_, false, Some(advice)) => note(advice),
        _ => {}
    }
    Ok(())
}
