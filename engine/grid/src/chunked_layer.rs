//! A layer in chunks, each of the narrowest integers that fit, and shared between copies until it is written.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Cell, Layer, Size};

/// The cells in a chunk, which follow each other row by row. One write may repack them all, so they are few.
const CHUNK: usize = 512;
/// What a chunk takes besides its values, counted alike on every platform.
const HEADER_BYTES: usize = 48;

/// The narrowest width that holds a value. Up to 8 bits are unsigned.
#[inline]
fn bits_for(value: i32) -> u32 {
    match value {
        0 => 0,
        1..=255 => (value.ilog2() + 1).next_power_of_two(),
        -0x8000..=0x7fff => 16,
        _ => 32,
    }
}

/// Values that are not all 0, exactly as wide as the widest needs, so that equal values take equal room.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Chunk {
    bits: u32,
    /// How many values need all those bits.
    widest: u32,
    words: Box<[u32]>,
}

impl Chunk {
    fn pack(values: &[i32; CHUNK]) -> Option<Arc<Self>> {
        let (least, most) = values.iter().fold((0, 0), |(least, most), &it| (it.min(least), it.max(most)));
        let bits = Some(bits_for(least).max(bits_for(most))).filter(|&bits| bits > 0)?;
        let narrower = if bits == 32 { -0x8000..=0x7fff } else { 0..=(1 << (bits / 2)) - 1 };
        let widest = values.iter().filter(|&value| !narrower.contains(value)).count() as u32;
        let word = |values: &[i32]| {
            values.iter().rev().fold(0u32, |word, &it| word.unbounded_shl(bits) | (it as u32 & mask(bits)))
        };
        let words = values.chunks_exact(32 / bits as usize).map(word).collect();
        Some(Arc::new(Self { bits, widest, words }))
    }

    fn unpack(chunk: Option<&Self>) -> [i32; CHUNK] {
        let mut values = [0; CHUNK];
        let Some(chunk) = chunk else { return values };
        for (values, &word) in values.chunks_exact_mut(32 / chunk.bits as usize).zip(&chunk.words) {
            if word != 0 {
                (0..)
                    .zip(values)
                    .for_each(|(place, value)| *value = chunk.read(word >> (place * chunk.bits)));
            }
        }
        values
    }

    #[inline]
    fn read(&self, word: u32) -> i32 {
        if self.bits == 16 { (word as i16).into() } else { (word & mask(self.bits)) as i32 }
    }

    #[inline]
    fn get(&self, place: usize) -> i32 {
        let bit = place * self.bits as usize;
        self.read(self.words[bit / 32] >> (bit % 32))
    }

    /// Replaces a value with one that leaves the width as it is.
    #[inline]
    fn replace(&mut self, place: usize, old: i32, new: i32) {
        let bit = place * self.bits as usize;
        self.words[bit / 32] ^= ((old ^ new) as u32 & mask(self.bits)) << (bit % 32);
        self.widest += u32::from(bits_for(new) == self.bits);
        self.widest -= u32::from(bits_for(old) == self.bits);
    }

    fn bytes(chunk: &Option<Arc<Self>>) -> usize {
        chunk.as_ref().map_or(0, |chunk| HEADER_BYTES + size_of_val(&*chunk.words))
    }
}

#[inline]
fn mask(bits: u32) -> u32 {
    u32::MAX >> (32 - bits)
}

