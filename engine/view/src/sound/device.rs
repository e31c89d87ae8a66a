//! The sound device: the only part of sound that differs between platforms.

use std::sync::{Arc, Mutex};

use super::mixer::{Mixer, lock};

#[cfg(not(target_family = "wasm"))]
pub struct Device {
    _playing: maudio::device::Device<f32>,
}

#[cfg(not(target_family = "wasm"))]
impl Device {
    /// None if there is none.
    pub fn open(mixer: Arc<Mutex<Mixer>>) -> Option<Device> {
        use maudio::audio::sample_rate::SampleRate;
        use maudio::backend::Backend::{Alsa, CoreAudio, Oss, PulseAudio, Sndio, Wasapi};
        use maudio::context::ContextBuilder;
        use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

        // ALSA writes a line to standard error for each card that it does not find.
        #[cfg(target_os = "linux")]
        let _hushed = shh::stderr();
        // The usual list ends with a device that plays to nobody.
        let backends = [Wasapi, CoreAudio, PulseAudio, Alsa, Sndio, Oss];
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

/// The page's queue of sound, in `tools/web/page/sound.js`.
#[cfg(target_family = "wasm")]
pub struct Device(Arc<Mutex<Mixer>>);

#[cfg(target_family = "wasm")]
impl Device {
    pub fn open(mixer: Arc<Mutex<Mixer>>) -> Option<Device> {
        Some(Device(mixer))
    }

    #[allow(unsafe_code, reason = "the page copies that many pairs of samples, and keeps no pointer")]
    pub fn feed(&mut self) {
        #[link(wasm_import_module = "env")]
        unsafe extern "C" {
            safe fn sound_wanted(rate: u32) -> usize;
            fn sound_play(samples: *const f32, pairs: usize);
        }
        let mut samples = vec![0.0; 2 * sound_wanted(super::RATE)];
        if !samples.is_empty() {
            lock(&self.0).fill(&mut samples);
            unsafe { sound_play(samples.as_ptr(), samples.len() / 2) }
        }
    }
}
