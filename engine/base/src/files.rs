//! Reading and writing users' files.

use std::io::{Read, Write};
use std::path::Path;
use std::time::Duration;

use serde::de::DeserializeOwned;

use crate::Problem;

/// Writes a file so that it is at every moment either the old one or the new one, whole. It keeps its
/// permissions, and a link to it stays a link.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let write = || -> std::io::Result<()> {
        let earlier = path.metadata().ok();
        if earlier.as_ref().is_some_and(|earlier| !earlier.is_file()) {
            // A pipe or a device, such as /dev/stdout, must not be replaced.
            return std::fs::write(path, bytes);
        }
        let path = &path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        // Hidden, so that a watcher and the mod loader pass over it. `File` gives it the usual permissions.
        let mut scratch =
            tempfile::Builder::new().prefix(".").make_in(folder, |at| std::fs::File::create_new(at))?;
        if let Some(earlier) = earlier {
            // Not every file system has permissions.
            let _ = scratch.as_file().set_permissions(earlier.permissions());
        }
        scratch.write_all(bytes)?;
        scratch.as_file().sync_all()?;
        // Unlike the library's own `persist`, this replaces a file that is open on Windows too.
        let mut scratch = scratch.into_temp_path();
        rename(&scratch, path).map(|()| scratch.disable_cleanup(true))
    };
    write().map_err(|error| {
        Problem::new(format!("cannot write this file: {error}"))
            .hint("what was there is untouched; check the folder's permissions and free space")
            .in_file(path)
    })
}

/// On Windows a virus scanner or a backup may hold a file for a moment, and then it is tried again.
pub fn rename(from: &Path, to: &Path) -> std::io::Result<()> {
    const HELD: [i32; 2] = [5, 32];
    for pause in [5, 20, 100, 400].into_iter().filter(|_| cfg!(windows)) {
        match std::fs::rename(from, to).map_err(|error| (error.raw_os_error(), error)) {
            Err((Some(code), _)) if HELD.contains(&code) => std::thread::sleep(Duration::from_millis(pause)),
            done => return done.map_err(|(_, error)| error),
        }
    }
    std::fs::rename(from, to)
}

/// The same as [`write_whole`], unless it is larger than [`read`] would take.
pub fn write_within(path: &Path, bytes: &[u8], most: u64) -> Result<(), Problem> {
    if bytes.len() as u64 > most {
        let problem = Problem::new(format!("this file would be larger than the limit of {} MiB", most >> 20));
        return Err(problem.hint("what was there is untouched; keep less in the state").in_file(path));
    }
    write_whole(path, bytes)
}

