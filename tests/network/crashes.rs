//! A server that is killed, or stopped, carries on where it was.
#![cfg(unix)]

use std::path::PathBuf;

use moonkeep_net::lobby::{Pace, Plan, RoomId, Stage};
use moonkeep_net::protocol::Request;
use moonkeep_net::{Identity, News, Status};
use moonkeep_sim::{Replay, Tick};
use serde_json::Value;
use tempfile::TempDir;

use crate::fuzz::Dice;
use crate::processes::{Process, metric, wait_until, write};
use crate::proxy::Proxy;
use crate::table::{POND, Player, install_pond, start};

/// One server after another, with the same files and, to its players, the same address.
struct Machine {
    server: Process,
    proxy: Proxy,
    disk: TempDir,
}

fn serve(disk: &TempDir) -> Process {
    let arguments = "serve --listen 127.0.0.1:0 --saves saves --replays replays";
    Process::start_with(TempDir::new().unwrap(), arguments, |command| {
        command.current_dir(disk.path());
    })
}

impl Machine {
    fn new() -> Machine {
        Machine::with(|_| {})
    }

    fn with(prepare: impl FnOnce(&TempDir)) -> Machine {
        let disk = TempDir::new().unwrap();
        install_pond(disk.path());
        prepare(&disk);
        let mut server = serve(&disk);
        Machine { proxy: Proxy::start(server.address(), 0, 0), server, disk }
    }

    fn path(&self, relative: &str) -> PathBuf {
        self.disk.path().join(relative)
    }

    fn player(&self, name: &str) -> Player {
        Player::named(self.proxy.address, name)
    }

    fn pair(&self, game: &str) -> (Player, Player) {
        start(self.player("Ann").hosting(Plan::new(game, 2)), self.player("Bo"))
    }

    /// Kills the server, and lets its players hear all that it had sent.
    fn crash(&mut self, players: &mut [&mut Player]) {
        self.server.kill();
        for player in players {
            player.until("the loss", |player| *player.client.status() == Status::Reconnecting);
        }
    }

    fn restart(&mut self) {
        self.server = serve(&self.disk);
        self.proxy.lead_to(self.server.address());
    }

    fn resumed_at(&mut self) -> u32 {
        self.server.after("resumed at tick ").parse().unwrap()
    }

    fn only_replay(&self) -> PathBuf {
        let files = std::fs::read_dir(self.path("replays")).unwrap().flatten().map(|file| file.path());
        let replays: Vec<_> = files.filter(|path| path.extension().is_some()).collect();
        assert_eq!(replays.len(), 1, "{replays:?}");
        replays[0].clone()
    }
}

fn now(player: &Player) -> u32 {
    player.session.as_ref().unwrap().now().0
}

/// Waits until the player is back, and has the server's state again.
fn come_back(player: &mut Player) {
    player.news.clear();
    let name = player.client.me().unwrap().name.clone();
    player.hears(&format!("{name} is back"));
}

/// `KILLS` sets how many for each game.
#[test]
fn after_each_kill_the_match_resumes_and_all_end_on_one_hash() {
    let kills = std::env::var("KILLS").map_or(3, |kills| kills.parse().unwrap());
    for (game, rate) in [("pond", 20), ("rts", 10)] {
        let (mut machine, mut dice, mut most_lost) = (Machine::new(), Dice(kills), 0);
        let (mut host, mut guest) = machine.pair(game);
        for player in [&mut host, &mut guest].into_iter().filter(|_| game == "rts") {
            player.client.ask(Request::Autopilot(true));
        }
        for kill in 0..kills {
            // The first comes late enough that losing everything would show.
            let last =
                now(&host) + if kill == 0 { 3 * rate } else { dice.below(rate as usize * 3 / 2) as u32 };
            host.until("more ticks", |host| {
                guest.step();
                if game == "pond" && guest.client.pending() == 0 && dice.below(40) == 0 {
                    host.command(1, "restock");
                    guest.command(2, "catch");
                }
                now(host) >= last
            });
            assert!(
                ![&host.news, &guest.news].into_iter().flatten().any(|news| matches!(news, News::Parted(_)))
            );
            machine.crash(&mut [&mut host, &mut guest]);
            machine.restart();
            let lost = now(&host).saturating_sub(machine.resumed_at());
            assert!(lost <= 2 * rate + 2, "kill {kill} of {game} lost {lost} ticks");
            assert!(!machine.server.said().contains("error"), "{}", machine.server.said());
            most_lost = most_lost.max(lost);
            come_back(&mut host);
            come_back(&mut guest);
        }
        host.client.ask(Request::Console("world.finish('called')".into()));
        host.until("the end", |host| host.client.finished());
        let ending = machine.server.after("ended at tick ");

        // Someone who had not heard of the end still does.
        machine.crash(&mut [&mut host]);
        machine.restart();
        guest.until("the end", |guest| guest.client.finished());
        machine.resumed_at();
        let replayed = Replay::read(&machine.only_replay()).unwrap().check().unwrap();
        let sessions = [&host, &guest].map(|player| player.session.as_ref().unwrap().simulation());
        for simulation in sessions.into_iter().chain([&replayed]) {
            let hash = simulation.snapshot().unwrap().checksum();
            assert_eq!(format!("{} with hash {hash}", simulation.now()), ending);
        }
        let replay: Value = serde_json::from_slice(&std::fs::read(machine.only_replay()).unwrap()).unwrap();
        assert_eq!(replay["start"]["root"]["tick"], 0, "the replay is of the whole match");
        println!(
            "{game}: {kills} kills, at most {most_lost} ticks lost at {rate} a second, ended at tick {ending}"
        );
    }
}

