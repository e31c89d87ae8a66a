//! A map in memory: layers in which each cell holds one thing or none.

mod file;
mod import;
mod regions;
mod tile;
mod tiled;

use std::collections::HashSet;

pub use import::Import;
use moonkeep_sim::Problem;
use moonkeep_sim::board::Tiling;
pub use regions::Region;
use serde_json::Value;
pub use tile::Tile;
pub(crate) use tiled::TiledMap;

use crate::catalogue::Catalogue;

pub type Cell = (i32, i32);

/// The longest side that the editor draws.
pub const MOST_SIDE: i32 = 1024;

/// No trait may be called this.
const NAME: &str = "name";

/// What a cell of a layer holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Piece {
    pub prototype: String,
    pub team: Option<u8>,
    /// Its own values, by trait, as the catalogue has a prototype's. Its [name](Self::name) is among them.
    pub traits: Value,
}

/// A piece that has more to it than a character can say.
#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    pub layer: usize,
    pub cell: Cell,
    pub piece: Piece,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub name: String,
    /// Prototypes, each with the character that the file had for it.
    legend: Vec<(Option<char>, String)>,
    /// Row by row: 0, or one more than a place in the legend.
    cells: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    width: i32,
    height: i32,
    tiling: Tiling,
    pub(crate) doc: Option<String>,
    layers: Vec<Layer>,
    things: Vec<Thing>,
    pub regions: Vec<Region>,
}

/// Part of a map, with every layer.
#[derive(Clone, Debug)]
pub struct Clip {
    pub size: Cell,
    /// Each with its offset from the corner, which keeps the shape of hexes wherever they are pasted.
    pieces: Vec<(String, Cell, Piece)>,
}

impl Piece {
    pub fn of(prototype: &str) -> Piece {
        Piece { prototype: prototype.into(), ..Piece::default() }
    }

    /// What triggers call it.
    pub fn name(&self) -> Option<&str> {
        self.traits[NAME].as_str()
    }

    /// An empty one takes it away.
    pub fn set_name(&mut self, name: &str) {
        crate::value::put(&mut self.traits, NAME, Some(name).filter(|name| !name.is_empty()).into());
    }
}

impl Layer {
    /// The prototypes that [`Self::cells`] counts from 1.
    pub fn prototypes(&self) -> impl Iterator<Item = &str> {
        self.legend.iter().map(|(_, name)| name.as_str())
    }

    pub fn cells(&self) -> &[u16] {
        &self.cells
    }

    fn number(&mut self, prototype: &str) -> u16 {
        let known = self.prototypes().position(|name| name == prototype);
        known.unwrap_or_else(|| {
            self.legend.push((None, prototype.into()));
            self.legend.len() - 1
        }) as u16
            + 1
    }
}

/// The cells of the rectangle with these two corners.
pub fn rectangle(a: Cell, b: Cell) -> impl Iterator<Item = Cell> {
    (a.1.min(b.1)..=a.1.max(b.1)).flat_map(move |y| (a.0.min(b.0)..=a.0.max(b.0)).map(move |x| (x, y)))
}

/// The cells from one to another, with no gaps.
pub fn line(a: Cell, b: Cell) -> impl Iterator<Item = Cell> {
    let steps = (b.0 - a.0).abs().max((b.1 - a.1).abs());
    let along = move |from: i32, to: i32, step| {
        from + ((to - from) as f32 * step as f32 / steps.max(1) as f32).round() as i32
    };
    (0..=steps).map(move |step| (along(a.0, b.0, step), along(a.1, b.1, step)))
}

fn check_size(width: i64, height: i64) -> Result<Cell, Problem> {
    if [width, height].iter().all(|side| (1..=MOST_SIDE.into()).contains(side)) {
        return Ok((width as i32, height as i32));
    }
    Err(Problem::new(format!(
        "this map is {width}×{height} cells, and the editor draws sides of 1 to {MOST_SIDE}"
    )))
}

impl Map {
    /// An empty map with the game's layers.
    pub fn new(width: i64, height: i64, catalogue: &Catalogue) -> Result<Map, Problem> {
        let (width, height) = check_size(width, height)?;
        let (doc, layers, things, regions) = Default::default();
        let mut map = Map { width, height, tiling: catalogue.tiling, doc, layers, things, regions };
        map.add_the_games_layers(catalogue);
        Ok(map)
    }

