//! The camera's moves over time: gliding to a place or a zoom, following entities, and shaking.

use mlua::Table;

use crate::camera::Camera;
use crate::rect::{Point, point};

/// The farthest that the camera looks from cell (0, 0).
const FARTHEST: f32 = 1e5;
/// What is followed and lies more than this many screens away is jumped to.
const LONGEST_CHASE: f32 = 1.0;

#[derive(Clone, Copy)]
struct Tween<T> {
    from: T,
    to: T,
    began: f64,
    seconds: f32,
}

impl<T> Tween<T> {
    fn progress(&self, time: f64) -> f32 {
        ((time - self.began) as f32 / self.seconds).clamp(0.0, 1.0)
    }

    fn eased(&self, time: f64) -> f32 {
        let progress = self.progress(time);
        progress * progress * (3.0 - 2.0 * progress)
    }
}

enum Course {
    Glide(Tween<Point>),
    /// `centre` is finer than the camera's own, which keeps to whole pixels.
    Follow {
        ids: Vec<u32>,
        lag: f32,
        centre: Point,
    },
}

#[derive(Default)]
pub(crate) struct CameraMotion {
    course: Option<Course>,
    zoom: Option<Tween<f32>>,
    /// In pixels of art.
    shake: Option<Tween<f32>>,
    moved_at: f64,
}

impl CameraMotion {
    /// Takes up what `lua/scene/camera_moves.lua` has asked for.
    pub fn ask(&mut self, request: &Table, camera: &Camera, time: f64) -> mlua::Result<()> {
        let (seconds, began) = (request.raw_get("seconds")?, time);
        let number = |key| request.raw_get::<f32>(key).map(|number| number.clamp(-FARTHEST, FARTHEST));
        match request.raw_get::<String>("motion")?.as_str() {
            "glide" => {
                let to = point(number("x")?, number("y")?);
                self.course = Some(Course::Glide(Tween { from: camera.centre(), to, began, seconds }));
            }
            "zoom" => {
                let to = number("zoom")?.max(camera.spec.min_zoom).min(camera.spec.max_zoom);
                self.zoom = Some(Tween { from: camera.zoom(), to, began, seconds });
            }
            "shake" => {
                let from = number("pixels")?;
                if from >= self.strength(time) {
                    self.shake = Some(Tween { from, to: 0.0, began, seconds });
                }
            }
            _ => {
                let centre = match self.course {
                    Some(Course::Follow { centre, .. }) => centre,
                    _ => camera.centre(),
                };
                let ids: Vec<u32> = request.raw_get("ids")?;
                self.course = (!ids.is_empty()).then_some(Course::Follow { ids, lag: seconds, centre });
            }
        }
        Ok(())
    }

    pub fn stop_moving(&mut self) {
        self.course = None;
    }

    pub fn stop_zooming(&mut self) {
        self.zoom = None;
    }

    pub fn is_following(&self) -> bool {
        matches!(self.course, Some(Course::Follow { .. }))
    }

    /// Moves the camera for this frame. `place` gives the middle of an entity that is still there.
    pub fn advance(&mut self, camera: &mut Camera, time: f64, place: impl Fn(u32) -> Option<Point>) {
        let seconds = (time - std::mem::replace(&mut self.moved_at, time)) as f32;
        if let Some(zoom) = self.zoom {
            camera.set_zoom(zoom.from * (zoom.to / zoom.from).powf(zoom.eased(time)));
            if zoom.progress(time) == 1.0 {
                camera.set_zoom(zoom.to);
                self.zoom = None;
            }
        }
        match &mut self.course {
            None => {}
            Some(Course::Glide(glide)) => {
                camera.look_at(glide.from.lerp(glide.to, glide.eased(time)));
                if glide.progress(time) == 1.0 {
                    self.course = None;
                }
            }
            Some(Course::Follow { ids, lag, centre }) => {
                let places = Vec::from_iter(ids.iter().filter_map(|&id| place(id)));
                let Some(sum) = places.iter().copied().reduce(|sum, at| sum + at) else {
                    return self.course = None;
                };
                let goal = sum * (1.0 / places.len() as f32);
                let pixels = (camera.to_screen(goal) - camera.to_screen(*centre)).length();
                let jumps = *lag <= 0.0 || pixels > LONGEST_CHASE * camera.viewport().size().length();
                *centre = if jumps { goal } else { goal.lerp(*centre, (-seconds / *lag).exp()) };
                camera.look_at(*centre);
            }
        }
    }

    fn strength(&self, time: f64) -> f32 {
        self.shake.map_or(0.0, |shake| shake.from * (1.0 - shake.progress(time)).powi(2))
    }

    /// How far the board is shaken from its place, in whole pixels of the screen.
    pub fn tremor(&self, zoom: f32, time: f64) -> Point {
        let wave = |speed: f64| ((time * speed).sin() as f32 * self.strength(time) * zoom).round();
        point(wave(71.0), wave(53.0))
    }
}
