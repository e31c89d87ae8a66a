//! Text that is in a box and not yet in the mod. The editor counts it as unsaved work, which comes back after a crash.

use egui::{Context, Id};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Typed {
    /// Which of a page's forms, where it has several with the same boxes.
    form: usize,
    name: String,
    /// What the box held before.
    over: String,
    text: String,
}

/// One frame's boxes.
#[derive(Clone, Default)]
struct Boxes {
    /// Whether a screen wants to hear of them.
    is_wanted: bool,
    form: usize,
    restored: Vec<Typed>,
    typed: Vec<Typed>,
}

fn boxes<T>(ctx: &Context, with: impl FnOnce(&mut Boxes) -> T) -> T {
    ctx.data_mut(|data| with(data.get_temp_mut_or_default(Id::new("typing"))))
}

/// Boxes that are shown in this frame take their text from `restored`.
pub fn begin_frame(ctx: &Context, restored: Vec<Typed>) {
    boxes(ctx, |boxes| *boxes = Boxes { is_wanted: true, restored, ..Boxes::default() });
}

pub fn end_frame(ctx: &Context) -> Vec<Typed> {
    boxes(ctx, |boxes| std::mem::take(boxes).typed)
}

pub fn begin_form(ctx: &Context, form: usize) {
    boxes(ctx, |boxes| boxes.form = form);
}

pub(crate) fn note(ctx: &Context, name: &str, over: &str, text: &str) {
    let (name, over, text) = (name.into(), over.into(), text.into());
    boxes(ctx, |boxes| {
        boxes.typed.extend(boxes.is_wanted.then_some(Typed { form: boxes.form, name, over, text }))
    });
}

pub(crate) fn restored(ctx: &Context, name: &str, over: &str) -> Option<String> {
    boxes(ctx, |boxes| {
        let is_it = |typed: &&Typed| typed.form == boxes.form && typed.name == name && typed.over == over;
        boxes.restored.iter().find(is_it).map(|typed| typed.text.clone())
    })
}

/// Whether a box of this trait has text coming back, so that a fold around it must be open.
pub fn restores_in(ctx: &Context, trait_name: &str) -> bool {
    let is_in = |typed: &Typed| typed.name.split(['.', ' ']).any(|word| word == trait_name);
    boxes(ctx, |boxes| boxes.restored.iter().any(|typed| typed.form == boxes.form && is_in(typed)))
}
