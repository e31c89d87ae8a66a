//! Hexes against a reference that knows only where their centres are.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use moonkeep_grid::{
    Cell, Footprint, Goal, Limits, ONE, Obstacle, Obstacles, Point, Router, Size, Terrain, Tiling,
};
use rand::Rng;

use crate::Maze;

const TILINGS: [Tiling; 2] = [Tiling::HexRows, Tiling::HexColumns];

fn centre(tiling: Tiling, Cell { x, y }: Cell) -> (f64, f64) {
    let pitch = 0.75f64.sqrt();
    match tiling {
        Tiling::HexRows => (f64::from(x) + f64::from(y & 1) / 2.0, f64::from(y) * pitch),
        _ => (f64::from(x) * pitch, f64::from(y) + f64::from(x & 1) / 2.0),
    }
}

fn apart(a: (f64, f64), b: (f64, f64)) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

fn around(cell: Cell) -> impl Iterator<Item = Cell> {
    moonkeep_grid::Area::around(cell, 1).cells()
}

fn touching(tiling: Tiling, cell: Cell) -> impl Iterator<Item = Cell> {
    around(cell).filter(move |&other| (apart(centre(tiling, cell), centre(tiling, other)) - 1.0).abs() < 1e-9)
}

/// A hex holds the walls toward the neighbours at 0° to 150° clockwise from the right, in that order.
fn walled(maze: &Maze, tiling: Tiling, a: Cell, b: Cell) -> bool {
    let (from, to) = (centre(tiling, a), centre(tiling, b));
    let degrees = (to.1 - from.1).atan2(to.0 - from.0).to_degrees().round() as i32;
    match degrees {
        0..180 => maze.size.index(a).is_some_and(|index| maze.cells[index].1 & (1 << (degrees / 60)) != 0),
        _ => walled(maze, tiling, b, a),
    }
}

fn breadth_first(start: Cell, next: impl Fn(Cell) -> Vec<Cell>) -> BTreeMap<Cell, u64> {
    let (mut steps, mut open) = (BTreeMap::from([(start, 0)]), VecDeque::from([start]));
    while let Some(cell) = open.pop_front() {
        for other in next(cell) {
            if !steps.contains_key(&other) {
                steps.insert(other, steps[&cell] + 1);
                open.push_back(other);
            }
        }
    }
    steps
}

fn maze(seed: u64) -> Maze {
    let size = Size::new(1 + seed as u32 * 7 % 13, 1 + seed as u32 * 5 % 12);
    let mut maze = Maze::new(seed, size, [0.0, 0.15, 0.4][seed as usize % 3], 0.0);
    for index in (0..size.count()).filter(|_| seed % 4 == 1) {
        maze.cells[index].1 = maze.dice.random_range(-12..8).max(0);
    }
    maze
}

fn obstacle(maze: &Maze, tiling: Tiling, cell: Cell) -> Obstacle {
    let (solid, edges) = maze.cells[maze.size.offset(cell)];
    Obstacle::on(tiling, solid, edges)
}

#[test]
fn distance_on_hexes_is_the_fewest_steps_between_the_nearest_cells() {
    for tiling in TILINGS {
        let mut maze = Maze::new(3, Size::new(11, 11), 0.0, 0.0);
        let world = maze.size.area().grown(4);
        let walk = |cell| touching(tiling, cell).filter(|&it| world.contains(it)).collect();
        for from in [Cell::new(4, 4), Cell::new(5, 5), Cell::new(-1, -2), Cell::new(-2, -1)] {
            assert_eq!(BTreeSet::from_iter(tiling.neighbours(from)), touching(tiling, from).collect());
            for (to, steps) in breadth_first(from, walk) {
                assert_eq!(u64::from(tiling.steps(from, to)), steps);
                assert_eq!(tiling.step(from, tiling.offset(from, to)), to);
                assert_eq!(tiling.line(from, to).count() as u64, steps + 1);
            }
        }
        for _ in 0..2000 {
            let [a, b] = [0, 1].map(|_| Footprint {
                origin: maze.any_cell().centre(),
                size: Size::new(maze.dice.random_range(1..4), maze.dice.random_range(1..4)),
            });
            let pairs =
                a.area().cells().flat_map(|from| b.area().cells().map(move |to| tiling.steps(from, to)));
            assert_eq!(tiling.distance_squared(a, b), u64::from(pairs.min().unwrap() * ONE as u32).pow(2));
        }
    }
}

