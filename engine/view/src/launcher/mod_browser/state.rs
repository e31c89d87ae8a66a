//! What Get mods knows, and the download that it is waiting for.

use std::collections::BTreeMap;
use std::task::Poll;

use moonkeep_sharing::{Address, Catalogue, Installer, Job, Plan, Request, Standing};
use moonkeep_sim::Problem;

pub enum Work {
    /// With the index that is added if it answers.
    Reading(Job<Catalogue>, Option<Address>),
    /// With the mod that is played afterwards.
    Installing(Job<Plan>, Option<String>),
}

pub struct State {
    installer: Installer,
    /// The platform's indexes, and the user's.
    given: Vec<Address>,
    pub added: Vec<Address>,
    /// The one that is being typed.
    pub address: String,
    pub catalogue: Catalogue,
    standings: BTreeMap<String, Standing>,
    pub work: Option<Work>,
    /// The names and versions of the mods that a save lacks.
    pub for_save: Vec<(String, String)>,
    pub to_play: Option<String>,
    /// What came of the last thing that was done.
    pub news: Vec<String>,
    pub problems: Vec<Problem>,
}

impl State {
    pub fn new(installer: Installer, given: Vec<Address>) -> State {
        State {
            installer,
            given,
            added: Vec::new(),
            address: String::new(),
            catalogue: Catalogue::default(),
            standings: BTreeMap::new(),
            work: None,
            for_save: Vec::new(),
            to_play: None,
            news: Vec::new(),
            problems: Vec::new(),
        }
    }

    pub fn is_idle(&self) -> bool {
        self.work.is_none()
    }

    pub fn standing(&self, name: &str) -> &Standing {
        self.standings.get(name).unwrap_or(&Standing::Missing)
    }

    pub fn has_updates(&self) -> bool {
        self.catalogue.offers.iter().any(|(name, offer)| {
            matches!(self.standing(name), Standing::Installed(here) if *here < offer.newest().manifest.version)
        })
    }

    /// Does something that takes the place of the last news.
    fn attempt(&mut self, action: impl FnOnce(&mut Self) -> Result<(), Problem>) {
        (self.news, self.problems) = Default::default();
        let done = action(self).and_then(|()| {
            self.added = self.installer.indexes()?;
            self.standings = self.installer.standings(&self.catalogue)?.into_iter().collect();
            Ok(())
        });
        self.problems.extend(done.err());
    }

    pub fn stop(&mut self) {
        (self.work, self.for_save) = (None, Vec::new());
    }

    pub fn read_indexes(&mut self) {
        self.work = Some(Work::Reading(self.installer.catalogue(&self.given), None));
    }

    pub fn add_index(&mut self) {
        self.attempt(|state| {
            let address: Address = state.address.parse()?;
            let all: Vec<_> = state.given.iter().chain(&state.added).chain([&address]).cloned().collect();
            state.work = Some(Work::Reading(state.installer.catalogue(&all), Some(address)));
            Ok(())
        });
    }

    pub fn remove_index(&mut self, address: &Address) {
        self.attempt(|state| state.installer.remove_index(address).map(|()| state.read_indexes()));
    }

    pub fn install(&mut self, mods: &[String], then_play: Option<String>) {
        self.attempt(|state| {
            let requests: Vec<Request> = mods.iter().map(|each| each.parse()).collect::<Result<_, _>>()?;
            let plan = state.installer.plan(&state.catalogue, &requests)?;
            state.work = Some(Work::Installing(state.installer.apply(plan), then_play));
            Ok(())
        });
    }

    pub fn update(&mut self, names: &[String]) {
        self.attempt(|state| {
            let plan = state.installer.plan_update(&state.catalogue, names)?;
            state.work = Some(Work::Installing(state.installer.apply(plan), None));
            Ok(())
        });
    }

    pub fn uninstall(&mut self, name: &str) {
        self.attempt(|state| {
            state.installer.uninstall(&[name.parse()?], &state.catalogue)?;
            state.news.push(format!("Uninstalled {name}."));
            Ok(())
        });
    }

    /// Once in each frame.
    pub fn go_on(&mut self) {
        match &mut self.work {
            Some(Work::Reading(job, new)) => {
                let Poll::Ready(catalogue) = job.poll() else { return };
                let new = new.take();
                self.work = None;
                self.attempt(|state| state.take_catalogue(catalogue?, new));
                self.install_for_save();
            }
            Some(Work::Installing(job, then_play)) => {
                let Poll::Ready(plan) = job.poll() else { return };
                self.to_play = then_play.take().filter(|_| plan.is_ok());
                self.work = None;
                self.attempt(|state| plan.map(|plan| state.news = news_of(plan)));
            }
            None => {}
        }
    }

    fn take_catalogue(&mut self, catalogue: Catalogue, new: Option<Address>) -> Result<(), Problem> {
        if let Some(new) = new {
            if let Some((_, Some(problem))) = catalogue.indexes.iter().find(|(address, _)| *address == new) {
                return Err(problem.clone());
            }
            self.installer.add_index(&new)?;
            self.address.clear();
        }
        self.problems = catalogue.warnings.clone();
        self.catalogue = catalogue;
        Ok(())
    }

    /// The save's own version is taken if it is offered, and otherwise the newest.
    fn install_for_save(&mut self) {
        let request = |(name, version): &(String, String)| {
            let mut releases = self.catalogue.offers.get(name)?.releases();
            let is_offered = releases.any(|release| release.manifest.version.to_string() == *version);
            Some(if is_offered { format!("{name}@{version}") } else { name.clone() })
        };
        match self.for_save.iter().map(request).collect::<Option<Vec<_>>>() {
            Some(mods) if mods.is_empty() => {}
            Some(mods) => {
                self.for_save.clear();
                self.install(&mods, None);
            }
            None => {
                let unknown = self.for_save.iter().filter(|each| request(each).is_none());
                let unknown = unknown
                    .map(|(name, _)| Problem::warning(format!("The save needs {name}, which no index has.")));
                self.problems.extend(unknown.collect::<Vec<_>>());
            }
        }
    }
}

fn news_of(plan: Plan) -> Vec<String> {
    let installed = plan.downloads.iter().map(|(_, release)| &release.manifest);
    installed
        .map(|manifest| format!("Installed {} {}.", manifest.name, manifest.version))
        .chain(plan.notes)
        .collect()
}
