//! The map itself: what the pointer and the keys do on it, and the guides that are drawn over it.

use egui::{Color32, Event, Key, PointerButton, Rect, Sense, Ui, Vec2, vec2};

use super::tools::{Brush, Brushes, Stroke, Tool, cell};
use super::{MapPage, rule_of};
use crate::catalogue::Catalogue;
use crate::map::{Map, Piece};
use crate::ui::action::Action;
use crate::ui::state::EditorState;
use crate::ui::widgets;

impl MapPage {
    /// Only the ground is painted broadly, so that a brush left wide never puts down a crowd.
    pub(super) fn has_wide_brush(&self, catalogue: &Catalogue) -> bool {
        let ground = catalogue.advice.layers.first().filter(|rule| rule.edge.is_none());
        matches!(self.tool, Tool::Paint | Tool::Erase) && ground.is_some_and(|rule| rule.name == self.layer)
    }

    fn brushes(&self, catalogue: &Catalogue, rubs_out: bool) -> Brushes {
        let rule = rule_of(catalogue, &self.layer);
        let piece = |name: &String| Piece { team: self.team.filter(|_| rule.teams), ..Piece::of(name) };
        let piece = self.prototype.as_ref().filter(|_| !rubs_out && self.tool != Tool::Erase).map(piece);
        let reach = if self.has_wide_brush(catalogue) { self.reach } else { 0 };
        Brushes::new(Brush { layer: self.layer.clone(), edge: rule.edge, piece, reach }, catalogue)
    }

