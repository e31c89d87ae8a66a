//! Opening the desktop's window.

use moonkeep_editor::Studio;
use moonkeep_lobby::Lobby;
use moonkeep_sim::{Library, Session};
use moonkeep_view::{FirstScreen, Platform, Screens};

use crate::desktop_transport::Desktop;
use crate::downloads::Http;
use crate::failure::Failure;
use crate::{interrupt, manual};

/// The lobby and the editor, which the launcher leads to.
pub fn screens(library: &Library) -> Screens {
    Screens {
        lobby: Some(Box::new(Lobby::new(library.clone(), Desktop))),
        editor: Some(Box::new(Studio::new(library.clone()))),
    }
}

/// Returns when it is closed, with the match that was open last.
pub fn open(library: Library, first: FirstScreen) -> Result<Option<Session>, Failure> {
    open_with(screens(&library), library, first)
}

pub fn open_with(screens: Screens, library: Library, first: FirstScreen) -> Result<Option<Session>, Failure> {
    let own = library.clone();
    moonkeep_ui::manual::open_with(move |page| manual::open(&own, page));
    open_on(platform(), screens, library, first)
}

pub fn platform() -> Platform {
    let mut platform = Platform::default();
    platform.downloader = Some(std::rc::Rc::new(Http));
    platform
}

pub fn open_on(
    platform: Platform,
    screens: Screens,
    library: Library,
    first: FirstScreen,
) -> Result<Option<Session>, Failure> {
    interrupt::catch(moonkeep_view::close)?;
    Ok(moonkeep_view::open_window(platform, library, first, screens)?)
}