#[test]
fn a_position_is_in_the_hex_whose_centre_is_closest() {
    let mut dice = Maze::new(4, Size::UNIT, 0.0, 0.0).dice;
    for tiling in TILINGS.repeat(3000) {
        let point = Point::new(dice.random_range(-4000..4000), dice.random_range(-4000..4000));
        let (ground, cell) = (tiling.to_ground(point), tiling.cell(point));
        let from =
            |cell| apart(centre(tiling, cell), (f64::from(ground.x) / 1024.0, f64::from(ground.y) / 1024.0));
        assert!(around(cell).all(|other| from(cell) < from(other) + 0.005), "{tiling:?} {point:?}");
        assert_eq!(tiling.to_position(tiling.to_ground(cell.centre())), cell.centre());
    }
}

#[test]
fn routes_on_hexes_are_shortest_as_cells_open_and_close() {
    for (seed, tiling) in (0..120).flat_map(|seed| TILINGS.map(|tiling| (seed, tiling))) {
        let (mut maze, mut router) = (maze(seed), Router::default());
        let obstacles = Obstacles::on(tiling, maze.size, |cell| obstacle(&maze, tiling, cell));
        let mut terrain = Terrain::uniform_cost(obstacles, seed % 2 == 0);
        for _ in 0..25 {
            let [changed, start, target] = [0; 3].map(|_| maze.any_cell());
            maze.cells[maze.size.offset(changed)].0 = maze.dice.random_bool(0.35);
            terrain.set_obstacle(changed, obstacle(&maze, tiling, changed));
            let within = maze.dice.random_range(-2..3).max(0) as u32;
            let ways = |cell| {
                Vec::from_iter(
                    touching(tiling, cell).filter(|&to| maze.open(to) && !walled(&maze, tiling, cell, to)),
                )
            };
            let steps = if maze.open(start) { breadth_first(start, ways) } else { BTreeMap::new() };
            let ends = steps.iter().filter(|(cell, _)| tiling.steps(**cell, target) <= within);
            let best = ends.map(|(_, steps)| 70 * steps).min();

            let goal = Goal::new(target.centre().into(), within * ONE as u32);
            let found = router.route(&mut terrain, start, &goal, Limits::default(), false);
            assert_eq!(found.as_ref().map(|(_, cost)| *cost), best, "seed {seed}");
            assert_eq!(router.reaches(&mut terrain, start, &goal), best.is_some());
            if let Some((route, cost)) = found {
                assert_eq!(70 * route.cells().len() as u64, cost + 70);
                assert!(
                    route.cells().windows(2).all(|pair| ways(pair[0]).contains(&pair[1]))
                        && terrain.allows(&route)
                );
            }
            let flood = router.flood(&terrain, start, Limits::default(), usize::MAX);
            assert_eq!(BTreeMap::from_iter(flood.into_iter().map(|(cell, cost)| (cell, cost / 70))), steps);
            let rank =
                |cell: &Cell| (tiling.steps(*cell, target), tiling.steps(start, *cell), cell.y, cell.x);
            let closest = steps.keys().copied().min_by_key(rank);
            assert_eq!(router.nearest_open(&mut terrain, &target.into(), Some(start)), closest);
            let crowd = Vec::from_iter(steps.keys().copied());
            for (member, route) in crowd.iter().zip(router.flow(&mut terrain, &crowd, start, 0)) {
                assert_eq!(route.unwrap().cells().len() as u64, steps[member] + 1);
            }
        }
    }
}

