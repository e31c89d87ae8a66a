//! A trigger's map, beside its steps. Things and places are picked from it.

use std::collections::HashSet;
use std::sync::Arc;

use egui::{Color32, Event, Key, PointerButton, Pos2, Rect, Sense, Ui};
use moonkeep_sim::Problem;
use moonkeep_ui::controls::button;
use moonkeep_ui::{layout, probe, text};
use serde_json::{Value, json};

use super::request::Inputs;
use crate::catalogue::Catalogue;
use crate::map::{Cell, Map, Piece, Region, rectangle};
use crate::trigger::phrases::Meaning;
use crate::trigger::templates::free_name;
use crate::ui::action::Action;
use crate::ui::map_page::map_view::MapView;
use crate::ui::map_page::region_tool::{add_region, name_box, region_at, rename_region};
use crate::ui::map_page::tools::cell;
use crate::ui::state::EditorState;
use crate::ui::widgets;
use crate::value::{identifier, short};

/// The cells that are shown around those with names, on both sides together.
const MARGIN: i32 = 5;
const LEAST_SIDE: i32 = 16;
/// How far from a thing a click still picks it, in pixels.
const REACH: f32 = 14.0;

#[derive(Default)]
pub struct MapPanel {
    pub view: MapView,
    /// A map's name, its file, and what that holds.
    open: Option<(String, Arc<[u8]>, Map)>,
    is_framed: bool,
    /// Whether it has yet to go to the places of the selected step.
    pub seeks: bool,
    /// The cell at which the button went down.
    pressed: Option<Cell>,
    /// A name that a pick has just made up, and whether it is a region's.
    made_up: Option<(String, bool)>,
}

/// The highest thing on a cell that is not the ground, with its layer and its own cell.
fn thing_at(map: &Map, cell: Cell, catalogue: &Catalogue) -> Option<(usize, Cell, Piece)> {
    (1..map.layers().len()).rev().find_map(|layer| {
        let cell = map.covering(layer, cell, catalogue)?;
        Some((layer, cell, map.get(layer, cell)?))
    })
}

fn help(meaning: &Meaning) -> &'static str {
    match meaning {
        Meaning::Region => "Click a region, or drag to draw a new one.",
        Meaning::Place => "Click a region, a named thing or a cell, or drag a new region.",
        _ => "Click a thing. If it has no name, it gets one.",
    }
}

