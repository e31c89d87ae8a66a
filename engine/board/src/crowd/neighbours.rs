//! Which discs are near each other, worked out afresh for each tick.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use moonkeep_grid::{Cell, ONE, Point};

use crate::crowd::agent::{Disc, Role};
use crate::parallel;

/// How far beyond its edge a steering mover notices others.
const NOTICE: u32 = ONE as u32 / 2;
/// The same for one at rest, who need only look for overlaps.
const GRAZE: u32 = ONE as u32 / 16;
/// Bounds the work in a heap of movers on one spot.
const MOST: usize = 32;
/// How many movers a thread takes at a time.
pub(crate) const PART: usize = 256;

#[derive(Default)]
pub(crate) struct Neighbours {
    /// The table of one-cell buckets is `1 << bits` a side, and wraps round.
    bits: u32,
    /// Where each bucket's discs start.
    buckets: Vec<u32>,
    /// One for each [`PART`] discs.
    parts: Vec<Lists>,
}

/// The neighbours of each disc in turn, and where each disc's start.
#[derive(Default)]
struct Lists {
    all: Vec<u32>,
    starts: Vec<u32>,
    /// Holds these discs and their neighbours.
    reach: Range<usize>,
}

impl Neighbours {
    #[inline]
    pub fn of(&self, disc: usize) -> &[u32] {
        let (Lists { all, starts, .. }, place) = (&self.parts[disc / PART], disc % PART);
        &all[starts[place] as usize..starts[place + 1] as usize]
    }

    pub fn part_count(&self) -> usize {
        self.parts.len()
    }

    /// Each disc of a part, with its neighbours.
    #[inline]
    pub fn in_part(&self, part: usize) -> impl Iterator<Item = (usize, &[u32])> {
        let Lists { all, starts, .. } = &self.parts[part];
        (part * PART..).zip(starts.windows(2).map(|ends| &all[ends[0] as usize..ends[1] as usize]))
    }

    /// At least the discs of a part, and their neighbours.
    pub fn reach(&self, part: usize) -> &Range<usize> {
        &self.parts[part].reach
    }

    #[inline]
    fn bucket(&self, cell: Cell) -> usize {
        let mask = (1 << self.bits) - 1;
        (((cell.y & mask) << self.bits) | (cell.x & mask)) as usize
    }

    /// Puts `unsorted` into `discs` row by row, so that neighbours are near in memory too, and lists them.
    /// Returns the work that it took, and stops looking once that is more than `work_left`.
    pub fn find(&mut self, unsorted: &[Disc], discs: &mut Vec<Disc>, work_left: u64) -> u64 {
        self.sort(unsorted, discs);
        let widest = discs.iter().map(|disc| disc.radius).max().unwrap_or(0);
        let (mut parts, done) = (std::mem::take(&mut self.parts), AtomicU64::new(0));
        parts.resize_with(discs.len().div_ceil(PART), Lists::default);
        parallel::in_parts(&mut parts, 1, |part, lists| {
            let work_left = work_left.saturating_sub(done.load(Relaxed));
            done.fetch_add(self.list(discs, part * PART, widest, &mut lists[0], work_left), Relaxed);
        });
        self.parts = parts;
        done.into_inner()
    }

    /// Lists the neighbours of the part that begins at `first`.
    fn list(&self, discs: &[Disc], first: usize, widest: u32, lists: &mut Lists, work_left: u64) -> u64 {
        lists.all.clear();
        lists.starts.clear();
        lists.starts.push(0);
        let mut work = 0;
        for (index, disc) in discs.iter().enumerate().skip(first).take(PART) {
            let gap = if disc.role == Role::Steering { NOTICE } else { GRAZE };
            let reach = (disc.radius + gap + widest) as i32;
            let (min, max) =
                (disc.position - Point::new(reach, reach), disc.position + Point::new(reach, reach));
            let (min, max) = (min.cell(), max.cell());
            let (mut found, mut count) = ([0; MOST + 1], 0);
            for y in min.y..max.y + 1 {
                for run in self.row(y, min.x, max.x) {
                    if work > work_left {
                        break;
                    }
                    for (other, number) in discs[run.clone()].iter().zip(run) {
                        if count == MOST {
                            break;
                        }
                        // Writing each and counting only some spares a branch that cannot be predicted.
                        work += 1;
                        found[count] = number as u32;
                        count += usize::from(disc.is_within(gap, other) & (number != index));
                    }
                }
            }
            lists.all.extend_from_slice(&found[..count]);
            lists.starts.push(lists.all.len() as u32);
        }
        let own = (first as u32, discs.len().min(first + PART) as u32 - 1);
        let (least, most) = lists.all.iter().fold(own, |(least, most), &it| (least.min(it), most.max(it)));
        lists.reach = least as usize..most as usize + 1;
        work
    }

    fn sort(&mut self, unsorted: &[Disc], discs: &mut Vec<Disc>) {
        self.bits = (unsorted.len() * 4).max(1).ilog2().div_ceil(2).max(6);
        self.buckets.clear();
        self.buckets.resize((1 << (2 * self.bits)) + 1, 0);
        for disc in unsorted {
            let bucket = self.bucket(disc.position.cell());
            self.buckets[bucket] += 1;
        }
        let mut total = 0;
        for count in &mut self.buckets {
            total += *count;
            *count = total;
        }
        discs.clear();
        discs.extend_from_slice(unsorted);
        for disc in unsorted.iter().rev() {
            let bucket = self.bucket(disc.position.cell());
            self.buckets[bucket] -= 1;
            discs[self.buckets[bucket] as usize] = *disc;
        }
    }

    /// The discs in part of a row of buckets: two runs if it wraps round.
    #[inline]
    fn row(&self, y: i32, first: i32, last: i32) -> [Range<usize>; 2] {
        let [start, first, last] = [0, first, last].map(|x| self.bucket(Cell::new(x, y)));
        let run = |from: usize, to: usize| self.buckets[from] as usize..self.buckets[to] as usize;
        match first <= last {
            true => [run(first, last + 1), 0..0],
            false => [run(first, start + (1 << self.bits)), run(start, last + 1)],
        }
    }
}