    pub fn size(&self) -> Cell {
        (self.width, self.height)
    }

    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    pub fn things(&self) -> &[Thing] {
        &self.things
    }

    /// Whether a region or a thing is called this.
    pub(crate) fn has_name(&self, name: &str) -> bool {
        self.regions.iter().any(|region| region.name == name)
            || self.things.iter().any(|thing| thing.piece.name() == Some(name))
    }

    /// The number of the layer with this name, which is added if it is new.
    pub fn layer(&mut self, name: &str) -> usize {
        self.layers.iter().position(|layer| layer.name == name).unwrap_or_else(|| self.add_layer(name))
    }

    fn add_the_games_layers(&mut self, catalogue: &Catalogue) {
        for rule in &catalogue.advice.layers {
            self.layer(&rule.name);
        }
    }

    fn add_layer(&mut self, name: &str) -> usize {
        let cells = vec![0; (self.width * self.height) as usize];
        self.layers.push(Layer { name: name.into(), legend: Vec::new(), cells });
        self.layers.len() - 1
    }

    fn index(&self, (x, y): Cell) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y)).then(|| (y * self.width + x) as usize)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.index(cell).is_some()
    }

    pub fn get(&self, layer: usize, cell: Cell) -> Option<Piece> {
        if let Some(thing) = self.things.iter().rfind(|thing| thing.layer == layer && thing.cell == cell) {
            return Some(thing.piece.clone());
        }
        let layer = self.layers.get(layer)?;
        layer.prototypes().nth(usize::from(layer.cells[self.index(cell)?]).checked_sub(1)?).map(Piece::of)
    }

    /// The cell of the piece that covers this one, which is another if that piece is larger than a cell.
    pub(crate) fn covering(&self, layer: usize, (x, y): Cell, catalogue: &Catalogue) -> Option<Cell> {
        let things = self.things.iter().filter(|thing| thing.layer == layer);
        let all = self.layers.get(layer)?.prototypes().chain(things.map(|thing| &*thing.piece.prototype));
        let reach =
            all.map(|name| catalogue.footprint(name)).map(|(width, height)| width.max(height)).max()?;
        let covers = |(left, top): &Cell| {
            let size = self.get(layer, (*left, *top)).map(|piece| catalogue.footprint(&piece.prototype));
            size.is_some_and(|(width, height)| x < left + width && y < top + height)
        };
        rectangle(((x + 1 - reach).max(0).min(x), (y + 1 - reach).max(0).min(y)), (x, y))
            .filter(covers)
            .last()
    }

    /// Puts a piece in some cells of a layer, or empties them. Cells outside the map are passed over.
    pub fn paint(&mut self, layer: usize, cells: impl IntoIterator<Item = Cell>, piece: Option<&Piece>) {
        let cells: Vec<_> = cells.into_iter().filter_map(|cell| Some((cell, self.index(cell)?))).collect();
        if cells.is_empty() {
            return;
        }
        if self.things.iter().any(|thing| thing.layer == layer) {
            let cleared: HashSet<_> = cells.iter().map(|(cell, _)| *cell).collect();
            self.things.retain(|thing| thing.layer != layer || !cleared.contains(&thing.cell));
        }
        let (plain, special) = match piece {
            Some(piece) if piece.team.is_some() || crate::value::members(&piece.traits).next().is_some() => {
                (0, Some(piece))
            }
            _ => (piece.map_or(0, |piece| self.layers[layer].number(&piece.prototype)), None),
        };
        for (cell, index) in cells {
            self.layers[layer].cells[index] = plain;
            self.things.extend(special.map(|piece| Thing { layer, cell, piece: piece.clone() }));
        }
    }

    /// Changes one piece. A thing keeps its place in the file's order, which games may rely on.
    pub fn amend(&mut self, layer: usize, cell: Cell, piece: Piece) {
        match self.things.iter_mut().rfind(|thing| thing.layer == layer && thing.cell == cell) {
            Some(thing) => thing.piece = piece,
            None => self.paint(layer, [cell], Some(&piece)),
        }
    }

    /// The cells of a stroke from one to another, with no gaps.
    pub(crate) fn line(&self, a: Cell, b: Cell) -> Vec<Cell> {
        match self.tiling.is_hex() {
            true => self.tiling.line(a.into(), b.into()).map(Cell::from).collect(),
            false => line(a, b).collect(),
        }
    }

    /// The cells under a round brush that reaches this far from its middle.
    pub(crate) fn disc(&self, (x, y): Cell, reach: i32) -> impl Iterator<Item = Cell> {
        let tiling = self.tiling;
        rectangle((x - reach, y - reach), (x + reach, y + reach)).filter(move |&cell| match tiling.is_hex() {
            true => tiling.steps((x, y).into(), cell.into()) <= reach as u32,
            false => (cell.0 - x).pow(2) + (cell.1 - y).pow(2) <= reach * (reach + 1),
        })
    }

    /// The cells that join `start` side to side and hold what it does.
    pub fn region(&self, layer: usize, start: Cell) -> Vec<Cell> {
        let mut kinds = self.layers[layer].cells.clone();
        let taken = self
            .things
            .iter()
            .filter(|thing| thing.layer == layer)
            .filter_map(|thing| self.index(thing.cell));
        taken.for_each(|index| kinds[index] = u16::MAX);
        let Some(wanted) = self.index(start).map(|index| kinds[index]) else { return Vec::new() };
        let (mut found, mut open) = (Vec::new(), vec![start]);
        while let Some((x, y)) = open.pop() {
            if let Some(index) = self.index((x, y)).filter(|index| kinds[*index] == wanted) {
                kinds[index] = !wanted;
                found.push((x, y));
                open.extend(self.tiling.neighbours((x, y).into()).map(Cell::from));
            }
        }
        found
    }

    pub fn copy(&self, a: Cell, b: Cell) -> Clip {
        let (left, top, mut pieces) = (a.0.min(b.0), a.1.min(b.1), Vec::new());
        for (number, layer) in self.layers.iter().enumerate() {
            let found = rectangle(a, b).filter_map(|cell| Some((cell, self.get(number, cell)?)));
            let offset = |cell: Cell| self.tiling.offset((left, top).into(), cell.into()).into();
            pieces.extend(found.map(|(cell, piece)| (layer.name.clone(), offset(cell), piece)));
        }
        Clip { size: ((a.0 - b.0).abs() + 1, (a.1 - b.1).abs() + 1), pieces }
    }

    pub fn clear(&mut self, a: Cell, b: Cell) {
        (0..self.layers.len()).for_each(|layer| self.paint(layer, rectangle(a, b), None));
    }

    /// Where the clip has nothing, the map keeps what it had.
    pub fn paste(&mut self, clip: &Clip, (left, top): Cell) {
        for (layer, offset, piece) in &clip.pieces {
            let layer = self.layer(layer);
            self.paint(layer, [self.tiling.step((left, top).into(), (*offset).into()).into()], Some(piece));
        }
    }

    /// Moves everything by `shift`, and drops what falls outside the new size.
    pub fn resize(&mut self, width: i64, height: i64, shift: Cell) -> Result<(), Problem> {
        let (old, near) = (self.clone(), |along: i32| along.clamp(-MOST_SIDE, MOST_SIDE));
        let (tiling, shift) = (self.tiling, (near(shift.0), near(shift.1)));
        let moved = |cell: Cell| Cell::from(tiling.step(cell.into(), shift.into()));
        (self.width, self.height) = check_size(width, height)?;
        for (number, layer) in old.layers.iter().enumerate() {
            let mut cells = vec![0; (self.width * self.height) as usize];
            for (cell, held) in rectangle((0, 0), (old.width - 1, old.height - 1)).zip(&layer.cells) {
                self.index(moved(cell)).inspect(|index| cells[*index] = *held);
            }
            self.layers[number].cells = cells;
        }
        let things = old.things.into_iter().map(|thing| Thing { cell: moved(thing.cell), ..thing });
        self.things = things.filter(|thing| self.contains(thing.cell)).collect();
        self.regions =
            old.regions.iter().filter_map(|region| region.moved_within(shift, self.size())).collect();
        Ok(())
    }

    /// Visits the full name of each prototype that the map uses.
    pub fn each_prototype(&mut self, catalogue: &Catalogue, visit: &mut dyn FnMut(&mut String)) {
        for Layer { legend, cells, .. } in &mut self.layers {
            let used = legend.iter_mut().zip(1..).filter(|(_, number)| cells.contains(number));
            used.for_each(|((_, name), _)| visit(name));
        }
        for Thing { piece, .. } in &mut self.things {
            visit(&mut piece.prototype);
            for (name, values) in piece.traits.as_object_mut().into_iter().flatten() {
                catalogue.traits.get(name).inspect(|it| it.field.each_prototype(values, visit));
            }
        }
    }
}
