//! A trigger's steps as a list of sentences, with the buttons that add, move and copy them.

use egui::text::LayoutJob;
use egui::{Align, Color32, Event, FontId, Key, Modifiers, Rect, Sense, TextFormat, Ui, pos2, vec2};
use moonkeep_ui::controls::button;
use moonkeep_ui::theme::{self, Shades};
use moonkeep_ui::{click, probe, text};

use super::menu::menu;
use super::request::{Inputs, Request};
use super::values::StepForm;
use crate::lua::scripts;
use crate::lua::statements::Statement;
use crate::trigger::reading::Reading;
use crate::trigger::templates::Menu;
use crate::trigger::{Edit, Sentence, Tone, copy, neighbour};
use crate::ui::form::Form;
use crate::ui::widgets::{self, sign};

const INDENT: f32 = 22.0;
const PADDING: egui::Vec2 = vec2(8.0, 5.0);
const FLOW: Color32 = Color32::from_rgb(200, 160, 240);
const MENUS: [(Menu, &str, &str); 5] = [
    (Menu::Event, "Event", "an event"),
    (Menu::Condition, "If", "a condition"),
    (Menu::Action, "Action", "an action"),
    (Menu::Wait, "Wait", "a wait"),
    (Menu::Other, "More", "another step"),
];

pub struct Steps<'a, 'b> {
    pub reading: Reading<'a>,
    pub form: Form<'a>,
    pub is_ours: bool,
    pub selected: Option<&'b [usize]>,
    /// Whether the selected step has yet to be scrolled to.
    pub jumps: bool,
    /// The steps at which the playtest stands.
    pub waiting: &'b [Vec<usize>],
    pub clip: Option<&'b str>,
    pub inputs: &'b mut Inputs,
    pub requests: &'b mut Vec<Request>,
}

fn after(path: &[usize]) -> Vec<usize> {
    let mut next = path.to_vec();
    next.last_mut().into_iter().for_each(|index| *index += 1);
    next
}

fn indented<T>(ui: &mut Ui, depth: usize, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let shown = ui.horizontal_top(|ui| {
        ui.add_space(depth as f32 * INDENT);
        ui.vertical(contents).inner
    });
    let (rect, edge) = (shown.response.rect, Shades::of(ui.ctx()).faint);
    for level in 0..depth {
        ui.painter().vline(
            rect.left() + level as f32 * INDENT + 12.0,
            rect.expand(1.0).y_range(),
            (1.5, edge),
        );
    }
    shown.inner
}

fn job(ui: &Ui, sentence: &Sentence, width: f32) -> LayoutJob {
    let (mut job, shades) = (LayoutJob::default(), Shades::of(ui.ctx()));
    job.wrap.max_width = width;
    for (words, tone) in &sentence.words {
        let colour = match tone {
            Tone::Plain | Tone::Code => shades.text,
            Tone::Flow => FLOW,
            Tone::Value => shades.accent,
            Tone::Variable => theme::LINK,
            Tone::Missing => theme::ALARM,
            Tone::Aside => shades.dim,
        };
        let format = match tone {
            Tone::Code => {
                TextFormat { background: shades.well, ..TextFormat::simple(FontId::monospace(12.5), colour) }
            }
            _ => TextFormat::simple(FontId::proportional(15.0), colour),
        };
        job.append(words, 0.0, TextFormat { valign: Align::Center, ..format });
    }
    job
}

