//! Moonkeep in a browser. The page fills the file system, starts this, and then calls for each frame.

mod downloads;
mod launch;
mod network;
mod page;
mod requests;
mod site;
mod upload;

use launch::Launch;
use moonkeep_editor::Studio;
use moonkeep_lobby::Lobby;
use moonkeep_sim::{Library, Problems, files};
use moonkeep_ui::{manual, report};
use moonkeep_view::{FirstScreen, Screens};

fn start() -> Result<(), Problems> {
    let asked = std::env::args().nth(1).unwrap_or_default();
    let (launch, library): (Launch, Library) = (files::json(asked.as_bytes(), "a launch")?, site::library()?);
    if let Err(warning) = moonkeep_sim::check_arithmetic() {
        page::tell("problem", warning.to_string().into());
    }
    if launch.has_book {
        manual::open_with(|name| {
            page::tell("manual", manual::address(name).into());
            Ok(())
        });
    }
    let mut screens = Screens {
        lobby: Some(Box::new(Lobby::new(library.clone(), launch.network()))),
        editor: Some(Box::new(Studio::new(library.clone()))),
    };
    let first_screen = launch.first_screen(&library, &mut screens).unwrap_or_else(|problems| {
        eprintln!("{problems}");
        let errors = problems.0.iter().filter(|problem| problem.is_error());
        page::tell("problem", errors.map(report::for_player).next().into());
        FirstScreen::Launcher
    });
    Ok(moonkeep_view::open_window(launch.platform(), library, first_screen, screens).map(drop)?)
}

fn main() {
    moonkeep_editor::export_as_download(|file| page::tell("download", serde_json::json!(file)));
    moonkeep_ui::fonts::supply_with(page::draw_font);
    if let Err(problems) = start() {
        page::tell("failure", problems.to_string().into());
    }
}
