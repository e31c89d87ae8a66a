//! Choosing among the installed copies of a mod.

use std::path::PathBuf;

use moonkeep_base::Problem;
use std::collections::BTreeMap;

use super::Manifest;

/// An installed mod.
#[derive(Clone, Debug)]
pub struct Listing {
    pub name: String,
    pub manifest: Result<Manifest, Problem>,
    /// Its folder or zip file; `None` if it is built in.
    pub folder: Option<PathBuf>,
}

/// The copies of each mod, the preferred one first.
pub(super) type Copies = BTreeMap<String, Vec<Listing>>;

/// Requirements can be as hard as any puzzle. Past this many tries, the preferred copies are taken.
const MOST_TRIES: u32 = 10_000;

struct Search<'a> {
    installed: &'a Copies,
    chosen: BTreeMap<&'a str, &'a Manifest>,
    /// The names of all that must be loaded, chosen or not.
    wanted: Vec<&'a str>,
    tries: u32,
}

/// The first copy that goes with the mods that are `loaded`, and leaves a way to load what they need and those
/// that are `named`. If none does, it is the one whose refusal will be the most helpful.
pub(super) fn best_copy<'a>(
    copies: &'a [Listing],
    loaded: &[&'a Manifest],
    named: &[&'a str],
    installed: &'a Copies,
) -> &'a Listing {
    if let [only] = copies {
        return only;
    }
    let needed = loaded.iter().flat_map(|manifest| manifest.depends.keys()).map(String::as_str);
    let mut search = Search {
        installed,
        chosen: loaded.iter().map(|manifest| (manifest.name.as_str(), *manifest)).collect(),
        wanted: named.iter().copied().chain(needed).collect(),
        tries: 0,
    };
    // A damaged copy is not passed over, since it may be the one that is being written.
    let fitting =
        copies.iter().find(|copy| copy.manifest.as_ref().map_or(true, |it| search.succeeds_with(it, 0)));
    let agreeing =
        || copies.iter().find(|copy| copy.manifest.as_ref().is_ok_and(|it| search.agrees_with(it)));
    fitting.or_else(agreeing).unwrap_or(&copies[0])
}

impl<'a> Search<'a> {
    fn agrees_with(&self, manifest: &Manifest) -> bool {
        let agree = |other: &&Manifest| manifest.goes_with(other) && other.goes_with(manifest);
        manifest.suits_engine() && self.chosen.values().all(agree)
    }

    /// Whether all that is wanted from `next` on can be chosen together with this.
    fn succeeds_with(&mut self, manifest: &'a Manifest, next: usize) -> bool {
        self.tries += 1;
        if self.tries > MOST_TRIES || !self.agrees_with(manifest) {
            return false;
        }
        let (count, earlier) = (self.wanted.len(), self.chosen.insert(&manifest.name, manifest));
        self.wanted.extend(manifest.depends.keys().map(String::as_str));
        let lacking = (next..self.wanted.len()).find(|at| !self.chosen.contains_key(self.wanted[*at]));
        let succeeds = lacking.is_none_or(|at| {
            let copies = self.installed.get(self.wanted[at]).into_iter().flatten();
            copies.flat_map(|copy| &copy.manifest).any(|copy| self.succeeds_with(copy, at + 1))
        });
        self.wanted.truncate(count);
        match earlier {
            Some(earlier) => self.chosen.insert(&manifest.name, earlier),
            None => self.chosen.remove(manifest.name.as_str()),
        };
        succeeds
    }
}
