//! From saving a file to running it, on a copy of a game in mid-play.

use std::time::Duration;

use moonkeep_sim::{Library, Reload, Session, files};

use crate::outcome::Outcome;
use crate::ticks::{self, spread, timed};

const EDITS: usize = 15;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    game: ticks::Options,
    /// The file to edit, as mod/path [default: the game's init.lua]
    #[arg(long)]
    file: Option<String>,
}

pub fn run(options: &Options) -> Outcome {
    let (sources, folder) = (options.game.sources()?, tempfile::tempdir()?);
    for (file, bytes) in sources.all_files() {
        files::write_whole(&folder.path().join(file), bytes)?;
    }
    let library = Library::of_folders(vec![folder.path().to_owned()], folder.path().to_owned());
    let mods: Vec<_> = sources.mods().iter().map(|package| package.name().to_owned()).collect();
    let mut session =
        Session::start(library.clone(), library.sources(sources.game(), &mods)?, options.game.start())?;
    (0..options.game.ticks).try_for_each(|_| session.tick())?;
    session.watch()?;

    let path = folder.path().join(options.file.clone().unwrap_or(format!("{}/init.lua", sources.game())));
    let (original, mut whole, mut work) = (std::fs::read_to_string(&path)?, Vec::new(), Vec::new());
    for edit in 0..EDITS {
        let text = format!("{original}\n-- edit {edit}\n");
        let (reloaded, time) = timed(|| -> Outcome<_> {
            match edit % 3 {
                0 => std::fs::write(&path, text)?,
                1 => files::write_whole(&path, text.as_bytes())?,
                _ => std::fs::write(&path, format!("\u{feff}{}", text.replace('\n', "\r\n")))?,
            }
            loop {
                match timed(|| session.poll()) {
                    (Some(Reload::Done(_)), time) => return Ok(session.tick().map(|()| time)?),
                    (Some(Reload::Refused(problems)), _) => return Err(problems.into()),
                    (None, _) => std::thread::sleep(Duration::from_millis(1)),
                }
            }
        });
        work.push(reloaded?);
        whole.push(time);
        // The check of whether the start has changed runs in the background.
        std::thread::sleep(Duration::from_millis(500));
    }
    println!("from the save to the next tick's end: {}\nfrom noticing it: {}", spread(whole), spread(work));
    Ok(())
}
