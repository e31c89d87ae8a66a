//! The map page: layers and brushes on the left, the map, and the selected cell's things on the right.

mod canvas;
mod group;
mod landmarks;
pub(super) mod map_view;
pub(super) mod region_tool;
mod sidebar;
mod toolbar;
pub(super) mod tools;

use std::collections::HashSet;
use std::sync::Arc;

use egui::{CentralPanel, Color32, Context, ScrollArea, SidePanel, TopBottomPanel, Ui, Vec2};
use map_view::MapView;
use moonkeep_sim::Problem;
use moonkeep_ui::controls::button;
use moonkeep_ui::form::{FormBuilder, Row};
use moonkeep_ui::{text, typing};
use region_tool::{Outcome, RegionTool};
use serde::{Deserialize, Serialize};
use tools::{Stroke, Tool};

use crate::Workspace;
use crate::advice::LayerRule;
use crate::catalogue::{Catalogue, Line};
use crate::map::{Cell, Clip, Map, Piece};
use crate::ui::action::Action;
use crate::ui::form::Form;
use crate::ui::state::EditorState;
use crate::ui::{piece_form, widgets};

const WELCOME: &str = "Choose a map on the left, or press New. A game decides what its maps are for: most \
    often, a prototype such as a level names one.";

/// A map, and the file that it was read from.
type Open = (Result<Map, Problem>, Arc<[u8]>);

#[derive(Default)]
pub struct MapPage {
    name: Option<String>,
    open: Option<Open>,
    pub view: MapView,
    fitted: bool,
    tool: Tool,
    layer: String,
    prototype: Option<String>,
    team: Option<u8>,
    /// Of the ground's brush, in cells from its middle.
    reach: i32,
    hidden: HashSet<String>,
    stroke: Option<Stroke>,
    selection: Option<(Cell, Cell)>,
    clip: Option<Clip>,
    /// Where the pointer is, in cells.
    pointer: Option<Vec2>,
    /// What was done to the map in this frame, once it is complete.
    done: Option<&'static str>,
    regions: RegionTool,
    /// Whether it was a region that got another name in this frame, and its old name and its new.
    renamed: Option<(bool, [String; 2])>,
}

