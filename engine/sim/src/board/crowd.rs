//! Movers with a radius: how they steer round each other, and push until none overlap.

use moonkeep_grid::{Cell, ONE, Point, Terrain};

use super::Target;
use super::navigation::Navigation;
use super::walker::Walker;

const UNIT: u32 = ONE as u32;
/// How far a mover could have walked, without getting closer, before it counts as stuck.
pub(super) const STUCK: u32 = UNIT;
/// The same, before it squeezes past anyone who is not fixed in place.
const DESPERATE: u32 = 3 * UNIT;
/// The same, before it gives up.
pub(super) const HOPELESS: u32 = 32 * UNIT;
/// How far beyond its edge a mover notices others.
const NOTICE: u32 = UNIT / 2;
/// Pushes leave this gap, so that rounding cannot keep a crowd trembling.
const SLACK: u32 = 8;
const SWEEPS: usize = 2;
/// Bounds the work in a heap of movers on one spot.
const MOST_NEIGHBOURS: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Steering,
    Idle,
    /// Held, or going from centre to centre.
    Fixed,
}

#[derive(Clone, Copy)]
struct Disc {
    position: Point,
    radius: u32,
    role: Role,
    team: u8,
    held: bool,
    /// Toward its aim, one cell long.
    forward: Point,
    wasted: u32,
    /// The target that it would settle for being near, or has.
    bound: Option<Target>,
    walker: u32,
    navigation: u32,
}

impl Disc {
    /// Whether this one, at rest, will not make way for one who is steering.
    fn resists(&self, other: &Disc) -> bool {
        self.role == Role::Fixed
            || (self.role == Role::Idle && (self.team != other.team || self.awaits(other)))
    }

    /// Whether this one has arrived where the other is going.
    fn awaits(&self, other: &Disc) -> bool {
        self.role != Role::Steering && self.bound.is_some() && self.bound == other.bound
    }

    /// How close two may come, and the first one's share of parting them, in eighths.
    fn contact(&self, other: &Disc) -> Option<(u32, u32)> {
        let reach = self.radius + other.radius;
        match (self.role, other.role) {
            (Role::Fixed, Role::Fixed) => None,
            (Role::Fixed, _) => Some((reach, 0)),
            (_, Role::Fixed) => Some((reach, 8)),
            (Role::Idle, Role::Idle) => Some((reach, 4)),
            (Role::Idle, Role::Steering) => other.contact(self).map(|(reach, share)| (reach, 8 - share)),
            (Role::Steering, Role::Idle) if other.resists(self) => Some((reach, 8)),
            (Role::Steering, Role::Idle) => {
                (self.wasted < DESPERATE).then_some((reach, if self.held { 0 } else { 2 }))
            }
            (Role::Steering, Role::Steering) => {
                let wasted = self.wasted.max(other.wasted);
                let share = |share| if self.held == other.held { share } else { 8 * u32::from(other.held) };
                if self.forward.dot(other.forward) < 0 {
                    // Those who meet turn sideways, and slip past altogether sooner than jam.
                    (wasted < STUCK).then_some((reach * 2 / 3, share(4)))
                } else {
                    // The one behind gives way, so that a queue does not crush its head.
                    let behind = (other.position - self.position).dot(self.forward + other.forward) > 0;
                    (self.wasted.min(other.wasted) < 4 * DESPERATE)
                        .then_some((reach, share(if behind { 6 } else { 2 })))
                }
            }
        }
    }
}

/// Scratch memory, rebuilt each tick.
#[derive(Default)]
pub(super) struct Crowd {
    discs: Vec<Disc>,
    /// The discs in order of bucket, and where each bucket starts among them.
    sorted: Vec<(Point, u32, u32)>,
    buckets: Vec<u32>,
    /// The neighbours of each disc in turn, and where each disc's start.
    neighbours: Vec<u32>,
    starts: Vec<u32>,
}

impl Crowd {
    pub fn step(&mut self, walkers: &mut [Walker], navigations: &[Navigation]) {
        self.gather(walkers);
        if self.discs.is_empty() {
            return;
        }
        self.find_neighbours();
        let terrain = |disc: &Disc| navigations[disc.navigation as usize].terrain.as_ref();
        let before: Vec<Point> = self.discs.iter().map(|disc| disc.position).collect();
        let steps: Vec<Point> = (0..self.discs.len()).map(|disc| self.steer(disc, walkers)).collect();
        for (disc, step) in self.discs.iter_mut().zip(steps) {
            shove(disc, step, terrain(disc));
        }
        for _ in 0..SWEEPS {
            self.separate(terrain);
        }
        for (index, (disc, before)) in self.discs.iter().zip(before).enumerate() {
            let walker = &mut walkers[disc.walker as usize];
            walker.footprint.origin = disc.position;
            if disc.position.cell() != before.cell() {
                walker.entered.push(disc.position.cell());
            }
            if disc.role == Role::Steering {
                let touches = |other: &&Disc| {
                    (other.position - disc.position).length_squared()
                        <= u64::from(disc.radius + other.radius + UNIT / 8).pow(2)
                };
                let touching = || self.near(index).filter(touches);
                let stuck = disc.wasted + walker.stride >= STUCK;
                let by_settled = stuck && touching().any(|other| other.awaits(disc));
                walker.conclude(by_settled, stuck && touching().any(|other| other.resists(disc)));
            }
        }
    }

