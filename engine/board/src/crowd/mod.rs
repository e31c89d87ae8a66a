//! Movers with a radius: how they steer round each other, and push until none overlap.

mod agent;
mod hex_walls;
mod neighbours;
pub(crate) mod path_following;
mod separation;

use std::hint::select_unpredictable;
use std::sync::OnceLock;

use moonkeep_grid::{Cell, ONE, Point, Terrain, Tiling, root};
use rustc_hash::FxHashMap;

use crate::crowd::agent::{Disc, Role};
use crate::crowd::neighbours::Neighbours;
pub(crate) use crate::crowd::neighbours::PART;
use crate::crowd::path_following::{Company, DESPERATE, Walker};
use crate::journey::Target;
use crate::parallel;

const UNIT: u32 = ONE as u32;

/// Scratch memory, filled afresh each tick.
#[derive(Default)]
pub(crate) struct Crowd {
    unsorted: Vec<Disc>,
    discs: Vec<Disc>,
    /// Each walker's place among those, if it has a radius.
    places: Vec<Option<u32>>,
    /// The target that each walker has arrived at.
    rests: Vec<Option<Target>>,
    neighbours: Neighbours,
}

impl Crowd {
    /// Moves those who steer, and parts those who overlap. `terrains` must hold that of each one's navigation.
    /// Returns the work that it took, and stops short once that is more than `work_left`.
    pub fn step(&mut self, walkers: &mut [Walker], terrains: &[Option<&Terrain>], work_left: u64) -> u64 {
        let mut work = self.gather(walkers, work_left);
        let terrain = |disc: &Disc| terrains[disc.navigation as usize];
        let grounds = self.discs.iter().map(terrain).collect::<Option<Vec<_>>>();
        let Some(grounds) = grounds.filter(|grounds| !grounds.is_empty()) else { return work };

        let steps = self.each_solid(walkers, |disc, walker| self.steer(disc, walker));
        let step_work = |step: &Point| u64::from(step.x.unsigned_abs() + step.y.unsigned_abs()) / 64;
        work += steps.iter().map(step_work).sum::<u64>();
        if work > work_left {
            return work;
        }
        parallel::in_parts(&mut self.discs, PART, |first, discs| {
            for (disc, ground) in discs.iter_mut().zip(&grounds[first..]) {
                disc.shove(steps[disc.walker as usize], ground);
            }
        });
        separation::separate(&mut self.discs, &self.neighbours, &grounds);
        let gathered = OnceLock::new();
        self.each_solid(walkers, |disc, walker| {
            let company = self.company(disc, walker, &gathered);
            take_place(walker, self.discs[disc].position);
            walker.conclude(company);
        });
        work
    }

    /// Makes the discs and finds their neighbours. Returns the work of that.
    fn gather(&mut self, walkers: &mut [Walker], work_left: u64) -> u64 {
        let parts = parallel::in_parts(walkers, PART, |first, walkers| {
            let solid = (first..).zip(&*walkers).filter(|(_, walker)| walker.mover.radius > 0);
            let discs: Vec<_> = solid.map(|(index, walker)| Disc::new(index, walker)).collect();
            (discs, Vec::from_iter(walkers.iter().map(|walker| walker.motion.rest)))
        });
        self.unsorted.clear();
        self.rests.clear();
        for (discs, rests) in parts {
            self.unsorted.extend(discs);
            self.rests.extend(rests);
        }
        self.discs.clear();
        if self.unsorted.is_empty() {
            return 0;
        }
        let work = self.neighbours.find(&self.unsorted, &mut self.discs, work_left);
        self.places.clear();
        self.places.resize(walkers.len(), None);
        (0..).zip(&self.discs).for_each(|(place, disc)| self.places[disc.walker as usize] = Some(place));
        work
    }

    /// Visits each walker that has a disc, with its place. Returns an answer for every walker.
    fn each_solid<T: Default + Send>(
        &self,
        walkers: &mut [Walker],
        visit: impl Fn(usize, &mut Walker) -> T + Sync,
    ) -> Vec<T> {
        let parts = parallel::in_parts(walkers, PART, |first, walkers| {
            let answer = |(walker, place): (_, &Option<u32>)| place.map(|it| visit(it as usize, walker));
            walkers.iter_mut().zip(&self.places[first..]).map(answer).map(Option::unwrap_or_default).collect()
        });
        parts.into_iter().flat_map(|part: Vec<T>| part).collect()
    }

    #[inline]
    fn near(&self, disc: usize) -> impl Iterator<Item = &Disc> {
        self.neighbours.of(disc).iter().map(|&other| &self.discs[other as usize])
    }

    /// Of those who are `wanted`, the first that a disc would meet within `length` in a direction.
    #[inline]
    fn closest(
        &self,
        index: usize,
        direction: Point,
        length: u32,
        wanted: impl Fn(&Disc, &Disc) -> bool,
    ) -> Option<&Disc> {
        let disc = &self.discs[index];
        // The distance and then the place in the list as one number, so that keeping the least needs no branch.
        let rank = |(place, other): (usize, &Disc)| {
            let (offset, reach) = (other.position - disc.position, i64::from(disc.radius + other.radius));
            let (ahead, wide) = (direction.dot(offset), direction.cross(offset).abs());
            let before_aim = ahead < (i64::from(length) + reach / 2) * i64::from(ONE);
            let is_in_way = (ahead > 0) & before_aim & (wide < reach * i64::from(ONE)) & wanted(other, disc);
            select_unpredictable(is_in_way, offset.length_squared() << 8 | place as u64, u64::MAX)
        };
        let least = self.near(index).enumerate().map(rank).min()?;
        self.neighbours.of(index).get(least as u8 as usize).map(|&other| &self.discs[other as usize])
    }

