//! Ways into the manual: the page that explains a problem, and the button that opens a page.
//!
//! A page is named as in `docs`, with no `.md`: `lua/determinism#limits`.

use std::cell::RefCell;

use egui::Ui;
use moonkeep_sim::Problem;

use crate::{controls, theme};

pub const START: &str = "index";
pub const EDITOR: &str = "editor";
pub const TRIGGERS: &str = "triggers";

/// Each page, with words of the messages that it explains. The first that fits is taken.
///
/// A problem does not carry its page, since a mod can catch an error's text and keep it in its state.
pub const TOPICS: &[(&str, &[&str])] = &[
    ("lua/determinism#the-limit-on-time", &["s of the processor"]),
    ("lua/determinism#limits", &["million steps", "memory limit of", "of new memory in one tick"]),
    ("lua/libraries#what-a-library-has-and-lacks", &["coroutine"]),
    ("lua/libraries#edits", &["cannot be told from its neighbours"]),
    ("lua/scripts#editing-a-script-that-is-waiting", &["give that wait a label", "no wait with that label"]),
    (
        "lua/scripts#where-a-wait-may-stand",
        &["only a script can wait", "is outside any script", "end its block before the wait"],
    ),
    ("lua/scripts#waits", &["wait needs a", "wait_until needs", "wait_any needs", "another wait labelled"]),
    ("lua/declarations#game-state", &["is a global, so", "is a local that outlives", "so it cannot change"]),
    ("lua/declarations#command", &["in a `check`, which", "only a player can send a command"]),
    ("lua/declarations#memo", &["in a `memo`", "memo needs"]),
    ("lua/view#me", &["in view code, which"]),
    ("lua/grid#navigations", &["in a navigation's `step`"]),
    ("lua/progress", &["change to progress", "changes progress", "progress outlives"]),
    (
        "lua/declarations#files-and-globals",
        &[
            "is only allowed while loading",
            "while the mod is loading",
            "no file for require",
            "require each other",
        ],
    ),
    ("lua/determinism#where-lua-differs", &["cannot be saved", "mods have no `", "weak ", "is seeded by"]),
    ("lua/declarations#migration", &["a migration", "kept dormant"]),
    ("lua/patching#what-a-patch-can-say", &["a patch must", "wrap needs", "scale needs", "append needs"]),
    ("sharing", &["the hash that the index gives", "cannot download"]),
    ("lua/declarations#trait-prototype-patch", &["\" does not have"]),
    ("lua/declarations", &[" does not have"]),
    (
        "lua/declarations#names-and-handles",
        &["there is no prototype", "there is no trait", "there is no event"],
    ),
    ("lua/declarations#fields", &["a field needs", "field.choice needs", "field.reference needs"]),
    ("lua/view#panel", &["expected a widget", "ui.choice", "ui.slider", "ui.bar", "ui.graph"]),
    ("lua/widgets", &["ui.text", "ui.list", "ui.table", "ui.tabs", "there is no skin"]),
    ("lua/view#sprites", &["a sprite must", "board:sprite"]),
    ("lua/view#testing-a-view", &["there is no button"]),
    ("lua/world#entities", &["world.spawn", "is not an entity"]),
    ("mods#where-mods-are-found", &["there is no mod \"", "is installed more than once"]),
    ("mods#load-order", &["cannot be put in order", "depend on each other"]),
    ("formats#mods", &["mod.json has no key", "there is no mod.json", "cannot be the name of a mod"]),
    ("formats#older-replays", &["parts from its recording"]),
    ("what-works#luaus-syntax-works", &["syntax error"]),
    ("debugging#faults", &["attempt to "]),
];

/// The page that explains a problem, if one does.
pub fn page_of(problem: &Problem) -> Option<&'static str> {
    let find = |text: &str| TOPICS.iter().find(|(_, signs)| signs.iter().any(|sign| text.contains(sign)));
    find(&problem.message).or_else(|| find(problem.hint.as_ref()?)).map(|(page, _)| *page)
}

/// A page's place in the book: `lua/determinism.html#limits`.
pub fn address(page: &str) -> String {
    let (file, heading) = page.split_at(page.find('#').unwrap_or(page.len()));
    format!("{file}.html{heading}")
}

type Opener = Box<dyn Fn(&str) -> Result<(), Problem>>;

thread_local! {
    static OPENER: RefCell<Option<Opener>> = const { RefCell::new(None) };
}

/// Says how this program opens a page. One that never does, such as an exported game, shows no such buttons.
pub fn open_with(opener: impl Fn(&str) -> Result<(), Problem> + 'static) {
    OPENER.set(Some(Box::new(opener)));
}

pub fn is_offered() -> bool {
    OPENER.with_borrow(Option::is_some)
}

/// Shows a button that opens the page about a problem, if there is one.
pub fn explain(ui: &mut Ui, problem: &Problem) {
    if let Some(page) = page_of(problem) {
        link(ui, controls::button("Read about this").slim(), page);
    }
}

/// Shows a button that opens a page. If that fails, it says why until the pointer leaves it.
pub fn link(ui: &mut Ui, button: controls::Button, page: &str) {
    if !is_offered() {
        return;
    }
    let (id, placed) = (ui.next_auto_id(), button.place(ui));
    let rect = placed.response.rect;
    let failure = match placed.is_pressed {
        true => OPENER.with_borrow(|opener| opener.as_ref()?(page).err()),
        false => ui.data_mut(|data| data.remove_temp::<Problem>(id)),
    };
    if let Some(problem) = failure.filter(|_| placed.is_pressed || ui.rect_contains_pointer(rect)) {
        egui::show_tooltip_for(ui.ctx(), ui.layer_id(), id, &rect, |ui| {
            ui.colored_label(theme::ALARM, &problem.message);
            problem.hint.iter().for_each(|hint| drop(ui.label(hint)));
        });
        ui.data_mut(|data| data.insert_temp(id, problem));
    }
}
