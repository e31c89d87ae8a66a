//! Finds a font for each letter on the screen: the theme's, the built-in ones, the mods', and then the system's.
//!
//! It looks at what was drawn, so every text is covered, a chat's and a text box's too. A letter that needs another
//! font is a box for one frame.

mod face;
mod supplied;
#[cfg_attr(target_os = "emscripten", path = "no_system.rs")]
mod system;

use std::collections::{BTreeSet, HashSet};

use egui::{Context, FontDefinitions, FontFamily, LayerId, Shape};
pub(crate) use face::{Face, is_font};
use moonkeep_sim::{Problem, Sources};
pub use supplied::{FontSupplier, supply_with};
use system::SystemFonts;

/// The built-in face for code. It has letters that the other lacks, but looks odd among them, so it comes last.
const LAST_RESORT: &str = "Hack";

#[derive(Default)]
pub(crate) struct Fonts {
    /// The mods'.
    offered: Vec<Face>,
    code: String,
    system: SystemFonts,
    /// The theme's.
    main: Option<Face>,
    /// Those that a letter has needed.
    added: Vec<Face>,
    seen: HashSet<char>,
    is_stale: bool,
}

/// The built-in faces that ordinary text uses, or with `last` the one that it falls back on.
fn built_in(last: bool) -> impl Iterator<Item = Face> {
    let all = FontDefinitions::default().font_data.into_iter();
    all.filter(move |(name, _)| (name == LAST_RESORT) == last).map(|(name, data)| Face { name, data })
}

/// Whether a character is drawn, and is not one that every font has.
fn needs_font(letter: char) -> bool {
    let is_invisible = matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}');
    !letter.is_ascii() && !letter.is_control() && !is_invisible
}

impl Fonts {
    /// Takes the mods' fonts, the best first, and the reader's language.
    pub fn offer(&mut self, faces: Vec<Face>, code: &str) {
        if faces != self.offered || code != self.code {
            self.is_stale |= self.main.take().is_some() || !self.added.is_empty();
            (self.offered, self.code, self.added, self.seen) =
                (faces, code.into(), Vec::new(), HashSet::new());
        }
    }

    /// Call when all has been drawn. `main` names the theme's font.
    pub fn end_frame(&mut self, ctx: &Context, main: Option<&str>) {
        let main = self.offered.iter().find(|face| Some(&*face.name) == main);
        if main.map(|face| &face.name) != self.main.as_ref().map(|face| &face.name) {
            (self.main, self.seen, self.is_stale) = (main.cloned(), HashSet::new(), true);
        }
        let mut letters = self.new_letters(ctx);
        if !letters.is_empty() {
            for face in self.main.iter().cloned().chain(built_in(false)).chain(self.added.clone()) {
                face.take_from(&mut letters);
            }
            let mut found =
                Vec::from_iter(self.offered.iter().filter(|face| face.take_from(&mut letters)).cloned());
            found.extend(self.system.take_from(&mut letters, &self.code));
            found.extend(supplied::take_from(&mut letters, &self.code));
            found.extend(built_in(true).filter(|face| face.take_from(&mut letters)));
            self.is_stale |= !found.is_empty();
            self.added.retain(|old| found.iter().all(|new| new.name != old.name));
            self.added.extend(found);
        }
        if std::mem::take(&mut self.is_stale) {
            ctx.set_fonts(self.definitions());
            ctx.request_repaint();
        }
    }

