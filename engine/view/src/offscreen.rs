//! A frame's work with no window, up to the triangles that the graphics driver would be given. For benchmarks.

use std::time::{Duration, Instant};

use egui::epaint::Primitive;
use egui::{Context, Pos2, RawInput, Rect, vec2};
use moonkeep_sim::Simulation;
use moonkeep_sim::scene::{Modifiers, Scene};
use moonkeep_ui::atlas::Atlas;
use moonkeep_ui::paint::to_rect;
use moonkeep_ui::theme;

use crate::panel::{self, Minimaps};
use crate::render;

const SECONDS: f32 = 1.0 / 60.0;

#[derive(Default)]
pub struct Offscreen {
    pub scene: Scene,
    ctx: Context,
    atlas: Atlas,
    minimaps: Minimaps,
}

/// What one frame took, and what it made.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub panels: Duration,
    /// Placing and sorting the board's marks, with the mods' overlays.
    pub scene: Duration,
    pub meshes: Duration,
    pub draw_calls: usize,
}

impl Offscreen {
    pub fn frame(&mut self, simulation: &Simulation, [width, height]: [f32; 2], between: f32) -> Cost {
        let (mut cost, began) = (Cost::default(), Instant::now());
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(width, height)));
        let output = self.ctx.run(RawInput { screen_rect, ..RawInput::default() }, |ctx| {
            self.scene.begin(simulation, SECONDS, Modifiers::default());
            self.scene.update(simulation, SECONDS, None);
            theme::apply(ctx, self.scene.theme());
            let panels = self.scene.panels(simulation);
            panel::show(ctx, &panels, &self.scene, &mut self.atlas, &mut self.minimaps, None);
            cost.panels = began.elapsed();
            self.scene.draw(simulation, to_rect(ctx.available_rect()), between);
            cost.scene = began.elapsed() - cost.panels;
            render::paint(ctx, ctx.available_rect(), &mut self.scene, &mut self.atlas);
        });
        for clipped in self.ctx.tessellate(output.shapes, output.pixels_per_point) {
            if let Primitive::Mesh(mesh) = clipped.primitive {
                cost.draw_calls += mesh.split_to_u16().len();
            }
        }
        Cost { meshes: began.elapsed() - cost.panels - cost.scene, ..cost }
    }
}
