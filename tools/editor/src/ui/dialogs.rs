//! The questions that the editor asks, one at a time.

use std::path::Path;

use egui::{Context, Id, Key, Modal, ScrollArea, Ui};
use moonkeep_sim::{Problem, files, limits};
use serde_json::Value;

use super::form::{Form, Row};
use super::importer::Importer;
use super::new_prototype::NewPrototype;
use super::widgets::{self, Choice};
use super::{Action, Desk, export, file_chooser, prototype_page};
use crate::catalogue::{Catalogue, Line};
use crate::map::{Map, Piece};
use crate::value::{self, short};
use crate::{Reference, Template, Workspace};

pub const WIDTH: f32 = 480.0;
const NEW_MAP_SIDE: i64 = 24;

pub struct Dialog {
    question: Question,
    /// The name or the path that it asks for.
    typed: String,
    refusal: Option<Problem>,
    fresh: bool,
}

enum Question {
    NewPrototype(NewPrototype),
    Like(Template),
    Rename(String),
    Delete(String, Option<Vec<Reference>>),
    /// With its size, and the prototype that fills it.
    NewMap([i64; 2], Value),
    CopyMap(Map),
    /// With the new size, and how far what is drawn moves.
    Resize(String, [i64; 2], [i64; 2]),
    ChooseTiled,
    Import(Importer),
    NewFile,
    AddPicture,
    Export,
    Setup,
    NoPlaytest,
    Close,
}

impl Question {
    fn ask(self, typed: &str) -> Dialog {
        Dialog { question: self, typed: typed.into(), refusal: None, fresh: true }
    }

    /// The title, and the button that says yes.
    fn words(&self) -> (String, &'static str) {
        match self {
            Question::NewPrototype(_) => ("Something new".into(), "Create"),
            Question::Like(Template::Duplicate(name)) => (format!("A copy of {}", short(name)), "Create"),
            Question::Like(Template::Extend(name) | Template::Trait(name)) => {
                (format!("A new kind of {}", short(name)), "Create")
            }
            Question::Rename(name) => (format!("Rename {}", short(name)), "Rename it"),
            Question::Delete(name, _) => (format!("Delete {}?", short(name)), "Delete it"),
            Question::NewMap(..) => ("A new map".into(), "Create"),
            Question::CopyMap(_) => ("A copy of this map".into(), "Create"),
            Question::Resize(name, ..) => (format!("Resize {}", short(name)), "Resize it"),
            Question::ChooseTiled => ("Import a Tiled map (.tmx or .tmj)".into(), "Next"),
            Question::Import(_) => ("Import a Tiled map".into(), "Create"),
            Question::NewFile => ("A new Lua file".into(), "Create"),
            Question::AddPicture => ("Copy a PNG file into the mod's art folder".into(), "Copy it"),
            Question::Export => ("Export the mod as a zip".into(), "Export"),
            Question::Setup => ("How a playtest starts".into(), "Done"),
            Question::NoPlaytest => ("The playtest cannot start".into(), "OK"),
            Question::Close => ("Save before closing?".into(), "Save and close"),
        }
    }
}

fn numbers(ui: &mut Ui, names: [&str; 2], values: &mut [i64; 2]) {
    ui.horizontal(|ui| {
        for (name, value) in names.into_iter().zip(values) {
            widgets::note(ui, format!("{name}:"));
            let whole = |typed: &str| {
                typed.trim().parse::<i16>().map(Value::from).map_err(|_| "A whole number.".into())
            };
            let typed = widgets::entry(ui, name, &value.to_string(), 48.0, whole);
            *value = typed.and_then(|typed| typed.as_i64()).unwrap_or(*value);
        }
    });
}

/// The characters of a suggestion that typing replaces: of a path, its file's name.
fn suggested_part(text: &str, is_path: bool) -> std::ops::Range<usize> {
    let start = text.rfind(std::path::is_separator).filter(|_| is_path).map_or(0, |at| at + 1);
    let end = text.rfind('.').filter(|at| is_path && *at >= start).unwrap_or(text.len());
    text[..start].chars().count()..text[..end].chars().count()
}

