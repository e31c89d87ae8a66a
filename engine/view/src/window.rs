//! The window and its loop, which shows the launcher, a match or an outside screen.

use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::rc::Rc;
use std::time::{Duration, Instant};

use egui::{Context, Event, Vec2};
use macroquad::prelude as mq;
use moonkeep_sim::scene::Modifiers;
use moonkeep_sim::{Library, Session};
use serde_json::json;

use crate::input::{Gesture, Input, NOTCH};
use crate::launcher::Launcher;
use crate::nudge::{self, Nudge};
use crate::play::Play;
use crate::probe::{self, Probe};
use crate::settings::Keeper;
use crate::venue::{Annexes, Opening, Venue, Visit, Workshop};
use crate::{controls, paint};

/// Where nothing waits for the display's refresh, the loop would otherwise take a whole core.
const SHORTEST_FRAME: Duration = Duration::from_millis(6);
/// Tests draw in software, beside other tests.
const SHORTEST_PROBED_FRAME: Duration = Duration::from_millis(40);
/// After a stall, the game goes on from where it was.
const LONGEST_FRAME_SECONDS: f32 = 0.25;
const FULL_SCREEN_KEY: u8 = 11;

enum Screen {
    Launcher(Box<Launcher>),
    Play(Box<Play>),
    Venue(Box<dyn Venue>),
    Workshop,
}

struct App {
    library: Library,
    screen: Screen,
    input: Input,
    keeper: Keeper,
    probe: Option<Probe>,
    full_screen: bool,
    /// The match that was last quit.
    left: Option<Session>,
    /// What the launcher offers, while no screen has it.
    venue: Option<Box<dyn Venue>>,
    workshop: Option<Box<dyn Workshop>>,
    /// The game whose page the workshop was entered from.
    edited: String,
}

/// Returns when the window is closed, with the match that was open last.
pub fn open(library: Library, opening: Opening, annexes: Annexes) -> Result<Option<Session>, String> {
    let conf = mq::Conf {
        window_title: "Moonkeep".into(),
        window_width: 1280,
        window_height: 800,
        high_dpi: true,
        ..Default::default()
    };
    // The window library panics when it cannot open one. Until it has, a panic is that, and is caught quietly.
    let (opened, result) = (Rc::new(Cell::new(false)), Rc::new(RefCell::new(Ok(None))));
    let usual_hook = Rc::new(Cell::new(Some(std::panic::take_hook())));
    std::panic::set_hook(Box::new(|_| {}));
    let run = {
        let (opened, result, usual_hook) = (opened.clone(), result.clone(), usual_hook.clone());
        async move {
            opened.set(true);
            usual_hook.take().into_iter().for_each(std::panic::set_hook);
            let ended = run(library, opening, annexes).await;
            *result.borrow_mut() = ended;
        }
    };
    let ended = catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(conf, run)));
    usual_hook.take().into_iter().for_each(std::panic::set_hook);
    match ended {
        Ok(()) => result.replace(Ok(None)),
        Err(panic) if opened.get() => resume_unwind(panic),
        Err(panic) => {
            let cause =
                panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Err(format!(
                "cannot open a window: there is no display, or it has no OpenGL ({})\n   = set DISPLAY to a \
                 running X server, or use `moonkeep run GAME`, which needs no window",
                cause.unwrap_or("no cause was given")
            ))
        }
    }
}

