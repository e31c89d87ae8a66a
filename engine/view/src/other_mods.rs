//! The question that a save raises when its mods are not the ones that are on.

use std::path::{Path, PathBuf};

use egui::{Context, Ui};
use moonkeep_sim::{Library, Problem, Snapshot};
use moonkeep_ui::controls::{self, button};
use moonkeep_ui::language::say;
use moonkeep_ui::theme::{ALARM, Shades};
use moonkeep_ui::{layout, text};

pub struct OtherMods {
    pub path: PathBuf,
    /// The mods that it was saved with and that are not on now, each with whether it is installed.
    lacking: Vec<(String, bool)>,
    added: Vec<String>,
    /// Those that are not installed, with their versions.
    missing: Vec<(String, String)>,
}

pub enum Answer {
    ItsOwn,
    ThoseThatAreOn,
    Fetch(Vec<(String, String)>),
    Cancel,
}

impl OtherMods {
    /// None if the save has just the mods that are `on`.
    pub fn of(library: &Library, path: &Path, on: &[String]) -> Result<Option<OtherMods>, Problem> {
        let (snapshot, installed) = (Snapshot::read(path)?, library.installed());
        let saved: Vec<String> = snapshot.mods().map(str::to_owned).collect();
        let is_installed =
            |name: &String| (name.clone(), installed.iter().any(|listing| listing.name == *name));
        let lacking: Vec<_> = saved.iter().filter(|name| !on.contains(name)).map(is_installed).collect();
        let added: Vec<_> = on.iter().filter(|name| !saved.contains(name)).cloned().collect();
        let missing = snapshot.versions().iter().filter(|(name, _)| !is_installed(name).1);
        let missing = missing.map(|(name, version)| (name.clone(), version.to_string())).collect();
        Ok((!lacking.is_empty() || !added.is_empty()).then(|| OtherMods {
            path: path.into(),
            lacking,
            added,
            missing,
        }))
    }

    pub fn show(&self, ctx: &Context, can_fetch: bool) -> Option<Answer> {
        let (answer, is_dismissed) = layout::modal(ctx, "other mods", 440.0, |ui| self.ask(ui, can_fetch));
        answer.or(is_dismissed.then_some(Answer::Cancel))
    }

    fn ask(&self, ui: &mut Ui, can_fetch: bool) -> Option<Answer> {
        let (ctx, shades) = (ui.ctx().clone(), Shades::of(ui.ctx()));
        text::heading(ui, "This save has other mods", 20.0);
        for (name, is_installed) in &self.lacking {
            match is_installed {
                true => ui.colored_label(
                    shades.text,
                    say(&ctx, &format!("It was played with {name}, which is off.")),
                ),
                false => ui.colored_label(
                    ALARM,
                    say(&ctx, &format!("It was played with {name}, which is not installed.")),
                ),
            };
        }
        for name in &self.added {
            ui.label(say(&ctx, &format!("It was played without {name}, which is on.")));
        }
        if !self.lacking.is_empty() {
            text::note(ui, "What a missing mod saved lies dormant, and wakes when the mod is back.");
        }
        ui.add_space(6.0);
        let mut offer =
            |button: controls::Button, answer| button.size(440.0, 32.0).show(ui).then_some(answer);
        let (fetches, own) = (can_fetch && !self.missing.is_empty(), button("Load it with its own mods"));
        let fetch = button("Get the missing mods").primary();
        let fetch = fetches.then(|| offer(fetch, Answer::Fetch(self.missing.clone()))).flatten();
        let own = fetch.or(offer(if fetches { own } else { own.primary() }, Answer::ItsOwn));
        let on = offer(button("Load it with the mods that are on"), Answer::ThoseThatAreOn);
        own.or(on).or(offer(button("Cancel"), Answer::Cancel))
    }
}
