//! Reverberation, after Schroeder: damped comb filters side by side, then two all-pass filters.

const COMBS: [usize; 4] = [1687, 1601, 2053, 2251];
const ALL_PASSES: [usize; 2] = [556, 225];
const FEEDBACK: f32 = 0.8;
const DAMPING: f32 = 0.35;
/// Keeps a dying echo from becoming subnormal, which processors are slow at.
const FLOOR: f32 = 1e-18;

struct DelayLine {
    samples: Vec<f32>,
    at: usize,
    damped: f32,
}

impl DelayLine {
    fn new(length: usize) -> DelayLine {
        DelayLine { samples: vec![0.0; length], at: 0, damped: 0.0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.at]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.at] = sample;
        self.at = if self.at + 1 == self.samples.len() { 0 } else { self.at + 1 };
    }
}

/// One channel's.
pub struct Reverb {
    combs: [DelayLine; 4],
    all_passes: [DelayLine; 2],
}

impl Reverb {
    /// Two whose `offset` differs sound wide.
    pub fn new(offset: usize) -> Reverb {
        let line = |length| DelayLine::new(length + offset);
        Reverb { combs: COMBS.map(line), all_passes: ALL_PASSES.map(line) }
    }

    pub fn process(&mut self, sample: f32) -> f32 {
        let mut sum = 0.0;
        for line in &mut self.combs {
            sum += 0.25 * line.oldest();
            line.damped += (1.0 - DAMPING) * (line.oldest() - line.damped);
            line.push(sample + FLOOR + FEEDBACK * line.damped);
        }
        for line in &mut self.all_passes {
            let (oldest, newest) = (line.oldest(), sum + 0.5 * line.oldest());
            line.push(newest);
            sum = oldest - 0.5 * newest;
        }
        sum
    }
}
