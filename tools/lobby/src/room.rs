//! A room before its match: the game, its mods and setup, and who sits where.

use egui::{RichText, ScrollArea, Ui};
use moonkeep_net::lobby::{Member, Offer, PLAYERS, Place, Plan, RoomState, Stage};
use moonkeep_net::protocol::Request;
use moonkeep_net::{Client, limits};
use moonkeep_sim::Setting;
use moonkeep_ui::controls::{self, button};
use moonkeep_ui::field::{Field, Kind};
use moonkeep_ui::form::{FormBuilder, LABEL_WIDTH, Row};
use moonkeep_ui::language::say;
use moonkeep_ui::layout::{cell, label};
use moonkeep_ui::picker::Choice;
use moonkeep_ui::text::{self, title};
use moonkeep_ui::theme::{ALARM, GOOD, Shades};
use moonkeep_ui::value;

use crate::confirmation::RiskyAction;

const CONTROL: f32 = 170.0;
const SEAT_CONTROL: f32 = 124.0;

/// One frame of the screen, with what the player asks for in it.
struct Page<'a> {
    room: &'a RoomState,
    me: &'a Member,
    games: &'a [Offer],
    is_host: bool,
    asked: Vec<Request>,
    risky: Option<RiskyAction>,
}

/// It returns what the player wants to do, if that needs a question first.
pub fn show(ui: &mut Ui, client: &mut Client) -> Option<RiskyAction> {
    let (room, me, is_host) = (client.room()?, client.me()?, client.is_host());
    text::heading(ui, &room.name, 22.0);
    match (room.stage, &room.problem) {
        (Stage::Gathering, _) => {}
        (_, Some(problem)) => {
            show_problem(ui, problem);
            return (is_host && button("Back to the lobby").show(ui)).then_some(RiskyAction::EndMatch);
        }
        (_, None) => {
            text::note(ui, format!("Fetching the match: {} files to go…", client.files_awaited()));
            return None;
        }
    }
    let mut page = Page { room, me, games: client.games(), is_host, asked: Vec::new(), risky: None };
    let footer =
        egui::TopBottomPanel::bottom("start").frame(egui::Frame::new().inner_margin(egui::vec2(0.0, 10.0)));
    footer.show_inside(ui, |ui| page.footer(ui));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        page.seats(ui);
        ui.add_space(14.0);
        page.game(ui);
    });
    let Page { asked, risky, .. } = page;
    asked.into_iter().for_each(|request| client.ask(request));
    risky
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
                ui.horizontal_wrapped(|ui| self.seat(ui, seat, place));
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
                text::note(ui, format!("Watching: {}", member.name));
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
            self.risky = Some(RiskyAction::Remove(member.id));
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
            Some(_) => text::note(ui, "Not ready"),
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
        let unset = (setting.default.is_empty() && !setting.options.is_empty()).then_some("");
        let name = |value: &str| match value {
            "" => format!("Any {noun}"),
            "true" => "Yes".into(),
            "false" => "No".into(),
            number if number.parse::<i64>().is_ok() => format!("{} {number}", title(noun)),
            word => title(word),
        };
        let values = unset.into_iter().chain(setting.options.iter().map(String::as_str));
        let choices = values.map(|value| Choice::new(value, name(value).trim())).collect();
        let value = control(ui, &setting.name, self.room.value(setting), choices, width, may);
        self.asked.extend(value.map(|value| Request::Set { name: setting.name.clone(), value }));
    }

    fn game(&mut self, ui: &mut Ui) {
        let (room, games, may) = (self.room, self.games, self.is_host);
        let chosen = games.iter().position(|offer| offer.game == room.plan.game);
        row(ui, "Game", "", |ui| {
            let choices = games.iter().map(|offer| Choice::new(&*offer.game, &offer.title)).collect();
            if !may {
                ui.label(say(ui.ctx(), &room.form.title));
            } else if let Some(game) = control(ui, "the game", &room.plan.game, choices, 300.0, may) {
                self.change(|plan| {
                    *plan = Plan { stand_ins: plan.stand_ins, ..Plan::new(&game, plan.players) }
                });
            }
        });
        let offered = chosen.map_or(&[][..], |index| &games[index].mods);
        ui.horizontal_wrapped(|ui| {
            label(ui, LABEL_WIDTH, say(ui.ctx(), "Mods"));
            if !may || offered.is_empty() {
                return text::note(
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
            if let Some(seed) = control(ui, "the seed", &seed, Vec::new(), CONTROL, may) {
                self.change(|plan| plan.seed = seed.trim().parse().ok());
            }
        });
        row(
            ui,
            "Stand-ins",
            "A bot plays for someone who has lost the connection, until they are back.",
            |ui| {
                let choices = ["No", "Yes"].map(|word| Choice::new(word, word)).into();
                let now = if room.plan.stand_ins { "Yes" } else { "No" };
                if let Some(word) = control(ui, "stand-ins", now, choices, CONTROL, may) {
                    self.change(|plan| plan.stand_ins = word == "Yes");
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
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
            text::note(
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

fn row(ui: &mut Ui, label: &str, doc: &str, control: impl FnOnce(&mut Ui)) {
    FormBuilder::LIVE.width(CONTROL).row(ui, Row { label, doc, ..Row::default() }, control, |_| {});
}

/// A list of the choices, or with none a box. It only shows the value to someone who `may` not change it.
fn control(
    ui: &mut Ui,
    name: &str,
    now: &str,
    choices: Vec<Choice>,
    width: f32,
    may: bool,
) -> Option<String> {
    let kind = if choices.is_empty() { Kind::Text } else { Kind::Choice(Vec::new()) };
    let (builder, field) =
        (FormBuilder::shared(may, limits::SETTING).width(width), Field { kind, ..Field::default() });
    builder.control(ui, name, &field, &now.into(), &choices).map(|new| value::text(&new).into())
}

/// A sentence from the server, and under it the error of a mod if there is one.
pub fn show_problem(ui: &mut Ui, problem: &str) {
    let (sentence, error) = problem.split_once('\n').unwrap_or((problem, ""));
    ui.label(RichText::new(say(ui.ctx(), sentence)).size(15.0).color(ALARM));
    if !error.is_empty() {
        ui.label(RichText::new(error).monospace());
    }
}
