//! The step of an import that chooses among Tiled's layers, and gives each of its tiles a prototype.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use egui::{Color32, Rect, ScrollArea, Ui, pos2, vec2};
use moonkeep_sim::{Problem, files, limits};
use moonkeep_ui::picker::{self, Choice};
use moonkeep_ui::{controls, text, theme};
use serde_json::Value;

use super::form::Form;
use super::sprites::Picture;
use super::state::{EditorState, ImportDefaults};
use super::widgets;
use crate::catalogue::Prototype;
use crate::map::{Import, Map, Tile, TiledMap};

const SIDE: f32 = 32.0;
/// What the rest of the dialog needs of the screen's height.
const SURROUND: f32 = 380.0;

pub struct Importer {
    tiled: TiledMap,
    /// Of the layers that are ticked.
    import: Result<Import, Problem>,
    /// How many of its tiles lie outside the map.
    outside: usize,
    /// By tile.
    prototypes: BTreeMap<String, String>,
    pictures: BTreeMap<PathBuf, Option<Rc<Picture>>>,
}

impl Importer {
    pub fn read(path: &Path, state: &EditorState) -> Result<Importer, Problem> {
        let (tiled, mut pictures) = (TiledMap::read(path)?, BTreeMap::new());
        tiled.check_cells(state.workspace.catalogue().tiling).map_err(|problem| problem.in_file(path))?;
        for (file, _) in tiled.tiles.iter().filter_map(|(_, tile)| tile.picture.as_ref()) {
            let read = || state.sprites.picture(&files::read(file, limits::ASSET_FILE).ok()?);
            pictures.entry(file.clone()).or_insert_with(read);
        }
        let catalogue = state.workspace.catalogue();
        let guess = |(name, tile): &(String, Tile)| {
            let last = state.imports.prototypes.get(name).and_then(|last| catalogue.prototypes.get(last));
            Some((name.clone(), last.or_else(|| tile.guess(catalogue))?.name.clone()))
        };
        let prototypes = tiled.tiles.iter().filter_map(guess).collect();
        let mut importer =
            Importer { tiled, import: Ok(Import::default()), outside: 0, prototypes, pictures };
        importer.follow_ticks();
        Ok(importer)
    }

    fn follow_ticks(&mut self) {
        self.import = self.tiled.import(|_| 1);
        self.outside = self.import.as_ref().map_or(0, |Import { size: (width, height), placed, .. }| {
            placed.iter().filter(|((x, y), _)| !(0..*width).contains(x) || !(0..*height).contains(y)).count()
        });
    }

    pub fn map(&self, state: &EditorState) -> Result<Map, Problem> {
        let catalogue = state.workspace.catalogue();
        let height_of = |tile: &str| self.prototypes.get(tile).map_or(1, |it| catalogue.footprint(it).1);
        let import = self.tiled.import(height_of)?;
        if !import.tiles.keys().any(|tile| self.prototypes.contains_key(tile)) {
            return Err(
                Problem::new("the map would be empty").hint("tick a layer, and choose what a tile becomes")
            );
        }
        import.to_map(&self.prototypes, catalogue)
    }

    pub fn remember(&self, defaults: &mut ImportDefaults) {
        self.tiled.tiles.iter().for_each(|(name, _)| drop(defaults.prototypes.remove(name)));
        defaults.prototypes.extend(self.prototypes.clone());
    }

    pub fn show(&mut self, ui: &mut Ui, state: &EditorState) {
        self.layers(ui);
        let import = match &self.import {
            Ok(import) => import,
            Err(problem) => return drop(ui.colored_label(theme::ALARM, widgets::sentence(problem))),
        };
        let (form, (width, height)) = (Form::of(state), import.size);
        let kinds = widgets::count(import.tiles.len(), "kind");
        text::note(ui, format!("It is {width}×{height}, with {kinds} of tile. Choose what each becomes."));
        if self.outside > 0 {
            let outside = widgets::count(self.outside, "thing");
            ui.colored_label(widgets::accent(ui), format!("{outside} outside the map will be left out."));
        }
        let lost = self.pictures.iter().filter(|(_, picture)| picture.is_none());
        if let Some(name) = lost.filter_map(|(file, _)| file.file_name()).next() {
            text::aside(
                ui,
                &format!("To see its tiles here, {} must be a PNG beside the map.", name.display()),
            );
        }
        let takes = |it: &&Prototype| form.catalogue.advice.layers.iter().any(|rule| rule.takes(it));
        let drawable = || form.catalogue.with(None).filter(takes).map(widgets::choice).collect::<Vec<_>>();
        let rest = "Choose for all that are left out";
        if let Some(Value::String(prototype)) = picker::menu(ui, form.sprites, rest, rest, drawable) {
            for tile in import.tiles.keys() {
                self.prototypes.entry(tile.clone()).or_insert_with(|| prototype.clone());
            }
        }
        let mut tiles = Vec::from_iter(&import.tiles);
        tiles.sort_by_key(|(_, tile)| std::cmp::Reverse(tile.uses));
        let left_out = Choice::new(Value::Null, "Leave it out");
        let room = (ui.ctx().screen_rect().height() - SURROUND).clamp(80.0, 340.0);
        ScrollArea::vertical().max_height(room).auto_shrink([false, true]).show_rows(
            ui,
            SIDE,
            tiles.len(),
            |ui, rows| {
                for &(name, tile) in &tiles[rows] {
                    ui.horizontal(|ui| {
                        picture(ui, tile, &self.pictures);
                        let current = self.prototypes.get(name);
                        let current =
                            current.map_or(left_out.clone(), |it| form.prototype(&it.as_str().into()));
                        let options = || [left_out.clone()].into_iter().chain(drawable()).collect();
                        match picker::picker(ui, form.sprites, name, &current, options) {
                            Some(Value::String(prototype)) => {
                                drop(self.prototypes.insert(name.clone(), prototype))
                            }
                            Some(_) => drop(self.prototypes.remove(name)),
                            None => {}
                        }
                        let class = Some(&tile.class).filter(|class| !class.is_empty() && *class != name);
                        let class = class.map(|class| format!(" ({class})")).unwrap_or_default();
                        text::aside(ui, &format!("{name}{class}, in {}", widgets::count(tile.uses, "cell")));
                    });
                }
            },
        );
    }

    fn layers(&mut self, ui: &mut Ui) {
        let mut changed = false;
        ScrollArea::vertical().id_salt("layers").max_height(84.0).auto_shrink([false, true]).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                text::note(ui, "Layers:");
                for layer in &mut self.tiled.layers {
                    let name = format!("Import {}", layer.name);
                    changed |= controls::toggle_named(ui, &layer.name, &name, "", &mut layer.shown);
                }
            });
        });
        if changed {
            self.follow_ticks();
        }
    }
}

fn picture(ui: &mut Ui, tile: &Tile, pictures: &BTreeMap<PathBuf, Option<Rc<Picture>>>) {
    let (_, square) = ui.allocate_space(vec2(SIDE, SIDE));
    if let Some((file, part)) = &tile.picture
        && let Some(picture) = &pictures[file]
    {
        let ([left, top, width, height], whole) = (part.map(|each| each as f32), picture.size());
        let size = vec2(width, height).min(whole).max(vec2(1.0, 1.0));
        let uv = Rect::from_min_size(pos2(left / whole.x, top / whole.y), size / whole);
        let fitted = Rect::from_center_size(square.center(), size * SIDE / size.max_elem());
        ui.painter().image(picture.texture(ui.ctx()), fitted, uv, Color32::WHITE);
    }
}
