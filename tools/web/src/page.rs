//! The calls between the engine and its page, whose side is `page/bridge.js`.
//!
//! Every call here is unsafe only because it is foreign. The page reads no more than the length that it is given, keeps
//! no pointer, and writes just as many bytes as it has said are waiting.
#![allow(unsafe_code)]

use serde_json::{Value as Json, json};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn page_tell(text: *const u8, length: usize);
    safe fn page_waiting(channel: u32) -> usize;
    fn page_take(channel: u32, into: *mut u8);
    fn socket_open(address: *const u8, length: usize) -> u32;
    fn download_open(address: *const u8, length: usize) -> u32;
    fn socket_send(channel: u32, bytes: *const u8, length: usize);
    safe fn socket_close(channel: u32);
}

const REQUESTS: u32 = 0;
const FONTS: u32 = 1;

/// Sends the page a message of some kind.
pub fn tell(kind: &str, value: Json) {
    let text = json!({ kind: value }).to_string();
    unsafe { page_tell(text.as_ptr(), text.len()) }
}

fn take(channel: u32) -> Option<Vec<u8>> {
    let mut bytes = Some(vec![0; page_waiting(channel)]).filter(|bytes| !bytes.is_empty())?;
    unsafe { page_take(channel, bytes.as_mut_ptr()) };
    Some(bytes)
}

/// A font with these letters, which the page draws at once.
pub fn draw_font(letters: &str, language: &str) -> Option<Vec<u8>> {
    tell("letters", json!([letters, language]));
    take(FONTS)
}

/// The page calls this between frames.
#[unsafe(no_mangle)]
extern "C" fn answer_page() {
    while let Some(request) = take(REQUESTS) {
        tell("answer", json!(crate::requests::answer(&request).map_err(|problems| problems.to_string())));
    }
}

/// One of the page's WebSockets, or a download, which only receives.
pub struct Socket(u32);

impl Socket {
    pub fn open(address: &str) -> Self {
        Self(unsafe { socket_open(address.as_ptr(), address.len()) })
    }

    pub fn download(address: &str) -> Self {
        Self(unsafe { download_open(address.as_ptr(), address.len()) })
    }

    pub fn send(&self, bytes: &[u8]) {
        unsafe { socket_send(self.0, bytes.as_ptr(), bytes.len()) }
    }

    /// The next thing that has happened, with its kind in its last byte.
    pub fn take(&self) -> Option<Vec<u8>> {
        take(self.0)
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        socket_close(self.0);
    }
}
