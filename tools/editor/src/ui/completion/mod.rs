//! Completion as Lua is typed, and documentation for the name that is pointed at.

mod engine_api;
mod names;
mod site;

use egui::text::CCursor;
use egui::text_edit::TextEditOutput;
use egui::{Align2, Area, Event, FontId, Frame, Id, Key, Modifiers, Order, Pos2, Rect, RichText, Ui, vec2};
use moonkeep_ui::theme::Shades;
use moonkeep_ui::{click, probe, text_box};
use names::Name;
pub use names::Scope;
use site::{Site, Wanted};

const WIDTH: f32 = 380.0;
const ROW_HEIGHT: f32 = 19.0;
const MOST_ROWS: usize = 8;
/// The pointer rests this long before a name is explained.
const REST_SECONDS: f64 = 0.4;

#[derive(Default)]
pub struct Completion {
    list: Option<List>,
    pointed: Option<Pointed>,
    is_asked: bool,
}

struct List {
    /// The text box, and the byte that its cursor is at.
    edit: Id,
    cursor: usize,
    typed: String,
    names: Vec<Name>,
    selected: usize,
    /// Until an arrow key has been used, Enter starts a line.
    is_steered: bool,
    is_clicked: bool,
    rect: Rect,
}

struct Pointed {
    /// The byte at which the word ends.
    end: usize,
    since: f64,
    /// It is looked up once the pointer has rested.
    name: Option<Option<Name>>,
}

fn byte_of(text: &str, cursor: CCursor) -> usize {
    text.char_indices().nth(cursor.index).map_or(text.len(), |(byte, _)| byte)
}

/// Those that start as typed come first, and then those that hold it.
fn matches(scope: Scope, site: &Site) -> Vec<Name> {
    let typed = site.typed.to_lowercase();
    let rank = |name: &Name| {
        let text = name.text.to_lowercase();
        let starts = text.starts_with(&typed) || crate::value::short(&text).starts_with(&typed);
        let holds = typed.len() > 1 && site.wanted != Wanted::Variable && text.contains(&typed);
        [text == typed, starts, holds].iter().position(|is| *is)
    };
    let mut ranked =
        Vec::from_iter(scope.names(site).into_iter().filter_map(|name| Some((rank(&name)?, name))));
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, name)| name).collect()
}

fn explain(ui: &mut Ui, name: &Name) {
    ui.label(RichText::new(&name.heading).monospace().color(Shades::of(ui.ctx()).accent));
    if !name.doc.is_empty() {
        ui.label(&name.doc);
    }
}

/// Shows a card under a place in the text, or over it in the lower part of the screen.
fn card(ui: &Ui, area: Area, place: Rect, contents: impl FnOnce(&mut Ui)) -> Rect {
    let (pivot, at) = match place.bottom() < ui.ctx().screen_rect().height() * 0.6 {
        true => (Align2::LEFT_TOP, place.left_bottom() + vec2(0.0, 2.0)),
        false => (Align2::LEFT_BOTTOM, place.left_top() - vec2(0.0, 2.0)),
    };
    let framed = |ui: &mut Ui| {
        Frame::popup(ui.style()).show(ui, |ui| {
            ui.set_width(WIDTH);
            contents(ui);
        });
    };
    area.pivot(pivot).fixed_pos(at).show(ui.ctx(), framed).response.rect
}

impl Completion {
    /// Takes its keys before the text box does. Returns whether it has changed the text.
    pub fn take_keys(&mut self, ui: &Ui, edit: Id, text: &mut String) -> bool {
        let pressed =
            |key| ui.input_mut(|input| input.modifiers.is_none() && input.consume_key(Modifiers::NONE, key));
        self.is_asked = ui.memory(|memory| memory.has_focus(edit))
            && ui.input_mut(|input| input.consume_key(Modifiers::CTRL, Key::Space));
        if self.is_asked {
            // The window sends the space as text too.
            ui.input_mut(|input| input.events.retain(|event| *event != Event::Text(" ".into())));
        }
        self.list.take_if(|list| {
            list.edit != edit || !text.get(..list.cursor).is_some_and(|it| it.ends_with(&list.typed))
        });
        let Some(list) = &mut self.list else { return false };
        for (key, step) in [(Key::ArrowDown, 1), (Key::ArrowUp, list.names.len() - 1)] {
            if pressed(key) {
                (list.selected, list.is_steered) = ((list.selected + step) % list.names.len(), true);
            }
        }
        // With letters in the same frame, the list is of an older word.
        let is_current = !ui.input(|input| input.events.iter().any(|event| matches!(event, Event::Text(_))));
        let is_taken =
            list.is_clicked || is_current && (pressed(Key::Tab) || list.is_steered && pressed(Key::Enter));
        if is_taken {
            let (start, name) = (list.cursor - list.typed.len(), &list.names[list.selected].text);
            text.replace_range(start..list.cursor, name);
            let end = text[..start + name.len()].chars().count();
            text_box::select(ui, edit, end..end);
        }
        if is_taken || pressed(Key::Escape) {
            self.list = None;
            ui.memory_mut(|memory| memory.request_focus(edit));
        }
        is_taken
    }

