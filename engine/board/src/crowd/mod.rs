//! Movers with a radius: how they steer round each other, and push until none overlap.

mod agent;
mod hex_walls;
mod neighbours;
pub(crate) mod path_following;

use std::cell::LazyCell;

use moonkeep_grid::{Cell, ONE, Point, Terrain, Tiling, root};
use rustc_hash::FxHashMap;

use crate::crowd::agent::{Disc, Role};
use crate::crowd::neighbours::Neighbours;
use crate::crowd::path_following::{Company, DESPERATE, Walker};
use crate::journey::Target;
use crate::navigation::Navigation;

const UNIT: u32 = ONE as u32;
/// Pushes leave this gap, so that rounding cannot keep a crowd trembling.
const SLACK: u32 = 8;
/// How often in a tick each disc pushes its neighbours.
const SWEEPS: usize = 2;

/// Scratch memory, filled afresh each tick.
#[derive(Default)]
pub(crate) struct Crowd {
    discs: Vec<Disc>,
    neighbours: Neighbours,
}

impl Crowd {
    /// Moves those who steer, and parts those who overlap. The terrain of each must have been made.
    /// Returns the work that it took, and stops short once that is more than `work_left`.
    pub fn step(&mut self, walkers: &mut [Walker], navigations: &[Navigation], work_left: u64) -> u64 {
        let solid = walkers.iter().enumerate().filter(|(_, walker)| walker.mover.radius > 0);
        let unsorted: Vec<Disc> = solid.map(|(index, walker)| Disc::new(index, walker)).collect();
        if unsorted.is_empty() {
            return 0;
        }
        let mut work = self.neighbours.find(&unsorted, &mut self.discs, work_left);
        let terrain =
            |disc: &Disc| navigations[walkers[disc.walker as usize].mover.navigation.0].terrain.as_ref();
        let Some(grounds) = self.discs.iter().map(terrain).collect::<Option<Vec<_>>>() else { return work };

        let steps: Vec<Point> = (0..self.discs.len()).map(|disc| self.steer(disc, walkers)).collect();
        work += steps
            .iter()
            .map(|step| u64::from(step.x.unsigned_abs() + step.y.unsigned_abs()) / 64)
            .sum::<u64>();
        if work > work_left {
            return work;
        }
        for ((disc, step), ground) in self.discs.iter_mut().zip(steps).zip(&grounds) {
            disc.shove(step, ground);
        }
        for _ in 0..SWEEPS {
            self.separate(&grounds);
        }
        let companies = self.companies(walkers);
        for (disc, company) in self.discs.iter().zip(companies) {
            let walker = &mut walkers[disc.walker as usize];
            let (from, tiling) = (walker.footprint.origin, walker.tiling);
            if tiling.is_hex() {
                // The way back from the ground is not exact, so a place that it means to be at is kept as it is.
                let is_there = |place: &Point| tiling.to_ground(*place) == disc.position;
                let meant = walker.aim.into_iter().chain([from]).find(is_there);
                walker.footprint.origin = meant.unwrap_or_else(|| tiling.to_position(disc.position));
                add_hexes_entered(tiling, from, walker.footprint.origin, &mut walker.entered);
            } else {
                walker.footprint.origin = disc.position;
                add_cells_entered(from, disc.position, &mut walker.entered);
            }
            walker.conclude(company);
        }
        work
    }

    #[inline]
    fn near(&self, disc: usize) -> impl Iterator<Item = &Disc> {
        self.neighbours.of(disc).iter().map(|&other| &self.discs[other as usize])
    }

