//! What the window shows: the launcher, a match, the lobby or the editor, and the ways between them.

use std::time::Duration;

use egui::{Context, Event, Vec2};
use macroquad::miniquad::window;
use macroquad::prelude as mq;
use moonkeep_sim::scene::{self, Modifiers};
use moonkeep_sim::{Library, Session};
use moonkeep_ui::probe::{self, Probe};
use moonkeep_ui::screen::{EditorScreen, OpenMod, RemoteMatch, Transition};
use moonkeep_ui::{click, compact, focus, language, paint, theme};
use serde_json::json;

use crate::external_screens::{FirstScreen, Screens};
use crate::gamepad::Asked;
use crate::input::{DRAG_PIXELS, Gesture, Input};
use crate::launcher::{Launch, Launcher, last_game};
use crate::loading::{Begun, LoadingScreen, Outcome};
use crate::platform::{Caret, Place, Platform, PlatformEvent};
use crate::play::{MatchScreen, MatchState};
use crate::settings::SettingsStore;
use crate::sound::AudioOutput;

/// After a stall, the game goes on from where it was.
const LONGEST_FRAME_SECONDS: f32 = 0.25;
const MENU_KEY: u8 = 1;
const FULL_SCREEN_KEY: u8 = 11;

enum Screen {
    Launcher(Box<Launcher>),
    Loading(Box<LoadingScreen>),
    Play(Box<MatchScreen>),
    Lobby(Box<dyn RemoteMatch>),
    Editor,
}

impl Screen {
    fn play(state: MatchState) -> Screen {
        Screen::Play(Box::new(MatchScreen::new(state)))
    }

    /// The match that the window opened with may give way to a save.
    fn opening_match(session: Session, platform: &mut Platform) -> Screen {
        let mut play = MatchState::new(session);
        platform.resume.take().iter().for_each(|resume| play.resume(resume));
        Screen::play(play)
    }
}

pub struct App {
    library: Library,
    platform: Platform,
    screen: Screen,
    /// As the platform was last told.
    place: Option<Place>,
    caret: Option<Option<Caret>>,
    input: Input,
    settings: SettingsStore,
    audio: AudioOutput,
    probe: Option<Probe>,
    full_screen: bool,
    /// The match that was last quit.
    left: Option<Session>,
    /// A network match that goes on behind its replay.
    behind: Option<Box<MatchScreen>>,
    /// What the launcher offers, while no screen has it.
    lobby: Option<Box<dyn RemoteMatch>>,
    editor: Option<Box<dyn EditorScreen>>,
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

fn autosave(play: &mut MatchScreen) {
    play.state.autosave().unwrap_or_else(|problem| eprintln!("{problem}"));
}

impl App {
    pub fn new(mut platform: Platform, library: Library, first: FirstScreen, screens: Screens) -> App {
        let Screens { mut lobby, editor } = screens;
        let screen = match first {
            FirstScreen::Play(session) => Some(Screen::opening_match(*session, &mut platform)),
            FirstScreen::Loading(work) => Some(Screen::Loading(LoadingScreen::new(*work).into())),
            FirstScreen::Lobby => lobby.take().map(Screen::Lobby),
            FirstScreen::Editor => Some(Screen::Editor),
            FirstScreen::Launcher => None,
        };
        let screen = screen.unwrap_or_else(|| Screen::Launcher(Launcher::new(&library, &platform).into()));
        platform.offered = None;
        App {
            screen,
            settings: SettingsStore::new(&library),
            audio: AudioOutput::open(),
            library,
            platform,
            place: None,
            caret: None,
            input: Input::new(),
            probe: Probe::from_environment(),
            full_screen: false,
            left: None,
            behind: None,
            lobby,
            editor,
            game: None,
        }
    }

    pub fn is_probed(&self) -> bool {
        self.probe.is_some()
    }

    pub fn apply_scale(&self, ctx: &Context) {
        let has_compact_layout = match &self.screen {
            Screen::Launcher(_) | Screen::Loading(_) => true,
            Screen::Play(play) => !play.has_tools(),
            Screen::Lobby(_) | Screen::Editor => false,
        };
        self.settings.fit(ctx, has_compact_layout);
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
        Some(play.state.session)
    }

    pub fn handle(&mut self, event: PlatformEvent) {
        match (event, &mut self.screen) {
            (PlatformEvent::Refresh, Screen::Launcher(launcher)) => launcher.refresh(),
            (PlatformEvent::Save, Screen::Play(play)) => autosave(play),
            _ => {}
        }
    }

    fn launcher(&self) -> Screen {
        let mut launcher = Launcher::new(&self.library, &self.platform);
        self.game.iter().for_each(|game| launcher.come_back_from(game));
        Screen::Launcher(Box::new(launcher))
    }

    /// Goes where the lobby's screen leads, taking the lobby along.
    fn follow(&mut self, transition: Transition) {
        if matches!(transition, Transition::Stay) {
            return;
        }
        let launcher = self.launcher();
        match (std::mem::replace(&mut self.screen, launcher), transition) {
            (Screen::Lobby(lobby), Transition::Play(session)) => {
                self.screen = Screen::play(MatchState::remote(*session, lobby));
            }
            (Screen::Lobby(lobby), _) => self.lobby = Some(lobby),
            _ => {}
        }
    }

