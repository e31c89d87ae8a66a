//! The map page: layers and brushes on the left, the map, and the selected cell's things on the right.

mod board;
mod canvas;
mod sidebar;
mod tools;

use std::collections::HashSet;
use std::sync::Arc;

use egui::{
    Button, CentralPanel, Color32, Context, Event, Key, ScrollArea, SidePanel, TopBottomPanel, Ui, Vec2,
};
use moonkeep_sim::Problem;

use super::form::Form;
use super::{Action, Desk, piece_form, widgets};
use crate::advice::LayerRule;
use crate::catalogue::{Catalogue, Line};
use crate::map::{Cell, Clip, Map};
use board::Board;
use tools::{Stroke, Tool, cell};

const WELCOME: &str = "Choose a map on the left, or press New. A game decides what its maps are for: most \
    often, a prototype such as a level names one.";
const TOOLS: [(Tool, &str, &str); 5] = [
    (Tool::Paint, "Paint", "Drag to draw. The right button rubs out."),
    (Tool::Rectangle, "Rectangle", "Drag to fill a rectangle, or to put walls round one."),
    (Tool::Fill, "Fill", "Fills the area of like cells."),
    (Tool::Erase, "Erase", "Rubs out on the chosen layer. An empty cell is outside the map's outline."),
    (Tool::Select, "Select", "Click a cell to change what stands there; drag to copy an area."),
];

/// A map, and the file that it was read from.
type Open = (Result<Map, Problem>, Arc<[u8]>);

#[derive(Default)]
pub struct MapPage {
    name: Option<String>,
    open: Option<Open>,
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
    catalogue
        .advice
        .layers
        .iter()
        .find(|rule| rule.name == layer)
        .cloned()
        .unwrap_or_else(|| LayerRule::open(layer))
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
        SidePanel::left("maps").frame(widgets::panel(ctx)).exact_width(260.0).resizable(false).show(
            ctx,
            |ui| {
                let map = open.as_ref().and_then(|(map, _)| map.as_ref().ok());
                self.chooser(ui, desk, file.as_ref().map(|_| name.as_str()), map);
                map.inspect(|map| self.palette(ui, desk, map));
            },
        );
        match (&mut open, file) {
            (Some((Ok(map), read)), Some(file)) => {
                let ours = desk.workspace.owns_map(&name);
                TopBottomPanel::top("tools")
                    .frame(widgets::panel(ctx))
                    .show(ctx, |ui| self.tools(ui, map, ours));
                if let Some((cell, _)) = self.selection.filter(|(a, b)| a == b && self.tool == Tool::Select) {
                    let panel = SidePanel::right("cell").frame(widgets::panel(ctx)).default_width(400.0);
                    panel.show(ctx, |ui| {
                        ScrollArea::vertical()
                            .auto_shrink(false)
                            .show(ui, |ui| self.inspector(ui, desk, map, cell, ours))
                    });
                }
                let frame = egui::Frame::new().fill(Color32::from_rgb(13, 12, 18));
                CentralPanel::default()
                    .frame(frame)
                    .show(ctx, |ui| self.canvas(ui, desk, map, ours, takes_input));
                if let Some(label) = self.done.take() {
                    let stored = desk.workspace.store_map(label, &name, map);
                    *read = desk
                        .workspace
                        .file(&file.mod_name, &file.path)
                        .filter(|_| stored.is_ok())
                        .cloned()
                        .unwrap_or_default();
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

    fn tools(&mut self, ui: &mut Ui, map: &mut Map, ours: bool) {
        let keys = !ui.ctx().wants_keyboard_input();
        let pressed = |ui: &Ui, key, command| {
            keys && ui.input(|input| input.key_pressed(key) && input.modifiers.command == command)
        };
        // Some windows report these as what they mean, and others as keys.
        let meant = |ui: &Ui, is: fn(&Event) -> bool| keys && ui.input(|input| input.events.iter().any(is));
        ui.horizontal(|ui| {
            self.tool = if ours { self.tool } else { Tool::Select };
            for (tool, name, help) in TOOLS {
                let button = ui
                    .add_enabled(ours || tool == Tool::Select, Button::new(name).selected(self.tool == tool));
                self.tool = if button.on_hover_text(help).clicked() { tool } else { self.tool };
            }
            ui.separator();
            let button = |ui: &mut Ui, name, enabled| ui.add_enabled(enabled, Button::new(name)).clicked();
            let selected = self.selection.is_some();
            let copy = button(ui, "Copy", selected)
                || pressed(ui, Key::C, true)
                || meant(ui, |it| *it == Event::Copy);
            let cut = button(ui, "Cut", selected && ours)
                || pressed(ui, Key::X, true)
                || meant(ui, |it| *it == Event::Cut);
            if let Some((a, b)) = self.selection {
                self.clip = (copy || cut).then(|| map.copy(a, b)).or(self.clip.take());
                if ours && (cut || pressed(ui, Key::Delete, false)) {
                    map.clear(a, b);
                    self.done = Some("Clear part of the map");
                }
            }
            let paste = ui.add_enabled(
                self.clip.is_some() && ours,
                Button::new("Paste").selected(self.tool == Tool::Paste),
            );
            if paste.clicked()
                || meant(ui, |it| match it {
                    // With no text to paste, the window reports only the release.
                    Event::Key { key: Key::V, modifiers, .. } => modifiers.command,
                    _ => matches!(it, Event::Paste(_)),
                })
            {
                self.tool = Tool::Paste;
            }
            ui.separator();
            self.fitted &= !ui
                .button("Fit")
                .on_hover_text("The wheel zooms; the middle button and the arrows scroll")
                .clicked();
            let (width, height) = map.size();
            let under = self.pointer.map(cell).filter(|cell| map.contains(*cell));
            widgets::note(
                ui,
                format!(
                    "{width}×{height}{}",
                    under.map_or(String::new(), |(x, y)| format!("   x {x}, y {y}"))
                ),
            );
            widgets::aside(
                ui,
                if ours { "" } else { "It belongs to another mod: duplicate it to draw on it." },
            );
        });
    }

    fn inspector(&mut self, ui: &mut Ui, desk: &mut Desk, map: &mut Map, cell: Cell, ours: bool) {
        let form = Form::of(desk);
        widgets::heading(ui, &format!("Cell {}, {}", cell.0, cell.1));
        widgets::note(ui, "A value set here is for this one alone.");
        for layer in (0..map.layers().len()).rev() {
            let Some(mut piece) = map.get(layer, cell) else { continue };
            let has_team = rule_of(form.catalogue, &map.layers()[layer].name).teams;
            widgets::card(ui).show(ui, |ui| {
                let title = form.prototype(&piece.prototype.as_str().into()).row(
                    ui,
                    form.sprites,
                    false,
                    ui.available_width(),
                );
                desk.actions.extend(title.clicked().then(|| Action::ShowPrototype(piece.prototype.clone())));
                let edit = |ui: &mut Ui| {
                    ui.add_enabled_ui(ours, |ui| piece_form::show(ui, form, &mut piece, has_team)).inner
                };
                if ui.push_id((layer, cell), edit).inner {
                    map.amend(layer, cell, piece);
                    self.done = Some("Change a thing on the map");
                }
            });
        }
    }
}
