//! `moonkeep test`

use std::sync::Arc;
use std::time::Duration;

use moonkeep_sim::{Library, Problem, Simulation, Sources, Verdict, Watcher, run_tests};

use crate::check::each_mod;
use crate::failure::{Failure, say, tell};

#[derive(clap::Args)]
pub struct Options {
    /// Names or folders [default: all that are installed]
    #[arg(value_name = "MOD")]
    mods: Vec<String>,
    /// Run only the tests whose name or file holds this text
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    only: String,
    /// Run them again on each save
    #[arg(long)]
    watch: bool,
}

pub fn test(library: &Library, options: &Options) -> Result<(), Failure> {
    let mut groups = each_mod(library, &options.mods);
    if !options.watch || groups.iter().all(Result::is_err) {
        return if run_all(&groups, &options.only) { Ok(()) } else { Err(Failure::reported()) };
    }
    let mut watcher = Watcher::new()?;
    loop {
        groups.iter().flatten().try_for_each(|sources| watcher.add(sources))?;
        run_all(&groups, &options.only);
        groups = loop {
            std::thread::sleep(Duration::from_millis(10));
            let now = watcher.settled().then(|| each_mod(library, &options.mods));
            if let Some(now) = now.filter(|now| *now != groups && watcher.is_still_settled()) {
                break now;
            }
        };
    }
}

/// Says whether all passed.
fn run_all(groups: &[Result<Sources, Problem>], only: &str) -> bool {
    let (mut passed, mut failed) = (0, 0);
    let mut report = |Verdict { file, name, result }| match result {
        Ok(()) => passed += 1,
        Err(problems) => {
            failed += 1;
            say(format_args!("FAILED {file}: {name}"));
            tell(&problems.0);
        }
    };
    for group in groups {
        let loaded = group.clone().map(Arc::new).map_err(Into::into);
        match loaded.and_then(|sources| Simulation::load_quietly(sources.clone()).map(|_| sources)) {
            Ok(sources) => run_tests(&sources, only, &mut report),
            Err(problems) => {
                let file = group.as_ref().map_or("a mod", Sources::game).to_owned();
                report(Verdict { file, name: "loading".into(), result: Err(problems) });
            }
        }
    }
    say(format_args!("{passed} passed, {failed} failed"));
    failed == 0
}
