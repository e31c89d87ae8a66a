//! `moonkeep play`

use moonkeep_sim::Library;

use crate::failure::Failure;
use crate::match_options::Options;
use crate::window;

pub fn fresh_seed() -> u64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.subsec_micros().into())
}

pub fn play(library: Library, options: &Options) -> Result<(), Failure> {
    let progress = moonkeep_sim::ProgressFolder::of_user(&library);
    let (outputs, first) = (options.outputs()?, options.first_screen(&library, fresh_seed(), progress)?);
    match window::open(library, first)? {
        Some(mut session) => Ok(outputs.write(&mut session)?),
        None => Ok(()),
    }
}
