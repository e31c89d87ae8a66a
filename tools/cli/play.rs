//! `moonkeep play`

use moonkeep_sim::Library;
use moonkeep_view::FirstScreen;

use crate::failure::Failure;
use crate::match_options::Options;
use crate::window;

pub fn fresh_seed() -> u64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.subsec_micros().into())
}

pub fn play(library: Library, options: &Options) -> Result<(), Failure> {
    let progress = Some(moonkeep_sim::ProgressFolder::of_user(&library));
    let (outputs, session) =
        (options.outputs()?, options.open(library.clone(), fresh_seed(), None, progress)?);
    match window::open(library, FirstScreen::Play(Box::new(session)))? {
        Some(mut session) => Ok(outputs.write(&mut session)?),
        None => Ok(()),
    }
}
