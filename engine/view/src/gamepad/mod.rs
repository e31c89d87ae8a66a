//! Gamepads: reading them, and sharing their buttons between the game and the panels.

#[cfg_attr(target_os = "linux", path = "joydev.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "library.rs")]
#[cfg_attr(not(any(windows, target_os = "linux", target_os = "macos")), path = "posted.rs")]
mod source;
mod state;

use egui::{Context, Vec2, vec2};
use moonkeep_sim::scene::Controls;
use moonkeep_ui::focus::{self, Move};
pub use state::{Gamepad, set_gamepads};

use self::state::BUTTONS;
use crate::keys::KeyCapture;

/// A stick that leans less than this is at rest.
const DEAD_ZONE: f32 = 0.22;
/// A stick that leans this far steps through panels.
const STEP_LEAN: f32 = 0.6;
/// A step that is held goes again after the first of these seconds, and then at the second.
const REPEAT: [f64; 2] = [0.45, 0.12];
const WAYS: [(&str, Vec2); 4] = [
    ("pad_up", vec2(0.0, -1.0)),
    ("pad_down", vec2(0.0, 1.0)),
    ("pad_left", vec2(-1.0, 0.0)),
    ("pad_right", vec2(1.0, 0.0)),
];

/// What a gamepad asks of the engine's own screens.
pub enum Asked {
    Menu,
    /// As Escape does.
    Back,
}

#[derive(Default)]
struct Pad {
    now: Gamepad,
    /// Buttons that the panels took, which the game does not hear until they have been let go.
    taken: u32,
    /// The way that the left stick steps.
    leaning: Option<Vec2>,
}

#[derive(Default)]
pub struct Gamepads {
    source: source::Source,
    pads: Vec<Pad>,
    /// The step that is held, and when it goes again.
    repeat: Option<(Vec2, f64)>,
    /// Where the pointer was in the last frame.
    pointer: Option<egui::Pos2>,
}

fn stick(x: f32, y: f32) -> [f32; 2] {
    let lean = vec2(x, y);
    let length = ((lean.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).min(1.0);
    if length > 0.0 { (lean.normalized() * length).into() } else { [0.0; 2] }
}

fn way_of(button: &str) -> Option<Vec2> {
    WAYS.iter().find(|(name, _)| *name == button).map(|(_, way)| *way)
}

impl Gamepads {
    /// Reads them, and moves the panels' focus with whatever `game_hears` does not want.
    pub fn begin_frame(
        &mut self,
        ctx: &Context,
        has_focus: bool,
        capture: &mut KeyCapture,
        mut game_hears: impl FnMut(&str) -> bool,
    ) -> Option<Asked> {
        let (time, pointer) = ctx.input(|input| (input.time, input.pointer.latest_pos()));
        let mut read = self.source.read(time);
        read.retain(|_| has_focus);
        self.pads.resize_with(read.len(), Pad::default);
        let mut made = (std::mem::replace(&mut self.pointer, pointer) != pointer).then_some(Move::Hide);
        let (mut asked, mut ways_held) = (None, Vec::new());
        for (pad, now) in self.pads.iter_mut().zip(read) {
            let pressed = now.buttons & !std::mem::replace(&mut pad.now, now).buttons;
            pad.taken &= now.buttons;
            for (bit, &name) in BUTTONS.iter().enumerate().filter(|(bit, _)| pressed >> bit & 1 == 1) {
                let is_shown = focus::is_shown(ctx);
                match (name, way_of(name)) {
                    ("pad_start", _) => asked = Some(Asked::Menu),
                    _ if capture.offer(ctx.cumulative_pass_nr(), name) => {}
                    ("pad_a", _) if is_shown || !game_hears(name) => made = Some(Move::Press),
                    ("pad_b", _) if is_shown || !game_hears(name) => {
                        (made, asked) = (Some(Move::Hide), Some(Asked::Back))
                    }
                    (_, Some(way)) if is_shown || !game_hears(name) => made = Some(Move::Step(way)),
                    _ => continue,
                }
                pad.taken |= 1 << bit;
            }
            let lean = vec2(now.axes[0], now.axes[1]);
            let leaning = WAYS.iter().map(|(_, way)| *way).find(|way| lean.dot(*way) > STEP_LEAN);
            if let Some(way) = leaning.filter(|_| leaning != pad.leaning) {
                // One who walks has done with the panels.
                made = Some(if game_hears("stick_left") { Move::Hide } else { Move::Step(way) });
            }
            pad.leaning = leaning;
            ways_held.extend(Gamepad::named(pad.taken).filter_map(way_of).chain(leaning));
        }
        self.repeat = match (made, self.repeat) {
            (Some(Move::Step(way)), _) => Some((way, time + REPEAT[0])),
            (None, Some((way, due))) if ways_held.contains(&way) && time >= due => {
                made = Some(Move::Step(way));
                Some((way, time + REPEAT[1]))
            }
            (None, Some((way, _))) if ways_held.contains(&way) => self.repeat,
            _ => None,
        };
        focus::begin_frame(ctx, made);
        asked
    }

    /// What the game may hear of each.
    pub fn held(&self) -> impl Iterator<Item = Controls> {
        self.pads.iter().zip(1..=u8::MAX).map(|(Pad { now, taken, .. }, number)| {
            let [left_x, left_y, right_x, right_y] = now.axes;
            let keys = Gamepad::named(now.buttons & !taken).map(String::from).collect();
            Controls::new(number, keys, [stick(left_x, left_y), stick(right_x, right_y)])
        })
    }
}
