//! A form for any field, made from its declaration. It changes a value in place, and says whether it did.

use egui::{Align, Color32, Label, Layout, Rect, RichText, ScrollArea, Sense, StrokeKind, Ui, Vec2, WidgetType, vec2};
use serde_json::{Value, json};

use super::sprites::{self, Sprites, pair};
use super::widgets::{self, Choice, entry, picker, sign, spoken};
use crate::catalogue::Catalogue;
use crate::field::{Field, Kind};
use crate::{Workspace, lua};
use crate::value::{self, items, members, same, short, text};

pub const LABEL_WIDTH: f32 = 112.0;
const NUMBER_WIDTH: f32 = 56.0;
const TEXT_WIDTH: f32 = 330.0;

#[derive(Clone, Copy)]
pub struct Form<'a> {
    pub catalogue: &'a Catalogue,
    pub sprites: &'a Sprites,
    /// The open mod, whose things are listed first.
    own: &'a str,
    /// The nearest table around this field that has a `sheet`, from which a `cell` is picked.
    look: &'a Value,
}

/// The start of a field's line.
pub struct Row<'a> {
    /// Its whole path, such as `spell.on_use.1.target`.
    pub name: &'a str,
    /// Whether it is marked as set here.
    pub marked: bool,
}

fn is_nested(field: &Field) -> bool {
    match &field.kind {
        Kind::List(of) => is_nested(of),
        kind => matches!(kind, Kind::Record(_) | Kind::Map(_)),
    }
}

fn replace(value: &mut Value, new: Option<Value>) -> bool {
    new.map(|new| *value = new).is_some()
}

fn plain(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        _ => lua::write(value),
    }
}

