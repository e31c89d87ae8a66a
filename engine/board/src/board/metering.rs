//! What a board costs: the work of each call, and the memory that it holds.
//!
//! Work must be counted alike on a machine that has just loaded the match and on one whose caches are warm. So each
//! *count*, which is a tick or an input, starts as if all were cold. Making a cache for the first time in a count is
//! then either free, where the limit on memory bounds it, or paid in full whether it was at hand or not.

use moonkeep_grid::Size;

use crate::board::Board;
use crate::fog::Fog;
use crate::work::{Budget, STEP};

const ENTITY_BYTES: usize = 160;
const LINK_BYTES: usize = 64;
/// The router's two searches keep this much for each cell.
const SEARCH_BYTES: usize = 28;
/// For each cell: the least that a layer counts for, so that writing small values never runs out of memory,
/// and what a fog keeps besides its remembered layers.
const LEAST_LAYER_BYTES: u64 = 1;
const FOG_BYTES: u64 = 5;

impl Board {
    #[inline]
    fn work(&self) -> u64 {
        self.work.done + self.router.work() + self.router.upkeep() + self.index.work()
    }

    /// What is left of the budget of the call in hand.
    #[inline]
    pub(super) fn work_left(&self) -> u64 {
        self.work.limit.saturating_sub(self.work())
    }

    /// Makes a call, and says how many steps it took.
    #[inline]
    pub fn metered<T>(&mut self, budget: Budget, call: impl FnOnce(&mut Self) -> T) -> (T, u64) {
        if self.work.count != budget.count {
            self.begin_count(budget.count);
        }
        self.work.limit = self.work.paid + (budget.steps + 1) * STEP;
        let result = call(self);
        let steps = (self.work() - self.work.paid) / STEP;
        (self.work.paid, self.work.limit) = (self.work.paid + steps * STEP, u64::MAX);
        (result, steps)
    }

    #[cold]
    fn begin_count(&mut self, count: u64) {
        (self.work.count, self.work.paid) = (count, self.work());
        self.navigations.iter_mut().for_each(|navigation| navigation.begin_count());
        self.viewers.are_paid = false;
    }

    /// The work of writing every cell of every layer and fog.
    pub(super) fn count_every_cell(&mut self) {
        let fog_layers = self.viewers.fog_count() * (2 + self.rules.remembered());
        let per_cell = self.planes.len() + self.dormant_layers.len() + fog_layers + 4 * self.visions.len();
        self.work.done += self.size.count() as u64 * per_cell as u64 + 2 * self.entities.len() as u64;
    }

    /// Roughly the bytes that it holds.
    pub fn memory(&self) -> u64 {
        self.memory_at(self.size)
    }

    /// Roughly the bytes that it would hold, were it of this size.
    pub fn memory_at(&self, size: Size) -> u64 {
        let cells = u64::from(size.width) * u64::from(size.height);
        // Longer rows spread the same values over more chunks.
        let spread = u64::from(size.width.div_ceil(self.size.width.max(1)));
        let resized = |bytes: usize, layers: usize| (bytes as u64 * spread).min(4 * cells * layers as u64);
        let planes = self.planes.iter().map(|plane| resized(plane.layer.bytes() + plane.stamps.bytes(), 2));
        let dormant = self.dormant_layers.values().map(|layer| resized(layer.bytes(), 1));
        let layers: u64 = planes.chain(dormant).map(|bytes| bytes.max(LEAST_LAYER_BYTES * cells)).sum();
        let remembered = self.rules.remembered();
        let fog = |fog: &Fog| {
            // Even a blank layer has a pointer for each chunk.
            FOG_BYTES * cells + resized(fog.bytes, fog.layer_count()) + remembered as u64 * cells / 64
        };
        let fogs: u64 = self.fogs.iter().map(fog).sum();

        let navigations = self.navigations.iter().zip(&self.rules.navigations);
        let baked = navigations.filter(|(navigation, _)| navigation.terrain.is_some());
        let terrains: usize = baked.map(|(_, spec)| spec.bytes_per_cell()).sum();
        let searches = if terrains > 0 { SEARCH_BYTES } else { 0 };
        let visions = 2 * self.visions.iter().filter(|vision| vision.is_made()).count();
        let links: usize = self.navigations.iter().map(|navigation| navigation.links.len()).sum();
        let things = self.entities.len() * ENTITY_BYTES + links * LINK_BYTES;
        let caches = cells * (terrains + searches + visions) as u64 + self.viewers.memory();
        layers + fogs + caches + things as u64
    }
}
