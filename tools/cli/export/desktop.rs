//! A game as a folder: the program under the game's name, its mods, and the file that has the program start it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use moonkeep_sim::{Problem, Sources, files};
use serde_json::json;

use crate::failure::{Failure, note};
use crate::standalone::{self, DESCRIPTION, MODS};

const LARGEST_PROGRAM: u64 = 1 << 30;
const LICENCE: &str = include_str!("../../../LICENSE");

pub fn export(sources: &Sources, title: &str, from: Option<&Path>, place: &Path) -> Result<(), Failure> {
    let earlier = earlier_files(place).map_err(Failure::Usage)?;
    let own = || {
        std::env::current_exe().map_err(|error| Problem::new(format!("cannot find this program: {error}")))
    };
    let source = from.map_or_else(own, |from| Ok(from.into()))?;
    let mut program = read_program(&source)?;
    let is_for_windows = program.starts_with(b"MZ");
    match standalone::icon(sources) {
        Some(icon) if is_for_windows => program = with_icon(&program, icon)?,
        Some(_) => {}
        None => note("it has the usual icon, since no mod has an icon.png"),
    }
    let name = program_name(title, sources.game()) + if is_for_windows { ".exe" } else { "" };
    let mut written = vec![(name.clone(), program), ("Moonkeep's licence.txt".into(), LICENCE.into())];
    // The number keeps apart two names that differ only in case.
    for (number, package) in (1..).zip(sources.mods()) {
        written.push((format!("{MODS}/{number}-{}.zip", package.name()), package.to_zip()?));
    }
    let paths: Vec<_> = written.iter().map(|(path, _)| path).collect();
    let mods: Vec<_> = sources.mods().iter().map(|package| package.name()).collect();
    let described =
        json!({ "format": 1, "title": title, "game": sources.game(), "mods": mods, "files": paths });
    // This goes first, so that a folder which is left half written can be exported into again.
    files::write_whole(&place.join(DESCRIPTION), &files::json_by_lines(&described))?;
    written.iter().try_for_each(|(path, bytes)| files::write_whole(&place.join(path), bytes))?;
    let failed = |path: &str, error| {
        Problem::new(format!("cannot finish the export: {error}")).in_file(place.join(path))
    };
    #[cfg(unix)]
    std::fs::set_permissions(place.join(&name), std::os::unix::fs::PermissionsExt::from_mode(0o755))
        .map_err(|error| failed(&name, error))?;
    for stale in earlier.iter().filter(|path| !paths.contains(path)) {
        std::fs::remove_file(place.join(stale)).map_err(|error| failed(stale, error))?;
    }
    note(format_args!("wrote {}\nshare the whole folder", place.join(name).display()));
    Ok(())
}

/// The title, if every system can hold it as a file's name.
fn program_name(title: &str, game: &str) -> String {
    let name: String =
        title.chars().filter(|each| each.is_alphanumeric() || " -_'".contains(*each)).take(60).collect();
    let name = if name.trim().is_empty() { game } else { name.trim() };
    let is_taken = files::is_device_name(name) || name.eq_ignore_ascii_case(MODS);
    format!("{}{name}", if is_taken { "Play " } else { "" })
}

fn read_program(path: &Path) -> Result<Vec<u8>, Problem> {
    let is_program = |inside: &Path| {
        inside.components().count() <= 2 && (inside.ends_with("moonkeep") || inside.ends_with("moonkeep.exe"))
    };
    let read = || -> Result<Vec<u8>, Box<dyn std::error::Error>> {
        let (name, mut bytes, mut file) =
            (path.to_string_lossy().to_lowercase(), Vec::new(), File::open(path)?);
        let mut take = |from: &mut dyn Read| from.take(LARGEST_PROGRAM).read_to_end(&mut bytes).map(drop);
        if name.ends_with(".zip") {
            let mut zip = zip::ZipArchive::new(file)?;
            let inside =
                zip.file_names().find(|inside| !inside.ends_with('/') && is_program(inside.as_ref()));
            let inside = inside.ok_or("it holds none")?.to_owned();
            take(&mut zip.by_name(&inside)?)?;
        } else if name.ends_with(".tar.gz") || name.ends_with(".tgz") {
            let mut tar = tar::Archive::new(flate2::read::GzDecoder::new(file));
            let mut files =
                tar.entries()?.map_while(Result::ok).filter(|entry| entry.header().entry_type().is_file());
            take(
                &mut files
                    .find(|entry| entry.path().is_ok_and(|inside| is_program(&inside)))
                    .ok_or("it holds none")?,
            )?;
        } else {
            take(&mut file)?;
        }
        let starts: [&[u8]; 4] = [b"MZ", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
        if starts.iter().any(|start| bytes.starts_with(start)) {
            Ok(bytes)
        } else {
            Err("it is no program".into())
        }
    };
    read().map_err(|error| {
        Problem::new(format!("cannot take Moonkeep's program from this: {error}"))
            .hint("give the archive of this same release, for the other system")
            .in_file(path)
    })
}

/// Windows shows the icon that is inside a program.
fn with_icon(program: &[u8], png: &[u8]) -> Result<Vec<u8>, Problem> {
    // An .ico of one picture, which may be a PNG file. A side of 0 stands for 256 or more.
    let side = |at: usize| png.get(at..at + 4).filter(|side| side[..3] == [0; 3]).map_or(0, |side| side[3]);
    let head = [0, 0, 1, 0, 1, 0, side(16), side(20), 0, 0, 1, 0, 32, 0];
    let ico = [&head[..], &(png.len() as u32).to_le_bytes(), &22u32.to_le_bytes(), png].concat();
    let edit = || -> Result<_, Box<dyn std::error::Error>> {
        let mut image = editpe::Image::parse(program)?;
        let mut resources = image.resource_directory().cloned().unwrap_or_default();
        resources.set_main_icon(&ico[..])?;
        image.set_resource_directory(resources)?;
        Ok(image.data().to_vec())
    };
    edit().map_err(|error| Problem::new(format!("cannot put icon.png into the program: {error}")))
}

/// What an earlier export left in this folder. Any other folder must be empty.
fn earlier_files(place: &Path) -> Result<Vec<String>, Problem> {
    let mut names = std::fs::read_dir(place).into_iter().flatten().flatten().map(|entry| entry.file_name());
    match standalone::Description::read(place) {
        Ok(earlier) => {
            let is_inside = |path: &String| {
                !path.contains("..") && Path::new(path).is_relative() && place.join(path).is_file()
            };
            Ok(earlier.files.into_iter().filter(is_inside).collect())
        }
        _ if !place.is_file() && names.all(|name| name.to_string_lossy().starts_with('.')) => Ok(Vec::new()),
        _ => Err(Problem::new("this holds files that are not an earlier export")
            .hint("give --desktop a new or empty folder")
            .in_file(place)),
    }
}
