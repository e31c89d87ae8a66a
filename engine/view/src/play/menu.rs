//! The menu, which holds the match still while it is open.

use egui::{Align2, Area, Color32, Context, Grid, Id, RichText, ScrollArea, TextEdit, Ui, vec2};
use moonkeep_sim::Start;

use super::orders::KEYS;
use super::{Order, Play};
use crate::controls::{self, button};
use crate::shelf::{self, Shelf};
use crate::theme::{self, Shades};

const PAGE_WIDTH: f32 = 360.0;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Keys,
    Save,
    Load,
    Restart,
}

pub struct Menu {
    page: Page,
    saves: Shelf,
    name: String,
    keys: Vec<(String, String)>,
    /// Whether the match is run elsewhere, and so goes on.
    shared: bool,
    is_playtest: bool,
}

impl Menu {
    pub fn new(play: &mut Play) -> Menu {
        let saves = play.saves();
        let mut keys = play.scene.keys(play.session.simulation());
        keys.push(("arrows".into(), "Scroll; so does dragging with the middle button".into()));
        keys.extend(KEYS.map(|(number, _, doc)| (format!("F{number}"), doc.into())));
        Menu {
            page: Page::Keys,
            name: saves.free_name("game"),
            saves,
            keys,
            shared: play.driven.is_some(),
            is_playtest: play.is_playtest,
        }
    }

    fn choices(&mut self, ui: &mut Ui) -> Option<Order> {
        let wide = |text| button(text).size(180.0, 32.0);
        let mut order = wide("Resume").show(ui).then_some(Order::Menu);
        ui.add_space(6.0);
        if self.shared {
            order = order.or(wide("Back to the lobby")
                .hint("The host ends the match")
                .show(ui)
                .then_some(Order::Restart));
            order =
                order.or(wide("Leave the match").hint("Gives up your seat").show(ui).then_some(Order::Leave));
            theme::note(ui, "The match goes on meanwhile.");
            return order;
        }
        for (page, text) in
            [(Page::Save, "Save"), (Page::Load, "Load"), (Page::Restart, "Restart"), (Page::Keys, "Keys")]
        {
            if wide(text).selected(self.page == page).show(ui) {
                self.page = page;
            }
        }
        ui.add_space(6.0);
        if self.is_playtest {
            return order.or(wide("End the playtest").show(ui).then_some(Order::Leave));
        }
        order = order.or(wide("Quit to the launcher").show(ui).then_some(Order::Leave));
        theme::note(ui, "Quitting makes an autosave.");
        order
    }

    fn page(&mut self, ui: &mut Ui, began: Start) -> Option<Order> {
        match self.page {
            Page::Keys => {
                ScrollArea::vertical().max_height(420.0).min_scrolled_height(420.0).show(ui, |ui| {
                    Grid::new("keys").num_columns(2).min_row_height(16.0).spacing([14.0, 3.0]).show(
                        ui,
                        |ui| {
                            for (key, doc) in &self.keys {
                                ui.label(RichText::new(key).monospace().color(Shades::of(ui.ctx()).accent));
                                ui.add(egui::Label::new(doc).wrap());
                                ui.end_row();
                            }
                        },
                    );
                });
                None
            }
            Page::Save => {
                ui.add(
                    TextEdit::singleline(&mut self.name).desired_width(f32::INFINITY).margin(vec2(6.0, 5.0)),
                );
                let order = ui.horizontal(|ui| {
                    let text =
                        if self.saves.path(&self.name).exists() { "Save over it" } else { "Save the game" };
                    let save = button(text).show(ui).then(|| Order::Save(self.name.clone()));
                    let replay =
                        button("Save a replay").hint("The whole match so far, with its rules").show(ui);
                    save.or(replay.then(|| Order::SaveReplay(self.name.clone())))
                });
                ui.separator();
                if let Some(path) = self.saves.show(ui, "There are no saves yet.") {
                    self.name = path.file_stem().unwrap_or_default().to_string_lossy().into();
                }
                order.inner
            }
            Page::Load => self.saves.show(ui, "There are no saves yet.").map(Order::Load),
            Page::Restart => {
                theme::note(
                    ui,
                    format!("This match has the seed {}. What is not saved will be lost.", began.seed),
                );
                let same = button("Start again on this seed")
                    .size(PAGE_WIDTH, 32.0)
                    .show(ui)
                    .then_some(Order::Restart);
                let fresh = button("Start on a new seed").size(PAGE_WIDTH, 32.0).show(ui);
                same.or(fresh.then(|| Order::Start(Start { seed: shelf::fresh_seed(), ..began })))
            }
        }
    }
}

impl Play {
    pub(super) fn show_menu(&mut self, ctx: &Context) -> Option<Order> {
        let (menu, screen) = (self.menu.as_mut()?, ctx.screen_rect());
        let veil = Area::new(Id::new("menu")).order(egui::Order::Foreground).fixed_pos(screen.min);
        let shown = veil.show(ctx, |ui| {
            ui.allocate_space(screen.size());
            ui.painter().rect_filled(screen, 0, Color32::from_black_alpha(150));
            let room = Align2::CENTER_CENTER.align_size_within_rect(vec2(PAGE_WIDTH + 240.0, 460.0), screen);
            let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(room));
            let shades = Shades::of(ctx);
            let card =
                shades.floating().fill(shades.panel.to_opaque()).inner_margin(18).show(&mut ui, |ui| {
                    theme::heading(ui, self.scene.title(), 22.0);
                    ui.add_space(6.0);
                    let both = ui.horizontal_top(|ui| {
                        let chosen = ui.vertical(|ui| menu.choices(ui)).inner;
                        ui.add_space(14.0);
                        let page = ui.vertical(|ui| {
                            ui.set_width(PAGE_WIDTH);
                            menu.page(ui, self.session.how_it_began())
                        });
                        chosen.or(page.inner)
                    });
                    both.inner
                });
            let outside =
                controls::claim(&ui, screen).is_some_and(|click| !card.response.rect.contains(click.from));
            card.inner.or(outside.then_some(Order::Menu))
        });
        shown.inner
    }
}