    pub(super) fn canvas(
        &mut self,
        ui: &mut Ui,
        state: &mut EditorState,
        map: &mut Map,
        ours: bool,
        takes_input: bool,
    ) {
        let (room, response) = ui.allocate_exact_size(ui.available_size(), Sense::drag());
        if !std::mem::replace(&mut self.fitted, true) {
            self.view.fit(map.size(), room);
        }
        let catalogue = state.workspace.catalogue().clone();
        let free = takes_input && !ui.memory(|memory| memory.any_popup_open());
        let over = |at| {
            free && room.contains(at) && ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id())
        };
        // Event by event, so that a quick stroke leaves no gaps however slow the frame.
        for event in ui.input(|input| input.events.clone()) {
            let hovered = ui.input(|input| input.pointer.latest_pos()).filter(|at| over(*at));
            if self.tool == Tool::Regions {
                let outcome = self.regions.event(&event, over, &self.view, map);
                self.take(outcome);
            }
            match event {
                Event::PointerButton { button: PointerButton::Middle, .. } => {}
                Event::PointerButton { .. } if self.tool == Tool::Regions => {}
                Event::PointerButton { pos, button, pressed: true, .. }
                    if over(pos) && (ours || self.tool == Tool::Select) =>
                {
                    let brushes = self.brushes(&catalogue, button == PointerButton::Secondary);
                    if self.tool != Tool::Select {
                        // Nothing is drawn unseen, and Delete must not clear what was selected long ago.
                        self.hidden.retain(|hidden| brushes.layers().all(|layer| layer != hidden));
                        self.selection = None;
                    }
                    self.stroke =
                        Some(Stroke::begin(self.tool, brushes, self.place(pos, map), map, &catalogue));
                }
                Event::PointerMoved(at) => {
                    let place = self.place(at, map);
                    self.stroke.iter_mut().for_each(|stroke| stroke.extend(place, map, &catalogue));
                }
                Event::PointerButton { pressed: false, .. } => self.end_stroke(map, &catalogue),
                Event::MouseWheel { delta, .. } if delta.y != 0.0 => {
                    hovered.into_iter().for_each(|at| self.view.step_zoom(delta.y > 0.0, at))
                }
                Event::Key { key: Key::P, pressed: true, .. } if !ui.ctx().wants_keyboard_input() => {
                    let under =
                        hovered.map(|at| cell(self.view.to_map(at))).filter(|cell| map.contains(*cell));
                    state.actions.extend(under.map(|cell| Action::Playtest(Some(cell))));
                }
                _ => {}
            }
        }
        if response.dragged_by(PointerButton::Middle) {
            self.view.pan(response.drag_delta());
        }
        if free && !ui.ctx().wants_keyboard_input() {
            let held = |key| {
                ui.input(|input| f32::from(u8::from(input.key_down(key))) * input.stable_dt.min(0.1) * 900.0)
            };
            self.view.pan(
                vec2(held(Key::ArrowLeft) - held(Key::ArrowRight), held(Key::ArrowUp) - held(Key::ArrowDown))
                    .round(),
            );
        }
        self.pointer = ui
            .input(|input| input.pointer.latest_pos())
            .filter(|at| over(*at))
            .map(|at| self.view.to_map(at));
        self.view.overview_is_current &= self.stroke.is_none();
        self.view.paint(&ui.painter_at(room), map, &state.sprites, &self.hidden);
        self.guides(ui, room, state, map);
    }

    /// In cells, and no more than one outside the map.
    fn place(&self, at: egui::Pos2, map: &Map) -> Vec2 {
        self.view.to_map(at).clamp(Vec2::splat(-1.0), vec2(map.size().0 as f32, map.size().1 as f32))
    }

    fn end_stroke(&mut self, map: &mut Map, catalogue: &Catalogue) {
        let Some(stroke) = self.stroke.take() else { return };
        let (from, to) = (cell(stroke.from), cell(stroke.to));
        match (stroke.tool(), &self.clip) {
            (Tool::Select, _) if from != to => return self.selection = Some((from, to)),
            (Tool::Select, _) => {
                let shown = |layer: &usize| !self.hidden.contains(&map.layers()[*layer].name);
                let mut layers = (0..map.layers().len()).rev().filter(shown);
                let cell = layers.find_map(|layer| map.covering(layer, to, catalogue)).unwrap_or(to);
                return self.selection = map.contains(to).then_some((cell, cell));
            }
            (Tool::Paste, Some(clip)) => map.paste(clip, to),
            _ => stroke.end(map),
        }
        self.done = Some("Draw on the map");
    }

    fn guides(&self, ui: &Ui, room: Rect, state: &EditorState, map: &Map) {
        let (painter, accent) = (ui.painter_at(room), widgets::accent(ui));
        let outline = |a, b, colour| self.view.outline(&painter, a, b, (2.0, colour).into());
        if let Some((a, b)) = self.selection {
            outline(a, b, accent);
        }
        // A dot on each thing that has values of its own.
        for thing in
            map.things().iter().filter(|thing| crate::value::members(&thing.piece.traits).next().is_some())
        {
            painter.circle(
                self.view.to_screen(thing.cell.0 as f32 + 0.3, thing.cell.1 as f32 - 0.3),
                3.0,
                accent,
                (1.0, Color32::BLACK),
            );
        }
        self.view.paint_landmarks(&painter, map, |_| false);
        if self.tool == Tool::Regions {
            return self.regions.paint(&painter, &self.view, map);
        }
        match (self.stroke.as_ref(), self.pointer, self.tool) {
            (Some(stroke), _, Tool::Rectangle | Tool::Select) => {
                outline(cell(stroke.from), cell(stroke.to), Color32::WHITE);
            }
            (_, Some(place), Tool::Paste) => {
                let ((x, y), (width, height)) =
                    (cell(place), self.clip.as_ref().map_or((1, 1), |clip| clip.size));
                outline((x, y), (x + width - 1, y + height - 1), Color32::WHITE);
            }
            (None, Some(place), tool) if map.contains(cell(place)) => {
                let brushes = self.brushes(state.workspace.catalogue(), false);
                let brush = brushes.at(place);
                let ((x, y), mut size) = (cell(place), (1, 1));
                if let Some(piece) = brush.piece.as_ref().filter(|_| tool != Tool::Select) {
                    self.view.ghost(&painter, &state.sprites, piece, brush.cell(place));
                    size = state.workspace.catalogue().footprint(&piece.prototype);
                }
                outline((x, y), (x + size.0 - 1, y + size.1 - 1), Color32::from_white_alpha(120));
                for cell in map.disc((x, y), brush.reach).filter(|cell| *cell != (x, y)) {
                    self.view.outline(&painter, cell, cell, (1.0, Color32::from_white_alpha(70)).into());
                }
            }
            _ => {}
        }
    }
}
