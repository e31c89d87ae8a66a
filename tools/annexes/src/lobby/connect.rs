//! The first screen: join a server, host one, or return to a match.

use std::net::Ipv4Addr;
use std::path::PathBuf;

use egui::{Key, Ui};
use moonkeep_net::protocol::Request;
use moonkeep_net::{Identity, Invitation, limits};
use moonkeep_sim::{Library, Problem, Problems, files};
use moonkeep_view::controls::button;
use moonkeep_view::language::say;
use moonkeep_view::report;
use moonkeep_view::theme::{self, Shades};
use serde_json::{Value as Json, json};

use super::seats::{KeptSeats, Seat};
use super::{Lobby, label, text_box};
use crate::Network;

const WIDTH: f32 = 560.0;
const LABEL: f32 = 90.0;
const BOX: f32 = 280.0;
const LONGEST: usize = 200;

pub struct ConnectForm {
    pub name: String,
    pub address: String,
    pub password: String,
    pub problems: Vec<Problem>,
    /// The last call, until it has led somewhere. After a wrong password, Join makes it again.
    pub attempt: Option<Call>,
    /// Whether the password's box is to take the keyboard.
    pub wants_password: bool,
    listen: String,
}

/// Where a player is going.
#[derive(Clone)]
pub struct Call {
    pub invitation: Invitation,
    pub token: Option<String>,
}

fn box_id(name: &str) -> egui::Id {
    egui::Id::new(("connect", name))
}

fn path(library: &Library) -> PathBuf {
    library.home().join("multiplayer.json")
}

impl ConnectForm {
    /// As it was last left, but for the password.
    pub fn remembered(library: &Library, network: &dyn Network, seats: &mut KeptSeats) -> Self {
        let kept =
            files::read(&path(library), 1 << 16).and_then(|bytes| files::json::<Json>(&bytes, "a form"));
        let kept = kept.unwrap_or_default();
        let text = |key: &str, usual: &str| kept[key].as_str().unwrap_or(usual).to_owned();
        let mut form = Self {
            name: text("name", ""),
            address: text("address", &network.usual_server()),
            password: String::new(),
            problems: Vec::new(),
            attempt: None,
            wants_password: false,
            listen: text("listen", network.usual_listen().unwrap_or_default()),
        };
        // The first release kept its one seat here.
        if let Ok((server, token)) = serde_json::from_value(kept["place"].clone())
            && seats.keep(Seat { server, place: None, token }).is_ok()
        {
            form.remember(library);
        }
        form
    }

    pub fn remember(&mut self, library: &Library) {
        let kept = json!({ "name": self.name, "address": self.address, "listen": self.listen });
        self.problems.extend(files::write_whole(&path(library), &files::json_by_lines(&kept)).err());
    }

    /// The call that Join makes.
    fn call(&self) -> Call {
        let invitation = Invitation::read(&self.address);
        let is_retry =
            |attempt: &Call| invitation.room.is_none() && attempt.invitation.server == invitation.server;
        self.attempt.clone().filter(is_retry).unwrap_or(Call { invitation, token: None })
    }
}

impl Lobby {
    pub(super) fn show_connect_form(&mut self, ui: &mut Ui) {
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
        // It returns whether its button was pressed, or Enter in its box.
        let row = |ui: &mut Ui, name: &str, text: egui::TextEdit, action: Option<&str>| {
            let shown = ui.horizontal(|ui| {
                label(ui, LABEL, say(ui.ctx(), name));
                let typing = ui.add(text.id(box_id(name)).background_color(shades.panel));
                let entered = typing.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                action.is_some_and(|action| button(action).size(130.0, 26.0).show(ui)) || entered
            });
            shown.inner
        };
        let form = &mut self.form;
        if std::mem::take(&mut form.wants_password) {
            ui.memory_mut(|memory| memory.request_focus(box_id("Password")));
        }
        let entered = card(ui, "You", &mut |ui| {
            let name = text_box(&mut form.name, BOX, limits::NAME).hint_text(say(ui.ctx(), "Guest"));
            let password = text_box(&mut form.password, BOX, LONGEST).password(true);
            let password = password.hint_text(say(ui.ctx(), "None"));
            row(ui, "Name", name, None) | row(ui, "Password", password, None)
        });
        let returning = self.seats.all().next().cloned().filter(|seat| {
            card(ui, "Your last match", &mut |ui| {
                theme::note(ui, format!("{} may still hold your seat.", seat.server));
                button("Return to it").size(130.0, 26.0).show(ui)
            })
        });
        let join = card(ui, "Join a server", &mut |ui| {
            row(ui, "Address", text_box(&mut form.address, BOX, LONGEST), Some("Join"))
        });
        let host = self.network.usual_listen().is_some()
            && card(ui, "Host on this machine", &mut |ui| {
                let host = row(ui, "Listen on", text_box(&mut form.listen, BOX, LONGEST), Some("Host"));
                theme::note(
                    ui,
                    "0.0.0.0:7777 lets other machines in. Your mods travel to those who join, and saving one of their files changes the rules for everyone.",
                );
                host
            });
        if !form.problems.is_empty() {
            shades.inset().stroke((1.5, theme::ALARM)).show(ui, |ui| report::show(ui, &form.problems));
        }
        let called = match returning {
            Some(seat) => {
                let invitation = Invitation { room: seat.room(), server: seat.server };
                self.call(Call { invitation, token: Some(seat.token) })
            }
            None if join || entered => self.call(self.form.call()),
            None if host => self.host(),
            None => return,
        };
        self.form.problems = called.err().unwrap_or_default().0;
    }

    pub(super) fn call(&mut self, call: Call) -> Result<(), Problems> {
        let Invitation { server, room } = &call.invitation;
        let (name, password) = (self.form.name.clone(), self.form.password.clone());
        let identity = Identity { name, password, token: call.token.clone(), autopilot: false };
        let mut client = self.network.call(server, self.library.clone(), identity)?;
        room.iter().for_each(|&room| client.ask(Request::Enter { room, watch: false }));
        self.follow(call, client);
        Ok(())
    }

    /// Starts a server in this process, and joins it.
    fn host(&mut self) -> Result<(), Problems> {
        self.server = None;
        let server = self.network.host(self.form.listen.trim(), &self.form.password, self.library.clone())?;
        let mut address = self.server.insert(server).address();
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        let server = format!("ws://{address}");
        let held = |seat: &&Seat| self.server.as_ref().is_some_and(|server| server.holds(&seat.token));
        let token = self.seats.all().find(held).map(|seat| seat.token.clone());
        self.call(Call { invitation: Invitation { server, room: None }, token })
    }
}