    fn new_letters(&mut self, ctx: &Context) -> BTreeSet<char> {
        fn read(shape: &Shape, note: &mut dyn FnMut(&str)) {
            match shape {
                Shape::Text(text) if !text.galley.text().is_ascii() => note(text.galley.text()),
                Shape::Vec(shapes) => shapes.iter().for_each(|shape| read(shape, note)),
                _ => {}
            }
        }
        let (layers, mut letters) =
            (ctx.memory(|memory| Vec::from_iter(memory.layer_ids())), BTreeSet::new());
        let mut note =
            |text: &str| letters.extend(text.chars().filter(|&it| needs_font(it) && self.seen.insert(it)));
        ctx.graphics(|graphics| {
            let lists =
                layers.into_iter().chain([LayerId::background()]).filter_map(|layer| graphics.get(layer));
            lists.flat_map(|list| list.all_entries()).for_each(|entry| read(&entry.shape, &mut note));
        });
        letters
    }

    fn definitions(&self) -> FontDefinitions {
        let mut definitions = FontDefinitions::default();
        let faces = self.main.iter().chain(&self.added);
        definitions.font_data.extend(faces.map(|face| (face.name.clone(), face.data.clone())));
        for (family, names) in &mut definitions.families {
            let main = self.main.iter().filter(|_| *family == FontFamily::Proportional);
            names.splice(..0, main.map(|face| face.name.clone()));
            names.extend(self.added.iter().map(|face| face.name.clone()));
        }
        definitions
    }
}

/// What `check` finds among the letters of a mod's texts.
#[derive(Default)]
#[non_exhaustive]
pub struct Coverage {
    /// Damaged fonts, and a warning for each file with letters that no font has.
    pub problems: Vec<Problem>,
    /// Letters that only this machine's own fonts have.
    pub borrowed: BTreeSet<char>,
}

/// The part of a line that players may read.
fn shown_part<'a>(path: &str, line: &'a str) -> &'a str {
    match path.rsplit('.').next() {
        _ if path.starts_with("tests/") || path.starts_with("lib/") => "",
        Some("lua") => line.split("--").next().unwrap_or_default(),
        Some("ftl") if !line.starts_with('#') => line,
        Some("json") if path == "mod.json" || path.starts_with("lang/") => line,
        _ => "",
    }
}

/// The first few, for a message.
pub fn some_letters(letters: &BTreeSet<char>) -> String {
    let listed = letters.iter().take(6).map(|letter| format!("{letter} (U+{:04X})", u32::from(*letter)));
    let more = if letters.len() > 6 { format!(" and {} more", letters.len() - 6) } else { String::new() };
    Vec::from_iter(listed).join(", ") + &more
}

/// Looks for a font for each letter in the texts of `sources.game()`.
pub fn coverage(sources: &Sources) -> Coverage {
    let mut coverage = Coverage::default();
    let Some(package) = sources.package(sources.game()) else { return coverage };
    let texts = || package.files().filter_map(|(path, _)| Some((path, package.text(path)?)));
    let letters_in = |path, line| shown_part(path, line).chars().filter(|&letter| needs_font(letter));
    let mut missing: BTreeSet<char> =
        texts().flat_map(|(path, text)| text.lines().flat_map(move |line| letters_in(path, line))).collect();
    let faces = sources.mods().iter().flat_map(|package| Face::all_in(package, &mut coverage.problems));
    for face in faces.chain(built_in(false)).chain(built_in(true)) {
        face.take_from(&mut missing);
    }
    let lacked = missing.clone();
    SystemFonts::default().take_from(&mut missing, "");
    coverage.borrowed = &lacked - &missing;
    for (path, text) in texts() {
        let lines = text
            .lines()
            .zip(1..)
            .flat_map(|(line, number)| letters_in(path, line).map(move |it| (number, it)));
        let boxes = Vec::from_iter(lines.filter(|(_, letter)| missing.contains(letter)));
        if let Some(&(line, _)) = boxes.first() {
            let letters = some_letters(&boxes.iter().map(|(_, letter)| *letter).collect());
            let problem = Problem::warning(format!("no font has {letters}, so players would see boxes"));
            let problem = problem.hint("put a .ttf or .otf file that has them in the mod");
            coverage.problems.push(problem.at_line(line, text).in_file(package.shown_path(path)));
        }
    }
    coverage
}
