//! Names, seats that are got back, and who is the host.

use moonkeep_net::Status;
use moonkeep_net::lobby::Pace;
use moonkeep_net::protocol::Request;

use crate::table::Table;

#[test]
fn an_old_token_gets_a_seat_back_unless_it_is_in_use() {
    let table = Table::new();
    let (mut host, guest) = table.pair();
    let old = vec!["stale".to_owned(), guest.client.token().unwrap().to_owned()];
    let mut twin = table.player("Cy");
    twin.client.set_old_tokens(old.clone());
    twin.enter(&host, false);
    assert_eq!(twin.client.me().unwrap().seat, None);

    drop(guest);
    host.hears("Bo has lost the connection");
    let mut again = table.player("");
    again.client.set_old_tokens(old.clone());
    again.enter(&host, false);
    let me = again.client.me().unwrap();
    assert_eq!((me.name.as_str(), me.seat), ("Bo", Some(2)));
    assert!(table.server.holds(again.client.token().unwrap()) && !table.server.holds(&old[1]));
}

#[test]
fn the_pause_of_a_host_who_is_away_holds_and_another_takes_over() {
    let table = Table::new();
    let (mut host, mut guest) = table.pair();
    host.client.ask(Request::Pace(Pace { paused: true, speed: 1.0 }));
    host.until("a pause", |host| host.room().pace.paused);
    let (tick, token) = (table.server.rooms()[0].tick, host.client.token().unwrap().to_owned());
    drop(host);
    guest.until("being the host", |guest| guest.client.is_host());
    assert!(guest.room().pace.paused);
    assert_eq!(table.server.rooms()[0].tick, tick);
    assert_eq!(guest.read("saved.cast_by_bots, world.players()[1].seat.bot"), "0, nil");
    guest.client.ask(Request::Pace(Pace::default()));
    guest.plays_on();

    let mut host = table.player("Ann");
    host.client.set_old_tokens(vec![token]);
    host.enter(&guest, false);
    assert!(host.client.is_host());
}

#[test]
fn the_host_removes_someone() {
    let table = Table::new();
    let (mut host, mut guest) = table.pair();
    guest.client.remove(host.client.me().unwrap().id);
    guest.hears("Only the host");
    host.client.remove(guest.client.me().unwrap().id);
    host.hears("Bo was removed by the host");
    guest.until("a dismissal", |guest| matches!(guest.client.status(), Status::Failed(_)));
    assert!(format!("{:?}", guest.client.status()).contains("the host has removed you"));
    host.sees("world.players()[2].seat.bot ~= nil", "true");
    host.until("the token to lapse", |_| !table.server.holds(guest.client.token().unwrap()));
}

#[test]
fn a_name_can_be_given_after_joining() {
    let table = Table::new();
    let (mut host, mut guest) = crate::table::start(table.host(2), table.player(""));
    guest.client.rename("one\ntwo");
    guest.hears("control characters");
    guest.client.rename(" Ann ");
    host.hears("Guest 2 is now called Ann 2.");
    host.sees("world.players()[2].seat.name", "\"Ann 2\"");
}
