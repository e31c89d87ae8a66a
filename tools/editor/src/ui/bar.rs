//! The bar along the top: pages, history, playtest and files.

use egui::{Align, Button, Context, Layout, RichText, TopBottomPanel, Ui};

use super::dialogs::Dialog;
use super::{Action, Desk, Tab, widgets};

pub fn show(ctx: &Context, desk: &mut Desk, current: Tab) {
    TopBottomPanel::top("bar").frame(widgets::panel(ctx)).show(ctx, |ui| {
        ui.horizontal(|ui| {
            let name =
                RichText::new(format!("🏠 {}", desk.workspace.name())).size(17.0).color(widgets::accent(ui));
            let name =
                widgets::named(ui.add(Button::new(name).frame(false)), egui::WidgetType::Button, "Home");
            if name.on_hover_text(desk.workspace.draft.folder().display().to_string()).clicked() {
                desk.actions.push(Action::ShowHome);
            }
            ui.separator();
            for (tab, name) in [(Tab::Prototypes, "Prototypes"), (Tab::Maps, "Maps"), (Tab::Code, "Code")] {
                let is_offered = tab != Tab::Maps || desk.workspace.catalogue().has_maps();
                if is_offered && ui.selectable_label(tab == current, name).clicked() {
                    desk.actions.push(Action::ShowTab(tab));
                }
            }
            if !widgets::is_narrow(ctx) {
                ui.separator();
                history(ui, desk);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| right_side(ui, desk));
        });
        if widgets::is_narrow(ctx) {
            ui.horizontal(|ui| history(ui, desk));
        }
    });
}

pub fn history(ui: &mut Ui, desk: &mut Desk) {
    let draft = &desk.workspace.draft;
    for (name, step, action) in
        [("Undo", draft.next_undo(), Action::AskToUndo), ("Redo", draft.next_redo(), Action::Redo)]
    {
        if ui.add_enabled(step.is_some(), Button::new(name)).on_hover_text(step.unwrap_or_default()).clicked()
        {
            desk.actions.push(action);
        }
    }
    if ui.button("Save").on_hover_text("Ctrl+S").clicked() {
        desk.actions.push(Action::Save);
    }
    match draft.unsaved().len() {
        0 if !desk.workspace.typed.is_null() => widgets::note(ui, "Typing is unsaved"),
        0 if draft.is_gone() => widgets::note(ui, "Not on disk"),
        0 => widgets::note(ui, "All saved"),
        count => widgets::note(ui, format!("{} unsaved", widgets::count(count, "file"))),
    };
}

fn right_side(ui: &mut Ui, desk: &mut Desk) {
    if ui.button("Close").clicked() {
        desk.actions.push(Action::AskToClose);
    }
    if ui.button("Export zip").clicked() {
        desk.actions.push(Action::Export);
    }
    ui.separator();
    if ui.button("Setup").on_hover_text("The options that a playtest starts with").clicked() {
        desk.actions.push(Action::Open(Dialog::setup()));
    }
    let help =
        "Plays the open map or level, with the mod as it is now. On a map, P starts under the pointer.";
    if ui.add(widgets::main_button(ui, "Playtest")).on_hover_text(help).clicked() {
        desk.actions.push(Action::Playtest(None));
    }
}
