//! A match's replay, from a client that is still in its room.

use moonkeep_net::protocol::Request;
use moonkeep_sim::{Problems, Session};

use crate::table::{Player, Table};

fn replay(player: &mut Player) -> Result<Session, Problems> {
    player.client.replay(player.session.as_mut().unwrap())
}

/// Runs it from its beginning, which must lead to the same hash, and gives the writes of the pond's stock.
fn catches(mut session: Session) -> Vec<String> {
    let (replay, mut writes) = (session.replay().unwrap(), Vec::new());
    replay.check().unwrap_or_else(|problems| panic!("{problems}"));
    replay.why("pond.state.fish", |write| writes.push(write.new_text)).unwrap();
    writes
}

#[test]
fn a_player_has_the_replay_only_when_it_can_wrong_nobody() {
    let table = Table::new();
    let (mut host, mut guest) = table.pair();
    let mut watcher = table.player("Cy");
    watcher.enter(&host, true);
    watcher.until("the match", |watcher| watcher.session.is_some());
    guest.command(2, "catch");
    guest.until("the server's word", |guest| guest.client.pending() == 0);
    host.command(1, "catch");
    for player in [&mut host, &mut guest, &mut watcher] {
        player.sees("saved.fish", "1");
        player.plays_on();
    }
    for player in [&mut host, &mut guest] {
        assert!(replay(player).err().unwrap().to_string().contains("when the match is over"));
    }
    assert_eq!(catches(replay(&mut watcher).unwrap()), ["2", "1"]);

    guest.client.ask(Request::Leave);
    host.until("a match against bots", |host| replay(host).is_ok());
    host.command(1, "catch");
    assert_eq!(catches(replay(&mut host).unwrap()), ["2", "1"], "a prediction is no part of it");
}

#[test]
fn everyone_has_the_replay_once_the_match_is_over() {
    let table = Table::new();
    let (mut host, mut guest) = table.pair();
    guest.command(2, "catch");
    guest.until("the server's word", |guest| guest.client.pending() == 0);
    host.client.ask(Request::Console("world.finish 'done'".into()));
    guest.until("the end", |guest| guest.client.finished() && replay(guest).is_ok());
    assert_eq!(catches(replay(&mut guest).unwrap()), ["2"]);
}
