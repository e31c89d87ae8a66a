//! Work on other threads. None of it reaches the simulation.

use std::sync::mpsc::{Receiver, channel};

/// Luau's parser and its C calls recurse, within limits of their own that fit in this.
const STACK: usize = 16 << 20;

/// A result that is being worked out in the background.
pub struct Task<T>(Receiver<T>);

impl<T: Send + 'static> Task<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        let work = move || drop(sender.send(work()));
        if cfg!(target_family = "wasm") {
            // As on a thread, a panic ends only the work.
            drop(std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)));
        } else {
            std::thread::Builder::new().stack_size(STACK).spawn(work).expect("the system can start a thread");
        }
        Self(receiver)
    }

    /// The result, once, when it is ready.
    pub fn poll(&self) -> Option<T> {
        self.0.try_recv().ok()
    }

    pub fn wait(self) -> Option<T> {
        self.0.recv().ok()
    }
}
