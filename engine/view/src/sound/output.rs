//! The mixer and its device, which outlive every screen.

use std::sync::{Arc, Mutex};

use egui::Context;
use moonkeep_sim::scene::Sound;
use moonkeep_ui::probe;

use super::Piece;
use super::device::Device;
use super::mixer::{Mixer, lock};
use crate::settings::Settings;

/// What the screen of this frame wants heard.
#[derive(Default)]
pub(super) struct Wanted {
    pub music: Option<Piece>,
    pub sounds: Vec<(Piece, Sound)>,
}

pub(crate) struct AudioOutput {
    mixer: Arc<Mutex<Mixer>>,
    pub(super) wanted: Wanted,
    device: Option<Device>,
    /// The names of all that has been played, for the probe.
    played: Vec<String>,
}

impl AudioOutput {
    pub fn open() -> AudioOutput {
        let mixer = Arc::<Mutex<Mixer>>::default();
        AudioOutput {
            device: Device::open(mixer.clone()),
            mixer,
            wanted: Wanted::default(),
            played: Vec::new(),
        }
    }

    pub fn end_frame(&mut self, ctx: &Context, settings: &Settings) {
        let Wanted { music, sounds } = std::mem::take(&mut self.wanted);
        probe::fact(ctx, "music", || music.as_ref().map(|piece| piece.score.name.as_str()).into());
        probe::fact(ctx, "sounds", || {
            self.played.extend(sounds.iter().map(|(piece, _)| piece.score.name.clone()));
            self.played.sort();
            self.played.dedup();
            self.played.clone().into()
        });
        let Some(device) = &mut self.device else { return };
        let mut mixer = lock(&self.mixer);
        // Loudness is heard by ratios, so the square makes a slider feel even.
        let gain = |percent: u16| (f32::from(percent) * f32::from(settings.volume) / 10_000.0).powi(2);
        (mixer.effects_gain, mixer.music_gain) = (gain(settings.effects), gain(settings.music));
        mixer.set_music(music);
        sounds.into_iter().for_each(|(piece, sound)| mixer.play(piece, &sound));
        drop(mixer);
        device.feed();
    }
}
