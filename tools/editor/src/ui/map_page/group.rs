//! The things in a selected area, which are given a name or a team together.

use std::collections::HashSet;

use egui::{Context, SidePanel, Ui};
use moonkeep_ui::form::{FormBuilder, Row};
use moonkeep_ui::text;

use super::region_tool::{Outcome, name_box};
use crate::map::{Cell, Map, Piece, rectangle};
use crate::ui::form::Form;
use crate::ui::{piece_form, widgets};

/// A larger area is selected to be copied or cleared, and is too slow to look through in every frame.
const MOST_CELLS: i32 = 2500;

/// The pieces that one layer has in the area.
struct Group {
    layer: usize,
    members: Vec<(Cell, Piece)>,
}

pub fn show(
    ctx: &Context,
    form: Form,
    map: &mut Map,
    (a, b): (Cell, Cell),
    hidden: &HashSet<String>,
) -> Option<Outcome> {
    if ((a.0 - b.0).abs() + 1) * ((a.1 - b.1).abs() + 1) > MOST_CELLS {
        return None;
    }
    // The lowest layer is the ground, which games seldom make entities of.
    let layers = (1..map.layers().len()).rev().filter(|layer| !hidden.contains(&map.layers()[*layer].name));
    let members = |layer| rectangle(a, b).filter_map(|cell| Some((cell, map.get(layer, cell)?))).collect();
    let groups = layers.map(|layer| Group { layer, members: members(layer) });
    let groups = Vec::from_iter(groups.filter(|group| !group.members.is_empty()));
    let panel = SidePanel::right("group").frame(widgets::panel(ctx)).exact_width(330.0).resizable(false);
    let cards = |ui: &mut Ui| {
        widgets::heading(ui, "Selected");
        let mut outcome = None;
        for group in &groups {
            let card = |ui: &mut Ui| ui.push_id((group.layer, a, b), |ui| group.form(ui, form, map)).inner;
            outcome = widgets::card(ui).show(ui, card).inner.or(outcome);
        }
        text::note(ui, "Triggers know things that share a name as one group.");
        outcome
    };
    if groups.is_empty() { None } else { panel.show(ctx, cards).inner }
}

impl Group {
    /// What they all have, if they agree.
    fn shared<'a, T: PartialEq>(&'a self, of: impl Fn(&'a Piece) -> Option<T>) -> Option<T> {
        let first = of(&self.members.first()?.1);
        self.members.iter().all(|(_, piece)| of(piece) == first).then_some(first)?
    }

    fn change(&self, map: &mut Map, change: impl Fn(&mut Piece)) {
        for (cell, mut piece) in self.members.iter().cloned() {
            change(&mut piece);
            map.amend(self.layer, cell, piece);
        }
    }

    fn form(&self, ui: &mut Ui, form: Form, map: &mut Map) -> Option<Outcome> {
        let layer = map.layers()[self.layer].name.clone();
        let things = widgets::count(self.members.len(), "thing");
        ui.label(format!("{things} on the layer {}", widgets::label_of(&layer)));
        let (old, mut new) = (self.shared(Piece::name).unwrap_or_default(), None);
        let control = |ui: &mut Ui| new = name_box(ui, &format!("Name of each {layer}"), old, true);
        FormBuilder::COMPACT.row(ui, Row { label: "Name", ..Row::default() }, control, |_| {});
        if let Some(new) = new {
            self.change(map, |piece| piece.set_name(&new));
            return Some(match old.is_empty() || new.is_empty() {
                true => Outcome::Changed("Name a group"),
                false => Outcome::Renamed { is_region: false, old: old.into(), new },
            });
        }
        let has_teams = form.catalogue.advice.layers.iter().any(|rule| rule.name == layer && rule.teams);
        let mut team = self.shared(|piece| piece.team);
        (has_teams && piece_form::team(ui, form, &format!("Team of each {layer}"), &mut team)).then(|| {
            self.change(map, |piece| piece.team = team);
            Outcome::Changed("Change a group's team")
        })
    }
}
