//! The processor's time to make a frame: panels, sprites and overlays, as far as finished meshes.

use std::sync::Arc;
use std::time::Duration;

use moonkeep_sim::Simulation;
use moonkeep_sim::scene::{Point, point};
use moonkeep_view::{Cost, Offscreen};

use crate::outcome::Outcome;
use crate::ticks::{self, spread};

/// Each screen, and how far its wheel is turned from the game's own zoom.
const SCREENS: [([f32; 2], i32); 3] =
    [([1920.0, 1080.0], 0), ([1920.0, 1080.0], -20), ([3840.0, 2160.0], -20)];
const FRAMES_A_TICK: u16 = 6;
const TICKS: usize = 50;

/// The ticks are run first, and then frames are timed with the camera on the middle of the grid.
pub fn run(options: &ticks::Options) -> Outcome {
    let mut simulation = Simulation::load_quietly(Arc::new(options.sources()?))?;
    simulation.start(&options.start())?;
    (0..options.ticks).try_for_each(|_| simulation.tick())?;
    let side = |simulation: &mut Simulation, axis| -> Outcome<f32> {
        Ok(simulation.evaluate(&format!("(select({axis}, grid.size()))"))?.parse()?)
    };
    let middle = point(side(&mut simulation, 1)?, side(&mut simulation, 2)?) * 0.5;
    simulation.set_quiet(false);
    for (size, notches) in SCREENS {
        let (mut screen, mut costs) = (Offscreen::default(), Vec::new());
        screen.frame(&simulation, size, 0.0);
        screen.scene.turn_wheel(&simulation, notches, Point::default());
        screen.scene.look_at(middle);
        for _ in 0..2 * TICKS {
            simulation.tick()?;
            let between = (0..FRAMES_A_TICK).map(|frame| f32::from(frame) / f32::from(FRAMES_A_TICK));
            costs.extend(between.map(|between| screen.frame(&simulation, size, between)));
        }
        if let Some(problem) = screen.scene.problems().first() {
            return Err(problem.clone().into());
        }
        // The first half cuts the sprites from their sheets.
        let (costs, scene) = (&costs[costs.len() / 2..], &screen.scene);
        let times = |part: fn(&Cost) -> Duration| {
            spread(costs.iter().map(|cost| part(cost).as_secs_f64() * 1e3).collect())
        };
        println!(
            "{}x{} at zoom {}: {} entities, {} marks, {} draw calls",
            size[0],
            size[1],
            scene.camera().zoom(),
            scene.entities_drawn(),
            scene.frame().marks().len(),
            costs.last().map_or(0, |cost| cost.draw_calls)
        );
        println!("  panels: {}", times(|cost| cost.panels));
        println!("  scene:  {}", times(|cost| cost.scene));
        println!("  meshes: {}", times(|cost| cost.meshes));
        println!("  in all: {}", times(|cost| cost.panels + cost.scene + cost.meshes));
    }
    Ok(())
}
