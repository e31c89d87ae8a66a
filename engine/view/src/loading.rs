//! The screen that shows while a world is being made. The work runs on a thread, so the window stays alive.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use egui::{CentralPanel, Context, Rect, Ui, vec2};
use moonkeep_sim::{
    Library, Loading, LongWork, Problem, Problems, ProgressFolder, Session, Simulation, Snapshot, Start,
    Task, is_deferred,
};
use moonkeep_ui::controls::button;
use moonkeep_ui::theme::Shades;
use moonkeep_ui::{probe, report, text};
use serde_json::json;

/// A browser has one thread and shows nothing new during the work, so this screen is drawn first.
const FRAMES_BEFORE_WORK: u32 = 3;
const HAS_ONE_THREAD: bool = cfg!(target_family = "wasm");
const WIDTH: f32 = 440.0;

pub enum Begun {
    Now(Box<Session>),
    Later(Box<LongWork>),
}

/// Begins a match, unless that would hold the window for longer than a tick may.
pub fn begin(
    library: &Library,
    simulation: Simulation,
    start: Start,
    progress: ProgressFolder,
) -> Result<Begun, Problems> {
    let (library, rules) = (library.clone(), simulation.sources().clone());
    simulation.defer_long_work(true);
    match Session::begin_with_progress(library.clone(), simulation, start.clone(), progress.clone()) {
        Err(Problems(problems)) if problems.iter().any(is_deferred) => {
            Ok(Begun::Later(LongWork::start(library, rules, start, Some(progress)).into()))
        }
        begun => Ok(Begun::Now(begun?.into())),
    }
}

pub enum Outcome {
    Done(Result<Snapshot, Problems>),
    Cancelled,
}

pub struct LoadingScreen {
    pub work: LongWork,
    /// Why it failed, for a screen that has no match to go back to.
    pub problems: Vec<Problem>,
    task: Option<Task<Result<Snapshot, Problems>>>,
    loading: Arc<Mutex<Loading>>,
    began: Instant,
    frames: u32,
}

impl LoadingScreen {
    pub fn new(work: LongWork) -> LoadingScreen {
        let (problems, loading) = Default::default();
        LoadingScreen { work, problems, task: None, loading, began: Instant::now(), frames: 0 }
    }

    pub fn frame(&mut self, ctx: &Context) -> Option<Outcome> {
        self.frames += 1;
        if self.frames == FRAMES_BEFORE_WORK + 1 {
            let (work, watcher) = (self.work.clone(), Arc::downgrade(&self.loading));
            self.task = Some(Task::start(move || work.run(watcher)));
        }
        let panel = CentralPanel::default().frame(Shades::of(ctx).docked()).show(ctx, |ui| {
            let (room, height) = (ui.max_rect(), if self.problems.is_empty() { 150.0 } else { 330.0 });
            let card = Rect::from_center_size(room.center(), vec2(WIDTH.min(room.width() - 32.0), height));
            ui.scope_builder(egui::UiBuilder::new().max_rect(card), |ui| self.card(ui)).inner
        });
        let done = self.task.as_ref().and_then(Task::poll).map(Outcome::Done);
        panel.inner.then_some(Outcome::Cancelled).or(done)
    }

    /// Returns whether its button was pressed.
    fn card(&self, ui: &mut Ui) -> bool {
        ui.spacing_mut().item_spacing.y = 10.0;
        if !self.problems.is_empty() {
            text::heading(ui, "That did not work", 22.0);
            report::show(ui, &self.problems);
            return button("Back").size(110.0, 32.0).show(ui);
        }
        let Loading { done, text, .. } = self.loading.lock().unwrap_or_else(PoisonError::into_inner).clone();
        probe::fact(ui.ctx(), "loading", || json!({ "done": done, "text": text }));
        let is_level = self.work.starts().is_none();
        text::heading(ui, if is_level { "Making the next level" } else { "Making the world" }, 22.0);
        if HAS_ONE_THREAD {
            text::note(ui, "This page will not respond until it is ready.");
            return false;
        }
        let seconds = self.began.elapsed().as_secs_f32();
        bar(ui, done, seconds);
        ui.horizontal(|ui| {
            text::note(ui, format!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60));
            text::note(ui, text);
        });
        button(if is_level { "Leave" } else { "Cancel" }).size(110.0, 32.0).show(ui)
    }
}

/// Until the game says how far it has come, a short piece goes to and fro.
fn bar(ui: &mut Ui, done: Option<f32>, seconds: f32) {
    let (shades, (_, rect)) = (Shades::of(ui.ctx()), ui.allocate_space(vec2(ui.available_width(), 12.0)));
    let swing = 0.4 - 0.4 * (2.0 * seconds).cos();
    let [from, to] =
        done.map_or([swing, swing + 0.2], |done| [0.0, done]).map(|at| rect.lerp_inside(vec2(at, 0.0)).x);
    ui.painter().rect_filled(rect, 4, shades.well);
    ui.painter().rect_filled(rect.with_min_x(from).with_max_x(to), 4, shades.accent);
}
