use moonkeep_grid::{Area, Cell, Obstacles, Size};
use rand::Rng;

use crate::Maze;

/// Tests the line against every cell, edge and corner near it, in doubled coordinates.
fn sees(maze: &Maze, a: Cell, b: Cell) -> bool {
    let area = Area::between(a, b);
    let side =
        |cell: Cell, x, y| (b - a).cross(Cell::new(2 * (cell.x - a.x) + x, 2 * (cell.y - a.y) + y)).signum();
    area.cells().all(|cell| {
        let (right, below, across) = (cell + Cell::new(1, 0), cell + Cell::new(0, 1), cell + Cell::new(1, 1));
        let corners = [side(cell, -1, -1), side(cell, 1, -1), side(cell, -1, 1), side(cell, 1, 1)];
        let through = corners.contains(&1) && corners.contains(&-1) && cell != a && cell != b;
        let crosses =
            |next, corner: i64| area.contains(next) && corner * corners[3] < 0 && maze.wall(cell, next);
        let round = |from, flank, to| maze.open(flank) && !maze.wall(from, flank) && !maze.wall(flank, to);
        let corner_open = || match (b.x - a.x) * (b.y - a.y) > 0 {
            true => round(cell, right, across) || round(cell, below, across),
            false => round(right, cell, below) || round(right, across, below),
        };
        (maze.open(cell) || !through)
            && !crosses(right, corners[1])
            && !crosses(below, corners[2])
            && (!area.contains(across) || corners[3] != 0 || corner_open())
    })
}

fn mazes() -> impl Iterator<Item = (Maze, Obstacles)> {
    (0..60).map(|seed| {
        let (rock, walls) = ([0.0, 0.03, 0.1, 0.3][seed % 4], [0.0, 0.05, 0.25][seed % 3]);
        let maze = Maze::new(seed as u64, Size::new(23, 19), rock, walls);
        let obstacles = Obstacles::new(maze.size, |cell| maze.obstacle(cell));
        (maze, obstacles)
    })
}

#[test]
fn sight_is_the_same_both_ways_and_never_passes_a_wall() {
    for (mut maze, obstacles) in mazes() {
        for _ in 0..4 {
            let a = maze.any_cell();
            for b in maze.size.area().cells() {
                let expected = sees(&maze, a, b);
                assert_eq!((obstacles.sees(a, b), obstacles.sees(b, a)), (expected, expected), "{a:?} {b:?}");
            }
        }
    }
}

#[test]
fn a_field_of_view_holds_each_cell_that_is_seen_once() {
    for (mut maze, obstacles) in mazes() {
        for round in 0..40 {
            let (eye, radius) =
                (maze.any_cell(), if round == 0 { u32::MAX } else { maze.dice.random_range(0..20_000) });
            let mut cells = Vec::new();
            obstacles.field_of_view(eye, radius, |first, count| {
                cells.extend((0..count as i32).map(|x| first + Cell::new(x, 0)));
            });
            cells.sort_by_key(|cell| (cell.y, cell.x));
            let near =
                |cell: &Cell| (cell.centre() - eye.centre()).length_squared() <= u64::from(radius).pow(2);
            let seen = maze.size.area().cells().filter(near).filter(|&cell| obstacles.sees(eye, cell));
            assert_eq!(cells, seen.collect::<Vec<_>>(), "from {eye:?}");
        }
    }
}

#[test]
fn grazing_a_corner_passes_and_a_closed_corner_blocks() {
    let sees_across = |rock: &[(i32, i32)]| {
        let solid = |cell: Cell| moonkeep_grid::Obstacle::new(rock.contains(&cell.into()), 0);
        Obstacles::new(Size::new(2, 2), solid).sees(Cell::new(0, 0), Cell::new(1, 1))
    };
    assert!(sees_across(&[(1, 0)]) && sees_across(&[(0, 1)]));
    assert!(sees_across(&[(1, 1)]), "a blocking cell is itself seen");
    assert!(!sees_across(&[(1, 0), (0, 1)]));
}
