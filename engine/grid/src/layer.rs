//! One integer for each cell, shared between copies until one of them is written.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Cell, MAX_CELLS, MAX_SIDE, Size};

/// A grid of integers. Cloning is free.
///
/// It is serialised as one string for each row, in which `0*12 3 1*2` is twelve zeros, a three and two ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Rows", into = "Rows")]
pub struct Layer {
    size: Size,
    cells: Arc<Vec<i32>>,
}

impl Layer {
    pub fn filled(size: Size, value: i32) -> Self {
        Self { size, cells: Arc::new(vec![value; size.count()]) }
    }

    pub(crate) fn from_values(size: Size, values: Vec<i32>) -> Self {
        Self { size, cells: Arc::new(values) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Every value, row by row.
    #[inline]
    pub fn cells(&self) -> &[i32] {
        &self.cells
    }

    /// The value of a cell; 0 outside.
    #[inline]
    pub fn get(&self, cell: Cell) -> i32 {
        self.size.index(cell).map_or(0, |index| self.cells[index])
    }

    /// Writes the cell at `index`, and says whether that changed it.
    #[inline]
    pub fn set(&mut self, index: usize, value: i32) -> bool {
        let changed = self.cells[index] != value;
        if changed {
            Arc::make_mut(&mut self.cells)[index] = value;
        }
        changed
    }

    /// Keeps the cells that both sizes have; new ones are 0.
    pub fn resize(&mut self, size: Size) {
        *self = Self { size, cells: Arc::new(size.area().cells().map(|cell| self.get(cell)).collect()) };
    }

    /// Replaces every value.
    pub fn map(&mut self, change: impl FnMut(i32) -> i32) {
        self.cells = Arc::new(self.cells.iter().copied().map(change).collect());
    }
}

/// A layer as runs of equal values, which is small where it is even.
#[derive(Clone, Debug)]
pub struct Runs {
    size: Size,
    runs: Box<[(i32, u32)]>,
}

impl Runs {
    pub fn of(layer: &Layer) -> Self {
        let runs = layer.cells.chunk_by(|a, b| a == b).map(|run| (run[0], run.len() as u32));
        Self { size: layer.size, runs: runs.collect() }
    }

    pub fn to_layer(&self) -> Layer {
        let mut cells = Vec::with_capacity(self.size.count());
        self.runs.iter().for_each(|&(value, count)| cells.resize(cells.len() + count as usize, value));
        Layer { size: self.size, cells: Arc::new(cells) }
    }

    /// The bytes that it holds.
    pub fn weight(&self) -> usize {
        size_of_val(&*self.runs)
    }
}

#[derive(Serialize, Deserialize)]
struct Rows {
    width: u32,
    rows: Vec<String>,
}

impl From<Layer> for Rows {
    fn from(layer: Layer) -> Self {
        let width = layer.size.width as usize;
        let word = |run: &[i32]| match run.len() {
            1 => run[0].to_string(),
            count => format!("{}*{count}", run[0]),
        };
        let row = |y: usize| {
            let runs = layer.cells[y * width..][..width].chunk_by(|a, b| a == b);
            runs.map(word).collect::<Vec<_>>().join(" ")
        };
        Self { width: layer.size.width, rows: (0..layer.size.height as usize).map(row).collect() }
    }
}

impl TryFrom<Rows> for Layer {
    type Error = String;

    fn try_from(Rows { width, rows }: Rows) -> Result<Self, String> {
        let size = Size::new(width, rows.len().try_into().unwrap_or(u32::MAX));
        if !size.is_allowed() {
            return Err(format!("a layer may have at most {MAX_SIDE} cells a side and {MAX_CELLS} in all"));
        }
        let mut cells = Vec::with_capacity(size.count());
        for (y, row) in rows.iter().enumerate() {
            let end = cells.len() + width as usize;
            let misfit = || format!("row {y} of a layer does not hold {width} cells");
            for word in row.split_whitespace() {
                let (value, count) = word.split_once('*').unwrap_or((word, "1"));
                let (Ok(value), Ok(count)) = (value.parse::<i32>(), count.parse::<usize>()) else {
                    return Err(format!(
                        "row {y} of a layer holds \"{word}\", which is not VALUE or VALUE*COUNT"
                    ));
                };
                if count > end - cells.len() {
                    return Err(misfit());
                }
                cells.resize(cells.len() + count, value);
            }
            if cells.len() != end {
                return Err(misfit());
            }
        }
        Ok(Self { size, cells: Arc::new(cells) })
    }
}
