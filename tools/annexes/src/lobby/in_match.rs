//! What the lobby adds to a running match: who is there, and what is holding it up.

use egui::{Area, Context, Id, Rect, RichText, Ui, vec2};
use moonkeep_net::protocol::Request;
use moonkeep_net::{Client, Status};
use moonkeep_sim::Session;
use moonkeep_view::controls::button;
use moonkeep_view::language::say;
use moonkeep_view::theme::{self, ALARM, Shades};

use super::Lobby;

impl Lobby {
    /// Ties the view to the player's seat. A reload makes a new VM, so it is said again in each frame.
    pub(super) fn fix_view(&mut self, session: &Session) {
        let seat = self.client.as_ref().and_then(Client::me).and_then(|me| me.seat).unwrap_or(self.watched);
        self.messages.extend(session.simulation().fix_view(seat).err().map(|problem| Err(problem.message)));
    }

    /// The bar runs from right to left.
    pub(super) fn show_company(&mut self, ui: &mut Ui) {
        let Some(client) = &mut self.client else { return };
        let (Some(room), Some(me)) = (client.room(), client.me()) else { return };
        let (shades, mut asked) = (Shades::of(ui.ctx()), None);
        ui.add_space(8.0);
        self.chat.open |= button("Chat").hint("F7").slim().selected(self.chat.open).show(ui);
        if me.seat.is_some() {
            let toggle = button("Autopilot").hint("The game's bot plays your seat").selected(me.autopilot);
            asked = toggle.slim().show(ui).then_some(Request::Autopilot(!me.autopilot));
        } else {
            let seen = room.places.get(self.watched as usize - 1).map_or("", |place| &place.name);
            let seen = room.holder(self.watched).map_or(seen, |member| &member.name);
            if button(&format!("Watching {seen}")).hint("Look through the next seat").slim().show(ui) {
                self.watched = self.watched % (room.places.len() as u32).max(1) + 1;
            }
            if let Some(seat) = room.open_seats().next() {
                asked = button("Take a seat").slim().show(ui).then_some(Request::Sit(Some(seat)));
            }
        }
        let small = |text: String, colour| RichText::new(text).size(13.0).color(colour);
        ui.label(small(format!("{} ms  ", client.round_trip().as_millis()), shades.dim));
        let watching = room.members.iter().filter(|member| member.seat.is_none() && member.present).count();
        if watching > 0 {
            ui.label(small(say(ui.ctx(), &format!("{watching} watching  ")).into(), shades.dim));
        }
        for member in room.members.iter().rev().filter(|member| member.seat.is_some()) {
            ui.label(match member.present {
                true => small(format!("{}  ", member.name), shades.text),
                false => small(say(ui.ctx(), &format!("{} (away)  ", member.name)).into(), ALARM),
            });
        }
        asked.into_iter().for_each(|request| client.ask(request));
    }

    pub(super) fn show_hold_up(&self, ctx: &Context, board: Rect) {
        let Some(client) = &self.client else { return };
        let problem = client.room().and_then(|room| room.problem.as_deref());
        let (title, detail) = match (client.status(), problem) {
            (Status::Reconnecting, _) => ("The connection is lost. Calling again…", None),
            (_, Some(_)) => ("A script failed. The match goes on when the host saves a fix", problem),
            _ => return,
        };
        let area =
            Area::new(Id::new("hold-up")).order(egui::Order::Foreground).pivot(egui::Align2::CENTER_TOP);
        area.fixed_pos(board.center_top() + vec2(0.0, 120.0)).show(ctx, |ui| {
            let shades = Shades::of(ctx);
            shades.floating().fill(shades.panel.to_opaque()).stroke((1.5, ALARM)).show(ui, |ui| {
                ui.set_width(board.width().min(680.0) - 40.0);
                theme::heading(ui, title, 16.0);
                detail.map(|detail| ui.label(RichText::new(detail).monospace()));
            });
        });
    }
}
