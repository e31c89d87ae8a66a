//! A match in the window: its clock, its input, its panels and board, and the engine's bar around them.

mod bar;
mod fault_overlay;
mod menu;
mod own_menu;
mod remote;
mod save_page;
mod state;
mod waiting;

use std::ops::ControlFlow;
use std::time::Instant;

use egui::{Context, Rect};
use moonkeep_sim::scene::{DragPhase, Event, Request, point};
use moonkeep_sim::{Problem, Reload, Session, Start, is_deferred};
use moonkeep_ui::paint::{to_point, to_rect};
use moonkeep_ui::screen::{EditorScreen, SharedSupervisor};
use moonkeep_ui::{compact, language, probe, theme};
use own_menu::OwnMenu;
use serde_json::json;
pub use state::MatchState;

use crate::action::MatchAction;
use crate::clock::Clock;
use crate::input::{Gesture, Input, is_on_board};
use crate::other_mods::Answer;
use crate::panel::{self, Minimaps};
use crate::settings::SettingsStore;
use crate::sound::{AudioListener, AudioOutput};
use crate::workbench::{EditorStatus, Timings};
use crate::{platform, render, saves};

const SCROLL_PIXELS_A_SECOND: f32 = 900.0;

pub struct MatchScreen {
    pub state: MatchState,
    pub timings: Timings,
    pub board: Rect,
    pub supervisor: Option<SharedSupervisor>,
    /// What the bar and the workbench leave to the game.
    room: Rect,
    clock: Clock,
    minimaps: Minimaps,
    listener: AudioListener,
    own_menu: OwnMenu,
}

impl MatchScreen {
    pub fn new(state: MatchState) -> MatchScreen {
        let (timings, minimaps, listener, own_menu) = Default::default();
        let (board, room) = (Rect::NOTHING, Rect::NOTHING);
        MatchScreen {
            state,
            timings,
            board,
            supervisor: None,
            room,
            clock: Clock::new(),
            minimaps,
            listener,
            own_menu,
        }
    }

