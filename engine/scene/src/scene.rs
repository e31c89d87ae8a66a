//! The scene itself: what it keeps between frames, and the steps of a frame that come before drawing.

use std::rc::Rc;
use std::sync::Arc;

use mlua::{LuaSerdeExt, Table};
use moonkeep_base::Problem;
use moonkeep_mods::Sources;
use moonkeep_rules::{Simulation, Vm};
use serde_json::Value as Json;

use crate::aseprite::Timeline;
use crate::bridge::view;
use crate::camera_motion::CameraMotion;
use crate::interface::Interface;
use crate::picture::is_sheet;
use crate::shader::Shader;
use crate::{
    Action, Camera, DragPhase, Event, Frame, Guides, Local, Minimap, Modifiers, Pace, Panel, PictureId,
    Pictures, Point, Request, Score, Sound, Theme, Use, actors, draw_context, ground, panels, player_io,
    point, reading,
};

/// The most that view code may speed a match up or slow it down.
const FASTEST: f32 = 8.0;

/// In each frame, call [`begin`](Self::begin), then any input, then [`update`](Self::update),
/// [`panels`](Self::panels) and [`draw`](Self::draw). It outlives reloads.
#[derive(Default)]
pub struct Scene {
    pub pace: Pace,
    /// What the workbench draws over the board.
    pub guides: Guides,
    /// What view code is told of the screen: that it is laid out for a phone, and that a finger works it.
    pub is_compact: bool,
    pub is_touch: bool,
    pub(crate) stage: draw_context::Stage,
    pub(crate) actors: actors::Actors,
    pub(crate) motion: CameraMotion,
    pub(crate) listener: player_io::Listener,
    sources: Option<Arc<Sources>>,
    title: String,
    theme: Theme,
    texture: Option<PictureId>,
    font: Option<String>,
    pub(crate) layers: Vec<ground::Layer>,
    pub(crate) plain: bool,
    pub(crate) fog: Option<u8>,
    pub(crate) time: f64,
    modifiers: Modifiers,
    pub(crate) held: Vec<crate::Controls>,
    /// Whether `me` belongs to this match, and whether the camera has been put at its start.
    begun: bool,
    pub(crate) started: bool,
    /// Where the board was last asked to be centred, for as long as the panels around it may still be settling.
    pub(crate) focus: Option<(Point, u32)>,
    /// The simulation's count of changes when the board was last drawn; none if an input has come since.
    pub(crate) drawn: Option<u64>,
    pub(crate) last_figures: Option<actors::Sighting>,
    pub(crate) actions: Vec<Table>,
    pub(crate) interface: Interface,
    pub(crate) minimaps: Vec<Rc<Minimap>>,
    pub(crate) minimaps_due: f64,
    requests: Vec<Request>,
    problems: Vec<Problem>,
}

pub(crate) fn vm(simulation: &Simulation) -> &Vm {
    simulation.as_ref()
}

pub(crate) fn grid_size(simulation: &Simulation) -> Point {
    let size = vm(simulation).board().borrow().size();
    point(size.width as f32, size.height as f32)
}

/// For each Aseprite file, its name and then those of its tags.
fn tags_by_file(sources: &Sources) -> Vec<Vec<String>> {
    let files =
        sources.mods().iter().flat_map(|package| package.files().map(move |file| (package.name(), file)));
    let tags = files.filter_map(|(package, (path, bytes))| {
        let tags = Timeline::read(bytes)?.tags.into_iter().map(|(name, _)| name);
        Some(std::iter::once(format!("{package}:{path}")).chain(tags).collect())
    });
    tags.collect()
}

impl Scene {
    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    /// What the theme tiles behind panels.
    pub fn texture(&self) -> Option<PictureId> {
        self.texture
    }

    /// The theme's font, as `mod:path`.
    pub fn font(&self) -> Option<&str> {
        self.font.as_deref()
    }

    pub fn camera(&self) -> &Camera {
        &self.stage.camera
    }

    pub fn pictures(&self) -> &Pictures {
        &self.stage.pictures
    }

    /// What [`Self::draw`] made last.
    pub fn frame(&self) -> &Frame {
        &self.stage.frame
    }

    /// Every shader that the mods declare. They are new values after each reload.
    pub fn shaders(&self) -> impl Iterator<Item = &Arc<Shader>> {
        self.stage.shaders.iter().map(|shading| &shading.shader)
    }

    /// Seconds of animation, which stand still while the game is paused.
    pub fn clock(&self) -> f64 {
        self.stage.clock
    }

