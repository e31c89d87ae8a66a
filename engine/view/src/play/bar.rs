//! The slim bar along the top of a match.

use egui::{Align, Context, Layout, Margin, RichText, TopBottomPanel};

use super::{Order, Play};
use crate::controls::button;
use crate::language::say;
use crate::settings::Settings;
use crate::theme::{ALARM, Shades};
use crate::workbench::clock_time;

impl Play {
    pub(super) fn show_bar(&mut self, ctx: &Context) -> Option<Order> {
        let (shades, pace) = (Shades::of(ctx), self.scene.pace);
        let frame = shades.docked().fill(shades.well.to_opaque()).inner_margin(Margin::symmetric(6, 2));
        let (settings, mut order) = (Settings::of(ctx), None);
        let with_key = |text: &str, key: &str| format!("{text} ({})", settings.engine_key_title(key));
        TopBottomPanel::top("engine bar").frame(frame).exact_height(28.0).show(ctx, |ui| {
            ui.horizontal_centered(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                let mut offer =
                    |pressed: bool, given: Order| order = order.take().or(pressed.then_some(given));
                offer(
                    button("Menu")
                        .hint(&with_key("Save, load, restart, keys and settings", "f1"))
                        .slim()
                        .show(ui),
                    Order::Menu,
                );
                ui.add_space(6.0);
                ui.label(RichText::new(say(ctx, self.scene.title())).color(shades.accent).size(13.0));
                let simulation = self.session.simulation();
                let state = match () {
                    () if self.replaying => "replay",
                    () if simulation.ended() => "the match has ended",
                    () if self.session.now() < self.session.span().1 => "in the past",
                    () => "",
                };
                let time = clock_time(simulation.now(), simulation.tick_rate());
                ui.label(
                    RichText::new(format!("  {time}   {}", say(ctx, state))).color(shades.dim).size(13.0),
                );
                if self.edit_hidden && self.session.refused_edit().is_some() {
                    ui.label(RichText::new(say(ctx, "The last edit did not load")).color(ALARM).size(13.0));
                    self.edit_hidden = !button("Why?").slim().show(ui);
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if self.is_guest() {
                        let pace =
                            if pace.paused { say(ctx, "Paused").into() } else { format!("{}×", pace.speed) };
                        ui.label(RichText::new(format!("{pace}  ")).size(13.0).color(shades.text));
                        return self.driven.iter_mut().for_each(|driven| driven.venue.show_in_bar(ui));
                    }
                    let (text, hint) = match self.driven {
                        None => ("Workbench", with_key("Developer mode: rewind, inspect, profile", "f8")),
                        Some(_) => {
                            ("Developer", with_key("The game's developer commands, for the host", "f8"))
                        }
                    };
                    let workbench = button(text).hint(&hint);
                    offer(workbench.slim().selected(pace.developer).show(ui), Order::Developer);
                    ui.add_space(8.0);
                    offer(button("+").hint(&with_key("Faster", "f4")).slim().show(ui), Order::Faster);
                    let speed = RichText::new(format!("{}×", pace.speed)).size(13.0);
                    ui.add_sized([38.0, 20.0], egui::Label::new(speed.color(shades.text)));
                    offer(button("−").hint(&with_key("Slower", "f3")).slim().show(ui), Order::Slower);
                    let key = with_key("Pause", "f2");
                    let pause =
                        button(if pace.paused { "Paused" } else { "Pause" }).hint(&key).size(64.0, 20.0);
                    offer(pause.selected(pace.paused).show(ui), Order::Pause);
                    if let Some(driven) = &mut self.driven {
                        driven.venue.show_in_bar(ui);
                    }
                });
            });
        });
        order
    }
}
