//! The add-ons that suit a game: which are switched on, and what each asks of the others.

use std::collections::{BTreeMap, BTreeSet};

use moonkeep_sim::Manifest;

use super::installed::InstalledMod;

pub struct AddOns {
    /// In the order of their names.
    pub names: Vec<String>,
    on: BTreeSet<String>,
    /// Of every installed mod.
    manifests: BTreeMap<String, Manifest>,
    /// The game, and what it cannot do without.
    needed: BTreeSet<String>,
}

/// A sentence about how a mod stands with another.
pub struct Relation {
    pub text: String,
    /// Whether it keeps the mod from being played now.
    pub is_obstacle: bool,
}

/// A mod and all that it depends on, installed or not.
fn with_needs(manifests: &BTreeMap<String, Manifest>, name: &str) -> BTreeSet<String> {
    let (mut found, mut waiting) = (BTreeSet::new(), vec![name]);
    while let Some(name) = waiting.pop() {
        if found.insert(name.to_owned()) {
            waiting.extend(
                manifests.get(name).into_iter().flat_map(|each| each.depends.keys()).map(String::as_str),
            );
        }
    }
    found
}

fn manifests(entries: &[InstalledMod]) -> BTreeMap<String, Manifest> {
    let readable = entries.iter().filter_map(|entry| entry.listing.manifest.clone().ok());
    readable.map(|manifest| (manifest.name.clone(), manifest)).collect()
}

/// A mod that does not load may be a game or not. One that depends on a game is taken for its add-on.
pub fn claim_broken(entries: &mut [InstalledMod]) {
    let (manifests, games) = (manifests(entries), games(entries, true));
    for entry in entries.iter_mut().filter(|entry| entry.is_broken) {
        entry.is_game = with_needs(&manifests, &entry.listing.name).is_disjoint(&games);
    }
}

/// The mod itself if it is a game, or else the game that it is most plainly for.
pub fn game_for(name: &str, entries: &[InstalledMod]) -> Option<String> {
    let (manifests, games) = (manifests(entries), games(entries, false));
    let needs = with_needs(&manifests, name);
    games.intersection(&needs).max_by_key(|game| with_needs(&manifests, game).len()).cloned()
}

fn games(entries: &[InstalledMod], only_sound: bool) -> BTreeSet<String> {
    let games = entries.iter().filter(|entry| entry.is_game && !(only_sound && entry.is_broken));
    games.map(|entry| entry.listing.name.clone()).collect()
}

impl AddOns {
    pub fn new(game: &str, entries: &[InstalledMod], remembered: &[String]) -> AddOns {
        let manifests = manifests(entries);
        let needed = with_needs(&manifests, game);
        let other_games = &games(entries, false) - &needed;
        // What another game is built on is no add-on, though an add-on may need it.
        let foundations: BTreeSet<_> =
            other_games.iter().flat_map(|other| with_needs(&manifests, other)).collect();
        let suits = |entry: &&InstalledMod| {
            let name = &entry.listing.name;
            !entry.is_language
                && !needed.contains(name)
                && !foundations.contains(name)
                && with_needs(&manifests, name).is_disjoint(&other_games)
        };
        let names: Vec<_> = entries.iter().filter(suits).map(|entry| entry.listing.name.clone()).collect();
        let mut add_ons = AddOns { names, on: BTreeSet::new(), manifests, needed };
        add_ons.set_on(remembered);
        add_ons
    }

    pub fn set_on(&mut self, names: &[String]) {
        self.on = names.iter().filter(|name| self.names.contains(name)).cloned().collect();
    }

    pub fn on(&self) -> Vec<String> {
        self.on.iter().cloned().collect()
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.on.contains(name)
    }

    pub fn manifest(&self, name: &str) -> Option<&Manifest> {
        self.manifests.get(name)
    }

    fn conflict(&self, one: &str, other: &str) -> bool {
        let refuses = |one: &str, other: &str| {
            let versions = self.manifest(one).and_then(|manifest| manifest.conflicts.get(other));
            versions.zip(self.manifest(other)).is_some_and(|(versions, other)| other.is_among(versions))
        };
        refuses(one, other) || refuses(other, one)
    }

    /// Switches a mod, and whatever must follow. It returns a sentence for each that did.
    pub fn switch(&mut self, name: &str, on: bool) -> Vec<String> {
        let mut said = Vec::new();
        if !on {
            self.on.remove(name);
            for other in self.on() {
                if with_needs(&self.manifests, &other).contains(name) && self.on.remove(&other) {
                    said.push(format!("Switched off {other}, which needs {name}."));
                }
            }
            return said;
        }
        let wanted = with_needs(&self.manifests, name);
        for other in self.on() {
            if let Some(rival) = wanted.iter().find(|each| self.conflict(each, &other)) {
                said.push(format!("Switched off {other}, which conflicts with {rival}."));
                said.extend(self.switch(&other, false));
            }
        }
        for other in wanted.iter().filter(|other| self.names.contains(other)) {
            if self.on.insert(other.clone()) && other != name {
                said.push(format!("Switched on {other}, which {name} needs."));
            }
        }
        said
    }

    pub fn relations(&self, name: &str) -> Vec<Relation> {
        let (mut relations, is_loaded) =
            (Vec::new(), |other: &str| self.is_on(other) || self.needed.contains(other));
        let mut relation = |text: String, is_obstacle: bool| relations.push(Relation { text, is_obstacle });
        let Some(manifest) = self.manifest(name) else { return relations };
        for (other, wanted) in manifest.depends.iter().chain(&manifest.optional) {
            let is_needed = manifest.depends.contains_key(other);
            match self.manifest(other) {
                None if is_needed => relation(format!("Needs {other}, which is not installed."), true),
                Some(here) if !here.is_among(wanted) => relation(
                    format!("Works with {other} {wanted}, and the one here is {}.", here.version),
                    is_needed || is_loaded(other),
                ),
                _ if !is_needed => relation(format!("Loads after {other}, if that is on."), false),
                _ if is_loaded(other) => relation(format!("Needs {other}, which is on."), false),
                _ => relation(format!("Needs {other}, and will switch it on."), false),
            }
        }
        for other in self.names.iter().chain(&self.needed).filter(|other| *other != name) {
            if self.conflict(name, other) {
                match self.is_on(other) {
                    true => relation(format!("Conflicts with {other}, and will switch it off."), true),
                    false => relation(format!("Conflicts with {other}."), is_loaded(other)),
                }
            }
            if self.manifest(other).is_some_and(|other| other.depends.contains_key(name)) {
                relation(format!("Is needed by {other}."), false);
            }
        }
        relations
    }
}
