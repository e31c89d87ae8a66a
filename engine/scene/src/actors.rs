//! Entities on the screen: where each is between ticks, which way it faces, and how far its animation has got.

use moonkeep_grid::IdMap;

use crate::colour::Colour;
use crate::draw_context::Stage;
use crate::frame::{Mark, key};
use crate::look::{Placed, Pose, scatter};
use crate::rect::{Point, Rect, point};
use crate::transfer_buffer::{Record, Writer};

/// A longer move in one tick is a jump.
const LONGEST_SLIDE: f32 = 2.0;
/// Being nudged by a neighbour is not walking.
const LEAST_STEP: f32 = 0.015;
/// How far from a sprite's pixels a click still finds it.
const PICK_PIXELS: f32 = 3.0;
/// For how long at least an entity that is off the screen keeps its facing.
const REMEMBERED_FRAMES: u32 = 600;

/// How quickly a corrected entity closes on its true place: by this many times the gap in a second.
const EASING: f32 = 12.0;

/// An entity near the viewport, as the board has it.
#[derive(Clone, Copy)]
pub(crate) struct Figure {
    pub id: u32,
    pub at: Point,
    pub before: Point,
    /// The way that it last moved, leaving out pushes.
    pub heading: Point,
    pub footprint: Point,
    pub in_sight: bool,
}

/// The figures of a frame, which serve until the world changes or they are looked for elsewhere.
pub(crate) struct Sighting {
    pub cells: Rect,
    pub fog: Option<u8>,
    pub figures: Vec<Figure>,
}

/// When this frame falls.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    /// Real seconds, which pass during a pause too.
    pub time: f64,
    /// How far the last tick's moves have got, from 0 to 1.
    pub between: f32,
    pub speed: f32,
}

#[derive(Clone, Copy, Default)]
struct Actor {
    pose: Pose,
    animation_began: f64,
    glide_from: Point,
    glide_to: Point,
    glide_began: f64,
    last_frame: u32,
    /// Where it was last drawn and when, and how far that was from its true place.
    shown: Point,
    shown_at: f64,
    gap: Point,
}

struct Target {
    id: u32,
    order: u64,
    rect: Rect,
    sprite: Option<Placed>,
}

#[derive(Default)]
pub(crate) struct Actors {
    actors: IdMap<Actor>,
    targets: Vec<Target>,
    frame: u32,
    /// Whether the state has been put right since the last frame, so that a jump is not one of the game's.
    pub corrected: bool,
}

impl Actors {
    pub fn pose(&self, id: u32) -> Option<Pose> {
        self.actors.get(id).map(|actor| actor.pose)
    }

    /// Where an entity is drawn in this frame, if it is.
    pub fn place(&self, id: u32) -> Option<Point> {
        self.actors.get(id).filter(|actor| actor.last_frame == self.frame).map(|actor| actor.shown)
    }

    /// Draws the figures in the sprites that Lua chose, and returns where each is: NaN if it is not drawn.
    /// A costume is the look, whether it is a dot instead, the animation, the facing, the tint and the team's colour.
    /// Its last number says whether another record follows, with a rotation and a scale.
    pub fn draw(
        &mut self,
        stage: &mut Stage,
        figures: &[Figure],
        mut sprites: impl Iterator<Item = Record>,
        moment: Moment,
    ) -> Writer {
        self.frame += 1;
        self.targets.clear();
        let mut places = Writer(Vec::with_capacity(16 * figures.len()));
        for figure in figures {
            let Some(costume) = sprites.next() else { break };
            let transform = (costume.whole(7) == 1).then(|| sprites.next()).flatten();
            let at = match costume.whole(1) {
                0 => self.sprite(stage, figure, costume, transform, moment),
                _ => Some(self.dot(stage, figure, costume.colour(6), moment)),
            };
            let at = at.unwrap_or(point(f32::NAN, f32::NAN));
            places.put(at.x);
            places.put(at.y);
        }
        let frame = self.frame;
        self.corrected = false;
        if frame.is_multiple_of(REMEMBERED_FRAMES) {
            let unseen =
                self.actors.iter().filter(|(_, actor)| frame - actor.last_frame >= REMEMBERED_FRAMES);
            Vec::from_iter(unseen.map(|(id, _)| id)).into_iter().for_each(|id| _ = self.actors.remove(id));
        }
        places
    }