/// SplitMix64's last step, which spreads each bit over all, and leaves 0 as it is.
#[inline]
pub fn scramble(bits: u64) -> u64 {
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// One cell's part of a layer's checksum.
#[inline]
fn term(index: usize, value: i32) -> u64 {
    if value == 0 { 0 } else { scramble(((index as u64) << 32) | u64::from(value as u32)) }
}

/// A grid of integers, of 0 to 32 bits as each part needs. Cloning is free.
///
/// It is serialised and hashed as the [`Layer`] of the same values is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Layer", into = "Layer")]
pub struct ChunkedLayer {
    size: Size,
    /// The sums over all chunks, and over all cells.
    bytes: usize,
    checksum: u64,
    chunks: Arc<[Option<Arc<Chunk>>]>,
}

impl ChunkedLayer {
    /// All 0.
    pub fn new(size: Size) -> Self {
        Self { size, bytes: 0, checksum: 0, chunks: vec![None; size.count().div_ceil(CHUNK)].into() }
    }

    /// From its values, row by row. Any that are missing are 0.
    pub fn from_values(size: Size, values: impl IntoIterator<Item = i32>) -> Self {
        let (mut values, mut checksum) = (values.into_iter(), 0);
        let chunk = |first| {
            let mut chunk = [0; CHUNK];
            for ((index, slot), value) in (first..size.count()).zip(&mut chunk).zip(&mut values) {
                (*slot, checksum) = (value, checksum ^ term(index, value));
            }
            Chunk::pack(&chunk)
        };
        let chunks: Arc<[_]> = (0..size.count()).step_by(CHUNK).map(chunk).collect();
        Self { size, bytes: chunks.iter().map(Chunk::bytes).sum(), checksum, chunks }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether every value is 0.
    #[inline]
    pub fn is_blank(&self) -> bool {
        self.bytes == 0
    }

    /// Whether every value is 0 or 1.
    pub fn is_binary(&self) -> bool {
        self.chunks.iter().flatten().all(|chunk| chunk.bits == 1)
    }

    /// The value of a cell; 0 outside.
    #[inline]
    pub fn get(&self, cell: Cell) -> i32 {
        self.size.index(cell).map_or(0, |index| self.at(index))
    }

    /// The value at [`Size::index`].
    #[inline]
    pub fn at(&self, index: usize) -> i32 {
        self.chunks[index / CHUNK].as_ref().map_or(0, |chunk| chunk.get(index % CHUNK))
    }

    /// Every value, row by row.
    pub fn values(&self) -> impl Iterator<Item = i32> {
        (0..self.size.count()).map(|index| self.at(index))
    }

    /// Writes the cell at `index`, and says whether that changed it.
    #[inline]
    pub fn set(&mut self, index: usize, value: i32) -> bool {
        let old = self.at(index);
        if old != value {
            self.replace(index, old, value);
        }
        old != value
    }

    fn replace(&mut self, index: usize, old: i32, new: i32) {
        assert!(index < self.size.count(), "the cell is outside the layer");
        self.checksum ^= term(index, old) ^ term(index, new);
        let keeps_width = |chunk: &Chunk| {
            let is_last_of_widest = chunk.widest == 1 && bits_for(old) == chunk.bits;
            bits_for(new) == chunk.bits || (bits_for(new) < chunk.bits && !is_last_of_widest)
        };
        match &mut Arc::make_mut(&mut self.chunks)[index / CHUNK] {
            Some(chunk) if keeps_width(chunk) => Arc::make_mut(chunk).replace(index % CHUNK, old, new),
            chunk => {
                let mut values = Chunk::unpack(chunk.as_deref());
                values[index % CHUNK] = new;
                self.bytes -= Chunk::bytes(chunk);
                *chunk = Chunk::pack(&values);
                self.bytes += Chunk::bytes(chunk);
            }
        }
    }

    /// Keeps the cells that both sizes have; new ones are 0.
    pub fn resize(&mut self, size: Size) {
        *self = match self.is_blank() {
            true => Self::new(size),
            false => Self::from_values(size, size.area().cells().map(|cell| self.get(cell))),
        };
    }

    /// Replaces every value, row by row.
    pub fn map(&mut self, change: impl FnMut(i32) -> i32) {
        *self = Self::from_values(self.size, self.values().map(change));
    }

    /// A hash of the values that each write keeps up. It is the same on every platform.
    pub fn checksum(&self) -> u64 {
        self.checksum
    }

    /// The bytes of its chunks. They depend on the values alone, and not on how those came to be.
    #[inline]
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// The bytes that it does not share with an earlier copy.
    pub fn bytes_since(&self, earlier: &Self) -> usize {
        if Arc::ptr_eq(&self.chunks, &earlier.chunks) {
            return 0;
        }
        let address = |chunk: &Option<Arc<Chunk>>| chunk.as_ref().map(Arc::as_ptr);
        let own = self.chunks.iter().enumerate();
        let own =
            own.filter(|&(number, chunk)| address(chunk) != earlier.chunks.get(number).and_then(address));
        size_of_val(&*self.chunks) + own.map(|(_, chunk)| Chunk::bytes(chunk)).sum::<usize>()
    }
}

impl Hash for ChunkedLayer {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size, self.size.count()).hash(state);
        for (chunk, first) in self.chunks.iter().zip((0..).step_by(CHUNK)) {
            i32::hash_slice(&Chunk::unpack(chunk.as_deref())[..CHUNK.min(self.size.count() - first)], state);
        }
    }
}

impl From<Layer> for ChunkedLayer {
    fn from(layer: Layer) -> Self {
        Self::from_values(layer.size(), layer.cells().iter().copied())
    }
}

impl From<ChunkedLayer> for Layer {
    fn from(layer: ChunkedLayer) -> Self {
        Self::from_values(layer.size, layer.values().collect())
    }
}