    pub fn frame(&mut self, ctx: &Context) -> std::io::Result<()> {
        if let Some(probe) = &self.probe {
            probe.begin(ctx);
        }
        let play = if let Screen::Play(play) = &self.screen { Some(play) } else { None };
        let board = play.map_or(egui::Rect::NOTHING, |play| play.board);
        self.input.is_carrying = play.is_some_and(|play| play.state.scene.interface().ghost.is_some());
        self.settings.begin_frame(ctx, play.map(|play| play.state.rules()));
        if let Some((game, shared)) = self.platform.shared.take() {
            let on = self.settings.current.mods.entry(game).or_default();
            on.retain(|name| !shared.contains(name));
            on.extend(shared);
        }
        let seconds = mq::get_frame_time().min(LONGEST_FRAME_SECONDS);
        let mut gestures = self.input.gestures(ctx, board, &mut self.settings);
        gestures.extend(self.read_gamepads(ctx));
        release_modifiers(ctx, self.input.modifiers);
        let click = gestures
            .iter()
            .find_map(|gesture| if let Gesture::Panel(click) = gesture { Some(*click) } else { None });
        // A finger scrolls by dragging, which must not press what it has hold of.
        let is_meant =
            |click: &click::Click| !compact::is_on(ctx) || click.from.distance(click.to) <= DRAG_PIXELS;
        click::offer(ctx, click.filter(is_meant));
        if gestures.iter().any(|gesture| matches!(gesture, Gesture::Function(FULL_SCREEN_KEY))) {
            self.full_screen = !self.full_screen;
            mq::set_fullscreen(self.full_screen);
        }
        self.show(ctx, gestures, seconds);
        focus::end_frame(ctx);
        self.follow_review(seconds);
        self.note_place();
        self.note_caret(ctx);
        self.audio.end_frame(ctx, &self.settings.current);
        self.settings.end_frame(ctx);
        self.apply_scale(ctx);
        let font = if let Screen::Play(play) = &self.screen { play.state.scene.font() } else { None };
        self.settings.languages.end_frame(ctx, font);
        probe::fact(ctx, "window", || json!([mq::screen_width() as u32, mq::screen_height() as u32]));
        probe::fact(ctx, "inputs", || self.input.taken.into());
        probe::fact(ctx, "queued", || self.input.queued().into());
        probe::fact(ctx, "pointer", || json!(self.input.pointer().map(|at| [at.x, at.y])));
        self.probe.as_mut().map_or(Ok(()), |probe| probe.end(ctx))
    }

    fn read_gamepads(&mut self, ctx: &Context) -> Option<Gesture> {
        let (input, capture) = (&mut self.input, &mut self.settings.key_capture);
        let mut play = if let Screen::Play(play) = &mut self.screen { Some(play) } else { None };
        let game_hears = |key: &str| play.as_mut().is_some_and(|play| play.hears(key));
        match input.gamepads.begin_frame(ctx, input.has_focus, capture, game_hears)? {
            Asked::Menu => Some(Gesture::Function(MENU_KEY)),
            Asked::Back => Some(Gesture::Board(scene::Event::Key("escape".into()))),
        }
    }

    fn show(&mut self, ctx: &Context, gestures: Vec<Gesture>, seconds: f32) {
        match &mut self.screen {
            Screen::Launcher(launcher) => {
                launcher.lobby = self.lobby.as_ref().map(|lobby| lobby.name().to_owned());
                launcher.offers_editing = self.editor.is_some();
                let launch = launcher.frame(ctx, seconds, &mut self.settings);
                launcher.play_music(&mut self.audio);
                if let Some(launch) = launch {
                    self.platform.resume = None;
                    self.screen = match launch {
                        Launch::New(Begun::Now(session)) => Screen::play(MatchState::new(*session)),
                        Launch::New(Begun::Later(work)) => Screen::Loading(LoadingScreen::new(*work).into()),
                        Launch::Save(session, path) => Screen::play(MatchState::loaded(session, &path)),
                        Launch::Replay(session, warning) => {
                            Screen::play(MatchState::new(session).warned(warning))
                        }
                    };
                } else if let Some(lobby) = self.lobby.take_if(|_| launcher.lobby_chosen) {
                    self.screen = Screen::Lobby(lobby);
                } else if let Some((game, editor)) = launcher.game_to_edit().zip(self.editor.as_mut()) {
                    editor.enter(&game);
                    (self.screen, self.game) = (Screen::Editor, Some(game));
                }
            }
            Screen::Loading(loading) => {
                theme::apply(ctx, &Default::default());
                match loading.frame(ctx) {
                    Some(Outcome::Done(done)) => match done.and_then(|started| loading.work.open(&started)) {
                        Ok(session) => self.screen = Screen::opening_match(session, &mut self.platform),
                        Err(problems) => {
                            eprintln!("{problems}");
                            loading.problems = problems.0;
                        }
                    },
                    Some(Outcome::Cancelled) => {
                        self.game = Some(loading.work.game().into());
                        self.screen = self.launcher();
                    }
                    None => {}
                }
            }
            Screen::Editor => {
                theme::apply(ctx, &Default::default());
                match self
                    .editor
                    .as_mut()
                    .map_or(Transition::Back, |editor| language::in_english(ctx, || editor.show(ctx)))
                {
                    Transition::Stay => {}
                    Transition::Play(session) => self.screen = Screen::play(MatchState::playtest(*session)),
                    Transition::Back => self.screen = self.launcher(),
                }
            }
            Screen::Lobby(lobby) => {
                theme::apply(ctx, &Default::default());
                let transition = lobby.show(ctx);
                self.follow(transition);
            }
            Screen::Play(_) => self.show_match(ctx, gestures, seconds),
        }
    }

