use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use moonkeep_grid::{
    Cell, DIRECTIONS, EarlySearch, Footprint, Goal, Limits, Obstacle, Obstacles, Point, Route, Router, Size,
    Terrain,
};
use rand::Rng;

use crate::Maze;

type Steps<'a> = &'a dyn Fn(Cell) -> Vec<(Cell, u64)>;

fn dijkstra(start: Cell, steps: Steps) -> BTreeMap<Cell, u64> {
    let (mut costs, mut open) = (BTreeMap::new(), BinaryHeap::from([Reverse((0, start))]));
    while let Some(Reverse((cost, cell))) = open.pop() {
        if *costs.entry(cell).or_insert(u64::MAX) == u64::MAX {
            costs.insert(cell, cost);
            open.extend(steps(cell).into_iter().map(|(next, step)| Reverse((cost + step, next))));
        }
    }
    costs
}

fn walk(maze: &Maze, diagonals: bool, from: Cell) -> Vec<(Cell, u64)> {
    let side = |a, b| maze.open(a) && maze.open(b) && !maze.wall(a, b);
    let step = |&step: &Cell| {
        let to = from + step;
        let flanks = [Cell::new(from.x, to.y), Cell::new(to.x, from.y)];
        match step.length_squared() {
            1 => side(from, to).then_some((to, 70)),
            _ => (diagonals && flanks.iter().all(|&flank| side(from, flank) && side(flank, to)))
                .then_some((to, 99)),
        }
    };
    DIRECTIONS.iter().filter_map(step).collect()
}

fn cost_of(route: &Route, steps: Steps) -> u64 {
    let step = |pair: &[Cell]| steps(pair[0]).into_iter().filter(|it| it.0 == pair[1]).map(|it| it.1).min();
    route.cells().windows(2).map(|pair| step(pair).expect("an illegal step")).sum()
}

/// Asks each kind of question from one cell, and compares the answers with Dijkstra's.
fn compare(maze: &mut Maze, terrain: &mut Terrain, router: &mut Router, start: Cell, steps: Steps) {
    let avoid: Vec<Cell> = (0..maze.dice.random_range(-12..4)).map(|_| maze.any_cell()).collect();
    let limit = maze.dice.random_bool(0.2).then(|| maze.dice.random_range(0..2000));
    let limits = Limits { avoid: &avoid, known: None, cost: limit };
    let allowed = |cell| steps(cell).into_iter().filter(|(to, _)| !avoid.contains(to)).collect();
    let mut costs = dijkstra(start, &allowed);
    costs.retain(|_, cost| limit.is_none_or(|limit| *cost <= limit));

    let flood = router.flood(terrain, start, limits, usize::MAX);
    assert!(flood.is_sorted_by_key(|&(cell, cost)| (cost, cell.y, cell.x)));
    assert_eq!(flood, {
        let mut all: Vec<_> = costs.clone().into_iter().collect();
        all.sort_by_key(|&(cell, cost)| (cost, cell.y, cell.x));
        all
    });

    for round in 0..6 {
        let mut footprint = Footprint::from(maze.any_cell().centre());
        let mut within = 0;
        if round >= 3 {
            let mut shift = || maze.dice.random_range(-3000..3000);
            footprint.origin = footprint.origin + Point::new(shift(), shift());
            footprint.size = Size::new(maze.dice.random_range(1..4), maze.dice.random_range(1..4));
            within = maze.dice.random_range(0..5000);
        }
        let distance = |cell: Cell| footprint.distance_squared(cell.centre().into());
        let is_goal =
            |cell: Cell| footprint.area().contains(cell) || distance(cell) <= u64::from(within).pow(2);
        let best = costs.iter().filter(|(cell, _)| is_goal(**cell)).map(|(_, &cost)| cost).min();
        let goal = Goal::new(footprint, within);
        assert_eq!(router.route(terrain, start, &goal, limits, false).map(|(_, cost)| cost), best);

        let (route, cost) = router.route(terrain, start, &goal, limits, true).unwrap();
        assert_eq!((route.start(), cost_of(&route, &allowed), costs[&route.end()]), (start, cost, cost));
        match best {
            Some(best) => assert!(is_goal(route.end()) && cost == best),
            None => assert_eq!(Some(distance(route.end())), costs.keys().map(|&cell| distance(cell)).min()),
        }
        if avoid.is_empty() && limit.is_none() {
            assert_eq!(router.reaches(terrain, start, &goal), best.is_some());
            let closest =
                costs.keys().filter(|&&cell| terrain.is_open(cell)).map(|&cell| distance(cell)).min();
            assert_eq!(router.nearest_open(terrain, &goal, Some(start)).map(distance), closest);
        }
    }
}

