//! The part of the window that follows the settings: their file, the scale, the language and the speakers.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Context, Id, Vec2, vec2};
use macroquad::window::{screen_dpi_scale, screen_height, screen_width};
use moonkeep_sim::{Library, Problem, Severity, Sources};

use super::Settings;
use crate::language::Languages;
use crate::sound::Speakers;

/// The interface is never enlarged so far that the window holds fewer points than this.
const LEAST_ROOM: Vec2 = vec2(1024.0, 496.0);
/// Another window may change the file too.
const READ_EVERY: Duration = Duration::from_secs(1);

/// Why the settings could not be read or written, in egui's memory.
#[derive(Clone)]
pub(super) struct Trouble(pub Problem);

pub(crate) struct Keeper {
    path: PathBuf,
    /// As the file was last read or written.
    stored: Settings,
    /// As they were in force then; none before the first frame.
    applied: Option<Arc<Settings>>,
    read_at: Instant,
    languages: Languages,
    speakers: Speakers,
}

/// The greatest scale that the window has room for, as a percentage.
pub(super) fn largest_scale() -> u16 {
    // In steps, since each new scale has the fonts drawn again.
    ((vec2(screen_width(), screen_height()) / LEAST_ROOM).min_elem() * 20.0).clamp(20.0, 100.0) as u16 * 5
}

fn complain(ctx: &Context, problem: Problem) {
    let problem = Problem { severity: Severity::Warning, ..problem };
    eprintln!("{problem}");
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Trouble(problem)));
}

impl Keeper {
    pub fn new(library: &Library) -> Keeper {
        Keeper {
            path: library.home().join("settings.json"),
            stored: Settings::default(),
            applied: None,
            read_at: Instant::now(),
            languages: Languages::new(library),
            speakers: Speakers::open(),
        }
    }

    fn apply(&mut self, ctx: &Context, settings: Settings) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self.applied.insert(settings.into()).clone()));
    }

    pub fn begin_frame(&mut self, ctx: &Context, rules: Option<&Arc<Sources>>) {
        if self.applied.is_none() {
            let hint = "the usual settings apply; changing one moves this file to settings.damaged.json";
            let read = Settings::read(&self.path).map_err(|problem| complain(ctx, problem.hint(hint)));
            self.stored = read.unwrap_or_default();
            self.apply(ctx, self.stored.clone());
        }
        let settings = Settings::of(ctx);
        self.languages.begin_frame(ctx, &settings.language, rules);
        ctx.set_pixels_per_point(screen_dpi_scale() * f32::from(settings.scale.min(largest_scale())) / 100.0);
    }

    /// Writes what has been changed here, and takes in what has been changed elsewhere.
    pub fn end_frame(&mut self, ctx: &Context) {
        let ours = Settings::of(ctx);
        self.speakers.end_frame(ctx, &ours);
        let has_changed = self.applied.as_ref() != Some(&ours);
        // A slider is written once it is let go.
        if !has_changed && self.read_at.elapsed() < READ_EVERY || ctx.input(|input| input.pointer.any_down())
        {
            return;
        }
        self.read_at = Instant::now();
        let theirs = Settings::read(&self.path);
        let mut merged = Settings::clone(&ours);
        if let Ok(theirs) = &theirs {
            merged = ours.merged(&std::mem::replace(&mut self.stored, theirs.clone()), theirs);
        }
        if has_changed {
            match self.write(&merged, theirs.is_err()) {
                Ok(()) => ctx.data_mut(|data| data.remove::<Trouble>(Id::NULL)),
                Err(problem) => complain(ctx, problem),
            }
        }
        self.apply(ctx, merged);
    }

    /// A file that could not be read is moved aside, and never written over.
    fn write(&mut self, settings: &Settings, is_damaged: bool) -> Result<(), Problem> {
        if is_damaged {
            std::fs::rename(&self.path, self.path.with_extension("damaged.json")).map_err(|error| {
                Problem::new(format!("cannot move this file: {error}")).in_file(&self.path)
            })?;
        }
        settings.write(&self.path)?;
        self.stored = settings.clone();
        Ok(())
    }
}
