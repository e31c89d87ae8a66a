//! Every function of the prelude that the rules' Rust calls, with its types. `moonkeep-scene` lists the view's.

use std::collections::BTreeMap;

use mlua::Table;
use semver::Version;
use serde_json::Value as Json;

use crate::debugging::{Clue, Reading, Write};
use crate::graph_handle::{GraphHandle, Plain};
use crate::snapshot::{Provenance, Schema};
use crate::vm::Serialized;

/// Declares functions of the prelude. Each becomes a Rust function in a module, which takes the [`Vm`](crate::Vm)
/// first. The Lua module is loaded when it is first called.
#[macro_export]
macro_rules! prelude_functions {
    ($(mod $module:ident = $path:literal, by $call:ident {
        $($(#[$doc:meta])* fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*
    })*) => {
        $(#[allow(unused_imports, unused_parens)]
        pub(crate) mod $module {
            use super::*;
            $($(#[$doc])*
            pub fn $name(vm: &$crate::Vm, $($argument: $type),*) -> Result<($($result)?), moonkeep_base::Problem> {
                vm.$call($path, stringify!($name), ($($argument,)*))
            })*
        })*
    };
}

/// The mod that wrote a file of progress, as it was then.
#[derive(serde::Serialize)]
pub(crate) struct Source {
    pub name: String,
    pub version: Version,
}

/// The mods that a snapshot was taken with.
type Versions<'a> = Serialized<'a, BTreeMap<String, Version>>;

/// The lines on which patched functions start, by `mod/path`. They depend on nothing but the sources.
pub(crate) type PatchedLines = BTreeMap<String, Vec<u32>>;

prelude_functions! {
    mod host = "host", by call {
        /// Says whether every file ran.
        fn survey(mods: &[&str], files: &[String], test_file: Option<&str>, patched: PatchedLines) -> bool;
        /// Gives the tick rate and the schema.
        fn load(mods: &[&str], files: &[String], game: &str, test: Option<&str>, patched: PatchedLines) -> (u32, Schema);
        fn check_setup(setup: GraphHandle);
        fn start(seed: f64, setup: GraphHandle);
        /// Gives the tick, and whether the game has ended.
        fn progress() -> (u32, bool);
        fn setup() -> Plain<Json>;
        fn outcome() -> Plain<Json>;
        fn capture() -> GraphHandle;
        /// Leaves its list in the `WriteLog`.
        fn list_writes(renews: bool);
        /// Gives the halves of a hash, unless the state is of a kind that needs a capture.
        fn digest() -> (Option<u32>, Option<u32>);
        fn forget();
        fn restore(provenance: Serialized<Provenance>, state: GraphHandle);
        fn command(seat: u32, name: &str, args: GraphHandle) -> GraphHandle;
        fn take_outbox() -> Option<GraphHandle>;
        /// Gives the messages of the refusals.
        fn perform(commands: GraphHandle) -> Vec<String>;
        fn set_developer(on: bool);
        fn evaluate(source: &str) -> String;
    }
    mod problems = "sandbox.problems", by call {
        fn take() -> Vec<Table>;
    }
    mod patchable = "sandbox.patchable", by call {
        fn found() -> PatchedLines;
    }
    mod game = "world.game", by call {
        /// Says whether the game goes on.
        fn tick() -> bool;
        fn is_playable() -> bool;
        fn declared_by() -> Option<String>;
        fn title_in(name: &str) -> Option<String>;
        fn seat_bots();
    }
    mod seating = "world.seating", by call {
        fn list() -> Plain<Json>;
        fn form() -> Plain<Json>;
        fn assign(seat: u32, name: Option<&str>, bot: bool);
        fn is_declared(kind: &str, name: &str) -> bool;
        fn refusal(commands: GraphHandle, seat: u32, developer: bool) -> Option<String>;
    }
    mod renamed = "save.renamed", by call {
        fn successor(saved: Versions, name: &str) -> Option<String>;
        fn names(saved: Versions) -> BTreeMap<String, String>;
    }
    mod dangling = "save.dangling", by call {
        fn check(saved: Versions);
        fn numbers_by_layer() -> BTreeMap<String, Vec<i32>>;
        fn refuse_layer(layer: &str, number: i32);
    }
    mod progress = "save.progress_files", by call {
        /// For each mod with progress, the names that its file may have, today's first.
        fn names() -> BTreeMap<String, Vec<String>>;
        fn check(stored: GraphHandle);
        fn open(owner: &str, source: Serialized<Source>, stored: GraphHandle);
        fn take_earners() -> Vec<String>;
        fn update(owner: &str, match_id: &str, source: Option<Serialized<Source>>, stored: Option<GraphHandle>) -> Option<GraphHandle>;
    }
    mod tools = "tooling.tool_api", by call {
        fn validate();
        fn definitions() -> Plain<Json>;
        fn playtest_setup(map: Option<&str>, prototype: Option<&str>) -> Plain<Json>;
        fn take_profile(on: bool) -> Plain<Vec<(String, String, f64)>>;
    }
    mod tracing = "tooling.unsavable_trace", by call {
        fn watch(first: u32, stride: u32, last: u32, words: &str);
        fn result() -> (u32, Option<String>);
    }
    mod locals = "tooling.locals", by call {
        fn watch();
    }
    mod why = "tooling.why", by call {
        /// Fails if the path means nothing.
        fn clues(path: &str) -> Plain<Vec<Clue>>;
        fn watch(path: &str) -> Plain<Reading>;
        fn take() -> Plain<Vec<Write>>;
    }
    mod condition = "tooling.condition", by call {
        fn set(source: &str);
        /// Also gives the message of its error.
        fn holds() -> (bool, Option<String>);
    }
    mod transcript = "tooling.test_writer", by call {
        fn begin();
        fn ticks(count: u32);
        fn commands(commands: GraphHandle);
        fn console(source: &str);
        fn line(text: &str);
        fn finish(title: &str, save: &str) -> String;
    }
    mod modules = "tooling.modules", by call {
        fn stubs(of: &str) -> BTreeMap<String, String>;
    }
    mod reference = "tooling.reference", by call {
        fn types(of: &str) -> String;
        fn manual(of: &str) -> String;
        fn globals() -> String;
        fn api() -> Plain<Json>;
    }
    mod inspector = "scene.inspector", by call_view {
        fn rows(entity: Option<u32>, toggled: &[String], cell: Option<[i32; 2]>) -> Vec<Table>;
        fn script_rows(toggled: &[String]) -> Vec<Table>;
    }
    mod view = "scene.view_state", by call_view {
        fn fix(seat: u32);
        fn export() -> GraphHandle;
        fn import(kept: GraphHandle);
        fn export_with_cues() -> GraphHandle;
        fn import_with_cues(kept: GraphHandle);
    }
}
