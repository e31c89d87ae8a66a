//! The questions that come from outside: the mod has changed on disk, is gone, or has other unsaved work.

use egui::{Context, Id, Modal, Ui};
use moonkeep_ui::controls::button;

use super::action::Action;
use super::dialogs::WIDTH;
use super::state::EditorState;
use super::widgets;
use crate::{Files, Workspace};

const MOST_LISTED: usize = 6;

/// Which question it is, how many files it is about, and the revision of the draft.
type Subject = (&'static str, usize, u64);

#[derive(Default)]
pub struct Conflicts {
    /// The mod with both sides, which takes too long to work out in every frame.
    merged: Option<(Subject, Option<Files>)>,
}

fn ask(ctx: &Context, title: &str, text: &str, buttons: impl FnOnce(&mut Ui)) {
    Modal::new(Id::new("conflict")).show(ctx, |ui| {
        ui.set_width(WIDTH);
        widgets::heading(ui, title);
        ui.label(text);
        ui.separator();
        ui.horizontal(buttons);
    });
}

impl Conflicts {
    /// Returns whether there is a question.
    pub fn show(&mut self, ctx: &Context, state: &mut EditorState) -> bool {
        if state.workspace.draft.is_gone() {
            deleted(ctx, state);
        } else if let Some(path) = state.workspace.draft.conflicts().first().cloned() {
            self.changed_on_disk(ctx, &mut state.workspace, &path);
        } else if state.workspace.other_work().is_some() {
            self.other_work(ctx, state);
        } else {
            return false;
        }
        true
    }

    fn merged(&mut self, subject: Subject, merge: impl FnOnce() -> Option<Files>) -> Option<Files> {
        self.merged.take_if(|(known, _)| *known != subject);
        self.merged.get_or_insert_with(|| (subject, merge())).1.clone()
    }

    /// It cannot be put off, since nothing can be saved until it is answered.
    fn changed_on_disk(&mut self, ctx: &Context, workspace: &mut Workspace, path: &str) {
        let subject = ("disk", workspace.draft.conflicts().len(), workspace.draft.revision());
        let both = self.merged(subject, || workspace.merged_with_disk());
        let text = format!(
            "Another window or program has saved it, and you have unsaved edits in it too. {} If you keep only \
             one, Undo brings back the other.",
            if both.is_some() { "The two fit together." } else { "The two do not fit together." }
        );
        ask(ctx, &format!("{path} has changed on disk"), &text, |ui| {
            if let Some(files) = both.filter(|_| button("Keep both").primary().show(ui)) {
                workspace.draft.resolve_all(files);
            }
            for (text, keep_mine) in [("Keep mine", true), ("Take the one on disk", false)] {
                if button(text).show(ui) {
                    workspace.draft.resolve(path, keep_mine);
                }
            }
        });
    }

    fn other_work(&mut self, ctx: &Context, state: &mut EditorState) {
        let workspace = &mut state.workspace;
        let both =
            self.merged(("work", 0, workspace.draft.revision()), || workspace.merged_with_other_work());
        let Some(work) = workspace.other_work() else { return };
        let paths = Vec::from_iter(work.edits().map(|(path, _)| path.as_str()).take(MOST_LISTED)).join(", ");
        let source = if work.fits(&workspace.draft) {
            "It is from another window or tab"
        } else {
            "It was done when this mod had other files, or on another mod of this name"
        };
        let (yes, outcome) = match both {
            Some(_) => ("Bring it in", "It fits together with what is here."),
            None => ("Use its files", "Its files would replace these, and Undo would bring these back."),
        };
        let files = both.unwrap_or_else(|| work.over(workspace.draft.files()));
        let mut taken = Ok(());
        ask(ctx, "There is other unsaved work", &format!("{source}, in {paths}. {outcome}"), |ui| {
            if button(yes).primary().show(ui) {
                taken = workspace.take_other_work(files);
            } else if button("Not now").show(ui) {
                workspace.put_off_other_work();
            } else if button("Discard it").show(ui) {
                workspace.discard_other_work();
            } else {
                return;
            }
            self.merged = None;
        });
        state.report(taken);
    }
}

fn deleted(ctx: &Context, state: &mut EditorState) {
    let text = "Its folder is no longer there. The editor still has all of it, and can save it again.";
    ask(ctx, &format!("{} has been deleted or moved", state.workspace.name()), text, |ui| {
        if button("Save it again").primary().show(ui) {
            state.actions.push(Action::Save);
        }
        if button("Close without saving").show(ui) {
            state.actions.push(Action::Close);
        }
    });
}
