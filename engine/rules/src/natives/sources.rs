//! Mods' files, as the prelude sees them: in memory, and named `mod/path` or `mod:path`.

use mlua::{Lua, LuaSerdeExt};
use moonkeep_base::closest;
use moonkeep_script::{Build, Bytecode, Error, Meter, Returns, Role, Slot, SyntaxError};
use semver::Version;

use super::Natives;
use crate::debugging::Instruments;
use crate::graph_handle::GraphHandle;
use crate::native_state::Host;
use crate::snapshot::Graph;
use crate::stack::Stack;
use crate::{Problem, Snapshot, Sources, files};

/// How far below a declaration's first line one of its keys is looked for.
const SEARCHED_LINES: usize = 400;

pub(super) fn add(natives: &Natives) -> mlua::Result<()> {
    natives.add("load", load)?;
    natives.add("read_source", read_source)?;
    natives.add("with_relays", with_relays)?;
    natives.add("find_module", find_module)?;
    natives.add("find_asset", find_asset)?;
    natives.add("locate", locate)?;
    natives.add("read_json", read_json)?;
    natives.add_converting("open_save", open_save)?;
    natives.add("closest", |stack| {
        let candidates = stack.list(2, || stack.text(-1, "a name"))?;
        let name = stack.text(1, "a name").unwrap_or_default();
        charge_for_closest(stack, name, candidates.iter().copied())?;
        let found = closest(name, candidates).map(str::to_owned);
        push_optional(stack, found);
        Ok(1)
    })?;
    natives.add("is_version", |stack| {
        stack.push_bool(version(stack, 1).is_some());
        Ok(1)
    })?;
    natives.add("is_older", |stack| {
        stack.push_bool(version(stack, 1) < version(stack, 2));
        Ok(1)
    })
}

fn charge_for_closest<'a>(
    stack: &Stack,
    name: &str,
    candidates: impl Iterator<Item = &'a str>,
) -> Result<(), Error> {
    stack.charge(candidates.map(|each| 8 + each.len() * name.len().min(200) / 8).sum::<usize>())
}

fn version(stack: &Stack, index: i32) -> Option<Version> {
    Version::parse(stack.text(index, "a version").ok()?).ok()
}

fn push_optional(stack: &mut Stack, text: Option<impl AsRef<[u8]>>) {
    match text {
        Some(text) => stack.push_text(text),
        None => stack.push_nil(),
    }
}

/// What a file is, if its mod has libraries or builds on one that has.
fn role_of(sources: &Sources, file: &str) -> Option<Role> {
    let (package, path) = sources.split(file)?;
    sources.uses_libraries(package.name()).then(|| match path.split_once('/') {
        Some(("lib", _)) => Role::Library,
        Some(("tests", _)) => Role::Passing,
        _ if package.text(path).is_none() => Role::Passing,
        _ => Role::Rules,
    })
}

/// `load(file, globals, source?, function?)`
fn load(stack: &mut Stack) -> Returns {
    let file = stack.text(1, "a file")?;
    stack.table(2, "a mod's globals")?;
    let source = stack.text(3, "source").ok().or_else(|| stack.host.sources.text(file)).unwrap_or_default();
    let (role, only) = (role_of(&stack.host.sources, file), stack.to_number(4).map(|number| number as usize));
    let Instruments { traced, keeps_frames, .. } = stack.host.instruments;
    // A line of the console has no file to stop in.
    let stepped = stack.host.instruments.stepped && stack.host.sources.text(file).is_some();
    let bytecode = Bytecode::sandboxed(source, Build { traced, keeps_frames, stepped, role, only })
        .map_err(|SyntaxError { line, message }| Error(format!("{file}:{line}: {message}")))?;
    let file = file.to_owned();
    stack.load(&file, &bytecode, 2).map(|()| 1)
}

/// `read_source(file)` gives the text of `mod/path`.
fn read_source(stack: &mut Stack) -> Returns {
    let source = stack.host.sources.text(stack.text(1, "a file")?).unwrap_or_default();
    stack.push_text(source);
    Ok(1)
}

/// `with_relays(file, lines)` gives the text of a file that has been loaded before, in a survey.
fn with_relays(stack: &mut Stack) -> Returns {
    let source = stack.host.sources.text(stack.text(1, "a file")?).unwrap_or_default();
    let lines = stack.list(2, || Ok(stack.integer(-1, "a line")? as usize))?;
    stack.push_text(moonkeep_script::with_relays(source, &lines));
    Ok(1)
}

