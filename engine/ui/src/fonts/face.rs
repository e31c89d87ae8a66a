//! One font, checked so that egui can draw with it.

use std::collections::BTreeSet;
use std::sync::Arc;

use ab_glyph::{Font, FontRef};
use egui::FontData;
use moonkeep_sim::{Package, Problem};

#[derive(Clone, PartialEq)]
pub(crate) struct Face {
    /// For a mod's, `mod:path`.
    pub name: String,
    pub data: Arc<FontData>,
}

/// Reads a font, unless egui would panic at it or draw it at an absurd size.
pub(super) fn parse(bytes: &[u8], index: u32) -> Option<FontRef<'_>> {
    let font = FontRef::try_from_slice_and_index(bytes, index).ok()?;
    (0.5..4.0).contains(&(font.height_unscaled() / font.units_per_em()?)).then_some(font)
}

/// egui draws only outlines, so the pictures of a coloured emoji font do not count.
pub(super) fn draws(font: &FontRef, letter: char) -> bool {
    let glyph = font.glyph_id(letter);
    glyph.0 != 0 && (letter.is_whitespace() || font.outline(glyph).is_some())
}

impl Face {
    /// Those in a mod. One that cannot be read is added to `problems`.
    pub fn all_in(package: &Package, problems: &mut Vec<Problem>) -> Vec<Face> {
        let read = |(path, bytes): (&str, &Arc<[u8]>)| {
            if parse(bytes, 0).is_none() {
                let problem = Problem::new("this is not a font that the engine can draw with");
                problems
                    .push(problem.hint("use a TrueType or OpenType file").in_file(package.shown_path(path)));
                return None;
            }
            let data = FontData::from_owned(bytes.to_vec()).into();
            Some(Face { name: format!("{}:{path}", package.name()), data })
        };
        package.files().filter(|(path, _)| is_font(path)).filter_map(read).collect()
    }

    /// Takes the letters that it has out of the set, and says whether there were any.
    pub fn take_from(&self, letters: &mut BTreeSet<char>) -> bool {
        let count = letters.len();
        if let Some(font) = parse(&self.data.font, self.data.index).filter(|_| count > 0) {
            letters.retain(|&letter| !draws(&font, letter));
        }
        letters.len() < count
    }
}

pub(crate) fn is_font(path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, end)| ["ttf", "otf"].iter().any(|it| it.eq_ignore_ascii_case(end)))
}
