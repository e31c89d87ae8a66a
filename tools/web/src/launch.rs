//! What the site and its address ask the window to open on.

use moonkeep_editor::Studio;
use moonkeep_lobby::Lobby;
use moonkeep_sim::{Library, Problem, Problems, ProgressFolder, Simulation, Start, limits};
use moonkeep_view::{FirstScreen, Platform, Resume, Screens};
use serde::Deserialize;
use serde_json::json;

use crate::network::Browser;
use crate::page;

#[derive(Deserialize)]
pub struct Launch {
    /// The address of the page's folder.
    page: String,
    game: Option<String>,
    #[serde(default)]
    mods: Vec<String>,
    edit: bool,
    /// A file of the edited mod and a line of it, to show beside a playtest.
    beside: Option<(String, usize)>,
    /// Whether the site has the book.
    #[serde(default)]
    pub has_book: bool,
    /// The game that the site was exported for, and its mods.
    shared: Option<(String, Vec<String>)>,
    /// Whether the address names a game, and not the site.
    own_address: bool,
    /// What this tab's match was last saved as, before a reload.
    save: Option<String>,
    examples: Vec<String>,
    /// The site's own index, and one that the address names with a mod of it.
    indexes: Vec<String>,
    install: Option<String>,
    seed: Option<String>,
    /// Each is `KEY=VALUE`.
    settings: Vec<String>,
    /// The address, if it is a room's link.
    link: Option<String>,
    name: Option<String>,
    token: Option<String>,
}

impl Launch {
    pub fn network(&self) -> Browser {
        Browser { page: self.page.clone() }
    }

    pub fn platform(&self) -> Platform {
        let mut platform = Platform::default();
        platform.resume = match self.own_address {
            true => self.save.clone().map(Resume::Save),
            false => Some(Resume::Shared(self.save.clone())),
        };
        (platform.shared, platform.examples) = (self.shared.clone(), self.examples.clone());
        platform.on_place = Some(Box::new(|place| page::tell("screen", json!(place))));
        platform.on_caret = Some(Box::new(|caret| page::tell("caret", json!(caret))));
        platform.downloader = Some(std::rc::Rc::new(crate::downloads::Fetch));
        platform.indexes = self.indexes.iter().flat_map(|address| address.parse()).collect();
        platform.offered = self.install.clone();
        platform
    }

    /// It readies the screen that it opens on.
    pub fn first_screen(&self, library: &Library, screens: &mut Screens) -> Result<FirstScreen, Problems> {
        Ok(match (&self.link, &self.game) {
            (Some(link), _) => {
                let lobby = Lobby::new(library.clone(), self.network());
                screens.lobby =
                    Some(Box::new(lobby.invited(link.clone(), self.name.clone(), self.token.clone())));
                FirstScreen::Lobby
            }
            (None, Some(game)) if self.edit => {
                let open = self.mods.first().map(String::as_str);
                let mut studio = Studio::of(library.clone(), game, open)?;
                if let Some((path, line)) = &self.beside {
                    studio.play_beside(path, *line, json!(self.start()?.setup));
                }
                screens.editor = Some(Box::new(studio));
                FirstScreen::Editor
            }
            (None, Some(game)) => self.play(library, game)?,
            (None, None) => FirstScreen::Launcher,
        })
    }

    fn play(&self, library: &Library, game: &str) -> Result<FirstScreen, Problems> {
        let simulation = Simulation::load(library.sources(game, &self.mods)?.into())?;
        FirstScreen::new_match(library, simulation, self.start()?, ProgressFolder::of_user(library))
    }

    fn start(&self) -> Result<Start, Problem> {
        let fresh = std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64 % 1_000_000);
        let seed = self.seed.as_ref().map_or(Ok(fresh), |text| {
            text.parse().ok().filter(|seed| *seed <= limits::SEED).ok_or_else(|| {
                Problem::new(format!("\"{text}\" is not a seed"))
                    .hint(format!("write a whole number from 0 to {}", limits::SEED))
            })
        })?;
        let setup = self.settings.iter().map(|setting| {
            let unfit =
                || Problem::new(format!("\"{setting}\" is not a setting")).hint("write set=KEY=VALUE");
            setting.split_once('=').map(|(key, value)| (key.to_owned(), value.into())).ok_or_else(unfit)
        });
        Ok(Start { seed, setup: setup.collect::<Result<_, _>>()?, bots: false })
    }
}
