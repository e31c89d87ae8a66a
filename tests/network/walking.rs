//! Walking by one command for each tick, as `mods/emberdeep` does, from far away.

use std::path::Path;

use moonkeep_net::lobby::Plan;
use moonkeep_net::{Config, Server};
use moonkeep_sim::Library;
use serde_json::json;
use tempfile::TempDir;

use crate::proxy::Proxy;
use crate::table::{Player, start};

const PLACE: &str = "(world.players()[2].delver.hero:position())";

#[test]
fn each_step_shows_at_once_and_is_never_taken_back() {
    let (home, root) = (TempDir::new().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")));
    let library = Library::of_folders(vec![root.join("base_game"), root.join("mods")], home.path().into());
    let server = Server::start(Config::new("127.0.0.1:0", library)).unwrap();
    let far = Proxy::start(server.address(), 75, 20);
    let host = Player::named(server.address(), "Ann").hosting(Plan::new("emberdeep", 2));
    let (mut host, mut guest) = start(host, Player::named(far.address, "Bo"));

    let mut place = guest.read(PLACE);
    for _ in 0..15 {
        let session = guest.session.as_mut().unwrap();
        let (now, step) =
            (session.now(), session.simulation().command(2, "walk", &json!({ "x": -1 })).unwrap());
        guest.client.command(session, step);
        let before: f64 = std::mem::replace(&mut place, guest.read(PLACE)).parse().unwrap();
        assert!(place.parse::<f64>().unwrap() < before - 0.1);
        guest.until("a tick", |guest| {
            assert_eq!(guest.read(PLACE), place);
            guest.session.as_ref().unwrap().now() > now
        });
    }
    guest.until("the server's word", |guest| guest.client.pending() == 0);
    assert_eq!(guest.read(PLACE), place);
    host.sees(PLACE, &place);
    guest.plays_on();
}
