//! A new mod's name, from what someone has typed.

use std::collections::BTreeSet;

use moonkeep_sim::{Library, Manifest, Problem};

use crate::value::identifier;
use crate::{edit_buffers, recovery};

/// Latin letters by their plain spelling. A table of every script would add much to a browser's download.
const SPELLINGS: &str = "a:àáâãäåāăąạảấầẩẫậắằẳẵặ ae:æ c:çćĉċč d:ďđð e:èéêëēĕėęěẹẻẽếềểễệ g:ĝğġģ h:ĥħ i:ìíîïĩīĭįıỉị j:ĵ k:ķ \
    l:ĺļľŀł n:ñńņň o:òóôõöøōŏőơọỏốồổỗộớờởỡợ oe:œ r:ŕŗř s:śŝşšș ss:ß t:ţťŧț th:þ u:ùúûüũūŭůűųưụủứừửữự w:ŵ y:ýÿŷỳỵỷỹ z:źżž";
const COMBINING_ACCENTS: std::ops::RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// The names that a new mod of a game can and cannot have.
#[derive(Default)]
pub(crate) struct ModNames {
    game: String,
    /// In lower case, since some systems ignore it.
    taken: BTreeSet<String>,
}

fn plain_letters(typed: &str) -> String {
    let spell = |letter: char| {
        let row = SPELLINGS.split(' ').find(|row| !letter.is_ascii() && row.contains(letter));
        row.and_then(|row| row.split(':').next()).map_or_else(|| letter.to_string(), str::to_owned)
    };
    typed.to_lowercase().chars().filter(|letter| !COMBINING_ACCENTS.contains(letter)).map(spell).collect()
}

impl ModNames {
    pub fn new(library: &Library, game: &str) -> ModNames {
        let own = std::fs::read_dir(library.home().join("mods")).into_iter().flatten().flatten();
        let own = own.map(|entry| entry.path()).filter(|folder| edit_buffers::holds_files(folder));
        let unsaved = recovery::never_saved(library.home(), None).into_iter().map(|each| each.folder);
        let folders = own.chain(unsaved).filter_map(|it| Some(it.file_name()?.to_str()?.to_owned()));
        let installed = library.installed().into_iter().map(|listing| listing.name);
        let taken = folders.chain(installed).chain([game.into()]).map(|name| name.to_lowercase()).collect();
        ModNames { game: game.into(), taken }
    }

    /// `my_GAME`, with a number if that is taken.
    pub fn usual(&self) -> String {
        let stem = format!("my_{}", self.game.to_lowercase());
        let mut names = [stem.clone()].into_iter().chain((2..).map(|count| format!("{stem}_{count}")));
        names.find(|name| !self.taken.contains(name)).unwrap_or_default()
    }

    /// "Drachenhöhle" gives `drachenhohle`, and a name in another script gives [`Self::usual`].
    pub fn spell(&self, typed: &str) -> String {
        Some(identifier(&plain_letters(typed))).filter(|name| name.is_ascii()).unwrap_or_else(|| self.usual())
    }

    pub fn choose(&self, typed: &str) -> Result<String, Problem> {
        let name = self.spell(typed);
        let refusal = match name.len() {
            0 => "a name needs a letter or a digit".to_owned(),
            65.. => "a name has at most 64 letters".to_owned(),
            _ if !Manifest::is_name(&name) => format!("the name \"{name}\" is reserved"),
            _ if self.taken.contains(&name) => format!("there is a game or a mod called \"{name}\" already"),
            _ => return Ok(name),
        };
        Err(Problem::new(refusal).hint("choose another"))
    }
}
