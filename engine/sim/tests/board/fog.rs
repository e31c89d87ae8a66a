use crate::*;

/// The first row: `v` is visible, `e` explored and `.` neither.
fn row(board: &mut Board, fog: u8) -> String {
    let (width, fog) = (board.size().width as i32, board.fog(fog));
    let mark = |cell| {
        if fog.visible(cell) {
            'v'
        } else if fog.explored(cell) {
            'e'
        } else {
            '.'
        }
    };
    (0..width).map(|x| mark(cell(x, 0))).collect()
}

fn scout(board: &mut Board, x: i32) -> EntityId {
    let id = spawn(board, cell(x, 0), 1);
    board.set_sight(id, Some(Sight { vision: EYES, radius: cells(2.0), fog: 0 }));
    id
}

#[test]
fn what_is_visible_is_current_and_what_is_explored_waits_for_a_look() {
    let mut board = drawn(&["...#........"]);
    let id = scout(&mut board, 2);
    assert_eq!(row(&mut board, 1), "vvvv........");
    board.set_position(id, cell(9, 0).centre()).unwrap();
    assert_eq!(row(&mut board, 1), ".......vvvvv");
    board.look();
    board.set_position(id, cell(2, 0).centre()).unwrap();
    board.set(ROCK, cell(3, 0), 0).unwrap();
    assert_eq!(row(&mut board, 1), "vvvvv..eeeee");
    board.set_team(id, 2);
    assert_eq!([row(&mut board, 1), row(&mut board, 2)], [".......eeeee", "vvvvv......."]);
    board.clear();
    board.remove(id);
    assert_eq!([row(&mut board, 1), row(&mut board, 2)], ["............"; 2]);
}

#[test]
fn a_fog_remembers_a_layer_as_it_last_saw_it() {
    let mut board = field(12, 1);
    let (id, there) = (scout(&mut board, 0), cell(2, 0));
    board.look();
    board.set(ROCK, there, 5).unwrap();
    assert_eq!(board.fog(1).recall(ROCK, there), 5);
    board.look();
    board.set_suspended(id, true);
    board.fill(ROCK, 7);
    board.look();
    assert_eq!([there, cell(9, 0)].map(|cell| board.fog(1).recall(ROCK, cell)), [5, 0]);
    board.reveal(1, cell(9, 0)).unwrap();
    assert_eq!((board.fog(1).recall(ROCK, cell(9, 0)), row(&mut board, 1)), (7, "eee......e..".into()));
}

#[test]
fn a_building_sees_from_all_its_sides_and_is_seen_by_any() {
    let mut board = field(12, 3);
    let hall = building(&mut board, cell(4, 0), 3, 3);
    board.set_sight(hall, Some(Sight { vision: EYES, radius: cells(2.0), fog: 9 }));
    assert_eq!(row(&mut board, 9), "..vvvvvvv...");
    let id = scout(&mut board, 9);
    assert!(!board.visible_to(hall, 1));
    board.set_position(id, cell(8, 0).centre()).unwrap();
    assert!(board.visible_to(hall, 1));
}
