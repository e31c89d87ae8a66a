//! The map page: layers and brushes on the left, the map, and the selected cell's things on the right.

use std::collections::HashSet;
use std::sync::Arc;

use egui::{
    Button, CentralPanel, Color32, Context, Event, Key, PointerButton, Rect, ScrollArea, Sense, Shape, SidePanel,
    TopBottomPanel, Ui, Vec2, WidgetType, vec2,
};
use moonkeep_sim::Problem;

use super::board::Board;
use super::dialogs::Dialog;
use super::form::Form;
use super::map_tools::{Brush, Brushes, Stroke, Tool, cell};
use super::widgets::{self, Choice};
use super::{Action, Desk, piece_form};
use crate::catalogue::{Catalogue, LayerRule, Line};
use crate::map::{Cell, Clip, Map, Piece};
use crate::value::{mod_of, short, text};

const WELCOME: &str = "Choose a map on the left, or press New. A game decides what its maps are for: most \
    often, a prototype such as a level names one.";
const TOOLS: [(Tool, &str, &str); 5] = [
    (Tool::Paint, "Paint", "Drag to draw. The right button rubs out."),
    (Tool::Rectangle, "Rectangle", "Drag to fill a rectangle, or to put walls round one."),
    (Tool::Fill, "Fill", "Fills the area of like cells."),
    (Tool::Erase, "Erase", "Rubs out on the chosen layer. An empty cell is outside the map's outline."),
    (Tool::Select, "Select", "Click a cell to change what stands there; drag to copy an area."),
];

#[derive(Default)]
pub struct MapPage {
    name: Option<String>,
    /// The map, and the file that it was read from.
    open: Option<(Result<Map, Problem>, Arc<[u8]>)>,
    pub board: Board,
    fitted: bool,
    tool: Tool,
    layer: String,
    prototype: Option<String>,
    team: Option<u8>,
    hidden: HashSet<String>,
    stroke: Option<Stroke>,
    selection: Option<(Cell, Cell)>,
    clip: Option<Clip>,
    /// Where the pointer is, in cells.
    pointer: Option<Vec2>,
    /// What was done to the map in this frame, once it is complete.
    done: Option<&'static str>,
}

fn rule_of(catalogue: &Catalogue, layer: &str) -> LayerRule {
    catalogue.layers.iter().find(|rule| rule.name == layer).cloned().unwrap_or_else(|| LayerRule::open(layer))
}

impl MapPage {
    pub fn open(&mut self, name: String, cell: Option<Cell>) {
        (self.name, self.open, self.fitted, self.stroke) = (Some(name), None, false, None);
        self.selection = cell.map(|cell| (cell, cell));
    }

    /// The open map, and its selected cell.
    pub fn playtest(&self) -> Option<(String, Option<Cell>)> {
        self.open.as_ref().and(self.name.clone()).map(|name| (name, self.selection.map(|(cell, _)| cell)))
    }

    /// Reads the map again if its file has changed, as after an undo.
    fn follow_file(&mut self, desk: &Desk) -> Option<Line> {
        let (workspace, before) = (&desk.workspace, self.open.take());
        let (mod_name, path) = workspace.catalogue().map_file(self.name.as_ref()?)?;
        let bytes = workspace.file(mod_name, path)?;
        self.open = before.filter(|(_, read)| Arc::ptr_eq(read, bytes) || read == bytes);
        if self.open.is_none() {
            self.open = Some((workspace.map(self.name.as_ref()?), bytes.clone()));
            self.board.overview_is_current = false;
        }
        Some(Line { mod_name: mod_name.into(), path: path.into(), number: 1 })
    }

