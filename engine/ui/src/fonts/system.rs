//! The fonts that are installed on this machine. They are listed only when a letter is first missing.

use std::collections::{BTreeMap, BTreeSet};

use egui::FontData;
use fontdb::{Database, FaceInfo, ID, Style};

use super::face::{Face, draws, parse};

/// One may take 20 MB, and stays until the window closes. Anyone in a chat can ask for more.
const MOST_FACES: usize = 12;

#[derive(Default)]
pub(super) struct SystemFonts {
    database: Option<Database>,
    loaded: BTreeMap<ID, Face>,
}

/// Lower is better: upright, plain and light like the built-in face, and with the shapes of the reader's region.
fn rank(face: &FaceInfo, code: &str) -> impl Ord + use<> {
    let region = match code.to_lowercase().replace('_', "-").as_str() {
        "zh-tw" | "zh-hk" | "zh-hant" => " TC",
        code if code.starts_with("ja") => " JP",
        code if code.starts_with("ko") => " KR",
        _ => " SC",
    };
    let family = face.families.first().map_or("", |(name, _)| name);
    let is_odd = face.style != Style::Normal || face.monospaced || family.contains("Mono");
    let is_foreign = family.contains("CJK") && !family.ends_with(region);
    let weight = face.weight.0.abs_diff(370);
    (
        is_odd,
        weight > 100,
        is_foreign,
        !family.contains("Sans"),
        family.len(),
        weight,
        face.post_script_name.clone(),
    )
}

impl SystemFonts {
    /// Takes out of the set the letters that some font has, and returns those fonts. `code` is the reader's language.
    pub fn take_from(&mut self, letters: &mut BTreeSet<char>, code: &str) -> Vec<Face> {
        if letters.is_empty() {
            return Vec::new();
        }
        let database = self.database.get_or_insert_with(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        });
        let (mut faces, mut found) = (Vec::from_iter(database.faces()), Vec::new());
        faces.sort_by_cached_key(|face| rank(face, code));
        for info in faces {
            if letters.is_empty() {
                break;
            }
            if !self.loaded.contains_key(&info.id) && self.loaded.len() < MOST_FACES {
                let data = database.with_face_data(info.id, |bytes, index| {
                    let font = parse(bytes, index)?;
                    // egui would copy bytes that it does not borrow, each time that it starts its atlas again.
                    let keep = || FontData { index, ..FontData::from_static(bytes.to_vec().leak()) };
                    letters.iter().any(|&letter| draws(&font, letter)).then(keep)
                });
                let name = format!("{} {}", info.post_script_name, self.loaded.len());
                self.loaded.extend(data.flatten().map(|data| (info.id, Face { name, data: data.into() })));
            }
            found.extend(self.loaded.get(&info.id).filter(|face| face.take_from(letters)).cloned());
        }
        found
    }
}
