//! The tool that draws, moves and resizes regions, and the list of them beside the map.

use egui::{Color32, Event, Key, Painter, PointerButton, Pos2, Rect, Ui, Vec2};
use moonkeep_ui::controls::button;
use moonkeep_ui::form::{FormBuilder, Row};
use moonkeep_ui::picker::Choice;
use moonkeep_ui::text;
use moonkeep_ui::text_box::{self, Invalid, entry};

use super::map_view::MapView;
use super::tools::cell;
use crate::field::{Field, Kind};
use crate::map::{Cell, Map, Region};
use crate::trigger::templates::free_name;
use crate::ui::widgets;
use crate::value::text;

/// How near a corner the pointer must be to take hold of it, in pixels.
const REACH: f32 = 8.0;
const NAME_BOX: &str = "Region's name";

#[derive(Default)]
pub struct RegionTool {
    selected: Option<usize>,
    drag: Option<Drag>,
    /// Whether the selected one is new, so that its name is to be typed.
    is_new: bool,
}

/// What was done to a map's regions or names.
pub enum Outcome {
    Changed(&'static str),
    Renamed { is_region: bool, old: String, new: String },
}

struct Drag {
    /// In cells, with fractions.
    from: Vec2,
    to: Vec2,
    hold: Hold,
}

enum Hold {
    Nothing,
    Whole(Region),
    /// The corner that moves, and the one that stays.
    Corner(Region, Cell, Cell),
}

impl Drag {
    /// The rectangle as it would be if the button were let go now.
    fn shape(&self, map: &Map) -> Option<Region> {
        let ((width, height), (right, down)) = (map.size(), cell(self.to - self.from));
        let within = |(x, y): Cell| (x.clamp(0, width - 1), y.clamp(0, height - 1));
        match &self.hold {
            Hold::Nothing => Region::new("", cell(self.from), cell(self.to)).moved_within((0, 0), map.size()),
            Hold::Corner(region, (x, y), fixed) => {
                Some(Region::new(&region.name, within((x + right, y + down)), *fixed))
            }
            Hold::Whole(region) => {
                let x = (region.x + right).min(width - region.width).max(0);
                Some(Region { x, y: (region.y + down).min(height - region.height).max(0), ..region.clone() })
            }
        }
    }
}

/// Of those that hold a cell, the smallest, since a larger one may cover it.
pub fn region_at(map: &Map, cell: Cell) -> Option<usize> {
    let holding = map.regions.iter().enumerate().filter(|(_, region)| region.contains(cell));
    holding
        .min_by_key(|(_, region)| i64::from(region.width) * i64::from(region.height))
        .map(|(index, _)| index)
}

/// Adds it under a name that nothing on the map has, and returns that.
pub fn add_region(map: &mut Map, region: Region) -> String {
    let name = free_name("region", |name| map.has_name(name));
    map.regions.push(Region { name: name.clone(), ..region });
    name
}

/// A box for the name of a region or a thing. It returns a new one.
pub fn name_box(ui: &mut Ui, name: &str, current: &str, may_be_empty: bool) -> Option<String> {
    let read = |typed: &str| match typed.trim() {
        "" if !may_be_empty => Err(Invalid("It needs a name.".into())),
        typed => Ok(typed.into()),
    };
    let typed = entry(name, 170.0).one_line(64).placeholder("None").show(ui, current, read)?;
    Some(text(&typed).to_owned()).filter(|new| new != current)
}

/// Renames every rectangle of a region.
pub fn rename_region(map: &mut Map, old: &str, new: &str) {
    map.regions.iter_mut().filter(|each| each.name == old).for_each(|each| each.name = new.into());
}

impl RegionTool {
    pub fn event(
        &mut self,
        event: &Event,
        is_over: impl Fn(Pos2) -> bool,
        view: &MapView,
        map: &mut Map,
    ) -> Option<Outcome> {
        match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. }
                if is_over(pos) =>
            {
                let (place, selected) =
                    (view.to_map(pos), self.selected.and_then(|index| map.regions.get(index)));
                let hold = selected.map_or(Hold::Nothing, |region| {
                    let [(left, top), (right, bottom)] = region.corners();
                    let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
                    match view.grips(region).iter().position(|grip| grip.distance(pos) <= REACH) {
                        Some(held) => Hold::Corner(region.clone(), corners[held], corners[(held + 2) % 4]),
                        None if region.contains(cell(place)) => Hold::Whole(region.clone()),
                        None => Hold::Nothing,
                    }
                });
                self.drag = Some(Drag { from: place, to: place, hold });
            }
            Event::PointerMoved(at) => self.drag.iter_mut().for_each(|drag| drag.to = view.to_map(at)),
            Event::PointerButton { button: PointerButton::Primary, pressed: false, .. } => {
                return self.let_go(map);
            }
            _ => {}
        }
        None
    }

    fn let_go(&mut self, map: &mut Map) -> Option<Outcome> {
        let drag = self.drag.take()?;
        if cell(drag.from) == cell(drag.to) && !matches!(drag.hold, Hold::Corner(..)) {
            self.selected = region_at(map, cell(drag.to));
            return None;
        }
        let shape = drag.shape(map)?;
        if let Hold::Nothing = drag.hold {
            add_region(map, shape);
            (self.selected, self.is_new) = (Some(map.regions.len() - 1), true);
            return Some(Outcome::Changed("Draw a region"));
        }
        *map.regions.get_mut(self.selected?)? = shape;
        Some(Outcome::Changed("Move a region"))
    }

    pub fn paint(&self, painter: &Painter, view: &MapView, map: &Map) {
        let dragged = self.drag.as_ref().filter(|drag| drag.from != drag.to).and_then(|drag| drag.shape(map));
        let Some(region) = dragged.as_ref().or_else(|| map.regions.get(self.selected?)) else { return };
        view.paint_region(painter, region, true);
        for grip in view.grips(region) {
            painter.rect_filled(Rect::from_center_size(grip, Vec2::splat(REACH)), 1, Color32::WHITE);
        }
    }

    pub fn list(&mut self, ui: &mut Ui, map: &mut Map) -> Option<Outcome> {
        widgets::heading(ui, "Regions");
        let selected = self.selected.filter(|index| *index < map.regions.len());
        let outcome = selected.map(|index| {
            widgets::card(ui).show(ui, |ui| ui.push_id(index, |ui| self.form(ui, map, index)).inner).inner
        });
        if map.regions.is_empty() {
            text::note(
                ui,
                "A region is a part of the map with a name, for triggers to use. Drag on the map to draw one.",
            );
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, Region { name, width, height, .. }) in map.regions.iter().enumerate() {
            let row = Choice { detail: format!("{width}×{height}"), ..Choice::new(index, name) };
            if row
                .row(ui, &(), &format!("Region {name}"), selected == Some(index), ui.available_width())
                .is_pressed
            {
                self.selected = Some(index);
            }
        }
        outcome.flatten()
    }

    fn form(&mut self, ui: &mut Ui, map: &mut Map, index: usize) -> Option<Outcome> {
        let (mut region, mut outcome, (width, height)) = (map.regions[index].clone(), None, map.size());
        if std::mem::take(&mut self.is_new) {
            let id = ui.id().with(NAME_BOX);
            text_box::select(ui, id, 0..region.name.len());
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        if let Some(new) = name_box(ui, NAME_BOX, &region.name, false) {
            rename_region(map, &region.name, &new);
            return Some(Outcome::Renamed { is_region: true, old: region.name, new });
        }
        let (x, y) = (region.x, region.y);
        let rows = [
            ("Left", &mut region.x, 0, width - 1),
            ("Top", &mut region.y, 0, height - 1),
            ("Width", &mut region.width, 1, width - x),
            ("Height", &mut region.height, 1, height - y),
        ];
        for (label, number, min, max) in rows {
            let kind = Kind::Number { whole: true, min: Some(min.into()), max: Some(max.into()) };
            let (field, builder) = (Field { kind, required: true, ..Field::default() }, FormBuilder::COMPACT);
            let control = |ui: &mut Ui| {
                let new =
                    builder.control(ui, &format!("Region's {label}"), &field, &(*number).into(), &Vec::new());
                if let Some(new) = new.and_then(|new| new.as_i64()) {
                    (*number, outcome) = (new as i32, Some(Outcome::Changed("Move a region")));
                }
            };
            builder.row(ui, Row { label, ..Row::default() }, control, |_| {});
        }
        if let Some(region) = region.moved_within((0, 0), map.size()).filter(|_| outcome.is_some()) {
            map.regions[index] = region;
        }
        let is_typing =
            ui.ctx().wants_keyboard_input() || ui.memory(|memory| memory.top_modal_layer().is_some());
        if button("Delete the region").show(ui)
            || !is_typing && ui.input(|input| input.key_pressed(Key::Delete))
        {
            map.regions.remove(index);
            (self.selected, outcome) = (None, Some(Outcome::Changed("Delete a region")));
        }
        outcome
    }
}
