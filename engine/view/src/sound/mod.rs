//! Sound: a scene's scores are synthesised or decoded, mixed, and handed to the device if there is one.

mod device;
mod mixer;
mod output;
mod player;
mod recording;
mod reverb;
mod scene_audio;
mod synth;

pub use mixer::Mixer;
pub(crate) use output::AudioOutput;
pub use player::Piece;
pub use recording::Recording;
pub use scene_audio::AudioListener;
pub use synth::RATE;

#[allow(deprecated)]
pub use crate::deprecated::Ear;
