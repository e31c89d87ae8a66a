//! Draws laid-out widgets, and notes what the person did to them.

use std::sync::Arc;

use egui::{
    Align, Align2, Color32, FontId, Galley, Id, Pos2, Rect, ScrollArea, Sense, StrokeKind, Ui, UiBuilder,
    Vec2, pos2, vec2,
};
use moonkeep_sim::scene::{
    Action, Button, Flow, Group, Icon, Interaction, Kind, Role, Scene, Skin, Use, Widget,
};
use moonkeep_ui::atlas::Atlas;
use moonkeep_ui::controls::{self, BOX};
use moonkeep_ui::language::say;
use moonkeep_ui::paint::ink;
use moonkeep_ui::picker::drop_down;
use moonkeep_ui::theme::{ALARM, Shades};
use moonkeep_ui::{click, compact, probe, text};

use super::layout::{BUTTON_PADDING, GAP, Layout, Measurer, icon_fit, segment_width};
use super::minimap::Minimaps;
use super::pointer::Pointer;
use super::{graph, list, rich_text, skin, text_field};

const TOOLTIP_WIDTH: f32 = 300.0;

pub struct WidgetPainter<'a> {
    pub scene: &'a Scene,
    pub atlas: &'a mut Atlas,
    pub minimaps: &'a mut Minimaps,
    pub shades: Shades,
    pub pointer: Pointer,
    pub uses: Vec<(Action, Use)>,
    pub interactions: Vec<(Action, Interaction)>,
}

