//! Between the window and whatever holds it, such as a browser's page.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use moonkeep_sharing::{Address, Downloader};

/// What a window is opened with, beside its screens. The default suits a desktop.
#[derive(Default)]
#[non_exhaustive]
pub struct Platform {
    /// The save that the opening match goes on from, if it can.
    pub resume: Option<Resume>,
    /// A game that has been shared, with the mods that the launcher switches on for it.
    pub shared: Option<(String, Vec<String>)>,
    /// Built-in mods that are only examples, and so are listed after the bundled games.
    pub examples: Vec<String>,
    /// A debugger for the opening match.
    pub supervisor: Option<moonkeep_ui::screen::SharedSupervisor>,
    /// Told whenever the window shows another place, so that it can be opened there again.
    pub on_place: Option<Box<dyn FnMut(Place)>>,
    /// With this, the launcher installs mods from indexes.
    pub downloader: Option<Rc<dyn Downloader>>,
    /// Indexes that are read beside the user's own.
    pub indexes: Vec<Address>,
    /// A mod of one of those, which the launcher opens on.
    pub offered: Option<String>,
    /// The window's title, and its icon as a PNG file, for a game that has been exported.
    pub title: Option<String>,
    pub icon: Option<Vec<u8>>,
    /// Told where the caret is whenever that changes, for the input method. With none, the window system is told.
    pub on_caret: Option<Box<dyn FnMut(Option<Caret>)>>,
}

/// Where text is being typed, in pixels of the window.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Caret {
    pub x: f32,
    pub top: f32,
    pub bottom: f32,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Resume {
    /// The game's save of this name, with its own mods.
    Save(String),
    /// That save or else the waiting match, under the rules of the opening match.
    Shared(Option<String>),
}

/// What the window shows.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(tag = "screen", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Place {
    Launcher,
    /// With the name of the save that it would go on from.
    Match {
        game: String,
        save: Option<String>,
    },
    Editor {
        game: String,
        open: String,
    },
    /// The lobby, or a match that is run elsewhere.
    Lobby,
}

pub enum PlatformEvent {
    /// The window may be closed with no warning, so a match makes its autosave.
    Save,
    /// The user's files have changed, so the launcher reads them again.
    Refresh,
}

thread_local! {
    static WAITING: RefCell<Vec<PlatformEvent>> = const { RefCell::new(Vec::new()) };
    static IS_COVERED: Cell<bool> = const { Cell::new(false) };
    static IS_TOUCH: Cell<bool> = Cell::new(std::env::var_os("MOONKEEP_TOUCH").is_some());
}

/// The next frame acts on it.
pub fn post_event(event: PlatformEvent) {
    WAITING.with_borrow_mut(|waiting| waiting.push(event));
}

/// While something else covers the window, a match waits, unless it is run elsewhere.
pub fn set_covered(is_covered: bool) {
    IS_COVERED.set(is_covered);
}

/// Says whether a finger has taken the mouse's place.
pub fn set_touch(is_touch: bool) {
    IS_TOUCH.set(is_touch);
}

pub(crate) fn is_touch() -> bool {
    IS_TOUCH.get()
}

pub(crate) fn is_covered() -> bool {
    IS_COVERED.get()
}

pub(crate) fn take_events() -> Vec<PlatformEvent> {
    WAITING.take()
}
