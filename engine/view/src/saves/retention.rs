//! Which autosaves go, once there are too many. No other save is ever removed.

use super::note::{Id, Kind, Note};

/// Going back or loading starts another autosave. A match keeps this many of the newest, and its longest.
const OF_ONE_MATCH: usize = 3;
const MOST_MATCHES: usize = 20;
/// So many of the latest matches stay, however short.
const LATEST_MATCHES: usize = 5;

/// The stamps of those to remove, given the notes of a game's saves with the newest first.
pub fn surplus(notes: &[Note]) -> Vec<Id> {
    let mut matches: Vec<Vec<Note>> = Vec::new();
    for note in notes.iter().filter(|note| note.kind == Kind::Auto) {
        match matches.iter_mut().find(|saves| saves[0].match_id == note.match_id) {
            Some(saves) => saves.push(*note),
            None => matches.push(vec![*note]),
        }
    }
    let mut surplus = Vec::new();
    if matches.len() > MOST_MATCHES {
        let worth = |saves: &Vec<Note>| {
            let commands = saves.iter().map(|note| note.commands).max().unwrap_or(0);
            (commands > 0, !saves[0].finished, commands)
        };
        matches[LATEST_MATCHES..].sort_by_key(|saves| std::cmp::Reverse(worth(saves)));
        surplus.extend(matches.drain(MOST_MATCHES..).flatten());
    }
    for saves in matches {
        let longest = saves.iter().rev().max_by_key(|note| note.seconds).map(|note| note.stamp);
        surplus.extend(saves.into_iter().skip(OF_ONE_MATCH).filter(|note| Some(note.stamp) != longest));
    }
    surplus.into_iter().map(|note| note.stamp).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn note(match_id: Id, kind: Kind, commands: usize) -> Note {
        let (stamp, seconds) = (Id::draw(), commands as u32);
        Note { format: 1, kind, match_id, stamp, bytes: 0, seconds, commands, finished: false }
    }

    #[test]
    fn no_number_of_short_matches_or_reloads_pushes_out_a_long_run() {
        let id = Id::draw();
        let (run, named) = (note(id, Kind::Auto, 300), note(Id::draw(), Kind::Named, 0));
        let mut notes = vec![run, named];
        for round in 0..200 {
            let newest =
                if round < 100 { note(Id::draw(), Kind::Auto, round % 3) } else { note(id, Kind::Auto, 9) };
            notes.insert(0, newest);
            let surplus = surplus(&notes);
            assert!([run, named, newest].iter().all(|note| !surplus.contains(&note.stamp)));
            notes.retain(|note| !surplus.contains(&note.stamp));
        }
        assert_eq!(notes.len(), MOST_MATCHES + OF_ONE_MATCH + 1);
    }
}
