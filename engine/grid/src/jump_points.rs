//! Where a straight run across ground of uniform cost must stop, as bits that are scanned 64 cells at a time.

use crate::{Cell, Size};

/// One bit for each cell and straight direction, laid out so that a step in that direction is the next bit.
///
/// A run stops where it cannot go on, and where a way opens to one side that was shut a step before. Every
/// row and column ends in a stop, so a scan needs no other bound.
#[derive(Clone, Debug)]
pub(crate) struct Stops {
    size: Size,
    planes: [Vec<u64>; 4],
}

/// The ways out of a cell that a shortest route may turn into, having come in the straight direction `way`,
/// and that it could not have taken as cheaply from the cell before.
#[inline]
pub(crate) fn turns(exits: u8, way: usize) -> u8 {
    const TURNS: [[u8; 256]; 4] = {
        let mut table = [[0; 256]; 4];
        let mut entry = 0;
        while entry < 4 * 256 {
            let (way, exits) = (entry / 256, entry % 256);
            let (right, back, left) = ((way + 1) % 4, (way + 2) % 4, (way + 3) % 4);
            let mut turns = 0;
            if exits & (1 << right) != 0 && exits & (16 << right) == 0 {
                turns |= (1 << right) | (16 << way);
            }
            if exits & (1 << left) != 0 && exits & (16 << back) == 0 {
                turns |= (1 << left) | (16 << left);
            }
            table[way][exits] = (turns & exits) as u8;
            entry += 1;
        }
        table
    };
    static TABLE: [[u8; 256]; 4] = TURNS;
    TABLE[way][usize::from(exits)]
}

impl Stops {
    pub fn new(size: Size, exits: &[u8]) -> Self {
        let mut stops = Self { size, planes: std::array::from_fn(|_| vec![0; size.count() / 64 + 2]) };
        size.area().cells().for_each(|cell| stops.set(cell, exits[size.offset(cell)]));
        stops
    }

    #[inline]
    fn bit(&self, cell: Cell, way: usize) -> usize {
        let forward = match way % 2 {
            0 => self.size.offset(cell),
            _ => cell.x as usize * self.size.height as usize + cell.y as usize,
        };
        if way < 2 { forward } else { self.size.count() - 1 - forward }
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, exits: u8) {
        for way in 0..4 {
            let (bit, stops) = (self.bit(cell, way), exits & (1 << way) == 0 || turns(exits, way) != 0);
            let word = &mut self.planes[way][bit / 64];
            *word = (*word & !(1 << (bit % 64))) | (u64::from(stops) << (bit % 64));
        }
    }

    /// How many steps there are to the next stop, from a cell that has an exit in this direction.
    #[inline(always)]
    pub fn run(&self, cell: Cell, way: usize) -> u32 {
        let (plane, first) = (&self.planes[way], self.bit(cell, way) + 1);
        let mut word = first / 64;
        loop {
            let pair = &plane[word..word + 2];
            let ahead = (((u128::from(pair[1]) << 64) | u128::from(pair[0])) >> (first % 64)) as u64;
            if ahead != 0 {
                return (word - first / 64) as u32 * 64 + ahead.trailing_zeros() + 1;
            }
            word += 1;
        }
    }
}
