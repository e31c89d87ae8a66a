//! The limits on what a mod or a file may use. They are the same on every machine.

use std::time::Duration;

/// Function calls, returns and turns of a loop in one tick, one file's loading or one frame of the view.
pub const STEPS: i64 = 30_000_000;
/// The same for a game's `start`, and for a tick or a command that calls `world.reset`: they may make a whole world.
pub const START_STEPS: i64 = 50 * STEPS;
/// Steps that the memos of one tick may take between them, and likewise its navigations' `step` rules.
pub const CACHED_STEPS: i64 = 2 * STEPS;
/// The processor's time for a new tick or input, unless the user says otherwise. A debug build is several times slower.
pub const TICK_TIME: Duration = Duration::from_secs(if cfg!(debug_assertions) { 16 } else { 4 });
/// Bytes that a match may hold: Lua's, and the board's with its layers and fogs.
pub const MEMORY: usize = 512 << 20;
/// Bytes that view code may hold, apart from those.
pub const VIEW_MEMORY: usize = 256 << 20;
/// Bytes that Lua may allocate in one tick, kept or not. It bounds loops over huge strings.
pub const CHURN: u64 = 2 << 30;
/// Bytes in one Lua file.
pub const LUA_FILE: u64 = 4 << 20;
/// Bytes in any other file of a mod.
pub const ASSET_FILE: u64 = 32 << 20;
/// Bytes in a whole mod.
pub const MOD_BYTES: u64 = 256 << 20;
/// Files and folders in a mod.
pub const MOD_FILES: usize = 20_000;
/// Bytes in a save or a replay.
pub const SAVE_FILE: u64 = 512 << 20;
/// Bytes in one mod's stored progress.
pub const PROGRESS_FILE: u64 = 16 << 20;
/// Bytes of snapshots that the timeline keeps.
pub const TIMELINE: usize = 256 << 20;
/// The greatest seed: Lua's numbers hold it exactly.
pub const SEED: u64 = 1 << 53;
