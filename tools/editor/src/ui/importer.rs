//! The step of an import that gives each of Tiled's tiles a prototype.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use egui::{Color32, Rect, ScrollArea, Ui, pos2, vec2};
use moonkeep_sim::{Problem, files, limits};
use serde_json::Value;

use super::Desk;
use super::form::Form;
use super::sprites::Picture;
use super::widgets::{self, Choice};
use crate::catalogue::Prototype;
use crate::map::{Import, Map};

const SIDE: f32 = 32.0;

pub struct Importer {
    import: Import,
    /// By tile.
    prototypes: BTreeMap<String, String>,
    pictures: BTreeMap<PathBuf, Option<Rc<Picture>>>,
}

impl Importer {
    pub fn read(path: &Path, desk: &Desk) -> Result<Importer, Problem> {
        let (import, mut pictures) = (Import::read(path)?, BTreeMap::new());
        for (file, _) in import.tiles.values().filter_map(|tile| tile.picture.as_ref()) {
            let read = || desk.sprites.picture(&files::read(file, limits::ASSET_FILE).ok()?);
            pictures.entry(file.clone()).or_insert_with(read);
        }
        Ok(Importer { prototypes: import.guess(desk.workspace.catalogue()), import, pictures })
    }

    pub fn map(&self, desk: &Desk) -> Result<Map, Problem> {
        self.import.to_map(&self.prototypes, desk.workspace.catalogue())
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &Desk) {
        let (form, (width, height)) = (Form::of(desk), self.import.size);
        let kinds = widgets::count(self.import.tiles.len(), "kind");
        widgets::note(ui, format!("It is {width}×{height}, with {kinds} of tile. Choose what each becomes."));
        let takes = |it: &&Prototype| form.catalogue.advice.layers.iter().any(|rule| rule.takes(it));
        let drawable = || form.catalogue.with(None).filter(takes).map(Choice::of).collect::<Vec<_>>();
        let rest = "Choose for all that are left out";
        if let Some(Value::String(prototype)) = widgets::menu(ui, form.sprites, rest, rest, drawable) {
            for tile in self.import.tiles.keys() {
                self.prototypes.entry(tile.clone()).or_insert_with(|| prototype.clone());
            }
        }
        let mut tiles = Vec::from_iter(&self.import.tiles);
        tiles.sort_by_key(|(_, tile)| std::cmp::Reverse(tile.uses));
        let left_out = Choice::new(Value::Null, "Leave it out");
        ScrollArea::vertical().max_height(340.0).auto_shrink([false, true]).show(ui, |ui| {
            for (name, tile) in tiles {
                ui.horizontal(|ui| {
                    let (_, square) = ui.allocate_space(vec2(SIDE, SIDE));
                    if let Some((file, part)) = &tile.picture
                        && let Some(picture) = &self.pictures[file]
                    {
                        let ([left, top, width, height], size) =
                            (part.map(|each| each as f32), picture.size());
                        let uv = Rect::from_min_size(
                            pos2(left / size.x, top / size.y),
                            vec2(width, height) / size,
                        );
                        ui.painter().image(picture.texture(ui.ctx()), square, uv, Color32::WHITE);
                    }
                    let current = self
                        .prototypes
                        .get(name)
                        .map_or(left_out.clone(), |it| form.prototype(&it.as_str().into()));
                    let options = || [left_out.clone()].into_iter().chain(drawable()).collect();
                    match widgets::picker(ui, form.sprites, name, &current, options) {
                        Some(Value::String(prototype)) => {
                            drop(self.prototypes.insert(name.clone(), prototype))
                        }
                        Some(_) => drop(self.prototypes.remove(name)),
                        None => {}
                    }
                    widgets::note(ui, format!("{name}, in {}", widgets::count(tile.uses, "cell")));
                });
            }
        });
    }
}
