//! The web build: a static site that `tools/web/build` makes, `serve` serves and `export` copies.

use std::path::{Path, PathBuf};

use moonkeep_sim::{Library, Problem};

/// It lists what the page must fetch, and marks a folder as a site.
pub const DESCRIPTION: &str = "site.json";

/// It is `web` beside the binary in an archive, one folder up in a checkout, or else in the user's folder.
pub fn find(library: &Library) -> Result<PathBuf, Problem> {
    let binary = std::env::current_exe().and_then(|binary| binary.canonicalize()).unwrap_or_default();
    let own = library.home().join("web");
    let places: Vec<PathBuf> = match std::env::var_os("MOONKEEP_WEB") {
        Some(folder) => vec![folder.into()],
        None => {
            binary.ancestors().skip(1).take(2).map(|folder| folder.join("web")).chain([own.clone()]).collect()
        }
    };
    places.iter().find(|place| place.join(DESCRIPTION).is_file()).cloned().ok_or_else(|| {
        let places: Vec<_> = places.iter().map(|place| place.display().to_string()).collect();
        Problem::new(format!("the web build is not in {}", places.join(" or "))).hint(format!(
            "run tools/web/build in Moonkeep's source and take its target/web, or take the `web` folder of a Moonkeep \
             archive; then move it to {}, or name it in MOONKEEP_WEB",
            own.display()
        ))
    })
}

/// The paths of all its files, from its own folder.
pub fn files(site: &Path) -> Result<Vec<PathBuf>, Problem> {
    let (mut found, mut folders) = (Vec::new(), vec![PathBuf::new()]);
    while let Some(folder) = folders.pop() {
        let unreadable =
            |error| Problem::new(format!("cannot read this folder: {error}")).in_file(site.join(&folder));
        for entry in std::fs::read_dir(site.join(&folder)).map_err(unreadable)?.flatten() {
            let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
            if is_folder { &mut folders } else { &mut found }.push(folder.join(entry.file_name()));
        }
    }
    Ok(found)
}
