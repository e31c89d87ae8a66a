//! The match's random numbers.

use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

/// All that needs saving of a generator.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Draws {
    pub seed: u64,
    pub drawn: u64,
}

/// Bits are mapped to ranges here, since `rand` changes its own mapping between releases.
pub(crate) struct Rng {
    pub draws: Draws,
    bits: Pcg64Mcg,
}

impl Rng {
    pub fn resume(draws: Draws) -> Self {
        let mut bits = Pcg64Mcg::seed_from_u64(draws.seed);
        bits.advance(draws.drawn.into());
        Self { draws, bits }
    }

    pub fn new(seed: u64) -> Self {
        Self::resume(Draws { seed, drawn: 0 })
    }

    fn next(&mut self) -> u64 {
        self.draws.drawn = self.draws.drawn.wrapping_add(1);
        self.bits.next_u64()
    }

    /// From 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.next() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// From 0 up to, but not including, `count`.
    pub fn below(&mut self, count: u64) -> u64 {
        ((u128::from(self.next()) * u128::from(count)) >> 64) as u64
    }
}