impl WidgetPainter<'_> {
    /// Takes the room that a laid-out tree needs, and draws it there.
    pub fn add(&mut self, ui: &mut Ui, layout: &Layout, id: Id) {
        let (_, rect) = ui.allocate_space(layout.size);
        self.draw(ui, layout, rect.min.round(), id);
    }

    /// The same, in a room that may be too low for it.
    pub fn add_scrolling(&mut self, ui: &mut Ui, layout: &Layout, id: Id) {
        if layout.size.y <= ui.available_height() + 1.0 {
            self.add(ui, layout, id);
        } else {
            self.scroll_area().show(ui, |ui| self.add(ui, layout, id));
        }
    }

    pub fn scroll_area(&self) -> ScrollArea {
        ScrollArea::vertical().min_scrolled_height(0.0).drag_to_scroll(!self.pointer.is_holding)
    }

    /// The skin that is named, or else the theme's for this sort of thing.
    pub fn skin_or(&self, name: Option<&str>, usual: &str) -> Option<Skin> {
        self.scene.interface().skins.get(name.unwrap_or(usual)).copied()
    }

    pub fn nine_slice(
        &mut self,
        ctx: &egui::Context,
        painter: &egui::Painter,
        skin: Skin,
        rect: Rect,
        tint: Color32,
    ) {
        let slot = self.atlas.slot(ctx, self.scene.pictures(), skin.picture);
        painter.add(skin::mesh(skin, self.scene.pictures().get(skin.picture), slot, rect, tint));
    }

    /// Draws a button's plate in its skin, if it has one, and returns the colour for what goes on it.
    fn plate(
        &mut self,
        ui: &Ui,
        rect: Rect,
        name: &str,
        skin: Option<&str>,
        selected: bool,
        enabled: bool,
    ) -> Color32 {
        let Some(plain) = self.skin_or(skin, "button") else {
            return controls::plate(ui, rect, name, selected, enabled);
        };
        probe::button(ui, name, rect, enabled, selected);
        let state = match () {
            () if selected => "selected",
            () if !enabled => "disabled",
            () if ui.rect_contains_pointer(rect) => "hovered",
            () => "",
        };
        let own = self.skin_or(None, &format!("{}_{state}", skin.unwrap_or("button")));
        let tint =
            if own.is_none() && !enabled { Color32::WHITE.gamma_multiply(0.5) } else { Color32::WHITE };
        self.nine_slice(ui.ctx(), ui.painter(), own.unwrap_or(plain), rect, tint);
        if own.is_none() && enabled && !state.is_empty() {
            let edge = if selected { self.shades.accent } else { self.shades.dim };
            ui.painter().rect_stroke(rect, 3, (1.0, edge), StrokeKind::Inside);
        }
        let colour = own.and_then(|own| own.text).or(plain.text).map_or(self.shades.text, ink);
        if enabled { colour } else { colour.gamma_multiply(0.5) }
    }

    /// The ground of something that is set into a panel. It returns the colour for text on it.
    fn well(&mut self, ui: &Ui, rect: Rect, skin: Option<Skin>) -> Color32 {
        match skin {
            Some(skin) => self.nine_slice(ui.ctx(), ui.painter(), skin, rect, Color32::WHITE),
            None => drop(ui.painter().rect(
                rect,
                4,
                self.shades.well,
                (1.0, self.shades.faint),
                StrokeKind::Inside,
            )),
        }
        skin.and_then(|skin| skin.text).map_or(self.shades.text, ink)
    }

    /// Tiles the theme's texture, if it has one, over the ground of a panel.
    pub fn texture(&mut self, ui: &Ui, rect: Rect) {
        let Some(id) = self.scene.texture() else { return };
        let (picture, slot) =
            (self.scene.pictures().get(id), self.atlas.slot(ui.ctx(), self.scene.pictures(), id));
        let size = vec2(picture.width as f32, picture.height as f32).max(Vec2::splat(16.0));
        let (mut tiles, count) = (egui::Mesh::with_texture(slot.texture), (rect.size() / size).ceil());
        for (x, y) in (0..count.y as u16).flat_map(|y| (0..count.x as u16).map(move |x| (x, y))) {
            let tile = Rect::from_min_size(rect.min + size * vec2(x.into(), y.into()), size);
            tiles.add_rect_with_uv(tile, slot.uv, Color32::WHITE);
        }
        egui::Painter::new(ui.ctx().clone(), ui.layer_id(), rect).add(tiles);
    }

    fn draw(&mut self, ui: &mut Ui, layout: &Layout, parent: Pos2, id: Id) {
        let rect = Rect::from_min_size(parent + layout.at, layout.size);
        if !ui.is_rect_visible(rect) {
            return;
        }
        self.explain(ui, layout, rect, id);
        let (shades, painter) = (self.shades, ui.painter().clone());
        match &layout.widget.kind {
            Kind::Group(group) => self.group(ui, group, layout, rect, id),
            Kind::Label { text, colour, heading, size } => {
                if let Role::TextField(field) = &layout.details.role {
                    let colour = self.well(ui, rect, self.skin_or(None, "field"));
                    let done = text_field::show(ui, rect, field, text, colour);
                    self.interactions.extend(done.into_iter().map(|done| (field.action, done)));
                    return self.handle(ui, layout, rect, id);
                }
                let (text, colour) = (&layout.texts[0], ink(*colour));
                let spare = rect.size() - text.size();
                let x = if text.job.halign == Align::Center { spare.x / 2.0 } else { 0.0 };
                let at = rect.min + vec2(x, spare.y / 2.0) - text.rect.min.to_vec2();
                match heading {
                    true => text::strike_bold(&painter, at, text, colour),
                    false => painter.galley(at, text.clone(), colour),
                }
                for &(section, icon) in &layout.insets {
                    let Some(square) = rich_text::square(text, section, *size) else { continue };
                    let picture = self.scene.pictures().get(icon.picture);
                    let fitted = square.width() / picture.width.max(picture.height) as f32;
                    let scale = if fitted >= 1.0 { (fitted * 2.0).floor() / 2.0 } else { fitted };
                    self.icon(ui, icon, at + square.center().to_vec2(), scale, true);
                }
            }
            Kind::Button(button) => self.button(ui, button, layout, rect),
            Kind::Toggle { text, value, action } => {
                controls::tick_box(ui, rect, text, *value);
                let top = if compact::is_on(ui.ctx()) {
                    (rect.height() - layout.texts[0].size().y) / 2.0
                } else {
                    2.0
                };
                painter.galley(rect.min + vec2(BOX + GAP, top), layout.texts[0].clone(), shades.text);
                if click::pressed(ui, rect) {
                    self.uses.push((*action, Use::Toggle(!value)));
                }
            }
            Kind::Choice { options, chosen, action } => {
                let picked = match layout.is_strip() && layout.content.x <= rect.width() {
                    true => self.segments(ui, rect, layout, *chosen),
                    false => drop_down(ui, rect, id, options, *chosen),
                };
                self.uses.extend(picked.map(|index| (*action, Use::Choose(index))));
            }
            &Kind::Slider { min, max, step, mut value, action } => {
                let mut ui = ui.new_child(UiBuilder::new().id_salt(id).max_rect(rect));
                ui.spacing_mut().slider_width = (rect.width() - 52.0).max(20.0);
                let slid = moonkeep_ui::focus::slid(&ui, rect);
                if slid != 0 {
                    let notch = if step > 0.0 { step } else { (max - min) / 20.0 };
                    self.uses.push((action, Use::Slide((value + notch * f64::from(slid)).max(min).min(max))));
                }
                let slider = egui::Slider::new(&mut value, min..=max).step_by(step).max_decimals(2);
                if ui.add(slider.clamping(egui::SliderClamping::Edits)).changed() {
                    self.uses.push((action, Use::Slide(value)));
                }
            }
            Kind::Image(icon) => {
                let picture = self.scene.pictures().get(icon.picture);
                let scale = layout.content.x / picture.size.x;
                let shift = (picture.trimmed.centre() - picture.size * 0.5) * scale;
                self.icon(ui, *icon, rect.center() + vec2(shift.x, shift.y), scale, true);
            }
            Kind::Bar { fraction, colour, .. } => {
                painter.rect(rect, 3, shades.well, (1.0, shades.faint), StrokeKind::Inside);
                let mut full = rect.shrink(1.0);
                full.set_width(full.width() * fraction.clamp(0.0, 1.0));
                painter.rect_filled(full, 2, ink(*colour));
                full.min.y = full.center().y;
                painter.rect_filled(full, 2, Color32::from_black_alpha(40));
                for shift in [vec2(1.0, 1.0), vec2(-1.0, 0.0), vec2(0.0, 1.0)] {
                    centred(ui, rect.center() + shift, &layout.texts[0], Color32::from_black_alpha(200));
                }
                centred(ui, rect.center(), &layout.texts[0], Color32::WHITE);
            }
            Kind::Graph(series) => graph::draw(ui, rect, series),
            Kind::Minimap { map, marks, action } => {
                let used = self.minimaps.draw(ui, rect, id, (map, marks), self.scene.camera());
                self.uses.extend(used.map(|used| (*action, used)));
            }
            Kind::Separator if rect.width() >= rect.height() => {
                painter.hline(rect.x_range(), rect.center().y, (1.0, shades.faint));
            }
            Kind::Separator => drop(painter.vline(rect.center().x, rect.y_range(), (1.0, shades.faint))),
            Kind::Space(_) => {}
        }
        self.handle(ui, layout, rect, id);
    }

    /// Offers a widget what its children have left of the pointer's doings.
    fn handle(&mut self, ui: &Ui, layout: &Layout, rect: Rect, id: Id) {
        if matches!(layout.details.role, Role::TitleBar) {
            self.pointer.title_bar =
                self.pointer.grip(ui, id, rect.expand(4.0)).map(|to| to - rect.expand(4.0).min);
        }
        let Some(handlers) = layout.details.handlers else { return };
        if matches!(layout.widget.kind, Kind::Group(_) | Kind::Image(_)) && (handlers.click || handlers.drag)
        {
            probe::button(ui, first_words(layout.widget), rect, true, layout.details.selected);
        }
        self.interactions.extend(self.pointer.offer(ui, id, rect, handlers));
        if handlers.click && click::pressed(ui, rect) {
            self.uses.push((handlers.action, Use::Press));
        }
    }

    fn ground(&mut self, ui: &Ui, group: &Group, layout: &Layout, rect: Rect) {
        let (details, shades) = (layout.details, self.shades);
        if let Some(colour) = details.background {
            ui.painter().rect_filled(rect, 4, ink(colour));
        } else if group.frame || details.skin.is_some() {
            self.well(ui, rect, self.skin_or(details.skin.as_deref(), "frame"));
        }
        let responds = details.handlers.is_some_and(|handlers| handlers.click || handlers.drag);
        if details.selected {
            let fill = shades.accent.gamma_multiply(0.2);
            ui.painter().rect(rect, 4, fill, (1.0, shades.accent), StrokeKind::Inside);
        } else if responds && !self.pointer.is_dragging() && ui.rect_contains_pointer(rect) {
            ui.painter().rect_filled(rect, 4, shades.text.gamma_multiply(0.1));
        }
    }

    fn group(&mut self, ui: &mut Ui, group: &Group, layout: &Layout, mut rect: Rect, id: Id) {
        self.ground(ui, group, layout, rect);
        rect = rect.shrink(layout.padding);
        match layout.details.role {
            Role::ListRow => rect.min.y = (rect.center().y - layout.content.y / 2.0).round(),
            Role::List(list) => {
                let position = list::scroll(ui, &mut self.pointer, id, rect, list);
                self.interactions
                    .extend(position.map(|position| (list.action, Interaction::Scroll(position))));
                let mut ui = ui.new_child(UiBuilder::new().id_salt(id).max_rect(rect));
                ui.shrink_clip_rect(rect);
                let corner = rect.min - vec2(0.0, (list.position.fract() as f32 * list.row_height).round());
                for (index, row) in (list.position as u64..).zip(&layout.children) {
                    self.draw(&mut ui, row, corner, id.with(index));
                }
                return;
            }
            _ => {}
        }
        let area = self.scroll_area().auto_shrink(false);
        let mut children = |ui: &mut Ui, corner: Pos2| {
            for (index, child) in layout.children.iter().enumerate() {
                self.draw(ui, child, corner, id.with(index));
            }
        };
        let Flow::Scroll { stick } = group.flow else { return children(ui, rect.min) };
        let mut ui = ui.new_child(UiBuilder::new().id_salt(id).max_rect(rect));
        area.stick_to_bottom(stick).show(&mut ui, |ui| {
            let (_, content) = ui.allocate_space(layout.content);
            children(ui, content.min.round());
        });
    }

    fn button(&mut self, ui: &Ui, button: &Button, layout: &Layout, rect: Rect) {
        let name = if button.text.is_empty() { first_words(layout.widget) } else { &button.text };
        let colour =
            self.plate(ui, rect, name, layout.details.skin.as_deref(), button.selected, button.enabled);
        let (mut icon_at, mut text_at, icon) = (rect.center(), rect.center(), layout.content);
        if let (Some(_), Some(text)) = (button.icon, layout.texts.first()) {
            if text.job.halign == Align::Center {
                icon_at.y = rect.top() + BUTTON_PADDING.y + icon.y / 2.0;
                text_at.y = (icon_at.y + icon.y / 2.0 + rect.bottom() - 2.0) / 2.0;
            } else {
                icon_at.x = rect.left() + BUTTON_PADDING.x - 3.0 + icon.x / 2.0;
                text_at.x = icon_at.x + (icon.x + text.size().x) / 2.0 + GAP + 1.0;
            }
        }
        if let Some(icon) = button.icon {
            self.icon(ui, icon, icon_at, icon_fit(icon, self.scene.pictures()), button.enabled);
        }
        if let Some(text) = layout.texts.first() {
            centred(ui, text_at, text, colour);
        }
        if let Some(key) = button.key.as_ref().filter(|key| key.len() == 1 && !compact::is_on(ui.ctx())) {
            let colour = if button.enabled { self.shades.accent } else { colour };
            for (shift, colour) in
                [(vec2(-2.0, 3.0), self.shades.well.gamma_multiply(0.8)), (vec2(-3.0, 2.0), colour)]
            {
                let font = FontId::monospace(10.0);
                ui.painter().text(
                    rect.right_top() + shift,
                    Align2::RIGHT_TOP,
                    key.to_uppercase(),
                    font,
                    colour,
                );
            }
        }
        // A refused button still reports the press, so that the reason is shown without hovering.
        if (button.enabled || button.refusal.is_some()) && click::pressed(ui, rect) {
            self.uses.push((button.action, Use::Press));
        }
    }

    fn segments(&mut self, ui: &Ui, rect: Rect, layout: &Layout, chosen: Option<usize>) -> Option<usize> {
        let (mut left, mut picked) = (rect.left(), None);
        let is_tabs = matches!(layout.details.role, Role::Tabs);
        let skin = (is_tabs && self.skin_or(None, "tab").is_some()).then_some("tab");
        for (index, text) in layout.texts.iter().enumerate() {
            let width = segment_width(ui.ctx(), text) * rect.width() / layout.content.x;
            let part =
                Rect::from_min_size(pos2(left.round(), rect.top()), vec2(width.round() - 2.0, rect.height()));
            let colour = self.plate(ui, part, text.text(), skin, chosen == Some(index), true);
            centred(ui, part.center(), text, colour);
            picked = picked.or(click::pressed(ui, part).then_some(index));
            left += width;
        }
        picked
    }

    fn icon(&mut self, ui: &Ui, icon: Icon, centre: Pos2, scale: f32, lit: bool) {
        let picture = self.scene.pictures().get(icon.picture);
        let slot = self.atlas.slot(ui.ctx(), self.scene.pictures(), icon.picture);
        let size = vec2(picture.width as f32, picture.height as f32) * scale;
        let rect = Rect::from_min_size((centre - size / 2.0).round(), size);
        let tint = if lit { ink(icon.tint) } else { ink(icon.tint).gamma_multiply(0.4) };
        ui.painter().image(slot.texture, rect, slot.uv, tint);
    }

    fn explain(&mut self, ui: &Ui, layout: &Layout, rect: Rect, id: Id) {
        let (widget, details) = (layout.widget, layout.details);
        let (refusal, key) = match &widget.kind {
            Kind::Button(button) => {
                (button.refusal.as_ref(), button.key.as_ref().filter(|key| key.len() > 1))
            }
            _ => (None, None),
        };
        if widget.tooltip.is_none() && refusal.is_none() && key.is_none() {
            return;
        }
        controls::tooltip(&ui.interact(rect, id.with("tooltip"), Sense::hover()), |ui| {
            ui.set_max_width(TOOLTIP_WIDTH);
            if let Some((tooltip, details)) = widget.tooltip.as_ref().zip(details.tooltip.as_ref()) {
                let layout =
                    Measurer::new(ui.ctx(), self.scene).lay_out(tooltip, details, TOOLTIP_WIDTH, false);
                self.add(ui, &layout, id.with("explained"));
            }
            if let Some(refusal) = refusal {
                ui.colored_label(ALARM, say(ui.ctx(), refusal));
            }
            if let Some(key) = key {
                text::note(ui, format!("Key: {}", crate::keys::key_title(key)));
            }
        });
    }
}

fn centred(ui: &Ui, centre: Pos2, text: &Arc<Galley>, colour: Color32) {
    ui.painter().galley(centre - text.rect.center().to_vec2(), text.clone(), colour);
}

/// What a button with only an icon is called: the start of its tooltip.
fn first_words(widget: &Widget) -> &str {
    match &widget.kind {
        Kind::Label { text, .. } => text,
        Kind::Group(group) => {
            group.children.iter().map(first_words).find(|text| !text.is_empty()).unwrap_or("")
        }
        _ => widget.tooltip.as_deref().map_or("", first_words),
    }
}