    pub fn entities_drawn(&self) -> usize {
        self.actors.count()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// What has gone wrong in view code or in sprites since the rules last changed.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub fn dismiss_problems(&mut self) {
        self.problems.clear();
    }

    /// Forgets the screen's state, for a match that has just been started or loaded.
    pub fn start_again(&mut self, simulation: &Simulation) {
        (self.begun, self.started, self.focus, self.actors) = (false, false, None, actors::Actors::default());
        self.begin(simulation, 0.0, self.modifiers);
    }

    /// Tells view code of a change to [`Self::pace`] in the middle of a frame.
    pub fn keep_pace(&mut self, simulation: &Simulation) {
        self.step(simulation, |scene| scene.sync(simulation));
    }

    /// Has sprites slide to where a correction of the state has put them, instead of jumping.
    pub fn ease_corrections(&mut self) {
        self.actors.corrected = true;
    }

    /// Adds to [`Self::problems`], for what only a window can find.
    pub fn note(&mut self, problem: Problem) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    /// Runs one step, and then takes up what view code asked for in it.
    pub(crate) fn step<R: Default>(
        &mut self,
        simulation: &Simulation,
        step: impl FnOnce(&mut Scene) -> Result<R, Problem>,
    ) -> R {
        let result = self.attach(simulation).and_then(|()| step(self));
        let result = result.and_then(|result| self.answer(simulation).map(|()| result));
        for complaint in std::mem::take(&mut self.stage.pictures.complaints) {
            self.note(Problem::warning(complaint));
        }
        result.unwrap_or_else(|problem| {
            self.note(problem);
            R::default()
        })
    }

    /// Catches up with a new VM, which a reload, a rewind or a fault may have brought at any step.
    fn attach(&mut self, simulation: &Simulation) -> Result<(), Problem> {
        let Some(rules) = view::attach(vm(simulation), self.sources.is_none())? else {
            return Ok(());
        };
        let (sources, stage) = (simulation.sources(), &mut self.stage);
        let changes =
            self.sources.replace(sources.clone()).map(|old| old.changes(sources)).unwrap_or_default();
        if !changes.is_empty() && !self.problems.is_empty() || changes.iter().any(|file| is_sheet(file)) {
            stage.pictures.clear();
            stage.frame.clear();
            self.actors.forget_pictures();
        }
        stage.looks.clear();
        self.drawn = None;
        self.problems.retain(|_| changes.is_empty());
        self.actions.clear();
        self.listener.forget();

        let (spec, centre) = (reading::camera(&rules.raw_get("camera")?)?, stage.camera.centre());
        stage.camera.tiling = vm(simulation).board().borrow().tiling();
        let old = std::mem::replace(&mut stage.camera.spec, spec);
        if old != spec {
            stage.camera.set_zoom(spec.zoom.filter(|_| old.zoom != spec.zoom).unwrap_or(stage.camera.zoom()));
            stage.camera.look_at(centre);
        }
        let theme = rules.raw_get("theme")?;
        self.theme = reading::theme(&theme)?;
        self.font = reading::text(&theme, "font")?;
        self.texture = reading::text(&theme, "texture")?.map(|name| {
            let sheet = stage.pictures.sheet(&name, sources.file(&name).map(|bytes| &**bytes));
            stage.pictures.whole(sheet)
        });
        self.interface.read_theme(&theme, &mut stage.pictures, sources)?;
        self.title = reading::text(&rules, "title")?.unwrap_or_default();
        self.layers = reading::list(&rules.raw_get("layers")?, reading::layer)?;
        stage.shaders = reading::list(&rules.raw_get("shaders")?, |table| reading::shading(&table, sources))?;
        view::name_tags(vm(simulation), tags_by_file(sources))?;
        self.plain = rules.raw_get("plain")?;
        self.sync(simulation)
    }

    fn sync(&mut self, simulation: &Simulation) -> Result<(), Problem> {
        self.listener.tell(simulation)?;
        let (Modifiers { shift, control, alt }, Pace { paused, speed, developer }) =
            (self.modifiers, self.pace);
        let flags = [
            ("shift", shift),
            ("control", control),
            ("alt", alt),
            ("paused", paused),
            ("developer", developer),
        ];
        let given = vm(simulation).lua().create_table_from(flags)?;
        given.raw_set("speed", speed)?;
        given.raw_set("time", self.time)?;
        view::sync(vm(simulation), given)?;
        self.place(simulation)
    }