#[test]
fn routes_agree_with_dijkstra_while_walls_come_and_go() {
    let mut router = Router::default();
    for seed in 0..120 {
        let size =
            [Size::new(20, 17), Size::new(150, 4), Size::new(3, 140), Size::new(1, 9), Size::new(40, 40)];
        let (diagonals, linked) = (seed % 4 != 0, seed % 7 == 0);
        let (rock, walls) = ([0.02, 0.15, 0.35][seed % 3], if seed % 8 < 2 { 0.2 } else { 0.0 });
        let mut maze = Maze::new(seed as u64, size[seed % 5], rock, walls);
        let mut terrain =
            Terrain::uniform_cost(Obstacles::new(maze.size, |cell| maze.obstacle(cell)), diagonals);
        let mut links = BTreeMap::new();
        for _ in 0..12 {
            for _ in 0..8 {
                let cell = maze.any_cell();
                maze.reroll(cell);
                terrain.set_obstacle(cell, maze.obstacle(cell));
            }
            if linked {
                let (ends, cost) = ((maze.any_cell(), maze.any_cell()), maze.dice.random_range(1..900));
                links.insert(ends, cost);
                terrain.set_link(ends.0, ends.1, Some(cost));
            }
            let start = maze.any_cell();
            if !maze.open(start) {
                assert_eq!(router.route(&mut terrain, start, &start.into(), Limits::default(), true), None);
                continue;
            }
            let fixed = Maze { cells: maze.cells.clone(), dice: maze.dice.clone(), ..maze };
            let steps = |from: Cell| {
                let links = links.iter().filter(|((start, end), _)| *start == from && fixed.open(*end));
                walk(&fixed, diagonals, from)
                    .into_iter()
                    .chain(links.map(|(ends, &cost)| (ends.1, cost.into())))
                    .collect()
            };
            compare(&mut maze, &mut terrain, &mut router, start, &steps);
        }
    }
}

#[test]
fn ruled_routes_agree_with_dijkstra_while_costs_change() {
    let mut router = Router::default();
    let offsets = [&DIRECTIONS[..], &[Cell::new(3, 0), Cell::new(-2, 1)]].concat();
    for seed in 0..40 {
        let mut maze = Maze::new(seed, Size::new(14, 11), 0.0, 0.0);
        let mut terrain = Terrain::custom_cost(maze.size, offsets.clone());
        let (size, least) = (maze.size, [1, 70, 210, 300][seed as usize % 4]);
        let mut table = vec![vec![0; offsets.len()]; size.count()];
        for _ in 0..8 {
            for _ in 0..100 {
                let cell = maze.any_cell();
                for cost in &mut table[size.offset(cell)] {
                    *cost = if maze.dice.random_bool(0.5) { maze.dice.random_range(least..400) } else { 0 };
                }
                terrain.set_costs(cell, &table[size.offset(cell)]);
            }
            let steps = |from: Cell| {
                let all = offsets
                    .iter()
                    .zip(&table[size.offset(from)])
                    .map(|(&step, &cost)| (from + step, cost.into()));
                all.filter(|&(to, cost)| cost > 0 && size.contains(to)).collect()
            };
            let start = maze.any_cell();
            compare(&mut maze, &mut terrain, &mut router, start, &steps);
        }
    }
}

