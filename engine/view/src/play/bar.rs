//! The slim bar along the top of a match.

use egui::{Align, Context, Layout, Margin, RichText, TopBottomPanel, Ui};
use moonkeep_ui::compact;
use moonkeep_ui::controls::button;
use moonkeep_ui::language::say;
use moonkeep_ui::theme::{ALARM, Shades};

use super::state::MatchState;
use crate::action::MatchAction;
use crate::clock::clock_time;
use crate::settings::Settings;

pub fn show(ctx: &Context, state: &mut MatchState, settings: &Settings) -> Option<MatchAction> {
    let (shades, pace) = (Shades::of(ctx), state.scene.pace);
    let frame = shades.docked().fill(shades.well.to_opaque()).inner_margin(Margin::symmetric(6, 2));
    let mut action = None;
    let with_key = |text: &str, key: &str| format!("{text} ({})", settings.engine_key_title(key));
    let is_narrow = compact::is_upright(ctx);
    let has_refusal = state.notices.edit_hidden && state.session.refused_edit().is_some();
    let height = compact::target(ctx, 24.0) + 4.0;
    TopBottomPanel::top("engine bar").frame(frame).exact_height(height).show(ctx, |ui| {
        ui.horizontal_centered(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let mut offer =
                |pressed: bool, given: MatchAction| action = action.take().or(pressed.then_some(given));
            offer(
                button("Menu")
                    .hint(&with_key("Save, load, restart, keys and settings", "f1"))
                    .slim()
                    .show(ui),
                MatchAction::Menu,
            );
            if !is_narrow {
                show_status(ui, state);
            }
            if has_refusal {
                if !is_narrow {
                    ui.label(RichText::new(say(ctx, "The last edit did not load")).color(ALARM).size(13.0));
                }
                state.notices.edit_hidden = !button("Why?").slim().show(ui);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if state.is_guest() {
                    let pace =
                        if pace.paused { say(ctx, "Paused").into() } else { format!("{}×", pace.speed) };
                    ui.label(RichText::new(format!("{pace}  ")).size(13.0).color(shades.text));
                    return state.remote.iter_mut().for_each(|remote| remote.lobby.show_in_bar(ui));
                }
                let (text, hint) = match state.remote {
                    None => ("Workbench", with_key("Developer mode: rewind, inspect, profile", "f8")),
                    Some(_) => ("Developer", with_key("The game's developer commands, for the host", "f8")),
                };
                let workbench = button(text).hint(&hint);
                offer(workbench.slim().selected(pace.developer).show(ui), MatchAction::Developer);
                ui.add_space(8.0);
                if !(is_narrow && (has_refusal || state.remote.is_some())) {
                    offer(button("+").hint(&with_key("Faster", "f4")).slim().show(ui), MatchAction::Faster);
                    let speed = RichText::new(format!("{}×", pace.speed)).size(13.0);
                    ui.add_sized([38.0, 20.0], egui::Label::new(speed.color(shades.text)));
                    offer(button("−").hint(&with_key("Slower", "f3")).slim().show(ui), MatchAction::Slower);
                }
                let key = with_key("Pause", "f2");
                let pause = button(if pace.paused { "Paused" } else { "Pause" }).hint(&key).size(64.0, 20.0);
                offer(pause.selected(pace.paused).show(ui), MatchAction::Pause);
                if let Some(remote) = &mut state.remote {
                    remote.lobby.show_in_bar(ui);
                }
            });
        });
    });
    action
}

/// The game's title, and how far the match has come.
fn show_status(ui: &mut Ui, state: &MatchState) {
    let (ctx, simulation) = (&ui.ctx().clone(), state.session.simulation());
    let shades = Shades::of(ctx);
    ui.add_space(6.0);
    ui.label(RichText::new(say(ctx, state.scene.title())).color(shades.accent).size(13.0));
    let status = match () {
        () if state.replaying => "replay",
        () if simulation.ended() => "the match has ended",
        () if state.session.now() < state.session.span().1 => "in the past",
        () => "",
    };
    let time = clock_time(simulation.now(), simulation.tick_rate());
    ui.label(RichText::new(format!("  {time}   {}", say(ctx, status))).color(shades.dim).size(13.0));
}
