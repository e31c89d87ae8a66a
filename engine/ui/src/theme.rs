//! Every shade of the interface, worked out from a theme's six colours.

use egui::{Color32, Context, FontId, Frame, Id, Margin, Shadow, Stroke, TextStyle, vec2};
use moonkeep_sim::scene::{Colour, Theme};

use crate::paint::ink;

pub const TEXT_SIZE: f32 = 14.0;
pub const PADDING: f32 = 10.0;
pub const ALARM: Color32 = Color32::from_rgb(255, 122, 110);
pub const LINK: Color32 = Color32::from_rgb(125, 190, 255);
pub const GOOD: Color32 = Color32::from_rgb(130, 214, 140);

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Shades {
    pub panel: Color32,
    /// The ground of things set into a panel.
    pub well: Color32,
    pub border: Color32,
    pub faint: Color32,
    pub text: Color32,
    pub dim: Color32,
    pub accent: Color32,
    pub button: Color32,
    pub hovered: Color32,
    pub selected: Color32,
}

impl Shades {
    fn new(theme: &Theme) -> Shades {
        // Dark text needs what is set into a pale panel to stay pale.
        let is_pale = theme.panel.0[..3].iter().map(|&channel| u32::from(channel)).sum::<u32>() > 3 * 150;
        Shades {
            panel: ink(theme.panel),
            well: ink(theme.panel.mix(Colour::packed(0x000000ff), if is_pale { 0.07 } else { 0.3 })),
            border: ink(theme.border),
            faint: ink(theme.panel.mix(theme.border, 0.55)),
            text: ink(theme.text),
            dim: ink(theme.dim),
            accent: ink(theme.accent),
            button: ink(theme.button),
            hovered: ink(theme.button.mix(theme.text, 0.14)),
            selected: ink(theme.panel.mix(theme.accent, 0.26)),
        }
    }

    /// Those of the theme that was last applied, or else of the engine's own.
    pub fn of(ctx: &Context) -> Shades {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_else(|| Shades::new(&Theme::default()))
    }

    pub fn docked(self) -> Frame {
        Frame::new().fill(self.panel).inner_margin(PADDING)
    }

    pub fn floating(self) -> Frame {
        let shadow = Shadow { offset: [0, 3], blur: 12, spread: 0, color: Color32::from_black_alpha(110) };
        self.docked().stroke((1.0, self.border)).corner_radius(6).shadow(shadow)
    }

    pub fn inset(self) -> Frame {
        Frame::new().fill(self.well).inner_margin(8).stroke((1.0, self.faint)).corner_radius(4)
    }
}

pub fn apply(ctx: &Context, theme: &Theme) {
    let shades = Shades::new(theme);
    if Some(shades) == ctx.data(|data| data.get_temp(Id::NULL)) {
        return;
    }
    ctx.data_mut(|data| data.insert_temp(Id::NULL, shades));
    crate::compact::size_controls(ctx);
    ctx.all_styles_mut(|style| {
        for (text_style, font) in [
            (TextStyle::Body, FontId::proportional(TEXT_SIZE)),
            (TextStyle::Button, FontId::proportional(TEXT_SIZE)),
            (TextStyle::Small, FontId::proportional(12.0)),
            (TextStyle::Monospace, FontId::monospace(12.5)),
        ] {
            style.text_styles.insert(text_style, font);
        }
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.25;
        style.animation_time = 0.0;
        style.spacing.item_spacing = vec2(6.0, 6.0);
        style.spacing.button_padding = vec2(8.0, 4.0);
        style.spacing.menu_margin = Margin::same(8);
        style.spacing.scroll = egui::style::ScrollStyle::thin();

        let visuals = &mut style.visuals;
        visuals.panel_fill = shades.panel;
        visuals.window_fill = shades.well.to_opaque();
        visuals.window_stroke = Stroke::new(1.0, shades.border);
        visuals.extreme_bg_color = shades.well;
        visuals.faint_bg_color = shades.button.gamma_multiply(0.3);
        visuals.popup_shadow = shades.floating().shadow;
        visuals.selection.bg_fill = shades.selected;
        visuals.selection.stroke = Stroke::new(1.0, shades.accent);
        visuals.text_cursor.stroke.color = shades.text;
        visuals.slider_trailing_fill = true;
        let widgets = &mut visuals.widgets;
        for (state, fill, edge) in [
            (&mut widgets.noninteractive, shades.panel, shades.border),
            (&mut widgets.inactive, shades.button, shades.faint),
            (&mut widgets.hovered, shades.hovered, shades.accent),
            (&mut widgets.active, shades.selected, shades.accent),
            (&mut widgets.open, shades.hovered, shades.border),
        ] {
            (state.bg_fill, state.weak_bg_fill, state.expansion) = (fill, fill, 0.0);
            (state.bg_stroke, state.fg_stroke) = (Stroke::new(1.0, edge), Stroke::new(1.0, shades.text));
            state.corner_radius = 4.into();
        }
    });
}
