//! The editor's forms: what the form builder leaves to it, which is tables, pictures and links.

mod collections;
mod pictures;
mod rows;

pub use rows::{Form, Row};
