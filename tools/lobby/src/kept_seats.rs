//! The places that servers may still keep for this player. Each has a file, so two windows never undo each other.

use std::path::PathBuf;

use moonkeep_net::limits;
use moonkeep_net::lobby::{MemberId, RoomId};
use moonkeep_sim::{Library, Problem, files};
use serde::{Deserialize, Serialize};

const LARGEST_FILE: u64 = 1 << 16;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub server: String,
    /// The first release noted neither.
    pub place: Option<(RoomId, MemberId)>,
    pub token: String,
}

impl Seat {
    pub fn room(&self) -> Option<RoomId> {
        self.place.map(|(room, _)| room)
    }

    fn is_at(&self, server: &str) -> bool {
        let bare = |address: &str| address.trim_start_matches("ws://").trim_end_matches('/').to_lowercase();
        bare(&self.server) == bare(server)
    }
}

pub struct KeptSeats {
    folder: PathBuf,
    seats: Vec<(PathBuf, Seat)>,
}

impl KeptSeats {
    pub fn of(library: &Library) -> Self {
        let mut kept = Self { folder: library.home().join("seats"), seats: Vec::new() };
        kept.read_again();
        kept
    }

    /// Another window may have added one.
    pub fn read_again(&mut self) {
        let paths = std::fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let read = |path: &PathBuf| files::json(&files::read(path, LARGEST_FILE).ok()?, "a seat").ok();
        self.seats = paths.filter_map(|path| read(&path).map(|seat| (path, seat))).collect();
        self.seats.sort_by(|(one, _), (other, _)| other.cmp(one));
    }

    /// The newest first.
    pub fn all(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().map(|(_, seat)| seat)
    }

    pub fn at<'a>(&'a self, server: &'a str) -> impl Iterator<Item = &'a Seat> {
        self.all().filter(|seat| seat.is_at(server))
    }

    pub fn tokens_for(&self, server: &str) -> Vec<String> {
        self.at(server).map(|seat| seat.token.clone()).collect()
    }

    pub fn keep(&mut self, seat: Seat) -> Result<(), Problem> {
        let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        let (room, member) = seat.place.unwrap_or_default();
        let path = self.folder.join(format!("{now:014}-{room}-{}.json", member.0));
        files::write_whole(&path, &serde_json::to_vec(&seat).unwrap_or_default())?;
        let is_same =
            |old: &Seat| old.token == seat.token || old.is_at(&seat.server) && old.place == seat.place;
        self.remove(|index, old| is_same(old) || index + 1 >= limits::OLD_TOKENS);
        self.seats.insert(0, (path, seat));
        Ok(())
    }

    pub fn forget(&mut self, token: &str) {
        self.remove(|_, seat| seat.token == token);
    }

    fn remove(&mut self, goes: impl Fn(usize, &Seat) -> bool) {
        for (index, (path, seat)) in std::mem::take(&mut self.seats).into_iter().enumerate() {
            if goes(index, &seat) {
                // One that stays is a token that no server knows.
                let _ = std::fs::remove_file(path);
            } else {
                self.seats.push((path, seat));
            }
        }
    }
}
