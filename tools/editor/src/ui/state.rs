//! What every page works with.

use std::collections::BTreeMap;
use std::path::Path;

use moonkeep_sim::Problem;
use serde_json::Value;

use super::action::Actions;
use super::sprites::Sprites;
use crate::Workspace;

pub struct EditorState {
    pub workspace: Workspace,
    pub sprites: Sprites,
    pub actions: Actions,
    /// The last thing that there was to say, and the revision at which it was said.
    pub notice: Option<(Problem, u64)>,
    /// Values for the game's setup in a playtest.
    pub setup: Value,
    pub imports: ImportDefaults,
}

impl EditorState {
    pub fn tell(&mut self, notice: Problem) {
        self.notice = Some((notice, self.workspace.draft.revision()));
    }

    pub fn say(&mut self, news: impl Into<String>) {
        self.tell(Problem::warning(news));
    }

    pub fn report(&mut self, result: Result<(), Problem>) {
        if let Err(problem) = result {
            self.tell(problem);
        }
    }
}

/// What the last imports were given, for the next to start from.
#[derive(Default)]
pub struct ImportDefaults {
    /// The folder that a file was last chosen in, as text to go on typing.
    pub folder: String,
    /// By tile.
    pub prototypes: BTreeMap<String, String>,
}

impl ImportDefaults {
    pub fn chose(&mut self, file: &Path) {
        let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty());
        self.folder = folder.map(|folder| folder.join("").display().to_string()).unwrap_or_default();
    }
}
