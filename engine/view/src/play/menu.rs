//! The menu, which holds the match still while it is open.

use egui::{Align, Context, Layout, Ui, vec2};
use moonkeep_sim::scene::Scene;
use moonkeep_sim::{Session, Start};
use moonkeep_ui::controls::button;
use moonkeep_ui::{compact, layout, text};

use super::save_page::SavePage;
use crate::action::MatchAction;
use crate::saves::{self, SaveFolder};
use crate::settings::{KeysPage, OptionsPage, SettingsStore};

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
    keys: KeysPage,
    /// These two are made when their pages are shown.
    save_page: Option<SavePage>,
    options: Option<OptionsPage>,
    kind: MatchKind,
    /// As the lobby has last said.
    pub has_rival: bool,
}

/// What decides the menu's ways out.
#[derive(Clone, Copy, PartialEq)]
pub enum MatchKind {
    Local,
    /// The editor has been opened beside it.
    Edited,
    Playtest,
    /// The replay of one that is run elsewhere.
    Review,
    /// These two are run elsewhere, and so go on.
    Hosted,
    Joined,
}

impl Menu {
    pub fn new(session: &Session, scene: &mut Scene, kind: MatchKind) -> Menu {
        let (keys, game) = (scene.keys(session.simulation()), session.simulation().sources().game());
        Menu {
            page: if scene.is_touch { Page::Settings } else { Page::Keys },
            saves: SaveFolder::saves(session.library(), game),
            save_page: None,
            keys: KeysPage::new(game, scene.title(), keys),
            options: None,
            kind,
            has_rival: false,
        }
    }

    /// Goes to the page that view code knows by this name, if this sort of match has it.
    pub fn turn_to(&mut self, name: &str) {
        let is_remote = matches!(self.kind, MatchKind::Hosted | MatchKind::Joined);
        self.page = match name {
            "settings" => Page::Settings,
            "save" if !is_remote => Page::Save,
            "load" if !is_remote => Page::Load,
            "restart" if !is_remote => Page::Restart,
            _ => Page::Keys,
        };
    }

    fn choices(&mut self, ui: &mut Ui) -> Option<MatchAction> {
        let is_remote = matches!(self.kind, MatchKind::Hosted | MatchKind::Joined);
        let width = if compact::is_on(ui.ctx()) { 0.0 } else { CHOICE_WIDTH };
        let wide = |text| button(text).size(width, 32.0);
        let mut action = wide("Resume").show(ui).then_some(MatchAction::Menu);
        ui.add_space(6.0);
        let own = [(Page::Save, "Save"), (Page::Load, "Load"), (Page::Restart, "Restart")];
        let own = own.into_iter().filter(|_| !is_remote);
        for (page, text) in own.chain([(Page::Keys, "Keys"), (Page::Settings, "Settings")]) {
            if wide(text).selected(self.page == page).show(ui) {
                (self.page, self.save_page) = (page, None);
            }
        }
        if is_remote {
            ui.add_space(6.0);
            let review = wide("Open the replay").enabled(!self.has_rival).hint(match self.has_rival {
                true => "The replay shows what others hide, so it opens when the match is over.",
                false => "Look back over the match, and keep your place in it",
            });
            action = action.or(review.show(ui).then_some(MatchAction::Review));
            let end = wide("Back to the lobby").hint("The host ends the match");
            action =
                action.or((self.kind == MatchKind::Hosted && end.show(ui)).then_some(MatchAction::Restart));
            action = action.or(wide("Leave the match")
                .hint("Gives up your seat")
                .show(ui)
                .then_some(MatchAction::Leave));
            text::note(ui, "The match goes on meanwhile.");
            return action;
        }
        ui.add_space(6.0);
        if self.kind == MatchKind::Playtest {
            return action.or(wide("End the playtest").show(ui).then_some(MatchAction::Leave));
        }
        if self.kind == MatchKind::Review {
            return action.or(wide("Back to the match").show(ui).then_some(MatchAction::Leave));
        }
        let text = if self.kind == MatchKind::Edited { "Quit to the editor" } else { "Quit to the launcher" };
        action = action.or(wide(text).show(ui).then_some(MatchAction::Leave));
        if !compact::is_on(ui.ctx()) {
            text::note(ui, "A match that you have played in is kept as an autosave.");
        }
        action
    }

    fn page(&mut self, ui: &mut Ui, session: &Session, store: &mut SettingsStore) -> Option<MatchAction> {
        match self.page {
            Page::Keys => {
                self.keys.show(ui, store);
                None
            }
            Page::Settings => {
                let read = || {
                    let definitions = session.simulation().definitions().unwrap_or_default();
                    OptionsPage::new(&definitions, &store.current)
                };
                self.options.get_or_insert_with(read).show(ui, store);
                None
            }
            Page::Save => self.save_page.get_or_insert_with(|| SavePage::new(session)).show(
                ui,
                &mut self.saves,
                session,
            ),
            Page::Load => self
                .saves
                .show(ui, "There are no saves yet.")
                .map(|file| MatchAction::Load(file.path.clone())),
            Page::Restart => {
                let (began, width) = (session.how_it_began(), ui.available_width());
                text::note(ui, format!("This match has the seed {}.", began.seed));
                let same = button("Start again on this seed")
                    .size(width, 32.0)
                    .show(ui)
                    .then_some(MatchAction::Restart);
                let fresh = button("Start on a new seed").size(width, 32.0).show(ui);
                same.or(fresh.then(|| MatchAction::Start(Start { seed: saves::fresh_seed(), ..began })))
            }
        }
    }

    /// It fills the screen, with the choices above the page.
    fn show_compact(
        &mut self,
        ctx: &Context,
        session: &Session,
        store: &mut SettingsStore,
    ) -> Option<MatchAction> {
        let room = ctx.screen_rect().size() - vec2(46.0, 52.0);
        let (action, _) = layout::modal(ctx, "compact menu", room.x, |ui| {
            let chosen = ui.horizontal_wrapped(|ui| self.choices(ui));
            let (size, mut action) = (room - vec2(0.0, chosen.response.rect.height() + 6.0), chosen.inner);
            layout::column(ui, "page", size, |ui| action = action.take().or(self.page(ui, session, store)));
            action
        });
        action
    }

    pub fn show(
        &mut self,
        ctx: &Context,
        title: &str,
        session: &Session,
        store: &mut SettingsStore,
    ) -> Option<MatchAction> {
        if compact::is_on(ctx) {
            return self.show_compact(ctx, session, store);
        }
        let size =
            vec2(PAGE_WIDTH, PAGE_HEIGHT).min(ctx.screen_rect().size() - vec2(CHOICE_WIDTH + 70.0, 100.0));
        let (action, is_dismissed) = layout::modal(ctx, "menu", CHOICE_WIDTH + 20.0 + size.x, |ui| {
            text::heading(ui, title, 22.0);
            ui.add_space(6.0);
            let both = ui.horizontal_top(|ui| {
                let chosen = ui.vertical(|ui| {
                    ui.set_width(CHOICE_WIDTH);
                    self.choices(ui)
                });
                ui.add_space(14.0);
                let page = ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
                    ui.set_min_size(size);
                    self.page(ui, session, store)
                });
                chosen.inner.or(page.inner)
            });
            both.inner
        });
        action.or(is_dismissed.then_some(MatchAction::Menu))
    }
}