    /// The step that a disc would take: toward its aim, turned aside by those in its way.
    fn steer(&self, index: usize, walkers: &mut [Walker]) -> Point {
        let disc = &self.discs[index];
        let walker = &mut walkers[disc.walker as usize];
        let (Some(aim), Some(journey)) = (walker.aim, &mut walker.motion.journey) else {
            return Point::default();
        };
        let way = walker.tiling.to_ground(aim) - disc.position;
        let length = way.length();
        let closest = |direction: Point, wanted: fn(&Disc, &Disc) -> bool| {
            let in_way = |other: &&Disc| {
                let (offset, reach) = (other.position - disc.position, i64::from(disc.radius + other.radius));
                let (ahead, wide) = (direction.dot(offset), direction.cross(offset).abs());
                let before_aim = ahead < (i64::from(length) + reach / 2) * i64::from(ONE);
                (ahead > 0) & before_aim & (wide < reach * i64::from(ONE)) & wanted(other, disc)
            };
            self.near(index)
                .filter(in_way)
                .min_by_key(|other| (other.position - disc.position).length_squared())
        };
        // Away from the other's centre, and to the right when it is nearly dead ahead, so that two who meet agree.
        let side_of = |other: &Disc| {
            if disc.forward.cross(other.position - disc.position) > i64::from(UNIT * disc.radius / 4) {
                -1
            } else {
                1
            }
        };

        let mut direction = disc.forward;
        if let Some(first) = closest(direction, Disc::resists) {
            // Keeping to one side takes it along a whole row of others. If that leads nowhere it turns back,
            // and tries for twice as long.
            if journey.side == 0 {
                journey.side = side_of(first);
            }
            let turns = (disc.wasted / (2 * DESPERATE) + 1).ilog2();
            let side = if turns.is_multiple_of(2) { journey.side } else { -journey.side };
            direction = disc.tangent(first, side);
            for _ in 0..3 {
                let Some(next) = closest(direction, Disc::resists) else { break };
                direction = disc.tangent(next, side);
            }
        } else {
            if disc.wasted == 0 {
                journey.side = 0;
            }
            let hinders = |other: &Disc, disc: &Disc| {
                (other.role == Role::Idle) | (disc.forward.dot(other.forward) < 0)
            };
            if let Some(other) = closest(direction, hinders) {
                direction = direction + disc.tangent(other, side_of(other));
            }
        }
        walker.heading = way;
        match direction == disc.forward || length <= walker.stride {
            true => way.scaled(walker.stride.min(length), length),
            false => direction.with_length(walker.stride.min(UNIT)),
        }
    }

    /// Pushes apart each pair that overlaps.
    fn separate(&mut self, grounds: &[&Terrain]) {
        for a in 0..self.discs.len() {
            for &b in self.neighbours.of(a) {
                let b = b as usize;
                let (first, second) = (&self.discs[a], &self.discs[b]);
                if !first.is_within(0, second) {
                    continue;
                }
                let offset = first.position - second.position;
                let distance = offset.length();
                let Some((reach, share)) = first.contact(second).filter(|&(reach, _)| distance < reach)
                else {
                    continue;
                };
                let push =
                    (offset + scatter(first.walker, second.walker)).with_length(reach + SLACK - distance);
                let own = push.scaled(share, 8);
                self.discs[a].shove(own, grounds[a]);
                self.discs[b].shove(own - push, grounds[b]);
            }
        }
    }

    fn companies(&self, walkers: &[Walker]) -> Vec<Company> {
        let gathered = LazyCell::new(|| {
            let mut areas = FxHashMap::<Target, u64>::default();
            for (target, radius) in walkers.iter().filter_map(|it| Some((it.motion.rest?, it.mover.radius))) {
                *areas.entry(target).or_default() += u64::from(radius).pow(2);
            }
            areas
        });
        let company = |(index, disc): (usize, &Disc)| {
            let mut company = Company { gathering: None, resisted: false };
            let Some(journey) = &walkers[disc.walker as usize].motion.journey else { return company };
            for other in
                self.near(index).filter(|it| (it.role != Role::Steering) & disc.is_within(UNIT / 8, it))
            {
                company.resisted |= other.resists(disc);
                if walkers[other.walker as usize].motion.rest == Some(journey.target) {
                    // Discs that come to rest anyhow cover about half of the ground.
                    let radius = |area: &u64| root(area * 2) + disc.radius;
                    company.gathering = gathered.get(&journey.target).map(radius);
                }
            }
            company
        };
        self.discs.iter().enumerate().map(company).collect()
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

/// A slight skew to a push, different for each pair, which parts two on one spot and buckles a row between walls.
#[inline]
fn scatter(a: u32, b: u32) -> Point {
    let bits = a.wrapping_mul(0x9e37_79b9).wrapping_add(b).wrapping_mul(0x85eb_ca6b);
    Point::new(((bits as i32) >> 27) | 1, (((bits << 5) as i32) >> 27) | 1)
}
