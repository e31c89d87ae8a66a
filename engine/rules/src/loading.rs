//! Running the mods' files in a fresh VM, and gathering what that finds.

use mlua::Table;

use crate::patch_prepass::patched_lines;
use crate::snapshot::Provenance;
use crate::vm::Vm;
use crate::{Problem, Problems, bridge};

/// What is known of rules that have loaded.
pub(crate) struct Loaded {
    pub tick_rate: u32,
    pub provenance: Provenance,
    pub warnings: Vec<Problem>,
}

/// A test's file is loaded last.
pub(crate) fn load_mods(vm: &Vm, test_file: Option<&str>) -> Result<Loaded, Problems> {
    let sources = &vm.host().sources;
    let names: Vec<_> = sources.mods().iter().map(|package| package.name()).collect();
    let files =
        sources.mods().iter().flat_map(|each| each.scripts().map(|path| format!("{}/{path}", each.name())));
    let files: Vec<_> = files.collect();
    let patched = patched_lines(sources, &names, &files, test_file);
    let loaded = bridge::host::load(vm, &names, &files, sources.game(), test_file, patched);
    let mut problems: Vec<_> = sources.warnings().chain(take_problems(vm)).collect();
    if problems.iter().any(Problem::is_error) {
        return Err(Problems(problems));
    }
    match loaded {
        Ok((tick_rate, schema)) => {
            let provenance = Provenance { game: sources.game().to_owned(), mods: sources.versions(), schema };
            Ok(Loaded { tick_rate, provenance, warnings: problems })
        }
        Err(failure) => {
            problems.push(failure);
            Err(Problems(problems))
        }
    }
}

/// What loading, restoring or validating has found since the last call.
pub(crate) fn take_problems(vm: &Vm) -> Vec<Problem> {
    let found = bridge::problems::take(vm);
    let read = |found: Vec<Table>| found.iter().map(|each| Ok(vm.problem(each)?)).collect();
    let mut distinct = Vec::<Problem>::new();
    for problem in found.and_then(read).unwrap_or_else(|problem| vec![problem]) {
        // A file that fails does so again for each file that requires it.
        if !distinct.iter().any(|other| other.message == problem.message && other.place == problem.place) {
            distinct.push(problem);
        }
    }
    distinct
}
