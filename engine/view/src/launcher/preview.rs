//! A game playing itself in a strip of the launcher, drawn by its own view.

use egui::{Context, LayerId, Rect};
use moonkeep_sim::scene::{Modifiers, Scene};
use moonkeep_sim::{Simulation, Start};
use moonkeep_ui::atlas::Atlas;
use moonkeep_ui::paint::{ink, to_rect};

use crate::clock::Clock;
use crate::render;
use crate::settings::Settings;
use crate::sound::{AudioListener, AudioOutput};

pub struct Preview {
    simulation: Simulation,
    scene: Scene,
    atlas: Atlas,
    listener: AudioListener,
    clock: Clock,
    running: bool,
}

impl Preview {
    /// None if the game takes long to start, or does not; pressing Play says why.
    pub fn new(mut simulation: Simulation, seed: u64) -> Option<Preview> {
        simulation.defer_long_work(true);
        simulation.start(&Start { seed, bots: true, ..Start::default() }).ok()?;
        Some(Preview {
            simulation,
            scene: Scene::default(),
            atlas: Atlas::default(),
            listener: AudioListener::default(),
            clock: Clock::new(),
            running: true,
        })
    }

    pub fn keys(&mut self) -> Vec<(String, Vec<String>)> {
        self.scene.keys(&self.simulation)
    }

    pub fn play_music(&mut self, output: &mut AudioOutput) {
        self.listener.listen(output, &self.scene, &[]);
    }

    pub fn show(&mut self, ctx: &Context, rect: Rect, seconds: f32, settings: &Settings) {
        let (simulation, running) = (&mut self.simulation, &mut self.running);
        self.clock.run(seconds * simulation.tick_rate() as f32, || {
            *running = *running && !simulation.ended() && simulation.tick().is_ok();
            *running
        });
        self.scene.set_local(settings.local(simulation.sources().game()));
        self.scene.begin(simulation, seconds, Modifiers::default());
        self.scene.update(simulation, seconds, None);
        if self.scene.camera().viewport() != to_rect(rect) {
            self.scene.hold_centre();
        }
        self.scene.draw(simulation, to_rect(rect), self.clock.between());
        // Nothing that its view asks for is done.
        drop((self.scene.take_requests(), self.scene.take_preferred(), simulation.take_outbox()));
        ctx.layer_painter(LayerId::background()).rect_filled(
            rect,
            0,
            ink(self.scene.camera().spec.background),
        );
        render::paint(ctx, rect, &mut self.scene, &mut self.atlas);
    }
}
