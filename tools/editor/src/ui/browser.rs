//! The list of every prototype, with search.

use egui::{Context, ScrollArea, SidePanel, WidgetType};
use serde_json::Value;

use super::dialogs::Dialog;
use super::widgets::{self, Choice, ROW_HEIGHT};
use super::{Action, Desk};
use crate::catalogue::Catalogue;
use crate::value::{mod_of, text};

#[derive(Default)]
pub struct Browser {
    search: String,
    /// The trait to list, or null for all.
    with: Value,
}

/// Traits to choose from, each with its doc.
pub fn traits(catalogue: &Catalogue, keep: impl Fn(&str) -> bool) -> Vec<Choice> {
    let kept = catalogue.traits.iter().filter(|(name, _)| keep(name));
    let choice = |(name, declared): (&String, &crate::catalogue::Trait)| {
        let doc = declared.field.doc.clone();
        Choice { detail: doc.clone(), help: doc, ..Choice::new(&**name, widgets::spoken(name)) }
    };
    kept.map(choice).collect()
}

impl Browser {
    pub fn show(&mut self, ctx: &Context, desk: &mut Desk, selected: Option<&str>) {
        let (catalogue, own) = (desk.workspace.catalogue().clone(), desk.workspace.name().to_owned());
        SidePanel::left("browser").frame(widgets::panel(ctx)).exact_width(260.0).resizable(false).show(ctx, |ui| {
            let all = Choice::new(Value::Null, "Every kind");
            ui.horizontal(|ui| {
                let current = self.with.as_str().map_or(all.clone(), |with| Choice::new(with, widgets::spoken(with)));
                let used = |name: &str| catalogue.with(Some(name)).next().is_some();
                let options = || [all].into_iter().chain(traits(&catalogue, used)).collect();
                self.with = widgets::picker(ui, &desk.sprites, "Kind", &current, options).unwrap_or(self.with.take());
                if ui.add(widgets::main_button(ui, "New")).on_hover_text("Make a prototype").clicked() {
                    desk.actions.push(Action::Open(Dialog::new_prototype(self.with.as_str())));
                }
            });
            widgets::line(ui, "Search", &mut self.search, f32::INFINITY);
            let kept = catalogue.prototypes.values().filter(|each| self.with.as_str().is_none_or(|with| each.traits.contains_key(with)));
            let mut listed: Vec<_> = kept.map(|each| (each, Choice::of(each))).filter(|(_, it)| it.matches(&self.search)).collect();
            let order = |name: &str| (mod_of(name) != own, mod_of(name).to_owned());
            listed.sort_by_cached_key(|(each, choice)| (order(&each.name), each.is_abstract, choice.text.to_lowercase()));
            if listed.is_empty() {
                widgets::note(ui, "Nothing matches.");
            }
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for group in listed.chunk_by(|(a, _), (b, _)| (mod_of(&a.name), a.is_abstract) == (mod_of(&b.name), b.is_abstract)) {
                    let first = group[0].0;
                    ui.add_space(ROW_HEIGHT / 4.0);
                    widgets::note(ui, format!("{}{}", mod_of(&first.name), if first.is_abstract { ": templates" } else { "" }));
                    ui.add_space(ROW_HEIGHT / 8.0);
                    for (each, choice) in group {
                        let row = choice.row(ui, &desk.sprites, selected == Some(&each.name), ui.available_width());
                        if widgets::named(row, WidgetType::SelectableLabel, text(&choice.value)).clicked() {
                            desk.actions.push(Action::ShowPrototype(each.name.clone()));
                        }
                    }
                }
            });
        });
    }
}
