//! What a stroke of each tool does to a map.

use std::collections::BTreeSet;

use egui::Vec2;
use serde::{Deserialize, Serialize};

use crate::advice::Edge;
use crate::catalogue::Catalogue;
use crate::map::{Cell, Map, Piece, rectangle};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Tool {
    #[default]
    Paint,
    Rectangle,
    Fill,
    Erase,
    Select,
    Paste,
    Regions,
}

/// What is put on one layer; no piece rubs out.
#[derive(Clone)]
pub struct Brush {
    pub layer: String,
    pub edge: Option<Edge>,
    pub piece: Option<Piece>,
    /// How many cells it covers on each side of the pointer's.
    pub reach: i32,
}

/// A brush, and for one that goes on edges, its like for the other edge of a cell.
#[derive(Clone)]
pub struct Brushes(Brush, Option<Brush>);

pub struct Stroke {
    tool: Tool,
    brushes: Brushes,
    /// In cells, with fractions.
    pub from: Vec2,
    pub to: Vec2,
}

pub fn cell(place: Vec2) -> Cell {
    (place.x.round() as i32, place.y.round() as i32)
}

impl Brush {
    /// The cell that holds what would be put at this place.
    pub fn cell(&self, place: Vec2) -> Cell {
        match (self.edge, cell(place)) {
            (Some(Edge::Right), (_, y)) => (place.x.floor() as i32, y),
            (Some(Edge::Bottom), (x, _)) => (x, place.y.floor() as i32),
            (None, cell) => cell,
        }
    }

    fn paint(&self, map: &mut Map, cells: impl IntoIterator<Item = Cell>) {
        let layer = map.layer(&self.layer);
        map.paint(layer, cells, self.piece.as_ref());
    }
}

impl Brushes {
    /// Two prototypes on the two edges are alike if people know them by the same name.
    pub fn new(brush: Brush, catalogue: &Catalogue) -> Brushes {
        let crosses = |edge: Option<Edge>| brush.edge.is_some() && edge.is_some() && edge != brush.edge;
        let twin = catalogue.advice.layers.iter().find(|rule| crosses(rule.edge)).and_then(|rule| {
            let other = |piece| Brush { layer: rule.name.clone(), edge: rule.edge, piece, reach: 0 };
            let Some(piece) = &brush.piece else { return Some(other(None)) };
            let title = &catalogue.prototypes.get(&piece.prototype)?.title;
            let alike = catalogue.with(None).find(|each| rule.takes(each) && each.title == *title)?;
            Some(other(Some(Piece { prototype: alike.name.clone(), ..piece.clone() })))
        });
        Brushes(brush, twin)
    }

    pub fn layers(&self) -> impl Iterator<Item = &str> {
        [&self.0].into_iter().chain(&self.1).map(|brush| brush.layer.as_str())
    }

    /// The one for the edge that is nearest to this place.
    pub fn at(&self, place: Vec2) -> &Brush {
        let off_centre = (place - place.round()).abs();
        let nearest = if off_centre.x >= off_centre.y { Edge::Right } else { Edge::Bottom };
        self.1.as_ref().filter(|twin| twin.edge == Some(nearest)).unwrap_or(&self.0)
    }
}

impl Stroke {
    pub fn begin(tool: Tool, brushes: Brushes, place: Vec2, map: &mut Map, catalogue: &Catalogue) -> Stroke {
        let mut stroke = Stroke { tool, brushes, from: place, to: place };
        if tool == Tool::Fill {
            let brush = stroke.brushes.at(place);
            let layer = map.layer(&brush.layer);
            brush.paint(map, map.region(layer, brush.cell(place)));
        }
        stroke.extend(place, map, catalogue);
        stroke
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn extend(&mut self, place: Vec2, map: &mut Map, catalogue: &Catalogue) {
        let (last, brush) = (std::mem::replace(&mut self.to, place), self.brushes.at(self.from));
        // A wall keeps to the line that it began on, however the hand wavers.
        let held = |place: Vec2| match (brush.edge, brush.cell(self.from), brush.cell(place)) {
            (Some(Edge::Right), (x, _), (_, y))
            | (Some(Edge::Bottom), (_, y), (x, _))
            | (None, _, (x, y)) => (x, y),
        };
        if !matches!(self.tool, Tool::Paint | Tool::Erase) {
            return;
        }
        let line = map.line(held(last), held(place)).into_iter();
        let mut seen = BTreeSet::new();
        let covered = line.flat_map(|cell| map.disc(cell, brush.reach)).filter(|cell| seen.insert(*cell));
        let (cells, layer) = (Vec::from_iter(covered).into_iter(), map.layer(&brush.layer));
        let cells: Vec<Cell> = match &brush.piece {
            None => cells.filter_map(|cell| map.covering(layer, cell, catalogue)).collect(),
            // Large things would lie on each other, so a stroke puts down one.
            Some(piece) if catalogue.footprint(&piece.prototype) != (1, 1) => {
                cells.filter(|cell| *cell == held(self.from)).collect()
            }
            Some(_) => cells.collect(),
        };
        brush.paint(map, cells);
    }

    /// A rectangle of things that go on edges is the walls of a room.
    pub fn end(self, map: &mut Map) {
        let (a, b) = (cell(self.from), cell(self.to));
        let (left, top, right, bottom) = (a.0.min(b.0), a.1.min(b.1), a.0.max(b.0), a.1.max(b.1));
        let Brushes(first, twin) = &self.brushes;
        for brush in [first].into_iter().chain(twin).filter(|_| self.tool == Tool::Rectangle) {
            match brush.edge {
                Some(Edge::Right) => {
                    brush.paint(map, (top..=bottom).flat_map(|y| [(left - 1, y), (right, y)]))
                }
                Some(Edge::Bottom) => {
                    brush.paint(map, (left..=right).flat_map(|x| [(x, top - 1), (x, bottom)]))
                }
                None => brush.paint(map, rectangle(a, b)),
            }
        }
    }
}
