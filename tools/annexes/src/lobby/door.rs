//! The first screen: join a server, host one, or return to a match.

use std::net::Ipv4Addr;
use std::path::PathBuf;

use egui::Ui;
use moonkeep_net::protocol::Request;
use moonkeep_net::{Identity, Invitation, limits};
use moonkeep_sim::{Library, Problem, Problems, files};
use moonkeep_view::controls::button;
use moonkeep_view::language::say;
use moonkeep_view::report;
use moonkeep_view::theme::{self, Shades};
use serde_json::{Value as Json, json};

use super::{Lobby, label, text_box};
use crate::Network;

const WIDTH: f32 = 560.0;
const LABEL: f32 = 90.0;
const BOX: f32 = 280.0;
const LONGEST: usize = 200;

pub struct Door {
    pub name: String,
    pub address: String,
    pub password: String,
    pub problems: Vec<Problem>,
    listen: String,
    /// The address of a server that holds a place for this player, and the token for it.
    place: Option<(String, String)>,
}

fn path(library: &Library) -> PathBuf {
    library.home().join("multiplayer.json")
}

impl Door {
    /// As it was last left, but for the password.
    pub fn remembered(library: &Library, network: &dyn Network) -> Self {
        let kept =
            files::read(&path(library), 1 << 16).and_then(|bytes| files::json::<Json>(&bytes, "a form"));
        let kept = kept.unwrap_or_default();
        let text = |key: &str, usual: &str| kept[key].as_str().unwrap_or(usual).to_owned();
        Self {
            name: text("name", ""),
            address: text("address", &network.usual_server()),
            password: String::new(),
            problems: Vec::new(),
            listen: text("listen", network.usual_listen().unwrap_or_default()),
            place: serde_json::from_value(kept["place"].clone()).ok(),
        }
    }

    /// Writes down the token of the room that the player is in, so that it outlives a crash.
    pub fn note_place(&mut self, library: &Library, token: Option<&str>) {
        if self.place.as_ref().map(|(_, token)| token.as_str()) != token {
            self.place = token.map(|token| (self.address.clone(), token.to_owned()));
            let Self { name, address, listen, place, .. } = &self;
            let kept = json!({ "name": name, "address": address, "listen": listen, "place": place });
            self.problems.extend(files::write_whole(&path(library), &files::json_by_lines(&kept)).err());
        }
    }
}

impl Lobby {
    pub(super) fn show_door(&mut self, ui: &mut Ui) {
        let (shades, margin) = (Shades::of(ui.ctx()), (ui.available_width() - WIDTH).max(0.0) / 2.0);
        let room = ui.max_rect().shrink2(egui::vec2(margin, 16.0));
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(room));
        let card = |ui: &mut Ui, heading: &str, contents: &mut dyn FnMut(&mut Ui) -> bool| {
            let shown = shades.inset().inner_margin(16).show(ui, |ui| {
                ui.set_width(ui.available_width());
                theme::heading(ui, heading, 18.0);
                contents(ui)
            });
            ui.add_space(10.0);
            shown.inner
        };
        let row = |ui: &mut Ui, name: &str, text: egui::TextEdit, action: Option<&str>| {
            let shown = ui.horizontal(|ui| {
                label(ui, LABEL, say(ui.ctx(), name));
                ui.add(text.background_color(shades.panel));
                action.is_some_and(|action| button(action).size(130.0, 26.0).show(ui))
            });
            shown.inner
        };
        let door = &mut self.door;
        card(ui, "You", &mut |ui| {
            row(
                ui,
                "Name",
                text_box(&mut door.name, BOX, limits::NAME).hint_text(say(ui.ctx(), "Guest")),
                None,
            );
            row(
                ui,
                "Password",
                text_box(&mut door.password, BOX, LONGEST).password(true).hint_text(say(ui.ctx(), "None")),
                None,
            )
        });
        let returning = door.place.clone().filter(|(address, _)| {
            card(ui, "Your last match", &mut |ui| {
                theme::note(ui, format!("{address} may still hold your seat."));
                button("Return to it").size(130.0, 26.0).show(ui)
            })
        });
        let join = card(ui, "Join a server", &mut |ui| {
            row(ui, "Address", text_box(&mut door.address, BOX, LONGEST), Some("Join"))
        });
        let host = self.network.usual_listen().is_some()
            && card(ui, "Host on this machine", &mut |ui| {
                let host = row(ui, "Listen on", text_box(&mut door.listen, BOX, LONGEST), Some("Host"));
                theme::note(
                    ui,
                    "0.0.0.0:7777 lets other machines in. Your mods travel to those who join, and saving one of their files changes the rules for everyone.",
                );
                host
            });
        if !door.problems.is_empty() {
            shades.inset().stroke((1.5, theme::ALARM)).show(ui, |ui| report::show(ui, &door.problems));
        }
        let called = match returning {
            Some((address, token)) => self.call(address, Some(token)),
            None if join => self.call(self.door.address.clone(), None),
            None if host => self.host(),
            None => return,
        };
        self.door.problems = called.err().unwrap_or_default().0;
    }

    /// `address` may be a room's link.
    pub(super) fn call(&mut self, address: String, token: Option<String>) -> Result<(), Problems> {
        let Invitation { server, room } = Invitation::read(&address);
        let goal = room.filter(|_| token.is_none()).map(|room| Request::Enter { room, watch: false });
        let (name, password) = (self.door.name.clone(), self.door.password.clone());
        let identity = Identity { name, password, token, autopilot: false };
        let client = self.client.insert(self.network.call(&server, self.library.clone(), identity)?);
        goal.into_iter().for_each(|goal| client.ask(goal));
        self.door.address = server;
        Ok(())
    }

    /// Starts a server in this process, and joins it.
    fn host(&mut self) -> Result<(), Problems> {
        self.server = None;
        let server = self.network.host(self.door.listen.trim(), &self.door.password, self.library.clone())?;
        let mut address = self.server.insert(server).address();
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        let address = format!("ws://{address}");
        let held = |token: &String| self.server.as_ref().is_some_and(|server| server.holds(token));
        let token = self.door.place.clone().map(|(_, token)| token).filter(held);
        self.call(address, token)
    }
}
