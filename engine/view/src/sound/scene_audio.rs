//! What a scene wants heard, as pieces for the output.

use std::collections::HashMap;
use std::sync::Arc;

use moonkeep_sim::Problem;
use moonkeep_sim::scene::{Scene, Score, Sound, Source};

use super::output::{AudioOutput, Wanted};
use super::{Piece, Recording};

type Decoded = (Arc<[u8]>, Option<Arc<Recording>>);

/// Turns a scene's scores into pieces, and decodes each file once.
#[derive(Default)]
pub struct AudioListener {
    files: HashMap<String, Decoded>,
    /// Files that could not be decoded.
    pub warnings: Vec<Problem>,
    /// The names of what should have been heard and could not be, for the screen to show instead.
    pub unheard: Vec<String>,
    music: Option<String>,
}

impl AudioListener {
    pub fn piece(&mut self, score: &Arc<Score>) -> Option<Piece> {
        let recording = match &score.source {
            Source::Voices(_) => None,
            Source::Missing => return None,
            Source::File(name, bytes) => {
                if !self.files.get(name).is_some_and(|(known, _)| Arc::ptr_eq(known, bytes)) {
                    let decoded = Recording::decode(bytes).map(Arc::new).map_err(|why| {
                        let warning = Problem::warning(format!("cannot read the sound \"{name}\": {why}"));
                        self.warnings.push(warning.hint("save it as WAV or Ogg Vorbis"));
                    });
                    self.files.insert(name.clone(), (bytes.clone(), decoded.ok()));
                }
                Some(self.files.get(name)?.1.clone()?)
            }
        };
        Some(Piece { score: score.clone(), recording })
    }

    /// Passes on a scene's music, and these of its sounds. A frame in which nobody does is silent.
    pub(crate) fn listen(&mut self, output: &mut AudioOutput, scene: &Scene, sounds: &[Sound]) {
        let mut wanted =
            Wanted { music: scene.music().and_then(|score| self.piece(score)), sounds: Vec::new() };
        let name = scene.music().map(|score| score.name.clone());
        if std::mem::replace(&mut self.music, name.clone()) != name && wanted.music.is_none() {
            self.unheard.extend(name);
        }
        for sound in sounds {
            match self.piece(&sound.score) {
                Some(piece) => wanted.sounds.push((piece, sound.clone())),
                None => self.unheard.push(sound.score.name.clone()),
            }
        }
        output.wanted = wanted;
    }
}