impl<'a> Form<'a> {
    pub fn of(workspace: &'a Workspace, sprites: &'a Sprites) -> Form<'a> {
        Form { catalogue: workspace.catalogue(), sprites, own: workspace.name(), look: &Value::Null }
    }

    /// The form for the members of this table.
    pub fn within<'b>(&self, table: &'b Value) -> Form<'b>
    where
        'a: 'b,
    {
        Form { look: if table["sheet"].is_string() { table } else { self.look }, ..*self }
    }

    /// A field with its label and doc. `after` adds to its first line.
    pub fn row(&self, ui: &mut Ui, row: Row, field: &Field, value: &mut Value, after: impl FnOnce(&mut Ui)) -> bool {
        let (name, mut changed) = (row.name, false);
        ui.horizontal_top(|ui| {
            let colour = if row.marked { widgets::accent(ui) } else { ui.visuals().text_color() };
            let label = Label::new(RichText::new(spoken(name.rsplit('.').next().unwrap_or(name))).color(colour));
            ui.allocate_ui_with_layout(vec2(LABEL_WIDTH, 24.0), Layout::left_to_right(Align::Center), |ui| {
                ui.set_min_size(vec2(LABEL_WIDTH, 24.0));
                let label = ui.add(label.truncate());
                if !field.doc.is_empty() {
                    label.on_hover_text(&field.doc);
                }
            });
            if !is_nested(field) {
                changed = self.control(ui, name, field, value);
            }
            ui.horizontal(|ui| {
                after(ui);
                widgets::aside(ui, &field.doc);
            });
        });
        if is_nested(field) {
            changed = ui.indent(name, |ui| self.control(ui, name, field, value)).inner;
        }
        changed
    }

    pub fn prototypes(&self, with: Option<&str>) -> Vec<Choice> {
        let mut all: Vec<_> = self.catalogue.with(with).collect();
        all.sort_by_key(|each| (value::mod_of(&each.name) != self.own, each.title.to_lowercase()));
        all.into_iter().map(Choice::of).collect()
    }

    pub fn prototype(&self, name: &Value) -> Choice {
        self.catalogue.prototypes.get(text(name)).map_or_else(|| Choice::new(Value::Null, "None"), Choice::of)
    }

    fn control(&self, ui: &mut Ui, name: &str, field: &Field, value: &mut Value) -> bool {
        let room = (ui.available_width() - 70.0).clamp(90.0, TEXT_WIDTH);
        // With a default, nil would give that; `false` is how Lua says that there is none.
        let nothing = if field.default.is_null() { Value::Null } else { false.into() };
        let none = (!field.required).then(|| Choice::new(nothing, "None"));
        let of_name = |name: &Value| Choice::new(name.clone(), name.as_str().map_or("None", short));
        let new = match &field.kind {
            Kind::Number { .. } => entry(ui, name, &plain(value), NUMBER_WIDTH, |typed| field.read_number(typed)),
            Kind::Text => entry(ui, name, text(value), room, |typed| Ok(typed.into())),
            Kind::Boolean => {
                let mut on = *value == true;
                let clicked = ui.horizontal(|ui| widgets::named(ui.checkbox(&mut on, ""), WidgetType::Checkbox, name));
                clicked.inner.changed().then_some(on.into())
            }
            Kind::Colour => self.colour(ui, name, value),
            Kind::Choice(options) => {
                let choice = |option: &Value| Choice::new(option.clone(), spoken(&plain(option)));
                let none = none.filter(|_| field.default.is_null());
                picker(ui, self.sprites, name, &choice(value), || none.into_iter().chain(options.iter().map(choice)).collect())
            }
            Kind::Prototype(with) => picker(ui, self.sprites, name, &self.prototype(value), || {
                none.into_iter().chain(self.prototypes(with.as_deref())).collect()
            }),
            Kind::Reference(kind) => picker(ui, self.sprites, name, &of_name(value), || {
                let all = self.catalogue.definitions(kind).map(|(name, _)| name);
                let choice = |name: &String| Choice { detail: value::mod_of(name).into(), ..Choice::new(&**name, short(name)) };
                none.into_iter().chain(all.map(choice)).collect()
            }),
            Kind::Asset => picker(ui, self.sprites, name, &of_name(value), || {
                let all = self.catalogue.assets().into_iter().map(|name| Choice::new(name.clone(), name));
                none.filter(|_| field.default.is_null()).into_iter().chain(all).collect()
            }),
            Kind::List(of) => return self.list(ui, name, of, value),
            Kind::Map(of) => return self.map(ui, name, of, value),
            Kind::Record(_) if value.is_null() => {
                widgets::named(ui.button("Set"), WidgetType::Button, name).clicked().then(|| self.catalogue.starter(field))
            }
            Kind::Record(_) => return self.record(ui, name, field, value),
            Kind::Code => {
                ui.horizontal(|ui| widgets::note(ui, "Set in Lua"));
                None
            }
            Kind::Any => {
                let shown = if value.is_null() { String::new() } else { lua::write(value) };
                entry(ui, name, &shown, room, |typed| match typed.trim() {
                    "" => Ok(Value::Null),
                    _ => Ok(lua::read_value(typed).unwrap_or_else(|| typed.into())),
                })
            }
        };
        replace(value, new)
    }

    fn colour(&self, ui: &mut Ui, name: &str, value: &Value) -> Option<Value> {
        let is_colour = |typed: &str| match typed.strip_prefix('#') {
            Some(digits) => [6, 8].contains(&digits.len()) && digits.chars().all(|each| each.is_ascii_hexdigit()),
            None => !typed.is_empty() && typed.chars().all(|each| each.is_ascii_alphanumeric() || each == '_'),
        };
        let current = Color32::from_hex(text(value)).unwrap_or(Color32::GRAY);
        let swatch = ui.add(egui::Button::new("").fill(current).min_size(vec2(28.0, 24.0)));
        let picked = widgets::popup(ui, &swatch, |ui| {
            let mut colour = ui.data(|data| data.get_temp(swatch.id)).filter(|_| !swatch.clicked()).unwrap_or(current);
            ui.set_width(240.0);
            ui.spacing_mut().slider_width = 240.0;
            egui::color_picker::color_picker_color32(ui, &mut colour, egui::color_picker::Alpha::Opaque);
            ui.data_mut(|data| data.insert_temp(swatch.id, colour));
            ui.button("Use this colour").clicked().then(|| colour.to_hex()[..7].into())
        });
        let refusal = || "This must be a colour, such as #c04020 or gold.".to_owned();
        picked.or(entry(ui, name, text(value), 84.0, |typed| is_colour(typed.trim()).then(|| typed.trim().into()).ok_or_else(refusal)))
    }

    fn record(&self, ui: &mut Ui, name: &str, field: &Field, value: &mut Value) -> bool {
        let (before, mut changed) = (value.clone(), false);
        let (form, chosen) = (self.within(&before), self.catalogue.chosen(field, &before));
        for (key, declared) in field.members() {
            let (mut member, mut declared) = (before[key].clone(), declared.clone());
            let marked = !same(&member, &declared.default);
            if let Some(chosen) = chosen.as_ref().filter(|chosen| chosen.member != key) {
                if !marked && chosen.shows.as_ref().is_some_and(|shows| !shows.contains(&key.as_str())) {
                    continue;
                }
                if let Some((_, with)) = chosen.narrows.iter().find(|(narrowed, _)| narrowed == key) {
                    declared.kind = Kind::Prototype(Some((*with).into()));
                }
            }
            if form.row(ui, Row { name: &format!("{name}.{key}"), marked }, &declared, &mut member, |_| {}) {
                value::put(value, key, member);
                changed = true;
            }
        }
        changed
    }

    fn list(&self, ui: &mut Ui, name: &str, of: &Field, value: &mut Value) -> bool {
        let (mut list, mut changed) = (items(value).to_vec(), false);
        let of = &Field { required: true, ..of.clone() };
        match of.kind {
            Kind::Number { .. } if name.ends_with(".cell") && self.look["sheet"].is_string() => {
                return replace(value, self.cell(ui, name, value));
            }
            Kind::Number { .. } => drop(ui.horizontal_wrapped(|ui| changed = self.numbers(ui, name, of, &mut list))),
            _ => drop(ui.vertical(|ui| changed = self.items(ui, name, of, &mut list))),
        }
        changed && replace(value, Some(list.into()))
    }

    fn numbers(&self, ui: &mut Ui, name: &str, of: &Field, list: &mut Vec<Value>) -> bool {
        let mut changed = false;
        ui.spacing_mut().item_spacing.x = 3.0;
        for (item, number) in list.iter_mut().zip(1..) {
            let new = entry(ui, &format!("{name}.{number}"), &plain(item), 30.0, |typed| of.read_number(typed));
            changed |= replace(item, new);
        }
        if widgets::named(ui.button("+"), WidgetType::Button, &format!("Add to {name}")).clicked() {
            list.push(list.last().cloned().unwrap_or_else(|| self.catalogue.starter(of)));
            changed = true;
        }
        changed | (!list.is_empty() && sign(ui, "🗙", "Remove the last of", name) && list.pop().is_some())
    }

    fn items(&self, ui: &mut Ui, name: &str, of: &Field, list: &mut Vec<Value>) -> bool {
        let (mut changed, count, mut moved) = (false, list.len(), None);
        for (index, item) in list.iter_mut().enumerate() {
            let name = format!("{name}.{}", index + 1);
            let mut buttons = |ui: &mut Ui| {
                let up = index > 0 && sign(ui, "⏶", "Move up", &name);
                let down = index + 1 < count && sign(ui, "⏷", "Move down", &name);
                let to = if up { Some(index - 1) } else { down.then_some(index + 1) };
                if sign(ui, "🗙", "Remove", &name) || to.is_some() {
                    moved = Some((index, to));
                }
            };
            if is_nested(of) {
                widgets::card(ui).show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    ui.horizontal(|ui| {
                        widgets::note(ui, format!("{}.", index + 1));
                        buttons(ui);
                        widgets::aside(ui, &of.doc);
                    });
                    changed |= self.control(ui, &name, of, item);
                });
            } else {
                ui.horizontal(|ui| {
                    changed |= self.control(ui, &name, of, item);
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

    /// Where an item is a prototype, or is mostly about one, adding it is choosing that.
    fn new_item(&self, ui: &mut Ui, name: &str, of: &Field) -> Option<Value> {
        let (name, lead) = (format!("Add to {name}"), of.members().iter().find(|(_, member)| member.required));
        let Kind::Prototype(with) = &lead.map_or(of, |(_, member)| member).kind else {
            return widgets::named(ui.button("Add"), WidgetType::Button, &name).clicked().then(|| self.catalogue.starter(of));
        };
        let chosen = widgets::menu(ui, self.sprites, "Add", &name, || self.prototypes(with.as_deref()))?;
        let Some((key, _)) = lead else { return Some(chosen) };
        let mut item = self.catalogue.starter(of);
        value::put(&mut item, key, chosen);
        Some(item)
    }

    fn map(&self, ui: &mut Ui, name: &str, of: &Field, value: &mut Value) -> bool {
        let (before, mut changed) = (value.clone(), false);
        let of = &Field { required: true, ..of.clone() };
        for (key, item) in members(&before) {
            let (name, mut item, mut removed) = (format!("{name}.{key}"), item.clone(), false);
            let row = Row { name: &name, marked: false };
            if self.row(ui, row, of, &mut item, |ui| removed = sign(ui, "🗙", "Remove", &name)) || removed {
                value::put(value, key, if removed { Value::Null } else { item });
                changed = true;
            }
        }
        ui.horizontal(|ui| {
            widgets::note(ui, "Add one called");
            let fresh = |key: &str| if before.get(key).is_none() { Ok(key.into()) } else { Err("It is there already.".into()) };
            if let Some(key) = entry(ui, &format!("Add to {name}"), "", 100.0, fresh) {
                value::put(value, text(&key), self.catalogue.starter(of));
                changed = true;
            }
        });
        changed
    }

    /// Picks a cell from the picture of its sheet.
    fn cell(&self, ui: &mut Ui, name: &str, value: &Value) -> Option<Value> {
        let (current, camera) = (pair(value, Vec2::ZERO), self.catalogue.camera.cell);
        let button = ui.button(format!("Column {}, row {}  ⏷", current.x, current.y));
        widgets::popup(ui, &widgets::named(button, WidgetType::ComboBox, name), |ui| {
            let sheet = self.sprites.sheet(text(&self.look["sheet"]))?;
            let unit = pair(&self.look["size"], vec2(camera.x, camera.y)).max(Vec2::splat(1.0));
            let scale = if unit.max_elem() > 64.0 { 64.0 / unit.max_elem() } else { (64.0 / unit.max_elem()).floor() };
            let room = (sheet.size() * scale).min(vec2(560.0, 330.0));
            ui.set_width(room.x);
            let area = ScrollArea::both().max_width(room.x).max_height(room.y).min_scrolled_height(room.y);
            area.show(ui, |ui| {
                let (rect, response) = ui.allocate_exact_size(sheet.size() * scale, Sense::click());
                ui.painter().image(sheet.texture(ui.ctx()), rect, sprites::WHOLE, Color32::WHITE);
                let under = response.interact_pointer_pos().or(response.hover_pos());
                let under = under.map(|at| ((at - rect.min) / scale / unit).floor());
                for (cell, colour) in [(Some(current), widgets::accent(ui)), (under, Color32::WHITE)] {
                    let frame = cell.map(|cell| Rect::from_min_size(rect.min + cell * unit * scale, unit * scale));
                    frame.map(|frame| ui.painter().rect_stroke(frame, 2, (2.0, colour), StrokeKind::Inside));
                }
                let clicked = widgets::named(response, WidgetType::ImageButton, "Sheet").clicked();
                under.filter(|_| clicked).map(|cell| json!([cell.x as u32, cell.y as u32]))
            })
            .inner
        })
    }
}
