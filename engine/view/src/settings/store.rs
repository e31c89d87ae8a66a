//! The settings that are in force, kept in step with their file, the scale and the language.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Context, Vec2, vec2};
use macroquad::window::{screen_dpi_scale, screen_height, screen_width};
use moonkeep_sim::{Library, Problem, Severity, Sources};
use moonkeep_ui::compact;
use moonkeep_ui::language::Languages;

use super::Settings;
use crate::keys::KeyCapture;

/// The interface is never enlarged so far that the window holds fewer points than this.
const LEAST_ROOM: Vec2 = vec2(1024.0, 496.0);
/// Another window may change the file too.
const READ_EVERY: Duration = Duration::from_secs(1);

pub(crate) struct SettingsStore {
    /// A change to them is written to the file when the frame ends.
    pub current: Settings,
    /// Why they could not be read or written.
    pub problem: Option<Problem>,
    pub languages: Languages,
    pub key_capture: KeyCapture,
    path: PathBuf,
    /// As the file was last read or written.
    stored: Settings,
    /// As they were in force then.
    applied: Settings,
    read_at: Instant,
}

/// The greatest scale that the window has room for, as a percentage.
pub(super) fn largest_scale() -> u16 {
    // In steps, since each new scale has the fonts drawn again.
    ((vec2(screen_width(), screen_height()) / LEAST_ROOM).min_elem() * 20.0).clamp(20.0, 100.0) as u16 * 5
}

fn warn(problem: Problem) -> Problem {
    let warning = Problem { severity: Severity::Warning, ..problem };
    eprintln!("{warning}");
    warning
}

impl SettingsStore {
    pub fn new(library: &Library) -> SettingsStore {
        let path = library.home().join("settings.json");
        let hint = "the usual settings apply; changing one moves this file to settings.damaged.json";
        let read = Settings::read(&path).map_err(|problem| warn(problem.hint(hint)));
        let stored = read.clone().unwrap_or_default();
        SettingsStore {
            current: stored.clone(),
            problem: read.err(),
            languages: Languages::new(library),
            key_capture: KeyCapture::default(),
            path,
            applied: stored.clone(),
            stored,
            read_at: Instant::now(),
        }
    }

    pub fn begin_frame(&mut self, ctx: &Context, rules: Option<&Arc<Sources>>) {
        self.languages.begin_frame(ctx, &self.current.language, rules);
    }

    /// Chooses the layout and the scale of the next frame. A screen that has no compact layout is shrunk instead.
    pub fn fit(&self, ctx: &Context, has_compact_layout: bool) {
        let window = vec2(screen_width(), screen_height());
        let is_small = compact::suits(window);
        let scale = match is_small && !has_compact_layout {
            true => ((window / LEAST_ROOM).min_elem() * 50.0).max(10.0) as u16 * 2,
            false => self.current.scale.min(largest_scale()),
        };
        ctx.set_pixels_per_point(screen_dpi_scale() * f32::from(scale) / 100.0);
        compact::set(ctx, is_small && has_compact_layout, crate::platform::is_touch());
    }

    /// Writes what has been changed here, and takes in what has been changed elsewhere.
    pub fn end_frame(&mut self, ctx: &Context) {
        let has_changed = self.applied != self.current;
        // A slider is written once it is let go.
        if !has_changed && self.read_at.elapsed() < READ_EVERY || ctx.input(|input| input.pointer.any_down())
        {
            return;
        }
        self.read_at = Instant::now();
        let theirs = Settings::read(&self.path);
        if let Ok(theirs) = &theirs {
            self.current = self.current.merged(&std::mem::replace(&mut self.stored, theirs.clone()), theirs);
        }
        if has_changed {
            self.problem = self.write(theirs.is_err()).err().map(warn);
        }
        self.applied = self.current.clone();
    }

    /// A file that could not be read is moved aside, and never written over.
    fn write(&mut self, is_damaged: bool) -> Result<(), Problem> {
        if is_damaged {
            std::fs::rename(&self.path, self.path.with_extension("damaged.json")).map_err(|error| {
                Problem::new(format!("cannot move this file: {error}")).in_file(&self.path)
            })?;
        }
        self.current.write(&self.path)?;
        self.stored = self.current.clone();
        Ok(())
    }
}
