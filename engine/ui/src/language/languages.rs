//! The installed languages, and the choice among them.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::Context;
use moonkeep_sim::{Library, Problem, Severity, Sources, Watcher};

use super::Translation;
use super::translator::{self, Translator};
use crate::probe;

/// The code of the language that the mods are written in.
pub const ENGLISH: &str = "en";

/// Keeps the phrasebook in step with the setting, the match and the files.
pub struct Languages {
    library: Library,
    installed: Vec<Translation>,
    watcher: Option<Watcher>,
    /// The language and the rules that the phrasebook was made for.
    made_for: Option<(String, Option<Arc<Sources>>)>,
    warned: Vec<Problem>,
    names: BTreeMap<String, String>,
    /// None for English.
    translator: Option<Translator>,
}

impl Languages {
    pub fn new(library: &Library) -> Languages {
        let (installed, watcher, made_for, warned, names, translator) = Default::default();
        let mut languages =
            Languages { library: library.clone(), installed, watcher, made_for, warned, names, translator };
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
        (self.installed, self.made_for) = (Translation::installed(&self.library, &mut problems), None);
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
        let (mut all, mut problems) = (self.installed.clone(), Vec::new());
        let packages = || rules.into_iter().flat_map(|sources| sources.mods());
        all.extend(packages().flat_map(|package| Translation::all_in(package, &mut problems)));
        self.warn(problems);
        let mut names = BTreeMap::from([(ENGLISH.to_owned(), "English".to_owned())]);
        for Translation { code, contents, .. } in &all {
            let name = names.entry(code.clone()).or_insert(code.clone());
            if !contents.language.is_empty() {
                name.clone_from(&contents.language);
            }
        }
        self.translator = (code != ENGLISH && names.contains_key(code)).then(|| {
            self.watcher = self.watcher.take().or_else(|| self.watch());
            let mods: Option<Vec<_>> =
                rules.map(|_| packages().map(|package| package.name().into()).collect());
            let book = Translation::gather(&all, code, mods.as_deref());
            Translator::new(code, book, self.translator.as_ref())
        });
        self.names = names;
        translator::apply(ctx, self.translator.clone());
    }
}
