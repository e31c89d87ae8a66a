//! Network play, on the loopback address: real processes for whole matches, and the library for single rules.

mod bad_input;
mod crashes;
mod fuzz;
mod http;
mod lobby;
mod matches;
mod members;
mod memory;
mod nginx;
mod processes;
mod proxy;
mod review;
mod saving;
mod scripts;
mod table;
mod walking;
