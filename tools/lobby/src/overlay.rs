//! What the lobby adds to a running match: who is there, and what is holding it up.

use egui::{Align2, Area, Context, Id, Rect, RichText, Ui, vec2};
use moonkeep_net::lobby::Stage;
use moonkeep_net::protocol::Request;
use moonkeep_net::{Client, Status};
use moonkeep_ui::controls::button;
use moonkeep_ui::language::say;
use moonkeep_ui::layout::label;
use moonkeep_ui::text;
use moonkeep_ui::theme::{ALARM, Shades};

use crate::confirmation::RiskyAction;
use crate::room::show_problem;

pub struct Overlay {
    /// The seat that a spectator looks through.
    pub watched: u32,
    /// Whether the list of people is showing over the match.
    pub shows_people: bool,
}

impl Overlay {
    /// The bar runs from right to left.
    pub fn show_in_bar(&mut self, ui: &mut Ui, client: &mut Client, is_chat_open: &mut bool) {
        let (Some(room), Some(me)) = (client.room(), client.me()) else { return };
        let (shades, mut asked) = (Shades::of(ui.ctx()), None);
        ui.add_space(8.0);
        *is_chat_open |= button("Chat").hint("F7").slim().selected(*is_chat_open).show(ui);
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
}

/// The card in the corner that says who is here.
pub fn people_card<T>(ctx: &Context, board: Rect, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let (shades, corner) = (Shades::of(ctx), board.right_top() + vec2(-10.0, 10.0));
    let area = Area::new(Id::new("people")).pivot(Align2::RIGHT_TOP).fixed_pos(corner);
    area.show(ctx, |ui| shades.floating().fill(shades.panel.to_opaque()).show(ui, contents).inner).inner
}

pub fn show_hold_up(ctx: &Context, board: Rect, client: &Client) {
    let problem = match (client.status(), client.room().and_then(|room| room.problem.as_deref())) {
        (Status::Reconnecting, _) => "The connection is lost. Calling again…",
        (_, Some(problem)) => problem,
        _ => return,
    };
    let area = Area::new(Id::new("hold-up")).interactable(false).pivot(Align2::CENTER_TOP);
    area.order(egui::Order::Foreground).fixed_pos(board.center_top() + vec2(0.0, 120.0)).show(ctx, |ui| {
        let shades = Shades::of(ctx);
        shades.floating().fill(shades.panel.to_opaque()).stroke((1.5, ALARM)).show(ui, |ui| {
            ui.set_width(board.width().min(680.0) - 40.0);
            show_problem(ui, problem);
        });
    });
}

pub fn list_people(ui: &mut Ui, client: &Client, height: f32) -> Option<RiskyAction> {
    egui::ScrollArea::vertical().max_height(height).show(ui, |ui| people(ui, client)).inner
}

fn people(ui: &mut Ui, client: &Client) -> Option<RiskyAction> {
    let (room, me, mut risky) = (client.room()?, client.me()?, None);
    for member in &room.members {
        let place = member.seat.and_then(|seat| room.places.get((seat as usize).checked_sub(1)?));
        let place = say(ui.ctx(), place.map_or("Spectator", |place| &place.name));
        ui.horizontal(|ui| {
            label(ui, 90.0, RichText::new(place).color(Shades::of(ui.ctx()).dim));
            label(ui, 170.0, &member.name);
            if room.host == Some(member.id) {
                text::note(ui, "Host");
            } else if room.host == Some(me.id) && button("Remove").slim().show(ui) {
                risky = Some(RiskyAction::Remove(member.id));
            }
        });
    }
    risky
}
