//! The sound device: the only part of sound that differs between platforms.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(any(windows, target_os = "macos", target_family = "wasm")))]
mod miniaudio;
#[cfg(any(windows, target_os = "macos"))]
mod native;

#[cfg(target_family = "wasm")]
pub use browser::Device;
#[cfg(not(any(windows, target_os = "macos", target_family = "wasm")))]
pub use miniaudio::Device;
#[cfg(any(windows, target_os = "macos"))]
pub use native::Device;
