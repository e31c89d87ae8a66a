//! A room before its match: the game, its mods and setup, and who sits where.

use egui::{RichText, ScrollArea, Ui};
use moonkeep_net::Client;
use moonkeep_net::limits;
use moonkeep_net::lobby::{Member, Offer, PLAYERS, Place, Plan, RoomState, Stage};
use moonkeep_net::protocol::Request;
use moonkeep_sim::Setting;
use moonkeep_view::controls::{self, button};
use moonkeep_view::language::say;
use moonkeep_view::theme::{self, ALARM, GOOD, Shades};

use super::question::Deed;
use super::{cell, choose, label, show_problem, title, typed};

const LABEL: f32 = 90.0;
const CONTROL: f32 = 170.0;
const SEAT_CONTROL: f32 = 124.0;

/// One frame of the screen, with what the player asks for in it.
struct Page<'a> {
    room: &'a RoomState,
    me: &'a Member,
    games: &'a [Offer],
    is_host: bool,
    asked: Vec<Request>,
    deed: Option<Deed>,
}

/// It returns what the player wants to do, if that needs a question first.
pub fn show(ui: &mut Ui, client: &mut Client) -> Option<Deed> {
    let (room, me, is_host) = (client.room()?, client.me()?, client.is_host());
    theme::heading(ui, &room.name, 22.0);
    match (room.stage, &room.problem) {
        (Stage::Gathering, _) => {}
        (_, Some(problem)) => {
            show_problem(ui, problem);
            return (is_host && button("Back to the lobby").show(ui)).then_some(Deed::EndMatch);
        }
        (_, None) => {
            theme::note(ui, format!("Fetching the match: {} files to go…", client.files_awaited()));
            return None;
        }
    }
    let mut page = Page { room, me, games: client.games(), is_host, asked: Vec::new(), deed: None };
    let footer =
        egui::TopBottomPanel::bottom("start").frame(egui::Frame::new().inner_margin(egui::vec2(0.0, 10.0)));
    footer.show_inside(ui, |ui| page.footer(ui));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        page.seats(ui);
        ui.add_space(14.0);
        page.game(ui);
    });
    let Page { asked, deed, .. } = page;
    asked.into_iter().for_each(|request| client.ask(request));
    deed
}

