//! Find the moment: goes to the first tick at which a condition in Lua holds.

use egui::{ScrollArea, TextStyle, Ui};
use moonkeep_sim::{MomentSearch, Problem, Session};
use moonkeep_ui::controls::button;
use moonkeep_ui::theme::{ALARM, GOOD};
use moonkeep_ui::{probe, report, text, text_box};

use super::progress_bar::{self, EAGER_SLICE};
use crate::action::MatchAction;

const HELP: &str = "A Lua expression, which is asked after every tick and command. `saved` is the game's state, and \
    #73 is that entity. Where it fails, as on an entity that is not there yet, it does not hold.";

#[derive(Default)]
enum State {
    #[default]
    Idle,
    Searching(Box<MomentSearch>),
    Found(String),
    NotFound(String),
    Failed(Vec<Problem>),
}

#[derive(Default)]
pub struct Finder {
    condition: String,
    state: State,
    is_for_next: bool,
    pub wants_keyboard: bool,
}

impl Finder {
    pub fn forget_match(&mut self) {
        self.state = State::Idle;
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<MatchAction> {
        let action = self.advance(session);
        text::heading(ui, "Find the moment", 18.0);
        let edit = text_box::text_box(&mut self.condition, ui.available_width()).font(TextStyle::Monospace);
        let response = text_box::named(ui.add(edit.hint_text("#73.health.left <= 0")), "condition");
        probe::button(ui, "condition", response.rect, true, response.has_focus());
        if std::mem::take(&mut self.wants_keyboard) {
            response.request_focus();
        }
        ui.horizontal(|ui| {
            let first = button("First").hint("The first tick at which it holds (Enter)").show(ui);
            self.begin(session, false, first || text_box::is_entered(&response));
            self.begin(session, true, button("Next").hint("The next tick at which it becomes true").show(ui));
        });
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            match &self.state {
                State::Idle => {}
                State::Searching(search) => {
                    let is_cancelled = progress_bar::show(ui, search.progress(), "Searching", "Cancel");
                    if let Some(failure) = search.failure() {
                        ui.colored_label(ALARM, format!("So far it has failed at every tick: {failure}"));
                    }
                    if is_cancelled {
                        self.state = State::Idle;
                    }
                }
                State::Found(news) => drop(ui.colored_label(GOOD, news)),
                State::NotFound(news) => drop(ui.label(news)),
                State::Failed(problems) => report::show(ui, problems),
            }
            text::note(ui, HELP);
        });
        action
    }

    fn begin(&mut self, session: &Session, is_for_next: bool, is_asked: bool) {
        if is_asked {
            let search =
                if is_for_next { Session::find_next } else { Session::find }(session, &self.condition);
            self.state =
                search.map_or_else(|problems| State::Failed(problems.0), |it| State::Searching(it.into()));
            self.is_for_next = is_for_next;
        }
    }

    fn advance(&mut self, session: &mut Session) -> Option<MatchAction> {
        let State::Searching(search) = &mut self.state else { return None };
        if !search.is_past_of(session) {
            self.state = State::NotFound("The match was changed meanwhile. Search again.".into());
            return None;
        }
        search.advance(session, EAGER_SLICE);
        let (result, (first, last)) = (search.result()?.clone(), search.span());
        self.state = match (&result, self.is_for_next) {
            (Ok(Some(tick)), false) => State::Found(format!("It first holds at tick {tick}.")),
            (Ok(Some(tick)), true) => State::Found(format!("It next becomes true at tick {tick}.")),
            (Ok(None), false) => State::NotFound(format!("It holds at no tick from {first} to {last}.")),
            (Ok(None), true) => {
                State::NotFound(format!("It does not become true from tick {first} to {last}."))
            }
            (Err(problem), _) => State::Failed(vec![problem.clone()]),
        };
        result.ok()?.map(MatchAction::Seek)
    }
}
