//! One score as it plays.

use std::sync::Arc;

use moonkeep_sim::scene::{Score, Source};

use super::synth::{Oscillator, xorshift};
use super::{RATE, Recording};

/// The most frames that are made at a time.
pub const BLOCK: usize = 64;
const MOST_OSCILLATORS: usize = 48;

/// A score with its file decoded, if it has one.
#[derive(Clone)]
pub struct Piece {
    pub score: Arc<Score>,
    pub recording: Option<Arc<Recording>>,
}

pub struct Player {
    pub piece: Piece,
    pub volume: f32,
    pan: f32,
    semitones: f32,
    noise: u32,
    seconds: f64,
    /// How many notes each voice has begun, through all its repeats.
    begun: Vec<usize>,
    oscillators: Vec<Oscillator>,
    pub is_over: bool,
}

fn balance(pan: f32) -> [f32; 2] {
    [(1.0 - pan).clamp(0.0, 1.0), (1.0 + pan).clamp(0.0, 1.0)]
}

impl Player {
    pub fn new(piece: Piece, volume: f32, pan: f32, semitones: f32, noise: u32) -> Player {
        let voices = if let Source::Voices(voices) = &piece.score.source { voices.len() } else { 0 };
        let (begun, oscillators) = (vec![0; voices], Vec::new());
        Player { piece, volume, pan, semitones, noise, seconds: 0.0, begun, oscillators, is_over: false }
    }

    /// Makes the next block, which must start silent.
    pub fn fill(&mut self, block: &mut [[f32; 2]]) {
        let end = self.seconds + block.len() as f64 / f64::from(RATE);
        match self.piece.recording.clone() {
            Some(recording) => self.play_back(&recording, block),
            None => self.synthesise(block, end),
        }
        self.seconds = end;
    }

    fn play_back(&mut self, recording: &Recording, block: &mut [[f32; 2]]) {
        let speed = f64::from(recording.rate) * f64::from(self.semitones / 12.0).exp2();
        let (length, sides) = (recording.frames() as f64, balance(self.pan));
        for (index, frame) in block.iter_mut().enumerate() {
            let at = (self.seconds + index as f64 / f64::from(RATE)) * speed;
            let at = if self.piece.score.repeats { at % length } else { at.min(length) };
            let [left, right] = recording.at(at);
            (*frame, self.is_over) = ([left * sides[0], right * sides[1]], at >= length);
        }
    }

    fn synthesise(&mut self, block: &mut [[f32; 2]], end: f64) {
        let (score, mut notes_remain) = (&self.piece.score, false);
        let voices = if let Source::Voices(voices) = &score.source { &voices[..] } else { &[] };
        for (voice, begun) in voices.iter().zip(&mut self.begun) {
            while !voice.notes.is_empty() && (score.repeats || *begun < voice.notes.len()) {
                let (round, note) = (*begun / voice.notes.len(), voice.notes[*begun % voice.notes.len()]);
                if round as f64 * voice.seconds + note.start >= end {
                    notes_remain = true;
                    break;
                }
                (*begun, self.noise) = (*begun + 1, xorshift(self.noise));
                if self.oscillators.len() < MOST_OSCILLATORS {
                    self.oscillators.push(Oscillator::new(voice.tone, note, self.semitones, self.noise));
                }
            }
        }
        let samples = &mut [0.0; BLOCK][..block.len()];
        for note in &mut self.oscillators {
            note.fill(samples);
            let [left, right] = balance(self.pan + note.tone.pan);
            for (frame, sample) in block.iter_mut().zip(&*samples) {
                frame[0] += sample * left;
                frame[1] += sample * right;
            }
        }
        self.oscillators.retain(|note| !note.is_over());
        self.is_over = !notes_remain && self.oscillators.is_empty();
    }
}
