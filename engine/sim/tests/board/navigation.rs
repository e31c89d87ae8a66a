use crate::*;

fn cost(board: &mut Board, navigation: NavigationId, to: Cell, options: &PathOptions) -> Option<u64> {
    bake(board);
    board.path(navigation, cell(0, 0), to, options).map(|(_, cost)| cost)
}

#[test]
fn a_footprint_blocks_where_it_stands_and_only_while_it_does() {
    let mut board = field(6, 2);
    let hut = building(&mut board, cell(2, 0), 2, 2);
    let passable = |board: &mut Board| board.reachable(WALK, cell(0, 0), cell(5, 0));
    assert_eq!((board.get(BUILT, cell(3, 1)), passable(&mut board)), (1, false));
    board.set_suspended(hut, true);
    assert!(passable(&mut board));
    board.set_suspended(hut, false);
    board.set_position(hut, cell(2, 1).centre()).unwrap();
    assert!(passable(&mut board));
    board.resize(Size::new(6, 3)).unwrap();
    assert_eq!(board.get(BUILT, cell(3, 2)), 1, "the part that was outside the grid");
    board.remove(hut);
    assert!(board.size().area().cells().all(|cell| board.get(BUILT, cell) == 0));
}

#[test]
fn a_rule_is_asked_again_only_around_a_change() {
    let (mut board, plain) = (field(20, 20), PathOptions::default());
    assert_eq!((bake(&mut board), bake(&mut board)), (400, 0));
    board.set(ROCK, cell(5, 0), 1).unwrap();
    board.set(WALLS, cell(15, 15), 1).unwrap();
    assert_eq!(bake(&mut board), 15);
    assert_eq!(cost(&mut board, HOP, cell(6, 0), &plain), Some(7 * 70), "four steps and a leap");
    board.tune(HOP, "floor", 3.0).unwrap();
    assert_eq!(
        (cost(&mut board, HOP, cell(0, 3), &plain), cost(&mut board, HOP, cell(0, 4), &plain)),
        (Some(210), None)
    );
    assert!(board.open(HOP, cell(0, 3)) && !board.open(HOP, cell(0, 4)));
}

#[test]
fn a_route_gives_away_nothing_that_is_unexplored() {
    let options = PathOptions { explored_by: Some(1), partial: true, ..PathOptions::default() };
    let routes = [["..", ".."], [".#", ".."]].map(|rows| {
        let mut board = drawn(&rows);
        [cell(0, 0), cell(0, 1), cell(1, 1)].into_iter().for_each(|cell| board.reveal(1, cell).unwrap());
        [cell(1, 1), cell(1, 0)].map(|to| board.path(WALK, cell(0, 0), to, &options))
    });
    assert_eq!(routes[0], routes[1]);
    assert_eq!(routes[0][0], Some((vec![cell(0, 0), cell(0, 1), cell(1, 1)], 140)));
}

#[test]
fn questions_about_far_away_cells_or_an_empty_grid_have_plain_answers() {
    let far = [cell(i32::MIN, i32::MAX), cell(i32::MAX, i32::MIN), cell(-1, 0)];
    for (side, navigation) in [0, 4].into_iter().flat_map(|side| [WALK, ROOK, HOP].map(|it| (side, it))) {
        let mut board = field(side, side);
        bake(&mut board);
        for cell in far {
            let partial = PathOptions { partial: true, within: u32::MAX, ..PathOptions::default() };
            assert_eq!(board.path(navigation, cell, cell, &partial), None);
            assert_eq!(board.path(navigation, Cell::default(), cell, &partial).is_some(), side > 0);
            assert_eq!(board.nearest_open(navigation, cell, None).is_some(), side > 0);
            assert!(
                board.flood(navigation, cell, &partial).is_empty()
                    && board.field_of_view(EYES, cell, 9999).is_empty()
            );
            assert!(!board.reachable(navigation, Cell::default(), cell) && !board.open(navigation, cell));
            assert!(!board.sees(EYES, cell, Cell::default()) && board.at(cell, None).is_empty());
        }
    }
}

#[test]
fn bad_requests_say_what_is_wrong() {
    let mut board = field(4, 3);
    let id = spawn(&mut board, cell(0, 0), 0);
    let mut crooked = rules();
    crooked.navigations[0].directions = 6;
    for (result, message) in [
        (board.resize(Size::new(4096, 4096)), "4096×4096 is too large"),
        (board.set(ROCK, cell(4, 0), 1), "(4, 0) is outside the grid, which is 4×3"),
        (board.set_position(id, Point::new(i32::MIN, 0)), "within 1000000 cells"),
        (board.link(WALK, cell(0, 0), cell(1, 1), Some(0)), "above 0"),
        (board.tune(HOP, "flor", 1.0), "\"hop\" has no param \"flor\""),
        (board.tune(HOP, "floor", f64::NAN), "finite"),
        (board.set_body(id, Some(Body { size: Size::new(0, 1), blocks: vec![] })), "from 1 to 64"),
        (board.move_group(&[id], Point::default()), "give it the trait \"mover\""),
        (Board::new(crooked).map(drop), "\"walk\" has 6 directions"),
    ] {
        let error = result.unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}
