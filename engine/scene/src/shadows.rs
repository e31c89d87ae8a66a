//! What a light reaches: an exact fan of triangles up to the walls, and how much of each wall's face it falls on.
//!
//! Each quarter of the circle is swept outward a column of cells at a time. Rays are known by their slope, so a face
//! closes one span of slopes, and the work follows what is lit.

use moonkeep_board::{Area, Board, Cell, LayerView, VisionId};

use crate::camera::Camera;
use crate::rect::{Point, point};

/// Spans of slopes that are narrower than this are only rounding.
const SLIVER: f32 = 1e-5;
/// A wall is in full light once this much of a face is.
const FULL_FACE: f32 = 0.6;
/// Each quarter's way outward, and its way across.
const QUARTERS: [[(i32, i32); 2]; 4] =
    [[(1, 0), (0, 1)], [(-1, 0), (0, 1)], [(0, 1), (1, 0)], [(0, -1), (1, 0)]];

/// What stops a vision.
pub(crate) struct Walls<'a> {
    solid: Vec<LayerView<'a>>,
    edges: Option<LayerView<'a>>,
}

impl<'a> Walls<'a> {
    pub fn of(board: &'a Board, vision: VisionId) -> Option<Walls<'a>> {
        let barriers = &board.rules().visions.get(vision.0)?.barriers;
        let solid = barriers.blocked_by.iter().map(|&layer| board.layer(layer)).collect();
        Some(Walls { solid, edges: barriers.edges.map(|layer| board.layer(layer)) })
    }

    #[inline]
    fn is_solid(&self, cell: Cell) -> bool {
        self.solid.iter().any(|layer| layer.get(cell) != 0)
    }

    /// Whether light stops on its way from a cell to the one beside it.
    #[inline]
    fn stops(&self, from: Cell, to: Cell) -> bool {
        let bit = if from.y == to.y { 1 } else { 2 };
        let owner = Cell::new(from.x.min(to.x), from.y.min(to.y));
        self.is_solid(to) || self.edges.is_some_and(|edges| edges.get(owner) & bit != 0)
    }
}

/// The result for the last light, and the scratch memory for the next. Places are in cells from the light.
#[derive(Default)]
pub(crate) struct Caster {
    /// The far side of each triangle whose third corner is the light.
    pub fan: Vec<[Point; 2]>,
    /// Each solid cell that is lit, and how fully.
    pub walls: Vec<(Point, f32)>,
    /// The spans of slopes that nothing has stopped yet, in order.
    open: Vec<(f32, f32)>,
    /// The length of face that is lit, for a square of cells round the light, and the cells that have any.
    faces: Vec<f32>,
    struck: Vec<Cell>,
    reach: i32,
}

impl Caster {
    pub fn cast(&mut self, walls: &Walls, at: Point, radius: f32) {
        let home = Cell::new(at.cell().0, at.cell().1);
        let inside = at - point(home.x as f32, home.y as f32);
        // On a border between cells, a face would have no distance from the light.
        let inside = point(inside.x.clamp(-0.499, 0.499), inside.y.clamp(-0.499, 0.499));
        self.make_room(radius);
        for [outward, across] in QUARTERS {
            self.sweep(walls, home, inside, radius, [outward, across].map(|(x, y)| Cell::new(x, y)));
        }
        self.light_corners(walls, home);
        self.list_walls(|cell| point(cell.x as f32, cell.y as f32) - inside);
    }

    /// The same among hexes, where places are along the screen, and a hex is 1 from the next.
    pub fn cast_on_hexes(&mut self, walls: &Walls, camera: &Camera, at: Point, radius: f32) {
        let (light, unit) = (camera.to_screen(at), camera.round_cell() * camera.zoom());
        let from_light = |screen: Point| point((screen.x - light.x) / unit.x, (screen.y - light.y) / unit.y);
        let place = |cell: Cell| point(cell.x as f32, cell.y as f32);
        let centre = |cell: Cell| from_light(camera.to_screen(place(cell)));
        let home = Cell::new(camera.cell(at).0, camera.cell(at).1);
        self.make_room(radius / 0.75);
        let mut faces = Vec::new();
        for cell in
            Area::around(home, self.reach - 2).cells().filter(|&cell| cell == home || !walls.is_solid(cell))
        {
            for (side, beyond) in camera.tiling.neighbours(cell).enumerate() {
                let owner = if side < 3 { cell } else { beyond };
                let has_wall = walls.edges.is_some_and(|edges| edges.get(owner) >> (side % 3) & 1 == 1);
                if (has_wall || walls.is_solid(beyond)) && centre(cell).length() < centre(beyond).length() {
                    let corners = camera.hexagon(place(cell));
                    faces.push((
                        centre(cell).length(),
                        [side, (side + 1) % 6].map(|at| from_light(corners[at])),
                        beyond,
                    ));
                }
            }
        }
        // A ray comes to hexes in the order of their centres' distances.
        faces.sort_by(|a, b| a.0.total_cmp(&b.0));
        for [ahead, aside] in QUARTERS.map(|ways| ways.map(|(x, y)| point(x as f32, y as f32))) {
            let turned = |at: Point| point(at.x * ahead.x + at.y * ahead.y, at.x * aside.x + at.y * aside.y);
            self.open.clear();
            self.open.push((-1.0, 1.0));
            for &(_, ends, beyond) in &faces {
                let [a, b] = ends.map(turned);
                let (way, area) = (b - a, a.x * b.y - a.y * b.x);
                // An end behind the light is as far round as a slope can go.
                let slope = |end: Point, round: f32| {
                    if end.x > 0.0 { end.y / end.x } else { round.signum() * f32::MAX }
                };
                let (from, to) = (slope(a, -area), slope(b, area));
                if (a.x > 0.0 || b.x > 0.0) && area != 0.0 {
                    let end = |slope: f32| (ahead + aside * slope) * (area / (way.y - slope * way.x));
                    let lit = self.close((from.min(to), from.max(to)), end);
                    self.strike(walls, home, beyond - home, 2.0 * lit);
                }
            }
            self.close((-1.0, 1.0), |slope| (ahead + aside * slope) * radius);
        }
        self.list_walls(|cell| centre(home + cell));
    }

