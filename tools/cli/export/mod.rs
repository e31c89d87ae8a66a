//! `moonkeep export`

mod desktop;
mod web;

use std::path::PathBuf;
use std::sync::Arc;

use moonkeep_sim::{Library, Session, Simulation, Start};

use crate::failure::Failure;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("target").required(true).multiple(true))]
pub struct Options {
    /// A name or a folder
    game: String,
    /// Load this mod too; repeatable
    #[arg(long = "mod", value_name = "MOD")]
    mods: Vec<String>,
    /// Write a site here, for any static host. It must be new, empty or an earlier export. NAME.zip is for itch.io
    #[arg(long, value_name = "DIR", group = "target")]
    web: Option<PathBuf>,
    /// Write a game here that starts by a double click. It must be new, empty or an earlier export
    #[arg(long, value_name = "DIR", group = "target")]
    desktop: Option<PathBuf>,
    /// For another system: its Moonkeep, as the program itself or as a .zip or a .tar.gz
    #[arg(long, value_name = "ARCHIVE", requires = "desktop")]
    from: Option<PathBuf>,
}

pub fn export(library: Library, options: &Options) -> Result<(), Failure> {
    let sources = Arc::new(library.sources(&options.game, &options.mods)?);
    // A game that does not start is better found out here than by its players.
    let simulation = Simulation::load_quietly(sources.clone())?;
    let title = simulation.own_title().unwrap_or_else(|| sources.game().to_owned());
    Session::begin(library.clone(), simulation, Start::default())?;
    options.web.iter().try_for_each(|place| web::export(&library, &sources, &title, place))?;
    options
        .desktop
        .iter()
        .try_for_each(|place| desktop::export(&sources, &title, options.from.as_deref(), place))
}
