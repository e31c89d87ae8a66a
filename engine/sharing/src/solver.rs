//! Choosing the newest versions that fit together, or saying why none do.
//!
//! PubGrub knows only of one mod needing another. So each mod has one more version, [`ABSENT`], which is preferred and
//! which only `depends` rules out. Then `optional` and `conflicts` are needs like any other.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

use moonkeep_base::Problem;
use moonkeep_mods::Manifest;
use pubgrub::{DerivationTree, External, OfflineDependencyProvider, PubGrubError, Ranges};
use semver::{Version, VersionReq};

use crate::candidates::{Candidate, Local, Standing};
use crate::catalogue::Catalogue;

/// Other versions are places in a mod's list of candidates.
const ABSENT: u32 = u32::MAX;
/// No mod may have either name.
const USER: &str = "";
const ENGINE: &str = "engine";
const MOST_MODS: usize = 1000;

/// A mod that is asked for: `frost`, or `frost@1.2.0`, or `frost@^1`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    pub name: String,
    pub versions: VersionReq,
}

impl FromStr for Request {
    type Err = Problem;

    fn from_str(given: &str) -> Result<Self, Problem> {
        let (name, versions) = given.split_once('@').unwrap_or((given, "*"));
        let exact = if Version::parse(versions).is_ok() { "=" } else { "" };
        match format!("{exact}{versions}").parse() {
            Ok(versions) if Manifest::is_name(name) => Ok(Self { name: name.into(), versions }),
            _ => Err(Problem::new(format!("\"{given}\" does not name a mod"))
                .hint("write its name, such as frost, or frost@1.2.0 for one version")),
        }
    }
}

type Versions = Ranges<u32>;

pub(crate) struct Solver<'a> {
    local: &'a Local,
    catalogue: &'a Catalogue,
    requests: &'a [Request],
    /// Of each mod that the requests may lead to.
    candidates: BTreeMap<&'a str, Vec<Candidate<'a>>>,
}

impl<'a> Solver<'a> {
    /// Every mod that the requests need, themselves included.
    pub fn solve(
        local: &'a Local,
        catalogue: &'a Catalogue,
        requests: &'a [Request],
    ) -> Result<Vec<Candidate<'a>>, Problem> {
        let mut solver = Self { local, catalogue, requests, candidates: BTreeMap::new() };
        solver.gather()?;
        match pubgrub::resolve(&solver.provider(), USER, 0u32) {
            Ok(chosen) => {
                let take = |(name, all): (&'a str, Vec<_>)| all.into_iter().nth(*chosen.get(&name)? as usize);
                Ok(solver.candidates.into_iter().filter_map(take).collect())
            }
            Err(PubGrubError::NoSolution(causes)) => Err(solver.explain(&causes)),
            Err(other) => Err(Problem::new(other.to_string())),
        }
    }

    fn gather(&mut self) -> Result<(), Problem> {
        let mut waiting: Vec<&str> = self.requests.iter().map(|request| request.name.as_str()).collect();
        while let Some(name) = waiting.pop() {
            if self.candidates.contains_key(name) {
                continue;
            }
            if self.candidates.len() == MOST_MODS {
                return Err(Problem::new(format!("this leads to more than the limit of {MOST_MODS} mods")));
            }
            let all = self.local.candidates(name, self.catalogue);
            waiting.extend(all.iter().flat_map(|each| each.manifest.depends.keys()).map(String::as_str));
            self.candidates.insert(name, all);
        }
        Ok(())
    }

    fn among(&self, name: &str, versions: &VersionReq) -> Versions {
        let fitting =
            (0u32..).zip(&self.candidates[name]).filter(|(_, each)| each.manifest.is_among(versions));
        fitting.fold(Versions::empty(), |all, (place, _)| all.union(&Versions::between(place, place + 1)))
    }

    /// What one version allows of the others that may be needed.
    fn needs(&self, manifest: &'a Manifest) -> BTreeMap<&'a str, Versions> {
        let mut needs = BTreeMap::new();
        let mut restrict = |listed: &'a BTreeMap<String, VersionReq>, allowed: fn(Versions) -> Versions| {
            let matters = |name: &str| self.candidates.contains_key(name) && name != manifest.name;
            for (name, versions) in listed.iter().filter(|(name, _)| matters(name)) {
                let so_far = needs.entry(name.as_str()).or_insert_with(Versions::full);
                *so_far = so_far.intersection(&allowed(self.among(name, versions)));
            }
        };
        restrict(&manifest.depends, |listed| listed);
        restrict(&manifest.optional, |listed| listed.union(&Versions::singleton(ABSENT)));
        restrict(&manifest.conflicts, |listed| listed.complement());
        needs.extend((!manifest.suits_engine()).then(|| (ENGINE, Versions::empty())));
        needs
    }

