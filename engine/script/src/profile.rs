//! Where a VM's time goes, by sampling its call stack. A VM that is not profiled has another hook, and pays nothing.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use crate::raw::Frame;

const SAMPLE_EVERY: Duration = Duration::from_micros(100);
/// The clock is read once this many steps have passed. A native charges for its work, so one follows any long call.
pub(crate) const STEPS_BETWEEN_LOOKS: u64 = 32;
const MOST_FRAMES: usize = 128;

/// A function that time was spent in.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Sampled {
    pub name: String,
    /// `mod/path.lua` and the line that it starts on; none for the engine's.
    pub place: Option<(String, u32)>,
    /// The line that it had reached; 0 for the engine's.
    pub line: u32,
}

/// All the time that was spent with one call stack.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Sample {
    /// Whether it was for the screen, and not for the rules.
    pub is_view: bool,
    /// Outermost first.
    pub stack: Vec<Sampled>,
    pub time: Duration,
}

/// Samples of any number of VMs that run one at a time. Clones share them.
#[derive(Clone, Default)]
pub struct Samples(Arc<Mutex<Sampler>>);

#[derive(Default)]
struct Sampler {
    /// When the clock was last read, while Lua is running.
    since: Option<Instant>,
    /// Time that no stack has been given yet.
    pending: Duration,
    is_view: bool,
    stacks: FxHashMap<(bool, Vec<Sampled>), Duration>,
}

impl Sampler {
    fn look(&mut self) {
        let now = Instant::now();
        self.pending += self.since.replace(now).map_or(Duration::ZERO, |since| now - since);
    }

    fn give(&mut self, stack: Vec<Sampled>) {
        *self.stacks.entry((self.is_view, stack)).or_default() += std::mem::take(&mut self.pending);
    }
}

fn of_engine(name: &str) -> Sampled {
    Sampled { name: format!("[engine] {name}"), place: None, line: 0 }
}

fn of_mod(frame: &Frame) -> Sampled {
    let name = frame.function.map_or_else(|| format!("{}:{}", frame.file, frame.first_line), str::to_owned);
    // What the rewriter has put on a file's first line is inlined where it is used.
    let line = frame.line.max(frame.first_line) as u32;
    Sampled { name, place: Some((frame.file.to_owned(), frame.first_line as u32)), line }
}

impl Samples {
    fn held(&self) -> MutexGuard<'_, Sampler> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Times a call into Lua. What is left when it ends, if that is much, goes to the engine under this name.
    pub fn during<T>(&self, name: &str, is_view: bool, call: impl FnOnce() -> T) -> T {
        self.held().is_view = is_view;
        self.held().since = Some(Instant::now());
        let done = call();
        let mut sampler = self.held();
        sampler.look();
        sampler.since = None;
        if sampler.pending >= 2 * SAMPLE_EVERY {
            sampler.give(vec![of_engine(name)]);
        }
        done
    }

    /// Takes a sample, if one is due. Of the engine's frames it keeps only what a mod has called, or else the last.
    pub(crate) fn offer<'a>(&self, frames: impl Iterator<Item = Frame<'a>>) {
        let mut sampler = self.held();
        // Between calls, Lua runs only to load more of the prelude.
        if sampler.since.is_none() {
            return;
        }
        sampler.look();
        if sampler.pending < SAMPLE_EVERY {
            return;
        }
        // The rewriter's helpers count as part of the function that they are in.
        let frames = frames.filter(|frame| !frame.function.is_some_and(|name| name.starts_with("__mk")));
        let frames: Vec<_> = frames.take(MOST_FRAMES).collect();
        let mut stack: Vec<_> = frames.iter().rev().filter(|frame| frame.is_mod()).map(of_mod).collect();
        let mut inside =
            frames.iter().take_while(|frame| !frame.is_mod()).filter(|frame| frame.file != "[C]");
        let called = if stack.is_empty() { inside.next() } else { inside.last() };
        stack.extend(called.map(|frame| {
            let module = frame.file.trim_start_matches("[engine]");
            of_engine(&frame.function.map_or_else(|| module.to_owned(), |name| format!("{module}.{name}")))
        }));
        if !stack.is_empty() {
            sampler.give(stack);
        }
        // The sample's own time is nobody's.
        sampler.since = Some(Instant::now());
    }

    /// In a fixed order.
    pub fn all(&self) -> Vec<Sample> {
        let sample = |((is_view, stack), time)| Sample { is_view, stack, time };
        let mut all = Vec::from_iter(self.held().stacks.clone().into_iter().map(sample));
        all.sort_unstable();
        all
    }

    pub fn clear(&self) {
        self.held().stacks.clear();
    }

    /// Whether one is a clone of the other.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
