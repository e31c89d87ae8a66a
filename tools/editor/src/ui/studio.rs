//! The editor as a window holds it: first the choice of a mod, and then that mod.

use egui::{CentralPanel, Context, Key, RichText, ScrollArea, Ui, WidgetType};
use moonkeep_sim::{Library, Problem, Session};

use super::sprites::Sprites;
use super::widgets::{self, Choice};
use super::{Editor, Request};
use crate::Workspace;
use crate::value::{identifier, text};

const WIDTH: f32 = 480.0;

pub struct Studio {
    library: Library,
    door: Door,
    editor: Option<Editor>,
}

#[derive(Default)]
struct Door {
    game: String,
    /// The mods that could be opened.
    mods: Vec<Choice>,
    typed: String,
    refusal: Option<Problem>,
}

impl Studio {
    pub fn new(library: Library) -> Studio {
        Studio { library, door: Door::default(), editor: None }
    }

    pub fn open(&mut self, workspace: Workspace) {
        self.editor = Some(Editor::new(workspace));
    }

    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    /// Offers this game's mods, and a new one.
    pub fn ask_which_mod(&mut self, game: &str) {
        let mut mods = Vec::new();
        for listing in self.library.installed() {
            let detail = match &listing.manifest {
                _ if listing.name == game && listing.folder.is_some() => "The game's own files",
                Ok(manifest) if manifest.depends.contains_key(game) => &manifest.description,
                Err(_) => "Its mod.json is damaged",
                Ok(_) => continue,
            };
            mods.push(Choice { detail: detail.into(), ..Choice::new(&*listing.name, &listing.name) });
        }
        mods.sort_by_key(|choice| choice.text == game);
        let mut names = (1..).map(|n| if n == 1 { format!("my_{game}") } else { format!("my_{game}_{n}") });
        let typed = names.find(|name| mods.iter().all(|choice| choice.text != *name)).unwrap_or_default();
        (self.door, self.editor) = (Door { game: game.into(), mods, typed, refusal: None }, None);
    }

    /// Shows it on the whole screen.
    pub fn frame(&mut self, ctx: &Context) -> Option<Request> {
        if let Some(editor) = &mut self.editor {
            let request = editor.frame(ctx);
            self.editor.take_if(|_| matches!(request, Some(Request::Close)));
            return request;
        }
        let (mut wanted, mut back) = (None, false);
        CentralPanel::default().show(ctx, |ui| {
            let room = ui.max_rect();
            let column =
                room.shrink2(egui::vec2((room.width() - WIDTH).max(0.0) / 2.0, room.height() * 0.14));
            ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
                wanted = self.door.show(ui);
                ui.add_space(12.0);
                back = ui.button("Back").clicked();
            });
        });
        match wanted.map(|wanted| Workspace::open(self.library.clone(), &self.door.game, Some(&wanted))) {
            Some(Ok(workspace)) => self.open(workspace),
            Some(Err(problem)) => self.door.refusal = Some(problem),
            None => {}
        }
        back.then_some(Request::Close)
    }

    /// Shows its part of the screen during a playtest, which [`Request::Close`] ends.
    pub fn beside(&mut self, ctx: &Context, session: &mut Session) -> Option<Request> {
        self.editor.as_mut().map_or(Some(Request::Close), |editor| editor.beside(ctx, session))
    }
}

impl Door {
    /// Returns the mod to open.
    fn show(&mut self, ui: &mut Ui) -> Option<String> {
        let mut wanted = None;
        ui.label(RichText::new(format!("Edit {}", self.game)).size(28.0).color(widgets::accent(ui)));
        widgets::note(
            ui,
            "What you make is kept in a mod: a folder of your own, which you can switch on and share.",
        );
        ui.add_space(12.0);
        widgets::heading(ui, "Start a new mod");
        ui.horizontal(|ui| {
            let name = widgets::line(ui, "Its name", &mut self.typed, WIDTH - 90.0);
            let entered = name.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if ui.add(widgets::main_button(ui, "Start")).clicked() || entered {
                wanted = Some(identifier(&self.typed));
            }
        });
        if let Some(problem) = &self.refusal {
            ui.colored_label(widgets::ALARM, widgets::sentence(problem));
        }
        if !self.mods.is_empty() {
            ui.add_space(12.0);
            widgets::heading(ui, "Or carry on with");
        }
        ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
            for choice in &self.mods {
                let (row, name) = (choice.row(ui, &Sprites::default(), false, WIDTH), text(&choice.value));
                if widgets::named(row, WidgetType::SelectableLabel, name).clicked() {
                    wanted = Some(name.into());
                }
            }
        });
        wanted
    }
}
