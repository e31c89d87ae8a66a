//! The first screen: join a server, host one, or return to a match.

use std::path::PathBuf;

use egui::Ui;
use moonkeep_net::{Invitation, limits};
use moonkeep_sim::{Library, Problem, files};
use moonkeep_ui::controls::button;
use moonkeep_ui::language::say;
use moonkeep_ui::layout::label;
use moonkeep_ui::text_box::{is_entered, text_box};
use moonkeep_ui::theme::{self, Shades};
use moonkeep_ui::{report, text};
use serde_json::{Value as Json, json};

use crate::kept_seats::{KeptSeats, Seat};
use crate::network::Network;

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
    pub attempt: Option<Destination>,
    /// Whether the password's box is to take the keyboard.
    pub wants_password: bool,
    pub listen: String,
}

/// Where a player is going.
#[derive(Clone)]
pub struct Destination {
    pub invitation: Invitation,
    pub token: Option<String>,
}

pub enum ConnectAction {
    Join(Destination),
    Host,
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

    /// Where Join leads.
    fn destination(&self) -> Destination {
        let invitation = Invitation::read(&self.address);
        let is_retry = |attempt: &Destination| {
            invitation.room.is_none() && attempt.invitation.server == invitation.server
        };
        self.attempt.clone().filter(is_retry).unwrap_or(Destination { invitation, token: None })
    }

    pub fn show(&mut self, ui: &mut Ui, last_seat: Option<&Seat>, can_host: bool) -> Option<ConnectAction> {
        let (shades, margin) = (Shades::of(ui.ctx()), (ui.available_width() - WIDTH).max(0.0) / 2.0);
        let room = ui.max_rect().shrink2(egui::vec2(margin, 16.0));
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(room));
        let card = |ui: &mut Ui, heading: &str, contents: &mut dyn FnMut(&mut Ui) -> bool| {
            let shown = shades.inset().inner_margin(16).show(ui, |ui| {
                ui.set_width(ui.available_width());
                text::heading(ui, heading, 18.0);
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
                let entered = is_entered(&typing);
                action.is_some_and(|action| button(action).size(130.0, 26.0).show(ui)) || entered
            });
            shown.inner
        };
        if std::mem::take(&mut self.wants_password) {
            ui.memory_mut(|memory| memory.request_focus(box_id("Password")));
        }
        let entered = card(ui, "You", &mut |ui| {
            let name =
                text_box(&mut self.name, BOX).char_limit(limits::NAME).hint_text(say(ui.ctx(), "Guest"));
            let password = text_box(&mut self.password, BOX).char_limit(LONGEST).password(true);
            let password = password.hint_text(say(ui.ctx(), "None"));
            row(ui, "Name", name, None) | row(ui, "Password", password, None)
        });
        let returning = last_seat.cloned().filter(|seat| {
            card(ui, "Your last match", &mut |ui| {
                text::note(ui, format!("{} may still hold your seat.", seat.server));
                button("Return to it").size(130.0, 26.0).show(ui)
            })
        });
        let join = card(ui, "Join a server", &mut |ui| {
            row(ui, "Address", text_box(&mut self.address, BOX).char_limit(LONGEST), Some("Join"))
        });
        let host = can_host
            && card(ui, "Host on this machine", &mut |ui| {
                let host =
                    row(ui, "Listen on", text_box(&mut self.listen, BOX).char_limit(LONGEST), Some("Host"));
                text::note(
                    ui,
                    "0.0.0.0:7777 lets other machines in. Your mods travel to those who join, and saving one of their files changes the rules for everyone.",
                );
                host
            });
        if !self.problems.is_empty() {
            shades.inset().stroke((1.5, theme::ALARM)).show(ui, |ui| report::show(ui, &self.problems));
        }
        match returning {
            Some(seat) => {
                let invitation = Invitation { room: seat.room(), server: seat.server };
                Some(ConnectAction::Join(Destination { invitation, token: Some(seat.token) }))
            }
            None if join || entered => Some(ConnectAction::Join(self.destination())),
            None => host.then_some(ConnectAction::Host),
        }
    }
}
