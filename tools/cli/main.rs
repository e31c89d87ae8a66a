//! The `moonkeep` command. Each subcommand has a file of its own.
// A double click opens no console. `windows.rs` finds the terminal, if there is one.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod check;
mod dap;
mod desktop_transport;
mod downloads;
mod edit;
mod export;
mod failure;
mod find;
mod install;
mod interrupt;
mod join;
mod manual;
mod match_options;
mod messages;
mod new;
mod play;
mod publish;
mod replay;
mod run;
mod serve;
mod site;
mod standalone;
mod sweep;
mod test;
mod translate;
mod types;
mod why;
mod window;
#[cfg(windows)]
mod windows;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use failure::Failure;
use include_dir::{Dir, include_dir};
use moonkeep_sim::Library;
use moonkeep_view::FirstScreen;

/// It keeps Lua's small tables in large pages, and reuses the memory of snapshots.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

static BASE_GAME: Dir = include_dir!("$CARGO_MANIFEST_DIR/base_game");
static EXAMPLE_GAMES: [(&str, Dir); 3] = [
    ("banners", include_dir!("$CARGO_MANIFEST_DIR/mods/banners")),
    ("colony", include_dir!("$CARGO_MANIFEST_DIR/mods/colony")),
    ("emberdeep", include_dir!("$CARGO_MANIFEST_DIR/mods/emberdeep")),
];

const EXAMPLES: &str = "\
With no command, it opens the launcher. GAME and MOD are a name or a folder.

Examples:
  moonkeep manual                                  read the tutorials
  moonkeep play tower                              play, with hot reload
  moonkeep edit dungeon --mod crypt                make a mod with no programming
  moonkeep new frost --for tower                   start a mod
  moonkeep play tower --mod frost                  try it
  moonkeep export tower --mod frost --web site     share it as a web page
  moonkeep run rts --bot --ticks 36000 --json      a bot game with no window
  moonkeep sweep tower --seeds 1..100 --mod frost  what the mod does to the win rate";

/// An engine for grid games whose rules are hot-reloaded Lua mods.
#[derive(Parser)]
#[command(name = "moonkeep", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play in a window, with hot reload
    Play(match_options::Options),
    /// Run a game with no window
    Run(run::Options),
    /// Show a replay, or check it with --headless
    Replay(replay::Options),
    /// List every write that changed a value in a replay
    Why(why::Options),
    /// Be a debugger for VS Code, Neovim or any other client of the Debug Adapter Protocol
    Dap,
    /// Find the first tick of a replay at which a condition holds
    Find(find::Options),
    /// Run mods' tests
    Test(test::Options),
    /// Load and validate mods, and list every problem
    Check(check::Options),
    /// Write a working mod or a tiny game, with a test
    New(new::Options),
    /// Open the editor
    Edit(edit::Options),
    /// Run many bot games on all cores, and summarise them
    Sweep(sweep::Options),
    /// List the texts that a language lacks, or start files for them
    Translate(translate::Options),
    /// Run a server for network play
    Serve(serve::Options),
    /// Play on a server
    Join(join::Options),
    /// Write the Lua language server's definitions, and the reference manual
    Types(types::Options),
    /// Write a game and its mods as a static web site, or as a program of its own
    Export(export::Options),
    /// Check a mod, and write it as NAME-VERSION.zip
    Pack(publish::Pack),
    /// Make a folder of such zips an index, which any static host can serve
    Index(publish::Index),
    /// Install mods from an index, with what they need
    Install(install::Install),
    /// Look for mods in your indexes
    Search(install::Search),
    /// Install newer versions, and keep the old ones for the saves that need them
    Update(install::Update),
    /// Remove mods that came from an index
    Uninstall(install::Uninstall),
    /// List, add or remove your indexes
    Indexes(install::Subscriptions),
    /// Open the manual in a web browser
    Manual(manual::Options),
    /// Print a shell's completions, as in: source <(moonkeep completions bash)
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    #[cfg(windows)]
    windows::attach_console();
    obey(Arguments::parse().command).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn obey(command: Option<Command>) -> Result<(), Failure> {
    let (usual, exported) =
        (Library::standard(&BASE_GAME).with_examples(&EXAMPLE_GAMES), standalone::folder());
    let library = exported.as_ref().map(|folder| standalone::library(folder, &usual)).unwrap_or(Ok(usual))?;
    if let None
    | Some(
        Command::Play(_) | Command::Run(_) | Command::Replay(_) | Command::Serve(_) | Command::Join(_),
    ) = command
    {
        moonkeep_sim::check_arithmetic().unwrap_or_else(|warning| failure::alert(&[warning]));
    }
    match command {
        None => match exported {
            Some(folder) => standalone::play(&folder, library),
            None => window::open(library, FirstScreen::Launcher).map(drop),
        },
        Some(Command::Edit(options)) => edit::edit(library, &options),
        Some(Command::Play(options)) => play::play(library, &options),
        Some(Command::Run(options)) => run::run(library, &options),
        Some(Command::Replay(options)) => replay::replay(library, &options),
        Some(Command::Why(options)) => why::why(&options),
        Some(Command::Dap) => dap::dap(library),
        Some(Command::Find(options)) => find::find(&options),
        Some(Command::Test(options)) => test::test(&library, &options),
        Some(Command::Check(options)) => check::check(&library, &options),
        Some(Command::New(options)) => new::new(&library, &options),
        Some(Command::Types(options)) => types::types(&library, &options),
        Some(Command::Translate(options)) => translate::translate(&library, &options),
        Some(Command::Serve(options)) => serve::serve(library, options),
        Some(Command::Join(options)) => join::join(library, options),
        Some(Command::Sweep(options)) => sweep::sweep(&library, &options),
        Some(Command::Export(options)) => export::export(library, &options),
        Some(Command::Pack(options)) => publish::pack(&library, &options),
        Some(Command::Index(options)) => publish::index(&library, &options),
        Some(Command::Install(options)) => install::install(library, &options),
        Some(Command::Search(options)) => install::search(library, &options),
        Some(Command::Update(options)) => install::update(library, &options),
        Some(Command::Uninstall(options)) => install::uninstall(library, &options),
        Some(Command::Indexes(options)) => install::indexes(library, &options),
        Some(Command::Manual(options)) => manual::manual(&library, &options),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "moonkeep", &mut script);
            failure::say(String::from_utf8_lossy(&script));
            Ok(())
        }
    }
}
