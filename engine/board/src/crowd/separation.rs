//! Pushing apart the discs that overlap, in two sweeps down the rows.
//!
//! Each push sees those before it, so a sweep cannot be shared out. But the second can follow the first on another
//! core, over the discs that the first has done with, and the result is the same.

use std::ops::Range;

use moonkeep_grid::{Point, Terrain};

use crate::crowd::agent::Disc;
use crate::crowd::neighbours::Neighbours;
use crate::parallel;

/// Pushes leave this gap, so that rounding cannot keep a crowd trembling.
const SLACK: u32 = 8;
/// How many parts the first sweep takes before the two meet again.
const STRIDE: usize = 3;

pub(super) fn separate(discs: &mut [Disc], neighbours: &Neighbours, grounds: &[&Terrain]) {
    let parts = neighbours.part_count();
    let sweep = |discs: &mut [Disc], first: usize, parts: Range<usize>| {
        parts.for_each(|part| push_part(discs, first, neighbours, part, grounds));
    };
    if !parallel::shares(parts) {
        return (0..2).for_each(|_| sweep(discs, 0, 0..parts));
    }
    // The first disc that each part or any later one may push.
    let mut firsts = vec![discs.len(); parts + 1];
    (0..parts).rev().for_each(|part| firsts[part] = firsts[part + 1].min(neighbours.reach(part).start));
    parallel::on_pool(|| {
        let mut followed = 0;
        for lead in (0..parts).step_by(STRIDE) {
            let (split, from) = (firsts[lead], followed);
            followed += (from..lead).take_while(|&part| neighbours.reach(part).end <= split).count();
            let (behind, ahead) = discs.split_at_mut(split);
            let leading = || sweep(ahead, split, lead..parts.min(lead + STRIDE));
            parallel::both(leading, || sweep(behind, 0, from..followed));
        }
        sweep(discs, 0, followed..parts);
    });
}

/// `discs` are those from `first` on.
fn push_part(discs: &mut [Disc], first: usize, neighbours: &Neighbours, part: usize, grounds: &[&Terrain]) {
    for (a, near) in neighbours.in_part(part) {
        let mut disc = discs[a - first];
        for &b in near {
            let other = &mut discs[b as usize - first];
            if !disc.is_within(0, other) {
                continue;
            }
            let offset = disc.position - other.position;
            let distance = offset.length();
            let Some((reach, share)) = disc.contact(other).filter(|&(reach, _)| distance < reach) else {
                continue;
            };
            let push = (offset + scatter(disc.walker, other.walker)).with_length(reach + SLACK - distance);
            let own = push.scaled(share, 8);
            disc.shove(own, grounds[a]);
            other.shove(own - push, grounds[b as usize]);
        }
        discs[a - first] = disc;
    }
}

/// A slight skew to a push, different for each pair, which parts two on one spot and buckles a row between walls.
#[inline]
fn scatter(a: u32, b: u32) -> Point {
    let bits = a.wrapping_mul(0x9e37_79b9).wrapping_add(b).wrapping_mul(0x85eb_ca6b);
    Point::new(((bits as i32) >> 27) | 1, (((bits << 5) as i32) >> 27) | 1)
}
