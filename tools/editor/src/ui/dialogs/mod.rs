//! The questions that the editor asks, one at a time.

mod accept;
mod body;

use egui::{Context, Id, Key, Modal};
use moonkeep_sim::Problem;
use serde_json::Value;

use super::importer::Importer;
use super::new_prototype::NewPrototype;
use super::{Action, Desk, export, widgets};
use crate::catalogue::Catalogue;
use crate::map::Map;
use crate::value::short;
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
    Import(Box<Importer>),
    NewFile,
    AddPicture,
    Export,
    Setup,
    NoPlaytest,
    Undo,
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
            Question::Undo => ("Undo the changes from outside?".into(), "Undo them"),
            Question::Close => ("Save before closing?".into(), "Save and close"),
        }
    }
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

    pub fn import(desk: &Desk) -> Dialog {
        Question::ChooseTiled.ask(&desk.imports.folder)
    }

    pub fn new_file() -> Dialog {
        Question::NewFile.ask("rules/new.lua")
    }

    pub fn add_picture(desk: &Desk) -> Dialog {
        Question::AddPicture.ask(&desk.imports.folder)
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

    pub fn undo() -> Dialog {
        Question::Undo.ask("")
    }

    pub fn close() -> Dialog {
        Question::Close.ask("")
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, desk: &mut Desk) -> bool {
        let (title, yes) = self.question.words();
        let yes = if self.replaces(desk).is_some() { "Replace it" } else { yes };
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
}
