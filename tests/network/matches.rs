//! A server and four client processes play each game's bots to one hash, whatever goes wrong on the way.

use std::net::SocketAddr;

use serde_json::Value;
use tempfile::TempDir;

use crate::processes::{Process, wait_for_tick, write};
use crate::proxy::Proxy;

/// Each game, with options that seat four, and its ticks in a second.
const GAMES: [(&str, u64); 3] = [("rts", 10), ("dungeon", 10), ("tower", 60)];

const TALLY: &str = r#"
local saved = state { count = 0 }
trait "tally_mark" { state = { notches = 0 } }
prototype "post" { tally_mark = {} }
system "count" { run = function()
  if world.tick() == 1 then world.spawn("post"):suspend() end
  saved.count = saved.count + 1
end }
"#;

/// A server whose match has a mod that no client has.
fn serve(game: &str, ticks: u64, speed: u32) -> Process {
    let folder = TempDir::new().unwrap();
    write(&folder.path().join("mods/tally/mod.json"), r#"{ "name": "tally", "version": "1.0.0" }"#);
    write(&folder.path().join("mods/tally/init.lua"), TALLY);
    let room = format!("--game {game} --mod tally --players 4 --ticks {ticks} --speed {speed} --seed 1");
    Process::start_in(folder, &format!("serve --listen 127.0.0.1:0 --replays replays {room}"))
}

fn join(address: SocketAddr, more: &str) -> Process {
    Process::start(&format!("join ws://{address} --headless --bot --json {more}"))
}

/// Checks that every client, the server and its replay end alike, and returns how.
fn one_hash(server: &mut Process, clients: &mut [Process]) -> Value {
    let results: Vec<_> = clients.iter_mut().map(Process::result).collect();
    assert!(results.iter().all(|result| *result == results[0]), "{results:?}");
    let (tick, hash) = (&results[0]["tick"], results[0]["hash"].as_str().unwrap());
    assert_eq!(server.after("ended at tick "), format!("{tick} with hash {hash}"));
    let replay = server.after("wrote ");
    let mut check = Process::start(&format!("replay {} --headless --json", server.path(&replay).display()));
    assert_eq!(check.result(), results[0]);
    results[0].clone()
}

fn assert_never_out_of_step(clients: &[Process]) {
    clients.iter().map(Process::said).for_each(|said| assert!(!said.contains("out of step"), "{said}"));
}

#[test]
fn four_clients_reach_one_hash() {
    for (game, rate) in GAMES {
        let mut server = serve(game, 60 * rate, 30);
        let address = server.address();
        let mut clients = [(); 4].map(|()| join(address, ""));
        let result = one_hash(&mut server, &mut clients);
        assert_never_out_of_step(&clients);
        assert!(!clients[0].path("home/mods").exists());
        assert_eq!(
            std::fs::read_dir(clients[0].path("home/cache")).unwrap().count(),
            2,
            "only the mod that it lacked"
        );
        if game == "rts" {
            let tally = server.path("mods/tally");
            let alone = format!(
                "run rts --mod {} --set players=4 --seed 1 --bot --ticks 600 --json",
                tally.display()
            );
            assert_eq!(Process::start(&alone).result(), result);
        }
    }
}

#[test]
fn through_delay_jitter_and_cuts() {
    for (game, rate) in GAMES {
        let mut server = serve(game, 24 * rate, 2);
        let address = server.address();
        let proxy = Proxy::start(address, 200, 80);
        let mut clients = [(); 4].map(|()| join(proxy.address, ""));
        for second in [4, 12] {
            wait_for_tick(address, second * rate);
            proxy.cut();
        }
        one_hash(&mut server, &mut clients);
        assert_never_out_of_step(&clients);
        assert!(server.said().matches("is back.").count() >= 4, "{}", server.said());
    }
}

#[test]
fn with_a_client_killed_and_rejoined() {
    for (game, rate) in GAMES {
        let mut server = serve(game, 20 * rate, 3);
        let address = server.address();
        let mut clients = ["Ann", "Bo", "Cy", "Di"].map(|name| join(address, &format!("--name {name}")));
        let token = clients[1].after("--token ");
        wait_for_tick(address, 3 * rate);
        clients[1] = Process::start("--version");
        clients[0].after("Bo has lost the connection");
        clients[1] = join(address, &format!("--token {token}"));
        one_hash(&mut server, &mut clients);
        assert_never_out_of_step(&clients);
        assert!(server.said().contains("Bo is back."));
    }
}

#[test]
fn with_a_reload_in_mid_match() {
    for (game, rate) in GAMES {
        let mut server = serve(game, 20 * rate, 3);
        let address = server.address();
        let mut clients = [(); 4].map(|()| join(address, ""));
        wait_for_tick(address, 2 * rate);
        write(&server.path("mods/tally/init.lua"), &TALLY.replace("+ 1", "+ "));
        server.after("The old rules go on");
        write(&server.path("mods/tally/init.lua"), &TALLY.replace("+ 1", "+ math.random(5)"));
        let switch = server.after("reloaded at tick ");
        assert!(switch.ends_with(": tally/init.lua"), "{switch}");
        one_hash(&mut server, &mut clients);
        assert_never_out_of_step(&clients);
        clients.iter_mut().for_each(|client| assert_eq!(client.after("reloaded at tick "), switch));
    }
}

#[test]
fn with_a_client_damaged_on_purpose() {
    for (game, rate) in GAMES {
        let mut server = serve(game, 20 * rate, 3);
        let address = server.address();
        let damage = "--damage 20=world.all('tally_mark')[1].tally_mark.notches=77";
        let mut clients = ["", "", "", damage].map(|more| join(address, more));
        one_hash(&mut server, &mut clients);
        assert_never_out_of_step(&clients[..3]);
        let (damaged, every) = (clients[3].after("damaged after tick ").parse::<u64>().unwrap(), rate / 2);
        let parted: u64 = server.after("out of step at tick ").split(',').next().unwrap().parse().unwrap();
        assert!((damaged..=damaged + every).contains(&parted), "damaged at {damaged}, found at {parted}");
        assert!(
            server.after("tally:post #").ends_with(".tally_mark.notches: 77 against 0"),
            "{}",
            server.said()
        );
        assert_eq!(clients[3].said().matches("out of step").count(), 1);
    }
}

#[test]
#[cfg(unix)]
fn a_restart_resumes_the_match() {
    let saves = TempDir::new().unwrap();
    let options =
        format!("--saves {} --game rts --players 2 --ticks 150 --speed 3 --seed 4", saves.path().display());
    let mut server = Process::start(&format!("serve --listen 127.0.0.1:0 {options}"));
    let address = server.address();
    let mut clients = [(); 2].map(|()| join(address, ""));
    wait_for_tick(address, 30);
    server.terminate();
    let mut again = Process::start(&format!("serve --listen {address} {options}"));
    assert!(server.after("saved at tick ").starts_with(&again.after("resumed at tick ")));
    let alone = Process::start("run rts --seed 4 --bot --ticks 150 --json").result();
    clients.iter_mut().for_each(|client| assert_eq!(client.result(), alone));
}

#[test]
fn the_command_line_says_what_is_wrong() {
    let mut server = Process::start("serve --listen 127.0.0.1:0 --password secret");
    let address = server.address();
    for (arguments, status, words) in [
        (format!("join ws://{address} --headless"), 1, "needs a password"),
        (format!("join ws://{address} --headless --password guess"), 1, "wrong password"),
        (format!("join ws://{address} --headless --password secret"), 1, "no room yet"),
        (
            format!("join ws://{address} --headless --password secret --token 12"),
            1,
            "no place for this token",
        ),
        (format!("join ftp://{address} --headless"), 2, "ws://HOST:PORT"),
        (format!("serve --listen {address}"), 1, "cannot listen"),
        ("serve --listen 127.0.0.1:0 --game rst".into(), 1, "did you mean \"rts\""),
        ("serve --listen 127.0.0.1:0 --game rts --players 9".into(), 1, "players"),
    ] {
        let mut process = Process::start(&arguments);
        assert_eq!(process.status(), Some(status), "{arguments}: {}", process.said());
        assert!(process.said().contains(words), "{arguments}: {}", process.said());
    }
}
