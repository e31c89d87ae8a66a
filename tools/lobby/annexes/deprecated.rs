//! The first release's crate of the lobby and the editor, which keeps working. Use `moonkeep_lobby` and
//! `moonkeep_editor`.
#![allow(deprecated)]

pub use moonkeep_lobby::{Host, Lobby, Network};
use moonkeep_sim::Library;
use moonkeep_view::Annexes;

#[deprecated = "use `moonkeep_editor::Studio`"]
pub type Editing = moonkeep_editor::Studio;

#[deprecated = "give a `Lobby` and a `Studio` to `moonkeep_view::Screens`"]
pub fn annexes(library: &Library, network: impl Network + 'static) -> Annexes {
    Annexes {
        venue: Some(Box::new(Lobby::new(library.clone(), network))),
        workshop: Some(Box::new(Editing::new(library.clone()))),
    }
}
