//! `moonkeep sweep`

mod summary;

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use indicatif::{ProgressBar, ProgressStyle};
use moonkeep_sim::{Library, Problem, Simulation, Sources, Start, limits};
use serde_json::{Value as Json, json};
use summary::{Game, Summary};

use crate::failure::{Failure, note, say, tell};
use crate::{interrupt, match_options};

const MOST_SEEDS: u64 = 1_000_000;
const STACK: usize = 16 << 20;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    rules: match_options::Rules,
    /// Both ends are included
    #[arg(long, value_name = "A..B", value_parser = seeds)]
    seeds: RangeInclusive<u64>,
    /// Give up on a game after this many ticks
    #[arg(long, value_name = "N", default_value_t = 200_000)]
    ticks: u32,
    /// Print one row for each game
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print the summary and each game
    #[arg(long)]
    json: bool,
}

fn seeds(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match (first.trim().parse::<u64>(), last.trim_start_matches('=').trim().parse::<u64>()) {
        (Ok(first), Ok(last)) if first <= last && last <= limits::SEED && last - first < MOST_SEEDS => {
            Ok(first..=last)
        }
        _ => Err("write the first and the last seed, as in 1..100; at most 1000000 of them"),
    }
}

pub fn sweep(library: &Library, options: &Options) -> Result<(), Failure> {
    let given = &options.rules;
    let modded = library.sources(&given.game, &given.mods)?;
    let plain = if given.mods.is_empty() { None } else { Some(library.sources(&given.game, &[])?) };
    let rules: Vec<_> = plain.into_iter().chain([modded]).map(Arc::new).collect();
    for sources in &rules {
        let simulation = Simulation::load_quietly(sources.clone())?;
        if !simulation.is_playable() {
            return Err(Problem::new(format!("mod \"{}\" declares no game", sources.game())).into());
        }
        simulation.check_start(&given.start(0, true)).map_err(Failure::Usage)?;
    }
    let label = |sources: &Arc<Sources>| {
        let added =
            sources.mods().iter().map(|each| each.name()).filter(|name| rules[0].package(name).is_none());
        std::iter::once(sources.game()).chain(added).collect::<Vec<_>>().join(" + ")
    };
    let labels: Vec<_> = rules.iter().map(label).collect();

    interrupt::catch(|| {})?;
    let games = play_all(&rules, options);
    let (played, asked) = (games.len() / rules.len(), options.seeds.clone().count());
    let of = |rules| games.iter().filter(move |game| game.rules == rules);
    let summaries: Vec<_> = (0..rules.len()).map(|rules| Summary::of(of(rules))).collect();
    if options.csv {
        say(summary::csv(&labels, &games));
    } else if options.json {
        let game = |game: &Game| match &game.outcome {
            Ok(outcome) => json!({ "seed": game.seed, "tick": game.ticks, "outcome": outcome }),
            Err(fault) => json!({ "seed": game.seed, "tick": game.ticks, "fault": fault.message }),
        };
        let each = labels.iter().zip(&summaries).enumerate().map(|(rules, (label, summary))| {
            json!({ "rules": label, "summary": summary.to_json(), "games": of(rules).map(game).collect::<Json>() })
        });
        say(each.collect::<Json>());
    } else {
        say(summary::table(&labels, &summaries));
    }

    let mut faults: Vec<Problem> = Vec::new();
    for game in &games {
        if let Some(fault) =
            game.outcome.as_ref().err().filter(|fault| faults.iter().all(|it| it.place != fault.place))
        {
            let message = format!("{} (seed {}, tick {})", fault.message, game.seed, game.ticks + 1);
            faults.push(Problem { message, ..fault.clone() });
        }
    }
    tell(&faults);
    if played < asked {
        note(format_args!("interrupted after {played} of {asked} seeds"));
        return Err(Failure::Interrupted);
    }
    if faults.is_empty() { Ok(()) } else { Err(Failure::reported()) }
}

/// In order of rules and seed, whichever thread played each. After Ctrl+C, it is the first seeds up to one that
/// is unfinished, so that short games are not favoured.
fn play_all(rules: &[Arc<Sources>], options: &Options) -> Vec<Game> {
    let jobs: Vec<_> =
        options.seeds.clone().flat_map(|seed| (0..rules.len()).map(move |rules| (rules, seed))).collect();
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
    let bar = ProgressBar::new(jobs.len() as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let next = AtomicUsize::new(0);
    let work = || {
        let taken = std::iter::from_fn(|| jobs.get(next.fetch_add(1, Ordering::Relaxed)));
        let played = taken.map_while(|&(place, seed)| {
            let mut ticks = 0;
            let outcome = play(&rules[place], &options.rules.start(seed, true), options.ticks, &mut ticks);
            bar.inc(1);
            (!interrupt::is_asked()).then_some(Game { rules: place, seed, ticks, outcome })
        });
        played.collect::<Vec<_>>()
    };
    let mut games = std::thread::scope(|scope| {
        let others = 1..std::thread::available_parallelism().map_or(1, usize::from);
        let spawn = |_| std::thread::Builder::new().stack_size(STACK).spawn_scoped(scope, work).ok();
        let threads: Vec<_> = others.filter_map(spawn).collect();
        let mut games = work();
        for thread in threads {
            games.extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        games
    });
    bar.finish_and_clear();
    games.sort_by_key(|game| (game.seed, game.rules));
    let unbroken = games.iter().zip(&jobs).take_while(|(game, job)| (game.rules, game.seed) == **job).count();
    games.truncate(unbroken - unbroken % rules.len());
    games.sort_by_key(|game| (game.rules, game.seed));
    games
}

fn play(sources: &Arc<Sources>, start: &Start, most: u32, ticks: &mut u32) -> Result<Json, Problem> {
    let mut simulation =
        Simulation::load_quietly(sources.clone()).map_err(|found| Problem::new(found.to_string()))?;
    simulation.start(start)?;
    while *ticks < most && !simulation.ended() && !interrupt::is_asked() {
        simulation.tick()?;
        *ticks += 1;
    }
    simulation.outcome()
}
