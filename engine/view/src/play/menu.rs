//! The menu, which holds the match still while it is open.

use egui::{Align, Context, Layout, Ui, vec2};
use moonkeep_sim::{Session, Start};

use super::save_page::SavePage;
use super::{Order, Play};
use crate::controls::{self, button};
use crate::other_mods::Answer;
use crate::saves::{self, SaveFolder};
use crate::settings::{Keys, Options, Settings};
use crate::theme;

const CHOICE_WIDTH: f32 = 180.0;
const PAGE_WIDTH: f32 = 500.0;
const PAGE_HEIGHT: f32 = 420.0;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Keys,
    Settings,
    Save,
    Load,
    Restart,
}

pub struct Menu {
    page: Page,
    saves: SaveFolder,
    keys: Keys,
    /// These two are made when their pages are shown.
    save_page: Option<SavePage>,
    options: Option<Options>,
    is_guest: bool,
    /// Whether the match is run elsewhere, and so goes on.
    shared: bool,
    is_playtest: bool,
    has_editor: bool,
}

impl Menu {
    pub fn new(play: &mut Play) -> Menu {
        let keys = play.scene.keys(play.session.simulation());
        Menu {
            page: Page::Keys,
            saves: play.save_folder(),
            save_page: None,
            keys: Keys::new(play.game(), play.scene.title(), keys),
            options: None,
            is_guest: play.is_guest(),
            shared: play.driven.is_some(),
            is_playtest: play.is_playtest,
            has_editor: play.has_editor,
        }
    }

    fn choices(&mut self, ui: &mut Ui) -> Option<Order> {
        let wide = |text| button(text).size(CHOICE_WIDTH, 32.0);
        let mut order = wide("Resume").show(ui).then_some(Order::Menu);
        ui.add_space(6.0);
        let own = [(Page::Save, "Save"), (Page::Load, "Load"), (Page::Restart, "Restart")];
        let own = own.into_iter().filter(|_| !self.shared);
        for (page, text) in own.chain([(Page::Keys, "Keys"), (Page::Settings, "Settings")]) {
            if wide(text).selected(self.page == page).show(ui) {
                (self.page, self.save_page) = (page, None);
            }
        }
        if self.shared {
            ui.add_space(6.0);
            let end = wide("Back to the lobby").hint("The host ends the match");
            order = order.or((!self.is_guest && end.show(ui)).then_some(Order::Restart));
            order =
                order.or(wide("Leave the match").hint("Gives up your seat").show(ui).then_some(Order::Leave));
            theme::note(ui, "The match goes on meanwhile.");
            return order;
        }
        ui.add_space(6.0);
        if self.is_playtest {
            return order.or(wide("End the playtest").show(ui).then_some(Order::Leave));
        }
        let text = if self.has_editor { "Quit to the editor" } else { "Quit to the launcher" };
        order = order.or(wide(text).show(ui).then_some(Order::Leave));
        theme::note(ui, "A match that you have played in is kept as an autosave.");
        order
    }

    fn page(&mut self, ui: &mut Ui, session: &Session) -> Option<Order> {
        match self.page {
            Page::Keys => {
                self.keys.show(ui);
                None
            }
            Page::Settings => {
                let read = || {
                    let definitions = session.simulation().definitions().unwrap_or_default();
                    Options::new(&definitions, &Settings::of(ui.ctx()))
                };
                self.options.get_or_insert_with(read).show(ui);
                None
            }
            Page::Save => self.save_page.get_or_insert_with(|| SavePage::new(session)).show(
                ui,
                &mut self.saves,
                session,
            ),
            Page::Load => {
                self.saves.show(ui, "There are no saves yet.").map(|file| Order::Load(file.path.clone()))
            }
            Page::Restart => {
                let (began, width) = (session.how_it_began(), ui.available_width());
                theme::note(ui, format!("This match has the seed {}.", began.seed));
                let same =
                    button("Start again on this seed").size(width, 32.0).show(ui).then_some(Order::Restart);
                let fresh = button("Start on a new seed").size(width, 32.0).show(ui);
                same.or(fresh.then(|| Order::Start(Start { seed: saves::fresh_seed(), ..began })))
            }
        }
    }
}

impl Play {
    pub(super) fn show_menu(&mut self, ctx: &Context) -> Option<Order> {
        let menu = self.menu.as_mut()?;
        let size =
            vec2(PAGE_WIDTH, PAGE_HEIGHT).min(ctx.screen_rect().size() - vec2(CHOICE_WIDTH + 70.0, 100.0));
        let (order, is_dismissed) = controls::modal(ctx, "menu", CHOICE_WIDTH + 20.0 + size.x, |ui| {
            theme::heading(ui, self.scene.title(), 22.0);
            ui.add_space(6.0);
            let both = ui.horizontal_top(|ui| {
                let chosen = ui.vertical(|ui| {
                    ui.set_width(CHOICE_WIDTH);
                    menu.choices(ui)
                });
                ui.add_space(14.0);
                let page = ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
                    ui.set_min_size(size);
                    menu.page(ui, &self.session)
                });
                chosen.inner.or(page.inner)
            });
            both.inner
        });
        order.or(is_dismissed.then_some(Order::Menu))
    }

    pub(super) fn show_question(&mut self, ctx: &Context) -> Option<Order> {
        let answer = self.question.as_ref()?.show(ctx)?;
        let path = self.question.take()?.path;
        match answer {
            Answer::ItsOwn => Some(Order::LoadWithItsMods(path)),
            Answer::ThoseThatAreOn => Some(Order::LoadUnderTheseRules(path)),
            Answer::Cancel => None,
        }
    }
}
