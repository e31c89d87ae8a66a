//! The left of the map page: which map, which layer, and what to paint.

use egui::{Button, ScrollArea, Ui, WidgetType};

use super::tools::Tool;
use super::{MapPage, rule_of};
use crate::map::Map;
use crate::ui::dialogs::Dialog;
use crate::ui::form::Form;
use crate::ui::widgets::{self, Choice};
use crate::ui::{Action, Desk, piece_form};
use crate::value::{mod_of, short, text};

impl MapPage {
    pub(super) fn chooser(&mut self, ui: &mut Ui, desk: &mut Desk, name: Option<&str>, map: Option<&Map>) {
        let catalogue = desk.workspace.catalogue().clone();
        let choice = |name: &str| Choice { detail: mod_of(name).into(), ..Choice::new(name, short(name)) };
        let options = || catalogue.definitions("map").map(|(name, _)| choice(name)).collect();
        let mut dialog = None;
        ui.horizontal(|ui| {
            let current =
                name.map_or_else(|| Choice::new("", "Choose a map"), |name| Choice::new(name, short(name)));
            let chosen = widgets::picker(ui, &desk.sprites, "Map", &current, options);
            desk.actions.extend(chosen.map(|name| Action::ShowMap(text(&name).into(), None)));
            dialog = ui
                .add(widgets::main_button(ui, "New"))
                .on_hover_text("Make a map")
                .clicked()
                .then(|| Dialog::new_map(&catalogue));
        });
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 5.0;
            let own = name.zip(map).filter(|(name, _)| desk.workspace.owns_map(name));
            if ui.button("Import").on_hover_text("Make a map from one drawn in Tiled").clicked() {
                dialog = Some(Dialog::import());
            }
            if ui.add_enabled(map.is_some(), Button::new("Duplicate")).clicked() {
                dialog = map.map(Dialog::copy_map);
            }
            if ui.add_enabled(own.is_some(), Button::new("Resize")).clicked() {
                dialog = own.map(|(name, map)| Dialog::resize(name, map));
            }
            if let (true, Some((name, _))) =
                (ui.add_enabled(own.is_some(), Button::new("Delete")).clicked(), own)
            {
                let deleted = desk.workspace.delete_map(name);
                desk.report(deleted);
            }
        });
        if let Some((name, (category, trait_name, field))) = name.zip(catalogue.map_holder()) {
            let kind = &catalogue.advice.categories[category].name;
            match catalogue.with(Some(trait_name)).find(|each| each.value(trait_name, field) == name) {
                Some(holder) if ui.link(format!("{kind}: {}", holder.title)).clicked() => {
                    desk.actions.push(Action::ShowPrototype(holder.name.clone()));
                }
                None if ui.button(format!("Make a {} of it", kind.to_lowercase())).clicked() => {
                    dialog = Some(Dialog::new_holder(&catalogue, category, name));
                }
                _ => {}
            }
        }
        desk.actions.extend(dialog.map(Action::Open));
    }

    pub(super) fn palette(&mut self, ui: &mut Ui, desk: &Desk, map: &Map) {
        let form = Form::of(desk);
        let mut layers: Vec<_> = map.layers().iter().map(|layer| &layer.name).collect();
        layers.sort_by_key(|name| {
            form.catalogue.advice.layers.iter().position(|rule| rule.name == **name).unwrap_or(usize::MAX)
        });
        if !layers.contains(&&self.layer) {
            self.layer = layers.first().map(|name| (*name).clone()).unwrap_or_default();
        }
        ui.separator();
        for name in layers {
            ui.horizontal(|ui| {
                let mut shown = !self.hidden.contains(name);
                if ui.checkbox(&mut shown, "").on_hover_text("Show this layer").changed() {
                    if shown {
                        self.hidden.remove(name)
                    } else {
                        self.hidden.insert(name.clone())
                    };
                    self.board.overview_is_current = false;
                }
                let label = ui.selectable_label(self.layer == *name, widgets::spoken(name));
                if widgets::named(label, WidgetType::SelectableLabel, &format!("Layer {name}")).clicked() {
                    self.layer = name.clone();
                }
            });
            ui.add_space(-4.0);
        }
        ui.separator();
        let rule = rule_of(form.catalogue, &self.layer);
        if rule.teams {
            piece_form::team(ui, form, "Team", &mut self.team);
        }
        let mut choices = form.prototypes(None);
        choices.retain(|choice| rule.takes(&form.catalogue.prototypes[text(&choice.value)]));
        if choices.iter().all(|choice| choice.value.as_str() != self.prototype.as_deref()) {
            self.prototype = choices.first().map(|choice| text(&choice.value).into());
        }
        ScrollArea::vertical().id_salt(&self.layer).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for choice in choices {
                let name = text(&choice.value);
                let row = choice.row(
                    ui,
                    form.sprites,
                    self.prototype.as_deref() == Some(name),
                    ui.available_width(),
                );
                if widgets::named(row, WidgetType::SelectableLabel, name).clicked() {
                    self.prototype = Some(name.into());
                    self.tool = if matches!(self.tool, Tool::Rectangle | Tool::Fill) {
                        self.tool
                    } else {
                        Tool::Paint
                    };
                }
            }
        });
    }
}
