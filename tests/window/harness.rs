//! Runs the binary under Xvfb, works it with xdotool, and reads what it shows through `MOONKEEP_PROBE`.
//! Every action returns once the window has acted on it and drawn the result.

#![allow(dead_code, reason = "each game's test uses its own part of this")]

use std::cell::RefCell;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(90);
const SCREEN: &str = "1280x800x24";
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Software rendering takes a whole core, so windows take turns.
static TURN: Mutex<()> = Mutex::new(());

/// Ends its process when it is dropped, also when a test fails.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A place on the screen, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot(pub f64, pub f64);

/// One frame, as the window described it.
pub struct Frame(pub Value);

impl Frame {
    pub fn texts(&self) -> Vec<&str> {
        self.0["texts"].as_array().into_iter().flatten().filter_map(Value::as_str).collect()
    }

    /// Whether some text on the screen holds this one.
    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    /// The button with this text, or else one that starts with it. The last drawn wins, so a game's
    /// comes before the engine's. It has `text`, `rect`, `enabled` and `selected`.
    pub fn button(&self, text: &str) -> Option<&Value> {
        let buttons = self.0["buttons"].as_array()?;
        let starts = |button: &&Value| button["text"].as_str().is_some_and(|name| name.starts_with(text));
        buttons.iter().rfind(|button| button["text"] == text).or_else(|| buttons.iter().rfind(starts))
    }

    pub fn tick(&self) -> u64 {
        self.count("tick")
    }

    fn count(&self, name: &str) -> u64 {
        self.0[name].as_u64().unwrap_or(0)
    }
}

pub struct Window {
    game: Option<Process>,
    _screen: Process,
    display: String,
    folder: TempDir,
    /// The user's folder.
    home: PathBuf,
    /// Whether the next launch is told that the pointer is a finger.
    pub is_touch: bool,
    _turn: Option<MutexGuard<'static, ()>>,
}

impl Window {
    /// A screen and an empty folder to work in. Without Xvfb and xdotool this says so and returns None, or fails in CI.
    pub fn prepare() -> Option<Window> {
        Window::prepare_screen(SCREEN)
    }

    /// The same, on a screen of another size and depth, as Xvfb writes them.
    pub fn prepare_screen(size: &str) -> Option<Window> {
        Window::in_turn(Some(TURN.lock().unwrap_or_else(PoisonError::into_inner)), size)
    }

    /// A second screen and folder, within this one's turn.
    pub fn another(&self) -> Window {
        Window::in_turn(None, SCREEN).unwrap()
    }

    /// A second screen of the same user.
    pub fn beside(&self) -> Window {
        let mut other = self.another();
        other.home.clone_from(&self.home);
        other
    }

