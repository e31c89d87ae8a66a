//! One room cannot take the memory that the others need.

use moonkeep_net::Policy;
use moonkeep_net::lobby::{Plan, Stage};
use moonkeep_net::protocol::Request;

use crate::processes::metric;
use crate::table::{Player, Table};

const BUDGET: usize = 200 << 20;

fn table() -> Table {
    let mut policy = Policy::default();
    policy.memory = Some(BUDGET);
    Table::with(policy)
}

/// A paused match that holds this many MiB of text.
fn hoarder(table: &Table, mebibytes: u32) -> Player {
    let mut host = table.host(1);
    host.client.ask(Request::Start);
    host.client.ask(Request::Pace(moonkeep_net::lobby::Pace { paused: true, speed: 1.0 }));
    hoard(&mut host, mebibytes);
    host
}

fn hoard(host: &mut Player, mebibytes: u32) {
    host.is_refused(Request::Console(format!("saved.fish = ('x'):rep({mebibytes} * 2^20)")), "Answer(Ok");
}

fn problem(player: &mut Player) -> String {
    player.until("a stop", |player| player.room().problem.is_some());
    player.room().problem.clone().unwrap()
}

#[test]
fn the_largest_room_is_saved_and_stopped_until_there_is_memory() {
    let table = table();
    let (mut bystander, _guest) = table.pair();
    let mut large = hoarder(&table, 40);
    let mut small = hoarder(&table, 30);
    assert!(problem(&mut large).contains("is saved, and goes on"));
    let address = table.server.address();
    assert!(metric(address, "memory_bytes") <= BUDGET as f64);
    assert_eq!([metric(address, "rooms_held"), metric(address, "memory_stops_total")], [1.0, 1.0]);
    bystander.plays_on();

    small.client.ask(Request::Leave);
    large.until("the match again", |large| large.room().problem.is_none());
    large.is_refused(Request::Console("#saved.fish / 2^20".into()), r#"Answer(Ok("40"))"#);
}

#[test]
fn a_match_that_can_never_fit_says_so_and_is_kept() {
    let table = table();
    let mut host = hoarder(&table, 70);
    assert!(problem(&mut host).contains("more memory than the server has"));
    host.client.ask(Request::Again);
    host.until("the lobby", |host| host.room().stage == Stage::Gathering && host.room().problem.is_none());
    let kept = std::fs::read_dir(table.folder.path().join("saves/1")).unwrap();
    assert!(kept.flatten().any(|file| file.file_name().to_string_lossy().ends_with("-journal.jsonl")));
}

#[test]
fn a_new_room_is_refused_when_the_budget_is_nearly_spent() {
    let table = table();
    let _hoarder = hoarder(&table, 52);
    let address = table.server.address();
    crate::processes::wait_until("measure", || metric(address, "memory_bytes") > BUDGET as f64 * 0.75);
    let create = Request::Create { name: String::new(), plan: Plan::new("pond", 2) };
    table.player("Bo").is_refused(create, "no memory left for another room");
}
