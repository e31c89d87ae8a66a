//! Moonkeep in a browser. The page fills the file system, starts this, and then calls for each frame.

mod launch;
mod network;
mod page;
mod requests;
mod site;
mod upload;

use launch::Launch;
use moonkeep_sim::{Library, Problem, Problems, files};
use moonkeep_view::{Opening, report};

fn start() -> Result<(), Problems> {
    let asked = std::env::args().nth(1).unwrap_or_default();
    let (launch, library): (Launch, Library) = (files::json(asked.as_bytes(), "a launch")?, site::library()?);
    let mut annexes = moonkeep_annexes::annexes(&library, launch.network());
    let opening = launch.opening(&library, &mut annexes).unwrap_or_else(|problems| {
        eprintln!("{problems}");
        let errors = problems.0.iter().filter(|problem| problem.is_error());
        page::tell("problem", errors.map(report::for_player).next().into());
        Opening::Launcher
    });
    Ok(moonkeep_view::open_on(launch.platform(), library, opening, annexes)
        .map(drop)
        .map_err(Problem::new)?)
}

fn main() {
    moonkeep_annexes::export_as_download(|file| page::tell("download", serde_json::json!(file)));
    if let Err(problems) = start() {
        page::tell("failure", problems.to_string().into());
    }
}
