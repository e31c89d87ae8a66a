//! Turns the window's raw events into gestures, in order. A frame takes at most one click or key, so that
//! each acts on the screen that the one before it left, however slow the frames are.

use std::collections::VecDeque;

use egui::{Context, LayerId, Pos2, Rect, Vec2, vec2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use moonkeep_sim::scene::{Controls, DragPhase, Event, Modifiers};
use moonkeep_ui::click::Click;
use moonkeep_ui::paint::to_point;

use crate::gamepad::Gamepads;
use crate::keys;
use crate::settings::SettingsStore;

/// A press that moves further than this is a drag.
pub const DRAG_PIXELS: f32 = 6.0;
const DOUBLE_CLICK_SECONDS: f64 = 0.35;
const EDGE_PIXELS: f32 = 6.0;
/// What the window system reports for one notch of the wheel.
pub const NOTCH: f32 = if cfg!(target_os = "linux") {
    1.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    120.0
};

pub enum Gesture {
    Board(Event),
    Pan(Vec2),
    Wheel(i32, Pos2),
    Panel(Click),
    /// F1 is 1.
    Function(u8),
}

/// A drag with the left button, from a panel or from the board.
#[derive(Clone, Copy)]
pub struct Drag {
    pub from: Pos2,
    pub at: Pos2,
    /// It begins in one frame and ends in a later one, however quick it is.
    pub is_new: bool,
    pub is_released: bool,
}

enum Raw {
    Move(Vec2),
    Wheel(f32),
    Button { button: MouseButton, at: Vec2, down: bool },
    Key { code: KeyCode, mods: KeyMods, down: bool },
    Focus(bool),
}

/// The events, and the keys that are down once they have all happened.
#[derive(Default)]
struct Queue(VecDeque<Raw>, Vec<KeyCode>);

impl EventHandler for Queue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.0.push_back(Raw::Move(vec2(x, y)));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.0.push_back(Raw::Wheel(y / NOTCH));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.0.push_back(Raw::Button { button, at: vec2(x, y), down: true });
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.0.push_back(Raw::Button { button, at: vec2(x, y), down: false });
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        // A key that was let go in another window counts as repeating when it is next pressed here.
        if !repeat || !self.1.contains(&code) {
            self.1.push(code);
            self.0.push_back(Raw::Key { code, mods, down: true });
        }
    }

    fn key_up_event(&mut self, code: KeyCode, mods: KeyMods) {
        self.1.retain(|&down| down != code);
        self.0.push_back(Raw::Key { code, mods, down: false });
    }

    /// These two are what the window library calls losing and gaining the focus.
    fn window_minimized_event(&mut self) {
        self.1.clear();
        self.0.push_back(Raw::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.0.push_back(Raw::Focus(true));
    }
}

#[derive(Clone, Copy)]
struct Press {
    button: MouseButton,
    from: Pos2,
    on_board: bool,
    dragging: bool,
}

pub struct Input {
    subscriber: usize,
    queue: Queue,
    pointer: Option<Pos2>,
    press: Option<Press>,
    last_click: Option<(f64, Pos2, MouseButton)>,
    wheel: f32,
    /// The scrolling keys that are held, each with the arrow that it stands for.
    arrows: Vec<(KeyCode, &'static str)>,
    /// The keys that the game was told of, and that are still down.
    held: Vec<(KeyCode, String)>,
    /// The button that went down on the board in this frame. It counts as held even if it is up again.
    tapped: Option<MouseButton>,
    pub has_focus: bool,
    pub gamepads: Gamepads,
    pub modifiers: Modifiers,
    pub drag: Option<Drag>,
    /// Whether the drag carries something, which may then cross between panels and the board.
    pub is_carrying: bool,
    /// Whether a box had the keyboard when the last frame ended. egui takes it away as soon as Escape arrives.
    pub was_typing: bool,
    /// How many releases, keys and notches have been taken, which tells a test that its own was.
    pub taken: u64,
}

impl Input {
    pub fn new() -> Input {
        Input {
            subscriber: register_input_subscriber(),
            queue: Queue::default(),
            pointer: None,
            press: None,
            last_click: None,
            wheel: 0.0,
            arrows: Vec::new(),
            held: Vec::new(),
            tapped: None,
            has_focus: true,
            gamepads: Gamepads::default(),
            modifiers: Modifiers::default(),
            drag: None,
            is_carrying: false,
            was_typing: false,
            taken: 0,
        }
    }

    pub fn queued(&self) -> usize {
        self.queue.0.len()
    }

    pub fn pointer(&self) -> Option<Pos2> {
        self.pointer
    }