    fn gather(&mut self, walkers: &[Walker]) {
        self.discs.clear();
        for (index, walker) in walkers.iter().enumerate().filter(|(_, walker)| walker.mover.radius > 0) {
            let (position, journey) = (walker.footprint.origin, walker.motion.journey.as_ref());
            let on_rails = journey.is_some() && (!walker.steers || walker.is_leaping());
            let role = match walker.aim {
                Some(_) => Role::Steering,
                None if walker.motion.held || on_rails => Role::Fixed,
                None => Role::Idle,
            };
            let way = walker.aim.map_or(Point::default(), |aim| aim - position);
            let bound = journey
                .filter(|_| role == Role::Steering && walker.may_settle())
                .map(|journey| journey.target);
            self.discs.push(Disc {
                position,
                radius: walker.mover.radius,
                role,
                team: walker.team,
                held: walker.motion.held,
                forward: way.scaled(UNIT, way.length()),
                wasted: journey.map_or(0, |journey| journey.wasted.min(2 * HOPELESS)),
                bound: bound.or(walker.motion.rest),
                walker: index as u32,
                navigation: walker.mover.navigation.0 as u32,
            });
        }
    }

    /// Sorts the discs into buckets of one cell, on a table that wraps round, and lists those near each.
    fn find_neighbours(&mut self) {
        let bits = (self.discs.len() * 4).ilog2().div_ceil(2).max(6);
        let mask = (1 << bits) - 1;
        let bucket = |cell: Cell| (((cell.y & mask) << bits) | (cell.x & mask)) as usize;
        self.buckets.clear();
        self.buckets.resize((1 << (2 * bits)) + 1, 0);
        self.discs.iter().for_each(|disc| self.buckets[bucket(disc.position.cell())] += 1);
        let mut total = 0;
        for count in &mut self.buckets {
            total += *count;
            *count = total;
        }
        self.sorted.resize(self.discs.len(), Default::default());
        for (index, disc) in self.discs.iter().enumerate().rev() {
            let start = &mut self.buckets[bucket(disc.position.cell())];
            *start -= 1;
            self.sorted[*start as usize] = (disc.position, disc.radius, index as u32);
        }

        let widest = self.discs.iter().map(|disc| disc.radius).max().unwrap_or(0);
        self.neighbours.clear();
        self.starts.clear();
        for (index, disc) in self.discs.iter().enumerate() {
            let first = self.neighbours.len();
            self.starts.push(first as u32);
            // Those who steer find those at rest, so the rest need only look for overlaps.
            let margin = disc.radius + if disc.role == Role::Steering { NOTICE } else { SLACK * 8 };
            let reach = Point::new((margin + widest) as i32, (margin + widest) as i32);
            let (min, max) = ((disc.position - reach).cell(), (disc.position + reach).cell());
            'rows: for y in min.y..=max.y {
                let (left, right) = (bucket(Cell::new(min.x, y)), bucket(Cell::new(max.x, y)));
                let row = bucket(Cell::new(0, y));
                let parts = if left <= right {
                    [(left, right + 1), (0, 0)]
                } else {
                    [(left, row + (1 << bits)), (row, right + 1)]
                };
                for (from, to) in parts {
                    for &(position, radius, other) in
                        &self.sorted[self.buckets[from] as usize..self.buckets[to] as usize]
                    {
                        let near =
                            (position - disc.position).length_squared() < u64::from(margin + radius).pow(2);
                        if near && other as usize != index {
                            self.neighbours.push(other);
                            if self.neighbours.len() - first == MOST_NEIGHBOURS {
                                break 'rows;
                            }
                        }
                    }
                }
            }
        }
        self.starts.push(self.neighbours.len() as u32);
    }

    fn near(&self, disc: usize) -> impl Iterator<Item = &Disc> {
        let range = self.starts[disc] as usize..self.starts[disc + 1] as usize;
        self.neighbours[range].iter().map(|&other| &self.discs[other as usize])
    }

    /// The step that a disc would take: toward its aim, turned aside by those in its way.
    fn steer(&self, index: usize, walkers: &mut [Walker]) -> Point {
        let disc = &self.discs[index];
        let walker = &mut walkers[disc.walker as usize];
        let (Some(aim), Some(journey)) = (walker.aim, &mut walker.motion.journey) else {
            return Point::default();
        };
        let way = aim - disc.position;
        let length = way.length();
        let in_way = |direction: Point, other: &Disc, reach: u32| {
            let offset = other.position - disc.position;
            let ahead = direction.dot(offset) / i64::from(ONE);
            let wide = direction.cross(offset).abs() / i64::from(ONE);
            ahead > 0 && wide < i64::from(reach) && ahead < i64::from(length) + i64::from(reach) / 2
        };
        let closest = |direction: Point, wanted: &dyn Fn(&Disc) -> bool| {
            let others = self
                .near(index)
                .filter(|other| in_way(direction, other, disc.radius + other.radius) && wanted(other));
            others.min_by_key(|other| (other.position - disc.position).length_squared())
        };
        // Away from the other's centre, and to the right when it is nearly dead ahead.
        let side_of = |other: &Disc| {
            if disc.forward.cross(other.position - disc.position)
                > i64::from(ONE) * i64::from(disc.radius) / 4
            {
                -1
            } else {
                1
            }
        };

        let mut direction = disc.forward;
        if let Some(first) = closest(direction, &|other| other.resists(disc)) {
            // Keeping to one side takes it along a whole row of others. If that leads nowhere, it turns back.
            if journey.side == 0 {
                journey.side = side_of(first);
            }
            let turns = (disc.wasted / DESPERATE + 1).ilog2();
            let side = if turns % 2 == 0 { journey.side } else { -journey.side };
            direction = tangent(disc, first, side);
            for _ in 0..3 {
                let Some(next) = closest(direction, &|other| other.resists(disc)) else { break };
                direction = tangent(disc, next, side);
            }
        } else {
            if disc.wasted == 0 {
                journey.side = 0;
            }
            let crosses = |other: &Disc| other.role == Role::Idle || disc.forward.dot(other.forward) < 0;
            if let Some(other) = closest(direction, &crosses) {
                direction = direction + tangent(disc, other, side_of(other));
            }
        }
        if way != Point::default() {
            walker.heading = way;
        }
        match direction == disc.forward || length <= walker.stride {
            true => way.scaled(walker.stride.min(length), length),
            false => direction.scaled(walker.stride.min(UNIT), direction.length()),
        }
    }

    /// Pushes apart each pair that overlaps.
    fn separate<'a>(&mut self, terrain: impl Fn(&Disc) -> Option<&'a Terrain>) {
        for a in 0..self.discs.len() {
            for slot in self.starts[a]..self.starts[a + 1] {
                let b = self.neighbours[slot as usize] as usize;
                let (first, second) = (&self.discs[a], &self.discs[b]);
                let mut offset = first.position - second.position;
                let distance = offset.length_squared();
                if distance >= u64::from(first.radius + second.radius).pow(2) {
                    continue;
                }
                let Some((reach, share)) =
                    first.contact(second).filter(|it| distance < u64::from(it.0).pow(2))
                else {
                    continue;
                };
                let overlap = reach + SLACK - offset.length();
                if distance == 0 {
                    offset = scatter(a, b);
                }
                let push = offset.scaled(overlap, offset.length());
                let (own, grounds) = (push.scaled(share, 8), (terrain(first), terrain(second)));
                shove(&mut self.discs[a], own, grounds.0);
                shove(&mut self.discs[b], own - push, grounds.1);
            }
        }
    }
}

