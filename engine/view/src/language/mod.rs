//! Text in the person's language. It is translated as it is drawn, so a match is the same in every language.

mod phrasebook;
mod translation;

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use egui::{Context, Id};
use moonkeep_sim::{Library, Problem, Severity, Sources, Watcher};
pub use phrasebook::Phrasebook;
pub use translation::{Texts, Translation};

use crate::form::Form;
use crate::probe;

/// The code of the language that the mods are written in.
pub const ENGLISH: &str = "en";
const MOST_REMEMBERED: usize = 4096;
const MOST_MISSED: usize = 500;

#[derive(Default)]
struct Interpreter {
    code: String,
    book: Phrasebook,
    said: HashMap<String, String>,
    /// With `#` for their numbers.
    missed: BTreeSet<String>,
    /// Those that have been warned of, under this phrasebook or an earlier one.
    told: BTreeSet<String>,
}

impl Interpreter {
    fn say(&mut self, text: &str) -> String {
        if let Some(said) = self.said.get(text) {
            return said.clone();
        }
        let said = self.book.translate(text).unwrap_or_else(|| {
            let general = text.split(|each: char| each.is_ascii_digit()).filter(|part| !part.is_empty());
            let general = general.collect::<Vec<_>>().join("#");
            if self.told.len() < MOST_MISSED && self.told.insert(general.clone()) {
                eprintln!("warning: there is no \"{}\" translation of {text:?}", self.code);
            }
            self.missed.extend(self.told.get(&general).cloned());
            text.into()
        });
        if self.said.len() == MOST_REMEMBERED {
            self.said.clear();
        }
        self.said.insert(text.into(), said.clone());
        said
    }
}

/// In egui's memory, where every screen can reach it.
#[derive(Clone, Default)]
struct Spoken {
    /// None for English.
    interpreter: Option<Arc<Mutex<Interpreter>>>,
    names: Arc<BTreeMap<String, String>>,
}

fn with_interpreter<T>(ctx: &Context, ask: impl FnOnce(&mut Interpreter) -> T) -> Option<T> {
    let interpreter = ctx.data(|data| data.get_temp::<Spoken>(Id::NULL))?.interpreter?;
    Some(ask(&mut interpreter.lock().unwrap_or_else(PoisonError::into_inner)))
}

/// English text in the person's language, or as it is if it has no translation.
pub fn say<'a>(ctx: &Context, text: &'a str) -> Cow<'a, str> {
    with_interpreter(ctx, |interpreter| interpreter.say(text)).map_or(Cow::Borrowed(text), Cow::Owned)
}

/// Shows a part of the screen that is for modders, and so stays in English.
pub(crate) fn in_english<T>(ctx: &Context, show: impl FnOnce() -> T) -> T {
    let spoken: Spoken = ctx.data_mut(|data| std::mem::take(data.get_temp_mut_or_default(Id::NULL)));
    let shown = show();
    ctx.data_mut(|data| data.insert_temp(Id::NULL, spoken));
    shown
}

/// The English of the forms that are made from these definitions.
pub fn form_texts(definitions: &serde_json::Value) -> Vec<String> {
    let nothing = serde_json::Map::new();
    let forms = [
        Form::of_setup(definitions, &nothing),
        Form::new(&definitions["preferences"], definitions, &nothing),
    ];
    forms.iter().flat_map(Form::texts).collect()
}

/// The texts that have been shown in English for want of a translation.
pub(crate) fn missed(ctx: &Context) -> Vec<String> {
    with_interpreter(ctx, |interpreter| interpreter.missed.iter().cloned().collect()).unwrap_or_default()
}

/// What each language calls itself, by its code.
pub(crate) fn names(ctx: &Context) -> Arc<BTreeMap<String, String>> {
    ctx.data(|data| data.get_temp::<Spoken>(Id::NULL)).unwrap_or_default().names
}

/// Keeps the phrasebook in step with the setting, the match and the files.
pub(crate) struct Languages {
    library: Library,
    installed: Vec<Translation>,
    watcher: Option<Watcher>,
    /// The language and the rules that the phrasebook was made for.
    made_for: Option<(String, Option<Arc<Sources>>)>,
    warned: Vec<Problem>,
}

impl Languages {
    pub fn new(library: &Library) -> Languages {
        let (installed, warned) = (Vec::new(), Vec::new());
        let mut languages =
            Languages { library: library.clone(), installed, watcher: None, made_for: None, warned };
        languages.read();
        languages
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
        // Asked first, since the probe holds egui's memory while it takes a fact.
        let untranslated = missed(ctx);
        probe::fact(ctx, "untranslated", || untranslated.into());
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
        let interpreter = (code != ENGLISH && names.contains_key(code)).then(|| {
            self.watcher = self.watcher.take().or_else(|| self.watch());
            let mods: Option<Vec<_>> =
                rules.map(|_| packages().map(|package| package.name().into()).collect());
            let book = Translation::gather(&all, code, mods.as_deref());
            let told = with_interpreter(ctx, |last| std::mem::take(&mut last.told)).unwrap_or_default();
            Arc::new(Mutex::new(Interpreter { code: code.into(), book, told, ..Interpreter::default() }))
        });
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Spoken { interpreter, names: names.into() }));
    }
}
