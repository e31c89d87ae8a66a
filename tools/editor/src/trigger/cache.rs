//! What has been read of the scripts, so that a frame reads nothing and an edit only its own file.

use std::collections::HashMap;
use std::sync::Arc;

use moonkeep_sim::Problem;
use xxhash_rust::xxh3::xxh3_64;

use super::index::Triggers;
use crate::Draft;
use crate::catalogue::Catalogue;
use crate::lua::scripts::Scripts;

const MOST_PARSED: usize = 256;

#[derive(Default)]
pub(crate) struct TriggerCache {
    /// By the hash of their text.
    parsed: HashMap<u64, Arc<Scripts>>,
    /// With the revision of the draft that it was read from.
    index: Option<(u64, Arc<Triggers>)>,
}

impl TriggerCache {
    pub fn parse(&mut self, source: &str) -> Result<Arc<Scripts>, Problem> {
        let key = xxh3_64(source.as_bytes());
        if let Some(known) = self.parsed.get(&key) {
            return Ok(known.clone());
        }
        if self.parsed.len() >= MOST_PARSED {
            self.parsed.clear();
        }
        Ok(self.parsed.entry(key).or_insert(Scripts::parse(source)?.into()).clone())
    }

    pub fn index(&mut self, catalogue: &Arc<Catalogue>, mod_name: &str, draft: &Draft) -> Arc<Triggers> {
        let index = match self.index.take() {
            Some((then, index)) if then == draft.revision() && Arc::ptr_eq(&index.catalogue, catalogue) => {
                index
            }
            _ => Triggers::read(catalogue.clone(), Some((mod_name, draft.files())), &mut |it| self.parse(it))
                .into(),
        };
        self.index = Some((draft.revision(), index.clone()));
        index
    }
}
