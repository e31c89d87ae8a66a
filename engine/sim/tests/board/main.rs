//! The board's rules, with no Lua: draw a map, act, and state the result.

mod fog;
mod jams;
mod movement;
mod navigation;
mod restore;
mod searches;
mod threads;

use moonkeep_sim::board::*;

const ROCK: LayerId = LayerId(0);
const WALLS: LayerId = LayerId(1);
const BUILT: LayerId = LayerId(2);
const WALK: NavigationId = NavigationId(0);
const ROOK: NavigationId = NavigationId(1);
/// Under the rule of [`bake`].
const HOP: NavigationId = NavigationId(2);
const EYES: VisionId = VisionId(0);
const LOOKOUT: VisionId = VisionId(1);
const ANYONE: QueryId = QueryId(0);
const SEEN_FOES: QueryId = QueryId(1);

fn rules() -> Rules {
    let layer = |name: &str, remembered| LayerSpec { name: name.into(), remembered };
    let navigation = |name: &str, directions, steps| NavigationSpec { name: name.into(), directions, steps };
    let barriers = Barriers { blocked_by: vec![ROCK, BUILT], edges: Some(WALLS) };
    let (leaps, params) = (vec![Cell::new(2, 0), Cell::new(-2, 0)], [("floor".into(), 99.0)].into());
    Rules {
        tick_rate: 10,
        layers: vec![layer("rock", true), layer("walls", false), layer("built", true)],
        navigations: vec![
            navigation("walk", 8, Steps::Barriers(barriers.clone())),
            navigation("rook", 4, Steps::Barriers(barriers.clone())),
            navigation(
                "hop",
                4,
                Steps::Rule(StepRule { reads: vec![ROCK, BUILT], radius: 2, leaps, params }),
            ),
        ],
        visions: vec![
            VisionSpec { name: "eyes".into(), barriers },
            VisionSpec { name: "lookout".into(), barriers: Barriers::default() },
        ],
        queries: vec![QuerySpec::default(), QuerySpec { team: TeamFilter::Other, visible: true }],
    }
}

/// Answers for `HOP`: a step into any open cell down to the floor, where a leap costs 3. Returns how many cells it took.
fn bake(board: &mut Board) -> usize {
    let Some(bake) = board.stale_cells(HOP) else { return 0 };
    let cost = |from: Cell, step: Cell| {
        let to = from + step;
        let open =
            board.get(ROCK, to) == 0 && board.get(BUILT, to) == 0 && f64::from(to.y) <= bake.params["floor"];
        u32::from(open) * STRAIGHT * (2 * step.chebyshev() - 1)
    };
    let costs: Vec<u32> =
        bake.cells.iter().flat_map(|&cell| bake.offsets.iter().map(move |&step| cost(cell, step))).collect();
    board.bake(&bake, &costs);
    bake.cells.len()
}

fn field(width: u32, height: u32) -> Board {
    let mut board = Board::new(rules()).unwrap();
    board.define_shape(0, |_| true);
    board.resize(Size::new(width, height)).unwrap();
    board
}

/// `#` is rock, `|` has a wall on its right and `_` has one below.
fn drawn(rows: &[&str]) -> Board {
    let mut board = field(rows[0].len() as u32, rows.len() as u32);
    for cell in board.size().area().cells() {
        match rows[cell.y as usize].as_bytes()[cell.x as usize] {
            b'#' => board.set(ROCK, cell, 1).unwrap(),
            b'|' => board.set(WALLS, cell, 1).unwrap(),
            b'_' => board.set(WALLS, cell, 2).unwrap(),
            _ => {}
        }
    }
    board
}

fn cell(x: i32, y: i32) -> Cell {
    Cell::new(x, y)
}

fn spot(x: i32, y: i32) -> Target {
    Target::Point(cell(x, y).centre())
}

fn cells(length: f64) -> u32 {
    (length * f64::from(ONE)) as u32
}

fn spawn(board: &mut Board, at: Cell, team: u8) -> EntityId {
    let id = EntityId(board.ids().last().map_or(1, |last| last.0 + 1));
    board.insert(id, at.centre(), team, 0).unwrap();
    id
}

/// A mover of team 1 that covers two cells a second.
fn walker(board: &mut Board, at: Cell, navigation: NavigationId, radius: f64) -> EntityId {
    let id = spawn(board, at, 1);
    board.set_mover(id, Some(Mover { navigation, speed: cells(2.0), radius: cells(radius) }));
    id
}

fn building(board: &mut Board, at: Cell, width: u32, height: u32) -> EntityId {
    let id = spawn(board, at, 1);
    board.set_body(id, Some(Body { size: Size::new(width, height), blocks: vec![BUILT] })).unwrap();
    id
}

fn send(board: &mut Board, id: EntityId, target: Target, within: f64) -> bool {
    bake(board);
    board.move_to(id, target, MoveOptions { within: cells(within), partial: false }).unwrap()
}

fn tick(board: &mut Board) -> Vec<(EntityId, MoveEvent)> {
    board.begin_tick();
    bake(board);
    let events = board.step_movement();
    board.look();
    events
}

/// Ticks until nobody is on the way, and returns how long that took and what happened.
#[track_caller]
fn run(board: &mut Board, most: u32) -> (u32, Vec<(EntityId, MoveEvent)>) {
    let mut events = Vec::new();
    for ticks in 1..=most {
        events.extend(tick(board));
        if board.ids().into_iter().all(|id| !board.moving(id)) {
            return (ticks, events);
        }
    }
    panic!("still moving after {most} ticks:\n{}", picture(board));
}

/// `o` is at rest, `@` is on its way, and a digit counts several in one cell.
fn picture(board: &mut Board) -> String {
    let mut text = String::new();
    for cell in board.size().area().cells() {
        text.push(match board.at(cell, None)[..] {
            _ if !board.open(WALK, cell) => '#',
            [] => '.',
            [id] if board.moving(id) => '@',
            [_] => 'o',
            ref several => char::from_digit(several.len() as u32, 10).unwrap_or('*'),
        });
        text.extend((cell.x as u32 + 1 == board.size().width).then_some('\n'));
    }
    text
}
