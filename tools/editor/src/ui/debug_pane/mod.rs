//! The debugger in the code pane: breakpoints in the gutter, and beside a playtest the steps, calls and variables.

mod gutter;
mod supervised;
mod variables;

use std::cell::RefCell;
use std::rc::Rc;

use egui::{Label, RichText, ScrollArea, TopBottomPanel, Ui};
pub use gutter::Rows;
use moonkeep_debugger::{Breakpoint, Debugger, Event, Motion, Reason, Stop, Trigger};
use moonkeep_sim::Session;
use moonkeep_ui::controls::button;
use moonkeep_ui::screen::SharedSupervisor;
use moonkeep_ui::{text, text_box, theme};
use supervised::Supervised;
use variables::Variables;

use super::state::EditorState;
use super::widgets;
use crate::catalogue::Line;

/// Each with its label, its name and its hint.
const STEPS: [(Motion, &str, &str, &str); 5] = [
    (Motion::Over, "Over", "Step over", "To the next line of this function"),
    (Motion::In, "Into", "Step into", "To the next line that runs, inside any call"),
    (Motion::Out, "Out", "Step out", "To the next line of the caller"),
    (Motion::Back, "Back", "Step back", "To the line that ran before this one"),
    (Motion::Reverse, "Reverse", "Reverse continue", "Back in time, to the last breakpoint that was passed"),
];

#[derive(Default)]
pub struct DebugPane {
    shared: Rc<RefCell<Supervised>>,
    /// The call that is chosen.
    frame: usize,
    variables: Variables,
    gutter: gutter::Gutter,
}

fn file_of(stop: &Stop, frame: usize) -> Option<Line> {
    let (mod_name, path) = stop.frames.get(frame)?.file.split_once('/')?;
    Some(Line { mod_name: mod_name.into(), path: path.into(), number: 0 })
}

impl DebugPane {
    pub fn supervisor(&self) -> SharedSupervisor {
        self.shared.clone()
    }

    pub fn begin(&mut self, playtest: &Session) {
        self.shared.borrow_mut().0.begin(playtest);
    }

    pub fn end(&mut self) {
        self.shared.borrow_mut().0.detach();
    }

    /// Keeps up with a playtest, and gives the file to show if it has just stopped. A fault is a stop only while the
    /// pane `is_open`.
    pub fn follow(
        &mut self,
        session: &mut Session,
        state: &mut EditorState,
        is_open: bool,
    ) -> Option<Option<Line>> {
        let debugger = &mut self.shared.borrow_mut().0;
        debugger.stops_on_faults = is_open;
        debugger.poll(Some(session));
        let mut shown = None;
        for event in debugger.take_events() {
            match (event, debugger.stop()) {
                (Event::Stopped, Some(stop)) => {
                    self.frame = 0;
                    self.variables.forget_values();
                    // The person is typing, and must stay where they are.
                    let is_typing = stop.reason == Reason::Reload;
                    self.gutter.light(stop, 0, !is_typing);
                    shown = (!is_typing).then(|| file_of(stop, 0));
                }
                // The window shows a fault.
                (Event::Problem(problem), _) if session.fault().is_none() => state.tell(problem),
                _ => {}
            }
        }
        shown
    }

