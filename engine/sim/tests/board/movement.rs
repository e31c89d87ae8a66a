use MoveEvent::{Arrived, Blocked, EnteredCell};

use crate::*;

fn story(board: &mut Board, most: u32) -> Vec<MoveEvent> {
    run(board, most).1.into_iter().map(|(_, event)| event).collect()
}

fn entering(cells: &[(i32, i32)], last: MoveEvent) -> Vec<MoveEvent> {
    cells.iter().map(|&cell| EnteredCell(cell.into())).chain([last]).collect()
}

#[test]
fn a_mover_enters_each_cell_of_its_route_and_then_arrives() {
    for speed in [0.7, 2.0, 500.0] {
        let mut board = drawn(&["...", ".#.", "...", "..."]);
        let id = spawn(&mut board, cell(0, 3), 1);
        board.set_mover(id, Some(Mover { navigation: WALK, speed: cells(speed), radius: 0 }));
        assert!(send(&mut board, id, spot(2, 0), 0.0));
        assert_eq!(story(&mut board, 100), entering(&[(1, 2), (2, 2), (2, 1), (2, 0)], Arrived));
        assert_eq!(board.position(id), Some(cell(2, 0).centre()));
    }
}

#[test]
fn speed_is_exact_at_any_tick_rate() {
    for (tick_rate, radius) in [(10, 0), (60, 0), (60, 300), (1000, 300)] {
        let mut board = Board::new(Rules { tick_rate, ..rules() }).unwrap();
        board.resize(Size::new(20, 1)).unwrap();
        let id = spawn(&mut board, cell(0, 0), 1);
        board.set_mover(id, Some(Mover { navigation: WALK, speed: cells(0.75), radius }));
        send(&mut board, id, spot(15, 0), 0.0);
        assert_eq!(run(&mut board, 30_000).0, 20 * tick_rate);
    }
}

#[test]
fn a_mover_stops_on_the_very_point_or_as_soon_as_it_is_near_enough() {
    for radius in [0.0, 0.3] {
        let mut board = field(12, 12);
        let (id, point) = (walker(&mut board, cell(0, 0), WALK, radius), Point::new(9000, 4500));
        send(&mut board, id, Target::Point(point), 0.0);
        run(&mut board, 60);
        assert_eq!(board.position(id), Some(point));
        send(&mut board, id, spot(0, 4), 3.0);
        run(&mut board, 60);
        assert_eq!(board.position(id).unwrap().cell(), cell(3, 4));
        assert!(send(&mut board, id, spot(0, 4), 4.0));
        assert_eq!(story(&mut board, 1), [Arrived]);
    }
}

#[test]
fn new_orders_each_tick_do_not_slow_a_mover() {
    for (navigation, radius) in [(WALK, 0.0), (WALK, 0.3), (HOP, 0.0)] {
        let mut board = field(30, 1);
        let id = walker(&mut board, cell(0, 0), navigation, radius);
        for now in 0..50 {
            send(&mut board, id, spot(28 + now % 2, 0), 0.0);
            tick(&mut board);
        }
        assert_eq!(board.position(id), Some(cell(10, 0).centre()));
    }
}

#[test]
fn a_way_that_closes_blocks_and_no_way_at_all_refuses() {
    for radius in [0.0, 0.3] {
        let mut board = field(20, 1);
        let id = walker(&mut board, cell(0, 0), WALK, radius);
        assert!(send(&mut board, id, spot(19, 0), 0.0));
        tick(&mut board);
        board.set(WALLS, cell(15, 0), 1).unwrap();
        assert_eq!(story(&mut board, 1), [Blocked]);
        assert!(!send(&mut board, id, spot(19, 0), 0.0) && !board.moving(id));
        assert_eq!(board.move_to(id, spot(19, 0), MoveOptions { within: 0, partial: true }), Ok(true));
        assert_eq!(story(&mut board, 100).last(), Some(&Arrived));
        assert_eq!(board.position(id), Some(cell(15, 0).centre()));
    }
}

#[test]
fn a_follower_catches_a_moving_target_and_is_blocked_when_it_goes() {
    for radius in [0.0, 0.3] {
        let mut board =
            drawn(&["........................", "..####################..", "........................"]);
        let (hound, hare) = (walker(&mut board, cell(0, 2), WALK, radius), spawn(&mut board, cell(8, 0), 2));
        board.set_mover(hare, Some(Mover { navigation: WALK, speed: cells(1.0), radius: cells(radius) }));
        send(&mut board, hare, spot(15, 2), 0.0);
        send(&mut board, hound, Target::Entity(hare), 1.0);
        assert!((0..150).any(|_| tick(&mut board).contains(&(hound, Arrived))));
        assert!((board.position(hound).unwrap() - board.position(hare).unwrap()).length() <= cells(1.2));
        send(&mut board, hound, Target::Entity(hare), 0.0);
        board.remove(hare);
        assert_eq!(story(&mut board, 1), [Blocked]);
    }
}

