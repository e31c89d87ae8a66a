//! Painting a scene, with what egui cannot draw: lights, multiplying, and mods' shaders.
//!
//! These are callbacks among egui's meshes. Its painter chooses a pipeline once, before all meshes, so a callback
//! that chooses another changes how the next ones are drawn, with egui's own textures and buffers.

mod device;
mod programs;

use std::cell::RefCell;
use std::sync::Arc;

use egui::{Context, LayerId, PaintCallback, Rect, Shape};
use egui_miniquad::CallbackFn;
use macroquad::miniquad::RenderingBackend;
use moonkeep_sim::scene::{Pass, Scene};
use moonkeep_ui::atlas::Atlas;
use moonkeep_ui::board::{self, Material, Renderer};

use self::device::{Device, Moment};

thread_local! {
    /// It lasts as long as the window's OpenGL context, which belongs to the thread too.
    static DEVICE: RefCell<Option<Device>> = const { RefCell::new(None) };
}

/// Shaders are compiled while the last frame is drawn, so their errors join the scene's problems a frame late.
pub fn paint(ctx: &Context, viewport: Rect, scene: &mut Scene, atlas: &mut Atlas) {
    let errors = DEVICE.with_borrow_mut(|device| device.as_mut().map(Device::take_errors));
    for (shader, problem) in errors.unwrap_or_default() {
        if scene.shaders().any(|current| Arc::ptr_eq(current, &shader)) {
            scene.note(problem);
        }
    }
    let moment = Moment {
        screen: ctx.screen_rect().size(),
        viewport,
        axes: scene.camera().axes(),
        clock: scene.clock(),
    };
    let shaders = Vec::from_iter(scene.shaders().cloned());
    if !shaders.is_empty() {
        let compile = moment.callback(move |device, gl, moment| {
            device.compile(gl, &shaders);
            device.use_material(gl, moment, &Material::default());
        });
        ctx.layer_painter(LayerId::background()).add(compile);
    }
    board::paint(ctx, viewport, scene, atlas, &moment);
}

impl Moment {
    fn callback(
        self,
        draw: impl Fn(&mut Device, &mut dyn RenderingBackend, &Moment) + Send + Sync + 'static,
    ) -> Shape {
        let callback = CallbackFn::new(move |_, gl| {
            DEVICE.with_borrow_mut(|device| draw(device.get_or_insert_with(|| Device::new(gl)), gl, &self));
        });
        PaintCallback { rect: self.viewport, callback: Arc::new(callback) }.into()
    }
}

impl Renderer for Moment {
    fn material(&self, material: &Material) -> Shape {
        let material = material.clone();
        self.callback(move |device, gl, moment| device.use_material(gl, moment, &material))
    }

    fn pass(&self, pass: &Pass) -> Shape {
        let pass = pass.clone();
        self.callback(move |device, gl, moment| {
            match &pass {
                Pass::Light(lighting) => device.light(gl, moment, lighting),
                Pass::Effect(shading) => device.effect(gl, moment, shading),
                _ => {}
            }
            device.use_material(gl, moment, &Material::default());
        })
    }
}