    /// The step that a disc would take: toward its aim, turned aside by those in its way.
    fn steer(&self, index: usize, walker: &mut Walker) -> Point {
        let disc = &self.discs[index];
        let (Some(aim), Some(journey)) = (walker.aim, &mut walker.motion.journey) else {
            return Point::default();
        };
        let way = walker.tiling.to_ground(aim) - disc.position;
        let length = way.length();
        let resisting = |direction| self.closest(index, direction, length, Disc::resists);
        // Away from the other's centre, and to the right when it is nearly dead ahead, so that two who meet agree.
        let side_of = |other: &Disc| {
            if disc.forward.cross(other.position - disc.position) > i64::from(UNIT * disc.radius / 4) {
                -1
            } else {
                1
            }
        };

        let mut direction = disc.forward;
        if let Some(first) = resisting(direction) {
            // Keeping to one side takes it along a whole row of others. If that leads nowhere it turns back,
            // and tries for twice as long.
            if journey.side == 0 {
                journey.side = side_of(first);
            }
            let turns = (disc.wasted / (2 * DESPERATE) + 1).ilog2();
            let side = if turns.is_multiple_of(2) { journey.side } else { -journey.side };
            direction = disc.tangent(first, side);
            for _ in 0..3 {
                let Some(next) = resisting(direction) else { break };
                direction = disc.tangent(next, side);
            }
        } else {
            if disc.wasted == 0 {
                journey.side = 0;
            }
            let hinders = |other: &Disc, disc: &Disc| {
                (other.role == Role::Idle) | (disc.forward.dot(other.forward) < 0)
            };
            if let Some(other) = self.closest(index, direction, length, hinders) {
                direction = direction + disc.tangent(other, side_of(other));
            }
        }
        walker.heading = way;
        match direction == disc.forward || length <= walker.stride {
            true => way.scaled(walker.stride.min(length), length),
            false => direction.with_length(walker.stride.min(UNIT)),
        }
    }

    /// `gathered` is the sum of the squared radii of those who have arrived at each target.
    fn company(&self, index: usize, walker: &Walker, gathered: &OnceLock<FxHashMap<Target, u64>>) -> Company {
        let (disc, mut company) = (&self.discs[index], Company { gathering: None, resisted: false });
        let Some(journey) = &walker.motion.journey else { return company };
        let gather = || {
            let mut areas = FxHashMap::<Target, u64>::default();
            for disc in &self.unsorted {
                if let Some(target) = self.rests[disc.walker as usize] {
                    *areas.entry(target).or_default() += u64::from(disc.radius).pow(2);
                }
            }
            areas
        };
        for other in self.near(index).filter(|it| (it.role != Role::Steering) & disc.is_within(UNIT / 8, it))
        {
            company.resisted |= other.resists(disc);
            if self.rests[other.walker as usize] == Some(journey.target) {
                // Discs that come to rest anyhow cover about half of the ground.
                let radius = |area: &u64| root(area * 2) + disc.radius;
                company.gathering = gathered.get_or_init(gather).get(&journey.target).map(radius);
            }
        }
        company
    }
}

/// Puts a walker where its disc has come to.
fn take_place(walker: &mut Walker, on_ground: Point) {
    let (from, tiling) = (walker.footprint.origin, walker.tiling);
    if tiling.is_hex() {
        // The way back from the ground is not exact, so a place that it means to be at is kept as it is.
        let is_there = |place: &Point| tiling.to_ground(*place) == on_ground;
        let meant = walker.aim.into_iter().chain([from]).find(is_there);
        walker.footprint.origin = meant.unwrap_or_else(|| tiling.to_position(on_ground));
        add_hexes_entered(tiling, from, walker.footprint.origin, &mut walker.entered);
    } else {
        walker.footprint.origin = on_ground;
        add_cells_entered(from, on_ground, &mut walker.entered);
    }
}

/// Adds each cell that a straight move comes into, so that none is more than one step from the last.
#[inline]
fn add_cells_entered(from: Point, to: Point, entered: &mut Vec<Cell>) {
    let (way, mut last) = (to - from, from.cell());
    let parts = match (to.cell() - last).chebyshev() {
        0 => return,
        1 => 1,
        _ => way.x.unsigned_abs().max(way.y.unsigned_abs()).div_ceil(UNIT / 2),
    };
    for part in 1..=parts {
        let cell = if part == parts { to.cell() } else { (from + way.scaled(part, parts)).cell() };
        if std::mem::replace(&mut last, cell) != cell {
            entered.push(cell);
        }
    }
}

fn add_hexes_entered(tiling: Tiling, from: Point, to: Point, entered: &mut Vec<Cell>) {
    entered.extend(tiling.line(tiling.cell(from), tiling.cell(to)).skip(1));
}
