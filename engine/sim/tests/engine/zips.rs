//! Mods in zips, as different tools write them.

use std::io::{Cursor, Write};

use moonkeep_sim::{Library, Package, Problem, limits};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const MANIFEST: &[u8] = br#"{"name": "pond", "version": "1.0.0"}"#;

fn read(entries: &[(&str, &[u8])]) -> Result<Package, Problem> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        if let Some(target) = bytes.strip_prefix(b"-> ") {
            writer.add_symlink(*name, std::str::from_utf8(target).unwrap(), options).unwrap();
            continue;
        }
        writer.start_file(*name, options).unwrap();
        writer.write_all(bytes).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pond.zip");
    std::fs::write(&path, writer.finish().unwrap().into_inner()).unwrap();
    Library::default().package(path.to_str().unwrap())
}

#[test]
fn a_zip_holds_the_mod_at_its_top_or_in_one_folder() {
    let flat = read(&[("mod.json", MANIFEST), ("rules/fish.lua", b"-- fish")]).unwrap();
    let nested = read(&[("pond-1/mod.json", MANIFEST), ("pond-1/rules/fish.lua", b"-- fish")]).unwrap();
    assert_eq!(flat.text("rules/fish.lua"), Some("-- fish"));
    assert_eq!(flat, nested);
    assert!(read(&[("a/b/mod.json", MANIFEST)]).unwrap_err().message.contains("no mod.json"));
}

#[test]
fn however_a_tool_spells_the_paths_it_is_the_same_mod() {
    let plain = read(&[("mod.json", MANIFEST), ("rules/fish.lua", b"-- fish")]).unwrap();
    for (top, between) in [("./", "/"), ("./pond/", "/"), ("pond\\", "\\"), (".\\pond//", "/./")] {
        let (manifest, fish) = (format!("{top}mod.json"), format!("{top}rules{between}fish.lua"));
        assert_eq!(read(&[(&manifest, MANIFEST), (&fish, b"-- fish")]).unwrap(), plain, "{fish}");
    }
}

#[test]
fn files_that_are_never_used_do_not_refuse_a_mod() {
    let large = vec![0; limits::ASSET_FILE as usize + 1];
    let package = read(&[
        ("pond/mod.json", MANIFEST),
        ("pond/art/source.psd", &large),
        ("pond/fish.png:Zone.Identifier", b"[ZoneTransfer]"),
        ("pond/README.txt", b"caf\xe9"),
        ("pond/notes.json", b"\xff\xfe{\0}\0"),
        ("pond/LICENSE", b"-> ../LICENSE"),
        ("pond/.git/hook.lua", b"\xff"),
        ("__MACOSX/pond/._mod.json", b"\0\x05\x16\x07"),
        ("beside.lua", b"\xff"),
    ]);
    let package = package.unwrap();
    let paths: Vec<_> = package.files().map(|(path, _)| path).collect();
    assert_eq!(paths, ["README.txt", "mod.json", "notes.json"]);
}

#[test]
fn a_link_may_lead_only_to_another_file_of_the_mod() {
    let linked = |target: &[u8]| {
        read(&[("p/mod.json", MANIFEST), ("p/a.lua", b"-- a"), ("out.lua", b""), ("p/lib/b.lua", target)])
    };
    assert_eq!(linked(b"-> ../a.lua").unwrap().text("lib/b.lua"), Some("-- a"));
    for target in ["-> ../../out.lua", "-> /../a.lua", "-> b.lua"] {
        assert!(linked(target.as_bytes()).unwrap_err().message.contains("leads outside"), "{target}");
    }
}

#[test]
fn a_zip_among_the_mods_is_installed() {
    let (package, folder) = (read(&[("mod.json", MANIFEST)]).unwrap(), tempfile::tempdir().unwrap());
    std::fs::write(folder.path().join("pond-1.0.zip"), package.to_zip().unwrap()).unwrap();
    std::fs::write(folder.path().join("torn.zip"), b"PK").unwrap();
    let library = Library::of_folders(vec![folder.path().into()], folder.path().into());
    assert_eq!(library.package("pond").unwrap(), package);
    assert!(library.package("torn.zip").unwrap_err().message.contains("cannot read this zip"));
}

#[test]
fn paths_that_leave_the_mod_are_refused() {
    for name in ["../up.lua", "pond/../../up.lua", "/top.lua", "C:\\top.lua", "..\\up.lua"] {
        let problem = read(&[("mod.json", MANIFEST), (name, b"")]).unwrap_err();
        assert!(problem.message.contains("leads outside"), "{name}: {problem}");
    }
}

#[test]
fn unpacking_stops_at_the_limit() {
    let large = vec![b' '; limits::LUA_FILE as usize + 1];
    let problem = read(&[("mod.json", MANIFEST), ("large.lua", &large)]).unwrap_err();
    assert!(problem.message.contains("\"large.lua\" in this zip unpacks to more"), "{problem}");
}