    /// Breaks when the person leaves the match.
    pub fn frame(
        &mut self,
        ctx: &Context,
        input: &Input,
        gestures: Vec<Gesture>,
        seconds: f32,
        store: &mut SettingsStore,
        mut editor: Option<&mut (dyn EditorScreen + 'static)>,
    ) -> ControlFlow<()> {
        self.follow_edits();
        // A server and a debugger count on each tick running when they say.
        let is_ours = self.state.remote.is_none() && self.supervisor.is_none();
        self.state.session.simulation().defer_long_work(is_ours);
        if self.state.show_waiting(ctx) {
            // Or it would take the clicks.
            self.board = Rect::NOTHING;
            return if self.state.leaving { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        }
        (self.state.scene.is_compact, self.state.scene.is_touch) =
            (compact::is_on(ctx), compact::is_touch(ctx));
        self.state.scene.set_local(store.current.local(self.state.game()));
        self.state.scene.begin(self.state.session.simulation(), seconds, input.modifiers);
        let held = if self.is_covered() { Vec::new() } else { input.held() };
        self.state.scene.hold(self.state.session.simulation(), held, seconds);
        self.serve_view();
        for gesture in gestures {
            self.take(gesture);
        }
        let began = Instant::now();
        self.advance(seconds);
        self.timings.ticks.note(began.elapsed());

        let began = Instant::now();
        if self.state.menu.is_none() {
            let way = input.scrolling(ctx, self.state.scene.camera().spec.edge_scroll);
            if way != egui::Vec2::ZERO {
                self.state.scene.pan(
                    self.state.session.simulation(),
                    point(way.x, way.y) * (-SCROLL_PIXELS_A_SECOND * seconds),
                );
            }
        }
        let pointer = input.board_pointer(ctx, self.board).map(to_point);
        self.state.scene.update(self.state.session.simulation(), seconds, pointer);
        self.serve_view();
        theme::apply(ctx, self.state.scene.theme());
        let mut actions = Vec::from_iter(match own_menu::is_bar_hidden(&self.state) {
            true if self.state.menu.is_some() => None,
            true => own_menu::show_handle(ctx),
            false => bar::show(ctx, &mut self.state, &store.current),
        });
        if self.state.remote.is_none() {
            let (session, scene) = (&mut self.state.session, &mut self.state.scene);
            let status = match editor.as_deref_mut() {
                Some(editor) if self.state.has_editor => EditorStatus::Open(editor),
                Some(_) => EditorStatus::Closed,
                None => EditorStatus::Missing,
            };
            let show = || {
                self.state.workbench.show(ctx, session, scene, &self.timings, self.state.replaying, status)
            };
            actions.extend(language::in_english(ctx, show));
        }
        // A game's panels come and go over a still board, but the window's own changes keep it centred.
        let room = ctx.available_rect();
        if std::mem::replace(&mut self.room, room) != room && self.board.is_positive() {
            self.state.scene.hold_centre();
        }
        let panels = self.state.scene.panels(self.state.session.simulation());
        let done = panel::show(
            ctx,
            &panels,
            &self.state.scene,
            &mut self.state.atlas,
            &mut self.minimaps,
            input.drag,
        );
        self.timings.panels.note(began.elapsed());

        let began = Instant::now();
        let before = std::mem::replace(&mut self.board, ctx.available_rect());
        // A drawer takes so much of the board that it would hide what the player was looking at.
        if compact::is_on(ctx) && before.is_positive() && before != self.board {
            self.state.scene.hold_centre();
        }
        let between =
            self.state.remote.as_ref().map_or(self.clock.between(), |remote| remote.playback.between);
        self.state.scene.draw(self.state.session.simulation(), to_rect(self.board), between);
        render::paint(ctx, self.board, &mut self.state.scene, &mut self.state.atlas);
        self.timings.board.note(began.elapsed());

        if let Some(remote) = &mut self.state.remote {
            remote.show(ctx, self.board, &mut self.state.toasts);
            self.state.menu.iter_mut().for_each(|menu| menu.has_rival = remote.lobby.has_rival());
        }
        let MatchState { session, scene, notices, menu, remote, .. } = &mut self.state;
        if !session.fault().is_some_and(is_deferred) {
            actions.extend(notices.show(ctx, session, scene, self.board, remote.is_some()));
        }
        actions.extend(menu.as_mut().and_then(|menu| menu.show(ctx, scene.title(), session, store)));
        actions.extend(self.show_question(ctx));
        self.state.toasts.show(ctx, self.board, seconds);
        self.act_on_widgets(ctx, input, done);
        self.serve_view();
        self.own_menu.serve(&mut self.state, seconds);
        store.current.preferences.extend(self.state.scene.take_preferred());
        for action in actions {
            match (action, editor.as_deref_mut()) {
                (MatchAction::Edit, Some(editor)) => self.state.open_editor(editor),
                (MatchAction::Visit(tick, line), editor) => self.state.visit(tick, line, editor),
                (action, _) => self.state.apply(action),
            }
        }
        self.describe(ctx);
        if self.state.leaving { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn act_on_widgets(&mut self, ctx: &Context, input: &Input, done: panel::Done) {
        let (scene, simulation) = (&mut self.state.scene, self.state.session.simulation());
        for (action, interaction) in done.interactions {
            scene.interact(simulation, action, interaction);
        }
        for (action, used) in done.uses {
            scene.use_widget(simulation, action, used);
        }
        // If no widget has taken it.
        if scene.interface().ghost.is_some() && input.drag.is_none_or(|drag| drag.is_released) {
            let at = input.drag.map(|drag| drag.at).filter(|&at| is_on_board(ctx, self.board, at));
            scene.drop_on_board(simulation, at.map(to_point));
        }
    }

    /// Whether the workbench, its timeline or the editor is beside the match.
    pub fn has_tools(&self) -> bool {
        let state = &self.state;
        state.remote.is_none() && (state.scene.pace.developer || state.replaying || state.has_editor)
    }

    fn is_covered(&self) -> bool {
        self.state.menu.is_some() || self.state.question.is_some() || platform::is_covered()
    }

    /// Whether the game would now hear this key.
    pub fn hears(&mut self, key: &str) -> bool {
        !self.is_covered() && self.state.scene.hears(self.state.session.simulation(), key)
    }

    /// Keeps up with a match that is run elsewhere, while its replay has the window.
    pub fn follow_unseen(&mut self, seconds: f32) {
        let MatchState { remote, session, scene, .. } = &mut self.state;
        if let Some(remote) = remote.as_mut().filter(|remote| !remote.is_gone) {
            // No frame is there to take its cues.
            session.simulation().set_quiet(true);
            remote.follow(session, scene, seconds);
            session.simulation().set_quiet(false);
            self.state.leaving |= remote.is_gone;
        }
    }

    fn follow_edits(&mut self) {
        match self.state.session.poll() {
            Some(Reload::Done(files)) => self.state.toasts.tell(match files.as_slice() {
                [] => "The files match the running rules again".to_owned(),
                [file] => format!("Reloaded {file}"),
                [file, rest @ ..] => format!("Reloaded {file} and {} more", rest.len()),
            }),
            Some(Reload::Refused(problems)) => {
                eprintln!("{problems}");
                self.state.notices.edit_hidden = false;
            }
            None => {}
        }
        self.state.notices.problems.extend(self.state.session.take_warnings());
    }

    fn take(&mut self, gesture: Gesture) {
        let simulation = self.state.session.simulation();
        match gesture {
            Gesture::Function(number) => match MatchAction::of_key(number) {
                // No autosave brings a seat back, so one key does not give it up.
                Some(MatchAction::Leave) if self.state.remote.is_some() && !simulation.ended() => {
                    self.state.apply(MatchAction::Menu)
                }
                Some(action) => self.state.apply(action),
                None => {}
            },
            Gesture::Board(Event::Key(key)) if self.state.menu.is_some() => {
                self.state.menu = self.state.menu.take().filter(|_| key != "escape")
            }
            Gesture::Board(Event::Click { at, .. }) if self.state.workbench.is_picking() => {
                let camera = self.state.scene.camera();
                let cell = camera.cell(camera.to_board(at));
                self.state.workbench.pick(self.state.scene.inspect_at(simulation, at), cell);
            }
            // It may be over a widget, which is known only when the panels have been drawn.
            Gesture::Board(Event::Drag { phase: DragPhase::End, .. })
                if self.state.scene.interface().ghost.is_some() => {}
            Gesture::Board(event) => {
                let is_the_lobbys = match (&event, &mut self.state.remote) {
                    (Event::Key(key), Some(remote)) => remote.lobby.take_key(key),
                    _ => false,
                };
                if !is_the_lobbys {
                    self.state.scene.input(simulation, event);
                }
            }
            Gesture::Pan(by) => self.state.scene.pan(simulation, point(by.x, by.y)),
            Gesture::Wheel(notches, at) => self.state.scene.turn_wheel(simulation, notches, to_point(at)),
            Gesture::Panel(_) => {}
        }
        self.serve_view();
    }

    /// Sends the commands that view code has left, and does what else it asked.
    fn serve_view(&mut self) {
        if let Some(remote) = &mut self.state.remote {
            remote.lobby.send_outbox(&mut self.state.session);
        } else if self.is_held() {
            if self.state.session.simulation().take_outbox().is_ok_and(|commands| commands.is_some()) {
                self.state.toasts.warn("The debugger has stopped the match.");
            }
        } else if self.state.replaying {
            if self.state.session.simulation().take_outbox().is_ok_and(|commands| commands.is_some()) {
                self.state.toasts.warn("This is a replay. Press Take over to play on from here.");
            }
        } else if let Ok(refusals) = self.state.session.send_outbox() {
            // A command that fails is the session's fault, which the notices show.
            refusals.into_iter().for_each(|refusal| self.state.toasts.warn(refusal));
        }
        let has_branched =
            std::mem::replace(&mut self.state.branches, self.state.session.branches()) < self.state.branches;
        // An edit in the past branches too, but what followed is still on the timeline.
        if has_branched
            && self.state.remote.is_none()
            && self.state.session.now() == self.state.session.span().1
        {
            self.state.toasts.tell("What followed is kept in the workbench, under Futures.");
        }
        for request in self.state.scene.take_requests() {
            match request {
                Request::Toast(text) => self.state.toasts.tell(text),
                Request::Refusal(text) => self.state.toasts.warn(text),
                Request::Quit => self.state.apply(MatchAction::Leave),
                // It would close the menu, which is the player's way out.
                Request::Restart { .. } if self.state.menu.is_some() => {}
                Request::Restart { seed, setup } => {
                    let seed = seed.unwrap_or_else(saves::fresh_seed);
                    self.state.apply(MatchAction::Start(Start {
                        seed,
                        setup,
                        ..self.state.session.how_it_began()
                    }));
                }
            }
        }
    }

    pub fn play_sounds(&mut self, output: &mut AudioOutput) {
        self.listener.listen(output, &self.state.scene, self.state.scene.sounds());
        self.state.notices.problems.append(&mut self.listener.warnings);
        for name in self.listener.unheard.drain(..) {
            self.state.toasts.warn(format!("🔇 {name}"));
        }
    }

    fn show_question(&mut self, ctx: &Context) -> Option<MatchAction> {
        let answer = self.state.question.as_ref()?.show(ctx, false)?;
        let path = self.state.question.take()?.path;
        match answer {
            Answer::ItsOwn => Some(MatchAction::LoadWithItsMods(path)),
            Answer::ThoseThatAreOn => Some(MatchAction::LoadUnderTheseRules(path)),
            Answer::Fetch(_) | Answer::Cancel => None,
        }
    }

    fn advance(&mut self, seconds: f32) {
        if let Some(remote) = &mut self.state.remote {
            remote.follow(&mut self.state.session, &mut self.state.scene, seconds);
            return self.state.leaving |= remote.is_gone;
        }
        if self.state.saves.is_autosave_due(&self.state.session) {
            let failure =
                self.state.autosave().err().filter(|failure| !self.state.notices.problems.contains(failure));
            self.state.notices.problems.extend(failure);
        }
        let pace = self.state.scene.pace;
        self.supervisor.iter().for_each(|supervisor| supervisor.borrow_mut().attend(&mut self.state.session));
        let is_paused = pace.paused || self.state.scene.interface().panels.iter().any(|panel| panel.pauses);
        if is_paused || self.is_covered() || self.is_held() || self.state.session.fault().is_some() {
            return self.clock.rest();
        }
        let (session, replaying) = (&mut self.state.session, self.state.replaying);
        let tell = |problem: &Problem| {
            if !is_deferred(problem) {
                eprintln!("{problem}");
            }
        };
        let is_over = |session: &Session| {
            session.simulation().ended() || replaying && session.now() >= session.span().1
        };
        self.clock.run(seconds * pace.speed * session.simulation().tick_rate() as f32, || {
            !is_over(session)
                && match &self.supervisor {
                    Some(supervisor) => supervisor.borrow_mut().tick(session),
                    None => session.tick().inspect_err(tell).is_ok(),
                }
        });
    }

    fn is_held(&self) -> bool {
        self.supervisor.as_ref().is_some_and(|supervisor| supervisor.borrow().holds_match())
    }

    fn describe(&self, ctx: &Context) {
        let [origin, x, y] = self.state.scene.camera().axes().map(|at| [at.x, at.y]);
        probe::fact(
            ctx,
            "board",
            || json!({ "origin": origin, "x_axis": x, "y_axis": y, "rect": probe::edges(self.board) }),
        );
        probe::fact(ctx, "tick", || self.state.session.now().0.into());
        probe::fact(ctx, "paused", || self.state.scene.pace.paused.into());
        probe::fact(ctx, "ended", || self.state.session.simulation().ended().into());
        probe::fact(ctx, "marks", || self.state.scene.frame().marks().len().into());
        probe::fact(ctx, "milliseconds", || {
            self.timings.parts().map(|(name, mean)| (name, json!(mean))).into_iter().collect()
        });
        let problems = self.state.scene.problems().iter().chain(self.state.session.fault());
        probe::fact(ctx, "problems", || problems.map(Problem::to_string).collect());
    }
}