    /// Tells view code where the camera is.
    pub(crate) fn place(&self, simulation: &Simulation) -> Result<(), Problem> {
        let (camera, [origin, x, y]) = (&self.stage.camera, self.stage.camera.axes());
        let (corner, size) = (camera.viewport().min, camera.viewport().size());
        let room = [corner.x, corner.y, size.x, size.y];
        let axes = [origin.x, origin.y, x.x, x.y, y.x, y.y];
        view::place(vm(simulation), camera.zoom(), room, axes, self.is_compact, self.is_touch)
    }

    pub(crate) fn answer(&mut self, simulation: &Simulation) -> Result<(), Problem> {
        let (requests, faults, paused, speed, fog) = view::take(vm(simulation))?;
        let speed =
            speed.filter(|speed| speed.is_finite()).map_or(1.0, |speed| speed.clamp(1.0 / FASTEST, FASTEST));
        (self.pace.paused, self.pace.speed, self.fog) = (paused, speed, fog);
        for fault in faults {
            self.note(vm(simulation).problem(&fault)?);
        }
        for request in requests {
            let text = reading::text(&request, "text")?.unwrap_or_default();
            match request.raw_get::<String>("kind")?.as_str() {
                "toast" => self.requests.push(Request::Toast(text)),
                "refusal" => self.requests.push(Request::Refusal(text)),
                "sound" => self.listener.hear(simulation, &request)?,
                "prefer" => self.listener.prefer(simulation, &request)?,
                "quit" => self.requests.push(Request::Quit),
                kind @ ("open_menu" | "save_game" | "load_game" | "list_saves") => {
                    self.interface.ask(kind, &request)?
                }
                "restart" => {
                    let setup = vm(simulation).lua().from_value(request.raw_get("setup")?)?;
                    self.requests.push(Request::Restart { seed: request.raw_get("seed")?, setup });
                }
                "motion" => {
                    self.motion.ask(&request, &self.stage.camera, self.time)?;
                }
                "zoom" => {
                    self.motion.stop_zooming();
                    self.stage.camera.set_zoom(request.raw_get("zoom")?);
                    self.place(simulation)?;
                }
                _ => {
                    let within = |key| request.raw_get::<f32>(key).map(|along| along.clamp(-1e5, 1e5));
                    self.motion.stop_moving();
                    self.look_at(point(within("x")?, within("y")?));
                    self.place(simulation)?;
                }
            }
        }
        Ok(())
    }

    pub fn look_at(&mut self, at: Point) {
        self.stage.camera.look_at(at);
        self.focus = Some((at, 2));
    }

    /// Starts a frame that comes `seconds` after the last.
    pub fn begin(&mut self, simulation: &Simulation, seconds: f32, modifiers: Modifiers) {
        self.drawn.take_if(|_| self.modifiers != modifiers);
        (self.time, self.modifiers) = (self.time + f64::from(seconds), modifiers);
        self.listener.begin_frame();
        if !self.pace.paused {
            self.stage.clock += f64::from(seconds * self.pace.speed);
        }
        self.step(simulation, |scene| {
            if !std::mem::replace(&mut scene.begun, true) {
                // The camera's start needs the room that the panels leave, and the panels may need what it
                // sets up. So it is rehearsed here, to no effect, and run for real when the board is drawn.
                scene.start(simulation)?;
                view::take_back(vm(simulation))?;
            }
            scene.sync(simulation)
        });
    }

    pub(crate) fn start(&mut self, simulation: &Simulation) -> Result<(), Problem> {
        view::begin(vm(simulation))?;
        self.motion = CameraMotion::default();
        self.stage.camera.reset(grid_size(simulation));
        self.sync(simulation)?;
        view::start(vm(simulation))
    }

    /// Slides the board by some pixels of the screen, unless the camera is following something.
    pub fn pan(&mut self, simulation: &Simulation, by: Point) {
        if !self.motion.is_following() {
            self.motion.stop_moving();
            self.stage.camera.pan(by, grid_size(simulation));
        }
    }

    pub fn turn_wheel(&mut self, simulation: &Simulation, notches: i32, pointer: Point) {
        self.drawn = None;
        if notches != 0 && !self.step(simulation, |_| view::wheel(vm(simulation), notches)) {
            self.motion.stop_zooming();
            self.stage.camera.turn_wheel(notches, pointer, grid_size(simulation));
        }
    }

