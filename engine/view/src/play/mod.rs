//! A match in the window: its clock, its input, its panels and board, and the engine's bar around them.

mod bar;
mod clock;
mod driven;
mod menu;
mod notices;
mod orders;
mod save_page;
mod saving;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Instant;

use egui::{Context, Rect};
use moonkeep_sim::scene::{Colour, Event, Request, Scene, point};
use moonkeep_sim::{Problem, Reload, Session, Sources, Start};
use serde_json::json;

use crate::atlas::Atlas;
use crate::input::{Gesture, Input};
use crate::other_mods::OtherMods;
use crate::paint::{to_point, to_rect};
use crate::panel::{self, Minimaps};
use crate::saves::{self, MatchSaves};
use crate::settings::Settings;
use crate::sound::Ear;
use crate::toasts::Toasts;
use crate::venue::Workshop;
use crate::workbench::{Editor, Timings, Workbench};
use crate::{board, language, platform, probe, theme};
pub use clock::Clock;
use menu::Menu;
pub use orders::Order;

const SCROLL_PIXELS_A_SECOND: f32 = 900.0;

pub struct Play {
    session: Session,
    scene: Scene,
    clock: Clock,
    atlas: Atlas,
    minimaps: Minimaps,
    toasts: Toasts,
    ear: Ear,
    menu: Option<Menu>,
    question: Option<OtherMods>,
    workbench: Workbench,
    /// What the last save, load or restart ran into, and the warnings of restoring.
    troubles: Vec<Problem>,
    /// Whether a refused edit has been put away; the bar still says so.
    edit_hidden: bool,
    /// A replay takes no commands until the viewer takes over.
    replaying: bool,
    saves: MatchSaves,
    /// Whether the person has been told that the match could not be kept.
    is_unsavable: bool,
    /// The session's count of them, as the person was last told.
    branches: u64,
    board: Rect,
    /// What the bar and the workbench leave to the game.
    room: Rect,
    leaving: bool,
    /// The workshop is beside it, and keeps its rules up to date.
    has_editor: bool,
    /// The workshop started it, and it is never autosaved.
    is_playtest: bool,
    driven: Option<driven::Driven>,
    pub timings: Timings,
}

impl Play {
    pub fn new(mut session: Session) -> Play {
        Play { troubles: session.watch().err().into_iter().collect(), ..Play::unwatched(session) }
    }

    pub fn warned(mut self, warning: Option<Problem>) -> Play {
        self.troubles.extend(warning);
        self
    }

    pub fn playtest(session: Session) -> Play {
        Play { is_playtest: true, has_editor: true, ..Play::unwatched(session) }
    }

    /// The match, if the workshop is beside it.
    pub fn edited(&mut self) -> Option<&mut Session> {
        self.has_editor.then_some(&mut self.session)
    }

    pub fn is_playtest(&self) -> bool {
        self.is_playtest
    }

    pub fn is_driven(&self) -> bool {
        self.driven.is_some()
    }

    fn unwatched(session: Session) -> Play {
        let replaying = session.span().1 > session.now();
        Play {
            troubles: Vec::new(),
            saves: MatchSaves::new(&session),
            branches: session.branches(),
            session,
            scene: Scene::default(),
            clock: Clock::new(),
            atlas: Atlas::default(),
            minimaps: Minimaps::default(),
            toasts: Toasts::default(),
            ear: Ear::default(),
            menu: None,
            question: None,
            workbench: Workbench::default(),
            edit_hidden: false,
            replaying,
            is_unsavable: false,
            board: Rect::NOTHING,
            room: Rect::NOTHING,
            leaving: false,
            has_editor: false,
            is_playtest: false,
            driven: None,
            timings: Timings::default(),
        }
    }

    pub fn board(&self) -> Rect {
        self.board
    }

    pub fn background(&self) -> Colour {
        self.scene.camera().spec.background
    }

    pub fn game(&self) -> &str {
        self.session.simulation().sources().game()
    }

    pub fn rules(&self) -> &Arc<Sources> {
        self.session.simulation().sources()
    }

    pub fn into_session(self) -> Session {
        self.session
    }

