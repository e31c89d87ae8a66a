//! The tools above the map, and the line of help below it.

use egui::{Event, Key, Ui};
use moonkeep_ui::controls::{Button, button};
use moonkeep_ui::text;

use super::MapPage;
use super::tools::{Tool, cell};
use crate::map::Map;

const TOOLS: [(Tool, &str); 6] = [
    (Tool::Paint, "Paint"),
    (Tool::Rectangle, "Rectangle"),
    (Tool::Fill, "Fill"),
    (Tool::Erase, "Erase"),
    (Tool::Select, "Select"),
    (Tool::Regions, "Regions"),
];
const ALWAYS: &str = "The wheel zooms, and the arrows or the middle button scroll. P plays from the pointer.";

fn help(tool: Tool) -> &'static str {
    match tool {
        Tool::Paint => "Drag to draw; the right button rubs out.",
        Tool::Rectangle => "Drag to fill a rectangle, or to put walls round one.",
        Tool::Fill => "Click to fill an area of like cells.",
        Tool::Erase => "Drag to rub out on the chosen layer.",
        Tool::Select => "Click a cell to change what stands there; drag round a group to name or copy it.",
        Tool::Regions => "Drag to draw a region. Click one, and then drag it or its corners.",
        Tool::Paste => "Click where the copy goes.",
    }
}

fn is_paste(event: &Event) -> bool {
    match event {
        // The window reports no press of Ctrl+V, but only the clipboard's text and the release.
        Event::Key { key: Key::V, modifiers, .. } => modifiers.command,
        _ => matches!(event, Event::Paste(_)),
    }
}

impl MapPage {
    pub(super) fn toolbar(&mut self, ui: &mut Ui, map: &mut Map, ours: bool) {
        if !ours {
            self.tool = Tool::Select;
        }
        ui.horizontal_wrapped(|ui| {
            for (tool, name) in TOOLS {
                let button = button(name).selected(self.tool == tool);
                if button.enabled(ours || tool == Tool::Select).hint(help(tool)).show(ui) {
                    self.tool = tool;
                    // Delete would clear the selected cells along with a region.
                    self.selection.take_if(|_| tool == Tool::Regions);
                }
            }
            ui.separator();
            self.clipboard(ui, map, ours);
            ui.separator();
            self.fitted &= !button("Fit").hint("Show the whole map").show(ui);
            // These are cut short and never wrap, so that the map stays still under the pointer.
            ui.horizontal(|ui| {
                text::note(ui, format!("{}×{}", map.size().0, map.size().1));
                if let Some((x, y)) = self.pointer.map(cell).filter(|cell| map.contains(*cell)) {
                    text::note(ui, format!("x {x}, y {y}"));
                }
            });
        });
    }

    fn clipboard(&mut self, ui: &mut Ui, map: &mut Map, ours: bool) {
        let typing =
            ui.ctx().wants_keyboard_input() || ui.memory(|memory| memory.top_modal_layer().is_some());
        let events = if typing { Vec::new() } else { ui.input(|input| input.events.clone()) };
        let mut asked = |button: Button, enabled: bool, is_its_key: fn(&Event) -> bool| {
            button.enabled(enabled).show(ui) || enabled && events.iter().any(is_its_key)
        };
        let selected = self.selection.is_some();
        let copy = asked(button("Copy"), selected, |event| *event == Event::Copy);
        let cut = asked(button("Cut"), selected && ours, |event| *event == Event::Cut);
        if asked(button("Paste").selected(self.tool == Tool::Paste), self.clip.is_some() && ours, is_paste) {
            self.tool = Tool::Paste;
        }
        let Some((a, b)) = self.selection else { return };
        if copy || cut {
            self.clip = Some(map.copy(a, b));
        }
        if cut || ours && !typing && ui.input(|input| input.key_pressed(Key::Delete)) {
            map.clear(a, b);
            self.done = Some("Clear part of the map");
        }
    }

    pub(super) fn hints(&self, ui: &mut Ui, ours: bool) {
        let first = if ours {
            help(self.tool)
        } else {
            "This map belongs to another mod: duplicate it to draw on it."
        };
        text::aside(ui, &format!("{first}   {ALWAYS}"));
    }
}
