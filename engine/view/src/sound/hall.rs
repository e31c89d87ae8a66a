//! Reverberation, after Schroeder: damped echoes side by side, then two all-pass filters that blur them.

const ECHOES: [usize; 4] = [1687, 1601, 2053, 2251];
const BLURS: [usize; 2] = [556, 225];
const FEEDBACK: f32 = 0.8;
const DAMPING: f32 = 0.35;
/// Keeps a dying echo from becoming subnormal, which processors are slow at.
const FLOOR: f32 = 1e-18;

struct Line {
    samples: Vec<f32>,
    at: usize,
    damped: f32,
}

impl Line {
    fn new(length: usize) -> Line {
        Line { samples: vec![0.0; length], at: 0, damped: 0.0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.at]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.at] = sample;
        self.at = if self.at + 1 == self.samples.len() { 0 } else { self.at + 1 };
    }
}

/// One ear's.
pub struct Hall {
    echoes: [Line; 4],
    blurs: [Line; 2],
}

impl Hall {
    /// Two halls whose `offset` differs sound wide.
    pub fn new(offset: usize) -> Hall {
        let line = |length| Line::new(length + offset);
        Hall { echoes: ECHOES.map(line), blurs: BLURS.map(line) }
    }

    pub fn answer(&mut self, sample: f32) -> f32 {
        let mut sum = 0.0;
        for line in &mut self.echoes {
            sum += 0.25 * line.oldest();
            line.damped += (1.0 - DAMPING) * (line.oldest() - line.damped);
            line.push(sample + FLOOR + FEEDBACK * line.damped);
        }
        for line in &mut self.blurs {
            let (oldest, newest) = (line.oldest(), sum + 0.5 * line.oldest());
            line.push(newest);
            sum = oldest - 0.5 * newest;
        }
        sum
    }
}