    /// The ids of the entities that are drawn at a place on the screen, likeliest first.
    pub fn under(&self, at: Point) -> Vec<u32> {
        self.actors.under(&self.stage, at)
    }

    pub(crate) fn point(&self, simulation: &Simulation, at: Option<Point>) -> Result<(), Problem> {
        let under = at.map(|at| self.under(at)).unwrap_or_default();
        view::point(vm(simulation), under, at.map(|at| at.x), at.map(|at| at.y))
    }

    pub fn input(&mut self, simulation: &Simulation, event: Event) {
        self.drawn = None;
        self.step(simulation, |scene| match event {
            Event::Key(name) => view::key(vm(simulation), &name),
            Event::Click { at, right, double } => {
                scene.point(simulation, Some(at))?;
                view::click(vm(simulation), right, double)
            }
            Event::Drag { from, at, right, phase } => {
                if phase == DragPhase::Start {
                    scene.point(simulation, Some(from))?;
                    view::press(vm(simulation), right)?;
                }
                scene.point(simulation, Some(at))?;
                let phase = match phase {
                    DragPhase::Start => "start",
                    DragPhase::Move => "move",
                    DragPhase::End => "end",
                };
                view::drag(vm(simulation), phase, right)
            }
        });
    }

    /// Runs the camera's `update`, and starts the cues. `pointer` is none while a panel has it.
    pub fn update(&mut self, simulation: &Simulation, seconds: f32, pointer: Option<Point>) {
        self.step(simulation, |scene| {
            scene.place(simulation)?;
            scene.point(simulation, pointer)?;
            if scene.started {
                let music = view::update(vm(simulation), seconds)?;
                scene.listener.choose_music(simulation, music)?;
            }
            Ok(())
        });
    }

    pub fn panels(&mut self, simulation: &Simulation) -> Vec<Panel> {
        self.step(simulation, |scene| {
            let tables: Table = view::panels(vm(simulation))?;
            scene.learn_looks(simulation)?;
            scene.actions.clear();
            let (stage, actions, maps) = (&mut scene.stage, &mut scene.actions, &scene.minimaps);
            let mut reader = panels::Reader { stage, actions, maps, minimaps: Vec::new() };
            let panels = reading::list(&tables, |table| reader.panel(&table))?;
            scene.interface.read_panels(&mut reader, &tables, view::ghost(vm(simulation))?)?;
            let minimaps = reader.minimaps;
            scene.refresh_minimaps(simulation, &minimaps)?;
            Ok(panels)
        })
    }

    /// Acts on a widget of the latest panels.
    pub fn use_widget(&mut self, simulation: &Simulation, action: Action, used: Use) {
        self.drawn = None;
        self.step(simulation, |scene| {
            let Some(widget) = scene.actions.get(action.0) else { return Ok(()) };
            let lua = vm(simulation).lua();
            let (value, y, right) = match used {
                Use::Press => (mlua::Nil, None, false),
                Use::Toggle(value) => (lua.pack(value)?, None, false),
                Use::Choose(index) => (lua.pack(index + 1)?, None, false),
                Use::Slide(value) => (lua.pack(value)?, None, false),
                Use::Point { at, right } => (lua.pack(at.x)?, Some(at.y), right),
            };
            view::use_widget(vm(simulation), widget, value, y, right)
        });
    }
}

impl Scene {
    /// It takes effect with the next frame.
    pub fn set_local(&mut self, local: Local) {
        self.listener.told &= self.listener.local == local;
        self.listener.local = local;
    }

    /// The preferences that view code has assigned since the last call.
    pub fn take_preferred(&mut self) -> Vec<(String, Json)> {
        std::mem::take(&mut self.listener.preferred)
    }

    /// What has been played since the frame began.
    pub fn sounds(&self) -> &[Sound] {
        &self.listener.sounds
    }

    pub fn music(&self) -> Option<&Arc<Score>> {
        self.listener.music.as_ref()
    }

    /// The game's keys as its mods wrote them, each with all that it does.
    pub fn keys(&mut self, simulation: &Simulation) -> Vec<(String, Vec<String>)> {
        self.step(simulation, |_| {
            let line = |line: Table| {
                let docs = line.raw_get::<Vec<mlua::LuaString>>("docs")?;
                let docs = docs.iter().map(mlua::LuaString::to_string_lossy).collect();
                Ok((reading::text(&line, "key")?.unwrap_or_default(), docs))
            };
            Ok(reading::list(&view::help(vm(simulation))?, line)?)
        })
    }
}