impl Dialog {
    pub fn new_prototype(catalogue: &Catalogue, category: Option<usize>) -> Dialog {
        Question::NewPrototype(NewPrototype::new(catalogue, category)).ask("")
    }

    /// For a thing of the kind that has a map, such as a level.
    pub fn new_holder(catalogue: &Catalogue, category: usize, map: &str) -> Dialog {
        let mut new = NewPrototype::new(catalogue, Some(category));
        new.map = Some(map.into());
        Question::NewPrototype(new).ask(&widgets::spoken(short(map)))
    }

    pub fn like(template: Template) -> Dialog {
        Question::Like(template).ask("")
    }

    pub fn rename(name: &str) -> Dialog {
        Question::Rename(name.into()).ask(short(name))
    }

    pub fn delete(name: &str) -> Dialog {
        Question::Delete(name.into(), None).ask("")
    }

    pub fn new_map(catalogue: &Catalogue) -> Dialog {
        let lowest = catalogue.advice.layers.first();
        let grounds = catalogue.with(None).filter(|each| lowest.is_some_and(|rule| rule.takes(each)));
        let first = grounds.min_by_key(|each| &each.declared_at).map(|each| each.name.as_str());
        Question::NewMap([NEW_MAP_SIDE; 2], first.into()).ask("")
    }

    pub fn copy_map(map: &Map) -> Dialog {
        Question::CopyMap(map.clone()).ask("")
    }

    pub fn resize(name: &str, map: &Map) -> Dialog {
        Question::Resize(name.into(), [map.size().0.into(), map.size().1.into()], [0, 0]).ask("")
    }

    pub fn import() -> Dialog {
        Question::ChooseTiled.ask("")
    }

    pub fn new_file() -> Dialog {
        Question::NewFile.ask("rules/new.lua")
    }

    pub fn add_picture() -> Dialog {
        Question::AddPicture.ask("")
    }

    pub fn export(workspace: &Workspace) -> Dialog {
        Question::Export.ask(&export::usual_path(workspace).display().to_string())
    }

    pub fn setup() -> Dialog {
        Question::Setup.ask("")
    }

    pub fn no_playtest(why: Problem) -> Dialog {
        Dialog { refusal: Some(why), ..Question::NoPlaytest.ask("") }
    }

    pub fn close() -> Dialog {
        Question::Close.ask("")
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, desk: &mut Desk) -> bool {
        let (title, yes) = self.question.words();
        let yes = if self.replaces_a_file() { "Replace it" } else { yes };
        // Escape closes an open list first.
        let escaped =
            ctx.input(|input| input.key_pressed(Key::Escape)) && !ctx.memory(|it| it.any_popup_open());
        let modal = Modal::new(Id::new(&title)).show(ctx, |ui| {
            ui.set_width(WIDTH);
            widgets::heading(ui, &title);
            let (actions, entered) = (desk.actions.len(), self.body(ui, desk));
            if let Some(problem) = &self.refusal {
                ui.colored_label(widgets::ALARM, widgets::sentence(problem));
                if let Some(place) = &problem.place {
                    let line = place.line.map(|line| format!(":{line}")).unwrap_or_default();
                    widgets::aside(ui, &format!("{}{line}", place.file));
                }
            }
            ui.separator();
            ui.horizontal(|ui| {
                if ui.add(widgets::main_button(ui, yes)).clicked() || entered {
                    self.refusal = self.accept(desk).err();
                    return self.refusal.is_some();
                }
                if matches!(self.question, Question::Close) && ui.button("Close without saving").clicked() {
                    desk.actions.push(Action::Close);
                }
                let cancelled = !matches!(self.question, Question::Setup | Question::NoPlaytest)
                    && ui.button("Cancel").clicked();
                !cancelled && desk.actions.len() == actions
            })
            .inner
        });
        modal.inner && !escaped
    }

    fn replaces_a_file(&self) -> bool {
        matches!(self.question, Question::Export) && Path::new(self.typed.trim()).is_file()
    }

