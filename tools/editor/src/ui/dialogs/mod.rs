//! The questions that the editor asks, one at a time.

mod accept;
mod body;

use egui::{Context, Id, Key, Modal};
use moonkeep_sim::Problem;
use moonkeep_ui::controls::button;
use moonkeep_ui::{text, theme};
use serde_json::Value;

use crate::map::Map;
use crate::ui::action::{Action, DialogRequest};
use crate::ui::importer::Importer;
use crate::ui::new_prototype::NewPrototype;
use crate::ui::state::EditorState;
use crate::ui::{export, widgets};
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
    pub fn new(request: DialogRequest, state: &EditorState) -> Dialog {
        let catalogue = state.workspace.catalogue();
        match request {
            DialogRequest::NewPrototype(category) => {
                Question::NewPrototype(NewPrototype::new(catalogue, category)).ask("")
            }
            DialogRequest::NewHolder { category, map } => {
                let (mut new, name) =
                    (NewPrototype::new(catalogue, Some(category)), widgets::label_of(short(&map)));
                new.map = Some(map);
                Question::NewPrototype(new).ask(&name)
            }
            DialogRequest::Like(template) => Question::Like(template).ask(""),
            DialogRequest::Rename(name) => Question::Rename(name.clone()).ask(short(&name)),
            DialogRequest::Delete(name) => Question::Delete(name, None).ask(""),
            DialogRequest::NewMap => {
                let lowest = catalogue.advice.layers.first();
                let grounds = catalogue.with(None).filter(|each| lowest.is_some_and(|rule| rule.takes(each)));
                let first = grounds.min_by_key(|each| &each.declared_at).map(|each| each.name.as_str());
                Question::NewMap([NEW_MAP_SIDE; 2], first.into()).ask("")
            }
            DialogRequest::CopyMap(map) => Question::CopyMap(map).ask(""),
            DialogRequest::Resize { map, size } => {
                Question::Resize(map, [size.0.into(), size.1.into()], [0, 0]).ask("")
            }
            DialogRequest::Import => Question::ChooseTiled.ask(&state.imports.folder),
            DialogRequest::NewFile => Question::NewFile.ask("rules/new.lua"),
            DialogRequest::AddPicture => Question::AddPicture.ask(&state.imports.folder),
            DialogRequest::Setup => Question::Setup.ask(""),
        }
    }

    pub fn export(workspace: &Workspace) -> Dialog {
        Question::Export.ask(&export::usual_path(workspace).display().to_string())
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
    pub fn show(&mut self, ctx: &Context, state: &mut EditorState) -> bool {
        let (title, yes) = self.question.words();
        let yes = if self.replaces(state).is_some() { "Replace it" } else { yes };
        // Escape closes an open list first.
        let escaped =
            ctx.input(|input| input.key_pressed(Key::Escape)) && !ctx.memory(|it| it.any_popup_open());
        let modal = Modal::new(Id::new(&title)).show(ctx, |ui| {
            ui.set_width(WIDTH);
            widgets::heading(ui, &title);
            let (actions, entered) = (state.actions.len(), self.body(ui, state));
            if let Some(problem) = &self.refusal {
                ui.colored_label(theme::ALARM, widgets::sentence(problem));
                if let Some(place) = &problem.place {
                    let line = place.line.map(|line| format!(":{line}")).unwrap_or_default();
                    text::aside(ui, &format!("{}{line}", place.file));
                }
            }
            ui.separator();
            ui.horizontal(|ui| {
                if button(yes).primary().show(ui) || entered {
                    self.refusal = self.accept(state).err();
                    // A question that leads to another has left it fresh.
                    return self.refusal.is_some()
                        || self.fresh && matches!(self.question, Question::Import(_));
                }
                if matches!(self.question, Question::Close) && button("Close without saving").show(ui) {
                    state.actions.push(Action::Close);
                }
                let cancelled = !matches!(self.question, Question::Setup | Question::NoPlaytest)
                    && button("Cancel").show(ui);
                !cancelled && state.actions.len() == actions
            })
            .inner
        });
        modal.inner && !escaped
    }
}
