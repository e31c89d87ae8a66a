//! `/metrics`, in Prometheus's text format.

use std::fmt::Display;

use super::hub::Hub;
use crate::lobby::Stage;
use crate::protocol::Version;

pub(super) const CONTENT_TYPE: &str = "text/plain; version=0.0.4; charset=utf-8";

#[derive(Default)]
struct Page(String);

impl Page {
    /// A name that ends in `_total` is a counter's. Each sample has its labels, braces and all.
    fn family<L: Display, V: Display>(&mut self, name: &str, help: &str, samples: &[(L, V)]) {
        let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
        self.0 += &format!("# HELP moonkeep_{name} {help}\n# TYPE moonkeep_{name} {kind}\n");
        self.0.extend(samples.iter().map(|(labels, value)| format!("moonkeep_{name}{labels} {value}\n")));
    }

    fn one(&mut self, name: &str, help: &str, value: impl Display) {
        self.family(name, help, &[("", value)]);
    }
}

pub(super) fn render(hub: &Hub) -> String {
    let (mut page, rooms, counted) = (Page::default(), hub.summaries(), &hub.metrics);
    let release = format!("{{version=\"{}\"}}", Version::ours().release);
    page.family("build_info", "The release that is running.", &[(release, 1)]);
    let stages = [(Stage::Gathering, "gathering"), (Stage::Playing, "playing"), (Stage::Over, "over")];
    let stages = stages.map(|(stage, name)| {
        (format!("{{stage=\"{name}\"}}"), rooms.iter().filter(|room| room.stage == stage).count())
    });
    page.family("rooms", "Open rooms.", &stages);
    page.one("rooms_held", "Matches that wait for a fix or for memory.", hub.rooms_held());
    page.one("people", "Players and spectators in rooms.", rooms.iter().map(|room| room.people).sum::<u32>());
    page.one("connections", "Open WebSockets.", hub.connections());
    page.one("memory_bytes", "What the rooms count toward the budget.", hub.memory.used());
    page.one("memory_budget_bytes", "What the rooms may use.", hub.memory.budget);
    page.one("ticks_total", "Ticks run.", counted.ticks.get());
    let seconds = counted.tick_microseconds.get() as f64 / 1e6;
    page.one("tick_seconds_total", "Time spent in ticks and their checksums.", seconds);
    let seconds = counted.check_microseconds.get() as f64 / 1e6;
    page.one("checksum_seconds_total", "The processor's time for checksums.", seconds);
    page.one("faults_total", "Times that an error in a mod stopped a match.", counted.faults.get());
    page.one("desyncs_total", "Checksums that a client disagreed with.", counted.desyncs.get());
    page.one("memory_stops_total", "Rooms stopped for want of memory.", counted.memory_stops.get());
    page.one("save_failures_total", "Failed writes of rooms and replays.", counted.save_failures.get());
    page.0
}
