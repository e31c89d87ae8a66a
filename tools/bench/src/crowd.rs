//! The native side of a battle: two armies cross a wooded map, chase the nearest foe, and are replaced as
//! they fall, while trees are felled and fog is kept up.

use std::time::Instant;

use moonkeep_sim::board::{Board, Cell, EntityId, MoveOptions, Mover, ONE, Sight, Size, Target};

use crate::landscape::{self, Dice, FOES, LOOKOUT, ROCK, WALK};
use crate::outcome::Outcome;

const SIZE: Size = Size::new(192, 192);
const CELL: u32 = ONE as u32;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 2000)]
    units: u32,
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    ticks: u32,
}

pub fn run(&Options { units, ticks }: &Options) -> Outcome {
    let mut dice = Dice(1);
    let woods: Vec<(Cell, i32)> = (0..260).map(|_| (dice.cell(SIZE), 1 + dice.below(6))).collect();
    let is_rock =
        |cell: Cell| woods.iter().any(|&(at, radius)| (cell - at).length_squared() <= radius.pow(2) as u64);
    let mut board = landscape::board(SIZE, is_rock)?;
    let mut army = Vec::new();
    for id in (0..units).map(EntityId) {
        enlist(&mut board, &mut dice, id)?;
        army.push(id);
    }

    let (mut times, mut next_id) = (Vec::new(), units);
    for tick in 0..ticks {
        let start = Instant::now();
        board.begin_tick();
        board.set(ROCK, dice.cell(SIZE), i32::from(tick % 10 == 0))?;
        let mut idle = [Vec::new(), Vec::new()];
        for id in &mut army {
            let foe = board.searcher(*id).and_then(|searcher| board.nearest(FOES, searcher, 6 * CELL));
            let Some(foe) = foe else {
                if !board.moving(*id) {
                    idle[id.0 as usize % 2].push(*id);
                }
                continue;
            };
            board.move_to(*id, Target::Entity(foe), MoveOptions { within: 3 * CELL / 2, partial: true })?;
            if dice.below(200) == 0 {
                board.remove(*id);
                next_id += 2;
                *id = EntityId(next_id / 2 * 2 + id.0 % 2);
                enlist(&mut board, &mut dice, *id)?;
            }
        }
        if tick % 10 == 0 {
            board.move_group(&idle[0], Cell::new(170, 96).centre())?;
            board.move_group(&idle[1], Cell::new(22, 96).centre())?;
        }
        board.step_movement();
        board.look();
        times.push(start.elapsed().as_secs_f64() * 1e3);
    }
    let (mean, worst) =
        (times.iter().sum::<f64>() / f64::from(ticks), times.iter().copied().fold(0.0, f64::max));
    println!(
        "{units} movers: {mean:.2} ms a tick on average and {worst:.1} ms at worst; {} fell",
        (next_id - units) / 2
    );

    let start = Instant::now();
    let state = board.save();
    let saved = start.elapsed();
    Board::restore(board.rules().clone(), &state)?;
    println!("saved in {saved:.1?}, restored in {:.1?}", start.elapsed() - saved);
    Ok(())
}

/// Even ids start on the left, and odd ones on the right.
fn enlist(board: &mut Board, dice: &mut Dice, id: EntityId) -> Outcome {
    let side = id.0 % 2;
    let near = dice.cell(Size::new(80, SIZE.height)) + Cell::new(side as i32 * 112, 0);
    let cell = board.nearest_open(WALK, near, None).ok_or("the map is full")?;
    board.insert(id, cell.centre(), side as u8 + 1, 0)?;
    board.set_mover(id, Some(Mover { navigation: WALK, speed: 2 * CELL, radius: CELL / 3 }));
    board.set_sight(id, Some(Sight { vision: LOOKOUT, radius: 6 * CELL, fog: 0 }));
    Ok(())
}
