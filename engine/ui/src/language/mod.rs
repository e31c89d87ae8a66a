//! Text in the person's language. It is translated as it is drawn, so a match is the same in every language.

mod languages;
mod phrasebook;
mod translation;
mod translator;

pub use languages::{ENGLISH, Languages};
pub use phrasebook::Phrasebook;
pub use translation::{Texts, Translation};
pub use translator::{in_english, say};
