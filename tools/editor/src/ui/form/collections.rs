//! Lists and maps, whose items are added, moved and removed.

use egui::{Align, Layout, Ui};
use moonkeep_ui::controls::button;
use moonkeep_ui::text_box::{Invalid, entry};
use moonkeep_ui::{picker, text};
use serde_json::Value;

use super::rows::{Form, Row, is_nested, plain, replace};
use crate::field::{Field, Kind};
use crate::ui::widgets::{self, sign};
use crate::value::{self, items, members, same, text};

/// The member that a record is mostly about.
fn lead(record: &Field) -> Option<&(String, Field)> {
    record.members().iter().find(|(_, member)| member.required)
}

/// The inherited item that each of a list's comes from: an equal one, or else the next that has none.
fn sources<'a>(list: &[Value], inherited: &'a [Value]) -> Vec<&'a Value> {
    let is_kept = |old: &&Value| list.iter().any(|item| same(item, old));
    let mut changed = inherited.iter().filter(|old| !is_kept(old));
    let source = |item| inherited.iter().find(|old| same(item, old)).or_else(|| changed.next());
    list.iter().map(source).map(|source| source.unwrap_or(&Value::Null)).collect()
}

impl Form<'_> {
    pub(super) fn list(&self, ui: &mut Ui, name: &str, of: &Field, value: &mut Value) -> bool {
        let (mut list, mut changed) = (items(value).to_vec(), false);
        let of = &Field { required: true, ..of.clone() };
        match of.kind {
            Kind::Number { .. } if name.ends_with(".cell") && self.look["sheet"].is_string() => {
                return replace(value, self.cell(ui, name, value));
            }
            Kind::Number { .. } => {
                let (room, flow) = (
                    egui::vec2((ui.available_width() - 60.0).max(90.0), 24.0),
                    Layout::left_to_right(Align::Min),
                );
                let numbers = |ui: &mut Ui| self.numbers(ui, name, of, &mut list);
                changed = ui.allocate_ui_with_layout(room, flow.with_main_wrap(true), numbers).inner;
            }
            _ => drop(ui.vertical(|ui| changed = self.items(ui, name, of, &mut list))),
        }
        changed && replace(value, Some(list.into()))
    }

    fn numbers(&self, ui: &mut Ui, name: &str, of: &Field, list: &mut Vec<Value>) -> bool {
        let mut changed = false;
        ui.spacing_mut().item_spacing.x = 3.0;
        // Past a pair, their places matter: they are most often a figure for each wave or level.
        let counted = list.len() > 2;
        for (item, number) in list.iter_mut().zip(1..) {
            let new = ui.allocate_ui(egui::vec2(40.0, 24.0), |ui| {
                ui.vertical_centered(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    let new = entry(&format!("{name}.{number}"), 30.0)
                        .show(ui, &plain(item), |typed| of.read_number(typed).map_err(Invalid));
                    counted.then(|| {
                        ui.label(egui::RichText::new(number.to_string()).small().color(widgets::dim(ui)))
                    });
                    new
                })
            });
            changed |= replace(item, new.inner.inner);
        }
        ui.allocate_ui_with_layout(egui::vec2(44.0, 24.0), Layout::left_to_right(Align::Center), |ui| {
            if button("+").name(&format!("Add to {name}")).show(ui) {
                list.push(list.last().cloned().unwrap_or_else(|| self.catalogue.starter(of)));
                changed = true;
            }
            changed |= !list.is_empty() && sign(ui, "🗙", "Remove the last of", name) && list.pop().is_some();
        });
        changed
    }

    fn items(&self, ui: &mut Ui, name: &str, of: &Field, list: &mut Vec<Value>) -> bool {
        let (mut changed, count, mut moved) = (false, list.len(), None);
        let sources = sources(list, items(self.inherited));
        // Where the list has items of its own too, the others say that they are not.
        let is_mixed = !same(&list.as_slice().into(), self.inherited);
        for (index, (item, source)) in list.iter_mut().zip(sources).enumerate() {
            let (name, form) = (format!("{name}.{}", index + 1), self.inheriting(source));
            let is_inherited = is_mixed && same(item, source);
            let mut buttons = |ui: &mut Ui| {
                let up = index > 0 && sign(ui, "⏶", "Move up", &name);
                let down = index + 1 < count && sign(ui, "⏷", "Move down", &name);
                let to = if up { Some(index - 1) } else { down.then_some(index + 1) };
                if sign(ui, "🗙", "Remove", &name) || to.is_some() {
                    moved = Some((index, to));
                }
                if is_inherited {
                    widgets::origin(ui, "inherited");
                }
            };
            if is_nested(of) {
                widgets::card(ui).show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    ui.horizontal(|ui| {
                        text::note(ui, format!("{}.", index + 1));
                        buttons(ui);
                        text::aside(ui, self.doc_of_item(of, item));
                    });
                    changed |= form.control(ui, &name, of, item);
                });
            } else {
                ui.horizontal(|ui| {
                    changed |= form.control(ui, &name, of, item);
                    buttons(ui);
                });
            }
        }
        match moved {
            Some((from, Some(to))) => list.swap(from, to),
            Some((from, None)) => drop(list.remove(from)),
            None => {}
        }
        list.extend(self.new_item(ui, name, of));
        changed || moved.is_some() || list.len() != count
    }

    /// What the prototype that it is mostly about says of itself, or else the doc of every item.
    fn doc_of_item<'b>(&'b self, of: &'b Field, item: &Value) -> &'b str {
        let chosen = lead(of).and_then(|(key, _)| self.catalogue.prototypes.get(text(&item[key])));
        chosen.map(|prototype| &prototype.doc).filter(|doc| !doc.is_empty()).unwrap_or(&of.doc)
    }

    /// Where an item is a prototype, or is mostly about one, adding it is choosing that.
    fn new_item(&self, ui: &mut Ui, name: &str, of: &Field) -> Option<Value> {
        // Lists lie inside lists, so each button says which it adds to.
        let key = widgets::label_of(name.rsplit('.').next().unwrap_or(name));
        let label = if is_nested(of) { format!("Add to “{key}”") } else { "Add".into() };
        let (name, lead) = (format!("Add to {name}"), lead(of));
        let Kind::Prototype(with) = &lead.map_or(of, |(_, member)| member).kind else {
            return button(&label).name(&name).show(ui).then(|| self.catalogue.starter(of));
        };
        let chosen = picker::menu(ui, self.sprites, &label, &name, || self.prototypes(with.as_deref()))?;
        let Some((key, _)) = lead else { return Some(chosen) };
        let mut item = self.catalogue.starter(of);
        value::put(&mut item, key, chosen);
        Some(item)
    }

    pub(super) fn map(&self, ui: &mut Ui, name: &str, of: &Field, value: &mut Value) -> bool {
        let (before, mut changed) = (value.clone(), false);
        let of = &Field { required: true, ..of.clone() };
        for (key, item) in members(&before) {
            let (name, mut item, mut removed) = (format!("{name}.{key}"), item.clone(), false);
            let form = self.inheriting(&self.inherited[key]);
            let row = Row { name: &name, key, marked: !same(&item, form.inherited) };
            if form.row(ui, row, of, &mut item, |ui| removed = sign(ui, "🗙", "Remove", &name)) || removed {
                value::put(value, key, if removed { Value::Null } else { item });
                changed = true;
            }
        }
        ui.horizontal(|ui| {
            text::note(ui, "Add one called");
            let fresh = |key: &str| {
                if before.get(key).is_none() {
                    Ok(key.into())
                } else {
                    Err(Invalid("It is there already.".into()))
                }
            };
            if let Some(key) = entry(&format!("Add to {name}"), 100.0).show(ui, "", fresh) {
                value::put(value, text(&key), self.catalogue.starter(of));
                changed = true;
            }
        });
        changed
    }
}
