//! Moonkeep's benchmarks, one file for each. Run them with `--release`.

mod crowd;
mod debugger;
mod draw;
mod everyday;
mod growth;
mod landscape;
mod launch;
mod layers;
mod lights;
mod moving_ai;
mod nearest;
mod outcome;
mod paint;
mod prediction;
mod reload;
mod rooms;
mod routes;
mod runaways;
mod scripts;
mod sight;
mod skirmish;
mod ticks;
mod timeline;
mod why;

use std::process::ExitCode;

use clap::Parser;

/// The same as the program's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Moonkeep's benchmarks.
#[derive(Parser)]
enum Benchmark {
    /// Routes on the Moving AI maps, beside the `pathfinding` crate's A*
    Routes(routes::Options),
    /// A game's ticks, snapshot and memory
    Ticks(ticks::Options),
    /// A network's hash of an RTS match, and a predicted command
    Prediction(ticks::Options),
    /// One server with many four-player rooms, on Linux
    Rooms(rooms::Options),
    /// The skirmish mod, beside the same battle written by hand for LuaJIT
    Skirmish(skirmish::Options),
    /// Programs in everyday Lua, beside LuaJIT's interpreter
    Everyday(everyday::Options),
    /// The calls that take longest for each step, and so how long a runaway can last
    Runaways(runaways::Options),
    /// Many scripts that wait
    Scripts(scripts::Options),
    /// From saving a file to running it
    Reload(reload::Options),
    /// The cost of keeping a timeline, and of jumping along it
    Timeline(ticks::Options),
    /// Stepping back in the debugger, and the cost of a breakpoint
    Debugger(ticks::Options),
    /// Finding the last write of a value at the end of a match
    Why(why::Options),
    /// Making frames of a game, with no window
    Draw(ticks::Options),
    /// What moving lights with shadows add to a frame
    Lights(lights::Options),
    /// Ten times the usual entities, cells, prototypes, mods or ticks
    Growth(growth::Options),
    /// From starting the program to its first frame
    Launch(launch::Options),
    /// Painting a large map in the editor
    Paint(paint::Options),
    /// The memory of large layers that several teams remember
    Layers(layers::Options),
    /// Fields of view
    Sight(sight::Options),
    /// Two armies of movers that chase each other, with fog and no Lua
    Crowd(crowd::Options),
    /// The spatial index, with no Lua
    Nearest(nearest::Options),
}

fn main() -> ExitCode {
    let outcome = match Benchmark::parse() {
        Benchmark::Routes(options) => routes::run(&options),
        Benchmark::Rooms(options) => rooms::run(&options),
        Benchmark::Ticks(options) => ticks::run(&options),
        Benchmark::Prediction(options) => prediction::run(&options),
        Benchmark::Skirmish(options) => skirmish::run(&options),
        Benchmark::Everyday(options) => everyday::run(&options),
        Benchmark::Runaways(options) => runaways::run(&options),
        Benchmark::Scripts(options) => scripts::run(&options),
        Benchmark::Reload(options) => reload::run(&options),
        Benchmark::Timeline(options) => timeline::run(&options),
        Benchmark::Debugger(options) => debugger::run(&options),
        Benchmark::Why(options) => why::run(&options),
        Benchmark::Draw(options) => draw::run(&options),
        Benchmark::Lights(options) => lights::run(&options),
        Benchmark::Growth(options) => growth::run(&options),
        Benchmark::Launch(options) => launch::run(&options),
        Benchmark::Paint(options) => paint::run(&options),
        Benchmark::Layers(options) => layers::run(&options),
        Benchmark::Sight(options) => sight::run(&options),
        Benchmark::Crowd(options) => crowd::run(&options),
        Benchmark::Nearest(options) => nearest::run(&options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
