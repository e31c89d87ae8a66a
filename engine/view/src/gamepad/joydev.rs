//! Gamepads on Linux, from the kernel's joystick files, which need no library.
//!
//! `/dev/input/jsN` numbers a device's buttons and axes in the order of their codes, and `/sys` says which codes it has.
//! `MOONKEEP_GAMEPADS` names a folder to find `dev/` and `sys/` in, for tests.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use super::state::Gamepad;

const SCAN_SECONDS: f64 = 2.0;
/// The kernel makes no more than this many.
const MOST_FILES: usize = 16;

/// From `linux/input-event-codes.h`. Buttons are numbered from the first of a joystick's.
const BTN_JOYSTICK: usize = 0x120;
const BTN_SOUTH: usize = 0x130;
const BTN_TL2: usize = 0x138;
const ABS_HAT0X: usize = 0x10;
const ABS_HAT0Y: usize = 0x11;
/// The code of each standard button.
const STANDARD: [usize; 16] = [
    0x130, 0x131, 0x134, 0x133, 0x136, 0x137, 0x138, 0x139, 0x13a, 0x13b, 0x13d, 0x13e, 0x220, 0x221, 0x222,
    0x223,
];

struct Device {
    path: PathBuf,
    file: File,
    /// The code of each button and axis, by its number.
    keys: Vec<usize>,
    axes: Vec<usize>,
    state: Gamepad,
}

#[derive(Default)]
pub struct Source {
    /// A gamepad keeps its place, and so its number, while others come and go.
    devices: Vec<Option<Device>>,
    next_scan: f64,
}

impl Source {
    pub fn read(&mut self, time: f64) -> Vec<Gamepad> {
        if time >= self.next_scan {
            self.next_scan = time + SCAN_SECONDS;
            self.scan(&std::env::var_os("MOONKEEP_GAMEPADS").map_or("/".into(), PathBuf::from));
        }
        let read = |slot: &mut Option<Device>| {
            let state = slot.as_mut().and_then(Device::read);
            slot.take_if(|_| state.is_none());
            state.unwrap_or_default()
        };
        self.devices.iter_mut().map(read).collect()
    }

    fn scan(&mut self, root: &Path) {
        self.devices.iter_mut().for_each(|slot| drop(slot.take_if(|device| !device.path.exists())));
        for name in (0..MOST_FILES).map(|number| format!("js{number}")) {
            let is_open = self.devices.iter().flatten().any(|device| device.path.ends_with(&name));
            let Some(device) = (!is_open).then(|| Device::open(root, &name)).flatten() else { continue };
            match self.devices.iter_mut().find(|slot| slot.is_none()) {
                Some(slot) => *slot = Some(device),
                None => self.devices.push(Some(device)),
            }
        }
    }
}

/// The bits that are set in a list of the kernel's words, which has the highest first.
fn codes(path: &Path) -> Option<Vec<usize>> {
    let (text, mut codes) = (fs::read_to_string(path).ok()?, Vec::new());
    for (index, word) in text.split_whitespace().rev().enumerate() {
        let (word, width) = (usize::from_str_radix(word, 16).ok()?, usize::BITS as usize);
        codes.extend((0..width).filter(|bit| word >> bit & 1 == 1).map(|bit| index * width + bit));
    }
    Some(codes)
}

impl Device {
    /// Mice and motion sensors get such files too, and are left alone.
    fn open(root: &Path, name: &str) -> Option<Device> {
        let has = root.join("sys/class/input").join(name).join("device/capabilities");
        let mut keys = codes(&has.join("key")).filter(|keys| keys.contains(&BTN_SOUTH))?;
        keys.retain(|&code| code >= BTN_JOYSTICK);
        let (axes, path) = (codes(&has.join("abs"))?, root.join("dev/input").join(name));
        let file = File::options().read(true).custom_flags(libc::O_NONBLOCK).open(&path).ok()?;
        Some(Device { path, file, keys, axes, state: Gamepad::default() })
    }

    /// None once it is unplugged. A button that was tapped between two frames is down for one.
    fn read(&mut self) -> Option<Gamepad> {
        let (mut event, mut tapped) = ([0; 8], 0);
        loop {
            match self.file.read(&mut event) {
                Ok(8) => {
                    let before = self.state.buttons;
                    self.take(event);
                    tapped |= self.state.buttons & !before;
                }
                Err(error) if error.kind() != ErrorKind::WouldBlock => return None,
                _ => return Some(Gamepad { buttons: self.state.buttons | tapped, ..self.state }),
            }
        }
    }

    /// A `js_event`: the time, a value, its kind and a number.
    fn take(&mut self, [_, _, _, _, low, high, kind, number]: [u8; 8]) {
        let value = f32::from(i16::from_ne_bytes([low, high])) / f32::from(i16::MAX);
        let (state, number) = (&mut self.state, usize::from(number));
        let mut set = |bit: usize, is_down: bool| {
            state.buttons = state.buttons & !(1 << bit) | u32::from(is_down) << bit
        };
        match (kind & 3, self.keys.get(number), self.axes.get(number)) {
            (1, Some(code), _) => {
                // Xbox pads, whose triggers are only axes, have the codes of these two the other way round.
                let is_swapped = |bit: usize| matches!(bit, 2 | 3) && !self.keys.contains(&BTN_TL2);
                if let Some(bit) = STANDARD.iter().position(|standard| standard == code) {
                    set(bit ^ usize::from(is_swapped(bit)), value != 0.0);
                }
            }
            (2, _, Some(&hat @ (ABS_HAT0X | ABS_HAT0Y))) => {
                let first = if hat == ABS_HAT0Y { 12 } else { 14 };
                set(first, value < 0.0);
                set(first + 1, value > 0.0);
            }
            (2, _, Some(&code)) => {
                // Over Bluetooth, the right stick has the triggers' usual codes, and they are a car's pedals.
                let (sticks, triggers) =
                    if self.axes.contains(&3) { ([0, 1, 3, 4], [2, 5]) } else { ([0, 1, 2, 5], [10, 9]) };
                if let Some(trigger) = triggers.iter().position(|&each| each == code) {
                    set(6 + trigger, value > -0.5);
                } else if let Some(axis) = sticks.iter().position(|&each| each == code) {
                    state.axes[axis] = value;
                }
            }
            _ => {}
        }
    }
}
