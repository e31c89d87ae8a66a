//! Forms, made from the declarations of their fields.

mod builder;
mod settings;

pub use builder::{Choices, FormBuilder, LABEL_WIDTH, Row, row};
pub use settings::{SettingsForm, form_texts};
