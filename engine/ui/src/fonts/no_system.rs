//! A page cannot read the machine's fonts. It [supplies](super::supplied) one in their place.

use std::collections::BTreeSet;

use super::face::Face;

#[derive(Default)]
pub(super) struct SystemFonts;

impl SystemFonts {
    pub fn take_from(&mut self, _letters: &mut BTreeSet<char>, _code: &str) -> Vec<Face> {
        Vec::new()
    }
}
