//! The engine's own screens.
