//! Numbers that cross between Lua and Rust in bulk, in one buffer, since a call for each would cost more
//! than drawing them. `lua/scene/transfer_buffer.lua` is the other end.

use crate::colour::Colour;
use crate::rect::{Point, point};

#[derive(Default)]
pub(crate) struct Writer(pub Vec<u8>);

impl Writer {
    #[inline]
    pub fn put(&mut self, number: impl Into<f64>) {
        self.0.extend_from_slice(&number.into().to_le_bytes());
    }
}

/// Eight numbers, which is what Lua writes at a time.
#[derive(Clone, Copy, Default)]
pub(crate) struct Record([f64; 8]);

impl Record {
    #[inline]
    pub fn number(&self, index: usize) -> f32 {
        self.0[index] as f32
    }

    #[inline]
    pub fn whole(&self, index: usize) -> u32 {
        self.0[index] as u32
    }

    #[inline]
    pub fn point(&self, index: usize) -> Point {
        point(self.number(index), self.number(index + 1))
    }

    #[inline]
    pub fn colour(&self, index: usize) -> Colour {
        Colour::packed(self.whole(index))
    }
}

pub(crate) fn records(bytes: &[u8]) -> impl Iterator<Item = Record> {
    let (numbers, _) = bytes.as_chunks::<8>();
    numbers.as_chunks::<8>().0.iter().map(|record| Record(record.map(f64::from_le_bytes)))
}
