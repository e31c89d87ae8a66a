//! A mover as the crowd sees it: who gives way to whom, and how it slides along walls.

use moonkeep_grid::{ONE, Point, Terrain, root};

use crate::crowd::hex_walls;
use crate::crowd::path_following::{DESPERATE, HOPELESS, STUCK, Walker};

const UNIT: u32 = ONE as u32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Steering,
    Idle,
    /// Held, or going from centre to centre.
    Fixed,
}

#[derive(Clone, Copy)]
pub(crate) struct Disc {
    /// On the ground, where hexes are not staggered.
    pub position: Point,
    pub radius: u32,
    /// Toward its aim, one cell long.
    pub forward: Point,
    pub wasted: u32,
    /// Its place among the walkers, in order of id.
    pub walker: u32,
    pub navigation: u32,
    pub role: Role,
    team: u8,
    held: bool,
    /// Whether it has moved in this tick.
    moved: bool,
}

impl Disc {
    pub fn new(index: usize, walker: &Walker) -> Self {
        let on_ground = |point| walker.tiling.to_ground(point);
        let (position, journey) = (on_ground(walker.footprint.origin), walker.motion.journey.as_ref());
        let on_rails = journey.is_some() && (!walker.steers || walker.is_leaping());
        let role = match walker.aim {
            Some(_) => Role::Steering,
            None if walker.motion.held || on_rails => Role::Fixed,
            None => Role::Idle,
        };
        Self {
            position,
            radius: walker.mover.radius,
            forward: walker.aim.map_or(Point::default(), |aim| (on_ground(aim) - position).with_length(UNIT)),
            wasted: journey.map_or(0, |journey| journey.wasted.min(HOPELESS)),
            walker: index as u32,
            navigation: walker.mover.navigation.0 as u32,
            role,
            team: walker.team,
            held: walker.motion.held,
            moved: false,
        }
    }

    /// Whether the gap between the two is less than this.
    #[inline]
    pub fn is_within(&self, gap: u32, other: &Self) -> bool {
        (other.position - self.position).length_squared() < u64::from(self.radius + other.radius + gap).pow(2)
    }

    /// Whether this one will not make way for one who is steering.
    #[inline]
    pub fn resists(&self, other: &Self) -> bool {
        (self.role == Role::Fixed) | ((self.role == Role::Idle) & (self.team != other.team))
    }

    /// How close two may come, and this one's share of parting them, in eighths; `None` if they may overlap.
    #[inline]
    pub fn contact(&self, other: &Self) -> Option<(u32, u32)> {
        let reach = self.radius + other.radius;
        match (self.role, other.role) {
            (Role::Fixed, Role::Fixed) => None,
            (Role::Fixed, _) => Some((reach, 0)),
            (_, Role::Fixed) => Some((reach, 8)),
            // Otherwise a team could shift its foes by pushing its own into them.
            (Role::Idle, Role::Idle) if self.team != other.team && self.moved != other.moved => {
                Some((reach, 8 * u32::from(self.moved)))
            }
            (Role::Idle, Role::Idle) => Some((reach, 4)),
            (Role::Idle, Role::Steering) => other.share_with_idle(self).map(|share| (reach, 8 - share)),
            (Role::Steering, Role::Idle) => self.share_with_idle(other).map(|share| (reach, share)),
            (Role::Steering, Role::Steering) => {
                let share = |share| if self.held == other.held { share } else { 8 * u32::from(other.held) };
                if self.forward.dot(other.forward) < 0 {
                    // Those who meet turn sideways, and slip past altogether sooner than jam.
                    (self.wasted.max(other.wasted) < STUCK).then_some((reach * 2 / 3, share(4)))
                } else {
                    // The one behind gives way, so that a queue does not crush its head.
                    let behind = (other.position - self.position).dot(self.forward + other.forward) > 0;
                    // Two who are both stuck may be wedged in a gap, so they draw in.
                    let wasted = self.wasted.min(other.wasted);
                    let reach = if wasted < STUCK { reach } else { reach * 3 / 4 };
                    (wasted < 4 * DESPERATE).then_some((reach, share(if behind { 6 } else { 2 })))
                }
            }
        }
    }

    fn share_with_idle(&self, idle: &Self) -> Option<u32> {
        match idle.resists(self) {
            true => Some(8),
            false => (self.wasted < DESPERATE).then_some(if self.held { 0 } else { 2 }),
        }
    }

    /// The direction, one cell long, that just clears another on one side: 1 to the right, -1 to the left.
    pub fn tangent(&self, other: &Self, side: i8) -> Point {
        let offset = other.position - self.position;
        let reach = self.radius + other.radius + UNIT / 32;
        let along = root(offset.length_squared().saturating_sub(u64::from(reach).pow(2)));
        let ahead = offset.with_length(UNIT);
        let across = Point::new(-ahead.y * i32::from(side), ahead.x * i32::from(side));
        (ahead.scaled(along, UNIT) + across.scaled(reach, UNIT)).with_length(UNIT)
    }

    /// Moves as far as the ground allows, sliding along what stops it.
    #[inline(always)]
    pub fn shove(&mut self, step: Point, terrain: &Terrain) {
        // In the open this is a sum, and the next push need not wait for the ground to be read.
        let is_short = step.x.unsigned_abs().max(step.y.unsigned_abs()) <= UNIT / 2;
        let is_open = |at: Point| terrain.exits(at.cell()) & 0xf == 0xf;
        let turn = self.position + Point::new(step.x, 0);
        if is_short && !terrain.tiling().is_hex() && is_open(self.position) && is_open(turn) {
            (self.position, self.moved) = (self.position + step, self.moved | (step != Point::default()));
        } else {
            *self = self.slid(step, terrain);
        }
    }

    #[inline(never)]
    fn slid(mut self, mut step: Point, terrain: &Terrain) -> Self {
        if terrain.tiling().is_hex() {
            self.moved |= step != Point::default();
            self.position = hex_walls::slide(self.position, step, self.radius, terrain);
            return self;
        }
        // However wide it is, it fits wherever its route leads.
        let room = (ONE / 2 - self.radius as i32).clamp(ONE / 8, ONE / 2 - 1);
        // `exit` is the bit of the positive direction, and `at` is measured from the centre of the cell.
        let slide = |exits: u8, exit: u8, at: i32, step: i32| {
            let most = if exits & exit == 0 { (room - at).max(0) } else { ONE };
            let least = if exits & (exit << 2) == 0 { (-room - at).min(0) } else { -ONE };
            step.min(most).max(least)
        };
        while step != Point::default() {
            let longest = step.x.unsigned_abs().max(step.y.unsigned_abs());
            let part = if longest > UNIT / 2 { step.scaled(UNIT / 2, longest) } else { step };
            let (cell, at) = (self.position.cell(), &mut self.position);
            at.x += slide(terrain.exits(cell), 1, at.x - cell.x * ONE, part.x);
            at.y += slide(terrain.exits(at.cell()), 2, at.y - cell.y * ONE, part.y);
            *at = at.clamped();
            (step, self.moved) = (step - part, true);
        }
        self
    }
}
