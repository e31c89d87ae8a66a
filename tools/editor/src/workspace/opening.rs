//! Which mod `moonkeep edit GAME [--mod MOD]` opens, and where a new one goes.

use std::path::{Path, PathBuf};

use moonkeep_sim::{Library, Manifest, Package, Problem, Sources};
use serde_json::{Value, json};

use super::{Loader, ModNames, Workspace, load, manifest_text};
use crate::recovery::{self, Recovery};
use crate::{Draft, Files};

struct Target {
    name: String,
    folder: PathBuf,
    /// Its files, if it is not in that folder yet.
    fresh: Files,
}

fn find(library: &Library, game: &str, wanted: &str) -> Result<Target, Problem> {
    let (path, own_mods) = (Path::new(wanted), library.home().join("mods"));
    let listed = library.installed().into_iter().find(|listing| listing.name == wanted);
    let folder = [Some(path.to_owned()), listed.as_ref().and_then(|listing| listing.folder.clone())];
    let last_part = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    if let Some(folder) = folder.into_iter().flatten().find(|folder| folder.join("mod.json").is_file()) {
        // A damaged manifest is mended in the code pane.
        let manifest =
            std::fs::read(folder.join("mod.json")).ok().and_then(|bytes| Manifest::parse(&bytes).ok());
        let name = manifest.map_or_else(|| last_part(&folder), |manifest| manifest.name);
        return Ok(Target { name, folder, fresh: Files::new() });
    }
    if listed.is_some() || path.is_file() {
        let package = library.package(wanted)?;
        let fresh = package.files().map(|(path, bytes)| (path.to_owned(), bytes.clone())).collect();
        let (name, folder) = (package.name().to_owned(), own_mods.join(package.name()));
        if folder.exists() {
            return Err(Problem::new(format!("\"{wanted}\" would be unpacked here, over another mod"))
                .hint(format!("edit that one with --mod {name}, or move it away"))
                .in_file(folder));
        }
        return Ok(Target { name, folder, fresh });
    }
    let name = last_part(path);
    if !Manifest::is_name(&name) {
        return Err(Problem::new(format!(
            "there is no mod \"{wanted}\", and a new one cannot be called \"{name}\""
        ))
        .hint(format!("use up to 64 of a to z, digits, _ and -, as in my_{game}")));
    }
    let fresh = new_mod(&name, game, ("description", Value::Null));
    Ok(Target { folder: if name == wanted { own_mods.join(&name) } else { path.into() }, name, fresh })
}

/// `more` is one more key of its manifest, unless that is null.
fn new_mod(name: &str, game: &str, more: (&str, Value)) -> Files {
    let mut manifest = json!({ "name": name, "version": "0.1.0", "depends": { game: "*" } });
    crate::value::put(&mut manifest, more.0, more.1);
    [("mod.json".into(), manifest_text(&manifest).into_bytes().into())].into()
}

/// Whether the game is a folder of its own, and its name.
fn find_game(library: &Library, game: &str) -> Result<(bool, String), Problem> {
    match library.package(game) {
        Ok(package) => Ok((package.folder.is_some(), package.name().into())),
        Err(problem) => match find(library, "", game) {
            Ok(damaged) if damaged.fresh.is_empty() => Ok((true, damaged.name)),
            _ => Err(problem),
        },
    }
}

impl Workspace {
    /// Opens `wanted`, or starts it if there is no such mod. With none, it opens the game itself; or, if
    /// that is built in or zipped, the user's mod `my_GAME`.
    pub fn open(library: Library, game: &str, wanted: Option<&str>) -> Result<Workspace, Problem> {
        let (on_disk, game_name) = find_game(&library, game)?;
        let usual = if on_disk { game.to_owned() } else { format!("my_{game_name}") };
        let target = find(&library, &game_name, wanted.unwrap_or(&usual))?;
        let game = (target.name != game_name).then(|| game.into());
        Workspace::of(library, game, target)
    }

    /// Starts a mod in the user's folder, with a name that is made from what someone typed and that no other has.
    pub fn start(library: Library, game: &str, typed: &str) -> Result<Workspace, Problem> {
        let game_name = find_game(&library, game)?.1;
        let name = ModNames::new(&library, &game_name).choose(typed)?;
        // A name that had to be spelt otherwise is still shown to players as it was typed.
        let description = Some(typed.trim()).filter(|typed| !typed.is_ascii());
        let fresh = new_mod(&name, &game_name, ("description", description.into()));
        let folder = library.home().join("mods").join(&name);
        Workspace::of(library, Some(game.into()), Target { name, folder, fresh })
    }

    /// Starts a mod that loads after the add-ons among these rules, so that its patches win over theirs.
    pub(super) fn start_after(
        library: Library,
        game: &str,
        name: String,
        rules: &Sources,
    ) -> Result<Workspace, Problem> {
        let own = library.sources(game, &[])?;
        let add_ons =
            rules.mods().iter().map(|package| package.name()).filter(|name| own.package(name).is_none());
        let optional: serde_json::Map<_, _> = add_ons.map(|name| (name.to_owned(), "*".into())).collect();
        let fresh =
            new_mod(&name, rules.game(), ("optional", (!optional.is_empty()).then_some(optional).into()));
        let folder = library.home().join("mods").join(&name);
        Workspace::of(library, Some(game.into()), Target { name, folder, fresh })
    }

    fn of(library: Library, game: Option<String>, target: Target) -> Result<Workspace, Problem> {
        let Target { name, folder, fresh } = target;
        let mut draft = Draft::open(&folder, fresh)?;
        let mut recovery = Recovery::new(library.home(), &name, &folder);
        let recovery::Found { typed, others, news } = recovery.restore(&mut draft);
        let mut workspace = Workspace {
            loader: Loader { library, game, name, folder },
            catalogue: Default::default(),
            original: Default::default(),
            errors: Vec::new(),
            loaded: u64::MAX,
            advice: Default::default(),
            check: None,
            outlines: Default::default(),
            triggers: Default::default(),
            last_map: Default::default(),
            watcher: None,
            next_glance: std::time::Instant::now(),
            recovery,
            typed,
            other_work: others,
            seen: (draft.revision(), std::time::Instant::now()),
            draft,
            news,
        };
        workspace.refresh();
        if !workspace.is_sound() {
            workspace.show_the_rest();
        }
        let watched = workspace.watch();
        workspace.news.extend(watched.err());
        Ok(workspace)
    }

    /// While the open mod has never loaded, the game's own things can still be looked at.
    fn show_the_rest(&mut self) {
        let Loader { library, game, .. } = &self.loader;
        let game: Option<Package> = game.as_ref().and_then(|game| library.package(game).ok());
        if let Some(Ok((_, catalogue))) =
            game.and_then(|game| library.complete(vec![game.into()]).ok()).map(load)
        {
            self.catalogue = catalogue.into();
        }
    }
}