    /// Call it after the text box. `scope` has the text as it is now.
    pub fn show(&mut self, ui: &Ui, output: &TextEditOutput, scope: Scope) {
        let (response, text) = (&output.response, scope.source);
        let cursor = output.state.cursor.char_range().filter(|range| range.primary == range.secondary);
        let byte = cursor.map(|range| byte_of(text, range.primary));
        let is_typing = ui.input(|input| input.events.iter().any(|event| matches!(event, Event::Text(_))));
        if std::mem::take(&mut self.is_asked) {
            self.list = byte.and_then(|byte| List::at(response.id, scope, byte, true));
        } else if response.changed() {
            let goes_on = is_typing || self.list.is_some();
            self.list = byte.filter(|_| goes_on).and_then(|byte| List::at(response.id, scope, byte, false));
        }
        let is_on = |list: &List| ui.ctx().pointer_latest_pos().is_some_and(|at| list.rect.contains(at));
        self.list.take_if(|list| Some(list.cursor) != byte || !response.has_focus() && !is_on(list));
        let place_of = |byte: usize| {
            let place = output.galley.pos_from_ccursor(CCursor::new(text[..byte].chars().count()));
            place.translate(output.galley_pos.to_vec2())
        };
        match &mut self.list {
            Some(list) => {
                let area = Area::new(Id::new("completion")).order(Order::Foreground);
                let place = place_of(list.cursor - list.typed.len()).translate(vec2(-12.0, 0.0));
                list.rect = card(ui, area, place, |ui| list.show(ui));
            }
            None => self.explain_pointed(ui, output, scope, place_of),
        }
    }

    fn explain_pointed(
        &mut self,
        ui: &Ui,
        output: &TextEditOutput,
        scope: Scope,
        place_of: impl Fn(usize) -> Rect,
    ) {
        let word_at = |pointer: Pos2| {
            let byte =
                byte_of(scope.source, output.galley.cursor_from_pos(pointer - output.galley_pos).ccursor);
            let (before, after) = scope.source.split_at(byte);
            let start = before.trim_end_matches(site::is_word).len();
            let end = scope.source.len() - after.trim_start_matches(site::is_word).len();
            Some((end, place_of(start).union(place_of(end)))).filter(|(_, rect)| rect.contains(pointer))
        };
        let is_key = |event: &Event| matches!(event, Event::Key { .. } | Event::Text(_));
        let is_busy = ui.input(|input| input.pointer.any_down() || input.events.iter().any(is_key));
        let word = output.response.hover_pos().filter(|_| !is_busy).and_then(word_at);
        self.pointed.take_if(|pointed| word.is_none_or(|(end, _)| end != pointed.end));
        let Some((end, rect)) = word else { return };
        // Text that is typed under a pointer at rest is not pointed at.
        let is_move = |event: &Event| matches!(event, Event::PointerMoved(_));
        let (now, has_moved) = ui.input(|input| (input.time, input.events.iter().any(is_move)));
        self.pointed = self.pointed.take().or(has_moved.then_some(Pointed { end, since: now, name: None }));
        let Some(pointed) = &mut self.pointed else { return };
        let look_up = || {
            let site = site::site(&scope.source[..end])?;
            scope.names(&site).into_iter().find(|name| name.text == site.typed && !name.heading.is_empty())
        };
        if now - pointed.since >= REST_SECONDS
            && let Some(name) = pointed.name.get_or_insert_with(look_up)
        {
            let area = Area::new(Id::new("documentation")).order(Order::Tooltip).interactable(false);
            card(ui, area, rect, |ui| explain(ui, name));
        }
    }
}

impl List {
    /// Unless it `is_asked` for, there is none before a name is begun, or for one that is whole.
    fn at(edit: Id, scope: Scope, cursor: usize, is_asked: bool) -> Option<List> {
        let site = site::site(&scope.source[..cursor])?;
        let is_bare = matches!(site.wanted, Wanted::Key | Wanted::Variable);
        if !is_asked && is_bare && (site.typed.is_empty() || site::is_keyword(site.typed)) {
            return None;
        }
        let (names, typed) = (matches(scope, &site), site.typed.to_owned());
        let is_useful = names.iter().any(|name| is_asked || name.text != typed);
        let (selected, is_steered, is_clicked, rect) = (0, is_asked, false, Rect::NOTHING);
        is_useful.then_some(List { edit, cursor, typed, names, selected, is_steered, is_clicked, rect })
    }

    fn show(&mut self, ui: &mut Ui) {
        let (shades, first) = (Shades::of(ui.ctx()), (self.selected + 1).saturating_sub(MOST_ROWS));
        ui.spacing_mut().item_spacing.y = 0.0;
        for (number, name) in self.names.iter().enumerate().skip(first).take(MOST_ROWS) {
            let (id, rect) = ui.allocate_space(vec2(WIDTH, ROW_HEIGHT));
            let (is_selected, title) = (number == self.selected, format!("Complete {}", name.text));
            probe::button(ui, &title, rect, true, is_selected);
            if is_selected || ui.rect_contains_pointer(rect) {
                ui.painter().rect_filled(rect, 3, if is_selected { shades.selected } else { shades.button });
            }
            let (at, font) = (rect.left_center() + vec2(4.0, 0.0), FontId::monospace(12.5));
            ui.painter_at(rect).text(at, Align2::LEFT_CENTER, &name.text, font, shades.text);
            if click::target(ui, rect, id, &title, true).is_pressed {
                (self.selected, self.is_clicked) = (number, true);
            }
        }
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.separator();
        Some(&self.names[self.selected])
            .filter(|name| !name.heading.is_empty())
            .inspect(|name| explain(ui, name));
        let help = format!("{} of {}. Tab completes it.", self.selected + 1, self.names.len());
        ui.label(RichText::new(help).small().color(shades.dim));
    }
}