#[test]
fn an_edit_and_a_torn_write_are_no_hindrance() {
    let mut machine = Machine::new();
    let (mut host, _guest) = machine.pair("pond");
    write(&machine.path("mods/pond/init.lua"), &POND.replace("caught + 1", "caught + 10"));
    host.hears("pond/init.lua");
    host.command(1, "catch");
    host.plays_on();
    host.plays_on();
    machine.crash(&mut [&mut host]);

    let journal = machine.path("saves/1/journal.jsonl");
    write(&journal, &(std::fs::read_to_string(&journal).unwrap() + "{\"input\":[9\0\0"));
    write(&machine.path("saves/1/save.json"), "{");
    write(&machine.path("mods/pond/init.lua"), &POND.replace("caught + 1", "caught + 100"));
    machine.restart();
    come_back(&mut host);
    host.command(1, "catch");
    host.sees("world.players()[1].angler.caught", "110");
    host.plays_on();
    machine.server.terminate();
    let mut replayed = Replay::read(&machine.only_replay()).unwrap().check().unwrap();
    assert_eq!(replayed.evaluate("world.players()[1].angler.caught").unwrap(), "110");
}

#[test]
fn a_room_that_has_not_started_is_kept_and_no_number_is_used_twice() {
    let mut machine = Machine::with(|disk| write(&disk.path().join("saves/4/save.json"), "kept"));
    let mut host = machine.player("Ann").hosting(Plan { seed: Some(9), ..Plan::new("pond", 3) });
    let mut passer = machine.player("Bo").hosting(Plan::new("pond", 2));
    assert_eq!([host.room().id, passer.room().id], [RoomId(5), RoomId(6)]);
    passer.client.ask(Request::Leave);
    machine.server.after("room 6: closed");
    assert!(!machine.path("saves/6").exists());

    machine.crash(&mut [&mut host]);
    machine.restart();
    come_back(&mut host);
    assert!(host.client.is_host());
    assert_eq!(
        (host.room().stage, host.room().plan.seed, host.room().places.len()),
        (Stage::Gathering, Some(9), 3)
    );
    assert_eq!(machine.player("Cy").hosting(Plan::new("pond", 2)).room().id, RoomId(7));
    assert_eq!(std::fs::read_to_string(machine.path("saves/4/save.json")).unwrap(), "kept");
}

#[test]
fn a_room_whose_mod_does_not_load_is_held_until_the_fix() {
    for (file, broken, whole) in
        [("init.lua", "local = 1", POND), ("mod.json", "{", include_str!("pond/mod.json"))]
    {
        let mut machine = Machine::new();
        let (mut host, _guest) = machine.pair("pond");
        host.command(1, "catch");
        host.client.ask(Request::Pace(Pace { paused: true, speed: 1.0 }));
        host.until("a pause", |host| host.room().pace.paused);
        machine.server.terminate();
        let path = machine.path("mods/pond").join(file);
        write(&path, broken);
        machine.restart();
        host.until("the hold", |host| host.room().problem.as_ref().is_some_and(|text| text.contains(file)));
        assert_eq!(metric(machine.server.address(), "rooms_held"), 1.0);

        write(&path, whole);
        host.until("the match", |host| host.room().problem.is_none());
        host.is_refused(Request::Console("saved.fish".into()), r#"Answer(Ok("2"))"#);
    }
}

#[test]
fn a_save_that_fails_is_tried_again_and_on_stopping_is_an_error() {
    let mut machine = Machine::new();
    let (mut host, _guest) = machine.pair("pond");
    let (saves, moved) = (machine.path("saves"), machine.path("moved"));
    let block = |moved: PathBuf| {
        // The server makes its folder again, if it is quick enough.
        wait_until("file in its place", || {
            let _ = std::fs::remove_dir_all(&moved);
            let _ = std::fs::rename(&saves, &moved);
            std::fs::write(&saves, "").is_ok()
        })
    };
    block(moved.clone());
    machine.server.after("cannot be saved");
    host.plays_on();
    std::fs::remove_file(&saves).unwrap();
    wait_until("new save", || machine.path("saves/1/room.json").exists());

    block(moved);
    machine.server.ask_to_stop();
    assert_eq!(machine.server.status(), Some(1));
    assert!(machine.server.said().contains("room 1 was not saved"), "{}", machine.server.said());
}

#[test]
fn two_servers_never_share_their_rooms() {
    let mut machine = Machine::new();
    let _host = machine.player("Ann").hosting(Plan::new("pond", 2));
    let mut second = serve(&machine.disk);
    assert!(crate::processes::http(second.address(), "GET /rooms").ends_with("[]"));
    assert_eq!(metric(machine.server.address(), r#"rooms{stage="gathering"}"#), 1.0);
}

#[test]
fn a_room_that_the_first_release_saved_resumes() {
    let released = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/released/format-1/room");
    let read = |file: &str| std::fs::read_to_string(released.join(file)).unwrap();
    let mut machine = Machine::with(|disk| {
        ["room.json", "save.json"]
            .iter()
            .for_each(|file| write(&disk.path().join("saves/1").join(file), &read(file)));
    });
    let room = serde_json::from_str::<Value>(&read("room.json")).unwrap()["room"].take();
    assert_eq!(Tick(machine.resumed_at()), serde_json::from_value(room["tick"].clone()).unwrap());
    let token = room["guests"][0]["token"].as_str().map(str::to_owned);
    let mut ann = Player::new(machine.proxy.address, Identity { token, ..Identity::default() });
    ann.sees("saved.fish, world.players()[1].seat.name", "5, \"Ann\"");
    ann.plays_on();
}
