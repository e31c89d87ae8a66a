//! `indexes.json` in the user's folder: the indexes that they have added, and what came from each.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use moonkeep_base::{Problem, files};
use serde::{Deserialize, Serialize};

use crate::address::Address;

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct Record {
    format: u64,
    #[serde(default)]
    indexes: Vec<String>,
    #[serde(default)]
    pub installed: BTreeMap<String, Origin>,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Origin {
    /// Its updates come from here alone, so that another index cannot put its own mod in its place.
    pub index: String,
    /// Of each zip as it was installed, which tells whether it has been edited.
    pub sha256: Vec<String>,
}

fn path(home: &Path) -> PathBuf {
    home.join("indexes.json")
}

impl Record {
    pub fn read(home: &Path) -> Result<Self, Problem> {
        let path = path(home);
        if !path.exists() {
            return Ok(Self { format: FORMAT, indexes: Vec::new(), installed: BTreeMap::new() });
        }
        files::document(&files::read(&path, 16 << 20)?, FORMAT, "a list of indexes")
            .map_err(|it| it.in_file(path))
    }

    pub fn write(&self, home: &Path) -> Result<(), Problem> {
        files::write_whole(&path(home), format!("{:#}\n", serde_json::json!(self)).as_bytes())
    }

    pub fn indexes(&self) -> Result<Vec<Address>, Problem> {
        self.indexes.iter().map(|address| address.parse()).collect()
    }

    pub fn add_index(&mut self, index: &Address) {
        if !self.indexes.iter().any(|known| known.parse().as_ref() == Ok(index)) {
            self.indexes.push(index.to_string());
        }
    }

    /// Says whether it was there.
    pub fn remove_index(&mut self, index: &Address) -> bool {
        let before = self.indexes.len();
        self.indexes.retain(|known| known.parse().as_ref() != Ok(index));
        self.indexes.len() < before
    }
}
