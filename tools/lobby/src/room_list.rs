//! A server's games and rooms.

use egui::{RichText, ScrollArea, Ui};
use moonkeep_net::lobby::{Plan, RoomId, Stage, Summary};
use moonkeep_net::protocol::Request;
use moonkeep_net::{Client, Status};
use moonkeep_ui::controls::button;
use moonkeep_ui::language::say;
use moonkeep_ui::layout::label;
use moonkeep_ui::text;
use moonkeep_ui::theme::Shades;

const SEATS_AT_FIRST: u32 = 2;

/// The `visited` rooms may still keep a place for this player.
pub fn show(ui: &mut Ui, client: &mut Client, visited: &[RoomId]) {
    if *client.status() == Status::Connecting {
        return text::note(ui, "Calling the server…");
    }
    let mut asked = Vec::new();
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        text::heading(ui, "Games", 18.0);
        for offer in client.games() {
            strip(ui, |ui| {
                label(ui, names_width(ui), RichText::new(say(ui.ctx(), &offer.title)).size(16.0));
                let game = || offer.game.clone();
                if button("New room").hint("You are its host").size(130.0, 26.0).show(ui) {
                    asked.push(Request::Create {
                        name: String::new(),
                        plan: Plan::new(&game(), SEATS_AT_FIRST),
                    });
                }
                if button("Quick match").hint("Starts as soon as another comes").size(130.0, 26.0).show(ui) {
                    asked.push(Request::Quick { game: Some(game()) });
                }
            });
        }
        ui.add_space(18.0);
        text::heading(ui, "Rooms", 18.0);
        if client.rooms().is_empty() {
            text::note(ui, "There are none yet.");
        }
        for room in client.rooms() {
            let offer = client.games().iter().find(|offer| offer.game == room.game);
            let game = offer.map_or(&room.game, |offer| &offer.title);
            strip(ui, |ui| asked.extend(row(ui, room, game, visited.contains(&room.id))));
        }
    });
    asked.into_iter().for_each(|request| client.ask(request));
}

/// What a line leaves for names, beside its two buttons.
fn names_width(ui: &Ui) -> f32 {
    (ui.max_rect().width() - 290.0).clamp(120.0, 520.0)
}

fn strip(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    Shades::of(ui.ctx()).inset().inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_wrapped(contents);
    });
}

fn row(ui: &mut Ui, room: &Summary, game: &str, is_visited: bool) -> Option<Request> {
    let dim = Shades::of(ui.ctx()).dim;
    let half = names_width(ui) / 2.0;
    label(ui, half - 6.0, RichText::new(&room.name).size(16.0));
    label(ui, half, RichText::new(say(ui.ctx(), game)).color(dim));
    let seat = button(if is_visited { "Return to it" } else { "Take a seat" });
    let seat = seat.enabled(is_visited || room.open > 0).size(130.0, 26.0).show(ui);
    let watch = button("Watch").size(130.0, 26.0).show(ui);
    let stage = match room.stage {
        Stage::Gathering => "Waiting",
        Stage::Playing => "Playing",
        Stage::Over => "Over",
    };
    ui.add_space(12.0);
    text::note(
        ui,
        format!("{stage}  ·  {} of {} seats open  ·  {} here", room.open, room.seats, room.people),
    );
    (seat || watch).then_some(Request::Enter { room: room.id, watch })
}
