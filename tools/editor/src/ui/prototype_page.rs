//! One prototype: its traits as forms, the Lua that the mod has for it, and what uses it.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{
    CentralPanel, CollapsingHeader, Context, Label, RichText, ScrollArea, SidePanel, TopBottomPanel, Ui, vec2,
};
use moonkeep_sim::Problem;
use moonkeep_ui::controls::{self, button};
use moonkeep_ui::form::LABEL_WIDTH;
use moonkeep_ui::picker::{self, Choice};
use moonkeep_ui::{text, theme, typing};
use serde_json::Value;

use super::action::{Action, Actions, DialogRequest};
use super::form::{Form, Row};
use super::state::EditorState;
use super::{highlight, home_page, prototype_list, widgets};
use crate::catalogue::{Catalogue, Line, Prototype};
use crate::field::{Field, Kind};
use crate::value::{mod_of, short, text};
use crate::{Origin, Reference, Template};

#[derive(Default)]
pub struct PrototypePage {
    pub name: Option<String>,
    facts: Facts,
    /// Why the last edit was refused, and the trait or `trait.field` that it was made at.
    refusal: Option<(String, Problem)>,
}

/// What takes too long to work out in every frame.
#[derive(Default)]
struct Facts {
    of: (String, Arc<Catalogue>),
    origins: BTreeMap<String, Origin>,
    inherited: BTreeMap<String, Value>,
    source: Vec<(Line, String)>,
    references: Vec<Reference>,
    declared_here: bool,
}

enum Edit {
    Set(String, String, Value),
    Reset(String, String),
    AddTrait(String),
    RemoveTrait(String),
    Heading(&'static str, Value),
}

/// One frame of the forms.
struct Sheet<'a> {
    form: Form<'a>,
    prototype: &'a Prototype,
    page: &'a PrototypePage,
    edits: Vec<Edit>,
    actions: &'a Actions,
}

pub fn reference(ui: &mut Ui, reference: &Reference) -> Option<Action> {
    ui.link(reference.to_string()).clicked().then(|| match reference.clone() {
        Reference::Prototype(name, _) => Action::ShowPrototype(name),
        Reference::Map(name) => Action::ShowMap(name, None),
        Reference::Code(line) => Action::ShowLine(line),
    })
}

impl PrototypePage {
    /// The catalogue, if it has the chosen prototype.
    fn look_up(&mut self, state: &EditorState) -> Option<Arc<Catalogue>> {
        let (workspace, catalogue) = (&state.workspace, state.workspace.catalogue());
        let prototype @ Prototype { name, .. } = catalogue.prototypes.get(self.name.as_ref()?)?;
        self.refusal.take_if(|_| self.facts.of.0 != *name);
        if self.facts.of.0 != *name || !Arc::ptr_eq(&self.facts.of.1, catalogue) {
            self.facts = Facts {
                of: (name.clone(), catalogue.clone()),
                origins: workspace.origins(prototype),
                inherited: workspace.inherited(prototype),
                source: workspace.source_of(name),
                references: workspace.references(name),
                declared_here: workspace.declares(name),
            };
        }
        Some(catalogue.clone())
    }