    pub fn show(&mut self, ctx: &Context, desk: &mut Desk, takes_input: bool) {
        let (file, name) = (self.follow_file(desk), self.name.clone().unwrap_or_default());
        let mut open = self.open.take();
        self.board.camera = desk.workspace.catalogue().camera;
        SidePanel::left("maps").frame(widgets::panel(ctx)).exact_width(260.0).resizable(false).show(ctx, |ui| {
            let map = open.as_ref().and_then(|(map, _)| map.as_ref().ok());
            self.chooser(ui, desk, file.as_ref().map(|_| name.as_str()), map);
            map.inspect(|map| self.palette(ui, desk, map));
        });
        match (&mut open, file) {
            (Some((Ok(map), read)), Some(file)) => {
                let ours = desk.workspace.owns_map(&name);
                TopBottomPanel::top("tools").frame(widgets::panel(ctx)).show(ctx, |ui| self.tools(ui, map, ours));
                if let Some((cell, _)) = self.selection.filter(|(a, b)| a == b && self.tool == Tool::Select) {
                    let panel = SidePanel::right("cell").frame(widgets::panel(ctx)).default_width(400.0);
                    panel.show(ctx, |ui| ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.inspector(ui, desk, map, cell, ours)));
                }
                let frame = egui::Frame::new().fill(Color32::from_rgb(13, 12, 18));
                CentralPanel::default().frame(frame).show(ctx, |ui| self.canvas(ui, desk, map, ours, takes_input));
                if let Some(label) = self.done.take() {
                    let stored = desk.workspace.store_map(label, &name, map);
                    *read = desk.workspace.file(&file.mod_name, &file.path).filter(|_| stored.is_ok()).cloned().unwrap_or_default();
                    self.board.overview_is_current = false;
                    desk.report(stored);
                }
            }
            (Some((Err(problem), _)), Some(file)) => drop(CentralPanel::default().show(ctx, |ui| {
                widgets::welcome(ui, "This map cannot be drawn", &widgets::sentence(problem));
                if ui.vertical_centered(|ui| ui.button("Open it as text")).inner.clicked() {
                    desk.actions.push(Action::ShowLine(file));
                }
            })),
            _ => drop(CentralPanel::default().show(ctx, |ui| widgets::welcome(ui, "Choose a map", WELCOME))),
        }
        self.open = open;
    }

    fn chooser(&mut self, ui: &mut Ui, desk: &mut Desk, name: Option<&str>, map: Option<&Map>) {
        let catalogue = desk.workspace.catalogue().clone();
        let choice = |name: &str| Choice { detail: mod_of(name).into(), ..Choice::new(name, short(name)) };
        let options = || catalogue.definitions("map").map(|(name, _)| choice(name)).collect();
        let mut dialog = None;
        ui.horizontal(|ui| {
            let current = name.map_or_else(|| Choice::new("", "Choose a map"), |name| Choice::new(name, short(name)));
            let chosen = widgets::picker(ui, &desk.sprites, "Map", &current, options);
            desk.actions.extend(chosen.map(|name| Action::ShowMap(text(&name).into(), None)));
            dialog = ui.add(widgets::main_button(ui, "New")).on_hover_text("Make a map").clicked().then(Dialog::new_map);
        });
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 5.0;
            let own = name.zip(map).filter(|(name, _)| desk.workspace.owns_map(name));
            if ui.button("Import").on_hover_text("Make a map from one drawn in Tiled").clicked() {
                dialog = Some(Dialog::import());
            }
            if ui.add_enabled(map.is_some(), Button::new("Duplicate")).clicked() {
                dialog = map.map(Dialog::copy_map);
            }
            if ui.add_enabled(own.is_some(), Button::new("Resize")).clicked() {
                dialog = own.map(|(name, map)| Dialog::resize(name, map));
            }
            if let (true, Some((name, _))) = (ui.add_enabled(own.is_some(), Button::new("Delete")).clicked(), own) {
                let deleted = desk.workspace.delete_map(name);
                desk.report(deleted);
            }
        });
        desk.actions.extend(dialog.map(Action::Open));
    }

    fn palette(&mut self, ui: &mut Ui, desk: &Desk, map: &Map) {
        let form = Form::of(&desk.workspace, &desk.sprites);
        let mut layers: Vec<_> = map.layers().iter().map(|layer| &layer.name).collect();
        layers.sort_by_key(|name| form.catalogue.layers.iter().position(|rule| rule.name == **name).unwrap_or(usize::MAX));
        if !layers.contains(&&self.layer) {
            self.layer = layers.first().map(|name| (*name).clone()).unwrap_or_default();
        }
        ui.separator();
        for name in layers {
            ui.horizontal(|ui| {
                let mut shown = !self.hidden.contains(name);
                if ui.checkbox(&mut shown, "").on_hover_text("Show this layer").changed() {
                    if shown { self.hidden.remove(name) } else { self.hidden.insert(name.clone()) };
                    self.board.overview_is_current = false;
                }
                let label = ui.selectable_label(self.layer == *name, widgets::spoken(name));
                if widgets::named(label, WidgetType::SelectableLabel, &format!("Layer {name}")).clicked() {
                    self.layer = name.clone();
                }
            });
            ui.add_space(-4.0);
        }
        ui.separator();
        let rule = rule_of(form.catalogue, &self.layer);
        if rule.teams {
            piece_form::team(ui, form, "Team", &mut self.team);
        }
        let mut choices = form.prototypes(None);
        choices.retain(|choice| rule.takes(&form.catalogue.prototypes[text(&choice.value)]));
        if choices.iter().all(|choice| choice.value.as_str() != self.prototype.as_deref()) {
            self.prototype = choices.first().map(|choice| text(&choice.value).into());
        }
        ScrollArea::vertical().id_salt(&self.layer).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for choice in choices {
                let name = text(&choice.value);
                let row = choice.row(ui, form.sprites, self.prototype.as_deref() == Some(name), ui.available_width());
                if widgets::named(row, WidgetType::SelectableLabel, name).clicked() {
                    self.prototype = Some(name.into());
                    self.tool = if matches!(self.tool, Tool::Rectangle | Tool::Fill) { self.tool } else { Tool::Paint };
                }
            }
        });
    }

    fn tools(&mut self, ui: &mut Ui, map: &mut Map, ours: bool) {
        let keys = !ui.ctx().wants_keyboard_input();
        let pressed = |ui: &Ui, key, command| keys && ui.input(|input| input.key_pressed(key) && input.modifiers.command == command);
        // Some windows report these as what they mean, and others as keys.
        let meant = |ui: &Ui, is: fn(&Event) -> bool| keys && ui.input(|input| input.events.iter().any(is));
        ui.horizontal(|ui| {
            self.tool = if ours { self.tool } else { Tool::Select };
            for (tool, name, help) in TOOLS {
                let button = ui.add_enabled(ours || tool == Tool::Select, Button::new(name).selected(self.tool == tool));
                self.tool = if button.on_hover_text(help).clicked() { tool } else { self.tool };
            }
            ui.separator();
            let button = |ui: &mut Ui, name, enabled| ui.add_enabled(enabled, Button::new(name)).clicked();
            let selected = self.selection.is_some();
            let copy = button(ui, "Copy", selected) || pressed(ui, Key::C, true) || meant(ui, |it| *it == Event::Copy);
            let cut = button(ui, "Cut", selected && ours) || pressed(ui, Key::X, true) || meant(ui, |it| *it == Event::Cut);
            if let Some((a, b)) = self.selection {
                self.clip = (copy || cut).then(|| map.copy(a, b)).or(self.clip.take());
                if ours && (cut || pressed(ui, Key::Delete, false)) {
                    map.clear(a, b);
                    self.done = Some("Clear part of the map");
                }
            }
            let paste = ui.add_enabled(self.clip.is_some() && ours, Button::new("Paste").selected(self.tool == Tool::Paste));
            if paste.clicked() || pressed(ui, Key::V, true) || meant(ui, |it| matches!(it, Event::Paste(_))) {
                self.tool = Tool::Paste;
            }
            ui.separator();
            self.fitted &= !ui.button("Fit").on_hover_text("The wheel zooms; the middle button and the arrows scroll").clicked();
            let (width, height) = map.size();
            let under = self.pointer.map(cell).filter(|cell| map.contains(*cell));
            widgets::note(ui, format!("{width}×{height}{}", under.map_or(String::new(), |(x, y)| format!("   x {x}, y {y}"))));
            widgets::aside(ui, if ours { "" } else { "It belongs to another mod: duplicate it to draw on it." });
        });
    }

    fn inspector(&mut self, ui: &mut Ui, desk: &mut Desk, map: &mut Map, cell: Cell, ours: bool) {
        let form = Form::of(&desk.workspace, &desk.sprites);
        widgets::heading(ui, &format!("Cell {}, {}", cell.0, cell.1));
        widgets::note(ui, "A value set here is for this one alone.");
        for layer in (0..map.layers().len()).rev() {
            let Some(mut piece) = map.get(layer, cell) else { continue };
            let has_team = rule_of(form.catalogue, &map.layers()[layer].name).teams;
            widgets::card(ui).show(ui, |ui| {
                let title = form.prototype(&piece.prototype.as_str().into()).row(ui, form.sprites, false, ui.available_width());
                desk.actions.extend(title.clicked().then(|| Action::ShowPrototype(piece.prototype.clone())));
                let edit = |ui: &mut Ui| ui.add_enabled_ui(ours, |ui| piece_form::show(ui, form, &mut piece, has_team)).inner;
                if ui.push_id((layer, cell), edit).inner {
                    map.amend(layer, cell, piece);
                    self.done = Some("Change a thing on the map");
                }
            });
        }
    }

    fn brushes(&self, catalogue: &Catalogue, rubs_out: bool) -> Brushes {
        let rule = rule_of(catalogue, &self.layer);
        let piece = |name: &String| Piece { team: self.team.filter(|_| rule.teams), ..Piece::of(name) };
        let piece = self.prototype.as_ref().filter(|_| !rubs_out && self.tool != Tool::Erase).map(piece);
        Brushes::new(Brush { layer: self.layer.clone(), edge: rule.edge, piece }, catalogue)
    }

    fn canvas(&mut self, ui: &mut Ui, desk: &mut Desk, map: &mut Map, ours: bool, takes_input: bool) {
        let (room, response) = ui.allocate_exact_size(ui.available_size(), Sense::drag());
        if !std::mem::replace(&mut self.fitted, true) {
            self.board.fit(map.size(), room);
        }
        let catalogue = desk.workspace.catalogue().clone();
        let free = takes_input && !ui.memory(|memory| memory.any_popup_open());
        let over = |at| free && room.contains(at) && ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id());
        // Event by event, so that a quick stroke leaves no gaps however slow the frame.
        for event in ui.input(|input| input.events.clone()) {
            let hovered = ui.input(|input| input.pointer.latest_pos()).filter(|at| over(*at));
            match event {
                Event::PointerButton { button: PointerButton::Middle, .. } => {}
                Event::PointerButton { pos, button, pressed: true, .. } if over(pos) && (ours || self.tool == Tool::Select) => {
                    let brushes = self.brushes(&catalogue, button == PointerButton::Secondary);
                    self.stroke = Some(Stroke::begin(self.tool, brushes, self.place(pos, map), map));
                }
                Event::PointerMoved(at) => {
                    let place = self.place(at, map);
                    self.stroke.iter_mut().for_each(|stroke| stroke.extend(place, map));
                }
                Event::PointerButton { pressed: false, .. } => self.end_stroke(map),
                Event::MouseWheel { delta, .. } if delta.y != 0.0 => hovered.into_iter().for_each(|at| self.board.step_zoom(delta.y > 0.0, at)),
                Event::Key { key: Key::P, pressed: true, .. } if !ui.ctx().wants_keyboard_input() => {
                    let under = hovered.map(|at| cell(self.board.to_map(at))).filter(|cell| map.contains(*cell));
                    desk.actions.extend(under.map(|cell| Action::Playtest(Some(cell))));
                }
                _ => {}
            }
        }
        if response.dragged_by(PointerButton::Middle) {
            self.board.pan(response.drag_delta());
        }
        if free && !ui.ctx().wants_keyboard_input() {
            let held = |key| ui.input(|input| f32::from(u8::from(input.key_down(key))) * input.stable_dt.min(0.1) * 900.0);
            self.board.pan(vec2(held(Key::ArrowLeft) - held(Key::ArrowRight), held(Key::ArrowUp) - held(Key::ArrowDown)).round());
        }
        self.pointer = ui.input(|input| input.pointer.latest_pos()).filter(|at| over(*at)).map(|at| self.board.to_map(at));
        self.board.overview_is_current &= self.stroke.is_none();
        self.board.paint(&ui.painter_at(room), map, &desk.sprites, &self.hidden);
        self.guides(ui, room, desk, map);
    }

    /// In cells, and no more than one outside the map.
    fn place(&self, at: egui::Pos2, map: &Map) -> Vec2 {
        self.board.to_map(at).clamp(Vec2::splat(-1.0), vec2(map.size().0 as f32, map.size().1 as f32))
    }

    fn end_stroke(&mut self, map: &mut Map) {
        let Some(stroke) = self.stroke.take() else { return };
        let (from, to) = (cell(stroke.from), cell(stroke.to));
        match (stroke.tool(), &self.clip) {
            (Tool::Select, _) => return self.selection = Some((from, to)).filter(|_| from != to || map.contains(to)),
            (Tool::Paste, Some(clip)) => map.paste(clip, to),
            _ => stroke.end(map),
        }
        self.done = Some("Draw on the map");
    }

    fn guides(&self, ui: &Ui, room: Rect, desk: &Desk, map: &Map) {
        let (painter, accent) = (ui.painter_at(room), widgets::accent(ui));
        let outline = |a, b, colour| painter.add(Shape::closed_line(self.board.corners(a, b), (2.0, colour)));
        // A dot on each thing that has values of its own.
        for thing in map.things().iter().filter(|thing| crate::value::members(&thing.piece.traits).next().is_some()) {
            painter.circle(self.board.to_screen(thing.cell.0 as f32 + 0.3, thing.cell.1 as f32 - 0.3), 3.0, accent, (1.0, Color32::BLACK));
        }
        self.selection.map(|(a, b)| outline(a, b, accent));
        match (self.stroke.as_ref(), self.pointer, self.tool) {
            (Some(stroke), _, Tool::Rectangle | Tool::Select) => drop(outline(cell(stroke.from), cell(stroke.to), Color32::WHITE)),
            (_, Some(place), Tool::Paste) => {
                let ((x, y), (width, height)) = (cell(place), self.clip.as_ref().map_or((1, 1), |clip| clip.size));
                outline((x, y), (x + width - 1, y + height - 1), Color32::WHITE);
            }
            (None, Some(place), tool) if map.contains(cell(place)) => {
                let brushes = self.brushes(desk.workspace.catalogue(), false);
                let brush = brushes.at(place);
                if let Some(piece) = brush.piece.as_ref().filter(|_| tool != Tool::Select) {
                    self.board.ghost(&painter, &desk.sprites.sprite(&piece.prototype, piece.team), brush.cell(place));
                }
                outline(cell(place), cell(place), Color32::from_white_alpha(120));
            }
            _ => {}
        }
    }
}
