//! The person's own settings, kept as `settings.json` in the user's folder. None of them reaches a match.

mod keys_page;
mod options_page;
mod store;
mod values;

pub(crate) use keys_page::KeysPage;
pub(crate) use options_page::OptionsPage;
pub(crate) use store::SettingsStore;
pub use values::{ENGINE, Settings};
