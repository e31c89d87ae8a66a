//! `moonkeep edit`

use moonkeep_editor::Studio;
use moonkeep_sim::Library;
use moonkeep_view::{FirstScreen, Screens};

use crate::failure::Failure;
use crate::window;

#[derive(clap::Args)]
pub struct Options {
    /// A name or a folder
    game: String,
    /// The mod to edit, which is started if there is none [default: the game itself, or my_GAME if that is built in]
    #[arg(long = "mod", value_name = "MOD")]
    open: Option<String>,
}

pub fn edit(library: Library, options: &Options) -> Result<(), Failure> {
    let studio = Studio::of(library.clone(), &options.game, options.open.as_deref())?;
    let screens = Screens { editor: Some(Box::new(studio)), ..window::screens(&library) };
    window::open_with(screens, library, FirstScreen::Editor).map(drop)
}