#[test]
fn routes_on_hexes_under_a_rule_are_cheapest() {
    for (seed, tiling) in (0..60).flat_map(|seed| TILINGS.map(|tiling| (seed, tiling))) {
        let mut maze = maze(seed);
        let offsets = [tiling.directions(), &[Cell::new(1, 2), Cell::new(-2, -1)]].concat();
        let mut terrain = Terrain::custom_cost_on(tiling, maze.size, offsets.clone());
        let mut edges = Vec::new();
        for cell in maze.size.area().cells() {
            let least =
                |offset: &Cell| if seed % 2 == 0 { 70 * tiling.steps(Cell::default(), *offset) } else { 9 };
            let costs = Vec::from_iter(offsets.iter().map(|it| least(it) * maze.dice.random_range(0..4)));
            terrain.set_costs(cell, &costs);
            for (&offset, cost) in offsets.iter().zip(costs).filter(|(_, cost)| *cost > 0) {
                let (from, way) = (centre(tiling, cell), centre(tiling, offset));
                let is_end = |it: &Cell| apart(centre(tiling, *it), (from.0 + way.0, from.1 + way.1)) < 1e-9;
                edges.extend(maze.size.area().cells().find(is_end).map(|to| (cell, to, u64::from(cost))));
            }
        }
        let start = maze.any_cell();
        let (mut costs, mut changed) = (BTreeMap::from([(start, 0)]), true);
        while std::mem::take(&mut changed) {
            for &(from, to, step) in &edges {
                if let Some(cost) = costs.get(&from).map(|cost| cost + step)
                    && costs.get(&to).is_none_or(|known| cost < *known)
                {
                    changed = costs.insert(to, cost) != Some(cost);
                }
            }
        }
        for cell in maze.size.area().cells() {
            let found = Router::default().route(&mut terrain, start, &cell.into(), Limits::default(), false);
            assert_eq!(found.map(|(_, cost)| cost), costs.get(&cell).copied(), "seed {seed}");
            assert_eq!(terrain.is_open(cell), edges.iter().any(|edge| edge.1 == cell));
        }
    }
}

/// Takes the closest hex at even points along the line, moved a hair to each side in turn.
fn sees(maze: &Maze, tiling: Tiling, from: Cell, to: Cell) -> bool {
    let (a, b, count) = (centre(tiling, from), centre(tiling, to), tiling.steps(from, to));
    [1e-7, -1e-7].into_iter().any(|hair| {
        let mut cell = from;
        (1..=count).map(|step| f64::from(step) / f64::from(count)).all(|part| {
            let at = (
                a.0 + (b.0 - a.0) * part - (b.1 - a.1) * hair,
                a.1 + (b.1 - a.1) * part + (b.0 - a.0) * hair,
            );
            let off = |it: &Cell| apart(centre(tiling, *it), at);
            let next = touching(tiling, cell).min_by(|p, q| off(p).total_cmp(&off(q))).unwrap();
            let last = std::mem::replace(&mut cell, next);
            (next == to || maze.open(next)) && !walled(maze, tiling, last, next)
        })
    })
}

#[test]
fn sight_on_hexes_is_the_same_both_ways_and_a_field_of_view_agrees_with_it() {
    for (seed, tiling) in (0..60).flat_map(|seed| TILINGS.map(|tiling| (seed, tiling))) {
        let mut maze = maze(seed);
        let obstacles = Obstacles::on(tiling, maze.size, |cell| obstacle(&maze, tiling, cell));
        for _ in 0..8 {
            let (from, radius) = (maze.any_cell(), maze.dice.random_range(0..20));
            let (mut field, mut expected) = (Vec::new(), Vec::new());
            obstacles.field_of_view(from, radius * ONE as u32 + 500, |cell, _| field.push(cell));
            for to in maze.size.area().cells() {
                let seen = sees(&maze, tiling, from, to);
                assert_eq!(
                    [obstacles.sees(from, to), obstacles.sees(to, from)],
                    [seen; 2],
                    "{seed} {from:?} {to:?}"
                );
                expected.extend((seen && tiling.steps(from, to) <= radius).then_some(to));
            }
            field.sort_by_key(|cell| (cell.y, cell.x));
            assert_eq!(field, expected, "seed {seed}");
        }
    }
}
