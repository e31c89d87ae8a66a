//! A mod's file `lang/CODE/MOD.json`, which translates one mod's text, or the engine's.

use moonkeep_sim::scene::MessageFile;
use moonkeep_sim::{Library, Package, Problem, files};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Phrasebook;
use crate::fonts::is_font;

const FORMAT: u64 = 1;
const WHAT: &str = "a translation";

/// The contents of the file.
#[derive(Clone, Deserialize, Serialize)]
pub struct Texts {
    pub format: u64,
    /// What the language calls itself.
    #[serde(default)]
    pub language: String,
    pub texts: Map<String, Value>,
}

#[derive(Clone)]
pub struct Translation {
    pub code: String,
    /// The mod whose text it translates, or `engine`.
    pub of: String,
    pub contents: Texts,
}

impl Texts {
    pub fn new(language: String) -> Texts {
        Texts { format: FORMAT, language, texts: Map::new() }
    }

    pub fn parse(bytes: &[u8]) -> Result<Texts, Problem> {
        files::document(bytes, FORMAT, WHAT)
    }
}

/// The language's code and the mod's name, if this is a translation's path.
fn place(path: &str) -> Option<(&str, &str)> {
    path.strip_prefix("lang/")?.strip_suffix(".json")?.split_once('/')
}

impl Translation {
    /// Whether it holds translations or fonts and no Lua, so that there is nothing in it to switch on.
    pub fn is_pack(package: &Package) -> bool {
        let is_for_readers = |path| place(path).or(MessageFile::place(path)).is_some() || is_font(path);
        package.scripts().next().is_none() && package.files().any(|(path, _)| is_for_readers(path))
    }

    /// Those in a mod. What is wrong with a file or a text is added to `problems`.
    pub fn all_in(package: &Package, problems: &mut Vec<Problem>) -> Vec<Translation> {
        let read = |(path, bytes): (&str, &std::sync::Arc<[u8]>)| {
            let (code, of) = place(path)?;
            let mut complain = |problem: Problem| problems.push(problem.in_file(package.shown_path(path)));
            let contents = Texts::parse(bytes).map_err(&mut complain).ok()?;
            for (english, translation) in &contents.texts {
                let translation = translation.as_str().ok_or("the translation must be text".to_owned());
                if let Err(why) = translation.and_then(|text| Phrasebook::default().add(english, text)) {
                    let (text, key) =
                        (package.text(path).unwrap_or_default(), Value::from(&**english).to_string());
                    let line = text.lines().position(|line| line.contains(&key)).unwrap_or(0) as u32 + 1;
                    complain(
                        Problem::new(why).hint("write \"Wave {1}\": \"Oleada {1}\"").at_line(line, text),
                    );
                }
            }
            Some(Translation { code: code.into(), of: of.into(), contents })
        };
        package.files().filter_map(read).collect()
    }

    /// Those in every installed mod, whether it is switched on or not.
    pub fn installed(library: &Library, problems: &mut Vec<Problem>) -> Vec<Translation> {
        let packages =
            library.installed().into_iter().filter_map(|listing| library.package(&listing.name).ok());
        packages.flat_map(|package| Translation::all_in(&package, problems)).collect()
    }

    /// The phrasebook of a language for these mods, of which a later one wins; with none, for all mods.
    pub fn gather(all: &[Translation], code: &str, mods: Option<&[String]>) -> Phrasebook {
        let rank = |translation: &Translation| match mods {
            None => Some(usize::from(translation.of == "engine")),
            Some(_) if translation.of == "engine" => Some(0),
            Some(mods) => mods.iter().position(|name| *name == translation.of).map(|index| index + 1),
        };
        let mut chosen: Vec<_> =
            all.iter().filter(|each| each.code == code && rank(each).is_some()).collect();
        chosen.sort_by_key(|each| rank(each));
        let mut book = Phrasebook::default();
        for (english, translation) in chosen.into_iter().flat_map(|each| &each.contents.texts) {
            // Reading the file has reported the texts that this refuses.
            let _ = book.add(english, translation.as_str().unwrap_or_default());
        }
        book
    }
}
