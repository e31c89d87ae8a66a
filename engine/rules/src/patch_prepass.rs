//! Finding the functions that mods patch, by loading them on the side. `sandbox/patchable.lua` says why.

use std::sync::Arc;

use crate::Sources;
use crate::bridge::{self, PatchedLines};
use crate::vm::Vm;

/// A file may fail only because a patch has not yet reached every caller, and hide the patches after it.
const MOST_ROUNDS: usize = 4;

pub(crate) fn patched_lines(
    sources: &Arc<Sources>,
    names: &[&str],
    files: &[String],
    test_file: Option<&str>,
) -> PatchedLines {
    let mut known = PatchedLines::new();
    for _ in 0..if may_patch_a_function(sources, test_file.is_some()) { MOST_ROUNDS } else { 0 } {
        // The real load will say what is wrong.
        let Ok(vm) = Vm::new(sources.clone(), true) else { break };
        let has_loaded = bridge::host::survey(&vm, names, files, test_file, known.clone()).unwrap_or(false);
        let found = bridge::patchable::found(&vm).unwrap_or_default();
        if std::mem::replace(&mut known, found) == known || has_loaded {
            break;
        }
    }
    known
}

/// Most mods do not, and are loaded once.
fn may_patch_a_function(sources: &Sources, with_tests: bool) -> bool {
    let mentions = |text: &str| {
        let names_a_module = [".module", "\"module\"", "'module'"].iter().any(|word| text.contains(word));
        text.contains("patch.class") || names_a_module && text.contains("patch")
    };
    sources.mods().iter().any(|package| {
        let is_loaded = |path: &&str| path.ends_with(".lua") && (with_tests || !path.starts_with("tests/"));
        package
            .files()
            .map(|(path, _)| path)
            .filter(is_loaded)
            .filter_map(|path| package.text(path))
            .any(mentions)
    })
}
