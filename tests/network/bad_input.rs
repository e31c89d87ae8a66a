//! What is refused, and that the others play on meanwhile.

use moonkeep_net::lobby::{Pace, Plan};
use moonkeep_net::protocol::{Hello, Request, Version};
use moonkeep_net::{limits, wire};
use serde_json::json;

use crate::processes::write;
use crate::table::{POND, Raw, Table};

fn hello(name: &str) -> Vec<u8> {
    wire::encode(&Request::Hello(Hello { version: Version::ours(), name: name.into(), ..Hello::default() }))
}

#[test]
fn bad_messages_end_only_their_own_connection() {
    let table = Table::new();
    let (mut host, _guest) = table.pair();
    let (raw, room) = (|| Raw::new(table.server.address()), host.room().id);
    let inside = || {
        let mut inside = raw();
        inside.send(&hello("")).send(&wire::encode(&Request::Enter { room, watch: true }));
        inside
    };
    raw().send(b"\"start\"").is_dismissed("the first message must be a hello");
    raw().send(&hello("\u{1b}[2J")).is_dismissed("control characters");
    raw().send(&hello(&"n".repeat(25))).is_dismissed("at most 24 characters");
    let future = br#"{"hello":{"version":{"release":"9.1.0","protocol":7},"hat":"tall"}}"#;
    raw().send(future).is_dismissed("you have Moonkeep 9.1.0 (protocol 7");
    inside().send(b"{\"chat\":").is_dismissed("not a message of this protocol");
    inside().send(&[0, 255, 255]).is_dismissed("damaged");
    inside().send(&vec![b' '; limits::REQUEST + 1]).is_dismissed("at most 64 KiB");
    inside().send(&wire::encode(&Request::Chat("a".repeat(4 << 20)))).is_dismissed("at most 64 KiB");
    let mut flood = inside();
    for _ in 0..400 {
        flood.send(&wire::encode(&Request::Chat("spam".into())));
    }
    flood.is_dismissed("too many messages");
    host.plays_on();
    assert!(host.news.iter().filter(|news| format!("{news:?}").contains("spam")).count() < 100);
}

#[test]
fn only_the_host_changes_the_rules() {
    let table = Table::new();
    let (mut host, mut guest) = (table.host(2), table.player("Bo"));
    guest.enter(&host, false);
    let set = |name: &str| Request::Set { name: name.into(), value: "2".into() };
    let (plan, pace) = (Request::Plan(Plan::new("pond", 4)), Request::Pace(Pace::default()));
    for request in [set("stock"), set("team_1"), plan, pace, Request::Start, Request::Again] {
        guest.is_refused(request, "Only the host");
    }
    let folder = table.folder.path().join("mods/pond").display().to_string();
    host.is_refused(Request::Plan(Plan::new(&folder, 2)), "has no game");
    host.is_refused(Request::Plan(Plan { mods: vec![folder], ..Plan::new("pond", 2) }), "has no mod");
    host.is_refused(Request::Chat("one\ntwo".into()), "control characters");

    let (mut host, mut guest) = table.pair();
    guest.is_refused(Request::Console("saved.fish = 50".into()), "Only the host");
    guest.command(2, "restock");
    guest.hears("Only the host may use developer mode");
    assert_eq!(guest.read("saved.fish"), "3");
    host.command(1, "restock");
    guest.sees("saved.fish", "100");
    host.client.ask(Request::Console("saved.fish = 50".into()));
    guest.hears("Ann used the console");
    guest.sees("saved.fish", "50");
    host.is_refused(Request::Pace(Pace { paused: false, speed: 0.0 }), "The speed must be");
    guest.plays_on();
}

#[test]
fn commands_are_checked() {
    let table = Table::new();
    let (mut host, mut guest) = table.pair();
    guest.command(1, "catch");
    guest.hears("That seat is not yours");
    let catch =
        json!({ "player": { "$entity": 2 }, "command": { "$handle": "command pond:catch" }, "args": [] });
    for (root, words) in [
        (json!(7), "is not a table"),
        (json!([7]), "not a command"),
        (json!({ "first": catch }), "not a command"),
        (json!([{ "command": { "$handle": "command pond:fly" } }]), "There is no command pond:fly"),
        (json!(vec![&catch; 65]), "at most 64 commands"),
    ] {
        guest.is_refused(Request::Commands { number: 99, commands: json!({ "root": root }) }, words);
    }
    let mut watcher = table.player("Cy");
    watcher.enter(&host, true);
    watcher.until("the match", |watcher| watcher.session.is_some());
    watcher
        .is_refused(Request::Commands { number: 1, commands: json!({ "root": [catch] }) }, "only watching");

    guest.command(2, "snag");
    guest.hears("the line snags");
    for player in [&mut host, &mut guest] {
        player.plays_on();
        assert_eq!(player.read("saved.fish"), "3");
    }
}

#[test]
fn a_runaway_mod_stops_its_own_room_until_it_is_mended() {
    let table = Table::new();
    let ((mut host, mut guest), (mut other, _others_guest)) = (table.pair(), table.pair());
    host.command(1, "dam");
    other.plays_on();
    guest.until("the fault", |guest| guest.room().problem.is_some());
    let problem = guest.room().problem.clone().unwrap();
    assert!(problem.contains("million steps") && problem.contains("init.lua:"), "{problem}");
    other.plays_on();

    write(&table.folder.path().join("mods/pond/init.lua"), &POND.replace("while pond.stuck", "while false"));
    for player in [&mut host, &mut guest, &mut other] {
        player.hears("pond/init.lua");
        player.plays_on();
    }
}
