//! Windows has programs for a terminal and programs for a double click. This is the second kind, and acts as the first
//! when a terminal starts it.
#![allow(
    unsafe_code,
    reason = "the calls are foreign, and the only pointers are to text that ends in a zero"
)]

use std::os::windows::io::AsRawHandle;

use moonkeep_sim::Problem;
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONWARNING, MessageBoxW};

/// It fails when there is no terminal. Streams that are redirected stay so.
pub fn attach_console() {
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

pub fn show_if_no_console(problems: &[Problem]) {
    if problems.is_empty() || !std::io::stderr().as_raw_handle().is_null() {
        return;
    }
    let said: Vec<_> = problems.iter().take(3).map(Problem::to_string).collect();
    let [text, title] =
        [&said.join("\n\n"), "Moonkeep"].map(|text| text.encode_utf16().chain([0]).collect::<Vec<_>>());
    unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONWARNING) };
}
