//! The page's queue of sound, in `tools/web/page/sound.js`.

use std::sync::{Arc, Mutex};

use crate::sound::mixer::{Mixer, lock};

pub struct Device(Arc<Mutex<Mixer>>);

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
        let mut samples = vec![0.0; 2 * sound_wanted(crate::sound::RATE)];
        if !samples.is_empty() {
            lock(&self.0).fill(&mut samples);
            unsafe { sound_play(samples.as_ptr(), samples.len() / 2) }
        }
    }
}