#[test]
fn leaps_and_links_enter_only_the_cell_that_they_land_on() {
    let mut board = drawn(&["..#.."]);
    let id = walker(&mut board, cell(0, 0), HOP, 0.0);
    send(&mut board, id, spot(4, 0), 0.0);
    assert_eq!(story(&mut board, 30), entering(&[(1, 0), (3, 0), (4, 0)], Arrived));
    for radius in [0.0, 0.3] {
        let mut board = drawn(&["..###.."]);
        board.link(WALK, cell(1, 0), cell(5, 0), Some(70)).unwrap();
        let id = walker(&mut board, cell(0, 0), WALK, radius);
        send(&mut board, id, spot(6, 0), 0.0);
        assert_eq!(story(&mut board, 40), entering(&[(1, 0), (5, 0), (6, 0)], Arrived));
        assert!(!send(&mut board, id, spot(0, 0), 0.0), "a link goes one way");
    }
}

#[test]
fn a_mover_walks_out_of_a_blocked_cell_or_in_from_outside() {
    for (start, radius) in [(cell(1, 0), 0.0), (cell(1, 0), 0.3), (cell(5, -4), 0.0), (cell(5, -4), 0.3)] {
        let mut board = drawn(&["###...", "###..."]);
        let id = walker(&mut board, start, WALK, radius);
        assert!(send(&mut board, id, spot(5, 1), 0.0));
        assert_eq!(story(&mut board, 40).last(), Some(&Arrived));
        assert_eq!(board.position(id), Some(cell(5, 1).centre()));
    }
}

#[test]
fn movers_that_block_never_share_a_cell_and_never_block_themselves() {
    let mut board = field(9, 2);
    let ids = [1, 7].map(|x| {
        let id = building(&mut board, cell(x, 0), 1, 1);
        board.set_mover(id, Some(Mover { navigation: ROOK, speed: cells(2.0), radius: 0 }));
        id
    });
    assert!(send(&mut board, ids[0], spot(8, 0), 0.0) && send(&mut board, ids[1], spot(0, 0), 0.0));
    for _ in 0..80 {
        tick(&mut board);
        assert!(board.size().area().cells().all(|cell| board.get(BUILT, cell) <= 1));
    }
    assert_eq!(ids.map(|id| board.position(id).unwrap()), [cell(8, 0).centre(), cell(0, 0).centre()]);
}

#[test]
fn a_journey_outlasts_being_suspended_or_put_elsewhere() {
    let mut board = field(10, 10);
    let id = walker(&mut board, cell(0, 0), WALK, 0.0);
    send(&mut board, id, spot(9, 0), 0.0);
    board.set_suspended(id, true);
    assert_eq!((tick(&mut board), board.position(id)), (vec![], Some(Point::default())));
    board.set_suspended(id, false);
    tick(&mut board);
    board.set_position(id, cell(9, 2).centre()).unwrap();
    assert_eq!(story(&mut board, 10), entering(&[(9, 1), (9, 0)], Arrived));
}

#[test]
fn searches_are_rationed_but_everyone_gets_a_turn() {
    let mut board = field(40, 3);
    let ids: Vec<_> = (0..1000).map(|_| walker(&mut board, cell(0, 1), WALK, 0.0)).collect();
    ids.iter().for_each(|&id| assert!(send(&mut board, id, spot(39, 1), 0.0)));
    let started = [(); 3].map(|()| {
        tick(&mut board);
        ids.iter().filter(|&&id| board.position(id) != Some(cell(0, 1).centre())).count()
    });
    assert_eq!(started, [400, 800, 1000]);
}

#[test]
fn the_view_is_told_where_a_mover_was_and_which_way_it_faces() {
    let mut board = field(5, 5);
    let id = walker(&mut board, cell(2, 2), WALK, 0.0);
    send(&mut board, id, spot(2, 0), 0.0);
    tick(&mut board);
    let placement = board.placement(id).unwrap();
    assert_eq!((placement.previous, placement.position), (cell(2, 2).centre(), Point::new(2048, 1844)));
    board.stop(id);
    tick(&mut board);
    let still = board.placement(id).unwrap();
    assert!(still.previous == still.position && still.heading.x == 0 && still.heading.y < 0);
}
