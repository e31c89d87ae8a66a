//! The installed languages, and the choice among them.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::Context;
use moonkeep_sim::scene::{MessageFile, Messages};
use moonkeep_sim::{Library, Package, Problem, Severity, Sources, Watcher};

use super::Translation;
use super::translator::{self, Translator};
use crate::fonts::{Face, Fonts};
use crate::probe;

/// The code of the language that the mods are written in.
pub const ENGLISH: &str = "en";

/// What some mods bring for readers.
#[derive(Clone, Default)]
struct Stock {
    translations: Vec<Translation>,
    messages: Vec<MessageFile>,
    faces: Vec<Face>,
}

impl Stock {
    fn add(&mut self, package: &Package, problems: &mut Vec<Problem>) {
        self.translations.extend(Translation::all_in(package, problems));
        self.messages.extend(MessageFile::all_in(package, problems));
        let faces = Face::all_in(package, problems);
        self.faces.retain(|known| faces.iter().all(|face| face.name != known.name));
        self.faces.splice(..0, faces);
    }
}

/// Keeps the phrasebook, the messages and the fonts in step with the setting, the match and the files.
pub struct Languages {
    library: Library,
    installed: Stock,
    watcher: Option<Watcher>,
    /// The language and the rules that the phrasebook was made for.
    made_for: Option<(String, Option<Arc<Sources>>)>,
    warned: Vec<Problem>,
    names: BTreeMap<String, String>,
    translator: Option<Translator>,
    fonts: Fonts,
}

impl Languages {
    pub fn new(library: &Library) -> Languages {
        let (installed, watcher, made_for, warned, names, translator, fonts) = Default::default();
        let mut languages = Languages {
            library: library.clone(),
            installed,
            watcher,
            made_for,
            warned,
            names,
            translator,
            fonts,
        };
        languages.read();
        languages
    }

    /// What each language calls itself, by its code.
    pub fn names(&self) -> &BTreeMap<String, String> {
        &self.names
    }

    /// The texts that have been shown in English for want of a translation.
    pub fn missed(&self) -> Vec<String> {
        self.translator.as_ref().map(Translator::missed).unwrap_or_default()
    }

    fn read(&mut self) {
        let mut problems = Vec::new();
        (self.installed, self.made_for) = Default::default();
        for package in self.library.installed().iter().filter_map(|it| self.library.package(&it.name).ok()) {
            self.installed.add(&package, &mut problems);
        }
        self.warn(problems);
    }

    fn warn(&mut self, problems: Vec<Problem>) {
        for problem in problems {
            if !self.warned.contains(&problem) {
                eprintln!("{}", Problem { severity: Severity::Warning, ..problem.clone() });
                self.warned.push(problem);
            }
        }
    }

    /// Translating goes on without a watcher; only edits are missed.
    fn watch(&self) -> Option<Watcher> {
        let mut watcher = Watcher::new().ok()?;
        let folders =
            self.library.installed().into_iter().filter_map(|listing| Some(listing.folder?.join("lang")));
        folders.filter(|folder| folder.is_dir()).try_for_each(|folder| watcher.add_folder(&folder)).ok()?;
        Some(watcher)
    }

    pub fn begin_frame(&mut self, ctx: &Context, code: &str, rules: Option<&Arc<Sources>>) {
        if self.watcher.as_mut().is_some_and(Watcher::settled) {
            self.read();
        }
        probe::fact(ctx, "untranslated", || self.missed().into());
        let is_current = |(made, sources): &(String, Option<Arc<Sources>>)| {
            made == code && sources.as_ref().map(Arc::as_ptr) == rules.map(Arc::as_ptr)
        };
        if self.made_for.as_ref().is_some_and(is_current) {
            return;
        }
        self.made_for = Some((code.into(), rules.cloned()));
        // A match's mods need not be installed: they may have come by their folder, or from a server.
        let (mut stock, mut problems) = (self.installed.clone(), Vec::new());
        let packages = || rules.into_iter().flat_map(|sources| sources.mods());
        packages().for_each(|package| stock.add(package, &mut problems));
        self.warn(problems);
        let mut names = BTreeMap::from([(ENGLISH.to_owned(), "English".to_owned())]);
        for Translation { code, contents, .. } in &stock.translations {
            let name = names.entry(code.clone()).or_insert(code.clone());
            if !contents.language.is_empty() {
                name.clone_from(&contents.language);
            }
        }
        for file in &stock.messages {
            let name = names.entry(file.code.clone()).or_insert(file.code.clone());
            *name = Messages::language_name(file).unwrap_or_else(|| name.clone());
        }
        // The settings may have been typed by hand.
        let alike = names.keys().find(|known| known.eq_ignore_ascii_case(code.trim()));
        let code = alike.filter(|_| !names.contains_key(code)).map_or(code, String::as_str);
        let book = (code != ENGLISH && names.contains_key(code)).then(|| {
            self.watcher = self.watcher.take().or_else(|| self.watch());
            let mods: Option<Vec<_>> =
                rules.map(|_| packages().map(|package| package.name().into()).collect());
            Translation::gather(&stock.translations, code, mods.as_deref())
        });
        let messages = Messages::new(&stock.messages, if book.is_some() { code } else { ENGLISH });
        self.translator = Some(Translator::new(code, book, messages, self.translator.as_ref()));
        self.fonts.offer(stock.faces, code);
        self.names = names;
        translator::apply(ctx, self.translator.clone());
    }

    /// Call when all has been drawn, with the name of the theme's font if it has one.
    pub fn end_frame(&mut self, ctx: &Context, font: Option<&str>) {
        self.fonts.end_frame(ctx, font);
    }
}
