//! The left of the map page: which map, which layer, and what to paint.

use egui::{ScrollArea, Ui};
use moonkeep_ui::controls::{self, button};
use moonkeep_ui::picker::{self, Choice};
use moonkeep_ui::text_box::entry;

use super::MapPage;
use super::tools::Tool;
use crate::advice::LayerRule;
use crate::catalogue::Catalogue;
use crate::map::Map;
use crate::ui::action::{Action, DialogRequest};
use crate::ui::form::Form;
use crate::ui::state::EditorState;
use crate::ui::{piece_form, widgets};
use crate::value::{mod_of, short, text};

/// How far each size of brush reaches from its middle.
const REACHES: [i32; 4] = [0, 1, 2, 4];

impl MapPage {
    pub(super) fn chooser(
        &mut self,
        ui: &mut Ui,
        state: &mut EditorState,
        name: Option<&str>,
        map: Option<&Map>,
    ) {
        let catalogue = state.workspace.catalogue().clone();
        let choice = |name: &str| Choice { detail: mod_of(name).into(), ..Choice::new(name, short(name)) };
        let mut maps = Vec::from_iter(catalogue.definitions("map").map(|(name, _)| name));
        maps.sort_by_key(|name| !state.workspace.owns_map(name));
        let options = || maps.into_iter().map(|name| choice(name)).collect();
        let mut dialog = None;
        ui.horizontal(|ui| {
            let current =
                name.map_or_else(|| Choice::new("", "Choose a map"), |name| Choice::new(name, short(name)));
            let chosen = picker::picker(ui, &state.sprites, "Map", &current, options);
            state.actions.extend(chosen.map(|name| Action::ShowMap(text(&name).into(), None)));
            dialog = button("New").primary().hint("Make a map").show(ui).then(|| DialogRequest::NewMap);
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            let own = name.zip(map).filter(|(name, _)| state.workspace.owns_map(name));
            if button("Import").size(0.0, 20.0).hint("Make a map from one drawn in Tiled").show(ui) {
                dialog = Some(DialogRequest::Import);
            }
            if button("Duplicate").size(0.0, 20.0).enabled(map.is_some()).show(ui) {
                dialog = map.cloned().map(DialogRequest::CopyMap);
            }
            if button("Resize").size(0.0, 20.0).enabled(own.is_some()).show(ui) {
                dialog = own.map(|(name, map)| DialogRequest::Resize { map: name.into(), size: map.size() });
            }
            if let (true, Some((name, _))) =
                (button("Delete").size(0.0, 20.0).enabled(own.is_some()).show(ui), own)
            {
                match state.workspace.delete_map(name) {
                    Ok(()) => state.say(format!("Deleted the map {}. Undo brings it back.", short(name))),
                    Err(problem) => state.tell(problem),
                }
            }
        });
        if let Some((name, map)) = name.zip(map).filter(|(name, _)| state.workspace.owns_map(name)) {
            let about =
                entry("About the map", ui.available_width()).one_line(200).placeholder("What it shows");
            if let Some(typed) = about.show_text(ui, map.doc.as_deref().unwrap_or_default()) {
                let mut map = map.clone();
                map.doc = Some(text(&typed).to_owned()).filter(|doc| !doc.is_empty());
                let stored = state.workspace.store_map("Describe the map", name, &map);
                state.report(stored);
            }
        }
        if let Some((name, (category, trait_name, field))) = name.zip(catalogue.map_holder()) {
            let kind = &catalogue.advice.categories[category].name;
            match catalogue.with(Some(trait_name)).find(|each| each.value(trait_name, field) == name) {
                Some(holder) if ui.link(format!("{kind}: {}", holder.title)).clicked() => {
                    state.actions.push(Action::ShowPrototype(holder.name.clone()));
                }
                None if button(&format!("Make a {} of it", kind.to_lowercase())).show(ui) => {
                    dialog = Some(DialogRequest::NewHolder { category, map: name.into() });
                }
                _ => {}
            }
        }
        state.actions.extend(dialog.map(Action::Open));
    }

    pub(super) fn palette(&mut self, ui: &mut Ui, state: &EditorState, map: &Map) {
        let (form, rows) = (Form::of(state), layer_rows(state.workspace.catalogue(), map));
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
        if current == 0 && rules[0].edge.is_none() {
            ui.horizontal(|ui| self.sizes(ui));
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
        brushes.sort_by_key(|(rule, choice)| rule.rank(&form.catalogue.prototypes[text(&choice.value)]));
        let chosen =
            brushes.iter().position(|(_, choice)| choice.value.as_str() == self.prototype.as_deref());
        let mut chosen = chosen.unwrap_or(0);
        ScrollArea::vertical().id_salt(current).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, (_, choice)) in brushes.iter().enumerate() {
                let row =
                    choice.row(ui, form.sprites, text(&choice.value), index == chosen, ui.available_width());
                if row.is_pressed {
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

    fn sizes(&mut self, ui: &mut Ui) {
        moonkeep_ui::text::note(ui, "Brush");
        for reach in REACHES {
            let width = (2 * reach + 1).to_string();
            let (name, hint) = (format!("Brush of {width}"), "How many cells wide Paint and Erase are");
            if button(&width).name(&name).hint(hint).size(32.0, 20.0).selected(self.reach == reach).show(ui) {
                self.reach = reach;
                if self.tool != Tool::Erase {
                    self.tool = Tool::Paint;
                }
            }
        }
    }

    /// Returns whether it was chosen.
    fn layer_row(&mut self, ui: &mut Ui, rules: &[LayerRule], selected: bool) -> bool {
        // `right_wall` and `bottom_wall` are called `wall`.
        let is_shared = |word: &&str| rules.iter().all(|rule| rule.name.split('_').any(|each| each == *word));
        let shared = Vec::from_iter(rules[0].name.split('_').filter(is_shared)).join("_");
        let name = if shared.is_empty() { &rules[0].name } else { &shared };
        let mut shown = !self.hidden.contains(&rules[0].name);
        if controls::toggle_named(ui, "", &format!("Show {name}"), "Show this layer", &mut shown) {
            self.hidden.retain(|hidden| rules.iter().all(|rule| rule.name != *hidden));
            self.hidden.extend(rules.iter().filter(|_| !shown).map(|rule| rule.name.clone()));
            self.view.overview_is_current = false;
        }
        let row = Choice::new(&**name, widgets::label_of(name));
        row.row(ui, &(), &format!("Layer {name}"), selected, ui.available_width()).is_pressed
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
