//! The games and mods that the server offers, which follow what is installed while it runs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use moonkeep_sim::{Form, Library, Simulation, Sources};

use super::threads::STACK;
use crate::limits;
use crate::lobby::{Offer, Plan};
use crate::mod_transfer::Files;
use crate::protocol::FileList;
use crate::refusal::Refusal;

/// A mod that has loaded. Loading is slow, so it is done again only when one of its files has changed.
struct Loaded {
    files: FileList,
    form: Form,
    /// It, and the mods that it depends on.
    needs: Vec<String>,
}

#[derive(Default)]
pub(super) struct Catalogue {
    offers: Arc<[Offer]>,
    mods: BTreeMap<String, Loaded>,
    looked: Option<Instant>,
    /// The installed mods and the count of edits that the offers were made from.
    basis: (Vec<(String, Option<PathBuf>)>, u64),
}

impl Catalogue {
    /// What is on offer, as of no longer ago than `age`. `edits` counts up when a mod's file is saved.
    pub fn offers(
        &mut self,
        library: &Library,
        edits: u64,
        age: Duration,
        watch: impl Fn(&Path) + Sync,
    ) -> Arc<[Offer]> {
        if self.looked.is_none_or(|looked| looked.elapsed() >= age) {
            let basis =
                (library.installed().into_iter().map(|each| (each.name, each.folder)).collect(), edits);
            if self.basis != basis {
                self.basis = basis;
                std::thread::scope(|scope| {
                    let loader = std::thread::Builder::new().stack_size(STACK);
                    // If it fails, the old offers stand.
                    let _ =
                        loader.spawn_scoped(scope, || self.load(library, &watch)).map(|thread| thread.join());
                });
            }
            self.looked = Some(Instant::now());
        }
        self.offers.clone()
    }

    fn load(&mut self, library: &Library, watch: impl Fn(&Path)) {
        let mut before = std::mem::take(&mut self.mods);
        for (name, folder) in &self.basis.0 {
            // A mod that is still being copied, or that has an error, is looked at again when it changes.
            folder.iter().for_each(|folder| watch(folder));
            let (known, sources) = (before.remove(name), library.sources(name, &[]).ok());
            let changed = sources.and_then(|sources| load_if_changed(sources, known.as_ref()));
            // One that an edit has broken stays on offer, so that its rooms can show the error.
            self.mods.extend(changed.or(known).map(|loaded| (name.clone(), loaded)));
        }
        let (games, others): (Vec<_>, Vec<_>) =
            self.mods.iter().partition(|(name, loaded)| loaded.form.game == **name);
        let offers = games.iter().map(|(game, own)| {
            let is_for_any = |game: &String| games.iter().all(|(name, _)| *name != game);
            let fitting =
                others.iter().filter(|(_, each)| each.form.game == **game || is_for_any(&each.form.game));
            let mods = fitting.map(|(name, _)| (*name).clone()).filter(|name| !own.needs.contains(name));
            Offer { game: (*game).clone(), title: own.form.title.clone(), mods: mods.collect() }
        });
        self.offers = offers.collect();
    }
}

pub(super) fn is_offered(offers: &[Offer], plan: &Plan) -> Result<(), Refusal> {
    let offer = offers.iter().find(|offer| offer.game == plan.game);
    let offer = offer.ok_or_else(|| format!("This server has no game \"{:.64}\".", plan.game))?;
    if let Some(name) = plan.mods.iter().find(|name| !offer.mods.contains(name)) {
        return Err(format!("This server has no mod \"{name:.64}\" for that game.").into());
    }
    if !(1..=limits::SEATS).contains(&plan.players) || plan.mods.len() > offer.mods.len() {
        return Err(format!("A room has from 1 to {} seats, and each mod once.", limits::SEATS).into());
    }
    Ok(())
}

fn load_if_changed(sources: Sources, known: Option<&Loaded>) -> Option<Loaded> {
    // A mod with no Lua, such as a language pack, changes nothing in a match.
    sources.package(sources.game())?.scripts().next()?;
    let files = Files::default().list(&sources);
    if known.is_some_and(|known| known.files == files) {
        return None;
    }
    let needs = sources.mods().iter().map(|package| package.name().to_owned()).collect();
    let form = Simulation::load_quietly(Arc::new(sources)).ok()?.form().ok()?;
    Some(Loaded { files, form, needs })
}
