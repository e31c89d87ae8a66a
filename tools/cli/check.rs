//! `moonkeep check`

use std::sync::Arc;

use moonkeep_editor::catalogue::Catalogue;
use moonkeep_sim::{Library, Problem, Problems, Simulation, Sources, Start};
use moonkeep_ui::fonts;
use moonkeep_ui::language::Translation;
use serde_json::Value as Json;

use crate::failure::{Failure, note, say, tell};

#[derive(clap::Args)]
pub struct Options {
    /// Names or folders [default: all that are installed]
    #[arg(value_name = "MOD")]
    mods: Vec<String>,
    /// Print all definitions as JSON
    #[arg(long)]
    dump: bool,
}

/// Each mod that was named, or else each that is installed, with all that it depends on. A mod that is
/// named is found by the others that are.
pub fn each_mod(library: &Library, named: &[String]) -> Vec<Result<Sources, Problem>> {
    let installed = || library.installed().into_iter().map(|listing| listing.name).collect();
    let names: Vec<String> = if named.is_empty() { installed() } else { named.to_vec() };
    let packages: Vec<_> = names.iter().map(|name| library.package(name).map(Arc::new)).collect();
    let with_needs = |package: &Result<Arc<moonkeep_sim::Package>, Problem>| {
        let mut group = vec![package.clone()?];
        let mut next = 0;
        while let Some(manifest) = group.get(next).map(|package| package.manifest.clone()) {
            for other in packages.iter().flatten().filter(|_| !named.is_empty()) {
                let wanted =
                    [&manifest.depends, &manifest.optional].iter().any(|all| all.contains_key(other.name()));
                if wanted && group.iter().all(|known| known.name() != other.name()) {
                    group.push(other.clone());
                }
            }
            next += 1;
        }
        library.complete(group)
    };
    packages.iter().map(with_needs).collect()
}

pub fn check(library: &Library, options: &Options) -> Result<(), Failure> {
    let mut groups = each_mod(library, &options.mods);
    let count = groups.len();
    let mut dump = Json::Null;
    let mut problems = Vec::new();
    let mut patches = Vec::new();
    // Mods that are named together may clash, unless they belong to different games.
    let together = options.mods.split_first().filter(|(_, rest)| !rest.is_empty());
    let mut games = std::collections::BTreeSet::new();
    let mut examine = |sources: Result<Sources, Problem>, games: &mut std::collections::BTreeSet<String>| {
        let examined =
            sources.map_err(Problems::from).and_then(|sources| examine(library, sources, &mut problems));
        match examined {
            Ok(definitions) => {
                games.extend(
                    definitions["game"].as_str().filter(|game| *game != "engine:game").map(str::to_owned),
                );
                for patch in patches_in(&definitions) {
                    patches.extend((!patches.contains(&patch)).then_some(patch));
                }
                merge(&mut dump, definitions);
            }
            Err(found) => problems.extend(found.0),
        }
    };
    groups.drain(..).for_each(|sources| examine(sources, &mut games));
    if let Some((first, rest)) = together.filter(|_| games.len() <= 1) {
        examine(library.sources(first, rest), &mut games);
    }

    patches.iter().for_each(note);
    let mut distinct: Vec<Problem> = Vec::new();
    problems
        .into_iter()
        .for_each(|problem| distinct.extend((!distinct.contains(&problem)).then_some(problem)));
    tell(&distinct);
    let errors = distinct.iter().filter(|problem| problem.is_error()).count();
    note(format_args!("mods checked: {count}; {errors} errors, {} warnings", distinct.len() - errors));
    if options.dump && !dump.is_null() {
        say(format_args!("{dump:#}"));
    }
    if errors == 0 { Ok(()) } else { Err(Failure::reported()) }
}

/// Loads, validates and starts the mods, and returns their definitions.
pub fn examine(library: &Library, sources: Sources, problems: &mut Vec<Problem>) -> Result<Json, Problems> {
    sources.mods().iter().for_each(|package| drop(Translation::all_in(package, problems)));
    crate::messages::check(library, &sources, problems);
    let coverage = fonts::coverage(&sources);
    problems.extend(coverage.problems);
    if !coverage.borrowed.is_empty() {
        let (name, letters) = (sources.game(), fonts::some_letters(&coverage.borrowed));
        note(format_args!(
            "{name}: only this machine's fonts have {letters}; to be sure of them elsewhere, put a font in the mod"
        ));
    }
    let mut simulation = Simulation::load_quietly(Arc::new(sources))?;
    problems.extend(simulation.validate());
    let (definitions, start) = (simulation.definitions()?, Start::default());
    let catalogue = Catalogue::read(definitions.clone(), simulation.sources().clone());
    problems.extend(moonkeep_editor::trigger::check(&Arc::new(catalogue)));
    // A game whose setup has a required field cannot be started without it.
    if simulation.check_start(&start).is_ok() && !problems.iter().any(Problem::is_error) {
        problems.extend(simulation.start(&start).and_then(|()| simulation.snapshot()).err());
    }
    Ok(definitions)
}

/// A line for each thing that a mod does to another's behaviour, in the order in which they land.
fn patches_in(definitions: &Json) -> impl Iterator<Item = String> {
    let changes = definitions["changes"].as_array().into_iter().flatten();
    changes.filter_map(|change| Some(format!("{}: {}", change["at"].as_str()?, change["text"].as_str()?)))
}

/// Adds definitions by kind. Where two loads have one, the later is taken.
fn merge(dump: &mut Json, definitions: Json) {
    let Json::Object(kinds) = definitions else { return };
    for (kind, named) in kinds {
        match (&mut dump[&kind], named) {
            (Json::Object(known), Json::Object(named)) => known.extend(named),
            (slot, named) => *slot = named,
        }
    }
}
