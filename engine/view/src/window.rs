//! The window and its loop.

use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use macroquad::prelude as mq;
use moonkeep_sim::{Library, Problem, Session};

use crate::alt_gr::AltGr;
use crate::app::App;
use crate::external_screens::{FirstScreen, Screens};
use crate::input::NOTCH;
use crate::late_ctrl::LateCtrl;
use crate::platform::{self, Platform};

/// Where nothing waits for the display's refresh, the loop would otherwise take a whole core.
const SHORTEST_FRAME: Duration = Duration::from_millis(6);
/// Tests draw in software, beside other tests.
const SHORTEST_PROBED_FRAME: Duration = Duration::from_millis(40);

static CLOSING: AtomicBool = AtomicBool::new(false);

/// Closes the window after this frame, as its own button does. Any thread may call it.
pub fn close() {
    CLOSING.store(true, Ordering::Relaxed);
}

/// Returns when the window is closed, with the match that was open last.
pub fn open_window(
    platform: Platform,
    library: Library,
    first: FirstScreen,
    screens: Screens,
) -> Result<Option<Session>, Problem> {
    let conf = mq::Conf {
        window_title: platform.title.clone().unwrap_or("Moonkeep".into()),
        icon: platform.icon.as_deref().and_then(crate::icon::from_png).or(mq::Conf::default().icon),
        window_width: 1280,
        window_height: 800,
        high_dpi: true,
        ..Default::default()
    };
    // The window library panics when it cannot open one. Until it has, a panic is that, and is caught quietly.
    let (opened, result) = (Rc::new(Cell::new(false)), Rc::new(RefCell::new(Ok(None))));
    let usual_hook = Rc::new(Cell::new(Some(std::panic::take_hook())));
    std::panic::set_hook(Box::new(|_| {}));
    let run = {
        let (opened, result, usual_hook) = (opened.clone(), result.clone(), usual_hook.clone());
        async move {
            opened.set(true);
            usual_hook.take().into_iter().for_each(std::panic::set_hook);
            let ended = run(App::new(platform, library, first, screens)).await;
            *result.borrow_mut() = ended;
        }
    };
    let ended = catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(conf, run)));
    usual_hook.take().into_iter().for_each(std::panic::set_hook);
    match ended {
        Ok(()) => result.replace(Ok(None)),
        Err(panic) if opened.get() => resume_unwind(panic),
        Err(panic) => {
            let cause =
                panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            let cause = cause.unwrap_or("no cause was given");
            let message = format!("cannot open a window: there is no display, or it has no OpenGL ({cause})");
            let mend = match cfg!(any(windows, target_os = "macos")) {
                true => "run it at this machine's own screen, with a driver for its graphics",
                false => "set DISPLAY to a running X server",
            };
            Err(Problem::new(message)
                .hint(format!("{mend}, or use `moonkeep run GAME`, which needs no window")))
        }
    }
}

async fn run(mut app: App) -> Result<Option<Session>, Problem> {
    let shortest = if app.is_probed() { SHORTEST_PROBED_FRAME } else { SHORTEST_FRAME };
    egui_macroquad::cfg(|ctx| {
        ctx.options_mut(|options| {
            // The binding divides the wheel by this, whatever a notch is on this system.
            let divisor = if cfg!(target_family = "wasm") { 30.0 } else { 90.0 };
            options.line_scroll_speed = 48.0 * divisor / NOTCH;
            options.zoom_with_keyboard = false;
            // A second pass would run the game's input twice.
            options.max_passes = std::num::NonZeroUsize::MIN;
        });
    });
    // egui takes the screen's size at a new scale from the pass before, and with none it guesses 10,000 points.
    egui_macroquad::ui(|ctx| app.apply_scale(ctx));
    egui_macroquad::draw();
    mq::prevent_quit();
    let (mut alt_gr, mut late_ctrl) = (AltGr::new(), LateCtrl::new());
    while !mq::is_quit_requested() && !CLOSING.swap(false, Ordering::Relaxed) {
        let (began, mut result) = (Instant::now(), Ok(()));
        platform::take_events().into_iter().for_each(|event| app.handle(event));
        egui_macroquad::ui(|ctx| {
            alt_gr.iter_mut().for_each(|alt_gr| alt_gr.mend(ctx));
            late_ctrl.iter_mut().for_each(|late_ctrl| late_ctrl.mend(ctx));
            result = app.frame(ctx);
        });
        result.map_err(|error| {
            Problem::new(format!("cannot write the file that MOONKEEP_PROBE names: {error}"))
        })?;
        let submitting = Instant::now();
        egui_macroquad::draw();
        app.note_graphics(submitting.elapsed());
        mq::next_frame().await;
        // A browser paces the frames itself, and could only spin here.
        if !cfg!(target_family = "wasm") {
            std::thread::sleep(shortest.saturating_sub(began.elapsed()));
        }
    }
    Ok(app.close())
}