    /// Returns whether Enter was pressed in it.
    fn name_box(&mut self, ui: &mut Ui, name: &str) -> bool {
        let response = widgets::line(ui, name, &mut self.typed, f32::INFINITY);
        if !ui.is_sizing_pass() && std::mem::take(&mut self.fresh) {
            response.request_focus();
            widgets::select(ui, response.id, suggested_part(&self.typed, name == "Path"));
        }
        response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    fn body(&mut self, ui: &mut Ui, desk: &mut Desk) -> bool {
        let entered = match self.question {
            Question::Delete(..) | Question::Resize(..) | Question::Setup | Question::Close => false,
            Question::NoPlaytest => false,
            Question::ChooseTiled | Question::AddPicture | Question::NewFile | Question::Export => {
                self.name_box(ui, "Path")
            }
            _ => self.name_box(ui, "Its name"),
        };
        if self.replaces_a_file() {
            ui.colored_label(widgets::accent(ui), "There is a file of that name already.");
        }
        let form = Form::of(desk);
        match &mut self.question {
            Question::NewPrototype(new) => new.show(ui, form),
            Question::Delete(name, references) => {
                let references = references.get_or_insert_with(|| desk.workspace.references(name));
                widgets::note(
                    ui,
                    if references.is_empty() { "Nothing refers to it." } else { "These refer to it:" },
                );
                ScrollArea::vertical().max_height(240.0).show(ui, |ui| {
                    desk.actions
                        .extend(references.iter().filter_map(|each| prototype_page::reference(ui, each)));
                });
            }
            Question::NewMap(size, ground) => {
                numbers(ui, ["Width", "Height"], size);
                ui.horizontal(|ui| {
                    widgets::note(ui, "Filled with");
                    let lowest =
                        |it: &&_| form.catalogue.advice.layers.first().is_some_and(|rule| rule.takes(it));
                    let all = form.catalogue.with(None).filter(lowest).map(Choice::of);
                    let options = || [Choice::new(Value::Null, "None")].into_iter().chain(all).collect();
                    *ground = widgets::picker(ui, form.sprites, "Ground", &form.prototype(ground), options)
                        .unwrap_or(ground.take());
                });
            }
            Question::Resize(_, size, shift) => {
                numbers(ui, ["Width", "Height"], size);
                numbers(ui, ["Move what is drawn by x", "y"], shift);
                widgets::note(
                    ui,
                    "What falls outside is dropped. Cells that are named in forms stay as they are.",
                );
            }
            Question::ChooseTiled => file_chooser::show(ui, &mut self.typed, &[".tmx", ".tmj", ".json"]),
            Question::AddPicture => file_chooser::show(ui, &mut self.typed, &[".png"]),
            Question::Import(importer) => importer.show(ui, desk),
            Question::Export => {
                drop(widgets::note(ui, "Others can put it in their mods folder, or give it to --mod."))
            }
            Question::Rename(_) => {
                drop(widgets::note(ui, "This is its name in Lua and in maps. What refers to it follows."))
            }
            Question::Setup => {
                widgets::note(ui, "For what you leave alone, the game chooses what suits the open page.");
                let mut values = desk.setup.clone();
                ScrollArea::vertical().max_height(460.0).show(ui, |ui| setup(ui, form, &mut values));
                desk.setup = values;
            }
            Question::Close => drop(widgets::note(
                ui,
                Vec::from_iter(desk.workspace.draft.unsaved().into_iter().cloned()).join("\n"),
            )),
            _ => {}
        }
        entered
    }

    fn accept(&mut self, desk: &mut Desk) -> Result<(), Problem> {
        let (typed, catalogue) = (self.typed.trim(), desk.workspace.catalogue().clone());
        let own = desk.workspace.name().to_owned();
        let file = |path: String| Action::ShowLine(Line { mod_name: own.clone(), path, number: 1 });
        let new_map = |desk: &mut Desk, map: &Map| {
            desk.workspace.create_map(typed, map).map(|name| Action::ShowMap(name, None))
        };
        let next = match &self.question {
            Question::NewPrototype(new) => made(new.create(typed, desk)?, desk),
            Question::Like(template) => made(desk.workspace.create(typed, template)?, desk),
            Question::Rename(name) => {
                let (new, doubtful) = desk.workspace.rename(name, typed)?;
                if !doubtful.is_empty() {
                    let lines =
                        Vec::from_iter(doubtful.iter().map(|line| format!("{}:{}", line.path, line.number)));
                    desk.tell(Problem::warning(format!(
                        "The old name is still in the code at {}",
                        lines.join(", ")
                    )));
                }
                Action::ShowPrototype(new)
            }
            Question::Delete(name, _) => return desk.workspace.delete(name),
            Question::NewMap([width, height], ground) => {
                let mut map = Map::new(*width, *height, &catalogue)?;
                if let Some(ground) = ground.as_str() {
                    map.paint(0, map.region(0, (0, 0)), Some(&Piece::of(ground)));
                }
                new_map(desk, &map)?
            }
            Question::CopyMap(map) => new_map(desk, map)?,
            Question::Resize(name, [width, height], [x, y]) => {
                let mut map = desk.workspace.map(name)?;
                map.resize(*width, *height, (*x as i32, *y as i32))?;
                desk.workspace.store_map("Resize the map", name, &map)?;
                Action::ShowMap(name.clone(), None)
            }
            Question::ChooseTiled | Question::AddPicture if typed.is_empty() || Path::new(typed).is_dir() => {
                return Err(Problem::new("choose a file from the list, or type its path"));
            }
            Question::ChooseTiled => {
                let name = Path::new(typed).file_stem().unwrap_or_default().to_string_lossy();
                Action::Open(Question::Import(Importer::read(Path::new(typed), desk)?).ask(&name))
            }
            Question::Import(importer) => new_map(desk, &importer.map(desk)?)?,
            Question::NewFile => {
                let path = if Path::new(typed).extension().is_none() {
                    format!("{typed}.lua")
                } else {
                    typed.into()
                };
                if !path.ends_with(".lua") {
                    return Err(Problem::new("the name of a Lua file ends in .lua"));
                }
                desk.workspace.add_file(&path, b"")?;
                file(path)
            }
            Question::AddPicture => {
                let bytes = files::read(Path::new(typed), limits::ASSET_FILE)?;
                desk.sprites.picture(&bytes).ok_or_else(|| Problem::new("this is not a PNG picture"))?;
                let stem = Path::new(typed).file_stem().unwrap_or_default().to_string_lossy();
                let path = format!("art/{}.png", value::identifier(&stem));
                desk.workspace.add_file(&path, &bytes)?;
                file(path)
            }
            Question::Export => {
                let news = export::export(&mut desk.workspace, Path::new(typed))?;
                desk.say(news);
                return Ok(());
            }
            Question::Setup | Question::NoPlaytest => return Ok(()),
            Question::Close => desk.workspace.save().map(|()| Action::Close)?,
        };
        desk.actions.push(next);
        Ok(())
    }
}

/// Leads to a new prototype, and says if it has a value that another has to itself.
fn made(name: String, desk: &mut Desk) -> Action {
    if let Some(warning) = desk.workspace.catalogue().borrowed_value(&name) {
        desk.tell(warning);
    }
    Action::ShowPrototype(name)
}

fn setup(ui: &mut Ui, form: Form, setup: &mut Value) {
    for (key, field) in form.catalogue.setup.members() {
        let (name, marked, mut reset) = (format!("setup.{key}"), setup.get(key).is_some(), false);
        let mut value = setup.get(key).unwrap_or(&field.default).clone();
        let after = |ui: &mut Ui| reset = marked && widgets::sign(ui, "⟲", "Reset", &name);
        if form.row(ui, Row { name: &name, key, marked }, field, &mut value, after) || reset {
            value::put(setup, key, if reset { Value::Null } else { value });
        }
    }
}
