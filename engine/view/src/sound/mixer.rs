//! All that is sounding, summed into one stream.

use std::sync::{Mutex, MutexGuard, PoisonError};

use moonkeep_sim::scene::Sound;

use super::player::{BLOCK, Piece, Player};
use super::reverb::Reverb;
use super::synth::{RATE, signed, xorshift};

const MOST_SOUNDS: usize = 24;
const FADE_SECONDS: f32 = 1.2;
/// Leaves room for several things to be loud at once.
const HEADROOM: f32 = 0.6;
/// Beyond this a sample is bent, so that it never clips.
const KNEE: f32 = 0.7;

pub struct Mixer {
    /// Each from 0 to 1.
    pub effects_gain: f32,
    pub music_gain: f32,
    sounds: Vec<Player>,
    music: Option<Player>,
    fading: Option<Player>,
    reverbs: [Reverb; 2],
    noise: u32,
}

impl Default for Mixer {
    fn default() -> Mixer {
        Mixer {
            effects_gain: 1.0,
            music_gain: 1.0,
            sounds: Vec::new(),
            music: None,
            fading: None,
            reverbs: [Reverb::new(0), Reverb::new(23)],
            noise: 0x9e37_79b9,
        }
    }
}

/// The mixer is whole between any two samples, so a panic elsewhere leaves nothing to mend.
pub(super) fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}

fn limited(sample: f32) -> f32 {
    let over = sample.abs() - KNEE;
    if over <= 0.0 { sample } else { (KNEE + (1.0 - KNEE) * (over / (1.0 - KNEE)).tanh()).copysign(sample) }
}

impl Mixer {
    /// With too many at once, the oldest makes way.
    pub fn play(&mut self, piece: Piece, sound: &Sound) {
        if self.sounds.len() == MOST_SOUNDS {
            self.sounds.remove(0);
        }
        self.noise = xorshift(self.noise);
        self.sounds.push(Player::new(
            piece,
            sound.volume,
            sound.pan,
            sound.vary * signed(self.noise),
            self.noise,
        ));
    }

    /// The music that is playing goes on undisturbed, also through a reload that leaves it as it was.
    pub fn set_music(&mut self, piece: Option<Piece>) {
        match (&mut self.music, piece) {
            (Some(playing), Some(piece)) if playing.piece.score == piece.score => playing.piece = piece,
            (_, piece) => {
                let fresh = piece.map(|piece| Player::new(piece, 1.0, 0.0, 0.0, self.noise));
                self.fading = std::mem::replace(&mut self.music, fresh).or(self.fading.take());
            }
        }
    }

    /// Whether any sound or music has yet to end.
    pub fn is_sounding(&self) -> bool {
        self.sounds.iter().chain(&self.music).chain(&self.fading).any(|player| !player.is_over)
    }

    /// Makes the next samples, left and right in turn, at [`RATE`].
    pub fn fill(&mut self, samples: &mut [f32]) {
        for block in samples.as_chunks_mut::<2>().0.chunks_mut(BLOCK) {
            block.fill([0.0; 2]);
            let mut echoed = [0.0; BLOCK];
            let sounds = self.sounds.iter_mut().map(|player| (player, self.effects_gain));
            let music = self.music.iter_mut().chain(&mut self.fading).map(|player| (player, self.music_gain));
            for (player, gain) in sounds.chain(music).filter(|(player, _)| !player.is_over) {
                let own = &mut [[0.0; 2]; BLOCK][..block.len()];
                player.fill(own);
                let score = &player.piece.score;
                let gain = HEADROOM * gain * player.volume * score.volume;
                for ((frame, echo), [left, right]) in block.iter_mut().zip(&mut echoed).zip(&*own) {
                    *frame = [frame[0] + gain * left, frame[1] + gain * right];
                    *echo += gain * score.echo * (left + right) / 2.0;
                }
            }
            for (frame, echo) in block.iter_mut().zip(echoed) {
                *frame = [0, 1].map(|side| limited(frame[side] + self.reverbs[side].process(echo)));
            }
            self.sounds.retain(|player| !player.is_over);
            self.fading.take_if(|player| {
                player.volume -= block.len() as f32 / RATE as f32 / FADE_SECONDS;
                player.volume <= 0.0
            });
        }
    }
}
