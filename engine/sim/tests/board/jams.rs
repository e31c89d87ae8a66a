//! The ways in which crowds classically fail, at several sizes of body.

use crate::*;

const RADII: [f64; 4] = [0.25, 0.3, 0.4, 0.5];

fn block(board: &mut Board, corner: Cell, size: (u32, u32), radius: f64) -> Vec<EntityId> {
    Size::new(size.0, size.1)
        .area()
        .cells()
        .map(|offset| walker(board, corner + offset, WALK, radius))
        .collect()
}

fn positions(board: &Board, ids: &[EntityId]) -> Vec<Point> {
    ids.iter().map(|&id| board.position(id).unwrap()).collect()
}

fn farthest(board: &Board, ids: &[EntityId], from: Cell) -> u32 {
    positions(board, ids).into_iter().map(|at| (at - from.centre()).length()).max().unwrap()
}

/// Everyone arrives in time and comes to a dead stop, on open ground and clear of each other.
#[track_caller]
fn settle(board: &mut Board, ids: &[EntityId], radius: f64, most: u32) {
    let (ticks, events) = run(board, most);
    assert_eq!(
        events.iter().filter(|it| it.1 == MoveEvent::Arrived).count(),
        ids.len(),
        "{}",
        picture(board)
    );
    rest(board, ids, radius);
    println!("radius {radius}: at rest after {ticks} ticks");
}

#[track_caller]
fn rest(board: &mut Board, ids: &[EntityId], radius: f64) {
    (0..50).for_each(|_| drop(tick(board)));
    let places = positions(board, ids);
    for _ in 0..10 {
        tick(board);
        assert!(positions(board, ids) == places, "jitter at radius {radius}\n{}", picture(board));
    }
    for (index, &a) in places.iter().enumerate() {
        assert!(board.open(WALK, a.cell()));
        assert!(
            places[..index].iter().all(|&b| (a - b).length() >= 2 * cells(radius)),
            "overlap at radius {radius}"
        );
    }
}

/// A wall three cells thick down the middle, with a gap.
fn pass(gap: i32) -> Board {
    let mut board = field(51, 22);
    let wall =
        Area::between(cell(24, 0), cell(26, 21)).cells().filter(|cell| !(10..10 + gap).contains(&cell.y));
    wall.for_each(|cell| board.set(ROCK, cell, 1).unwrap());
    board
}

#[test]
fn two_columns_of_fifty_cross_in_a_gap_two_cells_wide() {
    for (radius, as_groups) in RADII.into_iter().flat_map(|radius| [(radius, true), (radius, false)]) {
        let mut board = pass(2);
        let armies = [(8, cell(43, 10)), (33, cell(7, 10))]
            .map(|(x, goal)| (block(&mut board, cell(x, 8), (10, 5), radius), goal));
        for (army, goal) in &armies {
            match as_groups {
                true => board.move_group(army, goal.centre()).unwrap(),
                false => army
                    .iter()
                    .for_each(|&id| assert!(send(&mut board, id, Target::Point(goal.centre()), 0.0))),
            }
        }
        // The last of them would take 175 ticks with the map to itself.
        settle(&mut board, &[&armies[0].0[..], &armies[1].0].concat(), radius, 450);
        for (army, goal) in &armies {
            assert!(farthest(&board, army, *goal) < cells(9.0), "{}", picture(&mut board));
        }
    }
}

#[test]
fn two_armies_cross_even_in_single_file() {
    for radius in RADII {
        let mut board = pass(1);
        let (east, west) =
            (block(&mut board, cell(8, 8), (6, 5), radius), block(&mut board, cell(33, 8), (6, 5), radius));
        board.move_group(&east, cell(43, 10).centre()).unwrap();
        board.move_group(&west, cell(7, 10).centre()).unwrap();
        settle(&mut board, &[&east[..], &west].concat(), radius, 600);
        assert!(farthest(&board, &east, cell(43, 10)).max(farthest(&board, &west, cell(7, 10))) < cells(7.0));
    }
}

#[test]
fn twenty_workers_keep_one_mine_flowing() {
    let trips = |radius: f64| {
        let mut board = field(30, 15);
        let ends = [building(&mut board, cell(20, 6), 3, 3), building(&mut board, cell(5, 6), 3, 3)];
        let workers = block(&mut board, cell(10, 5), (4, 5), radius);
        // For each worker: how often it has arrived, and the tick at which it sets off again.
        let mut work = vec![(0, 0); workers.len()];
        for now in 0..2000 {
            for (&id, &(arrivals, due)) in workers.iter().zip(&work) {
                assert!(due != now || send(&mut board, id, Target::Entity(ends[arrivals % 2]), 1.5));
            }
            for (id, event) in tick(&mut board) {
                assert_ne!(event, MoveEvent::Blocked);
                let (arrivals, due) = &mut work[(id.0 - workers[0].0) as usize];
                if event == MoveEvent::Arrived {
                    (*arrivals, *due) = (*arrivals + 1, now + if *arrivals % 2 == 0 { 20 } else { 1 });
                }
            }
        }
        work.iter().map(|&(arrivals, _)| arrivals).min().unwrap()
    };
    let unhindered = trips(0.0);
    assert!(unhindered >= 28, "{unhindered}");
    for radius in RADII {
        assert!(trips(radius) * 10 >= unhindered * 8, "radius {radius}: {} of {unhindered}", trips(radius));
    }
}

