use crate::*;

#[test]
fn a_search_measures_to_the_footprint_and_breaks_ties_by_id() {
    let mut board = field(0, 0);
    let me = spawn(&mut board, cell(0, 0), 1);
    let (far, hall) = (spawn(&mut board, cell(0, 4), 1), building(&mut board, cell(-5, -1), 3, 3));
    let tied = spawn(&mut board, cell(3, 0), 1);
    let searcher = board.searcher(me).unwrap();
    assert_eq!(board.nearest(ANYONE, searcher, cells(3.0)), Some(hall));
    assert_eq!(board.nearest(ANYONE, searcher, cells(3.0) - 1), None);
    assert_eq!(board.by_distance(ANYONE, searcher, u32::MAX), [hall, tied, far]);
    board.set_suspended(hall, true);
    assert_eq!(board.within(ANYONE, searcher, u32::MAX), [far, tied]);
    board.set_shape(tied, 1).unwrap();
    assert_eq!(board.within(ANYONE, searcher, u32::MAX), [far]);
    board.define_shape(1, |query| query == ANYONE);
    assert_eq!(board.nearest(ANYONE, searcher, u32::MAX), Some(tied));
}

#[test]
fn an_entity_is_at_the_cells_that_its_position_rounds_to() {
    let mut board = field(9, 9);
    let hall = building(&mut board, cell(0, 0), 2, 1);
    for (x, first) in [(2559, 2), (2560, 3), (3583, 3), (-513, -1), (-512, 0)] {
        board.set_position(hall, Point::new(x, 0)).unwrap();
        let covered: Vec<_> = (-3..8).filter(|&x| board.at(cell(x, 0), None) == [hall]).collect();
        assert_eq!(covered, [first, first + 1]);
    }
    assert_eq!(board.inside(ANYONE, cell(5, 5).centre(), cell(1, 0).centre(), 0), [hall]);
    assert_eq!(board.placements(cell(2, 0).centre(), cell(5, 5).centre()), []);
}

#[test]
fn a_search_for_the_visible_skips_what_is_behind_a_wall() {
    let mut board = drawn(&["...|.."]);
    let (me, hidden, seen) = (
        spawn(&mut board, cell(3, 0), 1),
        spawn(&mut board, cell(4, 0), 2),
        spawn(&mut board, cell(0, 0), 2),
    );
    board.set_sight(me, Some(Sight { vision: EYES, radius: cells(5.0), fog: 0 }));
    let searcher = board.searcher(me).unwrap();
    assert_eq!(board.nearest(SEEN_FOES, searcher, cells(9.0)), Some(seen));
    board.set(WALLS, cell(3, 0), 0).unwrap();
    assert_eq!(board.nearest(SEEN_FOES, searcher, cells(9.0)), Some(hidden));
}
