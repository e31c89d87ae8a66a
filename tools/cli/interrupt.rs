//! Ctrl+C, `kill` and a terminal that is closed, for the commands that have work to write down first.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use moonkeep_sim::Problem;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// `timeout` and others send one signal twice, so only one that comes this much later ends the program at once.
const GRACE: Duration = Duration::from_secs(1);
const GLANCE: Duration = Duration::from_millis(50);

static ASKED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, a signal only sets [`is_asked`], and then calls `on_signal` on another thread.
pub fn catch(on_signal: fn()) -> Result<(), Problem> {
    let insists = Arc::new(AtomicBool::new(false));
    let register = |signal| {
        flag::register_conditional_default(signal, insists.clone())?;
        flag::register(signal, ASKED.clone()).map(drop)
    };
    let caught = [SIGINT, SIGTERM].into_iter().try_for_each(register);
    // Under `nohup` there is no terminal to lose, and the signal must stay ignored.
    #[cfg(unix)]
    let caught = caught.and_then(|()| match std::io::IsTerminal::is_terminal(&std::io::stderr()) {
        true => register(signal_hook::consts::SIGHUP),
        false => Ok(()),
    });
    let wait = move || {
        while !is_asked() {
            std::thread::sleep(GLANCE);
        }
        on_signal();
        std::thread::sleep(GRACE);
        insists.store(true, Ordering::Relaxed);
    };
    let waiting = caught.and_then(|()| std::thread::Builder::new().spawn(wait));
    waiting.map(drop).map_err(|error| Problem::new(format!("cannot listen for Ctrl+C: {error}")))
}

/// Whether the user wants the command to stop.
pub fn is_asked() -> bool {
    ASKED.load(Ordering::Relaxed)
}
