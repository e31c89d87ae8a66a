//! The parts of the window that need none: the mixer, the phrasebook and the file of settings.

mod fonts;
mod phrasebook;
mod settings;
mod sound;
