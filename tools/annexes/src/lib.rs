//! The screens that the launcher leads to: the lobby and the editor. The desktop and the browser share them, and
//! each supplies its own [`Network`].

mod editing;
mod lobby;
mod network;

pub use editing::Editing;
pub use lobby::Lobby;
pub use moonkeep_editor::export_as_download;
use moonkeep_sim::Library;
use moonkeep_view::Annexes;
pub use network::{Host, Network};

pub fn annexes(library: &Library, network: impl Network + 'static) -> Annexes {
    Annexes {
        venue: Some(Box::new(Lobby::new(library.clone(), network))),
        workshop: Some(Box::new(Editing::new(library.clone()))),
    }
}
