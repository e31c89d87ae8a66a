//! The translator that is in force. Like the theme, it is part of how a context draws, so every control has it.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use egui::{Context, Id};
use moonkeep_sim::scene::{Messages, Wording};

use super::Phrasebook;

const MOST_REMEMBERED: usize = 4096;
const MOST_MISSED: usize = 500;

#[derive(Default)]
struct Cache {
    code: String,
    /// None for English.
    book: Option<Phrasebook>,
    messages: Messages,
    said: HashMap<String, String>,
    /// With `#` for their numbers.
    missed: BTreeSet<String>,
    /// Those that have been warned of, under this phrasebook or an earlier one.
    told: BTreeSet<String>,
}

impl Cache {
    fn say(&mut self, text: &str) -> String {
        if let Some(said) = self.said.get(text) {
            return said.clone();
        }
        let parts = self.messages.parts(text);
        let is_joined = parts.len() > 1;
        let said = String::from_iter(parts.into_iter().map(|part| match part {
            Wording::Plain(text) if is_joined => text.replacen(text.trim(), &self.look_up(text.trim()), 1),
            Wording::Plain(text) => self.look_up(text),
            Wording::Translated(words) => words,
            Wording::Untranslated(words) => self.look_up(&words),
            Wording::Unknown(id) => {
                if self.is_news(id) {
                    eprintln!("warning: there is no message \"{id}\"");
                }
                id.into()
            }
            _ => String::new(),
        }));
        if self.said.len() == MOST_REMEMBERED {
            self.said.clear();
        }
        self.said.insert(text.into(), said.clone());
        said
    }

    fn look_up(&mut self, text: &str) -> String {
        let Some(book) = &self.book else { return text.into() };
        book.translate(text).unwrap_or_else(|| {
            let general = text.split(|each: char| each.is_ascii_digit()).filter(|part| !part.is_empty());
            let general = general.collect::<Vec<_>>().join("#");
            if self.is_news(&general) {
                eprintln!("warning: there is no \"{}\" translation of {text:?}", self.code);
            }
            self.missed.extend(self.told.get(&general).cloned());
            text.into()
        })
    }

    fn is_news(&mut self, what: &str) -> bool {
        self.told.len() < MOST_MISSED && self.told.insert(what.into())
    }
}

/// Translates into one language, and remembers what it could not.
#[derive(Clone)]
pub(super) struct Translator(Arc<Mutex<Cache>>);

impl Translator {
    /// It does not warn again of what an `earlier` one has.
    pub fn new(
        code: &str,
        book: Option<Phrasebook>,
        messages: Messages,
        earlier: Option<&Translator>,
    ) -> Translator {
        let told = earlier.map(|earlier| std::mem::take(&mut earlier.lock().told)).unwrap_or_default();
        Translator(Arc::new(Mutex::new(Cache {
            code: code.into(),
            book,
            messages,
            told,
            ..Cache::default()
        })))
    }

    fn lock(&self) -> MutexGuard<'_, Cache> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn missed(&self) -> Vec<String> {
        self.lock().missed.iter().cloned().collect()
    }
}

/// With none, text stays as it is. It returns the one that was in force.
pub(super) fn apply(ctx: &Context, translator: Option<Translator>) -> Option<Translator> {
    ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(Id::NULL), translator))
}

/// English text or a message in the person's language, or as it is if it has no translation.
pub fn say<'a>(ctx: &Context, text: &'a str) -> Cow<'a, str> {
    let translator = ctx.data(|data| data.get_temp::<Option<Translator>>(Id::NULL)).flatten();
    let Some(mut cache) = translator.as_ref().map(Translator::lock) else { return text.into() };
    if cache.book.is_none() && !Messages::are_in(text) { text.into() } else { cache.say(text).into() }
}

/// Shows a part of the screen that is for modders, and so stays in English.
pub fn in_english<T>(ctx: &Context, show: impl FnOnce() -> T) -> T {
    let translator = apply(ctx, None);
    let shown = show();
    apply(ctx, translator);
    shown
}
