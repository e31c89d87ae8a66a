//! What `check` and `translate` do with messages.

use std::path::Path;

use moonkeep_sim::scene::MessageFile;
use moonkeep_sim::{Library, Package, Problem, Sources, files, limits};
use moonkeep_ui::language::ENGLISH;

fn english_of<'a>(files: &'a [MessageFile], name: &str) -> Option<&'a MessageFile> {
    files.iter().find(|file| file.of == name && file.code == ENGLISH)
}

/// The ids that a line of Lua gives to `message` whole.
fn ids_in(line: &str) -> impl Iterator<Item = &str> {
    let code = line.split("--").next().unwrap_or_default();
    code.match_indices("message").filter_map(|(at, word)| {
        let is_global = !code[..at].ends_with(|each: char| each.is_alphanumeric() || "_.:\"'".contains(each));
        let rest = code[at + word.len()..].trim_start_matches([' ', '(']).strip_prefix(['"', '\''])?;
        let (id, after) = rest.split_once(['"', '\''])?;
        let is_id =
            !id.is_empty() && id.chars().all(|each| each.is_ascii_alphanumeric() || "_-:".contains(each));
        (is_global && is_id && !after.trim_start().starts_with("..")).then_some(id)
    })
}

/// Mistakes in the files of messages, and ids in the Lua that no file has.
pub fn check(library: &Library, sources: &Sources, problems: &mut Vec<Problem>) {
    let files =
        Vec::from_iter(sources.mods().iter().flat_map(|package| MessageFile::all_in(package, problems)));
    for file in &files {
        // A language pack does not depend on the mods that it translates.
        let installed = || Some(MessageFile::all_in(&library.package(&file.of).ok()?, &mut Vec::new()));
        let theirs = sources.package(&file.of).is_none().then(installed).flatten();
        problems.extend(file.mistakes(english_of(theirs.as_ref().unwrap_or(&files), &file.of)));
    }
    // A mod with no messages may have a function of that name of its own.
    let has_messages = |name: &str| files.iter().any(|file| file.of == name);
    for package in sources.mods().iter().filter(|package| has_messages(package.name())) {
        for (path, text) in package.scripts().filter_map(|path| Some((path, package.text(path)?))) {
            let ids =
                text.lines().zip(1..).flat_map(|(line, number)| ids_in(line).map(move |id| (id, number)));
            for (written, line) in ids {
                let (of, id) = written.split_once(':').unwrap_or((package.name(), written));
                let known = || files.iter().filter(|file| file.of == of).flat_map(MessageFile::ids);
                if sources.package(of).is_some() && !known().any(|other| other == id) {
                    let problem = Problem::new(format!("there is no message \"{written}\""))
                        .hint(format!("add `{id} = …` to lang/en/{of}.ftl"))
                        .suggest(id, known());
                    problems.push(problem.at_line(line, text).in_file(package.shown_path(path)));
                }
            }
        }
    }
}

/// The English of each of a mod's messages that a language lacks, with its id.
pub fn lacking(package: &Package, all: &[MessageFile], code: &str) -> Vec<(String, Vec<String>)> {
    let own = MessageFile::all_in(package, &mut Vec::new());
    let Some(english) = english_of(&own, package.name()) else { return Vec::new() };
    let translated =
        all.iter().filter(|file| file.of == english.of && file.code == code).flat_map(MessageFile::ids);
    let translated: std::collections::BTreeSet<_> = translated.collect();
    let ids = english.ids().filter(|id| !translated.contains(id));
    ids.map(|id| (id.into(), english.source_of(id).map(str::to_owned).collect())).collect()
}

/// Adds the English to a file as comments, to be translated, and keeps all that is in it.
pub fn add_to(path: &Path, messages: &[(String, Vec<String>)]) -> Result<(), Problem> {
    let mut text = match path.exists() {
        true => {
            files::text(&files::read(path, limits::ASSET_FILE)?).map_err(|problem| problem.in_file(path))?
        }
        false => String::new(),
    };
    let before = text.len();
    for (_, lines) in messages {
        let comment = String::from_iter(lines.iter().map(|line| format!("# {line}\n")));
        if !text.contains(&comment) {
            text += if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
            text += &comment;
        }
    }
    if text.len() == before { Ok(()) } else { files::write_whole(path, text.as_bytes()) }
}
