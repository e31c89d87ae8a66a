//! Where a straight run across ground of uniform cost must stop, as bits that are scanned 56 cells at a time.

use crate::{Cell, Size};

/// One bit for each cell and straight direction, laid out so that a step in that direction is the next bit.
///
/// A run stops where it cannot go on, and where a way opens to one side that was shut a step before. Every
/// row and column ends in a stop, so a scan needs no other bound.
#[derive(Clone, Debug)]
pub(crate) struct Stops {
    size: Size,
    planes: [Vec<u8>; 4],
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
        let mut stops = Self { size, planes: std::array::from_fn(|_| vec![0; size.count() / 8 + 9]) };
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
            let byte = &mut self.planes[way][bit / 8];
            *byte = (*byte & !(1 << (bit % 8))) | (u8::from(stops) << (bit % 8));
        }
    }

    /// How many steps there are to the next stop, from a cell that has an exit in this direction.
    #[inline(always)]
    pub fn run(&self, cell: Cell, way: usize) -> u32 {
        let bit = self.bit(cell, way);
        let mut first = bit + 1;
        while let Some(bytes) =
            self.planes[way].get(first / 8..first / 8 + 8).and_then(|it| it.try_into().ok())
        {
            let ahead = u64::from_le_bytes(bytes) >> (first % 8);
            if ahead != 0 {
                return (first - bit) as u32 + ahead.trailing_zeros();
            }
            first += 56;
        }
        0
    }
}
