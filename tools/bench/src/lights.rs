//! The processor's time for a frame of nothing but moving lights and their shadows, beside one with none.

use std::path::Path;
use std::sync::Arc;

use moonkeep_sim::{Package, Simulation, Sources, Start};
use moonkeep_view::Offscreen;
use serde_json::json;

use crate::outcome::Outcome;
use crate::ticks::spread;

const FRAMES: usize = 600;
const SCREEN: [f32; 2] = [1920.0, 1080.0];

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 200)]
    lights: u32,
    /// In cells
    #[arg(long, default_value_t = 6)]
    radius: u32,
}

pub fn run(options: &Options) -> Outcome {
    let package = Package::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("mods/lights"))?;
    let sources = Arc::new(Sources::new("lights", [Arc::new(package)])?);
    for lights in [0, options.lights] {
        let (mut simulation, mut screen) = (Simulation::load(sources.clone())?, Offscreen::default());
        let setup = [("lights".into(), json!(lights)), ("radius".into(), json!(options.radius))];
        simulation.start(&Start { setup: setup.into_iter().collect(), ..Start::default() })?;
        let costs = (0..FRAMES).map(|_| screen.frame(&simulation, SCREEN, 1.0));
        let times = costs.map(|cost| (cost.panels + cost.scene + cost.meshes).as_secs_f64() * 1e3).collect();
        if let Some(problem) = screen.scene.problems().first() {
            return Err(problem.clone().into());
        }
        let triangles = screen.scene.frame().lighting().map_or(0, |lighting| lighting.vertices.len() / 3);
        println!("{lights} lights, {triangles} triangles: {}", spread(times));
    }
    Ok(())
}
