//! A look's `edges`: the tiles that terrain picks from, and where they lie on its sheet.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde_json::Value as Json;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Sides,
    Blob,
    Corners,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Edges {
    pub kind: Kind,
    /// With none, the look joins only itself.
    pub group: Option<u64>,
    /// Of corner tiles, if it is not that of the look.
    pub z: Option<f32>,
    cell: [u32; 2],
    columns: u32,
    rows: u32,
}

impl Edges {
    /// From the `edges` of a look whose own cell is `cell`.
    pub fn read(edges: &Json, cell: [u32; 2]) -> Option<Edges> {
        let (kind, count) = match edges["kind"].as_str()? {
            "blob" => (Kind::Blob, 47),
            "corners" => (Kind::Corners, 16),
            _ => (Kind::Sides, 16u32),
        };
        let whole = |number: &Json| number.as_f64().map(|number| u32::from(number as u16));
        let columns = whole(&edges["columns"]).unwrap_or(count).max(1);
        Some(Edges {
            kind,
            z: edges["z"].as_f64().map(|z| z as f32),
            group: edges["group"].as_str().map(|name| FxBuildHasher.hash_one(name)),
            cell: [0, 1].map(|axis| whole(&edges["cell"][axis]).unwrap_or(cell[axis])),
            columns,
            rows: count.div_ceil(columns),
        })
    }

    /// The sheet's cell for a tile. Each frame of an animation has its rows below those of the last.
    pub fn cell(&self, tile: u32, frame: u32) -> [u32; 2] {
        [self.cell[0] + tile % self.columns, self.cell[1] + tile / self.columns + frame * self.rows]
    }
}
