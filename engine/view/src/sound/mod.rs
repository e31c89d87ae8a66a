//! Sound: a scene's scores are synthesised or decoded, mixed, and handed to the device if there is one.

mod device;
mod hall;
mod mixer;
mod player;
mod recording;
mod synth;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use device::Device;
use egui::{Context, Id};
pub use mixer::Mixer;
use moonkeep_sim::Problem;
use moonkeep_sim::scene::{Scene, Score, Sound, Source};
pub use player::Piece;
pub use recording::Recording;

use crate::probe;
use crate::settings::Settings;

/// Frames a second.
pub const RATE: u32 = 44_100;

/// The mixer is whole between any two samples, so a panic elsewhere leaves nothing to mend.
fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What the screen of this frame wants heard.
#[derive(Clone, Default)]
struct Wanted {
    music: Option<Piece>,
    sounds: Vec<(Piece, Sound)>,
}

type Decoded = (Arc<[u8]>, Option<Arc<Recording>>);

/// Turns a scene's scores into pieces, and decodes each file once.
#[derive(Default)]
pub struct Ear {
    files: HashMap<String, Decoded>,
    /// Files that could not be decoded.
    pub warnings: Vec<Problem>,
    /// The names of what should have been heard and could not be, for the screen to show instead.
    pub unheard: Vec<String>,
    music: Option<String>,
}

impl Ear {
    pub fn piece(&mut self, score: &Arc<Score>) -> Option<Piece> {
        let recording = match &score.source {
            Source::Voices(_) => None,
            Source::Missing => return None,
            Source::File(name, bytes) => {
                if !self.files.get(name).is_some_and(|(known, _)| Arc::ptr_eq(known, bytes)) {
                    let decoded = Recording::decode(bytes).map(Arc::new).map_err(|why| {
                        let warning = Problem::warning(format!("cannot read the sound \"{name}\": {why}"));
                        self.warnings.push(warning.hint("save it as WAV or Ogg Vorbis"));
                    });
                    self.files.insert(name.clone(), (bytes.clone(), decoded.ok()));
                }
                Some(self.files.get(name)?.1.clone()?)
            }
        };
        Some(Piece { score: score.clone(), recording })
    }

    /// Passes on a scene's music, and these of its sounds. A frame in which nobody does is silent.
    pub(crate) fn listen(&mut self, ctx: &Context, scene: &Scene, sounds: &[Sound]) {
        let mut wanted =
            Wanted { music: scene.music().and_then(|score| self.piece(score)), sounds: Vec::new() };
        let name = scene.music().map(|score| score.name.clone());
        if std::mem::replace(&mut self.music, name.clone()) != name && wanted.music.is_none() {
            self.unheard.extend(name);
        }
        for sound in sounds {
            match self.piece(&sound.score) {
                Some(piece) => wanted.sounds.push((piece, sound.clone())),
                None => self.unheard.push(sound.score.name.clone()),
            }
        }
        ctx.data_mut(|data| data.insert_temp(Id::NULL, wanted));
    }
}

pub(crate) struct Speakers {
    mixer: Arc<Mutex<Mixer>>,
    device: Option<Device>,
    /// The names of all that has been played, for the probe.
    played: Vec<String>,
}

impl Speakers {
    pub fn open() -> Speakers {
        let mixer = Arc::<Mutex<Mixer>>::default();
        Speakers { device: Device::open(mixer.clone()), mixer, played: Vec::new() }
    }

    pub fn end_frame(&mut self, ctx: &Context, settings: &Settings) {
        let Wanted { music, sounds } =
            ctx.data_mut(|data| std::mem::take(data.get_temp_mut_or_default(Id::NULL)));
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