    pub fn show(&mut self, ctx: &Context, state: &mut EditorState) {
        let Some(catalogue) = self.look_up(state) else {
            return home_page::show(ctx, state);
        };
        let facts =
            |ui: &mut Ui| ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.show_facts(ui, state));
        if widgets::is_narrow(ctx) {
            TopBottomPanel::bottom("facts below").frame(widgets::panel(ctx)).show(ctx, |ui| {
                let height = ctx.screen_rect().height() / 3.0;
                ui.collapsing("Its Lua, and what uses it", |ui| {
                    ui.allocate_ui(vec2(ui.available_width(), height), facts)
                });
            });
        } else {
            let panel = SidePanel::right("facts").frame(widgets::panel(ctx));
            panel.default_width(320.0).max_width(600.0).show(ctx, facts);
        }
        CentralPanel::default().show(ctx, |ui| self.show_forms(ui, state, &catalogue, true));
    }

    /// The forms alone, under a picker.
    pub fn show_beside(&mut self, ui: &mut Ui, state: &mut EditorState) {
        let form = Form::of(state);
        let nothing = || Choice::new(Value::Null, "Choose what to change");
        let current = self.name.as_deref().map_or_else(nothing, |name| form.prototype(&name.into()));

        if let Some(name) =
            picker::picker(ui, &state.sprites, "Prototype", &current, || form.prototypes(None))
        {
            state.actions.push(Action::ShowPrototype(text(&name).into()));
        }
        if let Some(catalogue) = self.look_up(state) {
            self.show_forms(ui, state, &catalogue, false);
        }
    }

    fn show_facts(&self, ui: &mut Ui, state: &mut EditorState) {
        let (catalogue, name) = (&self.facts.of.1, &self.facts.of.0);
        let category = catalogue.advice.category_of(&catalogue.prototypes[name]);
        if let Some(category) = category.map(|index| &catalogue.advice.categories[index]) {
            widgets::heading(ui, &category.name);
            text::note(ui, &category.doc);
            ui.add_space(8.0);
        }
        widgets::heading(ui, "In this mod's Lua");
        if self.facts.source.is_empty() {
            text::note(
                ui,
                "Nothing yet. Changing a value here writes a patch, and leaves the original as it is.",
            );
        }
        for (line, source) in &self.facts.source {
            if ui.link(format!("{}:{}", line.path, line.number)).clicked() {
                state.actions.push(Action::ShowLine(line.clone()));
            }
            widgets::card(ui).fill(ui.visuals().extreme_bg_color).show(ui, |ui| {
                ui.set_width(ui.available_width());
                let lua = Label::new(highlight::lua(ui, source)).extend();
                ScrollArea::horizontal().id_salt(line.to_string()).show(ui, |ui| ui.add(lua));
            });
        }
        ui.add_space(8.0);
        widgets::heading(ui, "Used by");
        if self.facts.references.is_empty() {
            text::note(ui, "No prototype or map names it.");
        }
        state.actions.extend(self.facts.references.iter().filter_map(|each| reference(ui, each)));
    }

    fn show_forms(
        &mut self,
        ui: &mut Ui,
        state: &mut EditorState,
        catalogue: &Catalogue,
        with_heading: bool,
    ) {
        let name = self.facts.of.0.clone();
        let (form, prototype) = (Form::of(state), &catalogue.prototypes[&name]);
        let mut sheet = Sheet { form, prototype, page: self, edits: Vec::new(), actions: &state.actions };
        if !state.workspace.is_sound() {
            ui.colored_label(
                theme::ALARM,
                "The mod does not load. Mend the problems below, or undo, to use the forms.",
            );
            ui.disable();
        }
        if with_heading {
            sheet.heading(ui);
        }
        ScrollArea::vertical()
            .id_salt(&name)
            .auto_shrink(false)
            .show(ui, |ui| ui.push_id(&name, |ui| sheet.traits(ui)));
        for edit in sheet.edits {
            let workspace = &mut state.workspace;
            let (at, result) = match edit {
                Edit::Set(of, field, value) => {
                    (format!("{of}.{field}"), workspace.set(&name, &of, &field, &value))
                }
                Edit::Reset(of, field) => (format!("{of}.{field}"), workspace.reset(&name, &of, &field)),
                Edit::AddTrait(added) => (String::new(), workspace.add_trait(&name, &added)),
                Edit::RemoveTrait(removed) => (removed.clone(), workspace.remove_trait(&name, &removed)),
                Edit::Heading(key, value) => (String::new(), workspace.set_heading(&name, key, &value)),
            };
            self.refusal = result.err().map(|problem| (at, problem));
        }
    }
}

