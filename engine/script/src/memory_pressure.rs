//! Telling a program that runs many matches when one of them is growing, while there is time to make it wait.

use std::cell::RefCell;

type Listener = Box<dyn Fn(usize)>;

thread_local! {
    static LISTENER: RefCell<Option<Listener>> = const { RefCell::new(None) };
}

/// Has every simulation on this thread call `listener` with the bytes of its Lua and board, after each few MiB
/// that it allocates. The call comes in the middle of a tick: it may wait, but must not panic or use a simulation.
pub fn on_growth(listener: impl Fn(usize) + 'static) {
    LISTENER.set(Some(Box::new(listener)));
}

pub(crate) fn is_reporting() -> bool {
    LISTENER.with(|listener| listener.try_borrow_mut().is_err())
}

pub(crate) fn report(bytes_held: usize) {
    LISTENER.with_borrow(|listener| listener.iter().for_each(|listener| listener(bytes_held)));
}