/// The direction, one cell long, that just clears another disc on one side.
fn tangent(disc: &Disc, other: &Disc, side: i8) -> Point {
    let offset = other.position - disc.position;
    let (distance, reach) = (offset.length(), disc.radius + other.radius + 4 * SLACK);
    let along = u64::from(distance).pow(2).saturating_sub(u64::from(reach).pow(2)).isqrt() as u32;
    let across = Point::new(-offset.y * i32::from(side), offset.x * i32::from(side));
    let direction = offset.scaled(along, distance) + across.scaled(reach, distance);
    direction.scaled(UNIT, direction.length())
}

/// A direction in which to part two discs on one spot, different for each pair.
fn scatter(a: usize, b: usize) -> Point {
    let bits = (a as u32).wrapping_mul(0x9e37_79b9).wrapping_add(b as u32).wrapping_mul(0x85eb_ca6b);
    Point::new(i32::from((bits >> 24) as i8) | 1, i32::from((bits >> 16) as i8))
}

/// Moves a disc as far as the ground allows, sliding along what stops it.
#[inline]
fn shove(disc: &mut Disc, mut step: Point, terrain: Option<&Terrain>) {
    let Some(terrain) = terrain else { return };
    let room = (ONE / 2 - disc.radius as i32).clamp(ONE / 8, ONE / 2 - 1);
    // `exit` is the bit of the positive direction, and `at` is measured from the centre of the cell.
    let slide = |exits: u8, exit: u8, at: i32, step: i32| match step {
        1.. if exits & exit == 0 => step.min(room - at).max(0),
        ..=-1 if exits & (exit << 2) == 0 => step.max(-room - at).min(0),
        _ => step,
    };
    while step != Point::default() {
        let longest = step.x.unsigned_abs().max(step.y.unsigned_abs());
        let part = if longest > UNIT / 2 { step.scaled(UNIT / 2, longest) } else { step };
        let (cell, at) = (disc.position.cell(), &mut disc.position);
        at.x += slide(terrain.exits(cell), 1, at.x - cell.centre().x, part.x);
        at.y += slide(terrain.exits(at.cell()), 2, at.y - cell.centre().y, part.y);
        *at = at.clamped();
        step = step - part;
    }
}