    fn sprite(
        &mut self,
        stage: &mut Stage,
        figure: &Figure,
        costume: Record,
        transform: Option<Record>,
        moment: Moment,
    ) -> Option<Point> {
        let look = stage.look(costume.whole(0)).filter(|look| figure.in_sight || look.in_fog)?;
        if self.actors.get(figure.id).is_none() {
            self.actors.insert(figure.id, Actor::new(figure));
        }
        let actor = self.actors.get_mut(figure.id)?;
        if actor.last_frame + 1 != self.frame {
            (actor.glide_from, actor.glide_to) = (figure.at, figure.at);
        }
        let was_shown = std::mem::replace(&mut actor.last_frame, self.frame) + 1 == self.frame;
        let (at, step) = match look.glide > 0.0 {
            true => actor.glide(figure.at, moment.time, look.glide / moment.speed),
            false => slide(figure, moment.between),
        };
        let at = actor.ease(at, moment.time, self.corrected && was_shown && look.glide <= 0.0, step);
        let moving = step.length() > LEAST_STEP;
        let way = [costume.point(3), figure.heading, step].into_iter().find(|&way| way != Point::default());
        // A mirrored sprite keeps its side while it goes straight up or down.
        let facing = way.map(|way| stage.camera.spec.heading(way));
        if let Some(facing) =
            facing.filter(|facing| look.directions != 2 || facing.x.abs() > 0.1 * facing.y.abs())
        {
            actor.pose.facing = facing;
        }
        let animation = match costume.whole(2) as usize {
            0 if moving => look.walk,
            chosen => chosen,
        };
        if animation != actor.pose.animation {
            (actor.pose.animation, actor.animation_began) = (animation, stage.clock);
        }
        (actor.pose.seconds, actor.pose.team) = (stage.clock - actor.animation_began, costume.colour(6));

        let mut placed = stage.place(costume.whole(0), &actor.pose, false, (at, figure.footprint))?;
        if let Some(transform) = transform {
            placed.transform(transform.number(0), transform.point(1));
        }
        stage.shine(costume.whole(0), &actor.pose, (at, figure.footprint));
        // Rings and bars reach a little beyond their sprite, so they must not vanish with it.
        if !placed
            .bounds()
            .grow(stage.camera.spec.cell.y * stage.camera.zoom())
            .touches(stage.camera.viewport())
        {
            return None;
        }
        stage.put(placed, costume.colour(5), None);
        self.targets.push(Target {
            id: figure.id,
            order: key(placed.z, placed.depth),
            rect: placed.rect,
            sprite: Some(placed),
        });
        Some(at)
    }

    /// How entities show in a game that has no view of its own.
    fn dot(&mut self, stage: &mut Stage, figure: &Figure, colour: Colour, moment: Moment) -> Point {
        let (camera, (at, _)) = (&stage.camera, slide(figure, moment.between));
        let centre = camera.to_screen(at + (figure.footprint - point(1.0, 1.0)) * 0.5);
        let radius = (0.38 * camera.zoom() * camera.spec.cell.y * figure.footprint.y).max(1.5);
        let rect = Rect::new(centre, Point::default()).grow(radius);
        let mark = match radius < 3.0 {
            true => Mark::flat(rect.corners(), colour),
            false => Mark::Ellipse { centre, radii: point(radius, radius), width: 0.0, colour },
        };
        stage.frame.add(0.0, centre.y, mark);
        self.targets.push(Target { id: figure.id, order: key(0.0, centre.y), rect, sprite: None });
        at
    }

    /// The entities at a place on the screen: those with a pixel there, from the front, and then near misses.
    pub fn under(&self, stage: &Stage, at: Point) -> Vec<u32> {
        let upright = |target: &Target| target.sprite.map_or(at, |sprite| sprite.turn.undo(at));
        let solid = |target: &Target| {
            let at = upright(target);
            let (inside, size) = (at - target.rect.min, target.rect.size());
            target.rect.contains(at)
                && target.sprite.is_none_or(|sprite| {
                    let across = if sprite.flip { size.x - inside.x } else { inside.x } / size.x;
                    stage.pictures.get(sprite.picture).is_solid(across, inside.y / size.y)
                })
        };
        let near =
            self.targets.iter().filter(|target| target.rect.grow(PICK_PIXELS).contains(upright(target)));
        let mut found: Vec<_> = near.map(|target| (solid(target), target.order, target.id)).collect();
        found.sort_unstable();
        found.into_iter().rev().map(|(_, _, id)| id).collect()
    }

    pub fn count(&self) -> usize {
        self.targets.len()
    }

    /// Pictures are about to be renumbered.
    pub fn forget_pictures(&mut self) {
        self.targets.clear();
    }
}

impl Actor {
    fn new(figure: &Figure) -> Actor {
        let pose = Pose { seed: scatter(figure.id as i32, 0), ..Pose::default() };
        // A crowd does not breathe in step.
        let animation_began = -f64::from(pose.seed % 1024) / 256.0;
        Actor { pose, animation_began, glide_from: figure.at, glide_to: figure.at, ..Actor::default() }
    }

    /// Returns where to draw it. After a correction that moved it more than a step could, it slides there.
    fn ease(&mut self, at: Point, time: f64, corrected: bool, step: Point) -> Point {
        if corrected && (self.shown - self.gap - at).length() > step.length() + LEAST_STEP {
            self.gap = self.shown - at;
        }
        let kept = if self.gap.length() > LEAST_STEP {
            (-EASING * (time - self.shown_at) as f32).exp()
        } else {
            0.0
        };
        self.gap = self.gap * kept;
        (self.shown, self.shown_at) = (at + self.gap, time);
        self.shown
    }

    /// Returns where it is, and the move that it is making.
    fn glide(&mut self, to: Point, time: f64, seconds: f32) -> (Point, Point) {
        let progress = |began: f64| ((time - began) as f32 / seconds).min(1.0);
        if to != self.glide_to {
            let jumped = (to - self.glide_to).length() > LONGEST_SLIDE;
            let shown = self.glide_from.lerp(self.glide_to, progress(self.glide_began));
            (self.glide_from, self.glide_to, self.glide_began) = (if jumped { to } else { shown }, to, time);
        }
        let progress = progress(self.glide_began);
        let step = if progress < 1.0 { self.glide_to - self.glide_from } else { Point::default() };
        (self.glide_from.lerp(self.glide_to, progress), step)
    }
}

fn slide(figure: &Figure, between: f32) -> (Point, Point) {
    let step = figure.at - figure.before;
    match step.length() > LONGEST_SLIDE {
        true => (figure.at, Point::default()),
        false => (figure.before.lerp(figure.at, between), step),
    }
}
