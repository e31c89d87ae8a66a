//! `moonkeep translate`

mod phrases;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use moonkeep_sim::scene::{MessageFile, Messages};
use moonkeep_sim::{Library, Manifest, Problem, Problems, Simulation, files, limits};
use moonkeep_ui::form::form_texts;
use moonkeep_ui::language::{Texts, Translation};
use serde_json::{Value, json};

use crate::failure::{Failure, note, say, tell};
use crate::messages;

const ENGINE: &str = "engine";
/// Lua may nest a thousand deep, and its parser recurses.
const STACK: usize = 256 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// The language's code, such as "de"
    #[arg(value_name = "CODE", value_parser = code)]
    code: String,
    /// Names or folders, or "engine" [default: the engine and all that are installed]
    #[arg(value_name = "MOD")]
    mods: Vec<String>,
    /// Add the texts to the files in this mod's lang/CODE, to be filled in; the mod is made if need be
    #[arg(long, value_name = "DIR")]
    into: Option<PathBuf>,
}

fn code(text: &str) -> Result<String, &'static str> {
    Manifest::is_name(text).then(|| text.into()).ok_or("write letters, digits, _ and -, as in \"pt-BR\"")
}

/// The English of a mod.
fn texts_of(simulation: &Simulation) -> Result<Vec<String>, Problem> {
    let (sources, definitions) = (simulation.sources(), simulation.definitions()?);
    let Some(package) = sources.package(sources.game()) else { return Ok(Vec::new()) };
    let mut texts = vec![package.manifest.description.clone()];
    for (path, bytes) in package.files() {
        if path.starts_with("tests/")
            || path.starts_with("lang/")
            || ["mod.json", "editor.lua"].contains(&path)
        {
            continue;
        } else if path.ends_with(".lua") {
            texts.extend(phrases::in_lua(package.text(path).unwrap_or_default()));
        } else if path.ends_with(".json") {
            texts.extend(phrases::in_json(&serde_json::from_slice(bytes).unwrap_or_default()));
        }
    }
    texts.extend(form_texts(&definitions));
    let inputs = definitions["inputs"].as_object().into_iter().flatten().map(|(_, input)| input);
    texts.extend(
        inputs
            .filter(|input| input["key"][0].is_string())
            .filter_map(|input| Some(input["doc"].as_str()?.into())),
    );
    Ok(texts)
}

/// A mod's name, and its texts that have no translation.
fn lacking(
    library: &Library,
    all: &[Translation],
    code: &str,
    name: &str,
) -> Result<(String, Vec<String>), Problems> {
    let (name, mods, mut texts) = if name == ENGINE {
        // The engine's screens are not read. Its texts are those that any language has.
        let files = all.iter().filter(|each| each.of == ENGINE);
        (ENGINE.into(), Vec::new(), files.flat_map(|each| each.contents.texts.keys().cloned()).collect())
    } else {
        let simulation = Simulation::load_quietly(Arc::new(library.sources(name, &[])?))?;
        let sources = simulation.sources();
        let mods = sources.mods().iter().map(|package| package.name().into()).collect();
        let mut texts = texts_of(&simulation)?;
        // What a translator has found by playing is worth asking of the next one.
        let others = all.iter().filter(|each| each.of == sources.game());
        texts.extend(others.flat_map(|each| each.contents.texts.keys().cloned()));
        // An add-on's definitions hold its game's too.
        for package in sources.mods().iter().filter(|package| package.name() != sources.game()) {
            let theirs =
                texts_of(&Simulation::load_quietly(Arc::new(library.sources(package.name(), &[])?))?)?;
            texts.retain(|text| !theirs.contains(text));
        }
        (sources.game().to_owned(), mods, texts)
    };
    let (book, mut seen) = (Translation::gather(all, code, Some(&mods)), BTreeSet::new());
    texts.retain(|text| !Messages::are_in(text) && !book.covers(text) && seen.insert(text.clone()));
    Ok((name, texts))
}

/// The path of a mod's file in a language pack, which is made if need be.
fn file_in(folder: &Path, code: &str, file: &str) -> Result<PathBuf, Problem> {
    let manifest = folder.join("mod.json");
    if !manifest.exists() {
        let contents = json!({ "name": format!("language_{code}"), "version": "1.0.0" });
        files::write_whole(&manifest, format!("{contents:#}\n").as_bytes())?;
    }
    Ok(folder.join("lang").join(code).join(file))
}

/// Adds to a file, and keeps all that is in it.
fn add_to(folder: &Path, code: &str, name: &str, texts: &[String]) -> Result<(), Problem> {
    let path = file_in(folder, code, &format!("{name}.json"))?;
    let mut contents = match path.exists() {
        true => Texts::parse(&files::read(&path, limits::ASSET_FILE)?)
            .map_err(|problem| problem.in_file(&path))?,
        false => Texts::new(String::new()),
    };
    for text in texts {
        contents.texts.entry(text).or_insert("".into());
    }
    files::write_whole(&path, format!("{:#}\n", json!(contents)).as_bytes())
}

fn list(library: &Library, options: &Options) -> Result<(), Failure> {
    let mut problems = Vec::new();
    let mut all = Translation::installed(library, &mut problems);
    let folders =
        options.mods.iter().cloned().chain(options.into.iter().map(|into| into.display().to_string()));
    for package in folders.clone().filter_map(|name| library.package(&name).ok()) {
        all.extend(Translation::all_in(&package, &mut problems));
    }
    let everywhere = library.installed().into_iter().map(|listing| listing.name).chain(folders);
    let packages = everywhere.filter_map(|name| library.package(&name).ok());
    let files = Vec::from_iter(packages.flat_map(|package| MessageFile::all_in(&package, &mut problems)));
    problems.dedup();
    let installed = library.installed().into_iter().map(|listing| listing.name);
    let is_played =
        |name: &String| !library.package(name).is_ok_and(|package| Translation::is_pack(&package));
    let names = match options.mods.is_empty() {
        true => std::iter::once(ENGINE.into()).chain(installed.filter(is_played)).collect(),
        false => options.mods.clone(),
    };
    let mut count = 0;
    for name in names {
        if let Ok(package) = library.package(&name) {
            let (name, lacked) = (package.name(), messages::lacking(&package, &files, &options.code));
            count += lacked.len();
            match &options.into {
                Some(folder) if !lacked.is_empty() => {
                    messages::add_to(&file_in(folder, &options.code, &format!("{name}.ftl"))?, &lacked)?;
                }
                _ => lacked.iter().for_each(|(id, _)| say(format_args!("{name}: message {id}"))),
            }
        }
        match lacking(library, &all, &options.code, &name) {
            Ok((name, texts)) => {
                count += texts.len();
                match &options.into {
                    Some(folder) if !texts.is_empty() => add_to(folder, &options.code, &name, &texts)?,
                    _ => texts.iter().for_each(|text| say(format_args!("{name}: {}", Value::from(&**text)))),
                }
            }
            Err(found) => problems.extend(found.0),
        }
    }
    tell(&problems);
    note(format_args!("texts with no \"{}\" translation: {count}", options.code));
    if problems.iter().any(Problem::is_error) { Err(Failure::reported()) } else { Ok(()) }
}

pub fn translate(library: &Library, options: &Options) -> Result<(), Failure> {
    std::thread::scope(|scope| {
        let reader =
            std::thread::Builder::new().stack_size(STACK).spawn_scoped(scope, || list(library, options));
        let reader = reader.map_err(|error| Problem::new(format!("cannot start a thread: {error}")))?;
        reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