    fn provider(&self) -> OfflineDependencyProvider<&'a str, Versions> {
        let (mut provider, mut asked) = (OfflineDependencyProvider::new(), BTreeMap::new());
        for Request { name, versions } in self.requests {
            let so_far = asked.entry(name.as_str()).or_insert_with(Versions::full);
            *so_far = so_far.intersection(&self.among(name, versions));
        }
        provider.add_dependencies(USER, 0u32, asked);
        for (name, all) in &self.candidates {
            provider.add_dependencies(*name, ABSENT, []);
            for (place, candidate) in (0u32..).zip(all) {
                provider.add_dependencies(*name, place, self.needs(candidate.manifest));
            }
        }
        provider
    }

    /// Lists the facts that cannot all hold.
    fn explain(&self, causes: &DerivationTree<&'a str, Versions, String>) -> Problem {
        let (mut waiting, mut seen) = (vec![causes], BTreeSet::new());
        let (mut demands, mut needed) = (BTreeMap::<_, BTreeSet<_>>::new(), BTreeSet::new());
        while let Some(cause) = waiting.pop() {
            match cause {
                DerivationTree::Derived(step) if step.shared_id.is_none_or(|id| seen.insert(id)) => {
                    waiting.extend([&*step.cause1, &*step.cause2]);
                }
                DerivationTree::External(External::FromDependencyOf(name, places, other, _)) => {
                    needed.insert(*other);
                    let all = (0u32..).zip(self.candidates.get(name).into_iter().flatten());
                    for (_, Candidate { manifest, .. }) in all.filter(|(place, _)| places.contains(place)) {
                        demands
                            .entry((*name, demand(manifest, other)))
                            .or_default()
                            .insert(&manifest.version);
                    }
                }
                _ => {}
            }
        }
        let demands = demands.iter().map(|((name, demand), versions)| {
            format!("{name} {} {demand}", listed(versions.iter().copied()))
        });
        let supplies = needed.iter().filter(|name| **name != ENGINE).map(|name| self.supply(name));
        let facts: String = demands.chain(supplies).take(40).map(|fact| format!("\n  {fact}")).collect();
        let asked =
            self.requests.iter().map(|Request { name, versions }| match versions == &VersionReq::STAR {
                true => name.clone(),
                false => format!("{name} {versions}"),
            });
        Problem::new(format!(
            "cannot install {}, since no versions fit together:{facts}",
            asked.collect::<Vec<_>>().join(" and ")
        ))
        .hint("add an index that has what is missing, or ask the mods' makers for versions that agree")
    }

    fn supply(&self, name: &str) -> String {
        let versions = listed(self.candidates[name].iter().map(|each| &each.manifest.version));
        match self.local.standing(name, self.catalogue) {
            Standing::Bundled => format!("{name} comes with this Moonkeep, as {versions}"),
            Standing::Own(path) => {
                format!("{name} is your own {versions} in {}, which is never replaced", path.display())
            }
            _ if versions.is_empty() => format!("{name} is not installed, and is in no index"),
            _ => format!("{name} can be had as {versions}"),
        }
    }
}

fn demand(manifest: &Manifest, other: &str) -> String {
    if let Some(engine) = manifest.engine.as_ref().filter(|_| other == ENGINE) {
        return format!("needs Moonkeep {engine}, and this is {}", env!("CARGO_PKG_VERSION"));
    }
    let kinds = [
        ("needs", &manifest.depends),
        ("works only with", &manifest.optional),
        ("conflicts with", &manifest.conflicts),
    ];
    let said = kinds.iter().filter_map(|(verb, all)| Some(format!("{verb} {other} {}", all.get(other)?)));
    said.collect::<Vec<_>>().join(" and ")
}

fn listed<'a>(versions: impl Iterator<Item = &'a Version>) -> String {
    let all: Vec<_> = versions.map(Version::to_string).collect();
    match &all[..] {
        [first, _, _, _, .., last] => format!("{first} to {last}"),
        _ => all.join(", "),
    }
}
