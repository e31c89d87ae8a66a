//! What the window shows: the launcher, a match or an outside screen, and the ways between them.

use std::time::Duration;

use egui::{Context, Event, Vec2};
use macroquad::prelude as mq;
use moonkeep_sim::scene::{self, Modifiers};
use moonkeep_sim::{Library, Session};
use serde_json::json;

use crate::input::{Gesture, Input};
use crate::launcher::{Launch, Launcher, last_game};
use crate::platform::{Nudge, Place, Platform};
use crate::play::Play;
use crate::probe::{self, Probe};
use crate::settings::{Keeper, Settings};
use crate::venue::{Annexes, Opening, Venue, Visit, Workshop};
use crate::{controls, paint};

/// After a stall, the game goes on from where it was.
const LONGEST_FRAME_SECONDS: f32 = 0.25;
const FULL_SCREEN_KEY: u8 = 11;

enum Screen {
    Launcher(Box<Launcher>),
    Play(Box<Play>),
    Venue(Box<dyn Venue>),
    Workshop,
}

pub struct App {
    library: Library,
    platform: Platform,
    screen: Screen,
    /// As the platform was last told.
    place: Option<Place>,
    input: Input,
    keeper: Keeper,
    probe: Option<Probe>,
    full_screen: bool,
    /// The match that was last quit.
    left: Option<Session>,
    /// What the launcher offers, while no screen has it.
    venue: Option<Box<dyn Venue>>,
    workshop: Option<Box<dyn Workshop>>,
    /// The one that was last played or edited in this window.
    game: Option<String>,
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

fn autosave(play: &mut Play) {
    play.autosave().unwrap_or_else(|problem| eprintln!("{problem}"));
}

impl App {
    pub fn new(platform: Platform, library: Library, opening: Opening, annexes: Annexes) -> App {
        let Annexes { mut venue, workshop } = annexes;
        let screen = match opening {
            Opening::Play(session) => {
                let mut play = Play::new(*session);
                platform.resume.iter().for_each(|resume| play.resume(resume));
                Some(Screen::Play(Box::new(play)))
            }
            Opening::Venue => venue.take().map(Screen::Venue),
            Opening::Workshop => Some(Screen::Workshop),
            Opening::Launcher => None,
        };
        App {
            screen: screen
                .unwrap_or_else(|| Screen::Launcher(Launcher::new(&library, &platform.examples).into())),
            keeper: Keeper::new(&library),
            library,
            platform,
            place: None,
            input: Input::new(),
            probe: Probe::from_environment(),
            full_screen: false,
            left: None,
            venue,
            workshop,
            game: None,
        }
    }

    pub fn is_probed(&self) -> bool {
        self.probe.is_some()
    }

    pub fn note_graphics(&mut self, took: Duration) {
        if let Screen::Play(play) = &mut self.screen {
            play.timings.graphics.note(took);
        }
    }

    /// Returns the match that was open last.
    pub fn close(self) -> Option<Session> {
        let Screen::Play(mut play) = self.screen else { return self.left };
        autosave(&mut play);
        Some(play.into_session())
    }

    pub fn heed(&mut self, nudge: Nudge) {
        match (nudge, &mut self.screen) {
            (Nudge::Refresh, Screen::Launcher(launcher)) => launcher.refresh(),
            (Nudge::Save, Screen::Play(play)) => autosave(play),
            _ => {}
        }
    }

    fn launcher(&self) -> Screen {
        let mut launcher = Launcher::new(&self.library, &self.platform.examples);
        self.game.iter().for_each(|game| launcher.come_back_from(game));
        Screen::Launcher(Box::new(launcher))
    }

    /// Goes where the venue's screen leads, taking the venue along.
    fn follow(&mut self, visit: Visit) {
        if matches!(visit, Visit::Stay) {
            return;
        }
        let launcher = self.launcher();
        match (std::mem::replace(&mut self.screen, launcher), visit) {
            (Screen::Venue(venue), Visit::Play(session)) => {
                self.screen = Screen::Play(Box::new(Play::driven(*session, venue)));
            }
            (Screen::Venue(venue), _) => self.venue = Some(venue),
            _ => {}
        }
    }

    pub fn frame(&mut self, ctx: &Context) -> std::io::Result<()> {
        if let Some(probe) = &self.probe {
            probe.begin(ctx);
        }
        let play = if let Screen::Play(play) = &self.screen { Some(play) } else { None };
        let board = play.map_or(egui::Rect::NOTHING, |play| play.board());
        self.keeper.begin_frame(ctx, play.map(|play| play.rules()));
        if let Some((game, shared)) = self.platform.shared.take() {
            Settings::change(ctx, |settings| {
                let on = settings.mods.entry(game).or_default();
                on.retain(|name| !shared.contains(name));
                on.extend(shared);
            });
        }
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
        self.show(ctx, gestures, seconds);
        self.note_place();
        self.keeper.end_frame(ctx);
        probe::fact(ctx, "window", || json!([mq::screen_width() as u32, mq::screen_height() as u32]));
        probe::fact(ctx, "inputs", || self.input.taken.into());
        probe::fact(ctx, "queued", || self.input.queued().into());
        probe::fact(ctx, "pointer", || json!(self.input.pointer().map(|at| [at.x, at.y])));
        self.probe.as_mut().map_or(Ok(()), |probe| probe.end(ctx))
    }

