//! Rooms, prediction, and people who come and go.

use moonkeep_net::lobby::{Pace, Plan, Stage};
use moonkeep_net::protocol::{Hello, Request, Version};
use moonkeep_net::{Identity, Status, wire};

use crate::processes::write;
use crate::proxy::Proxy;
use crate::table::{POND, Player, Raw, Table, start};

const CAUGHT: &str = "world.players()[2].angler.caught";
const BOT_PLAYS: &str = "world.players()[2].seat.bot ~= nil";

fn set(name: &str, value: &str) -> Request {
    Request::Set { name: name.into(), value: value.into() }
}

#[test]
fn the_lobby_decides_the_match() {
    let table = Table::new();
    let (mut host, mut guest, mut watcher) = (table.host(2), table.player("Ann"), table.player("Cy"));
    guest.enter(&host, false);
    watcher.enter(&host, true);
    host.client.ask(Request::Plan(Plan::new("pond", 3)));
    host.client.ask(Request::Bot { seat: 3, on: true });
    host.client.ask(set("stock", "9"));
    host.is_refused(Request::Start, "Ann 2 is not ready");
    guest.is_refused(Request::Sit(Some(3)), "not open");
    guest.client.ask(set("team_2", "1"));
    guest.client.ask(Request::Ready(true));
    guest.client.ask(Request::Chat("<b>hello</b> $(x)".into()));
    host.hears(r#"from: Some("Ann 2"), text: "<b>hello</b> $(x)""#);
    host.client.ask(Request::Start);
    watcher.sees("saved.fish, world.players()[2].team, #world.players()", "9, 1, 3");
    assert_eq!(
        watcher.read("world.players()[2].seat.name, world.players()[3].seat.bot ~= nil"),
        "\"Ann 2\", true"
    );
    watcher.plays_on();

    host.client.ask(Request::Again);
    watcher.until("the lobby", |watcher| watcher.room().stage == Stage::Gathering);
    assert!(!watcher.client.in_match());
}

#[test]
fn quick_matches_pair_people_off() {
    let table = Table::new();
    let mut players = ["A", "B", "C", "D"].map(|name| table.player(name));
    players.iter_mut().for_each(|player| player.client.ask(Request::Quick { game: Some("pond".into()) }));
    let [first, rest @ ..] = &mut players;
    first.until("two matches", |first| {
        rest.iter_mut().for_each(Player::step);
        first.session.is_some() && rest.iter().all(|player| player.session.is_some())
    });
    assert_eq!(table.server.rooms().len(), 2);
    first.is_refused(Request::Console("1".into()), "Only the host");
}

#[test]
fn a_command_shows_at_once_and_is_put_right_if_the_server_disagrees() {
    let table = Table::new();
    let proxy = Proxy::start(table.server.address(), 200, 50);
    let (mut host, mut guest) = start(table.host(2), Player::new(proxy.address, Identity::default()));
    guest.command(2, "catch");
    assert_eq!((guest.read(CAUGHT).as_str(), guest.client.pending()), ("1", 1));
    guest.until("the answer", |guest| {
        assert_eq!(guest.read(CAUGHT), "1", "it never flickers");
        guest.client.pending() == 0
    });
    host.sees(CAUGHT, "1");

    // The host takes the last fish, and the guest has not heard yet.
    host.command(1, "catch");
    host.command(1, "catch");
    host.until("the answers", |host| host.client.pending() == 0);
    guest.command(2, "catch");
    assert_eq!(guest.read(CAUGHT), "2");
    guest.hears("The pond is empty.");
    assert_eq!(guest.read(&format!("{CAUGHT}, saved.fish")), "1, 0");
    guest.plays_on();
}

#[test]
fn a_bot_holds_the_seat_until_the_token_comes_back() {
    let table = Table::new();
    let (mut host, guest) = table.pair();
    let token = guest.client.token().map(str::to_owned);
    drop(guest);
    host.hears("Bo has lost the connection");
    host.sees(BOT_PLAYS, "true");

    let mut stranger = table.player("Bo");
    stranger.enter(&host, false);
    assert_eq!(stranger.client.me().unwrap().seat, None);

    let mut guest =
        Player::new(table.server.address(), Identity { token: token.clone(), ..Identity::default() });
    guest.sees(BOT_PLAYS, "false");
    guest.command(2, "catch");
    host.sees(CAUGHT, "1");

    let mut twin = Player::new(table.server.address(), Identity { token, ..Identity::default() });
    twin.sees(CAUGHT, "1");
    guest.until("a dismissal", |guest| matches!(guest.client.status(), Status::Failed(_)));
    host.plays_on();
}

#[test]
fn a_latecomer_takes_over_from_a_bot() {
    let table = Table::new();
    let (mut host, mut late) = (table.host(2), table.player("Di"));
    host.client.ask(Request::Start);
    host.sees(BOT_PLAYS, "true");
    host.plays_on();
    late.enter(&host, false);
    late.sees(BOT_PLAYS, "false");
    late.command(2, "catch");
    host.sees(CAUGHT, "1");
    host.client.ask(Request::Leave);
    late.hears("Di is now the host");
    late.plays_on();
}

#[test]
fn a_client_that_never_reads_delays_nobody() {
    let table = Table::new();
    let (mut host, _guest) = table.pair();
    let mut deaf = Raw::new(table.server.address());
    deaf.send(&wire::encode(&Request::Hello(Hello { version: Version::ours(), ..Hello::default() })));
    deaf.send(&wire::encode(&Request::Enter { room: host.room().id, watch: true }));
    host.hears("is watching");
    // Snapshots of half a megabyte each, until its socket is full.
    let ballast = "saved.cast_by_bots = {} for i = 1, 60000 do saved.cast_by_bots[i] = math.random() end";
    host.is_refused(Request::Console(ballast.into()), "Answer(Ok");
    for _ in 0..16 {
        deaf.send(&wire::encode(&Request::Resync { parted: None }));
    }
    host.plays_on();
}

#[test]
fn the_host_pauses_everyone_and_commands_still_arrive() {
    let table = Table::new();
    let (mut host, mut guest) = table.pair();
    host.client.ask(Request::Pace(Pace { paused: true, speed: 1.0 }));
    guest.until("a pause", |guest| guest.room().pace.paused);
    let tick = guest.read("world.tick()");
    guest.command(2, "catch");
    host.sees(CAUGHT, "1");
    assert_eq!(host.read("world.tick()"), tick);
}

#[test]
fn a_wrong_setup_is_said_in_plain_words() {
    let table = Table::new();
    let checked = r#"if setup.team_1 == setup.team_2 then error "all are on one team: change team_2" end"#;
    let rules = POND.replace("pond.fish = setup.stock", checked);
    write(&table.folder.path().join("mods/pond/init.lua"), &rules);
    let mut host = table.host(2);
    for (request, problem) in [
        (set("team_2", "1"), Some("All are on one team: change the team of seat 2.")),
        (
            Request::Plan(Plan::new("pond", 5)),
            Some("This match has seats for 4 players, not 5: ask for fewer."),
        ),
        (Request::Plan(Plan::new("pond", 4)), None),
    ] {
        let before = host.room().problem.clone();
        host.client.ask(request);
        host.until("an answer", |host| host.room().problem != before);
        assert_eq!(host.room().problem.as_deref(), problem);
    }
}

#[test]
fn a_mod_that_is_added_while_the_server_runs_is_offered() {
    let table = Table::new();
    let (mut host, folder) = (table.host(2), table.folder.path().join("mods/eels"));
    write(&folder.join("mod.json"), r#"{ "name": "eels", "version": "1.0.0", "depends": { "pond": "*" } }"#);
    host.is_refused(Request::Plan(Plan { mods: vec!["eels".into()], ..Plan::new("pond", 2) }), "has no mod");
    write(&folder.join("init.lua"), "state { eels = 7 }");
    host.until("the offer", |host| host.client.games()[0].mods == ["eels"]);
    host.client.ask(Request::Plan(Plan { mods: vec!["eels".into()], ..Plan::new("pond", 2) }));
    host.client.ask(Request::Start);
    host.until("the match", |host| host.session.is_some());
    assert!(host.session.unwrap().simulation().sources().package("eels").is_some());
}
