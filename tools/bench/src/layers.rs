//! The memory of large layers, once every team has seen all of them and remembers them.

use moonkeep_sim::board::{
    Board, Cell, ChunkedLayer, EntityId, LayerId, LayerSpec, ONE, Rules, Sight, Size, VisionId, VisionSpec,
};

use crate::landscape::Dice;
use crate::outcome::Outcome;
use crate::ticks::{peak_memory, timed};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 2048)]
    side: u32,
    #[arg(long, default_value_t = 10)]
    layers: usize,
    #[arg(long, default_value_t = 8)]
    teams: u8,
    /// Each cell holds one of this many values, at random
    #[arg(long, default_value_t = 16, value_parser = clap::value_parser!(u32).range(1..))]
    values: u32,
}

pub fn run(options: &Options) -> Outcome {
    let size = Size::new(options.side, options.side);
    let layer = |number| LayerSpec { name: format!("layer_{number}"), remembered: true };
    let mut board = Board::new(Rules {
        layers: (0..options.layers).map(layer).collect(),
        visions: vec![VisionSpec { name: "eyes".into(), barriers: Default::default() }],
        ..Rules::default()
    })?;
    board.resize(size)?;
    let mut dice = Dice(1);
    for layer in (0..options.layers).map(LayerId) {
        board.replace(
            layer,
            ChunkedLayer::from_values(size, std::iter::repeat_with(|| dice.below(options.values))),
        );
    }
    for (seen, radius) in [("8 cells round a scout", 8), ("everything", 2 * options.side)] {
        for team in 1..=options.teams {
            let id = EntityId(team.into());
            board.insert(id, Cell::new(10 * i32::from(team), 10).centre(), team, 0)?;
            board.set_sight(id, Some(Sight { vision: VisionId(0), radius: radius * ONE as u32, fog: 0 }));
        }
        board.look();
        println!(
            "each team has seen {seen}: {} MB counted, peak memory {}",
            board.memory() / 1_000_000,
            peak_memory()
        );
    }

    let (before, saving) = timed(|| board.save());
    board.set(LayerId(0), Cell::new(0, 0), -1)?;
    board.look();
    let (_, hashing) = timed(|| board.checksum());
    let added = board.save().layers_since(&before) / 1000;
    println!(
        "a snapshot takes {saving:.3} ms and a checksum {hashing:.3} ms; one write adds {added} kB to the next"
    );
    Ok(())
}
