//! Linux's sound, through a library that finds PulseAudio or ALSA as it runs, and so needs no headers.

use std::sync::{Arc, Mutex};

use crate::sound::mixer::{Mixer, lock};

pub struct Device {
    _playing: maudio::device::Device<f32>,
}

impl Device {
    /// None if there is none.
    pub fn open(mixer: Arc<Mutex<Mixer>>) -> Option<Device> {
        use maudio::audio::sample_rate::SampleRate;
        use maudio::backend::Backend::{Alsa, Oss, PulseAudio, Sndio};
        use maudio::context::ContextBuilder;
        use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

        // ALSA writes a line to standard error for each card that it does not find.
        #[cfg(target_os = "linux")]
        let _hushed = shh::stderr();
        // The usual list ends with a device that plays to nobody.
        let backends = [PulseAudio, Alsa, Sndio, Oss];
        let context = ContextBuilder::new().preferred_backends(backends).build().ok()?;
        let mut device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(2)
            .sample_rate(SampleRate::Sr44100)
            .with_callback(move |_, samples| lock(&mixer).fill(samples))
            .ok()?;
        device.device_start().ok()?;
        Some(Device { _playing: device })
    }

    /// Called once a frame. This device has a thread that helps itself.
    pub fn feed(&mut self) {}
}