async fn run(library: Library, opening: Opening, annexes: Annexes) -> Result<Option<Session>, String> {
    let Annexes { mut venue, workshop } = annexes;
    let screen = match opening {
        Opening::Play(session) => Some(Screen::Play(Box::new(Play::new(*session)))),
        Opening::Venue => venue.take().map(Screen::Venue),
        Opening::Workshop => Some(Screen::Workshop),
        Opening::Launcher => None,
    };
    let screen = screen.unwrap_or_else(|| Screen::Launcher(Box::new(Launcher::new(&library))));
    let mut app = App {
        keeper: Keeper::new(&library),
        library,
        screen,
        input: Input::new(),
        probe: Probe::from_environment(),
        full_screen: false,
        left: None,
        venue,
        workshop,
        edited: String::new(),
    };
    let shortest = if app.probe.is_some() { SHORTEST_PROBED_FRAME } else { SHORTEST_FRAME };
    egui_macroquad::cfg(|ctx| {
        ctx.set_pixels_per_point(mq::screen_dpi_scale());
        ctx.options_mut(|options| {
            // The binding divides the wheel by this, whatever a notch is on this system.
            let divisor = if cfg!(target_family = "wasm") { 30.0 } else { 90.0 };
            options.line_scroll_speed = 48.0 * divisor / NOTCH;
            options.zoom_with_keyboard = false;
            // A second pass would run the game's input twice.
            options.max_passes = std::num::NonZeroUsize::MIN;
        });
    });
    mq::prevent_quit();
    while !mq::is_quit_requested() {
        let (began, mut result) = (Instant::now(), Ok(()));
        nudge::take().into_iter().for_each(|nudge| app.heed(nudge));
        egui_macroquad::ui(|ctx| result = app.frame(ctx));
        result.map_err(|error| format!("cannot write the file that MOONKEEP_PROBE names: {error}"))?;
        let submitting = Instant::now();
        egui_macroquad::draw();
        if let Screen::Play(play) = &mut app.screen {
            play.timings.graphics.note(submitting.elapsed());
        }
        mq::next_frame().await;
        // A browser paces the frames itself, and could only spin here.
        if !cfg!(target_family = "wasm") {
            std::thread::sleep(shortest.saturating_sub(began.elapsed()));
        }
    }
    let Screen::Play(mut play) = app.screen else { return Ok(app.left) };
    if let Err(problem) = play.autosave() {
        eprintln!("{problem}");
    }
    Ok(Some(play.into_session()))
}

/// On X11, egui's binding takes a released Ctrl or Shift for held until the next key, so the wheel would
/// zoom or go sideways.
fn release_modifiers(ctx: &Context, held: Modifiers) {
    let speed = ctx.options(|options| options.line_scroll_speed);
    let is_stale = |taken: egui::Modifiers| (taken.ctrl || taken.shift) && !held.control && !held.shift;
    ctx.input_mut(|input| {
        if is_stale(input.modifiers) {
            let turn =
                |event: &Event| if let Event::MouseWheel { delta, .. } = event { *delta } else { Vec2::ZERO };
            input.smooth_scroll_delta =
                input.events.iter().map(turn).fold(Vec2::ZERO, |sum, by| sum + by * speed);
            input.modifiers = egui::Modifiers::NONE;
        }
    });
}

impl App {
    fn heed(&mut self, nudge: Nudge) {
        match (nudge, &mut self.screen) {
            (Nudge::Refresh, Screen::Launcher(launcher)) => launcher.refresh(),
            (Nudge::Save, Screen::Play(play)) => {
                play.autosave().unwrap_or_else(|problem| eprintln!("{problem}"))
            }
            _ => {}
        }
    }

    /// Goes where the venue's screen leads, taking the venue along.
    fn follow(&mut self, visit: Visit) {
        if matches!(visit, Visit::Stay) {
            return;
        }
        let launcher = Screen::Launcher(Box::new(Launcher::new(&self.library)));
        match (std::mem::replace(&mut self.screen, launcher), visit) {
            (Screen::Venue(venue), Visit::Play(session)) => {
                self.screen = Screen::Play(Box::new(Play::driven(*session, venue)));
            }
            (Screen::Venue(venue), _) => self.venue = Some(venue),
            _ => {}
        }
    }

