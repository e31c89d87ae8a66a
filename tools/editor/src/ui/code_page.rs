//! The code pane: the mod's files as text, with problems shown on their lines as they are typed.

use egui::{
    Align, Align2, CentralPanel, CollapsingHeader, Context, Id, Rect, RichText, ScrollArea, SidePanel,
    TextEdit, TextStyle, Ui, pos2,
};
use moonkeep_sim::Sources;
use moonkeep_ui::controls::button;
use moonkeep_ui::picker::{self, Choice};
use moonkeep_ui::{text, text_box, theme};

use super::action::{Action, DialogRequest};
use super::code_search::CodeSearch;
use super::completion::{Completion, Scope};
use super::debug_pane::{DebugPane, Rows};
use super::state::EditorState;
use super::{highlight, widgets};
use crate::catalogue::Line;

const GUTTER: f32 = 44.0;
/// The room for what a search has found, above the text beside a match.
const FOUND_HEIGHT: f32 = 170.0;
/// Typing after a pause this long is a new step to undo.
const PAUSE_SECONDS: f64 = 1.0;
const BYTE_ORDER_MARK: &str = "\u{feff}";
const WELCOME: &str = "New behaviour is written in Lua. Choose a file on the left, or add one. Problems show as you type, \
    and the game's own files are there to learn from.";

#[derive(Default)]
pub struct CodePage {
    pub debugger: DebugPane,
    file: Option<Line>,
    /// Whether the cursor has yet to go to that line.
    jump: bool,
    typed_at: f64,
    completion: Completion,
    search: CodeSearch,
}

fn new_file(ui: &mut Ui, state: &EditorState) {
    if button("New file").show(ui) {
        state.actions.push(Action::Open(DialogRequest::NewFile));
    }
}

impl CodePage {
    pub fn go_to(&mut self, line: Line) {
        (self.file, self.jump) = (Some(line), true);
    }

    pub fn file(&self) -> Option<&Line> {
        self.file.as_ref()
    }

    pub fn show(&mut self, ctx: &Context, state: &mut EditorState) {
        let panel = SidePanel::left("files").frame(widgets::panel(ctx)).exact_width(260.0).resizable(false);
        panel.show(ctx, |ui| self.files(ui, state));
        CentralPanel::default().show(ctx, |ui| {
            let open = self
                .file
                .clone()
                .and_then(|at| Some((state.workspace.file(&at.mod_name, &at.path)?.clone(), at)));
            let Some((bytes, at)) = open else { return widgets::welcome(ui, "Choose a file", WELCOME) };
            let ours = at.mod_name == state.workspace.name();
            ui.horizontal(|ui| {
                widgets::heading(ui, &format!("{}/{}", at.mod_name, at.path));
                if !ours {
                    text::note(ui, "It belongs to another mod, so it can only be read.");
                } else if at.path != "mod.json" && button("Delete file").show(ui) {
                    state.workspace.draft.write(&format!("Delete {}", at.path), &at.path, None, false);
                    state.say(format!("Deleted {}. Undo brings it back.", at.path));
                }
            });
            self.contents(ui, state, &at, &bytes);
        });
    }

    /// One of the mod's Lua files, under a picker; or one of another mod, as the match has it.
    pub fn show_beside(&mut self, ui: &mut Ui, state: &mut EditorState, running: &Sources) {
        self.search.show(ui, state, FOUND_HEIGHT);
        if let Some(at) = self.file.clone().filter(|at| at.mod_name != state.workspace.name())
            && let Some(bytes) = running.package(&at.mod_name).and_then(|package| package.file(&at.path))
        {
            ui.horizontal(|ui| {
                self.file.take_if(|_| button("Back to my mod").show(ui));
                text::aside(
                    ui,
                    &format!("{}/{} is another mod's, and can only be read.", at.mod_name, at.path),
                );
            });
            return self.contents(ui, state, &at, bytes);
        }
        let (own, files) = (state.workspace.name(), state.workspace.draft.files());
        let scripts = Vec::from_iter(files.keys().filter(|path| path.ends_with(".lua")));
        let open = self.file.as_ref().filter(|at| at.mod_name == own && scripts.contains(&&at.path));
        let line = |path: &str| Line { mod_name: own.into(), path: path.into(), number: 0 };
        let Some(mut at) = open.cloned().or_else(|| scripts.first().map(|path| line(path))) else {
            text::note(ui, "This mod has no Lua yet. Change something in a form, or add a file.");
            return new_file(ui, state);
        };
        let choice = |path: &String| Choice::new(&**path, path);
        let options = || scripts.iter().copied().map(choice).collect();
        ui.horizontal(|ui| {
            if let Some(path) = picker::picker(ui, &state.sprites, "File", &choice(&at.path), options) {
                at = line(crate::value::text(&path));
            }
            new_file(ui, state);
        });
        let bytes = files[&at.path].clone();
        self.contents(ui, state, &at, &bytes);
        self.file = Some(at);
    }

    fn contents(&mut self, ui: &mut Ui, state: &mut EditorState, at: &Line, bytes: &[u8]) {
        let ours = at.mod_name == state.workspace.name();
        let area = ScrollArea::both().id_salt((&at.mod_name, &at.path)).auto_shrink(false);
        match (std::str::from_utf8(bytes), state.sprites.picture(bytes)) {
            (_, Some(picture)) => {
                drop(area.show(ui, |ui| ui.image((picture.texture(ui.ctx()), picture.size()))))
            }
            (Ok(text), _) => {
                let well =
                    egui::Frame::new().fill(ui.visuals().extreme_bg_color).corner_radius(4).inner_margin(4);
                well.show(ui, |ui| area.show(ui, |ui| self.text(ui, state, at, text, ours)));
            }
            _ => text::note(ui, "This file is not UTF-8 text, so the editor leaves it as it is."),
        }
    }

