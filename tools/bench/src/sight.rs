//! Fields of view among more and more rock, each as the sorted list of cells that a mod gets.

use std::time::Instant;

use moonkeep_sim::board::{ONE, Size};

use crate::landscape::{self, Dice, EYES};
use crate::outcome::Outcome;

#[derive(clap::Args)]
pub struct Options {
    /// In cells
    #[arg(long, default_value_t = 12)]
    radius: u16,
}

pub fn run(options: &Options) -> Outcome {
    let size = Size::new(100, 100);
    println!("| Rock | Cells seen | µs |\n|---|---|---|");
    for percent in [0, 1, 5, 10, 30] {
        let mut dice = Dice(1);
        let mut board = landscape::board(size, |_| dice.below(100) < percent)?;
        let eyes: Vec<_> = size.area().grown(-12).cells().collect();
        let start = Instant::now();
        let radius = u32::from(options.radius) * ONE as u32;
        let seen: usize = eyes.iter().map(|&eye| board.field_of_view(EYES, eye, radius).len()).sum();
        let micros = start.elapsed().as_secs_f64() * 1e6 / eyes.len() as f64;
        println!("| {percent}% | {} | {micros:.1} |", seen / eyes.len());
    }
    Ok(())
}