    /// What the game may hear of the keyboard and the mouse, and of each gamepad.
    pub fn held(&self) -> Vec<Controls> {
        let mut keys = Vec::from_iter(self.held.iter().map(|(_, name)| name.clone()));
        match self.press.filter(|press| press.on_board).map(|press| press.button).or(self.tapped) {
            Some(MouseButton::Left) => keys.push("mouse_left".into()),
            Some(MouseButton::Right) => keys.push("mouse_right".into()),
            _ => {}
        }
        std::iter::once(Controls::new(0, keys, Default::default())).chain(self.gamepads.held()).collect()
    }

    /// Where the pointer is, unless a panel has it.
    pub fn board_pointer(&self, ctx: &Context, board: Rect) -> Option<Pos2> {
        let press = self.press.filter(|_| !self.is_carrying);
        self.pointer.filter(|&at| press.map_or_else(|| is_on_board(ctx, board, at), |press| press.on_board))
    }

    /// The way that the arrow keys, and the pointer at an edge of the window, ask to look.
    pub fn scrolling(&self, ctx: &Context, at_edges: bool) -> Vec2 {
        let inner = ctx.screen_rect().shrink(EDGE_PIXELS);
        let edge = self.pointer.filter(|_| at_edges && self.press.is_none_or(|press| press.on_board));
        let is_held = |way: &str| self.arrows.iter().any(|(_, arrow)| *arrow == way);
        let axis = |less: &str, more: &str, beyond: f32| {
            f32::from(is_held(more) || beyond > 0.0) - f32::from(is_held(less) || beyond < 0.0)
        };
        let beyond = edge.map_or(Vec2::ZERO, |at| at - inner.clamp(at));
        vec2(axis("left", "right", beyond.x), axis("up", "down", beyond.y))
    }

    pub fn gestures(&mut self, ctx: &Context, board: Rect, store: &mut SettingsStore) -> Vec<Gesture> {
        repeat_all_miniquad_input(&mut self.queue, self.subscriber);
        let typing = is_typing(ctx) || self.was_typing;
        self.drag = self.drag.filter(|drag| !drag.is_released).map(|drag| Drag { is_new: false, ..drag });
        self.held.retain(|_| !typing);
        self.tapped = None;
        let (mut gestures, before) = (Vec::new(), self.taken);
        let place = |pixels: Vec2| (pixels / ctx.pixels_per_point()).to_pos2();
        while let Some(raw) = self.queue.0.pop_front() {
            match raw {
                Raw::Move(at) => gestures.extend(self.move_to(place(at))),
                Raw::Wheel(notches) => {
                    self.wheel += notches;
                    let whole = self.wheel.trunc();
                    self.wheel -= whole;
                    gestures
                        .extend(self.board_pointer(ctx, board).map(|at| Gesture::Wheel(whole as i32, at)));
                    self.taken += 1;
                    continue;
                }
                // Another button calls off what is being dragged.
                Raw::Button { down: true, .. } if self.is_carrying && self.drag.is_some() => {
                    (self.press, self.drag) = (None, None);
                    self.taken += 1;
                }
                Raw::Button { button, at, down: true } => {
                    let from = place(at);
                    self.drag = None;
                    // A release outside the window is never reported, so a new press ends the old drag.
                    gestures.extend(
                        self.press.take().filter(|press| press.dragging).and_then(|press| end(press, from)),
                    );
                    self.pointer = Some(from);
                    let on_board =
                        is_on_board(ctx, board, from) && !ctx.memory(|memory| memory.any_popup_open());
                    self.press = Some(Press { button, from, on_board, dragging: false });
                    self.tapped = on_board.then_some(button);
                }
                Raw::Button { button, at, down: false } => {
                    if let Some(press) = self.press.take_if(|press| press.button == button) {
                        self.drag = self.drag.map(|drag| Drag { at: place(at), is_released: true, ..drag });
                        gestures.extend(self.release(press, place(at), ctx.input(|input| input.time)));
                        self.taken += 1;
                    }
                }
                Raw::Focus(true) => self.has_focus = true,
                // Whatever is let go from now on is reported to another window.
                Raw::Focus(false) => {
                    (self.has_focus, self.modifiers, self.drag) = (false, Modifiers::default(), None);
                    self.held.clear();
                    self.arrows.clear();
                    let dragged = self.press.take().filter(|press| press.dragging);
                    gestures.extend(dragged.and_then(|press| end(press, self.pointer.unwrap_or(press.from))));
                }
                Raw::Key { code, mods, down } => {
                    gestures.extend(self.key(ctx, store, code, mods, down, typing));
                    // egui has had them all at once. Any left for later would reach the game after an Enter.
                    if typing && gestures.is_empty() {
                        continue;
                    }
                }
            }
            if self.taken > before || self.drag.is_some_and(|drag| drag.is_new) {
                break;
            }
        }
        gestures
    }