impl Page<'_> {
    fn change(&mut self, change: impl FnOnce(&mut Plan)) {
        let mut plan = self.room.plan.clone();
        change(&mut plan);
        self.asked.push(Request::Plan(plan));
    }

    fn seats(&mut self, ui: &mut Ui) {
        for (seat, place) in (1..).zip(&self.room.places) {
            let shades = Shades::of(ui.ctx());
            let edge = if self.me.seat == Some(seat) { shades.accent } else { shades.faint };
            shades.inset().stroke((1.0, edge)).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.horizontal(|ui| self.seat(ui, seat, place));
            });
        }
        ui.horizontal(|ui| {
            // The game may have made more seats than were asked for.
            let (count, (least, most)) =
                (self.room.plan.players.max(self.room.places.len() as u32), self.seat_range());
            let count = if self.room.problem.is_some() { self.room.plan.players } else { count };
            if self.is_host && button("Add a seat").enabled(count < most).show(ui) {
                self.change(|plan| plan.players = count + 1);
            }
            let can_shrink = count > least && count == self.room.plan.players;
            if self.is_host && button("Remove a seat").enabled(can_shrink).show(ui) {
                self.change(|plan| plan.players = most.min(count - 1));
            }
            if self.me.seat.is_some() && button("Only watch").show(ui) {
                self.asked.push(Request::Sit(None));
            }
        });
        for member in self.room.members.iter().filter(|member| member.seat.is_none()) {
            ui.horizontal(|ui| {
                theme::note(ui, format!("Watching: {}", member.name));
                self.removal(ui, member);
            });
        }
    }

    /// The fewest and the most seats that the game takes.
    fn seat_range(&self) -> (u32, u32) {
        let counted = self.room.form.settings.iter().find(|setting| setting.name == PLAYERS);
        let counts =
            || counted.iter().flat_map(|setting| &setting.options).filter_map(|count| count.parse().ok());
        (counts().min().unwrap_or(1).max(1), counts().max().unwrap_or(limits::SEATS).min(limits::SEATS))
    }

    fn removal(&mut self, ui: &mut Ui, member: &Member) {
        if self.is_host && member.id != self.me.id && button("Remove").slim().show(ui) {
            self.deed = Some(Deed::Remove(member.id));
        }
    }

    fn seat(&mut self, ui: &mut Ui, seat: u32, place: &Place) {
        let (shades, room, holder) = (Shades::of(ui.ctx()), self.room, self.room.holder(seat));
        label(ui, 70.0, RichText::new(say(ui.ctx(), &place.name)).color(shades.dim));
        let (name, colour) = match holder {
            Some(member) => (member.name.as_str().into(), shades.text),
            None => (say(ui.ctx(), if place.bot { "Bot" } else { "Open" }), shades.dim),
        };
        label(ui, 150.0, RichText::new(name).size(16.0).color(colour));
        cell(ui, 170.0, |ui| match holder {
            Some(member) if !member.present => drop(ui.colored_label(ALARM, say(ui.ctx(), "Away"))),
            Some(member) if room.host == Some(member.id) => {
                drop(ui.colored_label(shades.accent, say(ui.ctx(), "Host")))
            }
            Some(member) if member.ready || room.host.is_none() => {
                drop(ui.colored_label(GOOD, say(ui.ctx(), "Ready")))
            }
            Some(_) => theme::note(ui, "Not ready"),
            None => {
                if !place.bot && button("Sit here").show(ui) {
                    self.asked.push(Request::Sit(Some(seat)));
                }
                if self.is_host && button(if place.bot { "Open it" } else { "Add a bot" }).show(ui) {
                    self.asked.push(Request::Bot { seat, on: !place.bot });
                }
            }
        });
        let mut has_team = false;
        for setting in room.settings(Some(seat)) {
            let name = setting.name.rsplit_once('_').map_or("", |(name, _)| name);
            has_team |= name == "team";
            self.setting(ui, setting, SEAT_CONTROL, name, self.is_host || self.me.seat == Some(seat));
        }
        if let Some(team) = place.team.filter(|_| !has_team) {
            ui.label(say(ui.ctx(), &format!("Team {team}")));
        }
        holder.into_iter().for_each(|member| self.removal(ui, member));
    }

    /// With a `noun`, the control has no label beside it, so values that would not say what they are carry it.
    fn setting(&mut self, ui: &mut Ui, setting: &Setting, width: f32, noun: &str, may: bool) {
        let now = self.room.value(setting);
        let value = if setting.options.is_empty() {
            text_setting(ui, &setting.name, now, width, may)
        } else {
            let unset = setting.default.is_empty().then_some("");
            let values: Vec<_> =
                unset.into_iter().chain(setting.options.iter().map(String::as_str)).collect();
            let name = |value: &&str| match *value {
                "" => format!("Any {noun}"),
                "true" => "Yes".into(),
                "false" => "No".into(),
                number if number.parse::<i64>().is_ok() => format!("{} {number}", title(noun)),
                word => title(word),
            };
            let names: Vec<_> = values.iter().map(|value| name(value).trim().to_owned()).collect();
            let chosen = values.iter().position(|value| *value == now);
            choose(ui, &setting.name, width, &names, chosen, may).map(|index| values[index].to_owned())
        };
        self.asked.extend(value.map(|value| Request::Set { name: setting.name.clone(), value }));
    }

    fn game(&mut self, ui: &mut Ui) {
        let (room, games, may) = (self.room, self.games, self.is_host);
        let chosen = games.iter().position(|offer| offer.game == room.plan.game);
        row(ui, "Game", "", |ui| {
            let titles: Vec<_> = games.iter().map(|offer| offer.title.clone()).collect();
            if !may {
                ui.label(say(ui.ctx(), &room.form.title));
            } else if let Some(index) = choose(ui, "the game", 300.0, &titles, chosen, may) {
                self.change(|plan| {
                    *plan = Plan { stand_ins: plan.stand_ins, ..Plan::new(&games[index].game, plan.players) }
                });
            }
        });
        let offered = chosen.map_or(&[][..], |index| &games[index].mods);
        row(ui, "Mods", "", |ui| {
            if !may || offered.is_empty() {
                return theme::note(
                    ui,
                    if room.plan.mods.is_empty() { "None".into() } else { room.plan.mods.join(", ") },
                );
            }
            for name in offered {
                let mut on = room.plan.mods.contains(name);
                if controls::toggle(ui, name, "", &mut on) {
                    self.change(|plan| {
                        if on {
                            plan.mods.push(name.clone())
                        } else {
                            plan.mods.retain(|other| other != name)
                        }
                    });
                }
            }
        });
        for setting in room.settings(None) {
            row(ui, &title(&setting.name), &setting.doc, |ui| self.setting(ui, setting, CONTROL, "", may));
        }
        row(ui, "Seed", "With none, one is drawn.", |ui| {
            let seed = room.plan.seed.map(|seed| seed.to_string()).unwrap_or_default();
            if let Some(seed) = text_setting(ui, "the seed", &seed, CONTROL, may) {
                self.change(|plan| plan.seed = seed.trim().parse().ok());
            }
        });
        row(
            ui,
            "Stand-ins",
            "A bot plays for someone who has lost the connection, until they are back.",
            |ui| {
                let names = ["No".to_owned(), "Yes".to_owned()];
                if let Some(index) =
                    choose(ui, "stand-ins", CONTROL, &names, Some(room.plan.stand_ins.into()), may)
                {
                    self.change(|plan| plan.stand_ins = index == 1);
                }
            },
        );
    }

    fn footer(&mut self, ui: &mut Ui) {
        let (room, me) = (self.room, self.me);
        if let Some(problem) = &room.problem {
            show_problem(ui, problem);
        }
        ui.horizontal(|ui| {
            let (open, awaited) = (room.open_seats().count(), room.awaited());
            let big = |text| button(text).size(190.0, 40.0);
            if self.is_host
                && big("Start the match").enabled(awaited.is_none() && room.problem.is_none()).show(ui)
            {
                self.asked.push(Request::Start);
            }
            let has_a_say = !self.is_host && room.host.is_some() && me.seat.is_some();
            if has_a_say && big("I am ready").selected(me.ready).show(ui) {
                self.asked.push(Request::Ready(!me.ready));
            }
            ui.add_space(8.0);
            theme::note(
                ui,
                match (room.host, awaited) {
                    _ if room.problem.is_some() => "The match cannot start as it is.".into(),
                    (None, _) => format!("It starts when it is full: {open} more to come."),
                    (_, Some(member)) => format!("Waiting for {}.", member.name),
                    _ if !self.is_host => "Waiting for the host to start.".into(),
                    _ if open > 0 => "Bots play the open seats until someone takes them.".into(),
                    _ => "Everyone is ready.".into(),
                },
            );
        });
    }
}

fn row(ui: &mut Ui, name: &str, doc: &str, control: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        label(ui, LABEL, say(ui.ctx(), name));
        control(ui);
        ui.label(RichText::new(say(ui.ctx(), doc)).size(12.5).color(Shades::of(ui.ctx()).dim));
    });
}

/// A box, or for someone who may not change it, its text.
fn text_setting(ui: &mut Ui, name: &str, now: &str, width: f32, may: bool) -> Option<String> {
    if !may {
        label(ui, width, say(ui.ctx(), if now.is_empty() { "Any" } else { now }));
        return None;
    }
    typed(ui, name, now, width, limits::SETTING)
}