    fn frame(&mut self, ctx: &Context) -> std::io::Result<()> {
        if let Some(probe) = &self.probe {
            probe.begin(ctx);
        }
        let board = match &self.screen {
            Screen::Play(play) => play.board(),
            Screen::Launcher(_) | Screen::Venue(_) | Screen::Workshop => egui::Rect::NOTHING,
        };
        let rules = if let Screen::Play(play) = &self.screen { Some(play.rules()) } else { None };
        self.keeper.begin_frame(ctx, rules);
        let seconds = mq::get_frame_time().min(LONGEST_FRAME_SECONDS);
        let gestures = self.input.gestures(ctx, board);
        release_modifiers(ctx, self.input.modifiers);
        let click = gestures
            .iter()
            .find_map(|gesture| if let Gesture::Panel(click) = gesture { Some(*click) } else { None });
        controls::offer(ctx, click);
        if gestures.iter().any(|gesture| matches!(gesture, Gesture::Function(FULL_SCREEN_KEY))) {
            self.full_screen = !self.full_screen;
            mq::set_fullscreen(self.full_screen);
        }
        match &mut self.screen {
            Screen::Launcher(launcher) => {
                launcher.venue = self.venue.as_ref().map(|venue| venue.name().to_owned());
                launcher.offers_editing = self.workshop.is_some();
                if let Some(session) = launcher.frame(ctx, seconds) {
                    self.screen = Screen::Play(Box::new(Play::new(session)));
                } else if let Some(venue) = self.venue.take_if(|_| launcher.venue_chosen) {
                    self.screen = Screen::Venue(venue);
                } else if let Some((game, workshop)) = launcher.game_to_edit().zip(self.workshop.as_mut()) {
                    workshop.enter(&game);
                    (self.screen, self.edited) = (Screen::Workshop, game);
                }
            }
            Screen::Workshop => {
                crate::theme::apply(ctx, &Default::default());
                match self.workshop.as_mut().map_or(Visit::Back, |workshop| workshop.show(ctx)) {
                    Visit::Stay => {}
                    Visit::Play(session) => self.screen = Screen::Play(Box::new(Play::playtest(*session))),
                    Visit::Back => {
                        let mut launcher = Launcher::new(&self.library);
                        launcher.come_back_from(&self.edited, None);
                        self.screen = Screen::Launcher(Box::new(launcher));
                    }
                }
            }
            Screen::Venue(venue) => {
                crate::theme::apply(ctx, &Default::default());
                let visit = venue.show(ctx);
                self.follow(visit);
            }
            Screen::Play(play) => {
                let [r, g, b, _] = paint::ink(play.background()).to_array();
                mq::clear_background(mq::Color::from_rgba(r, g, b, 255));
                let beside = self.workshop.as_mut().zip(play.playtested());
                let visit = beside.map(|(workshop, session)| workshop.show_beside(ctx, session));
                let leaving = play.frame(ctx, &self.input, gestures, seconds).is_break();
                if let Some(visit) = visit {
                    match visit {
                        Visit::Play(session) => **play = Play::playtest(*session),
                        Visit::Stay if !leaving => {}
                        _ => self.screen = Screen::Workshop,
                    }
                } else if let Some(venue) = leaving.then(|| play.take_venue()).flatten() {
                    self.screen = Screen::Venue(venue);
                } else if leaving {
                    let mut launcher = Launcher::new(&self.library);
                    let problem = play.autosave().err();
                    launcher.come_back_from(play.game(), problem);
                    if let Screen::Play(play) =
                        std::mem::replace(&mut self.screen, Screen::Launcher(Box::new(launcher)))
                    {
                        self.left = Some(play.into_session());
                    }
                }
            }
        }
        self.keeper.end_frame(ctx);
        probe::fact(ctx, "inputs", || self.input.taken.into());
        probe::fact(ctx, "queued", || self.input.queued().into());
        probe::fact(ctx, "pointer", || json!(self.input.pointer().map(|at| [at.x, at.y])));
        self.probe.as_mut().map_or(Ok(()), |probe| probe.end(ctx))
    }
}