/// Reads a file of at most `most` bytes.
pub fn read(path: &Path, most: u64) -> Result<Vec<u8>, Problem> {
    let unreadable = |error| Problem::new(format!("cannot read this file: {error}")).in_file(path);
    let file = std::fs::File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    if size <= most {
        let mut bytes = Vec::with_capacity(size as usize);
        file.take(most + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() as u64 <= most {
            return Ok(bytes);
        }
    }
    Err(Problem::new(format!("this file is larger than the limit of {} MiB", most >> 20)).in_file(path))
}

/// Text with no byte-order mark and with plain line ends, so that neither changes a meaning or a checksum.
pub fn text(bytes: &[u8]) -> Result<String, Problem> {
    let text = std::str::from_utf8(bytes).map_err(|error| {
        let line = bytes[..error.valid_up_to()].iter().filter(|byte| **byte == b'\n').count() + 1;
        Problem::new("this file is not UTF-8 text").hint("save it as UTF-8").at_line(line as u32, "")
    })?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// Parses JSON; `what` says what it should have been, such as "a save".
pub fn json<T: DeserializeOwned>(bytes: &[u8], what: &str) -> Result<T, Problem> {
    let text = text(bytes)?;
    if text.trim().is_empty() {
        return Err(Problem::new(format!("this file is empty, so it is not {what}")));
    }
    serde_json::from_str(&text).map_err(|error| {
        let said = error.to_string();
        let cause = said.rsplit_once(" at line ").map_or(said.as_str(), |(cause, _)| cause);
        let hint = json_hint(&error, cause, &text);
        Problem::new(format!("this is not {what}: {cause}")).hint(hint).at_line(error.line() as u32, &text)
    })
}

/// Names the habits from Lua, JavaScript and word processors that JSON does not allow.
fn json_hint(error: &serde_json::Error, cause: &str, text: &str) -> String {
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let rest = line.get(error.column().saturating_sub(1)..).unwrap_or_default();
    let starts =
        |openings: &[&str]| error.is_syntax() && openings.iter().any(|opening| rest.starts_with(opening));
    let hint = match () {
        () if error.is_eof() => "it is cut short; go back to an earlier copy",
        () if cause == "trailing comma" => "remove the comma after the last item, here or just before",
        () if starts(&["//", "/*", "#"]) || line.trim_start().starts_with("--") => {
            "JSON has no comments: remove it"
        }
        () if starts(&["```"]) => "remove the lines of ``` around the JSON",
        () if starts(&["'", "“", "”", "‘"]) => "write text in plain double quotes, as in \"name\"",
        () if starts(&["\u{a0}"]) => "there is a no-break space here: type an ordinary one",
        () if starts(&["NaN", "Infinity"]) => "JSON has only finite numbers",
        () => return format!("mend the JSON near column {}", error.column()),
    };
    hint.to_owned()
}

/// Parses JSON that has a `format` of at most `known`.
pub fn document<T: DeserializeOwned>(bytes: &[u8], known: u64, what: &str) -> Result<T, Problem> {
    let mut document = json(bytes, what)?;
    drop_points(&mut document);
    check_format(&document, known, what)?;
    // Only the text can say on which line the mistake is.
    serde_json::from_value(document).or_else(|_| json(bytes, what))
}

/// Some tools write 3 as 3.0.
fn drop_points(value: &mut serde_json::Value) {
    let is_whole =
        |number: &f64| number.abs() < 1e18 && (*number as i64 as f64).to_bits() == number.to_bits();
    match value {
        serde_json::Value::Array(items) => items.iter_mut().for_each(drop_points),
        serde_json::Value::Object(members) => members.values_mut().for_each(drop_points),
        _ if value.is_f64() => {
            value.as_f64().filter(is_whole).into_iter().for_each(|whole| *value = (whole as i64).into())
        }
        _ => {}
    }
}

/// Refuses a document whose `format` is missing, or later than `known`.
pub fn check_format(document: &serde_json::Value, known: u64, what: &str) -> Result<(), Problem> {
    let written = document.get("format");
    match written
        .and_then(serde_json::Value::as_f64)
        .filter(|number| number.fract() == 0.0)
        .map(|it| it as u64)
    {
        Some(format) if (1..=known).contains(&format) => Ok(()),
        Some(format) if format > known => Err(Problem::new(format!(
            "this is {what} of format {format}, and this version reads up to {known}"
        ))
        .hint("open it with a newer Moonkeep")),
        _ => {
            let cause = written.map_or("it has no \"format\" number".into(), |written| {
                format!("its \"format\" is {:.40}, and not a whole number from 1", written.to_string())
            });
            Err(Problem::new(format!("this is not {what}: {cause}"))
                .hint(format!("{what} starts with \"format\": {known}")))
        }
    }
}

/// JSON with a line for each member of the document, and for each item of a member that is a list.
pub fn json_by_lines(document: &serde_json::Value) -> Vec<u8> {
    let member = |(name, value): (&String, &serde_json::Value)| match value.as_array() {
        Some(items) if !items.is_empty() => {
            let items: Vec<_> = items.iter().map(|item| format!("  {item}")).collect();
            format!(" \"{name}\": [\n{}\n ]", items.join(",\n"))
        }
        _ => format!(" \"{name}\": {value}"),
    };
    let members: Vec<_> = document.as_object().into_iter().flatten().map(member).collect();
    format!("{{\n{}\n}}\n", members.join(",\n")).into_bytes()
}

/// Whether Windows takes a file of this name, with any extension, for a device.
pub fn is_device_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_lowercase();
    let port =
        stem.strip_prefix("com").or(stem.strip_prefix("lpt")).and_then(|number| number.parse::<char>().ok());
    ["con", "prn", "aux", "nul"].contains(&stem.as_str()) || port.is_some_and(char::is_numeric)
}