    /// Takes the top and the bottom of the pane. It gives the file of a call that has been chosen.
    pub fn show(&mut self, ui: &mut Ui, state: &mut EditorState) -> Option<Line> {
        let shared = self.shared.clone();
        let debugger = &mut shared.borrow_mut().0;
        let motion = ui.horizontal_wrapped(|ui| buttons(ui, debugger)).inner;
        let mut chosen = None;
        let bare = egui::Frame::new().inner_margin(egui::Margin { top: 6, ..Default::default() });
        if let Some(stop) = debugger.stop().cloned() {
            let panel = TopBottomPanel::bottom("stop")
                .frame(bare)
                .resizable(true)
                .default_height(270.0)
                .min_height(120.0);
            panel.show_inside(ui, |ui| {
                headline(ui, &stop);
                self.conditions(ui, debugger);
                ScrollArea::vertical().id_salt("stop").auto_shrink(false).show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    chosen = self.calls(ui, &stop);
                    self.variables.show(ui, debugger, self.frame, state);
                });
            });
        } else if self.gutter.chosen(debugger).is_some() || !debugger.breakpoints.writes().is_empty() {
            TopBottomPanel::bottom("conditions")
                .frame(bare)
                .show_inside(ui, |ui| self.conditions(ui, debugger));
        }
        // Only now, so that the panel is there in every frame of a step.
        motion.into_iter().for_each(|motion| debugger.resume(motion));
        chosen
    }

    fn calls(&mut self, ui: &mut Ui, stop: &Stop) -> Option<Line> {
        let mut chosen = None;
        for (place, frame) in stop.frames.iter().enumerate() {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            let title = format!("{}:{}  {}", frame.file, frame.line, frame.title());
            if ui.selectable_label(place == self.frame, title).clicked() {
                self.frame = place;
                self.variables.forget_values();
                self.gutter.light(stop, place, true);
                chosen = file_of(stop, place);
            }
        }
        chosen
    }

    /// That of the breakpoint that was set last, and the values that are watched.
    fn conditions(&mut self, ui: &mut Ui, debugger: &mut Debugger) {
        if let Some((id, breakpoint)) = self.gutter.chosen(debugger) {
            ui.horizontal(|ui| {
                text::note(ui, format!("Line {} stops", breakpoint.line().unwrap_or(0)));
                let entry = text_box::entry("Condition", ui.available_width())
                    .placeholder("always, or if this is true");
                if let Some(typed) =
                    entry.one_line(500).show_text(ui, breakpoint.condition.as_deref().unwrap_or(""))
                {
                    debugger.breakpoints.set_condition(id, crate::value::text(&typed));
                }
            });
        }
        let mut writes: Vec<Breakpoint> =
            debugger.breakpoints.writes().iter().map(|(_, it)| it.clone()).collect();
        let count = writes.len();
        writes.retain(|breakpoint| {
            let Trigger::Write(path) = &breakpoint.trigger else { return true };
            !widgets::removable(ui, "Stop watching", path, |ui| {
                text::note(ui, format!("Stops when {path} changes"))
            })
        });
        if writes.len() < count {
            debugger.breakpoints.set_writes(writes);
        }
    }

    /// Draws a file's breakpoints and the lit line, and takes clicks beside its lines.
    pub fn gutter(&mut self, ui: &mut Ui, at: &Line, text: &str, rows: &Rows) {
        if at.path.ends_with(".lua") {
            self.gutter.show(
                ui,
                &mut self.shared.borrow_mut().0,
                &format!("{}/{}", at.mod_name, at.path),
                text,
                rows,
            );
        }
    }
}

fn buttons(ui: &mut Ui, debugger: &mut Debugger) -> Option<Motion> {
    let (is_stopped, mut pressed) = (debugger.stop().is_some(), None);
    if is_stopped {
        if button("Continue").size(84.0, 26.0).primary().hint("To the next breakpoint").show(ui) {
            pressed = Some(Motion::Continue);
        }
    } else if button("Break").size(84.0, 26.0).hint("Stops at the next line that runs").show(ui) {
        debugger.pause();
    }
    for (motion, label, name, hint) in STEPS {
        if motion == Motion::Back {
            ui.separator();
        }
        if button(label).name(name).hint(hint).enabled(is_stopped).show(ui) {
            pressed = Some(motion);
        }
    }
    if debugger.is_searching() {
        text::aside(ui, "Searching the past…");
    } else if debugger.breakpoints.is_empty() && !is_stopped {
        text::aside(ui, "Click a line's number");
    }
    pressed
}

fn headline(ui: &mut Ui, stop: &Stop) {
    let (what, colour) = match (&stop.reason, &stop.detail) {
        (Reason::Fault(fault), _) => (widgets::sentence(fault), theme::ALARM),
        (_, Some(detail)) => (detail.replace('→', "became"), widgets::accent(ui)),
        _ if stop.frames.is_empty() => ("no line is running".into(), widgets::accent(ui)),
        (Reason::Entry, _) => ("this is the beginning".into(), widgets::accent(ui)),
        (Reason::Reload, _) => ("begun again, with your edit".into(), widgets::accent(ui)),
        _ => ("the lit line runs next".into(), widgets::accent(ui)),
    };
    ui.add(Label::new(RichText::new(format!("Tick {}: {what}", stop.tick)).color(colour)).wrap());
}