impl MapPanel {
    /// `lit` has the names and the cells that the selected step refers to.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        state: &mut EditorState,
        name: &str,
        inputs: &mut Inputs,
        lit: &[Value],
    ) {
        let workspace = &state.workspace;
        let file = workspace.catalogue().map_file(name).and_then(|(owner, path)| workspace.file(owner, path));
        let known = self.open.take().filter(|(open, ..)| open == name);
        if known.is_none() {
            (self.is_framed, self.made_up) = (false, None);
        }
        let known =
            known.filter(|(_, read, _)| file.is_some_and(|file| Arc::ptr_eq(file, read) || file == read));
        self.view.overview_is_current &= known.is_some();
        let Some(open) = known.or_else(|| Some((name.into(), file?.clone(), workspace.map(name).ok()?)))
        else {
            return text::note(ui, "This map cannot be drawn.");
        };
        self.view.set_projection(workspace.catalogue().camera, workspace.catalogue().tiling);
        ui.horizontal(|ui| {
            widgets::heading(ui, &text::title(name));
            if button("Open the map").size(0.0, 20.0).show(ui) {
                state.actions.push(Action::ShowMap(name.into(), None));
            }
            self.is_framed &=
                !button("Fit").hint("Show every region and named thing").size(0.0, 20.0).show(ui);
        });
        // As tall whatever it holds, so that the map stays still under the pointer.
        layout::cell(ui, ui.available_width(), |ui| self.caption(ui, state, name, &open.2, inputs));
        let gesture = self.canvas(ui, state, &open.2, inputs.picking.is_some(), lit);
        if let Some(((from, to), (row, meaning))) = gesture.zip(inputs.picking.clone()) {
            match self.pick(state, name, open.2.clone(), &meaning, from, to) {
                Ok(value) => (inputs.picking, inputs.picked) = (None, Some((row, value))),
                Err(problem) => state.tell(problem),
            }
        }
        inputs.picking.take_if(|_| ui.input(|input| input.key_pressed(Key::Escape)));
        self.open = Some(open);
    }

    fn caption(&mut self, ui: &mut Ui, state: &mut EditorState, name: &str, map: &Map, inputs: &Inputs) {
        if let Some((_, meaning)) = &inputs.picking {
            ui.add(
                egui::Label::new(egui::RichText::new(help(meaning)).color(widgets::accent(ui))).truncate(),
            );
            return;
        }
        let Some((old, is_region)) = self.made_up.clone().filter(|(made_up, _)| map.has_name(made_up)) else {
            return text::aside(ui, "The wheel zooms, and a drag scrolls.");
        };
        text::note(ui, if is_region { "The new region is called" } else { "The thing is now called" });
        let Some(new) = name_box(ui, "New name", &old, false) else { return };
        let mut map = map.clone();
        rename_region(&mut map, if is_region { &old } else { "" }, &new);
        if let Some(mut thing) =
            map.things().iter().find(|it| !is_region && it.piece.name() == Some(&old)).cloned()
        {
            thing.piece.set_name(&new);
            map.amend(thing.layer, thing.cell, thing.piece);
        }
        let renamed = state.workspace.rename_on_map(name, &map, is_region, [&old, &new]);
        self.made_up = Some((if renamed.is_ok() { new } else { old }, is_region));
        state.report(renamed);
    }

    /// Shows the part of the map that has these names, and returns whether there is one.
    fn frame(&mut self, map: &Map, room: Rect, is_wanted: impl Fn(&str) -> bool) -> bool {
        let things = map.things().iter().filter(|thing| thing.piece.name().is_some_and(&is_wanted));
        let regions = map.regions.iter().filter(|region| is_wanted(&region.name));
        let cells = regions.flat_map(Region::corners).chain(things.map(|thing| thing.cell));
        let places = Vec::from_iter(cells.map(|(x, y)| Pos2::new(x as f32, y as f32)));
        if places.is_empty() {
            return false;
        }
        let named = Rect::from_points(&places);
        let side = |length: f32, most: i32| (length as i32).saturating_add(MARGIN).max(LEAST_SIDE).min(most);
        self.view.fit((side(named.width(), map.size().0), side(named.height(), map.size().1)), room);
        self.view.pan(room.center() - self.view.to_screen(named.center().x, named.center().y));
        true
    }

    /// The thing at a click, or else the nearest that is within reach of it.
    fn thing_near(
        &self,
        map: &Map,
        at: Pos2,
        catalogue: &Catalogue,
        fits: impl Fn(&Piece) -> bool,
    ) -> Option<(usize, Cell, Piece)> {
        let (x, y) = cell(self.view.to_map(at));
        let distance = |(x, y): &Cell| self.view.to_screen(*x as f32, *y as f32).distance(at);
        let mut near =
            Vec::from_iter(rectangle((x - 4, y - 4), (x + 4, y + 4)).filter(|it| distance(it) <= REACH));
        near.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        [(x, y)]
            .into_iter()
            .chain(near)
            .find_map(|cell| thing_at(map, cell, catalogue).filter(|it| fits(&it.2)))
    }

    /// Returns the cell at which the button went down and the point at which it came up, while something is being picked.
    fn canvas(
        &mut self,
        ui: &mut Ui,
        state: &EditorState,
        map: &Map,
        is_picking: bool,
        lit: &[Value],
    ) -> Option<(Cell, Pos2)> {
        let (room, response) = ui.allocate_exact_size(ui.available_size(), Sense::drag());
        if !std::mem::replace(&mut self.is_framed, true) && !self.frame(map, room, |_| true) {
            self.view.fit(map.size(), room);
        }
        if std::mem::take(&mut self.seeks) {
            self.frame(map, room, |name| lit.iter().any(|each| each == name));
        }
        let is_over =
            |at| room.contains(at) && ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id());
        let (hovered, mut gesture) = (ui.ctx().pointer_latest_pos().filter(|at| is_over(*at)), None);
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                    let (from, at) = (self.pressed.take(), cell(self.view.to_map(pos)));
                    self.pressed = (pressed && is_picking && is_over(pos)).then_some(at);
                    gesture = gesture.or(from.filter(|_| !pressed).map(|from| (from, pos)));
                }
                Event::MouseWheel { delta, .. } if delta.y != 0.0 => {
                    hovered.into_iter().for_each(|at| self.view.step_zoom(delta.y > 0.0, at));
                }
                _ => {}
            }
        }
        if self.pressed.is_none() {
            self.view.pan(response.drag_delta());
        }
        let painter = ui.painter_at(room);
        painter.rect_filled(room, 4, Color32::from_rgb(13, 12, 18));
        self.view.paint(&painter, map, &state.sprites, &HashSet::new());
        self.view.paint_landmarks(&painter, map, |name| lit.iter().any(|each| each == name));
        for (x, y) in lit.iter().filter_map(|each| each["x"].as_f64().zip(each["y"].as_f64())) {
            painter.circle_stroke(self.view.to_screen(x as f32, y as f32), 7.0, (2.0, widgets::accent(ui)));
        }
        if let Some(at) = hovered.filter(|_| is_picking).map(|at| cell(self.view.to_map(at))) {
            self.view.outline(&painter, self.pressed.unwrap_or(at), at, (2.0, Color32::WHITE).into());
            ui.ctx().set_cursor_icon(egui::CursorIcon::Crosshair);
        }
        probe::button(ui, "The trigger's map", room, true, is_picking);
        gesture
    }

    /// The value for a click or a drag. It may draw a region on the map, or name a thing there.
    fn pick(
        &mut self,
        state: &mut EditorState,
        name: &str,
        mut map: Map,
        meaning: &Meaning,
        from: Cell,
        at: Pos2,
    ) -> Result<Value, Problem> {
        let (catalogue, to) = (state.workspace.catalogue().clone(), cell(self.view.to_map(at)));
        let drawn = Region::new("", from, to).moved_within((0, 0), map.size());
        let drawn = drawn.ok_or_else(|| Problem::warning("that is outside the map"))?;
        let fits =
            |piece: &Piece| meaning.takes_things() && (*meaning != Meaning::Place || piece.name().is_some());
        let thing = self.thing_near(&map, at, &catalogue, fits);
        let named = thing.as_ref().and_then(|(.., piece)| piece.name());
        let region =
            region_at(&map, to).filter(|_| meaning.takes_regions()).map(|index| &*map.regions[index].name);
        let is_region = from != to && meaning.takes_regions();
        let made_up = match (named.or(region).map(Value::from), thing.clone()) {
            _ if is_region => add_region(&mut map, drawn),
            (Some(name), _) => return Ok(name),
            _ if *meaning == Meaning::Place => return Ok(json!({ "x": to.0, "y": to.1 })),
            (_, Some((layer, cell, mut piece))) => {
                let title = catalogue
                    .prototypes
                    .get(&piece.prototype)
                    .map_or(short(&piece.prototype), |it| &it.title);
                let stem =
                    Some(identifier(title)).filter(|stem| !stem.is_empty()).unwrap_or_else(|| "thing".into());
                let made_up = free_name(&stem, |name| map.has_name(name));
                piece.set_name(&made_up);
                map.amend(layer, cell, piece);
                made_up
            }
            _ => return Err(Problem::warning(format!("there is no {} there", meaning.noun()))),
        };
        state.workspace.store_map(if is_region { "Draw a region" } else { "Name a thing" }, name, &map)?;
        self.made_up = Some((made_up.clone(), is_region));
        Ok(made_up.into())
    }
}
