//! Saving the last stretch of play as a Lua test.

use std::path::PathBuf;

use egui::{RichText, ScrollArea, TextEdit, Ui, vec2};
use moonkeep_sim::{Problem, Problems, Session, Tick};
use moonkeep_ui::controls::button;
use moonkeep_ui::screen::EditorScreen;
use moonkeep_ui::theme::{GOOD, Shades};
use moonkeep_ui::{report, text};

/// How the editor stands with a match.
pub enum EditorStatus<'a> {
    Missing,
    Closed,
    Open(&'a mut dyn EditorScreen),
}

pub struct TestMaker {
    title: String,
    seconds: u32,
    /// The file, and its text.
    written: Option<Result<(PathBuf, String), Problems>>,
}

impl Default for TestMaker {
    fn default() -> TestMaker {
        TestMaker { title: "it plays out as it did".into(), seconds: 30, written: None }
    }
}

impl TestMaker {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, editor: EditorStatus) {
        text::heading(ui, "Make a test", 18.0);
        text::note(ui, "Writes the play up to this tick as a Lua test, which expects the same result.");
        ui.add(TextEdit::singleline(&mut self.title).desired_width(f32::INFINITY).margin(vec2(6.0, 5.0)));
        ui.horizontal(|ui| {
            ui.label("The last");
            for seconds in [5, 30, 120] {
                if button(&format!("{seconds} s")).selected(self.seconds == seconds).show(ui) {
                    self.seconds = seconds;
                }
            }
        });
        let hint = if matches!(editor, EditorStatus::Open(_)) {
            "It saves the mod that is being edited, too"
        } else {
            ""
        };
        if button("Save as test").hint(hint).size(ui.available_width(), 30.0).show(ui) {
            self.written = Some(self.write(session, editor));
        }
        match &self.written {
            None => {}
            Some(Err(problems)) => report::show(ui, &problems.0),
            Some(Ok((path, text))) => {
                ui.colored_label(GOOD, format!("Wrote {}", path.display()));
                Shades::of(ui.ctx()).inset().show(ui, |ui| {
                    ScrollArea::both()
                        .auto_shrink(false)
                        .show(ui, |ui| ui.add(egui::Label::new(RichText::new(text).monospace()).extend()));
                });
            }
        }
    }

    /// The test goes in the mod that is being edited. Otherwise it goes in the one that was loaded last, since
    /// only that one's tests run with all the others.
    fn write(&self, session: &mut Session, editor: EditorStatus) -> Result<(PathBuf, String), Problems> {
        let simulation = session.simulation();
        let last = simulation.sources().mods().last().and_then(|package| package.folder.clone());
        let folder = match editor {
            EditorStatus::Open(editor) => editor.save()?,
            EditorStatus::Closed | EditorStatus::Missing => last.ok_or_else(|| {
                Problem::new("this game is built in or came in a replay, so it has no folder for a test")
                    .hint("press Edit a rule, which starts a mod of your own")
            })?,
        };
        let from =
            Tick(session.now().0.saturating_sub(self.seconds * simulation.tick_rate())).max(session.span().0);
        let path = session.save_as_test(&folder, &self.title, from)?;
        let text = moonkeep_sim::files::read(&path, moonkeep_sim::limits::LUA_FILE)?;
        Ok((path, String::from_utf8_lossy(&text).into()))
    }
}
