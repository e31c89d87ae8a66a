//! What the lobby adds to a running match: who is there, and what is holding it up.

use egui::{Align2, Area, Context, Id, Rect, RichText, Ui, vec2};
use moonkeep_net::lobby::Stage;
use moonkeep_net::protocol::Request;
use moonkeep_net::{Client, Status};
use moonkeep_sim::Session;
use moonkeep_view::controls::button;
use moonkeep_view::language::say;
use moonkeep_view::theme::{self, ALARM, Shades};

use super::question::Deed;
use super::{Lobby, label, show_problem};

impl Lobby {
    /// Ties the view to the player's seat. A reload makes a new VM, so it is said again in each frame.
    pub(super) fn fix_view(&mut self, session: &Session) {
        let seat = self.client.as_ref().and_then(Client::me).and_then(|me| me.seat).unwrap_or(self.watched);
        self.shown = Some(seat);
        self.messages.extend(session.simulation().fix_view(seat).err().map(|problem| Err(problem.message)));
    }

    /// The bar runs from right to left.
    pub(super) fn show_company(&mut self, ui: &mut Ui) {
        let Some(client) = &mut self.client else { return };
        let (Some(room), Some(me)) = (client.room(), client.me()) else { return };
        let (shades, mut asked) = (Shades::of(ui.ctx()), None);
        ui.add_space(8.0);
        self.chat.open |= button("Chat").hint("F7").slim().selected(self.chat.open).show(ui);
        let people = button("People").hint("Your name, and who is here").slim().selected(self.shows_people);
        self.shows_people ^= people.show(ui);
        if me.seat.is_some() {
            let toggle = button("Autopilot").hint("The game's bot plays your seat").selected(me.autopilot);
            asked = toggle.slim().show(ui).then_some(Request::Autopilot(!me.autopilot));
        } else {
            let seen = room.places.get(self.watched as usize - 1).map_or("", |place| &place.name);
            let seen = room.holder(self.watched).map_or(seen, |member| &member.name);
            if button(&format!("Watching {seen}")).hint("Look through the next seat").slim().show(ui) {
                self.watched = self.watched % (room.places.len() as u32).max(1) + 1;
            }
            let open = room.open_seats().min_by_key(|seat| *seat != self.watched);
            if let Some(seat) = open.filter(|_| room.stage == Stage::Playing) {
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

    pub(super) fn show_people(&mut self, ctx: &Context, board: Rect) {
        if !self.shows_people {
            return;
        }
        let area = Area::new(Id::new("people")).pivot(Align2::RIGHT_TOP);
        area.fixed_pos(board.right_top() + vec2(-10.0, 10.0)).show(ctx, |ui| {
            let shades = Shades::of(ctx);
            shades.floating().fill(shades.panel.to_opaque()).show(ui, |ui| {
                ui.horizontal(|ui| self.show_name(ui));
                let list = egui::ScrollArea::vertical().max_height(board.height() - 100.0);
                let deed = list.show(ui, |ui| list_people(ui, self.client.as_ref()?)).inner;
                self.ask_about(ctx, deed);
            });
        });
    }

    /// Does what a game's Play again can mean here.
    pub(super) fn play_again(&mut self, ctx: &Context) {
        let Some(client) = &mut self.client else { return };
        let Some((host, stage)) = client.room().map(|room| (room.host, room.stage)) else { return };
        let deed = match host {
            None => Deed::FindAnotherMatch,
            Some(_) if client.is_host() => Deed::EndMatch,
            Some(_) => {
                client.ask(Request::Chat(say(ctx, "Shall we play again?").into()));
                return self.messages.push(Ok("The host starts a new match, and has been asked to.".into()));
            }
        };
        if stage == Stage::Over { deed.carry_out(client) } else { self.ask_about(ctx, Some(deed)) }
    }

    pub(super) fn show_hold_up(&self, ctx: &Context, board: Rect) {
        let Some(client) = &self.client else { return };
        let problem = match (client.status(), client.room().and_then(|room| room.problem.as_deref())) {
            (Status::Reconnecting, _) => "The connection is lost. Calling again…",
            (_, Some(problem)) => problem,
            _ => return,
        };
        let area = Area::new(Id::new("hold-up")).interactable(false).pivot(Align2::CENTER_TOP);
        area.order(egui::Order::Foreground).fixed_pos(board.center_top() + vec2(0.0, 120.0)).show(
            ctx,
            |ui| {
                let shades = Shades::of(ctx);
                shades.floating().fill(shades.panel.to_opaque()).stroke((1.5, ALARM)).show(ui, |ui| {
                    ui.set_width(board.width().min(680.0) - 40.0);
                    show_problem(ui, problem);
                });
            },
        );
    }
}

fn list_people(ui: &mut Ui, client: &Client) -> Option<Deed> {
    let (room, me, mut deed) = (client.room()?, client.me()?, None);
    for member in &room.members {
        let place = member.seat.and_then(|seat| room.places.get((seat as usize).checked_sub(1)?));
        let place = say(ui.ctx(), place.map_or("Spectator", |place| &place.name));
        ui.horizontal(|ui| {
            label(ui, 90.0, RichText::new(place).color(Shades::of(ui.ctx()).dim));
            label(ui, 170.0, &member.name);
            if room.host == Some(member.id) {
                theme::note(ui, "Host");
            } else if room.host == Some(me.id) && button("Remove").slim().show(ui) {
                deed = Some(Deed::Remove(member.id));
            }
        });
    }
    deed
}
