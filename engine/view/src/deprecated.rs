//! The names of the first release, which keep working.
#![allow(deprecated)]

#[deprecated = "use `AudioListener`"]
pub type Ear = crate::sound::AudioListener;

pub(crate) mod root {
    use moonkeep_sim::{Library, Session};
    pub use moonkeep_ui::picker::drop_down;
    pub use moonkeep_ui::report;
    pub use moonkeep_ui::screen::{
        EditorScreen as Workshop, MatchRequest as Wish, Playback as Beat, RemoteMatch as Venue,
        Transition as Visit,
    };

    use crate::{FirstScreen, Screens};
    pub use crate::{PlatformEvent as Nudge, post_event as nudge};

    #[deprecated = "use `moonkeep_ui::controls` and `moonkeep_ui::click`"]
    pub mod controls {
        pub use moonkeep_ui::click::{Click, claim, offer, offered, pressed};
        pub use moonkeep_ui::controls::{
            BOX, Button, HEIGHT, button, plate, tick_box, toggle, toggle_verbatim,
        };
    }

    #[deprecated = "use `moonkeep_ui::language`"]
    pub mod language {
        pub use moonkeep_ui::form::form_texts;
        pub use moonkeep_ui::language::{ENGLISH, Phrasebook, Texts, Translation, say};
    }

    #[deprecated = "use `moonkeep_ui::theme` and `moonkeep_ui::text`"]
    pub mod theme {
        pub use moonkeep_ui::text::{heading, note, strike_bold};
        pub use moonkeep_ui::theme::{ALARM, GOOD, LINK, PADDING, Shades, TEXT_SIZE, apply};
    }

    #[deprecated = "use `Screens`"]
    #[derive(Default)]
    pub struct Annexes {
        pub venue: Option<Box<dyn Venue>>,
        pub workshop: Option<Box<dyn Workshop>>,
    }

    #[deprecated = "use `FirstScreen`"]
    pub enum Opening {
        Launcher,
        Venue,
        Workshop,
        Play(Box<Session>),
    }

    #[deprecated = "use `open_window`"]
    pub fn open(library: Library, opening: Opening, annexes: Annexes) -> Result<Option<Session>, String> {
        let first = match opening {
            Opening::Launcher => FirstScreen::Launcher,
            Opening::Venue => FirstScreen::Lobby,
            Opening::Workshop => FirstScreen::Editor,
            Opening::Play(session) => FirstScreen::Play(session),
        };
        let screens = Screens { lobby: annexes.venue, editor: annexes.workshop };
        crate::open_window(Default::default(), library, first, screens).map_err(|problem| problem.to_string())
    }
}
