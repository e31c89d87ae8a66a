//! The parts of the window that need none: the mixer, the placing of panels, the phrasebook and the file of settings.

mod fonts;
mod free_space;
mod phrasebook;
mod settings;
mod sound;
