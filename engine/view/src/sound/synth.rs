//! One note of a voice, as samples.

use std::f32::consts::TAU;

use moonkeep_sim::scene::{Note, Tone, Wave};

/// Frames a second.
pub const RATE: u32 = 44_100;
const SAMPLE_SECONDS: f32 = 1.0 / RATE as f32;
const VIBRATO_HERTZ: f32 = 5.5;
/// A note is a hundredth as loud when its decay is over.
const DECAY_RATE: f32 = 4.6;
/// Strings and bells die away even when their voice names no decay.
const NATURAL_DECAY: f32 = 1.6;
/// Anything shorter clicks.
const SHORTEST_RELEASE: f32 = 0.004;

pub struct Oscillator {
    pub tone: Tone,
    seconds: f32,
    semitones: f32,
    age: f32,
    phase: f32,
    /// The phase of a bell's overtone.
    overtone: f32,
    noise: u32,
    filter: [f32; 2],
}

/// Rounds off a wave's jump, which would otherwise alias.
fn smooth_jump(phase: f32, step: f32) -> f32 {
    if phase < step {
        -(phase / step - 1.0).powi(2)
    } else if phase > 1.0 - step {
        ((phase - 1.0) / step + 1.0).powi(2)
    } else {
        0.0
    }
}

pub fn xorshift(mut bits: u32) -> u32 {
    bits ^= bits << 13;
    bits ^= bits >> 17;
    bits ^ (bits << 5)
}

/// From -1 to 1.
pub fn signed(bits: u32) -> f32 {
    bits as f32 / (u32::MAX / 2) as f32 - 1.0
}

impl Oscillator {
    pub fn new(mut tone: Tone, note: Note, transposed: f32, seed: u32) -> Oscillator {
        tone.decay = tone.decay.or(matches!(tone.wave, Wave::Pluck | Wave::Bell).then_some(NATURAL_DECAY));
        tone.release = tone.release.max(SHORTEST_RELEASE);
        let (seconds, semitones) = (note.seconds, note.semitones + transposed);
        Oscillator {
            tone,
            seconds,
            semitones,
            age: 0.0,
            phase: 0.0,
            overtone: 0.0,
            noise: seed | 1,
            filter: [0.0; 2],
        }
    }

    pub fn is_over(&self) -> bool {
        self.age > self.seconds + self.tone.release
            || self.tone.decay.is_some_and(|decay| self.age > 1.6 * decay)
    }

    fn loudness(&self, age: f32) -> f32 {
        let Tone { volume, attack, decay, release, .. } = self.tone;
        let released = ((self.seconds + release - age) / release).clamp(0.0, 1.0);
        let decayed = decay.map_or(1.0, |decay| (-DECAY_RATE * age / decay).exp());
        volume * (age / attack.max(SAMPLE_SECONDS)).min(1.0) * decayed * released * released
    }

    /// Pitch and filter are worked out once for each block, so blocks should be short.
    pub fn fill(&mut self, block: &mut [f32]) {
        let (tone, age, end) = (self.tone, self.age, self.age + block.len() as f32 * SAMPLE_SECONDS);
        let wobble = tone.vibrato * (age * 4.0).min(1.0) * (TAU * VIBRATO_HERTZ * age).sin();
        let hertz = 440.0 * ((self.semitones + tone.slide * age + wobble) / 12.0).exp2();
        let step = (hertz * SAMPLE_SECONDS).clamp(1e-6, 0.45);
        let twang = (tone.wave == Wave::Pluck).then(|| hertz * (2.0 + 9.0 * (-9.0 * age).exp()));
        let cutoff = twang.into_iter().chain(tone.bright).reduce(f32::min);
        let opening = cutoff.map_or(1.0, |cutoff| 1.0 - (-TAU * cutoff * SAMPLE_SECONDS).exp());
        let clang = 1.8 * (-4.0 * age).exp();
        let (mut loudness, last) = (self.loudness(age), self.loudness(end));
        let swell = (last - loudness) / block.len() as f32;
        for sample in block {
            let phase = self.phase;
            let raw = match tone.wave {
                Wave::Sine => (TAU * phase).sin(),
                Wave::Triangle => 4.0 * ((phase + 0.75).fract() - 0.5).abs() - 1.0,
                Wave::Square => {
                    let edges = smooth_jump(phase, step) - smooth_jump((phase + 0.5).fract(), step);
                    0.6 * ((0.5 - phase).signum() + edges)
                }
                Wave::Saw | Wave::Pluck => 2.0 * phase - 1.0 - smooth_jump(phase, step),
                Wave::Bell => {
                    self.overtone = (self.overtone + 3.5 * step).fract();
                    (TAU * phase + clang * (TAU * self.overtone).sin()).sin()
                }
                Wave::Noise => {
                    // Sixteen values in each cycle, so that a low note rumbles and a high one hisses.
                    if (phase * 16.0).fract() < step * 16.0 {
                        self.noise = xorshift(self.noise);
                    }
                    signed(self.noise)
                }
            };
            self.phase = (phase + step).fract();
            self.filter[0] += opening * (raw - self.filter[0]);
            self.filter[1] += opening * (self.filter[0] - self.filter[1]);
            *sample = self.filter[1] * loudness;
            loudness += swell;
        }
        self.age = end;
    }
}