/// What of the page outlasts a reload.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    name: Option<String>,
    tool: Tool,
    layer: String,
    prototype: Option<String>,
    team: Option<u8>,
    selection: Option<(Cell, Cell)>,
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
        (self.selection, self.regions) = (cell.map(|cell| (cell, cell)), RegionTool::default());
    }

    pub fn bookmark(&self) -> Bookmark {
        let (name, layer, prototype) = (self.name.clone(), self.layer.clone(), self.prototype.clone());
        // What was copied is not kept.
        let tool = if self.tool == Tool::Paste { Tool::Select } else { self.tool };
        Bookmark { name, tool, layer, prototype, team: self.team, selection: self.selection }
    }

    pub fn return_to(&mut self, Bookmark { name, tool, layer, prototype, team, selection }: Bookmark) {
        *self = MapPage { name, tool, layer, prototype, team, selection, ..MapPage::default() };
    }

    /// Opens one of the mod's own, unless one is open.
    pub fn open_any(&mut self, workspace: &Workspace) {
        let mut own = workspace.catalogue().definitions("map").filter(|(name, _)| workspace.owns_map(name));
        let is_open = self.name.as_ref().is_some_and(|name| workspace.catalogue().map_file(name).is_some());
        if let Some((name, _)) = own.next().filter(|_| !is_open) {
            self.open(name.clone(), None);
        }
    }

    pub fn open_map(&self) -> Option<String> {
        self.open.as_ref().and(self.name.clone())
    }

    /// Reads the map again if its file has changed, as after an undo.
    fn follow_file(&mut self, state: &EditorState) -> Option<Line> {
        let (workspace, before) = (&state.workspace, self.open.take());
        let (mod_name, path) = workspace.catalogue().map_file(self.name.as_ref()?)?;
        let bytes = workspace.file(mod_name, path)?;
        self.open = before.filter(|(_, read)| Arc::ptr_eq(read, bytes) || read == bytes);
        if self.open.is_none() {
            self.open = Some((workspace.map(self.name.as_ref()?), bytes.clone()));
            self.view.overview_is_current = false;
        }
        Some(Line { mod_name: mod_name.into(), path: path.into(), number: 1 })
    }

    pub fn show(&mut self, ctx: &Context, state: &mut EditorState, takes_input: bool) {
        let (file, name) = (self.follow_file(state), self.name.clone().unwrap_or_default());
        let (mut open, catalogue) = (self.open.take(), state.workspace.catalogue());
        self.view.set_projection(catalogue.camera, catalogue.tiling);

        SidePanel::left("maps").frame(widgets::panel(ctx)).exact_width(276.0).resizable(false).show(
            ctx,
            |ui| {
                let map = open.as_ref().and_then(|(map, _)| map.as_ref().ok());
                self.chooser(ui, state, file.as_ref().map(|_| name.as_str()), map);
                map.inspect(|map| self.palette(ui, state, map));
            },
        );
        match (&mut open, file) {
            (Some((Ok(map), read)), Some(file)) => {
                let ours = state.workspace.owns_map(&name);
                TopBottomPanel::top("tools")
                    .frame(widgets::panel(ctx))
                    .show(ctx, |ui| self.toolbar(ui, map, ours));
                TopBottomPanel::bottom("hints").show(ctx, |ui| self.hints(ui, ours));
                if let Some((cell, _)) = self.selection.filter(|(a, b)| a == b && self.tool == Tool::Select) {
                    let panel = SidePanel::right("cell").frame(widgets::panel(ctx)).default_width(400.0);
                    let panel = panel.max_width((ctx.available_rect().width() * 0.55).max(280.0));
                    panel.show(ctx, |ui| {
                        ScrollArea::vertical()
                            .auto_shrink(false)
                            .show(ui, |ui| self.inspector(ui, state, map, cell, ours))
                    });
                }
                if let Some(area) =
                    self.selection.filter(|(a, b)| a != b && ours && self.tool == Tool::Select)
                {
                    let outcome = group::show(ctx, Form::of(state), map, area, &self.hidden);
                    self.take(outcome);
                }
                if self.tool == Tool::Regions {
                    let panel = SidePanel::right("regions").frame(widgets::panel(ctx)).exact_width(250.0);
                    panel.resizable(false).show(ctx, |ui| {
                        let outcome = ScrollArea::vertical().show(ui, |ui| self.regions.list(ui, map)).inner;
                        self.take(outcome);
                    });
                }
                let frame = egui::Frame::new().fill(Color32::from_rgb(13, 12, 18));
                CentralPanel::default()
                    .frame(frame)
                    .show(ctx, |ui| self.canvas(ui, state, map, ours, takes_input));
                if let Some(label) = self.done.take() {
                    let stored = match self.renamed.take() {
                        Some((is_region, [old, new])) => {
                            state.workspace.rename_on_map(&name, map, is_region, [&old, &new])
                        }
                        None => state.workspace.store_map(label, &name, map),
                    };
                    *read = state
                        .workspace
                        .file(&file.mod_name, &file.path)
                        .filter(|_| stored.is_ok())
                        .cloned()
                        .unwrap_or_default();
                    self.view.overview_is_current = false;
                    state.report(stored);
                }
            }
            (Some((Err(problem), _)), Some(file)) => drop(CentralPanel::default().show(ctx, |ui| {
                widgets::welcome(ui, "This map cannot be drawn", &widgets::sentence(problem));
                if ui.vertical_centered(|ui| button("Open it as text").show(ui)).inner {
                    state.actions.push(Action::ShowLine(file));
                }
            })),
            _ => drop(CentralPanel::default().show(ctx, |ui| widgets::welcome(ui, "Choose a map", WELCOME))),
        }
        self.open = open;
    }

    fn take(&mut self, outcome: Option<Outcome>) {
        match outcome {
            Some(Outcome::Changed(label)) => self.done = Some(label),
            Some(Outcome::Renamed { is_region, old, new }) => {
                (self.done, self.renamed) = (Some("Rename"), Some((is_region, [old, new])));
            }
            None => {}
        }
    }

    /// Returns whether the name was changed.
    fn name_row(&mut self, ui: &mut Ui, piece: &mut Piece) -> bool {
        let (old, mut new) = (piece.name().unwrap_or_default().to_owned(), None);
        let row = Row {
            label: "Name",
            doc: "For triggers.",
            hint: "What triggers call it. Several may share one.",
            ..Row::default()
        };
        let name = format!("Name of {}", piece.prototype);
        FormBuilder::COMPACT.row(ui, row, |ui| new = region_tool::name_box(ui, &name, &old, true), |_| {});
        let Some(new) = new else { return false };
        piece.set_name(&new);
        self.renamed = (!old.is_empty() && !new.is_empty()).then_some((false, [old, new]));
        true
    }

    fn inspector(&mut self, ui: &mut Ui, state: &mut EditorState, map: &mut Map, cell: Cell, ours: bool) {
        let form = Form::of(state);
        ui.horizontal(|ui| {
            widgets::heading(ui, &format!("Cell {}, {}", cell.0, cell.1));
            state.actions.extend(button("Play from here").show(ui).then_some(Action::Playtest(Some(cell))));
        });
        text::note(ui, "A value set here is for this one alone.");
        for layer in (0..map.layers().len()).rev() {
            let Some(mut piece) = map.get(layer, cell) else { continue };
            let has_team = rule_of(form.catalogue, &map.layers()[layer].name).teams;
            typing::begin_form(ui.ctx(), layer);
            widgets::card(ui).show(ui, |ui| {
                let title = form.prototype(&piece.prototype.as_str().into()).row(
                    ui,
                    form.sprites,
                    &piece.prototype,
                    false,
                    ui.available_width(),
                );
                state
                    .actions
                    .extend(title.is_pressed.then(|| Action::ShowPrototype(piece.prototype.clone())));
                let edit = |ui: &mut Ui| {
                    let rows = |ui: &mut Ui| {
                        // The lowest layer is the ground, which games seldom make entities of.
                        let is_named = (layer > 0 || piece.name().is_some()) && self.name_row(ui, &mut piece);
                        piece_form::show(ui, form, &mut piece, has_team) || is_named
                    };
                    ui.add_enabled_ui(ours, rows).inner
                };
                if ui.push_id((layer, cell), edit).inner {
                    map.amend(layer, cell, piece);
                    self.done = Some("Change a thing on the map");
                }
            });
        }
    }
}