#[test]
fn a_flow_field_gives_each_member_a_cheapest_route() {
    let mut router = Router::default();
    for seed in 0..30 {
        let mut maze = Maze::new(seed, Size::new(30, 24), 0.25, 0.05);
        let mut terrain =
            Terrain::uniform_cost(Obstacles::new(maze.size, |cell| maze.obstacle(cell)), seed % 3 != 0);
        let (goal, starts) = (maze.any_cell(), [(); 20].map(|()| maze.any_cell()));
        let steps = |from| walk(&maze, seed % 3 != 0, from);
        let costs = if maze.open(goal) { dijkstra(goal, &steps) } else { BTreeMap::new() };
        for (start, route) in starts.iter().zip(router.flow(&mut terrain, &starts, goal, 300)) {
            assert_eq!(
                route.as_ref().map(|route| cost_of(route, &steps) + costs[&route.end()]),
                costs.get(start).copied()
            );
            assert!(route.is_none_or(|route| route.start() == *start && costs[&route.end()] <= 300));
        }
    }
}

#[test]
fn a_route_does_not_depend_on_what_was_asked_or_built_before() {
    for seed in 0..20 {
        let mut maze = Maze::new(seed, Size::new(70, 50), 0.2, 0.0);
        let build =
            |maze: &Maze| Terrain::uniform_cost(Obstacles::new(maze.size, |cell| maze.obstacle(cell)), true);
        let (mut terrain, mut router) = (build(&maze), Router::default());
        for _ in 0..20 {
            let cell = maze.any_cell();
            maze.reroll(cell);
            terrain.set_obstacle(cell, maze.obstacle(cell));
            for _ in 0..10 {
                let (start, goal) = (maze.any_cell(), maze.any_cell().into());
                let cold = Router::default().route(&mut build(&maze), start, &goal, Limits::default(), true);
                assert_eq!(router.route(&mut terrain, start, &goal, Limits::default(), true), cold);
            }
        }
    }
}

#[test]
fn a_closing_that_may_split_a_region_is_charged_alike_whether_it_did_or_not() {
    // A wall down the middle, with one gap or with two.
    for gaps in [&[20][..], &[20, 22]] {
        let size = Size::new(80, 80);
        let wall = |cell: Cell| Obstacle::new(cell.x == 40 && !gaps.contains(&cell.y), 0);
        let (mut terrain, mut router) =
            (Terrain::uniform_cost(Obstacles::new(size, wall), true), Router::default());
        let (start, goal) = (Cell::new(0, 0), Cell::new(79, 79).into());
        assert!(router.reaches(&mut terrain, start, &goal));
        terrain.set_obstacle(Cell::new(40, 20), Obstacle::new(true, 0));
        assert_eq!(router.reaches(&mut terrain, start, &goal), gaps.len() == 2);
        assert_eq!(router.upkeep(), 2 * size.count() as u64);
    }
}

#[test]
fn an_early_search_finds_the_same_route_for_the_same_work() {
    let mut maze = Maze::new(1, Size::new(60, 60), 0.3, 0.0);
    let mut terrain = Terrain::uniform_cost(Obstacles::new(maze.size, |cell| maze.obstacle(cell)), true);
    let mut early_count = 0;
    for within in (0..200).map(|turn| turn % 3 * 1500) {
        let (start, goal) = (maze.any_cell(), Goal::new(maze.any_cell().centre().into(), within));
        let (mut plain, mut helped) = (Router::default(), Router::default());
        let found = plain.route(&mut terrain, start, &goal, Limits::default(), false);
        let Some(mut early) = EarlySearch::new(&mut terrain, start, goal) else {
            assert_eq!(found, None);
            continue;
        };
        early.run(&terrain);
        assert_eq!((early.finish(&mut terrain, &mut helped), helped.work()), (found, plain.work()));
        early_count += 1;
    }
    assert!(early_count > 50);
}
