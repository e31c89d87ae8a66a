//! However a server is killed while it saves its matches, each file is the old one or the new one.
#![cfg(unix)]

use std::path::Path;
use std::time::{Duration, Instant};

use moonkeep_sim::Snapshot;
use tempfile::TempDir;

use crate::processes::{Process, wait_for_tick, write};

const BIG: &str = "local saved = state { text = '' } game { tick_rate = 50, start = function() saved.text = ('x'):rep(1e6) end }";

/// A server whose match is running, whether it is new or resumed, and its player.
fn playing(saves: &Path) -> [Process; 2] {
    let folder = TempDir::new().unwrap();
    write(&folder.path().join("mods/big/mod.json"), r#"{ "name": "big", "version": "1.0.0" }"#);
    write(&folder.path().join("mods/big/init.lua"), BIG);
    let options = format!("--saves {} --game big --players 1", saves.display());
    let mut server = Process::start_in(folder, &format!("serve --listen 127.0.0.1:0 {options}"));
    let address = server.address();
    let client = Process::start(&format!("join ws://{address} --headless"));
    wait_for_tick(address, 1);
    [server, client]
}

/// `KILLS` sets how many.
#[test]
fn a_kill() {
    let (saves, kills) =
        (TempDir::new().unwrap(), std::env::var("KILLS").map_or(10, |kills| kills.parse().unwrap()));
    let [mut server, _client] = playing(saves.path());
    let began = Instant::now();
    server.terminate();
    let whole = began.elapsed().min(Duration::from_millis(200));
    for kill in 0..kills {
        let [server, _client] = playing(saves.path());
        server.ask_to_stop();
        std::thread::sleep(whole * kill / kills);
        assert!(!server.said().contains("error"), "{}", server.said());
        drop(server);
        Snapshot::read(&saves.path().join("1/save.json")).unwrap();
    }
}