    /// Breaks when the person leaves the match.
    pub fn frame(
        &mut self,
        ctx: &Context,
        input: &Input,
        gestures: Vec<Gesture>,
        seconds: f32,
        mut workshop: Option<&mut (dyn Workshop + 'static)>,
    ) -> ControlFlow<()> {
        self.follow_edits();
        self.scene.set_local(Settings::of(ctx).local(self.game()));
        self.scene.begin(self.session.simulation(), seconds, input.modifiers);
        self.answer_view();
        for gesture in gestures {
            self.take(gesture);
        }
        let began = Instant::now();
        self.advance(seconds);
        self.timings.ticks.note(began.elapsed());

        let began = Instant::now();
        if self.menu.is_none() {
            let way = input.scrolling(ctx, self.scene.camera().spec.edge_scroll);
            if way != egui::Vec2::ZERO {
                self.scene.pan(
                    self.session.simulation(),
                    point(way.x, way.y) * (-SCROLL_PIXELS_A_SECOND * seconds),
                );
            }
        }
        let pointer = input.board_pointer(ctx, self.board).map(to_point);
        self.scene.update(self.session.simulation(), seconds, pointer);
        self.answer_view();
        theme::apply(ctx, self.scene.theme());
        let mut orders = Vec::from_iter(self.show_bar(ctx));
        if self.driven.is_none() {
            let (session, scene) = (&mut self.session, &mut self.scene);
            let editor = match workshop.as_deref_mut() {
                Some(workshop) if self.has_editor => Editor::Open(workshop),
                Some(_) => Editor::Closed,
                None => Editor::Missing,
            };
            let show = || self.workbench.show(ctx, session, scene, &self.timings, self.replaying, editor);
            orders.extend(language::in_english(ctx, show));
        }
        // A game's panels come and go over a still board, but the window's own changes keep it centred.
        let room = ctx.available_rect();
        if std::mem::replace(&mut self.room, room) != room && self.board.is_positive() {
            self.scene.hold_centre();
        }
        let panels = self.scene.panels(self.session.simulation());
        let uses = panel::show(ctx, &panels, &self.scene, &mut self.atlas, &mut self.minimaps);
        self.timings.panels.note(began.elapsed());

        let began = Instant::now();
        self.board = ctx.available_rect();
        let between = self.driven.as_ref().map_or(self.clock.between(), |driven| driven.beat.between);
        self.scene.draw(self.session.simulation(), to_rect(self.board), between);
        board::paint(ctx, self.board, &self.scene, &mut self.atlas);
        self.timings.board.note(began.elapsed());

        self.show_venue(ctx);
        orders.extend(self.show_notices(ctx));
        orders.extend(self.show_menu(ctx));
        orders.extend(self.show_question(ctx));
        self.toasts.show(ctx, self.board, seconds);
        for (action, used) in uses {
            self.scene.use_widget(self.session.simulation(), action, used);
        }
        self.answer_view();
        self.answer_person(ctx);
        for order in orders {
            match (order, workshop.as_deref_mut()) {
                (Order::Edit, Some(workshop)) => self.open_editor(workshop),
                (order, _) => self.obey(order),
            }
        }
        self.describe(ctx);
        if self.leaving { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn open_editor(&mut self, workshop: &mut dyn Workshop) {
        // Edits that are never saved must not be in the only autosave.
        let opened = self.autosave().and_then(|()| workshop.join(&self.session));
        self.saves.branch();
        self.has_editor = opened.is_ok();
        self.troubles.extend(opened.err());
    }

    fn follow_edits(&mut self) {
        match self.session.poll() {
            Some(Reload::Done(files)) => self.toasts.tell(match files.as_slice() {
                [] => "The files match the running rules again".to_owned(),
                [file] => format!("Reloaded {file}"),
                [file, rest @ ..] => format!("Reloaded {file} and {} more", rest.len()),
            }),
            Some(Reload::Refused(problems)) => {
                eprintln!("{problems}");
                self.edit_hidden = false;
            }
            None => {}
        }
        self.troubles.extend(self.session.take_warnings());
    }

    fn take(&mut self, gesture: Gesture) {
        let simulation = self.session.simulation();
        match gesture {
            Gesture::Function(number) => Order::of_key(number).into_iter().for_each(|order| self.obey(order)),
            Gesture::Board(Event::Key(key)) if self.menu.is_some() => {
                self.menu = self.menu.take().filter(|_| key != "escape")
            }
            Gesture::Board(Event::Click { at, .. }) if self.workbench.is_picking() => {
                self.workbench.pick(self.scene.inspect_at(simulation, at));
            }
            Gesture::Board(event) => {
                let is_the_venues = match (&event, &mut self.driven) {
                    (Event::Key(key), Some(driven)) => driven.venue.take_key(key),
                    _ => false,
                };
                if !is_the_venues {
                    self.scene.input(simulation, event);
                }
            }
            Gesture::Pan(by) => self.scene.pan(simulation, point(by.x, by.y)),
            Gesture::Wheel(notches, at) => self.scene.turn_wheel(simulation, notches, to_point(at)),
            Gesture::Panel(_) => {}
        }
        self.answer_view();
    }

    /// Sends the commands that view code has left, and does what else it asked.
    fn answer_view(&mut self) {
        if let Some(driven) = &mut self.driven {
            driven.venue.send_outbox(&mut self.session);
        } else if self.replaying {
            if self.session.simulation().take_outbox().is_ok_and(|commands| commands.is_some()) {
                self.toasts.warn("This is a replay. Press Take over to play on from here.");
            }
        } else if let Ok(refusals) = self.session.send_outbox() {
            // A command that fails is the session's fault, which the notices show.
            refusals.into_iter().for_each(|refusal| self.toasts.warn(refusal));
        }
        let has_branched = std::mem::replace(&mut self.branches, self.session.branches()) < self.branches;
        // An edit in the past branches too, but what followed is still on the timeline.
        if has_branched && self.driven.is_none() && self.session.now() == self.session.span().1 {
            self.toasts.tell("What followed is kept in the workbench, under Futures.");
        }
        for request in self.scene.take_requests() {
            match request {
                Request::Toast(text) => self.toasts.tell(text),
                Request::Refusal(text) => self.toasts.warn(text),
                Request::Quit => self.obey(Order::Leave),
                Request::Restart { seed, setup } => {
                    let seed = seed.unwrap_or_else(saves::fresh_seed);
                    self.obey(Order::Start(Start { seed, setup, ..self.session.how_it_began() }));
                }
            }
        }
    }

    /// Plays the frame's sounds, and keeps the preferences that view code has assigned.
    fn answer_person(&mut self, ctx: &Context) {
        self.ear.listen(ctx, &self.scene, self.scene.sounds());
        self.troubles.append(&mut self.ear.warnings);
        for name in self.ear.unheard.drain(..) {
            self.toasts.warn(format!("🔇 {name}"));
        }
        for (key, value) in self.scene.take_preferred() {
            Settings::change(ctx, |settings| drop(settings.preferences.insert(key, value)));
        }
    }

    fn advance(&mut self, seconds: f32) {
        if self.driven.is_some() {
            return self.follow_venue(seconds);
        }
        if self.saves.is_autosave_due(&self.session) {
            let failure = self.autosave().err().filter(|failure| !self.troubles.contains(failure));
            self.troubles.extend(failure);
        }
        let pace = self.scene.pace;
        let is_covered = self.menu.is_some() || self.question.is_some() || platform::is_covered();
        if pace.paused || is_covered || self.session.fault().is_some() {
            return self.clock.rest();
        }
        let (session, replaying) = (&mut self.session, self.replaying);
        let is_over = |session: &Session| {
            session.simulation().ended() || replaying && session.now() >= session.span().1
        };
        self.clock.run(seconds * pace.speed * session.simulation().tick_rate() as f32, || {
            !is_over(session) && session.tick().inspect_err(|problem| eprintln!("{problem}")).is_ok()
        });
    }

    fn describe(&self, ctx: &Context) {
        let [origin, x, y] = self.scene.camera().axes().map(|at| [at.x, at.y]);
        probe::fact(
            ctx,
            "board",
            || json!({ "origin": origin, "x_axis": x, "y_axis": y, "rect": probe::edges(self.board) }),
        );
        probe::fact(ctx, "tick", || self.session.now().0.into());
        probe::fact(ctx, "paused", || self.scene.pace.paused.into());
        probe::fact(ctx, "ended", || self.session.simulation().ended().into());
        probe::fact(ctx, "marks", || self.scene.frame().marks().len().into());
        probe::fact(ctx, "milliseconds", || {
            self.timings.parts().map(|(name, mean)| (name, json!(mean))).into_iter().collect()
        });
        let problems = self.scene.problems().iter().chain(self.session.fault());
        probe::fact(ctx, "problems", || problems.map(Problem::to_string).collect());
    }
}
