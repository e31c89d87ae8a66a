//! Who patches what: the things that mods do to other mods' definitions.

use std::collections::BTreeMap;

use egui::{Grid, Label, RichText, Ui};
use moonkeep_ui::language::say;
use moonkeep_ui::text;
use moonkeep_ui::theme::{ALARM, Shades};
use serde::Deserialize;
use serde_json::Value;

const MOST_SHOWN: usize = 200;

#[derive(Deserialize)]
struct Change {
    #[serde(rename = "mod")]
    by: String,
    kind: String,
    target: String,
    part: Option<String>,
    how: String,
    at: String,
}

/// By target and part. Each list is in the order in which its changes were made.
#[derive(Default)]
pub struct Changes(BTreeMap<(String, String), Vec<Change>>);

impl Change {
    fn sentence(&self) -> String {
        let by = &self.by;
        match self.how.as_str() {
            "scale" => format!("{by} scales it"),
            "append" => format!("{by} adds to it"),
            "join" => format!("{by} adds to this panel"),
            "remove" => format!("{by} removes it"),
            "wrap" => format!("{by} wraps it"),
            "off" => format!("{by} switches it off"),
            "on" => format!("{by} switches it on"),
            "hear" => format!("{by} handles this event"),
            _ => format!("{by} sets it"),
        }
    }

    fn undoes(&self, earlier: &Change) -> bool {
        let switches_back =
            matches!((earlier.how.as_str(), self.how.as_str()), ("off", "on") | ("on", "off"));
        self.by != earlier.by && (switches_back || matches!(self.how.as_str(), "set" | "replace" | "remove"))
    }
}

impl Changes {
    /// Those that these mods make.
    pub fn new(definitions: &Value, is_wanted: impl Fn(&str) -> bool) -> Changes {
        let mut changes = Changes::default();
        for change in Vec::<Change>::deserialize(&definitions["changes"]).unwrap_or_default() {
            if is_wanted(&change.by) {
                let target = match change.kind.as_str() {
                    "prototype" => change.target.clone(),
                    kind => format!("{kind} {}", change.target),
                };
                let key = (target, change.part.clone().unwrap_or_default());
                changes.0.entry(key).or_default().push(change);
            }
        }
        changes
    }

    /// With `only`, just the things that this mod has a hand in. Those that several mods change come first.
    pub fn show(&self, ui: &mut Ui, only: Option<&str>) {
        let is_shown = |list: &[Change]| only.is_none_or(|name| list.iter().any(|change| change.by == name));
        let mut rows: Vec<_> = self.0.iter().filter(|(_, list)| is_shown(list)).collect();
        rows.sort_by_key(|(_, list)| list.iter().all(|change| change.by == list[0].by));
        if rows.is_empty() {
            return text::note(ui, "Nothing of another mod's is changed.");
        }
        let (shades, ctx) = (Shades::of(ui.ctx()), ui.ctx().clone());
        Grid::new("changes").num_columns(3).min_row_height(16.0).spacing([14.0, 4.0]).show(ui, |ui| {
            for ((target, part), list) in rows.iter().take(MOST_SHOWN) {
                for (index, change) in list.iter().enumerate() {
                    for name in [target, part] {
                        ui.label(
                            RichText::new(if index == 0 { name } else { "" }).monospace().color(shades.dim),
                        );
                    }
                    let words = match list[index + 1..].iter().find(|later| later.undoes(change)) {
                        Some(later) => {
                            let words = format!("{}, but {} overrides that", change.sentence(), later.by);
                            RichText::new(say(&ctx, &words)).color(ALARM)
                        }
                        None => RichText::new(say(&ctx, &change.sentence())),
                    };
                    ui.add(Label::new(words).wrap()).on_hover_text(&change.at);
                    ui.end_row();
                }
            }
        });
        if rows.len() > MOST_SHOWN {
            text::note(ui, format!("and {} more", rows.len() - MOST_SHOWN));
        }
    }
}
