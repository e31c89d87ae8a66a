//! Sound on Windows and macOS, at whatever rate the device has.

use std::sync::{Arc, Mutex};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::sound::RATE;
use crate::sound::mixer::{Mixer, lock};

pub struct Device {
    _playing: cpal::Stream,
}

impl Device {
    /// None if there is none.
    pub fn open(mixer: Arc<Mutex<Mixer>>) -> Option<Device> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let (channels, stride) =
            (usize::from(config.channels).max(1), f64::from(RATE) / f64::from(config.sample_rate.0));
        // Left and right in turn, and the place among those pairs of the device's next sample.
        let (mut mixed, mut place) = (Vec::new(), 0.0);
        let fill = move |samples: &mut [f32], _: &_| {
            let (had, needed) =
                (mixed.len(), 2 * ((place + stride * (samples.len() / channels) as f64) as usize + 2));
            mixed.resize(needed.max(had), 0.0);
            lock(&mixer).fill(&mut mixed[had..]);
            for frame in samples.chunks_exact_mut(channels) {
                let (at, part) = (2 * place as usize, f64::fract(place) as f32);
                frame.fill(0.0);
                for (sample, side) in frame.iter_mut().zip([at, at + 1]) {
                    *sample = mixed[side] + part * (mixed[side + 2] - mixed[side]);
                }
                place += stride;
            }
            mixed.drain(..2 * place as usize);
            place = place.fract();
        };
        // A device that is unplugged falls silent.
        let stream = device.build_output_stream(&config, fill, drop, None).ok()?;
        stream.play().ok()?;
        Some(Device { _playing: stream })
    }

    /// Called once a frame. This device has a thread that helps itself.
    pub fn feed(&mut self) {}
}