impl Sheet<'_> {
    fn refusal(&self, ui: &mut Ui, at: &str) {
        if let Some((_, problem)) = self.page.refusal.as_ref().filter(|(place, _)| place == at) {
            ui.colored_label(theme::ALARM, format!("Refused. {}", widgets::sentence(problem)));
        }
    }

    fn heading(&mut self, ui: &mut Ui) {
        let (Prototype { name, title, .. }, ours) = (self.prototype, self.page.facts.declared_here);
        ui.horizontal(|ui| {
            self.picture(ui);
            ui.vertical(|ui| {
                ui.horizontal(|ui| {
                    ui.add(
                        Label::new(RichText::new(title.lines().next().unwrap_or_default()).size(22.0))
                            .truncate(),
                    );
                    text::aside(ui, name);
                });
                let foreign = format!("It is declared by {}, or by code", mod_of(name));
                let buttons = [
                    (
                        "Extend",
                        true,
                        "A new one that follows this, except where you change it",
                        DialogRequest::Like(Template::Extend(name.clone())),
                    ),
                    (
                        "Duplicate",
                        true,
                        "A separate copy",
                        DialogRequest::Like(Template::Duplicate(name.clone())),
                    ),
                    ("Rename", ours, "What refers to it follows", DialogRequest::Rename(name.clone())),
                    ("Delete", ours, "It says first what refers to it", DialogRequest::Delete(name.clone())),
                ];
                ui.horizontal_wrapped(|ui| {
                    for (text, enabled, help, dialog) in buttons {
                        if button(text).enabled(enabled).hint(if enabled { help } else { &foreign }).show(ui)
                        {
                            self.actions.push(Action::Open(dialog));
                        }
                    }
                    self.add_trait(ui);
                });
            });
        });
        ui.horizontal(|ui| ui.add_enabled_ui(ours, |ui| self.ancestry(ui)));
        self.refusal(ui, "");
        ui.separator();
    }

    /// A click on it picks another from its sheet.
    fn picture(&mut self, ui: &mut Ui) {
        let look = self.prototype.traits.get("look").filter(|look| look["sheet"].is_string());
        let hint = if look.is_some() { "Choose another picture" } else { "" };
        let button = button("").name("Picture").hint(hint).size(64.0, 64.0).enabled(look.is_some()).place(ui);
        self.form.sprites.icon(ui.painter(), &self.prototype.name, button.response.rect.shrink(2.0));
        if let Some(look) = look {
            let cell = self.form.within(look).sheet_below(ui, &button, &look["cell"]);
            self.edits.extend(cell.map(|cell| Edit::Set("look".into(), "cell".into(), cell)));
        }
    }

    fn add_trait(&mut self, ui: &mut Ui) {
        let options =
            || prototype_list::traits(self.form.catalogue, |name| !self.prototype.traits.contains_key(name));
        let added = picker::menu(ui, self.form.sprites, "Add a trait", "Add a trait", options);
        self.edits.extend(added.map(|name| Edit::AddTrait(text(&name).into())));
    }

    fn ancestry(&mut self, ui: &mut Ui) {
        let (Form { catalogue, sprites, .. }, prototype) = (self.form, self.prototype);
        text::note(ui, "Extends");
        let options = || {
            let mut others: Vec<_> =
                catalogue.prototypes.values().filter(|each| each.name != prototype.name).collect();
            others.sort_by_key(|each| !each.is_abstract);
            [Choice::new(Value::Null, "None")]
                .into_iter()
                .chain(others.into_iter().map(widgets::choice))
                .collect()
        };
        let parent = picker::picker(
            ui,
            sprites,
            "extends",
            &self.form.prototype(&prototype.extends.clone().into()),
            options,
        );
        self.edits.extend(parent.map(|parent| Edit::Heading("extends", parent)));
        let mut is_abstract = prototype.is_abstract;
        if controls::toggle(ui, "Only a template", "It exists to be extended", &mut is_abstract) {
            self.edits.push(Edit::Heading("abstract", is_abstract.then_some(true).into()));
        }
        text::aside(ui, &prototype.doc);
    }

    fn traits(&mut self, ui: &mut Ui) {
        let (catalogue, mut traits) = (self.form.catalogue, Vec::from_iter(&self.prototype.traits));
        traits.sort_by_cached_key(|(name, _)| catalogue.trait_rank(name));
        for (name, values) in traits {
            let declared = &catalogue.traits[name];
            widgets::card(ui).show(ui, |ui| {
                ui.set_width(ui.available_width());
                let removed = widgets::removable(ui, "Remove the trait", name, |ui| {
                    widgets::heading(ui, &catalogue.trait_label(name));
                    text::aside(ui, &declared.field.doc);
                });
                self.edits.extend(removed.then(|| Edit::RemoveTrait(name.clone())));
                self.refusal(ui, name);
                let (state, config): (Vec<_>, Vec<_>) =
                    declared.field.members().iter().partition(|(key, _)| declared.state.contains(key));
                // Beside config, or with no doc, state is mostly the rules' own bookkeeping.
                let folded = state.iter().any(|(_, field)| !config.is_empty() || field.doc.is_empty());
                let mut rows = |ui: &mut Ui, members: &[&(String, Field)]| {
                    members.iter().for_each(|(key, field)| self.field(ui, name, key, field, values));
                };
                rows(ui, &config);
                if folded {
                    let title = RichText::new("Starting state").color(widgets::dim(ui));
                    let is_open = typing::restores_in(ui.ctx(), name);
                    CollapsingHeader::new(title)
                        .id_salt(name)
                        .default_open(is_open)
                        .show_unindented(ui, |ui| rows(ui, &state));
                } else {
                    rows(ui, &state);
                }
            });
        }
    }

    fn field(&mut self, ui: &mut Ui, trait_name: &str, key: &str, field: &Field, values: &Value) {
        let (name, mut value) = (format!("{trait_name}.{key}"), values[key].clone());
        let origin = self.page.facts.origins.get(&name).unwrap_or(&Origin::Default);
        let row = Row { name: &name, key, marked: matches!(origin, Origin::Own(_)) };
        let inherited = self.page.facts.inherited.get(trait_name).map_or(&field.default, |it| &it[key]);
        let form = self.form.within(values).inheriting(if row.marked { inherited } else { &values[key] });
        let set = |value| Edit::Set(trait_name.into(), key.into(), value);
        if let Origin::Computed(line) = origin {
            ui.add_enabled_ui(false, |ui| form.row(ui, row, field, &mut value, |_| {}));
            ui.horizontal(|ui| {
                ui.add_space(LABEL_WIDTH + ui.spacing().item_spacing.x);
                if ui.link(format!("Computed at {}:{}", line.path, line.number)).clicked() {
                    self.actions.push(Action::ShowLine(line.clone()));
                }
                if !matches!(field.kind, Kind::Code) {
                    let hint = "Writes a patch, whose value you can change";
                    let clicked =
                        button("Override").name(&format!("Override {name}")).hint(hint).slim().show(ui);
                    self.edits.extend(clicked.then(|| set(value)));
                }
            });
        } else {
            let mut reset = false;
            let mark = |ui: &mut Ui| match origin {
                Origin::Own(_) => reset = widgets::sign(ui, "⟲", "Reset", &name),
                Origin::Inherited(from) => widgets::origin(ui, &format!("from {}", short(from))),
                _ => {}
            };
            let changed = form.row(ui, row, field, &mut value, mark);
            self.edits.extend(changed.then(|| set(value)));
            self.edits.extend(reset.then(|| Edit::Reset(trait_name.into(), key.into())));
        }
        if let Some(parent) = self
            .form
            .catalogue
            .shares_with_parent(self.prototype, &name)
            .filter(|_| self.page.facts.declared_here && matches!(origin, Origin::Inherited(_)))
        {
            ui.horizontal(|ui| {
                ui.add_space(LABEL_WIDTH + ui.spacing().item_spacing.x);
                ui.colored_label(
                    theme::ALARM,
                    format!("{} has this {key} too. Give this one its own.", parent.title),
                );
            });
        }
        self.refusal(ui, &name);
    }
}