impl<'a> Steps<'a, '_> {
    pub fn show(&mut self, ui: &mut Ui) {
        let (body, gaps) = (self.reading.body, ui.spacing().item_spacing);
        ui.spacing_mut().item_spacing.y = 2.0;
        for sentence in self.reading.sentences() {
            let (path, branch, depth) = (&sentence.path[..], sentence.branch, sentence.path.len() / 2);
            let Some(step) = body.statement(path) else { continue };
            let is_selected = self.selected == Some(path);
            indented(ui, depth, |ui| {
                let row = self.sentence(ui, &sentence, step);
                if is_selected && self.is_ours {
                    let card = |ui: &mut Ui| {
                        ui.spacing_mut().item_spacing = gaps;
                        widgets::card(ui).show(ui, |ui| self.card(ui, path, step, branch));
                    };
                    // Its boxes keep what is being typed by their ids, whatever happens to the other steps.
                    ui.scope_builder(egui::UiBuilder::new().id_salt((path, branch)), card);
                }
                if is_selected && branch == 0 && self.jumps {
                    ui.scroll_to_rect(row.union(ui.min_rect()), None);
                }
            });
            if self.is_ours && step.blocks.get(branch).is_some_and(|block| block.statements.is_empty()) {
                let place = Vec::from_iter(path.iter().chain([&branch]).map(|index| (index + 1).to_string()))
                    .join(".");
                indented(ui, depth + 1, |ui| {
                    self.adder(ui, "Add", &format!(" inside {place}"), &[path, &[branch, 0]].concat())
                });
            }
        }
    }

    /// What adds a step at the end. It stands below the list, so that it never scrolls away.
    pub fn footer(&mut self, ui: &mut Ui) {
        let body = self.reading.body;
        self.adder(ui, "Add", "", &[body.statements.len()]);
        if body.statements.is_empty() {
            ui.add_space(8.0);
            text::note(
                ui,
                "Steps run from the top down. Most triggers begin with an event, and wait there until it comes.",
            );
        }
    }

    fn sentence(&mut self, ui: &mut Ui, sentence: &Sentence, step: &Statement) -> Rect {
        let (path, width, shades) = (&sentence.path, ui.available_width(), Shades::of(ui.ctx()));
        let is_waiting = self.waiting.contains(path);
        let room = width - 2.0 * PADDING.x - if is_waiting { 56.0 } else { 0.0 };
        let job = job(ui, sentence, room);
        let galley = ui.fonts(|fonts| fonts.layout_job(job));
        let (id, rect) = ui.allocate_space(vec2(width, galley.size().y + 2.0 * PADDING.y));
        let (is_selected, name) = (self.selected == Some(path), sentence.to_string());
        if is_waiting {
            ui.painter().rect(
                rect,
                4,
                theme::GOOD.gamma_multiply(0.22),
                (1.0, theme::GOOD),
                egui::StrokeKind::Inside,
            );
            let at = pos2(rect.right() - PADDING.x, rect.center().y);
            ui.painter().text(
                at,
                egui::Align2::RIGHT_CENTER,
                "waiting",
                FontId::proportional(12.0),
                theme::GOOD,
            );
        } else if is_selected || ui.rect_contains_pointer(rect) {
            ui.painter().rect_filled(rect, 4, if is_selected { shades.selected } else { shades.button });
        }
        ui.painter().galley(rect.min + PADDING, galley, shades.text);
        probe::button(ui, &name, rect, true, is_selected);
        if self.is_ours {
            self.drag_and_drop(ui, rect, id, sentence, step);
        }
        let name = if is_waiting { format!("{name} (waiting)") } else { name };
        if click::target(ui, rect, id, &name, true).is_pressed {
            self.requests.push(Request::Select((!is_selected).then(|| path.clone())));
        }
        rect
    }

    /// A step that is dropped on the upper half of another goes before it, and on the lower half after it or into it.
    fn drag_and_drop(&mut self, ui: &Ui, rect: Rect, id: egui::Id, sentence: &Sentence, step: &Statement) {
        let (response, path) = (ui.interact(rect, id.with("drag"), Sense::DRAG), &sentence.path);
        response.dnd_set_drag_payload(path.clone());
        let dragged = response.dnd_hover_payload::<Vec<usize>>().filter(|from| !path.starts_with(from));
        let Some((from, at)) = dragged.zip(ui.ctx().pointer_latest_pos()) else { return };
        let (to, y, inset) = match (at.y < rect.center().y && sentence.branch == 0, step.blocks.is_empty()) {
            (true, _) => (path.clone(), rect.top(), 0.0),
            (false, true) => (after(path), rect.bottom(), 0.0),
            (false, false) => ([&path[..], &[sentence.branch, 0]].concat(), rect.bottom(), INDENT),
        };
        ui.painter().hline(rect.left() + inset..=rect.right(), y, (2.0, widgets::accent(ui)));
        if response.dnd_release_payload::<Vec<usize>>().is_some() {
            self.requests.push(Request::Edit("Move a step", Edit::Move(from.to_vec(), to)));
        }
    }

    fn card(&mut self, ui: &mut Ui, path: &[usize], step: &'a Statement, branch: usize) {
        ui.set_width(ui.available_width());
        let Steps { reading, form, .. } = *self;
        StepForm { reading, form, path, inputs: self.inputs, requests: self.requests }.show(ui, step, branch);
        if branch > 0 {
            return;
        }
        ui.separator();
        ui.horizontal_wrapped(|ui| self.tools(ui, path, step));
        let is_last = path.len() == 1 && path[0] + 1 == reading.body.statements.len();
        if !is_last && !step.is_last(reading.source()) {
            self.adder(ui, "Then", " after it", &after(path));
        }
    }

    fn tools(&mut self, ui: &mut Ui, path: &[usize], step: &Statement) {
        ui.spacing_mut().item_spacing.x = 3.0;
        for (arrow, help, down) in [("⏶", "Move up", false), ("⏷", "Move down", true)] {
            if sign(ui, arrow, help, "the step") {
                self.shift(path, down);
            }
        }
        let lua = || copy(self.reading.source(), step);
        let mut pressed =
            |text: &str| button(text).name(&format!("{text} the step")).size(0.0, 20.0).show(ui);
        let (duplicate, copied, cut, delete) =
            (pressed("Duplicate"), pressed("Copy"), pressed("Cut"), pressed("Delete"));
        self.requests
            .extend(duplicate.then(|| Request::Edit("Duplicate a step", Edit::Insert(after(path), lua()))));
        self.requests.extend((copied || cut).then(|| Request::Copy(lua())));
        self.requests
            .extend((cut || delete).then(|| Request::Edit("Delete a step", Edit::Delete(path.into()))));
        let hint = "Takes it away, and keeps the steps inside it";
        if !step.blocks.is_empty() && button("Unwrap").hint(hint).size(0.0, 20.0).show(ui) {
            self.requests.push(Request::Edit("Unwrap some steps", Edit::Unwrap(path.into())));
        }
    }

    fn shift(&mut self, path: &[usize], down: bool) {
        let to = neighbour(self.reading.body, path, down);
        self.requests.extend(to.map(|to| Request::Edit("Move a step", Edit::Move(path.into(), to))));
    }

    /// The menus that add a step at this path. Their names end in `place`.
    fn adder(&mut self, ui: &mut Ui, label: &str, place: &str, path: &[usize]) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            text::note(ui, format!("{label}  "));
            for (kind, text, noun) in MENUS {
                let new =
                    menu(ui, text, &format!("Add {noun}{place}"), || self.reading.templates(kind, path));
                self.requests
                    .extend(new.map(|new| Request::Edit("Add a step", Edit::Insert(path.into(), new.lua))));
            }
            if let Some(lua) =
                self.clip.filter(|_| button("Paste").name(&format!("Paste a step{place}")).show(ui))
            {
                self.requests.push(Request::Edit("Paste a step", Edit::Insert(path.into(), lua.into())));
            }
        });
    }

    /// The keys, for when nothing else has the keyboard.
    pub fn shortcuts(&mut self, ui: &Ui) {
        let (body, events) = (self.reading.body, ui.input(|input| input.events.clone()));
        let selected = self.selected.and_then(|path| Some((path, body.statement(path)?)));
        for event in events {
            let lua = |step| copy(self.reading.source(), step);
            match (event, selected) {
                (Event::Copy, Some((_, step))) => self.requests.push(Request::Copy(lua(step))),
                _ if !self.is_ours => {}
                (Event::Paste(text), _)
                    if scripts::statements(&text).is_ok_and(|it| !it.statements.is_empty()) =>
                {
                    let at = selected.map_or(vec![body.statements.len()], |(path, _)| after(path));
                    self.requests.push(Request::Edit("Paste a step", Edit::Insert(at, text.trim().into())));
                }
                (Event::Cut, Some((path, step))) => {
                    self.requests.extend([
                        Request::Copy(lua(step)),
                        Request::Edit("Delete a step", Edit::Delete(path.into())),
                    ]);
                }
                (Event::Key { key, pressed: true, modifiers, .. }, Some((path, _))) => match (key, modifiers)
                {
                    (Key::Delete, _) => {
                        self.requests.push(Request::Edit("Delete a step", Edit::Delete(path.into())))
                    }
                    (Key::ArrowUp | Key::ArrowDown, Modifiers { alt: true, .. }) => {
                        self.shift(path, key == Key::ArrowDown)
                    }
                    _ => {}
                },
                _ => {}
            }
        }
    }
}
