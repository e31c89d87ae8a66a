//! Sound: a scene's scores are synthesised or decoded, mixed, and handed to the device if there is one.

mod device;
mod listener;
mod mixer;
mod output;
mod player;
mod recording;
mod reverb;
mod synth;

pub use listener::AudioListener;
pub use mixer::Mixer;
pub(crate) use output::AudioOutput;
pub use player::Piece;
pub use recording::Recording;
pub use synth::RATE;

#[allow(deprecated)]
pub use crate::deprecated::Ear;