    fn move_to(&mut self, at: Pos2) -> Option<Gesture> {
        let last = self.pointer.replace(at).unwrap_or(at);
        if let Some(Press { button: MouseButton::Left, from, .. }) = self.press
            && (self.drag.is_some() || from.distance(at) > DRAG_PIXELS)
        {
            self.drag = Some(Drag { from, at, is_new: self.drag.is_none(), is_released: false });
        }
        let press = self.press.as_mut().filter(|press| press.on_board)?;
        if press.button == MouseButton::Middle {
            return Some(Gesture::Pan(at - last));
        }
        let phase = if press.dragging { DragPhase::Move } else { DragPhase::Start };
        press.dragging |= press.from.distance(at) > DRAG_PIXELS;
        press.dragging.then(|| drag(*press, at, phase))
    }

    fn release(&mut self, press: Press, at: Pos2, now: f64) -> Option<Gesture> {
        let right = press.button == MouseButton::Right;
        if !right && press.button != MouseButton::Left {
            return None;
        }
        if !press.on_board {
            return Some(Gesture::Panel(Click { from: press.from, to: at, right }));
        }
        if press.dragging {
            return end(press, at);
        }
        let double = self.last_click.take().is_some_and(|(then, there, button)| {
            now - then < DOUBLE_CLICK_SECONDS && there.distance(at) <= DRAG_PIXELS && button == press.button
        });
        self.last_click = (!double).then_some((now, at, press.button));
        Some(Gesture::Board(Event::Click { at: to_point(press.from), right, double }))
    }

    fn key(
        &mut self,
        ctx: &Context,
        store: &mut SettingsStore,
        code: KeyCode,
        mods: KeyMods,
        down: bool,
        typing: bool,
    ) -> Option<Gesture> {
        // A modifier's own event carries the state from before it.
        let held = |own: [KeyCode; 2], reported: bool| if own.contains(&code) { down } else { reported };
        self.modifiers = Modifiers {
            shift: held([KeyCode::LeftShift, KeyCode::RightShift], mods.shift),
            control: held([KeyCode::LeftControl, KeyCode::RightControl], mods.ctrl)
                || cfg!(target_os = "macos") && held([KeyCode::LeftSuper, KeyCode::RightSuper], mods.logo),
            alt: held([KeyCode::LeftAlt, KeyCode::RightAlt], mods.alt),
        };
        self.arrows.retain(|&(held, _)| held != code);
        self.held.retain(|(held, _)| *held != code);
        if !down {
            return None;
        }
        let name = keys::name(code)?;
        self.taken += 1;
        if typing && keys::function(&name).is_none() {
            return None;
        }
        let exact = keys::chord(&name, self.modifiers);
        if store.key_capture.offer(ctx.cumulative_pass_nr(), &exact) {
            return None;
        }
        // Games queue orders with Shift, so the engine's keys go on working while it is held.
        let (settings, unshifted) =
            (&store.current, keys::chord(&name, Modifiers { shift: false, ..self.modifiers }));
        if let Some(written) = settings.engine_key(&exact).or(settings.engine_key(&unshifted)) {
            if let Some(number) = keys::function(written) {
                return Some(Gesture::Function(number));
            }
            self.arrows.push((code, written));
            if !keys::ARROWS.contains(&name.as_str()) {
                return None;
            }
        }
        self.held.push((code, name.clone()));
        Some(Gesture::Board(Event::Key(name)))
    }
}

fn drag(press: Press, at: Pos2, phase: DragPhase) -> Gesture {
    let right = press.button == MouseButton::Right;
    Gesture::Board(Event::Drag { from: to_point(press.from), at: to_point(at), right, phase })
}

fn end(press: Press, at: Pos2) -> Option<Gesture> {
    press.on_board.then(|| drag(press, at, DragPhase::End))
}

pub fn is_on_board(ctx: &Context, board: Rect, at: Pos2) -> bool {
    board.contains(at) && ctx.layer_id_at(at).is_none_or(|layer| layer == LayerId::background())
}

/// Only a text box may keep the keyboard; anything else that Tab lands on gives it back to the game.
fn is_typing(ctx: &Context) -> bool {
    let Some(focused) = ctx.memory(|memory| memory.focused()) else { return false };
    let typing = egui::TextEdit::load_state(ctx, focused).is_some();
    if !typing {
        ctx.memory_mut(|memory| memory.surrender_focus(focused));
    }
    typing
}