    fn show_match(&mut self, ctx: &Context, mut gestures: Vec<Gesture>, seconds: f32) {
        let Screen::Play(play) = &mut self.screen else { return };
        let [r, g, b, _] = paint::ink(play.state.scene.camera().spec.background).to_array();
        mq::clear_background(mq::Color::from_rgba(r, g, b, 255));
        let beside = self.editor.as_mut().zip(play.state.has_editor.then_some(&mut play.state.session));
        let transition = beside.map(|(editor, session)| {
            let is_taken = |key: &str| self.input.modifiers.control && editor.takes_shortcut(key);
            gestures.retain(
                |gesture| !matches!(gesture, Gesture::Board(scene::Event::Key(key)) if is_taken(key)),
            );
            language::in_english(ctx, || editor.show_beside(ctx, session))
        });
        // The editor's has turned to the next match already, if there is one.
        let editors = self.editor.as_ref().filter(|_| matches!(transition, Some(Transition::Stay)));
        play.supervisor = self.platform.supervisor.clone().or_else(|| editors?.supervisor());
        let leaving = play
            .frame(ctx, &self.input, gestures, seconds, &mut self.settings, self.editor.as_deref_mut())
            .is_break();
        play.play_sounds(&mut self.audio);
        if !leaving && matches!(transition, None | Some(Transition::Stay)) {
            return;
        }
        autosave(play);
        play.supervisor.iter().for_each(|supervisor| supervisor.borrow_mut().match_left());
        if let Some(remote) = play.state.remote.take() {
            self.screen = Screen::Lobby(remote.leave());
            return;
        }
        let next = match transition {
            Some(Transition::Play(session)) => Screen::play(MatchState::playtest(*session)),
            Some(Transition::Stay) if self.behind.is_some() => self.launcher(),
            Some(_) => Screen::Editor,
            None => self.launcher(),
        };
        if let Screen::Play(play) = std::mem::replace(&mut self.screen, next)
            && !play.state.is_playtest
        {
            self.left = Some(play.state.session);
        }
    }

    /// An input method is on only while a box has the keyboard, so that it never takes a game's keys.
    fn note_caret(&mut self, ctx: &Context) {
        let rect = ctx.output(|output| output.ime).map(|ime| ime.cursor_rect * ctx.pixels_per_point());
        let caret = rect.map(|rect| Caret { x: rect.left(), top: rect.top(), bottom: rect.bottom() });
        self.input.was_typing = caret.is_some();
        let before = self.caret.replace(caret);
        if before == Some(caret) {
            return;
        }
        if let Some(tell) = &mut self.platform.on_caret {
            return tell(caret);
        }
        if before.map(|before| before.is_some()) != Some(caret.is_some()) {
            window::set_ime_enabled(caret.is_some());
        }
        caret.iter().for_each(|caret| window::set_ime_position(caret.x as i32, caret.bottom as i32));
    }

    /// Turns from a network match to its replay, and back when that is left.
    fn follow_review(&mut self, seconds: f32) {
        self.behind.iter_mut().for_each(|play| play.follow_unseen(seconds));
        if let Screen::Play(play) = &mut self.screen
            && let Some(session) = play.state.review.take()
        {
            self.behind =
                Some(std::mem::replace(play, Box::new(MatchScreen::new(MatchState::review(*session)))));
        } else if let Some(play) = self.behind.take_if(|_| matches!(self.screen, Screen::Launcher(_))) {
            self.screen = Screen::Play(play);
        }
    }

    /// Remembers the game, and tells the platform where the window is.
    fn note_place(&mut self) {
        let in_editor = || {
            let open = self.editor.as_ref().and_then(|editor| editor.open_mod());
            open.map_or(Place::Launcher, |OpenMod { game, name }| Place::Editor { game, open: name })
        };
        let place = match &self.screen {
            _ if self.behind.is_some() => Place::Lobby,
            Screen::Launcher(_) | Screen::Loading(_) => Place::Launcher,
            Screen::Editor => in_editor(),
            Screen::Play(play) if play.state.is_playtest => in_editor(),
            Screen::Play(play) if play.state.remote.is_some() => Place::Lobby,
            Screen::Play(play) => Place::Match {
                game: play.state.game().into(),
                save: play.state.latest_save().map(Into::into),
            },
            Screen::Lobby(_) => Place::Lobby,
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
