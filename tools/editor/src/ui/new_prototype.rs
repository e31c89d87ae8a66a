//! The question of what a new prototype is, and what it starts from.

use egui::{Grid, Ui};
use moonkeep_sim::Problem;
use moonkeep_ui::picker::{self, Choice};
use moonkeep_ui::text;
use serde_json::Value;

use super::form::Form;
use super::state::EditorState;
use super::{prototype_list, widgets};
use crate::Template;
use crate::catalogue::Catalogue;
use crate::value::{mod_of, text};

pub struct NewPrototype {
    category: Option<usize>,
    /// A prototype's full name, or a trait's name.
    start: Value,
    /// The map that it is made for.
    pub map: Option<String>,
}

impl NewPrototype {
    pub fn new(catalogue: &Catalogue, category: Option<usize>) -> NewPrototype {
        let declared = category.and_then(|index| catalogue.advice.categories.get(index));
        let start = declared.and_then(|it| it.from.as_ref().or(it.filter.with.first()));
        NewPrototype { category, start: start.cloned().into(), map: None }
    }

    pub fn show(&mut self, ui: &mut Ui, form: Form) {
        let catalogue = form.catalogue;
        let category = self.category.and_then(|index| catalogue.advice.categories.get(index));
        Grid::new("new prototype").num_columns(2).show(ui, |ui| {
            if !catalogue.advice.categories.is_empty() && self.map.is_none() {
                text::note(ui, "Kind");
                if let Some(chosen) =
                    prototype_list::category(ui, form, "Its kind", "Something else", self.category)
                {
                    *self = NewPrototype::new(catalogue, chosen);
                }
                ui.end_row();
            }
            text::note(ui, "Starts like");
            let current = match self.start.as_str() {
                Some(name) if mod_of(name).is_empty() => Choice::new(name, format!("A blank {name}")),
                Some(_) => form.prototype(&self.start),
                None => Choice::new(Value::Null, "Choose one"),
            };
            let options = || {
                let fits = catalogue
                    .prototypes
                    .values()
                    .filter(|each| category.is_none_or(|it| it.filter.takes(each)));
                let mut like = Vec::from_iter(fits);
                like.sort_by_key(|each| (each.is_abstract, each.title.to_lowercase()));
                let mut blanks = prototype_list::traits(catalogue, |name| {
                    category.is_none_or(|it| it.filter.with.iter().any(|with| with == name))
                });
                blanks.iter_mut().for_each(|blank| blank.text = format!("A blank {}", text(&blank.value)));
                blanks.into_iter().chain(like.into_iter().map(widgets::choice)).collect()
            };
            if let Some(start) = picker::picker(ui, form.sprites, "Starts like", &current, options) {
                self.start = start;
            }
        });
        category.inspect(|category| text::note(ui, &category.doc));
    }

    /// Returns its full name.
    pub fn create(&self, typed: &str, state: &mut EditorState) -> Result<String, Problem> {
        let template = match self.start.as_str() {
            None => return Err(Problem::new("choose what it starts like")),
            Some(name) if mod_of(name).is_empty() => Template::Trait(name.into()),
            Some(name) => Template::Extend(name.into()),
        };
        let (name, catalogue) =
            (state.workspace.create(typed, &template)?, state.workspace.catalogue().clone());
        if let Some((map, (_, trait_name, field))) = self.map.as_deref().zip(catalogue.map_holder()) {
            state.workspace.set(&name, trait_name, field, &map.into())?;
        }
        Ok(name)
    }
}
