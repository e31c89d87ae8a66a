//! The left of the map page: which map, which layer, and what to paint.

use egui::{Button, ScrollArea, Ui, WidgetType};

use super::MapPage;
use super::tools::Tool;
use crate::advice::LayerRule;
use crate::catalogue::Catalogue;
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
        let mut maps = Vec::from_iter(catalogue.definitions("map").map(|(name, _)| name));
        maps.sort_by_key(|name| !desk.workspace.owns_map(name));
        let options = || maps.into_iter().map(|name| choice(name)).collect();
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
                dialog = Some(Dialog::import(desk));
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
                match desk.workspace.delete_map(name) {
                    Ok(()) => desk.say(format!("Deleted the map {}. Undo brings it back.", short(name))),
                    Err(problem) => desk.tell(problem),
                }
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
        let (form, rows) = (Form::of(desk), layer_rows(desk.workspace.catalogue(), map));
        let current = rows.iter().position(|rules| rules.iter().any(|rule| rule.name == self.layer));
        let mut current = current.unwrap_or(0);
        ui.separator();
        for (index, rules) in rows.iter().enumerate() {
            if ui.horizontal(|ui| self.layer_row(ui, rules, index == current)).inner {
                current = index;
            }
            ui.add_space(-4.0);
        }
        ui.separator();
        let Some(rules) = rows.get(current) else { return };
        if rules[0].teams {
            piece_form::team(ui, form, "Team", &mut self.team);
        }
        // Of two that are alike but for their edge, the brush takes the one nearest the pointer.
        let mut brushes: Vec<(&LayerRule, Choice)> = Vec::new();
        for (rule, choice) in
            rules.iter().flat_map(|rule| form.prototypes(None).into_iter().map(move |it| (rule, it)))
        {
            let has_twin =
                brushes.iter().any(|(other, listed)| other.name != rule.name && listed.text == choice.text);
            if rule.takes(&form.catalogue.prototypes[text(&choice.value)]) && !has_twin {
                let detail = if rules.len() > 1 { String::new() } else { choice.detail.clone() };
                brushes.push((rule, Choice { detail, ..choice }));
            }
        }
        let chosen =
            brushes.iter().position(|(_, choice)| choice.value.as_str() == self.prototype.as_deref());
        let mut chosen = chosen.unwrap_or(0);
        ScrollArea::vertical().id_salt(current).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, (_, choice)) in brushes.iter().enumerate() {
                let row = choice.row(ui, form.sprites, index == chosen, ui.available_width());
                if widgets::named(row, WidgetType::SelectableLabel, text(&choice.value)).clicked() {
                    chosen = index;
                    if !matches!(self.tool, Tool::Rectangle | Tool::Fill) {
                        self.tool = Tool::Paint;
                    }
                }
            }
        });
        self.layer = brushes.get(chosen).map_or(&rules[0], |(rule, _)| rule).name.clone();
        self.prototype = brushes.get(chosen).map(|(_, choice)| text(&choice.value).into());
    }

    /// Returns whether it was chosen.
    fn layer_row(&mut self, ui: &mut Ui, rules: &[LayerRule], selected: bool) -> bool {
        // `right_wall` and `bottom_wall` are called `wall`.
        let is_shared = |word: &&str| rules.iter().all(|rule| rule.name.split('_').any(|each| each == *word));
        let shared = Vec::from_iter(rules[0].name.split('_').filter(is_shared)).join("_");
        let name = if shared.is_empty() { &rules[0].name } else { &shared };
        let mut shown = !self.hidden.contains(&rules[0].name);
        if ui.checkbox(&mut shown, "").on_hover_text("Show this layer").changed() {
            self.hidden.retain(|hidden| rules.iter().all(|rule| rule.name != *hidden));
            self.hidden.extend(rules.iter().filter(|_| !shown).map(|rule| rule.name.clone()));
            self.board.overview_is_current = false;
        }
        let label = ui.selectable_label(selected, widgets::spoken(name));
        widgets::named(label, WidgetType::SelectableLabel, &format!("Layer {name}")).clicked()
    }
}

/// The map's layers in the game's order. Those for the two edges of a cell are drawn as one.
fn layer_rows(catalogue: &Catalogue, map: &Map) -> Vec<Vec<LayerRule>> {
    let mut rules = catalogue.advice.layers.clone();
    for layer in map.layers() {
        if rules.iter().all(|rule| rule.name != layer.name) {
            rules.push(LayerRule::open(&layer.name));
        }
    }
    rules.chunk_by(|a, b| a.edge.zip(b.edge).is_some_and(|(a, b)| a != b)).map(<[_]>::to_vec).collect()
}
