//! Rebinding. A key goes by the name that it was written with, whatever the person has moved it to.

use egui::{Context, Id, ScrollArea, Ui};

use super::{ENGINE, Settings};
use crate::controls::button;
use crate::keys::ARROWS;
use crate::language::say;
use crate::theme::{self, ALARM};

const ENGINE_KEYS: [(&str, &str); 14] = [
    ("f1", "The menu"),
    ("f2", "Pause"),
    ("f3", "Slower"),
    ("f4", "Faster"),
    ("f5", "Quick save"),
    ("f6", "One tick"),
    ("f8", "Developer mode"),
    ("f9", "Quick load"),
    ("f10", "Quit to the launcher"),
    ("f11", "Full screen"),
    ("left", "Scroll left"),
    ("right", "Scroll right"),
    ("up", "Scroll up"),
    ("down", "Scroll down"),
];

/// "ctrl+page_up" is "Ctrl+Page Up".
pub fn key_title(chord: &str) -> String {
    chord.split_inclusive(['+', '_']).map(crate::form::title).collect()
}

impl Settings {
    /// The key that does the job of this one.
    pub fn bound_to<'a>(&'a self, game: &str, written: &'a str) -> &'a str {
        self.keys.get(game).and_then(|keys| keys.get(written)).map_or(written, String::as_str)
    }

    /// What to call one of the engine's keys in a hint.
    pub(crate) fn engine_key_title(&self, written: &str) -> String {
        key_title(self.bound_to(ENGINE, written))
    }

    /// Which of the engine's keys this one stands for.
    pub(crate) fn engine_key(&self, pressed: &str) -> Option<&'static str> {
        ENGINE_KEYS.iter().map(|(key, _)| *key).find(|key| self.bound_to(ENGINE, key) == pressed)
    }

    /// Moves a job to another key. If one of `others` was there, the two change places.
    pub fn bind(&mut self, game: &str, written: &str, chosen: &str, others: &[&str]) {
        let vacated = self.bound_to(game, written).to_owned();
        let moved = self.keys.get(game).into_iter().flat_map(|keys| keys.keys().map(String::as_str));
        let mut known = others.iter().copied().chain(moved);
        let displaced = known.find(|other| self.bound_to(game, other) == chosen).map(str::to_owned);
        let keys = self.keys.entry(game.into()).or_default();
        keys.extend(displaced.map(|other| (other, vacated)));
        keys.insert(written.into(), chosen.into());
        keys.retain(|written, chosen| written != chosen);
        self.keys.retain(|_, keys| !keys.is_empty());
    }
}

/// In egui's memory while a row waits for its new key.
#[derive(Clone, Default)]
struct Catch {
    /// When the row was last shown. One that has left the screen waits no more.
    frame: u64,
    chord: Option<String>,
}

/// Hands a key to the row that is waiting for one, and says whether there is such a row.
pub fn catch_key(ctx: &Context, chord: &str) -> bool {
    let (frame, catch) = (ctx.cumulative_pass_nr(), ctx.data(|data| data.get_temp::<Catch>(Id::NULL)));
    let is_wanted = catch.is_some_and(|catch| catch.frame + 1 >= frame);
    if is_wanted {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Catch { frame, chord: Some(chord.into()) }));
    }
    is_wanted
}

struct List {
    game: String,
    heading: String,
    keys: Vec<(String, Vec<String>)>,
}

/// The page of keys: a game's, then the engine's.
pub struct Keys {
    lists: [List; 2],
    /// The list and the row that wait for a key.
    waiting: Option<(usize, usize)>,
}

impl Keys {
    pub fn new(game: &str, heading: &str, keys: Vec<(String, Vec<String>)>) -> Keys {
        let own = ENGINE_KEYS.map(|(key, doc)| (key.into(), vec![doc.into()])).into();
        let engine = List { game: ENGINE.into(), heading: "In every game".into(), keys: own };
        Keys { lists: [List { game: game.into(), heading: heading.into(), keys }, engine], waiting: None }
    }

    fn take_key(&mut self, ctx: &Context) {
        let caught = ctx.data(|data| data.get_temp::<Catch>(Id::NULL));
        ctx.data_mut(|data| data.remove::<Catch>(Id::NULL));
        let Some(chord) = caught.and_then(|catch| catch.chord) else { return };
        if let Some((list, row)) = self.waiting.take().filter(|_| chord != "escape") {
            let List { game, keys, .. } = &self.lists[list];
            let all: Vec<_> = keys.iter().map(|(key, _)| key.as_str()).collect();
            Settings::change(ctx, |settings| settings.bind(game, all[row], &chord, &all));
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.take_key(ui.ctx());
        let settings = Settings::of(ui.ctx());
        ui.horizontal_wrapped(|ui| {
            let is_changed = self.lists.iter().any(|list| settings.keys.contains_key(&list.game));
            if button("Reset the keys").enabled(is_changed).show(ui) {
                let is_shown = |game: &String| self.lists.iter().any(|list| list.game == *game);
                Settings::change(ui.ctx(), |settings| settings.keys.retain(|game, _| !is_shown(game)));
            }
            theme::note(
                ui,
                if self.waiting.is_some() { "Esc keeps the old key." } else { "Click a key to change it." },
            );
        });
        ScrollArea::vertical().id_salt("keys").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for (index, list) in self.lists.iter().enumerate().filter(|(_, list)| !list.keys.is_empty()) {
                ui.add_space(4.0);
                theme::heading(ui, &list.heading, 15.0);
                for (row, (written, docs)) in list.keys.iter().enumerate() {
                    let is_waiting = self.waiting == Some((index, row));
                    if show_row(ui, &settings, (&list.game, written), docs, is_waiting) {
                        self.waiting = (!is_waiting).then_some((index, row));
                    }
                }
            }
        });
        if self.waiting.is_some() {
            let frame = ui.ctx().cumulative_pass_nr();
            ui.data_mut(|data| data.insert_temp(Id::NULL, Catch { frame, chord: None }));
        }
    }
}

/// Returns whether its key was clicked.
fn show_row(
    ui: &mut Ui,
    settings: &Settings,
    (game, written): (&str, &str),
    docs: &[String],
    waits: bool,
) -> bool {
    let (bound, ctx) = (settings.bound_to(game, written), ui.ctx().clone());
    let is_taken = game != ENGINE && !ARROWS.contains(&bound) && settings.engine_key(bound).is_some();
    let row = ui.horizontal(|ui| {
        let name = key_title(bound);
        let key = button(if waits { "Press a key" } else { &name });
        let clicked = key.size(116.0, 22.0).selected(waits).show(ui);
        let docs: Vec<_> = docs.iter().map(|doc| say(&ctx, doc)).collect();
        let mut words = egui::RichText::new(docs.join(", "));
        if is_taken {
            let warning = say(&ctx, "The engine has this key, so choose another.");
            words = egui::RichText::new(format!("{}. {warning}", docs.join(", "))).color(ALARM);
        }
        ui.add(egui::Label::new(words).wrap());
        clicked
    });
    row.inner
}
