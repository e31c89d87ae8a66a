//! With `MOONKEEP_PROBE=FILE`, every frame is described in that file as JSON, for tests that drive the window.

use std::path::PathBuf;

use egui::{Context, Id, LayerId, Rect, Shape, Ui};
use serde_json::{Map, Value, json};

/// What the screens have noted in this frame. It is in egui's memory only while a probe is on.
#[derive(Clone, Default)]
struct Notes {
    buttons: Vec<Value>,
    facts: Map<String, Value>,
}

pub struct Probe {
    file: PathBuf,
    frame: u64,
}

impl Probe {
    pub fn from_environment() -> Option<Probe> {
        std::env::var_os("MOONKEEP_PROBE").map(|file| Probe { file: file.into(), frame: 0 })
    }

    pub fn begin(&self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Some(Notes::default())));
    }

    pub fn end(&mut self, ctx: &Context) -> std::io::Result<()> {
        let notes = ctx.data_mut(|data| data.remove_temp::<Option<Notes>>(Id::NULL)).flatten();
        let Notes { buttons, mut facts } = notes.unwrap_or_default();
        self.frame += 1;
        facts.insert("frame".into(), self.frame.into());
        facts.insert("buttons".into(), buttons.into());
        let texts = texts(ctx);
        facts.insert("text_rects".into(), texts.iter().map(|(_, rect, _)| edges(*rect)).collect());
        facts.insert("text_sizes".into(), texts.iter().map(|(.., size)| *size).collect());
        facts.insert("texts".into(), texts.into_iter().map(|(text, ..)| text).collect());
        let scratch = self.file.with_extension("part");
        std::fs::write(&scratch, Value::Object(facts).to_string())?;
        moonkeep_sim::files::rename(&scratch, &self.file)
    }
}

fn with_notes(ctx: &Context, write: impl FnOnce(&mut Notes)) {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<Option<Notes>>(Id::NULL).as_mut().map(write));
}

pub fn fact(ctx: &Context, name: &str, value: impl FnOnce() -> Value) {
    with_notes(ctx, |notes| drop(notes.facts.insert(name.into(), value())));
}

pub fn button(ui: &Ui, text: &str, rect: Rect, enabled: bool, selected: bool) {
    let (whole, rect) = (edges(rect), rect.intersect(ui.clip_rect()));
    if rect.is_positive() && !ui.is_sizing_pass() {
        with_notes(ui.ctx(), |notes| {
            let rect = edges(rect);
            let button = json!({ "text": text, "rect": rect, "whole": whole, "enabled": enabled, "selected": selected });
            notes.buttons.push(button);
        });
    }
}

pub fn edges(rect: Rect) -> Value {
    json!([rect.left(), rect.top(), rect.right(), rect.bottom()])
}

/// Reads the texts back from what is about to be painted, so that none is reported that is not shown.
fn texts(ctx: &Context) -> Vec<(String, Rect, f32)> {
    let mut layers: Vec<LayerId> = ctx.memory(|memory| memory.layer_ids().collect());
    layers.retain(|&layer| layer != LayerId::background());
    layers.insert(0, LayerId::background());
    let mut texts = Vec::new();
    ctx.graphics(|graphics| {
        for entry in
            layers.iter().filter_map(|&layer| graphics.get(layer)).flat_map(|list| list.all_entries())
        {
            if let Shape::Text(text) = &entry.shape
                && entry.clip_rect.intersects(text.visual_bounding_rect())
            {
                let sizes = text.galley.job.sections.iter().map(|section| section.format.font_id.size);
                let least = sizes.reduce(f32::min).unwrap_or_default();
                texts.push((text.galley.text().to_owned(), text.visual_bounding_rect(), least));
            }
        }
    });
    texts.dedup_by(|a, b| a.0 == b.0);
    texts
}
