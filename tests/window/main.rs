//! Tests that drive the real window with a real pointer and keyboard, on a screen of their own.

mod harness;

mod debugging;
mod drawing;
mod dungeon;
mod editor;
mod engine;
mod input;
mod loading;
mod network;
mod person;
mod phones;
mod rts;
mod saves;
mod sharing;
mod tower;
mod widgets;
