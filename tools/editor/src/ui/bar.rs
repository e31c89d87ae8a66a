//! The bar along the top: pages, history, playtest and files.

use egui::{Align, Context, Layout, TopBottomPanel, Ui};
use moonkeep_ui::controls::button;
use moonkeep_ui::{manual, text};

use super::action::{Action, DialogRequest, Tab};
use super::state::EditorState;
use super::widgets;

pub fn show(ctx: &Context, state: &mut EditorState, current: Tab) {
    TopBottomPanel::top("bar").frame(widgets::panel(ctx)).show(ctx, |ui| {
        ui.horizontal(|ui| {
            let (name, folder) = (format!("🏠 {}", state.workspace.name()), state.workspace.draft.folder());
            if button(&name).name("Home").hint(&folder.to_string_lossy()).show(ui) {
                state.actions.push(Action::ShowHome);
            }
            ui.separator();
            for (tab, name) in [
                (Tab::Prototypes, "Prototypes"),
                (Tab::Maps, "Maps"),
                (Tab::Triggers, "Triggers"),
                (Tab::Code, "Code"),
            ] {
                let is_offered = tab != Tab::Maps || state.workspace.catalogue().has_maps();
                if is_offered && button(name).selected(tab == current).show(ui) {
                    state.actions.push(Action::ShowTab(tab));
                }
            }
            if !widgets::is_narrow(ctx) {
                ui.separator();
                history(ui, state);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| right_side(ui, state, current));
        });
        if widgets::is_narrow(ctx) {
            ui.horizontal(|ui| history(ui, state));
        }
    });
}

pub fn history(ui: &mut Ui, state: &mut EditorState) {
    let draft = &state.workspace.draft;
    for (name, step, action) in
        [("Undo", draft.next_undo(), Action::AskToUndo), ("Redo", draft.next_redo(), Action::Redo)]
    {
        if button(name).enabled(step.is_some()).hint(step.unwrap_or_default()).show(ui) {
            state.actions.push(action);
        }
    }
    if button("Save").hint("Ctrl+S").show(ui) {
        state.actions.push(Action::Save);
    }
    match draft.unsaved().len() {
        0 if !state.workspace.typed.is_null() => text::note(ui, "Typing is unsaved"),
        0 if draft.is_gone() => text::note(ui, "Not on disk"),
        0 => text::note(ui, "All saved"),
        count => text::note(ui, format!("{} unsaved", widgets::count(count, "file"))),
    };
}

fn right_side(ui: &mut Ui, state: &mut EditorState, current: Tab) {
    if button("Close").show(ui) {
        state.actions.push(Action::AskToClose);
    }
    let page = match current {
        Tab::Prototypes | Tab::Maps => manual::EDITOR,
        Tab::Triggers => manual::TRIGGERS,
        Tab::Code => manual::START,
    };
    manual::link(ui, button("Manual"), page);
    if button("Export zip").show(ui) {
        state.actions.push(Action::Export);
    }
    ui.separator();
    if button("Setup").hint("The options that a playtest starts with").show(ui) {
        state.actions.push(Action::Open(DialogRequest::Setup));
    }
    let help =
        "Plays the open map or level, with the mod as it is now. On a map, P starts under the pointer.";
    if button("Playtest").primary().hint(help).show(ui) {
        state.actions.push(Action::Playtest(None));
    }
}
