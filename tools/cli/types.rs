//! `moonkeep types`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use moonkeep_sim::{Library, Problems, Simulation, Sources, files};

use crate::check::each_mod;
use crate::failure::Failure;

/// Hidden, so that it is not loaded as part of the mod.
pub const FOLDER: &str = ".types";

#[derive(clap::Args)]
pub struct Options {
    /// Names or folders [default: all that are installed]
    #[arg(value_name = "MOD")]
    mods: Vec<String>,
    /// Where the definitions go [default: .types in each mod's folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Also write a page of reference for each mod here
    #[arg(long, value_name = "DIR")]
    manual: Option<PathBuf>,
}

pub fn types(library: &Library, options: &Options) -> Result<(), Failure> {
    for sources in each_mod(library, &options.mods) {
        let sources = sources?;
        let own =
            sources.package(sources.game()).and_then(|package| Some(package.folder.as_ref()?.join(FOLDER)));
        write(sources, options.out.clone().or(own).as_deref(), options.manual.as_deref())?;
    }
    Ok(())
}

/// Writes a file for the engine and one for each of these mods.
pub fn write(sources: Sources, types: Option<&Path>, manual: Option<&Path>) -> Result<(), Problems> {
    let simulation = Simulation::load_quietly(Arc::new(sources))?;
    let mods = simulation.sources().mods().iter().map(|package| package.name());
    for name in std::iter::once("engine").chain(mods) {
        if let Some(folder) = types {
            files::write_whole(&folder.join(format!("{name}.lua")), simulation.lua_types(name)?.as_bytes())?;
        }
        // The language server reads the mod's own modules where they are.
        if let Some(folder) = types.filter(|it| it.ends_with(FOLDER) && name != simulation.sources().game()) {
            for (path, stub) in simulation.lua_stubs(name)? {
                files::write_whole(&folder.join(path), stub.as_bytes())?;
            }
        }
        if let Some(folder) = manual {
            files::write_whole(&folder.join(format!("{name}.md")), simulation.manual(name)?.as_bytes())?;
        }
    }
    if let Some(folder) = types {
        files::write_whole(&folder.join("selene.yml"), simulation.selene_library()?.as_bytes())?;
    }
    Ok(())
}