    fn make_room(&mut self, cells: f32) {
        self.reach = cells as i32 + 4;
        self.faces.resize(self.faces.len().max((2 * self.reach as usize + 1).pow(2)), 0.0);
        self.fan.clear();
    }

    fn list_walls(&mut self, place: impl Fn(Cell) -> Point) {
        self.walls.clear();
        while let Some(cell) = self.struck.pop() {
            let lit = (std::mem::take(self.face(cell)) / FULL_FACE).min(1.0);
            self.walls.push((place(cell), lit));
        }
    }

    fn sweep(&mut self, walls: &Walls, home: Cell, inside: Point, radius: f32, [outward, across]: [Cell; 2]) {
        let [ahead, aside] = [outward, across].map(|way| point(way.x as f32, way.y as f32));
        let along = |way: Point| inside.x * way.x + inside.y * way.y;
        let cell = |column: i32, row: i32| {
            Cell::new(outward.x * column + across.x * row, outward.y * column + across.y * row)
        };
        // How far aside a row begins, and the row at some distance aside.
        let border = |row: i32| row as f32 - 0.5 - along(aside);
        let row_at = |distance: f32| (distance + along(aside) + 0.5).floor() as i32;
        self.open.clear();
        self.open.push((-1.0, 1.0));
        let (mut column, mut near) = (0, 0.0);
        while let (Some(&(low, _)), Some(&(_, high)), true) =
            (self.open.first(), self.open.last(), near < radius)
        {
            let far = column as f32 + 0.5 - along(ahead);
            let (first, last) = (row_at((low * near).min(low * far)), row_at((high * near).max(high * far)));
            let rising = (first.max(0)..last).map(|row| (row, row + 1));
            let falling = (first + 1..=last.min(0)).rev().map(|row| (row, row - 1));
            for (from, to) in rising.chain(falling) {
                if walls.stops(home + cell(column, from), home + cell(column, to)) {
                    let side = border(from.max(to));
                    let slopes = ((side / far).min(side / near), (side / far).max(side / near));
                    let lit = self.close(slopes, |slope| ahead * (side / slope) + aside * side);
                    self.strike(walls, home, cell(column, to), lit);
                }
            }
            for row in first..=last {
                if walls.stops(home + cell(column, row), home + cell(column + 1, row)) {
                    let slopes = (border(row) / far, border(row + 1) / far);
                    let lit = self.close(slopes, |slope| (ahead + aside * slope) * far);
                    self.strike(walls, home, cell(column + 1, row), lit);
                }
            }
            (column, near) = (column + 1, far);
        }
        self.close((-1.0, 1.0), |slope| (ahead + aside * slope) * radius);
    }

    /// Ends the open rays between two slopes on a face, and returns the length of it that they light.
    fn close(&mut self, (low, high): (f32, f32), end: impl Fn(f32) -> Point) -> f32 {
        let mut lit = 0.0;
        for index in (0..self.open.len()).rev() {
            let (from, to) = self.open[index];
            if to.min(high) > from.max(low) {
                let side = [end(from.max(low)), end(to.min(high))];
                lit += (side[1] - side[0]).length();
                self.fan.push(side);
                match (low - from > SLIVER, to - high > SLIVER) {
                    (true, true) => {
                        self.open[index].1 = low;
                        self.open.insert(index + 1, (high, to));
                    }
                    (true, false) => self.open[index].1 = low,
                    (false, true) => self.open[index].0 = high,
                    (false, false) => _ = self.open.remove(index),
                }
            }
        }
        lit
    }

    fn face(&mut self, cell: Cell) -> &mut f32 {
        &mut self.faces[((cell.y + self.reach) * (2 * self.reach + 1) + cell.x + self.reach) as usize]
    }

    fn strike(&mut self, walls: &Walls, home: Cell, cell: Cell, lit: f32) {
        if lit > 0.0 && walls.is_solid(home + cell) {
            if *self.face(cell) == 0.0 {
                self.struck.push(cell);
            }
            *self.face(cell) += lit;
        }
    }

    /// No ray reaches the block in a room's corner, so it takes the light of the two walls that meet there.
    fn light_corners(&mut self, walls: &Walls, home: Cell) {
        for index in 0..self.struck.len() {
            let wall = self.struck[index];
            for step in [-1, 1].into_iter().filter(|step| wall.x * step >= 0 && wall.y != 0) {
                let (corner, floor) =
                    (Cell::new(wall.x + step, wall.y), Cell::new(wall.x, wall.y - wall.y.signum()));
                let both = (*self.face(wall)).min(*self.face(Cell::new(corner.x, floor.y)));
                if !walls.is_solid(home + floor) {
                    self.strike(walls, home, corner, both);
                }
            }
        }
    }
}
