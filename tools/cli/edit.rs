//! `moonkeep edit`

use moonkeep_annexes::Editing;
use moonkeep_sim::Library;
use moonkeep_view::{Annexes, Opening};

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Options {
    /// A name or a folder
    game: String,
    /// The mod to edit, which is started if there is none [default: the game itself, or my_GAME if that is built in]
    #[arg(long = "mod", value_name = "MOD")]
    open: Option<String>,
}

pub fn edit(library: Library, options: &Options) -> Result<(), Failure> {
    let editing = Editing::of(library.clone(), &options.game, options.open.as_deref())?;
    let annexes = Annexes { workshop: Some(Box::new(editing)), ..crate::annexes(&library) };
    crate::window(library, Opening::Workshop, annexes).map(drop)
}
