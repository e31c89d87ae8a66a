//! The compact layout, for a phone: when it is in force, and the least sizes that controls then keep to.

use egui::{Context, Id, TextEdit, Vec2, vec2};

/// A window with less than this, either way, is laid out compactly.
const ROOMY: Vec2 = vec2(700.0, 500.0);
/// The least that a finger can hit.
pub const TARGET: f32 = 40.0;
const LEAST_TEXT: f32 = 12.0;

#[derive(Clone, Copy, Default)]
struct Device {
    is_compact: bool,
    is_touch: bool,
}

fn device(ctx: &Context) -> Device {
    ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

pub fn suits(window: Vec2) -> bool {
    window.x < ROOMY.x || window.y < ROOMY.y
}

pub fn set(ctx: &Context, is_compact: bool, is_touch: bool) {
    let has_changed = is_on(ctx) != is_compact;
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Device { is_compact, is_touch }));
    if has_changed {
        size_controls(ctx);
    }
}

/// Sets the height of egui's own controls, and of a row.
pub(crate) fn size_controls(ctx: &Context) {
    let height = target(ctx, 24.0);
    ctx.all_styles_mut(|style| style.spacing.interact_size.y = height);
}

pub fn is_on(ctx: &Context) -> bool {
    device(ctx).is_compact
}

/// Whether the player is using a finger, on a screen of any size.
pub fn is_touch(ctx: &Context) -> bool {
    device(ctx).is_touch
}

/// Whether it is compact, and too narrow for two things side by side.
pub fn is_upright(ctx: &Context) -> bool {
    let screen = ctx.screen_rect();
    is_on(ctx) && screen.width() < screen.height()
}

/// A control's width or height, made large enough for a finger if the layout is compact.
pub fn target(ctx: &Context, usual: f32) -> f32 {
    if is_on(ctx) { usual.max(TARGET) } else { usual }
}

pub fn text_size(ctx: &Context, usual: f32) -> f32 {
    if is_on(ctx) { usual.max(LEAST_TEXT) } else { usual }
}

/// Makes a box of one line as tall as a button.
pub fn text_box<'a>(ctx: &Context, edit: TextEdit<'a>) -> TextEdit<'a> {
    if is_on(ctx) { edit.margin(vec2(6.0, 12.0)) } else { edit }
}
