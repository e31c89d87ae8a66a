//! What each dialog shows between its title and its buttons.

use egui::{ScrollArea, Ui};
use moonkeep_ui::picker::{self, Choice};
use moonkeep_ui::text;
use moonkeep_ui::text_box::{self, Invalid, entry};
use serde_json::Value;

use super::{Dialog, Question};
use crate::ui::form::{Form, Row};
use crate::ui::state::EditorState;
use crate::ui::{file_chooser, prototype_page, widgets};
use crate::value::{self, short};

/// The characters of a suggestion that typing replaces: of a file's path, only its name.
fn suggested_part(text: &str, is_path: bool) -> std::ops::Range<usize> {
    let is_path = is_path && !text.ends_with(std::path::is_separator);
    let start = text.rfind(std::path::is_separator).filter(|_| is_path).map_or(0, |at| at + 1);
    let end = text.rfind('.').filter(|at| is_path && *at >= start).unwrap_or(text.len());
    text[..start].chars().count()..text[..end].chars().count()
}

impl Dialog {
    /// Returns whether Enter was pressed in it.
    fn name_box(&mut self, ui: &mut Ui, name: &str) -> bool {
        let response = text_box::line(ui, name, &mut self.typed, f32::INFINITY);
        if !ui.is_sizing_pass() && std::mem::take(&mut self.fresh) {
            response.request_focus();
            text_box::select(ui, response.id, suggested_part(&self.typed, name == "Path"));
        }
        text_box::is_entered(&response)
    }

    pub(super) fn body(&mut self, ui: &mut Ui, state: &mut EditorState) -> bool {
        let entered = match self.question {
            Question::Delete(..) | Question::Resize(..) | Question::Setup | Question::Close => false,
            Question::NoPlaytest | Question::Undo => false,
            Question::ChooseTiled | Question::AddPicture | Question::NewFile | Question::Export => {
                self.name_box(ui, "Path")
            }
            _ => self.name_box(ui, "Its name"),
        };
        if let Some(replaced) = self.replaces(state) {
            let warning = match self.question {
                Question::Export => "There is a file of that name already.".into(),
                _ => format!(
                    "The mod has {} already. If you replace it, Undo brings it back.",
                    short(&replaced)
                ),
            };
            ui.colored_label(widgets::accent(ui), warning);
        }
        let form = Form::of(state);
        match &mut self.question {
            Question::NewPrototype(new) => new.show(ui, form),
            Question::Delete(name, references) => {
                let references = references.get_or_insert_with(|| state.workspace.references(name));
                text::note(
                    ui,
                    if references.is_empty() { "Nothing refers to it." } else { "These refer to it:" },
                );
                ScrollArea::vertical().max_height(240.0).show(ui, |ui| {
                    state
                        .actions
                        .extend(references.iter().filter_map(|each| prototype_page::reference(ui, each)));
                });
            }
            Question::NewMap(size, ground) => {
                numbers(ui, ["Width", "Height"], size);
                ui.horizontal(|ui| {
                    text::note(ui, "Filled with");
                    let lowest =
                        |it: &&_| form.catalogue.advice.layers.first().is_some_and(|rule| rule.takes(it));
                    let all = form.catalogue.with(None).filter(lowest).map(widgets::choice);
                    let options = || [Choice::new(Value::Null, "None")].into_iter().chain(all).collect();
                    *ground = picker::picker(ui, form.sprites, "Ground", &form.prototype(ground), options)
                        .unwrap_or(ground.take());
                });
            }
            Question::Resize(_, size, shift) => {
                numbers(ui, ["Width", "Height"], size);
                numbers(ui, ["Move what is drawn by x", "y"], shift);
                text::note(
                    ui,
                    "What falls outside is dropped. Cells that are named in forms stay as they are.",
                );
            }
            Question::ChooseTiled => file_chooser::show(ui, &mut self.typed, &[".tmx", ".tmj", ".json"]),
            Question::AddPicture => file_chooser::show(ui, &mut self.typed, &[".png"]),
            Question::Import(importer) => importer.show(ui, state),
            Question::Export => {
                text::note(ui, "Others can put it in their mods folder, or give it to --mod.")
            }
            Question::Rename(_) => {
                text::note(ui, "This is its name in Lua and in maps. What refers to it follows.")
            }
            Question::Setup => {
                text::note(ui, "For what you leave alone, the game chooses what suits the open page.");
                let mut values = state.setup.clone();
                ScrollArea::vertical()
                    .max_height((ui.ctx().screen_rect().height() - 180.0).min(460.0))
                    .show(ui, |ui| setup(ui, form, &mut values));
                state.setup = values;
            }
            Question::Undo => {
                text::note(ui, "The last step took in what another window or program had saved.");
                text::note(ui, "If you undo it and then save, that work is written over.");
            }
            Question::Close => text::note(
                ui,
                Vec::from_iter(state.workspace.draft.unsaved().into_iter().cloned()).join("\n"),
            ),
            _ => {}
        }
        entered
    }
}

fn numbers(ui: &mut Ui, names: [&str; 2], values: &mut [i64; 2]) {
    ui.horizontal(|ui| {
        for (name, value) in names.into_iter().zip(values) {
            text::note(ui, format!("{name}:"));
            let whole = |typed: &str| {
                typed.trim().parse::<i32>().map(Value::from).map_err(|_| Invalid("A whole number.".into()))
            };
            let typed = entry(name, 48.0).show(ui, &value.to_string(), whole);
            *value = typed.and_then(|typed| typed.as_i64()).unwrap_or(*value);
        }
    });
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