    fn in_turn(turn: Option<MutexGuard<'static, ()>>, size: &str) -> Option<Window> {
        let folder = TempDir::new().unwrap();
        let screen = Command::new("xdotool").arg("version").output().and_then(|_| {
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-screen", "0", size, "-nolisten", "tcp", "-nocursor", "-fbdir"])
                .arg(folder.path())
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
        });
        let Ok(mut screen) = screen.map(Process) else {
            assert!(std::env::var("CI").as_deref() != Ok("true"), "CI needs Xvfb and xdotool");
            // Straight to the stream, since the test runner hides what a passing test prints.
            let _ = std::io::Write::write_all(
                &mut std::io::stderr(),
                b"SKIPPED: this test needs Xvfb and xdotool\n",
            );
            return None;
        };
        let mut number = String::new();
        BufReader::new(screen.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        Some(Window {
            game: None,
            _screen: screen,
            display: format!(":{}", number.trim()),
            home: folder.path().join("home"),
            folder,
            is_touch: false,
            _turn: turn,
        })
    }

    /// Runs `moonkeep` with these arguments, on a copy of `base_game/` that the test may edit.
    pub fn open(arguments: &[&str]) -> Option<Window> {
        let mut window = Window::prepare()?;
        copy(&Path::new(ROOT).join("base_game"), &window.path("base_game"));
        window.launch(arguments);
        Some(window)
    }

    pub fn launch(&mut self, arguments: &[&str]) {
        self.game = None;
        let _ = std::fs::remove_file(self.path("probe.json"));
        let game = Command::new(env!("CARGO_BIN_EXE_moonkeep"))
            .args(arguments)
            .current_dir(self.folder.path())
            .env("DISPLAY", &self.display)
            .env("MOONKEEP_PROBE", self.path("probe.json"))
            .env("MOONKEEP_HOME", &self.home)
            .env("MOONKEEP_GAMEPADS", self.folder.path())
            .envs(self.is_touch.then_some(("MOONKEEP_TOUCH", "1")))
            .env("XDG_DATA_HOME", &self.home)
            .stderr(std::fs::File::create(self.path("errors.txt")).unwrap())
            .spawn();
        self.game = Some(Process(game.unwrap()));
        self.wait("the first frames", |frame| frame.count("frame") > 5);
        self.hover(Spot(640.0, 400.0));
    }

    /// Does what Ctrl+C in its terminal does, and returns the exit status.
    pub fn interrupt(&mut self) -> Option<i32> {
        let Process(game) = self.game.as_mut().unwrap();
        assert!(
            Command::new("sh").args(["-c", &format!("kill -INT {}", game.id())]).status().unwrap().success()
        );
        game.wait().unwrap().code()
    }

    /// A path in the folder that the game runs in.
    pub fn path(&self, relative: &str) -> PathBuf {
        self.folder.path().join(relative)
    }

    pub fn write(&self, relative: &str, text: &str) {
        let path = self.path(relative);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    /// Replaces the first `old` in a file, such as `base_game/tower/init.lua`.
    pub fn edit(&self, relative: &str, old: &str, new: &str) {
        let text = std::fs::read_to_string(self.path(relative)).unwrap();
        assert!(text.contains(old), "{relative} does not hold {old:?}");
        self.write(relative, &text.replacen(old, new, 1));
    }

    pub fn frame(&self) -> Frame {
        let text = std::fs::read_to_string(self.path("probe.json")).unwrap_or_default();
        Frame(serde_json::from_str(&text).unwrap_or_default())
    }

    /// Waits for a frame that satisfies `done`, and returns it.
    pub fn wait(&mut self, what: &str, done: impl Fn(&Frame) -> bool) -> Frame {
        let began = Instant::now();
        loop {
            let frame = self.frame();
            if done(&frame) {
                return frame;
            }
            let ended = self.game.as_mut().unwrap().0.try_wait().unwrap();
            if ended.is_some() || began.elapsed() > PATIENCE {
                self.capture("failure");
                let errors = std::fs::read_to_string(self.path("errors.txt")).unwrap();
                panic!("waited in vain for {what} (exit: {ended:?})\nshown: {:?}\n{errors}", frame.texts());
            }
            std::thread::sleep(Duration::from_millis(15));
        }
    }

    pub fn wait_for(&mut self, text: &str) -> Frame {
        self.wait(&format!("the text {text:?}"), |frame| frame.shows(text))
    }

    pub fn wait_until_gone(&mut self, text: &str) -> Frame {
        self.wait(&format!("the text {text:?} to go"), |frame| !frame.shows(text))
    }

    /// Waits until what has been done is on the screen.
    pub fn settle(&mut self) -> Frame {
        let now = self.frame().count("frame");
        self.wait("another frame", |frame| frame.count("frame") >= now + 2)
    }

    pub fn shows(&self, text: &str) -> bool {
        self.frame().shows(text)
    }

    /// Where a place on the board is drawn; fractions work. It must be in view.
    pub fn cell(&self, x: impl Into<f64>, y: impl Into<f64>) -> Spot {
        let (frame, x, y) = (self.frame(), x.into(), y.into());
        let number =
            |name: &str, index: usize| frame.0["board"][name][index].as_f64().expect("no game is open");
        let along = |axis| number("origin", axis) + x * number("x_axis", axis) + y * number("y_axis", axis);
        let inside = |axis| (number("rect", axis)..number("rect", axis + 2)).contains(&along(axis));
        assert!(inside(0) && inside(1), "cell ({x}, {y}) is out of view");
        Spot(along(0), along(1))
    }

    /// The middle of a button, once it is there and at rest. A minimap is a button called `minimap`.
    pub fn button(&mut self, text: &str) -> Spot {
        // A floating panel is placed by its size in the frame before, so at first it is elsewhere.
        let seen = RefCell::new((0, Value::Null));
        let frame = self.wait(&format!("the button {text:?}"), |frame| {
            let Some(button) = frame.button(text) else { return false };
            let (since, rect) = &mut *seen.borrow_mut();
            if *rect != button["rect"] {
                (*since, *rect) = (frame.count("frame"), button["rect"].clone());
            }
            frame.count("frame") > *since
        });
        let edge = |index: usize| frame.button(text).unwrap()["rect"][index].as_f64().unwrap();
        Spot((edge(0) + edge(2)) / 2.0, (edge(1) + edge(3)) / 2.0)
    }

    /// The middle of a text that is exactly this one, once it is there. The last drawn wins.
    pub fn text(&mut self, text: &str) -> Spot {
        let frame = self.wait(&format!("the text {text:?}"), |frame| frame.texts().contains(&text));
        let index = frame.texts().iter().rposition(|shown| *shown == text).unwrap();
        let edge = |side: usize| frame.0["text_rects"][index][side].as_f64().unwrap();
        Spot((edge(0) + edge(2)) / 2.0, (edge(1) + edge(3)) / 2.0)
    }

    pub fn press(&mut self, text: &str) {
        let spot = self.button(text);
        self.click(spot);
    }

    pub fn press_all(&mut self, buttons: &[&str]) {
        buttons.iter().for_each(|button| self.press(button));
    }

    /// It must stay within the screen.
    pub fn resize(&mut self, width: u32, height: u32) {
        self.xdotool(&format!("search --name Moonkeep windowsize {width} {height}"));
        self.wait("the new size", |frame| frame.0["window"] == serde_json::json!([width, height]));
        self.settle();
    }

    pub fn hover(&mut self, spot: Spot) {
        self.xdotool(&to(spot));
        let near = |axis: &Value, want: f64| axis.as_f64().is_some_and(|got| (got - want).abs() <= 1.0);
        self.wait("the pointer", |frame| {
            near(&frame.0["pointer"][0], spot.0) && near(&frame.0["pointer"][1], spot.1)
        });
        self.settle();
    }

    pub fn click(&mut self, spot: Spot) {
        self.act(1, &format!("{} click 1", to(spot)));
    }

    pub fn right_click(&mut self, spot: Spot) {
        self.act(1, &format!("{} click 3", to(spot)));
    }

    pub fn double_click(&mut self, spot: Spot) {
        self.act(2, &format!("{} click --repeat 2 --delay 1 1", to(spot)));
    }

    /// Clicks with `shift`, `ctrl` or `alt` held; button 1 is the left and 3 the right.
    pub fn click_holding(&mut self, key: &str, button: u8, spot: Spot) {
        self.act(1, &format!("keydown {key} {} click {button} keyup {key}", to(spot)));
    }

    pub fn drag(&mut self, from: Spot, onto: Spot) {
        let step = |part: f64| to(Spot(from.0 + (onto.0 - from.0) * part, from.1 + (onto.1 - from.1) * part));
        let steps: Vec<String> = (1..=12).map(|index| step(f64::from(index) / 12.0)).collect();
        self.act(1, &format!("{} mousedown 1 {} mouseup 1", to(from), steps.join(" ")));
    }

    /// Positive is away from the player.
    pub fn wheel(&mut self, notches: i32) {
        let button = if notches > 0 { 4 } else { 5 };
        self.act(
            notches.unsigned_abs().into(),
            &format!("click --repeat {} --delay 1 {button}", notches.abs()),
        );
    }

    /// A key by its X11 name: `a`, `ctrl+z`, `space`, `Escape`, `Return`, `F5`.
    pub fn key(&mut self, name: &str) {
        self.act(1, &format!("key {name}"));
    }

    /// Types into the text box that has the keyboard.
    pub fn type_text(&mut self, text: &str) {
        let before = self.frame().count("inputs");
        self.run_xdotool(&["type", "--delay", "2", text]);
        self.wait("the typing", |frame| frame.count("inputs") > before && frame.shows(text));
        self.wait("the last key", |frame| frame.count("queued") == 0);
    }

    /// Runs xdotool's commands, and waits until the window has taken that many releases, keys and notches.
    pub fn act(&mut self, inputs: u64, commands: &str) {
        let before = self.frame().count("inputs");
        self.xdotool(commands);
        self.wait(commands, |frame| frame.count("inputs") >= before + inputs);
        self.settle();
    }

    pub fn xdotool(&self, commands: &str) {
        self.run_xdotool(&commands.split(' ').collect::<Vec<_>>());
    }

    fn run_xdotool(&self, arguments: &[&str]) {
        assert!(
            Command::new("xdotool").args(arguments).env("DISPLAY", &self.display).status().unwrap().success()
        );
    }

    /// The colour on the screen at a spot.
    pub fn pixel(&mut self, spot: Spot) -> [u8; 3] {
        self.settle();
        let (width, _, samples) = self.pixels();
        let at = 3 * (spot.1 as usize * width as usize + spot.0 as usize);
        [samples[at], samples[at + 1], samples[at + 2]]
    }

    /// Writes `target/screenshots/NAME.png`.
    pub fn screenshot(&mut self, name: &str) {
        self.settle();
        self.capture(name);
    }

    fn capture(&self, name: &str) {
        let folder = Path::new(ROOT).join("target/screenshots");
        std::fs::create_dir_all(&folder).unwrap();
        let (width, height, samples) = self.pixels();
        let file = std::fs::File::create(folder.join(format!("{name}.png"))).unwrap();
        let mut encoder = png::Encoder::new(file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&samples).unwrap();
    }

    /// Xvfb keeps its screen in a file, in XWD format: a header, a colour map, then BGRX pixels.
    fn pixels(&self) -> (u32, u32, Vec<u8>) {
        let dump = std::fs::read(self.path("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(dump[4 * index..4 * index + 4].try_into().unwrap());
        let (start, width, height) = (field(0) + 12 * field(19), field(4), field(5));
        let pixels = dump[start as usize..].chunks_exact(4).take((width * height) as usize);
        (width, height, pixels.flat_map(|pixel| [pixel[2], pixel[1], pixel[0]]).collect())
    }
}

fn to(spot: Spot) -> String {
    format!("mousemove {} {}", spot.0.round(), spot.1.round())
}

pub fn copy(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()));
        } else {
            std::fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}