#[test]
fn two_hundred_sent_to_one_cell_settle_without_overlap_or_jitter() {
    for (radius, as_group) in RADII.into_iter().flat_map(|radius| [(radius, true), (radius, false)]) {
        let (mut board, goal) = (field(60, 32), cell(44, 16));
        let crowd = block(&mut board, cell(1, 2), (20, 10), radius);
        match as_group {
            true => board.move_group(&crowd, goal.centre()).unwrap(),
            false => crowd.iter().for_each(|&id| assert!(send(&mut board, id, spot(44, 16), 0.0))),
        }
        settle(&mut board, &crowd, radius, 400);
        assert!(farthest(&board, &crowd, goal) < cells(13.0), "{}", picture(&mut board));
    }
}

#[test]
fn a_building_across_a_route_sends_its_walkers_round() {
    for radius in [0.0, 0.3, 0.5] {
        let mut board = field(40, 20);
        let column = block(&mut board, cell(1, 8), (6, 5), radius);
        board.move_group(&column, cell(34, 10).centre()).unwrap();
        (0..30).for_each(|_| drop(tick(&mut board)));
        building(&mut board, cell(15, 4), 3, 13);
        for _ in 0..120 {
            tick(&mut board);
            assert!(positions(&board, &column).iter().all(|at| board.get(BUILT, at.cell()) == 0));
        }
        settle(&mut board, &column, radius, 150);
        assert!(farthest(&board, &column, cell(34, 10)) < cells(6.0));
    }
}

#[test]
fn a_heap_on_one_spot_spreads_out_and_stays_within_its_walls() {
    for radius in RADII {
        let mut board = pass(0);
        let heap: Vec<_> = (0..100).map(|_| walker(&mut board, cell(22, 10), WALK, radius)).collect();
        (0..50).for_each(|_| drop(tick(&mut board)));
        rest(&mut board, &heap, radius);
        assert!(positions(&board, &heap).iter().all(|at| at.cell().x < 24));
    }
}

#[test]
fn a_walker_goes_round_a_line_that_holds_and_moves_none_of_it() {
    for radius in RADII {
        let mut board = field(20, 21);
        let line: Vec<_> = (0..9).map(|_| walker(&mut board, cell(0, 0), WALK, radius)).collect();
        for (place, &id) in (-4..).zip(&line) {
            board
                .set_position(id, cell(10, 10).centre() + Point::new(0, place * cells(2.1 * radius) as i32))
                .unwrap();
            board.hold(id, true);
        }
        let (before, runner) = (positions(&board, &line), walker(&mut board, cell(2, 10), WALK, radius));
        send(&mut board, runner, spot(18, 10), 0.0);
        assert_eq!(run(&mut board, 250).1.last(), Some(&(runner, MoveEvent::Arrived)));
        assert_eq!((board.position(runner), positions(&board, &line)), (Some(cell(18, 10).centre()), before));
    }
}

#[test]
fn a_friend_makes_way_in_a_corridor_and_a_foe_does_not() {
    for (team, outcome) in [(1, MoveEvent::Arrived), (2, MoveEvent::Blocked)] {
        let mut board = field(12, 1);
        let (runner, other) =
            (walker(&mut board, cell(0, 0), WALK, 0.4), walker(&mut board, cell(4, 0), WALK, 0.4));
        board.set_team(other, team);
        send(&mut board, runner, spot(11, 0), 0.0);
        assert_eq!(run(&mut board, 300).1.iter().rfind(|it| it.0 == runner), Some(&(runner, outcome)));
    }
}

#[test]
fn a_pack_surrounds_its_quarry() {
    let mut board = field(30, 20);
    let pack = block(&mut board, cell(2, 8), (4, 3), 0.3);
    let quarry = walker(&mut board, cell(20, 10), WALK, 0.3);
    board.set_team(quarry, 2);
    for _ in 0..200 {
        pack.iter().for_each(|&id| assert!(send(&mut board, id, Target::Entity(quarry), 1.5)));
        tick(&mut board);
    }
    assert!(farthest(&board, &pack, cell(20, 10)) < cells(1.8), "{}", picture(&mut board));
}

#[test]
fn a_group_gathers_at_the_closest_place_to_a_goal_that_it_cannot_reach() {
    let mut board = pass(0);
    let crowd = block(&mut board, cell(1, 1), (6, 5), 0.3);
    board.move_group(&crowd, cell(40, 15).centre()).unwrap();
    settle(&mut board, &crowd, 0.3, 200);
    assert!(farthest(&board, &crowd, cell(23, 15)) < cells(6.0));
}
