//! A script that is waiting when a client joins, or is put back in step.

use moonkeep_net::News;

use crate::table::Table;

#[test]
fn a_script_goes_on_alike_for_a_late_client_and_after_a_resync() {
    let table = Table::new();
    let (mut host, mut guest) = table.pair();
    guest.command(2, "throw");
    host.sees("saved.ripples > 0", "true");

    let mut late = table.player("Cy");
    late.enter(&host, true);
    late.sees("saved.ripples > 0", "true");
    late.plays_on();

    guest.sees("saved.ripples > 0", "true");
    guest.read("saved.fish = 77");
    guest.until("a desync", |guest| guest.news.iter().any(|news| matches!(news, News::Parted(_))));
    guest.sees("saved.fish", "3");
    guest.news.clear();
    let before = guest.read("saved.ripples");
    guest.plays_on();
    assert_ne!(guest.read("saved.ripples"), before);
}