    fn files(&mut self, ui: &mut Ui, state: &mut EditorState) {
        ui.horizontal(|ui| {
            new_file(ui, state);
            if button("Add a picture").show(ui) {
                state.actions.push(Action::Open(DialogRequest::AddPicture));
            }
        });
        if self.search.show(ui, state, f32::INFINITY) {
            return;
        }
        let (workspace, actions) = (&state.workspace, &state.actions);
        let (own, unsaved) = (workspace.name(), workspace.draft.unsaved());
        let list = |ui: &mut Ui, mod_name: &str, paths: &mut dyn Iterator<Item = &str>| {
            CollapsingHeader::new(mod_name).default_open(mod_name == own).show_unindented(ui, |ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                for path in paths {
                    let open =
                        self.file.as_ref().is_some_and(|at| at.mod_name == mod_name && at.path == path);
                    let changed = mod_name == own && unsaved.iter().any(|each| *each == path);
                    let text = RichText::new(path).color(if changed {
                        widgets::accent(ui)
                    } else {
                        ui.visuals().text_color()
                    });
                    if ui.selectable_label(open, text).clicked() {
                        actions.push(Action::ShowLine(Line {
                            mod_name: mod_name.into(),
                            path: path.into(),
                            number: 0,
                        }));
                    }
                }
            });
        };
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            list(ui, own, &mut workspace.draft.files().keys().map(String::as_str));
            let others = workspace.catalogue().sources.iter().flat_map(|sources| sources.mods().iter().rev());
            for package in others.filter(|package| package.name() != own) {
                list(ui, package.name(), &mut package.files().map(|(path, _)| path));
            }
        });
    }

    fn text(&mut self, ui: &mut Ui, state: &mut EditorState, at: &Line, stored: &str, ours: bool) {
        let id = Id::new(("code", &at.mod_name, &at.path));
        let mut text = stored.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n");
        // A dialog that has just closed keeps the keyboard for one more frame.
        let is_free = ui.memory(|memory| memory.top_modal_layer().is_none());
        let jump = is_free && std::mem::take(&mut self.jump) && at.number > 0;
        if jump {
            let start = text.split_inclusive('\n').take(at.number - 1).map(|line| line.chars().count()).sum();
            text_box::select(ui, id, start..start);
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let is_completed = ours && self.completion.take_keys(ui, id, &mut text);
        let mut layouter =
            |ui: &Ui, text: &str, _: f32| ui.fonts(|fonts| fonts.layout_job(highlight::lua(ui, text)));
        let (read_only, left) = (text.clone(), ui.cursor().left());
        let mut read_only = read_only.as_str();
        let edit = TextEdit::multiline(if ours { &mut text } else { &mut read_only })
            .id(id)
            .code_editor()
            .frame(false);
        let edit =
            edit.layouter(&mut layouter).desired_rows(40).desired_width(ui.available_width() - GUTTER - 12.0);
        let output = ui.horizontal_top(|ui| {
            ui.add_space(GUTTER);
            edit.show(ui)
        });
        let (output, workspace) = (output.inner, &mut state.workspace);

        let rows =
            Rows { galley: &output.galley, origin: output.galley_pos, gutter: (left..=left + GUTTER).into() };
        self.debugger.gutter(ui, at, &text, &rows);

        let is_here = |line: &Line| (&line.mod_name, &line.path) == (&at.mod_name, &at.path);
        let located = workspace
            .problems()
            .iter()
            .filter_map(|each| Some((workspace.locate(each).filter(is_here)?.number, each)));
        let problems: Vec<_> = located.collect();
        let (painter, font) = (ui.painter().clone(), TextStyle::Monospace.resolve(ui.style()));
        for (row, number) in output.galley.rows.iter().zip(1..) {
            let words = row.rect.translate(output.galley_pos.to_vec2());
            let whole = Rect::from_x_y_ranges(left..=ui.clip_rect().right(), words.y_range());
            if number == at.number {
                painter.rect_filled(whole, 0, widgets::accent(ui).gamma_multiply(0.1));
                jump.then(|| ui.scroll_to_rect(whole.with_max_x(left), Some(Align::Center)));
            }
            if ui.is_rect_visible(whole) {
                painter.text(
                    pos2(left + GUTTER - 8.0, words.top()),
                    Align2::RIGHT_TOP,
                    number,
                    font.clone(),
                    widgets::dim(ui),
                );
            }
            if let Some((_, problem)) = problems.iter().find(|(line, _)| *line == number) {
                painter.rect_filled(whole, 0, theme::ALARM.gamma_multiply(0.14));
                painter.text(
                    pos2(words.right() + 24.0, words.top()),
                    Align2::LEFT_TOP,
                    &problem.message,
                    font.clone(),
                    theme::ALARM,
                );
            }
        }

        if at.path.ends_with(".lua") {
            self.completion.show(ui, &output, Scope { workspace, mod_name: &at.mod_name, source: &text });
        }
        if (text_box::named(output.response, "Source").changed() || is_completed) && ours {
            let now = ui.input(|input| input.time);
            let goes_on = now - std::mem::replace(&mut self.typed_at, now) < PAUSE_SECONDS;
            let mark = if stored.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { "" };
            let text = [mark, &text.replace('\n', crate::lua::line_end_of(stored))].concat();
            workspace.draft.write(&format!("Type in {}", at.path), &at.path, Some(text.as_bytes()), goes_on);
        }
    }
}
