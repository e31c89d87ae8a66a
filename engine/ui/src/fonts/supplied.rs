//! A font that whatever holds the window makes on request. A browser's page draws one with the browser's own fonts.

use std::cell::Cell;
use std::collections::BTreeSet;

use egui::FontData;

use super::face::Face;

/// Given some letters and the reader's language, it returns a font's file, with those that it was asked for before too.
pub type FontSupplier = fn(&str, &str) -> Option<Vec<u8>>;

thread_local! {
    static SUPPLIER: Cell<Option<FontSupplier>> = const { Cell::new(None) };
}

/// It is asked for the letters that no other font has.
pub fn supply_with(supplier: FontSupplier) {
    SUPPLIER.set(Some(supplier));
}

/// Takes out of the set the letters that the supplier has. Its font takes the place of the last, which has the same name.
pub(super) fn take_from(letters: &mut BTreeSet<char>, code: &str) -> Option<Face> {
    let supplier = SUPPLIER.get().filter(|_| !letters.is_empty())?;
    let bytes = supplier(&String::from_iter(letters.iter()), code)?;
    let face = Face { name: "supplied".into(), data: FontData::from_owned(bytes).into() };
    face.take_from(letters).then_some(face)
}
