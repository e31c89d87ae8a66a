//! The list of every prototype, with search.

use egui::{Context, ScrollArea, SidePanel, Ui};
use moonkeep_ui::controls::button;
use moonkeep_ui::picker::{self, Choice, ROW_HEIGHT};
use moonkeep_ui::{text, text_box};
use serde_json::Value;

use super::action::{Action, DialogRequest};
use super::form::Form;
use super::state::EditorState;
use super::widgets;
use crate::catalogue::{Catalogue, Prototype};
use crate::value::mod_of;

#[derive(Default)]
pub struct PrototypeList {
    search: String,
    /// The one to list; with none, all.
    category: Option<usize>,
    /// The prototype that was last scrolled to.
    shown: Option<String>,
}

/// Under which heading a prototype is listed, in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Own,
    Changed,
    Category(usize),
    Other,
    Template,
}

/// Traits to choose from, each with its doc.
pub fn traits(catalogue: &Catalogue, keep: impl Fn(&str) -> bool) -> Vec<Choice> {
    let kept = catalogue.traits.iter().filter(|(name, _)| keep(name));
    let choice = |(name, declared): (&String, &crate::catalogue::Trait)| {
        let doc = declared.field.doc.clone();
        Choice { detail: doc.clone(), help: doc, ..Choice::new(&**name, catalogue.trait_label(name)) }
    };
    kept.map(choice).collect()
}

/// A picker of the game's kinds of thing. `other` is what choosing none of them is called.
pub fn category(
    ui: &mut Ui,
    form: Form,
    name: &str,
    other: &str,
    current: Option<usize>,
) -> Option<Option<usize>> {
    let all = &form.catalogue.advice.categories;
    let choice = |index: Option<usize>| match index.and_then(|index| all.get(index)) {
        Some(category) => Choice::new(index, &category.name),
        None => Choice::new(Value::Null, other),
    };
    let options = || [None].into_iter().chain((0..all.len()).map(Some)).map(choice).collect();
    let chosen = picker::picker(ui, form.sprites, name, &choice(current), options)?;
    Some(chosen.as_u64().map(|index| index as usize))
}

impl PrototypeList {
    pub fn show(&mut self, ctx: &Context, state: &EditorState, selected: Option<&str>) {
        let panel = SidePanel::left("browser").frame(widgets::panel(ctx)).exact_width(260.0).resizable(false);
        panel.show(ctx, |ui| {
            let form = Form::of(state);
            ui.horizontal(|ui| {
                self.category =
                    category(ui, form, "Kind", "Every kind", self.category).unwrap_or(self.category);
                if button("New").primary().show(ui) {
                    let ask = |index| Action::Open(DialogRequest::NewPrototype(Some(index)));
                    state.actions.push(self.category.map_or(Action::ShowHome, ask));
                }
            });
            text_box::line(ui, "Search", &mut self.search, f32::INFINITY);
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.list(ui, state, selected));
        });
    }

    fn list(&mut self, ui: &mut Ui, state: &EditorState, selected: Option<&str>) {
        let (catalogue, own) = (state.workspace.catalogue(), state.workspace.name());
        let is_game = state.workspace.is_the_game();
        let changes = |each: &Prototype| {
            let inherited = |key, line| {
                catalogue.parent(each).is_some_and(|it| it.set_at.get::<String>(key) == Some(line))
            };
            each.set_at.iter().any(|(key, line)| line.mod_name == own && !inherited(key, line))
        };
        let group = |each: &Prototype| match catalogue.advice.category_of(each) {
            _ if !is_game && mod_of(&each.name) == own => Group::Own,
            _ if !is_game && changes(each) => Group::Changed,
            _ if each.is_abstract => Group::Template,
            Some(index) => Group::Category(index),
            None => Group::Other,
        };
        let wanted = |each: &&Prototype| {
            self.category.is_none() || self.category == catalogue.advice.category_of(each)
        };
        let listed = catalogue
            .prototypes
            .values()
            .filter(wanted)
            .map(|each| (group(each), each, widgets::choice(each)));
        let mut listed: Vec<_> = listed.filter(|(.., choice)| choice.matches(&self.search)).collect();
        listed.sort_by_cached_key(|(group, _, choice)| (*group, choice.text.to_lowercase()));
        if listed.is_empty() {
            text::note(ui, "Nothing matches.");
        }
        let moved = std::mem::replace(&mut self.shown, selected.map(str::to_owned)).as_deref() != selected;
        ui.spacing_mut().item_spacing.y = 0.0;
        for rows in listed.chunk_by(|a, b| a.0 == b.0) {
            ui.add_space(ROW_HEIGHT / 4.0);
            text::note(
                ui,
                match rows[0].0 {
                    Group::Own => "Made in this mod",
                    Group::Changed => "Changed by this mod",
                    Group::Category(index) => &catalogue.advice.categories[index].name,
                    Group::Other => "Other",
                    Group::Template => "Templates",
                },
            );
            ui.add_space(ROW_HEIGHT / 8.0);
            for (_, Prototype { name, .. }, choice) in rows {
                let row = choice.row(ui, &state.sprites, name, selected == Some(name), ui.available_width());
                if moved && selected == Some(name) {
                    row.response.scroll_to_me_animation(None, egui::style::ScrollAnimation::none());
                }
                if row.is_pressed {
                    state.actions.push(Action::ShowPrototype(name.clone()));
                }
            }
        }
    }
}
