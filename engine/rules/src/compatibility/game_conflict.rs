//! Mods that bring another game with them.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::loading::load_mods;
use crate::vm::Vm;
use crate::{Package, Problem, Sources, bridge};

/// Refuses an add-on whose game is not the one that is played.
pub(crate) fn add_on_of_another_game(sources: &Sources) -> Option<Problem> {
    let strangers = strangers(sources);
    let needs = |add_on: &Package, game: &Package| add_on.manifest.depends.contains_key(game.name());
    let needed = strangers.iter().filter(|game| strangers.iter().any(|add_on| needs(add_on, game)));
    let game = needed.copied().find(|game| is_another_game(sources, game))?;
    let add_on = strangers.iter().find(|add_on| needs(add_on, game))?;
    let (name, played, game) = (add_on.name(), sources.game(), game.name());
    let problem =
        Problem::new(format!("mod \"{name}\" cannot be played with {played}. This add-on is for {game}"));
    Some(add_on.blame(problem.hint(format!("play {game} with it, or leave it out")), game))
}

/// Explains why mods do not load together, if one is a game of its own.
pub(crate) fn second_game(sources: &Sources) -> Option<Problem> {
    let game = strangers(sources).into_iter().find(|package| is_another_game(sources, package))?;
    let message = format!("\"{}\" is a game of its own, not an add-on for {}", game.name(), sources.game());
    Some(game.blame(Problem::new(message).hint("play one game at a time"), "name"))
}

/// The mods that neither need the one that is played nor are needed by it. Most matches have none.
fn strangers(sources: &Sources) -> Vec<&Package> {
    let Some(played) = sources.needed_by(sources.game()) else { return Vec::new() };
    let (mut built_on_it, mut strangers) = (BTreeSet::from([sources.game()]), Vec::new());
    for package in sources.mods().iter().filter(|package| played.package(package.name()).is_none()) {
        if package.manifest.depends.keys().any(|name| built_on_it.contains(name.as_str())) {
            built_on_it.insert(package.name());
        } else {
            strangers.push(package.as_ref());
        }
    }
    strangers
}

/// Whether this mod declares a game, and one that is not built on the game that is played.
fn is_another_game(sources: &Sources, package: &Package) -> bool {
    let game_of = |name| {
        let vm = Vm::new(Arc::new(sources.needed_by(name)?), true).ok()?;
        load_mods(&vm, None).ok()?;
        bridge::game::declared_by(&vm).ok()?
    };
    let is_apart_from =
        |game: String| sources.needed_by(package.name()).is_some_and(|it| it.package(&game).is_none());
    may_declare_a_game(package)
        && game_of(package.name()).is_some_and(|game| game == package.name())
        && game_of(sources.game()).is_some_and(is_apart_from)
}

/// Only running a mod tells for sure, and this spares running most.
fn may_declare_a_game(package: &Package) -> bool {
    let mut after_the_word =
        package.scripts().flat_map(|path| package.text(path).unwrap_or_default().split("game").skip(1));
    after_the_word.any(|rest| rest.trim_start().starts_with(['{', '(']))
}
