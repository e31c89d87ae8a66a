//! What some indexes offer between them.

use std::collections::BTreeMap;

use moonkeep_base::Problem;

use crate::address::Address;
use crate::index::{self, Release};
use crate::job::Fetcher;
use crate::record::Record;

/// The releases of one mod, which all come from one index.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Offer {
    pub index: Address,
    /// There is at least one, and the newest is last.
    pub(crate) releases: Vec<Release>,
}

impl Offer {
    pub fn newest(&self) -> &Release {
        &self.releases[self.releases.len() - 1]
    }

    /// The newest first.
    pub fn releases(&self) -> impl Iterator<Item = &Release> {
        self.releases.iter().rev()
    }
}

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Catalogue {
    pub offers: BTreeMap<String, Offer>,
    /// Each index, and why it could not be read.
    pub indexes: Vec<(Address, Option<Problem>)>,
    pub warnings: Vec<Problem>,
}

impl Catalogue {
    /// A mod comes from the first index that has it: of those that are `given`, and then of those that have been added.
    /// But one that is installed keeps to its own index while that is among those that are added.
    pub(crate) async fn fetch(
        fetcher: Fetcher,
        given: Vec<Address>,
        record: Record,
    ) -> Result<Self, Problem> {
        let (mut catalogue, added) = (Self::default(), record.indexes()?);
        for address in given.iter().chain(&added) {
            if catalogue.indexes.iter().any(|(known, _)| known == address) {
                continue;
            }
            let bytes = fetcher.get(address, index::FILE, index::MOST_BYTES).await;
            let read = bytes.and_then(|bytes| {
                index::parse(&bytes, &mut catalogue.warnings)
                    .map_err(|problem| problem.in_file(address.to_string()))
            });
            let belongs_elsewhere = |name: &str| {
                let origin = record.installed.get(name).and_then(|origin| origin.index.parse().ok());
                origin.is_some_and(|origin| origin != *address && added.contains(&origin))
            };
            for release in read.iter().flatten().filter(|release| !belongs_elsewhere(&release.manifest.name))
            {
                let new = || Offer { index: address.clone(), releases: Vec::new() };
                let offer = catalogue.offers.entry(release.manifest.name.clone()).or_insert_with(new);
                if offer.index == *address {
                    offer.releases.push(release.clone());
                }
            }
            catalogue.indexes.push((address.clone(), read.err().map(|problem| explained(address, problem))));
        }
        for offer in catalogue.offers.values_mut() {
            offer.releases.sort_by(|a, b| a.manifest.version.cmp(&b.manifest.version));
        }
        Ok(catalogue)
    }

    /// The mods whose name or description holds each of these words, in any case.
    pub fn search<'a>(&'a self, words: &str) -> impl Iterator<Item = &'a Offer> + use<'a> {
        let words = words.to_lowercase();
        self.offers.values().filter(move |offer| {
            let manifest = &offer.newest().manifest;
            let text = format!("{} {}", manifest.name, manifest.description).to_lowercase();
            words.split_whitespace().all(|word| text.contains(word))
        })
    }
}

fn explained(address: &Address, problem: Problem) -> Problem {
    match address {
        Address::Folder(folder) if !folder.is_dir() => Problem::new(format!("there is no folder {address}"))
            .hint("an address on the web starts with https://"),
        Address::Folder(folder) if !folder.join(index::FILE).exists() => {
            Problem::new(format!("{address} is not an index"))
                .hint("`moonkeep index` makes one of a folder of zips")
        }
        _ => problem,
    }
}
