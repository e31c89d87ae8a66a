//! Network play, on the loopback address: real processes for whole matches, and the library for single rules.

mod bad_input;
mod fuzz;
mod lobby;
mod matches;
mod processes;
mod proxy;
mod saving;
mod table;