    fn show(&mut self, ctx: &Context, gestures: Vec<Gesture>, seconds: f32) {
        match &mut self.screen {
            Screen::Launcher(launcher) => {
                launcher.venue = self.venue.as_ref().map(|venue| venue.name().to_owned());
                launcher.offers_editing = self.workshop.is_some();
                if let Some(launch) = launcher.frame(ctx, seconds) {
                    self.screen = Screen::Play(Box::new(match launch {
                        Launch::New(session) => Play::new(session),
                        Launch::Save(session, path) => Play::loaded(session, &path),
                        Launch::Replay(session, warning) => Play::new(session).warned(warning),
                    }));
                } else if let Some(venue) = self.venue.take_if(|_| launcher.venue_chosen) {
                    self.screen = Screen::Venue(venue);
                } else if let Some((game, workshop)) = launcher.game_to_edit().zip(self.workshop.as_mut()) {
                    workshop.enter(&game);
                    (self.screen, self.game) = (Screen::Workshop, Some(game));
                }
            }
            Screen::Workshop => {
                crate::theme::apply(ctx, &Default::default());
                match self.workshop.as_mut().map_or(Visit::Back, |workshop| workshop.show(ctx)) {
                    Visit::Stay => {}
                    Visit::Play(session) => self.screen = Screen::Play(Box::new(Play::playtest(*session))),
                    Visit::Back => self.screen = self.launcher(),
                }
            }
            Screen::Venue(venue) => {
                crate::theme::apply(ctx, &Default::default());
                let visit = venue.show(ctx);
                self.follow(visit);
            }
            Screen::Play(_) => self.show_match(ctx, gestures, seconds),
        }
    }

    fn show_match(&mut self, ctx: &Context, mut gestures: Vec<Gesture>, seconds: f32) {
        let Screen::Play(play) = &mut self.screen else { return };
        let [r, g, b, _] = paint::ink(play.background()).to_array();
        mq::clear_background(mq::Color::from_rgba(r, g, b, 255));
        let beside = self.workshop.as_mut().zip(play.edited());
        let visit = beside.map(|(workshop, session)| {
            let is_taken = |key: &str| self.input.modifiers.control && workshop.takes_shortcut(key);
            gestures.retain(
                |gesture| !matches!(gesture, Gesture::Board(scene::Event::Key(key)) if is_taken(key)),
            );
            workshop.show_beside(ctx, session)
        });
        let leaving =
            play.frame(ctx, &self.input, gestures, seconds, self.workshop.as_deref_mut()).is_break();
        if !leaving && matches!(visit, None | Some(Visit::Stay)) {
            return;
        }
        autosave(play);
        if let Some(venue) = play.take_venue() {
            self.screen = Screen::Venue(venue);
            return;
        }
        let next = match visit {
            Some(Visit::Play(session)) => Screen::Play(Box::new(Play::playtest(*session))),
            Some(_) => Screen::Workshop,
            None => self.launcher(),
        };
        if let Screen::Play(play) = std::mem::replace(&mut self.screen, next)
            && !play.is_playtest()
        {
            self.left = Some(play.into_session());
        }
    }

    /// Remembers the game, and tells the platform where the window is.
    fn note_place(&mut self) {
        let editor = || {
            let open = self.workshop.as_ref().and_then(|workshop| workshop.open_mod());
            open.map_or(Place::Launcher, |(game, open)| Place::Editor { game, open })
        };
        let place = match &self.screen {
            Screen::Launcher(_) => Place::Launcher,
            Screen::Workshop => editor(),
            Screen::Play(play) if play.is_playtest() => editor(),
            Screen::Play(play) if play.is_driven() => Place::Venue,
            Screen::Play(play) => {
                Place::Match { game: play.game().into(), save: play.latest_save().map(Into::into) }
            }
            Screen::Venue(_) => Place::Venue,
        };
        if self.place.replace(place.clone()).as_ref() == Some(&place) {
            return;
        }
        if let Place::Match { game, .. } | Place::Editor { game, .. } = &place {
            last_game::write(&self.library, self.game.insert(game.clone()));
        }
        if let Some(tell) = &mut self.platform.on_place {
            tell(place);
        }
    }
}
