//! The mods that come with the site. They are what the built-in games are on the desktop.

use std::path::Path;

use include_dir::{Dir, DirEntry, File};
use moonkeep_sim::{Library, Package, Problem};

/// The page has fetched them into this folder, as zips.
const FOLDER: &str = "/site/mods";

pub fn library() -> Result<Library, Problem> {
    let zips = std::fs::read_dir(Path::new(FOLDER)).into_iter().flatten().flatten();
    let mods = zips.map(|zip| Package::read_zip(&zip.path()).map(|package| built_in(&package)));
    let mods = mods.collect::<Result<Vec<_>, _>>()?;
    Ok(Library::standard(Box::leak(Box::new(Dir::new("", mods.leak())))))
}

fn built_in(package: &Package) -> DirEntry<'static> {
    let files = package.files().map(|(path, bytes)| {
        DirEntry::File(File::new(format!("{}/{path}", package.name()).leak(), bytes.to_vec().leak()))
    });
    DirEntry::Dir(Dir::new(package.name().to_owned().leak(), files.collect::<Vec<_>>().leak()))
}
