//! The form for one thing on a map: its team, and values that it alone has.

use egui::{CollapsingHeader, Ui};
use moonkeep_ui::picker::{self, Choice};
use moonkeep_ui::{theme, typing};
use serde_json::Value;

use super::form::{Form, Row};
use super::widgets;
use crate::map::Piece;
use crate::value::{self, members, same};

const TEAMS: u8 = 8;

pub fn team(ui: &mut Ui, form: Form, name: &str, team: &mut Option<u8>) -> bool {
    let choice = |team: Option<u8>| {
        Choice::new(team, team.map_or("The usual team".into(), |team| format!("Team {team}")))
    };
    let options = || [None].into_iter().chain((1..=TEAMS).map(Some)).map(choice).collect();
    let chosen = picker::picker(ui, form.sprites, name, &choice(*team), options);
    chosen.map(|chosen| *team = chosen.as_u64().map(|team| team as u8)).is_some()
}

/// Returns whether the piece was changed.
pub fn show(ui: &mut Ui, form: Form, piece: &mut Piece, has_team: bool) -> bool {
    let Some(prototype) = form.catalogue.prototypes.get(&piece.prototype) else {
        ui.colored_label(theme::ALARM, format!("There is no prototype {}.", piece.prototype));
        return false;
    };
    let mut changed = (has_team || piece.team.is_some()) && team(ui, form, "Its team", &mut piece.team);
    let mut traits = Vec::from_iter(&prototype.traits);
    traits.sort_by_cached_key(|(name, _)| form.catalogue.trait_rank(name));
    for (name, values) in traits {
        let (declared, mut own) = (&form.catalogue.traits[name], piece.traits[name].clone());
        if declared.field.members().is_empty() {
            continue;
        }
        let is_open = !own.is_null() || typing::restores_in(ui.ctx(), name);
        let header = CollapsingHeader::new(form.catalogue.trait_label(name)).default_open(is_open);
        header.show_unindented(ui, |ui| {
            let is_bookkeeping =
                |key, field: &crate::field::Field| declared.state.contains(key) && field.doc.is_empty();
            for (key, field) in
                declared.field.members().iter().filter(|(key, field)| !is_bookkeeping(key, field))
            {
                let (path, marked, mut reset) = (format!("{name}.{key}"), own.get(key).is_some(), false);
                let mut value = own.get(key).unwrap_or(&values[key]).clone();
                let after = |ui: &mut Ui| reset = marked && widgets::sign(ui, "⟲", "Reset", &path);
                let form = form.within(values).inheriting(&values[key]);
                if form.row(ui, Row { name: &path, key, marked }, field, &mut value, after) || reset {
                    value::put(
                        &mut own,
                        key,
                        if reset || same(&value, &values[key]) { Value::Null } else { value },
                    );
                    let left = members(&own).next().is_some();
                    value::put(&mut piece.traits, name, if left { own.clone() } else { Value::Null });
                    changed = true;
                }
            }
        });
    }
    changed
}
