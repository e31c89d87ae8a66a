//! A large board shares its work among threads, and nothing may depend on how many there are.

use crate::*;

/// Two armies meet among rocks that come and go. Returns all that happened and what it was charged, tick by tick.
fn battle(threads: usize) -> impl PartialEq {
    let play = || {
        let mut board = field(128, 128);
        let anywhere =
            |number: u32| Size::new(128, 128).cell(number.wrapping_mul(0x9e37_79b9) as usize >> 18);
        (0..1500).for_each(|number| board.set(ROCK, anywhere(number * number), 1).unwrap());
        for number in 1..=4200 {
            let (id, radius) = (EntityId(number), if number % 50 == 0 { 0 } else { cells(0.35) });
            board.insert(id, anywhere(number).centre(), 1 + number as u8 % 2, 0).unwrap();
            board.set_mover(id, Some(Mover { navigation: WALK, speed: cells(4.0), radius }));
            board.set_sight(id, Some(Sight { vision: EYES, radius: cells(2.0), fog: 0 }));
            if number % 2100 == 0 {
                board.set_body(id, Some(Body { size: Size::UNIT, blocks: vec![BUILT] })).unwrap();
            }
            let target = match number % 8 {
                0 => Target::Entity(EntityId(number - 1)),
                _ => Target::Point(anywhere(number + 9999).centre()),
            };
            send(&mut board, id, target, 0.0);
        }
        let ticks = Vec::from_iter((1..=6).map(|count| {
            let (events, steps) = board.metered(Budget { count, steps: 1 << 30 }, |board| {
                board.set(ROCK, anywhere(count as u32), 1).unwrap();
                board.reachable(WALK, cell(0, 0), cell(9, 9));
                tick(board)
            });
            (events, steps, board.checksum(), board.memory())
        }));
        assert!(ticks.iter().map(|(events, ..)| events.len()).sum::<usize>() > 1000, "few have moved");
        (ticks, board.save())
    };
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(play)
}

#[test]
fn one_thread_and_sixteen_give_the_same_match() {
    assert!(battle(1) == battle(16));
}
