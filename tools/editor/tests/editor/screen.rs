//! Works the editor's interface with no window, by the names that its controls give to screen readers.

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::{Node, Queryable};
use moonkeep_editor::{Request, Studio, Workspace};
use moonkeep_sim::{Input, Session};
use serde_json::Value;

use crate::{Home, eventually};

pub struct Window {
    studio: Studio,
    playtest: Option<Session>,
    closed: bool,
}

pub struct Screen(Harness<'static, Window>);

impl Screen {
    /// As the launcher's Edit button leaves it.
    pub fn at_the_chooser(home: &Home, game: &str) -> Screen {
        let mut studio = Studio::new(home.library());
        studio.ask_which_mod(game);
        Screen::of(studio)
    }

    pub fn open(home: &Home, game: &str, name: &str) -> Screen {
        let mut studio = Studio::new(home.library());
        studio.open(home.open(game, name));
        Screen::of(studio)
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.0.set_size(egui::vec2(width, height));
        self.settle();
    }

    /// Where a control is on the screen.
    pub fn rect(&self, name: &str) -> egui::Rect {
        let edges = self.find(name).bounding_box().unwrap();
        egui::Rect::from_x_y_ranges(edges.x0 as f32..=edges.x1 as f32, edges.y0 as f32..=edges.y1 as f32)
    }

    fn of(studio: Studio) -> Screen {
        let frame = |ctx: &egui::Context, window: &mut Window| {
            let request = match &mut window.playtest {
                Some(session) => window.studio.beside(ctx, session),
                None => window.studio.frame(ctx),
            };
            match request {
                Some(Request::Play(session)) => window.playtest = Some(*session),
                Some(Request::Close) => window.closed = window.playtest.take().is_none(),
                None => {}
            }
        };
        let window = Window { studio, playtest: None, closed: false };
        let mut screen = Screen(Harness::builder().with_size([1280.0, 800.0]).build_state(frame, window));
        screen.0.ctx.style_mut(|style| style.animation_time = 0.0);
        screen.settle();
        screen
    }

    fn settle(&mut self) {
        self.0.run_steps(3);
    }

    pub fn workspace(&self) -> &Workspace {
        self.0.state().studio.editor().unwrap().workspace()
    }

    pub fn is_closed(&self) -> bool {
        self.0.state().closed
    }

    /// Ends as a killed program does, once the editor has had time to write what it keeps.
    pub fn crash(mut self) {
        self.problems();
        std::mem::forget(self);
    }

    pub fn is_at_the_chooser(&self) -> bool {
        self.0.state().studio.editor().is_none()
    }

    pub fn takes_shortcut(&self, key: &str) -> bool {
        self.0.state().studio.editor().unwrap().takes_shortcut(key)
    }

    /// Into whatever has the keyboard.
    pub fn type_text(&mut self, text: &str) {
        self.send(Event::Text(text.into()));
        self.settle();
    }

    /// With the pointer, so that whatever covers the control gets the click.
    pub fn click_on(&mut self, name: &str) {
        let at = self.rect(name).center();
        self.press_and_release(at, at);
    }

    /// With the pointer, onto the upper half of another control.
    pub fn drag_above(&mut self, name: &str, other: &str) {
        let (from, to) = (self.rect(name).center(), self.rect(other).center_top() + egui::vec2(0.0, 3.0));
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let moves = [from, from.lerp(to, 0.5), to].map(Event::PointerMoved);
        let [start, half, end] = moves;
        [start, button(from, true), half, end, button(to, false)]
            .into_iter()
            .for_each(|event| self.send(event));
        self.settle();
    }

    pub fn point_at(&mut self, at: Pos2) {
        self.send(Event::PointerMoved(at));
    }

    pub fn click_the_game(&mut self) {
        self.press_and_release(Pos2::new(100.0, 100.0), Pos2::new(100.0, 100.0));
    }

    fn texts(&self) -> Vec<String> {
        let all = self.0.query_all_by(|_| true);
        all.flat_map(|node| [node.label(), node.value()]).flatten().collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    pub fn wait_for(&mut self, text: &str) {
        eventually(text, || {
            self.0.step();
            self.shows(text)
        });
        self.settle();
    }

    /// What the engine and the game's own checks find, once they have finished.
    pub fn problems(&mut self) -> Vec<String> {
        eventually("the check", || {
            self.0.step();
            !self.workspace().is_checking()
        });
        self.settle();
        self.workspace().problems().iter().map(|problem| problem.message.clone()).collect()
    }

    /// The last drawn wins, so a dialog's comes before the page's.
    fn find<'a>(&'a self, name: &'a str) -> Node<'a> {
        let found = self.0.query_all_by_label(name).last();
        found.unwrap_or_else(|| panic!("nothing is called {name:?} among {:?}", self.texts()))
    }

    pub fn press(&mut self, name: &str) {
        assert!(!self.find(name).is_disabled(), "{name} is disabled");
        self.find(name).click();
        self.settle();
    }

    pub fn press_containing(&mut self, text: &str) {
        self.0.query_all_by_label_contains(text).last().unwrap().simulate_click();
        self.settle();
    }

    pub fn is_enabled(&self, name: &str) -> bool {
        !self.find(name).is_disabled()
    }

    pub fn choose(&mut self, picker: &str, option: &str) {
        self.press(picker);
        self.press(&format!("Choose {option}"));
    }

    fn send(&mut self, event: Event) {
        self.0.input_mut().events.push(event);
        self.0.step();
    }

    pub fn key(&mut self, modifiers: Modifiers, key: Key) {
        self.0.press_key_modifiers(modifiers, key);
        self.settle();
    }

    /// Replaces what a box holds, and leaves the cursor in it.
    pub fn write(&mut self, name: &str, text: &str) {
        self.find(name).focus();
        self.settle();
        self.key(Modifiers::COMMAND, Key::A);
        self.send(Event::Paste(text.into()));
        self.settle();
    }

    pub fn enter(&mut self, name: &str, text: &str) {
        self.write(name, text);
        self.key(Modifiers::NONE, Key::Enter);
    }

    /// Makes a thing from its tile on the first page.
    pub fn make(&mut self, kind: &str, name: &str, like: Option<&str>) {
        self.press("Home");
        self.press(&format!("New {kind}"));
        like.inspect(|like| self.choose("Starts like", like));
        self.enter("Its name", name);
    }

    pub fn make_map(&mut self, name: &str, (width, height): (i32, i32), ground: &str) {
        self.press("Maps");
        self.press("New");
        self.enter("Width", &width.to_string());
        self.enter("Height", &height.to_string());
        self.choose("Ground", ground);
        self.enter("Its name", name);
    }

    fn place(&self, (x, y): (f32, f32)) -> Pos2 {
        self.0.state().studio.editor().unwrap().place_on_screen(x, y)
    }

    pub fn hover(&mut self, at: (f32, f32)) {
        self.send(Event::PointerMoved(self.place(at)));
    }

    /// On the map, in cells.
    pub fn drag(&mut self, from: (f32, f32), to: (f32, f32)) {
        self.press_and_release(self.place(from), self.place(to));
    }

    fn press_and_release(&mut self, from: Pos2, to: Pos2) {
        for (pos, pressed) in [(from, true), (to, false)] {
            self.send(Event::PointerMoved(pos));
            self.send(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            });
        }
        self.settle();
    }

    /// Picks from a sheet whose cells are shown 64 pixels square.
    pub fn pick_cell(&mut self, name: &str, column: f32, row: f32) {
        self.press(name);
        let sheet = self.find("Cells of the sheet").bounding_box().unwrap();
        let at = Pos2::new(sheet.x0 as f32 + 64.0 * (column + 0.5), sheet.y0 as f32 + 64.0 * (row + 0.5));
        self.press_and_release(at, at);
    }

    pub fn click(&mut self, at: (f32, f32)) {
        self.drag(at, at);
    }

    pub fn brush(&mut self, layer: &str, prototype: &str, tool: &str) {
        self.press(&format!("Layer {layer}"));
        self.press(prototype);
        self.press(tool);
    }

    pub fn paint(&mut self, layer: &str, prototype: &str, places: &[(f32, f32)]) {
        self.brush(layer, prototype, "Paint");
        places.iter().for_each(|at| self.click(*at));
    }

    pub fn session(&mut self) -> &mut Session {
        assert!(self.0.state().playtest.is_some(), "no playtest is running: {:?}", self.texts());
        self.0.state_mut().playtest.as_mut().unwrap()
    }

    /// The value of some Lua in the playtest.
    pub fn ask(&mut self, lua: &str) -> String {
        self.session().console(lua).unwrap().trim_matches('"').into()
    }

    /// The first player gives it, and it must be accepted.
    pub fn command(&mut self, name: &str, args: Value) {
        let commands = self.session().simulation().command(1, name, &args).unwrap();
        assert_eq!(self.session().input(Input::Commands(commands)).unwrap(), [""; 0], "{name}");
    }

    /// Plays on until some Lua is true.
    pub fn play_until(&mut self, lua: &str) {
        for _ in 0..2000 {
            if self.ask(lua) == "true" {
                return;
            }
            (0..10).for_each(|_| self.session().tick().unwrap());
        }
        panic!("it never came about that {lua}");
    }
}