/// `find_module(name, calling mod)` gives the file, or nil and a hint.
fn find_module(stack: &mut Stack) -> Returns {
    let (name, own, sources) = (stack.text(1, "a name")?, stack.text(2, "a mod")?, &stack.host.sources);
    let path = name.replace('.', "/");
    let places = [format!("{own}/lib/{path}"), path.clone(), format!("{own}/{path}")];
    let mut files = places.iter().flat_map(|place| [format!("{place}.lua"), format!("{place}/init.lua")]);
    if let Some(file) = files.find(|file| sources.text(file).is_some()) {
        stack.push_text(file);
        return Ok(1);
    }
    let all = sources.all_files().into_keys();
    let modules: Vec<_> = all.filter_map(|file| Some(file.strip_suffix(".lua")?.replace('/', "."))).collect();
    charge_for_closest(stack, name, modules.iter().map(String::as_str))?;
    let hint = match closest(name, modules.iter().map(String::as_str)) {
        Some(module) => format!("did you mean \"{module}\"?"),
        None => {
            "write \"mod.path.file\" for a mod in \"depends\", or put a library in this mod's lib/".into()
        }
    };
    stack.push_nil();
    stack.push_text(hint);
    Ok(2)
}

/// `find_asset("mod:path")` says whether it exists and, if not, what comes closest.
fn find_asset(stack: &mut Stack) -> Returns {
    let (asset, sources) = (stack.text(1, "a path")?, &stack.host.sources);
    let exists = sources.file(asset).is_some();
    let similar = || {
        let (package, path) = asset.split_once(':').filter(|(_, path)| !path.contains(".."))?;
        let paths =
            || sources.package(package).into_iter().flat_map(|package| package.files().map(|file| file.0));
        paths()
            .find(|other| other.rsplit('/').next() == path.rsplit('/').next())
            .or_else(|| closest(path, paths()))
    };
    stack.push_bool(exists);
    let similar = if exists { None } else { similar() }.map(str::to_owned);
    push_optional(stack, similar);
    Ok(2)
}

/// `locate(file, line, keys)` follows the keys down the text, and gives the line and the word that it reached.
fn locate(stack: &mut Stack) -> Returns {
    let (file, first) = (stack.text(1, "a file")?, stack.integer(2, "a line")?.max(1) as usize - 1);
    let keys = stack.list(3, || Ok(stack.get(-1)))?;
    let text = stack.host.sources.text(file).unwrap_or_default();
    let lines: Vec<_> = text.lines().skip(first).take(SEARCHED_LINES).collect();
    let (mut line, mut column, mut word) = (0, 0, None);
    for key in keys {
        let Slot::Text(key) = key else { continue };
        let key = std::str::from_utf8(key).unwrap_or_default();
        let is_word = |each: char| each.is_alphanumeric() || each == '_';
        let found = (line..lines.len()).find_map(|at| {
            let mut hits = lines[at].match_indices(key).map(|(start, _)| start);
            let is_key = |start: &usize| {
                let after = lines[at][start + key.len()..].trim_start_matches(['"', '\'', ']', ' ', '\t']);
                !lines[at][..*start].ends_with(is_word)
                    && after.starts_with(['=', ':'])
                    && (at > line || *start >= column)
            };
            Some((at, hits.find(is_key)?))
        });
        let Some(found) = found else { break };
        ((line, column), word) = (found, Some(key.to_owned()));
    }
    stack.push_number((first + line + 1) as f64);
    push_optional(stack, word);
    Ok(2)
}

/// `read_json("mod:path", what, latest format)` gives the document as a graph's handle.
fn read_json(stack: &mut Stack) -> Returns {
    let (asset, what) = (stack.text(1, "a path")?, stack.text(2, "a description")?);
    let format = stack.integer(3, "a format")? as u64;
    let read = || {
        let document =
            files::document(stack.host.sources.file(asset).map_or(&[], |bytes| bytes), format, what)?;
        Some(Graph::from_value(&document)?).filter(Graph::is_plain).ok_or_else(|| {
            Problem::new(format!("{what} holds only plain JSON")).hint("remove the keys that start with $")
        })
    };
    let graph = read().map_err(|Problem { message, hint, place, .. }| {
        let line = place.and_then(|place| place.line).unwrap_or(0);
        let (file, hint) = (asset.replacen(':', "/", 1), hint.unwrap_or("mend the file".into()));
        Error(format!("{file}:{line}: {message}\n{hint}"))
    })?;
    stack.push_number(stack.host.graph_handles.deposit(graph.into()));
    Ok(1)
}

/// `open_save("mod:path")` restores the native half of a save, and gives its provenance and its state, or nil and
/// the error.
fn open_save(
    lua: &Lua,
    host: &Host,
    meter: &Meter,
    asset: String,
) -> mlua::Result<(mlua::Value, mlua::Value)> {
    let bytes = host.sources.file(&asset).ok_or_else(|| Problem::new(format!("there is no file {asset}")));
    let snapshot = bytes.and_then(|bytes| Snapshot::from_bytes(bytes));
    match snapshot.and_then(|snapshot| host.restore(&snapshot, meter).map(|_| snapshot)) {
        Ok(snapshot) => Ok((lua.to_value(&snapshot.provenance)?, lua.pack(GraphHandle(snapshot.graph))?)),
        Err(problem) => Ok((mlua::Nil, lua.pack(problem.message)?)),
    }
}
