//! The order in which mods load: by what they ask of each other, and then by name.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Package;
use moonkeep_base::Problem;

pub(super) type ByName = BTreeMap<String, Arc<Package>>;

/// Refuses mods whose requirements are not met.
pub(super) fn in_load_order(mut waiting: ByName) -> Result<Vec<Arc<Package>>, Problem> {
    waiting.values().try_for_each(|package| check_requirements(package, &waiting))?;
    let mut mods = Vec::new();
    while !waiting.is_empty() {
        let ready = waiting.values().find(|package| awaited(package, &waiting).next().is_none());
        let next = ready.or_else(|| waiting.values().find(|package| may_break_cycle(package, &waiting)));
        let name = next.ok_or_else(|| cycle(&waiting))?.name().to_owned();
        mods.extend(waiting.remove(&name));
    }
    Ok(mods)
}

/// The mods that this one cannot load before, and that have not loaded yet.
fn needed<'a>(package: &'a Package, waiting: &'a ByName) -> impl Iterator<Item = &'a Package> {
    package.manifest.depends.keys().filter_map(|name| waiting.get(name)).map(Arc::as_ref)
}

/// The same, with those that it would rather not load before.
fn awaited<'a>(package: &'a Package, waiting: &'a ByName) -> impl Iterator<Item = &'a Package> {
    let optional = package.manifest.optional.keys().filter_map(|name| waiting.get(name));
    needed(package, waiting).chain(optional.map(Arc::as_ref))
}

/// Whether it awaits only optional mods, each of which awaits it in turn.
fn may_break_cycle(package: &Package, waiting: &ByName) -> bool {
    let leads_back = |first| {
        let (mut seen, mut unvisited) = (BTreeSet::new(), vec![first]);
        while let Some(at) = unvisited.pop() {
            unvisited.extend(awaited(at, waiting).filter(|other| seen.insert(other.name())));
        }
        seen.contains(package.name())
    };
    needed(package, waiting).next().is_none() && awaited(package, waiting).all(leads_back)
}

fn cycle(waiting: &ByName) -> Problem {
    // What is left without the mods that need nothing is the cycles, and the ways into them.
    let mut stuck = waiting.clone();
    while let Some(free) = stuck.values().find(|package| needed(package, &stuck).next().is_none()).cloned() {
        stuck.remove(free.name());
    }
    let (mut chain, mut next) = (Vec::new(), stuck.values().next().map(Arc::as_ref));
    while let Some(at) = next.filter(|at| !chain.contains(&at.name())) {
        chain.push(at.name());
        next = needed(at, &stuck).next();
    }
    let Some(at) = next else { return Problem::new("these mods cannot be put in order") };
    let circle: Vec<_> = chain.into_iter().skip_while(|name| *name != at.name()).chain([at.name()]).collect();
    let problem = Problem::new(format!("these mods depend on each other in a cycle: {}", circle.join(" → ")));
    at.blame(
        problem.hint("make one of the dependencies optional, or move what they share into a third mod"),
        circle[1],
    )
}

fn check_requirements(package: &Package, all: &ByName) -> Result<(), Problem> {
    let (name, manifest) = (package.name(), &package.manifest);
    let refuse = |message, hint: &str, word| Err(package.blame(Problem::new(message).hint(hint), word));
    if let Some(wanted) = manifest.engine.as_ref().filter(|_| !manifest.suits_engine()) {
        let message =
            format!("mod \"{name}\" needs Moonkeep {wanted}, and this is {}", env!("CARGO_PKG_VERSION"));
        return refuse(message, "use another release, or change \"engine\"", "engine");
    }
    for (other, wanted) in manifest.depends.iter().chain(&manifest.optional) {
        match all.get(other).map(|other| &other.manifest) {
            None if manifest.depends.contains_key(other) => {
                let message = format!("mod \"{name}\" needs \"{other}\", which is not loaded");
                return refuse(message, "load it too", other);
            }
            Some(here) if !here.is_among(wanted) => {
                let message = format!(
                    "mod \"{name}\" needs \"{other}\" {wanted}, and the one here is {}",
                    here.version
                );
                return refuse(message, "install that version, or change the requirement", other);
            }
            _ => {}
        }
    }
    for (other, versions) in &manifest.conflicts {
        if all.get(other).is_some_and(|other| other.manifest.is_among(versions)) {
            return refuse(
                format!("mod \"{name}\" conflicts with \"{other}\""),
                "load only one of them",
                other,
            );
        }
    }
    Ok(())
}
