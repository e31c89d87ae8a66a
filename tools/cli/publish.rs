//! `moonkeep pack` and `moonkeep index`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use moonkeep_script::{Build, Bytecode};
use moonkeep_sim::{Library, Package, Problem, Problems, files};

use crate::failure::{Failure, note, say, tell};
use crate::{check, site};

/// The folder of an index that holds a copy of the web build.
const PLAYER: &str = "play";

#[derive(clap::Args)]
pub struct Pack {
    /// A name or a folder
    #[arg(value_name = "MOD")]
    package: String,
    /// Write NAME-VERSION.zip here
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
}

#[derive(clap::Args)]
pub struct Index {
    /// It holds the zips that `pack` wrote
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Leave out the web build, and the links that play a mod in it
    #[arg(long)]
    no_player: bool,
}

pub fn pack(library: &Library, options: &Pack) -> Result<(), Failure> {
    let (package, mut problems) = (Arc::new(library.package(&options.package)?), Vec::new());
    match library.complete(vec![package.clone()]) {
        Ok(sources) => {
            if let Err(Problems(found)) = check::examine(library, sources, &mut problems) {
                problems.extend(found);
            }
        }
        Err(problem) => {
            note(format_args!("only its syntax is checked, since {}", problem.message));
            problems.extend(package.files().filter_map(|(path, bytes)| syntax_error(&package, path, bytes)));
        }
    }
    if problems.iter().any(Problem::is_error) {
        return Err(Problems(problems).into());
    }
    tell(&problems);
    say(moonkeep_sharing::pack(&package, &options.out)?.display());
    Ok(())
}

/// Of the files that loading would have read.
fn syntax_error(package: &Package, path: &str, bytes: &[u8]) -> Option<Problem> {
    let problem = if path.ends_with(".lua") && !path.starts_with("lib/") {
        let text = package.text(path)?;
        let error = Bytecode::sandboxed(text, Build::default()).err()?;
        let (message, hint) = error.message.split_once('\n').unwrap_or((&error.message, "mend this line"));
        Problem::new(message).hint(hint).at_line(error.line as u32, text)
    } else if path.ends_with(".json") && (path.starts_with("maps/") || path.starts_with("lang/")) {
        files::json::<serde_json::Value>(bytes, "JSON").err()?
    } else {
        return None;
    };
    Some(problem.in_file(package.shown_path(path)))
}

pub fn index(library: &Library, options: &Index) -> Result<(), Failure> {
    let (folder, player) = (&options.folder, options.folder.join(PLAYER));
    let web = site::find(library).ok().filter(|_| !options.no_player);
    if web.is_some() && player.exists() && !player.join(site::DESCRIPTION).is_file() {
        let problem = Problem::new("the web build would go here").hint("move this away, or give --no-player");
        return Err(problem.in_file(player).into());
    }
    let has_player = web.is_some() || !options.no_player && player.join(site::DESCRIPTION).is_file();
    let releases =
        moonkeep_sharing::publish(folder, has_player.then_some(&format!("{PLAYER}/")).map(String::as_str))?;
    if let Some(web) = web {
        copy_site(&web, &player)?;
    } else if !has_player && !options.no_player {
        note("the pages have no link that plays a mod, since this Moonkeep has no web build");
    }
    let (count, place) = (releases.len(), folder.display());
    note(format_args!("zips in the index: {count}\nput {place} on any static host, under any path"));
    Ok(())
}

fn copy_site(from: &Path, to: &Path) -> Result<(), Problem> {
    // This goes first, so that a folder which is left half written is known for a site.
    std::iter::once(PathBuf::from(site::DESCRIPTION)).chain(site::files(from)?).try_for_each(|path| {
        files::write_whole(&to.join(&path), &files::read(&from.join(&path), moonkeep_sim::limits::MOD_BYTES)?)
    })
}
