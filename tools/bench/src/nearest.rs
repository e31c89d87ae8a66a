//! The spatial index alone: two teams, one unit to four cells, each finding its nearest foe and closing in.

use std::time::Instant;

use moonkeep_sim::board::{EntityId, ONE, Point, Size};

use crate::landscape::{self, Dice, FOES};
use crate::outcome::Outcome;

const TICKS: u32 = 100;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    units: u32,
}

pub fn run(&Options { units }: &Options) -> Outcome {
    let side = (4 * units).isqrt();
    let (size, mut dice) = (Size::new(side, side), Dice(1));
    let mut board = landscape::board(size, |_| false)?;
    for id in 0..units {
        board.insert(EntityId(id), dice.cell(size).centre(), (id % 2 + 1) as u8, 0)?;
    }
    let start = Instant::now();
    for _ in 0..TICKS {
        board.begin_tick();
        for id in (0..units).map(EntityId) {
            let foe = board.searcher(id).and_then(|searcher| board.nearest(FOES, searcher, 6 * ONE as u32));
            let Some((here, there)) = board.position(id).zip(foe.and_then(|foe| board.position(foe))) else {
                continue;
            };
            let way = there - here;
            if way.length_squared() > (ONE as u64 * 3 / 2).pow(2) {
                board.set_position(
                    id,
                    here + Point::new(way.x.signum() * ONE / 4, way.y.signum() * ONE / 4),
                )?;
            } else if dice.below(15) == 0 {
                board.set_position(id, dice.cell(size).centre())?;
            }
        }
    }
    let nanos = start.elapsed().as_secs_f64() * 1e9 / f64::from(units * TICKS);
    println!(
        "{units} units: {nanos:.0} ns for each unit and tick, for one search, two positions and any move"
    );
    Ok(())
}
