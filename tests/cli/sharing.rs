//! `pack`, `index`, `install`, `search`, `update`, `uninstall` and `export --desktop`, over a plain static server.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use serde_json::json;

use crate::*;

#[derive(Clone, Copy, PartialEq)]
enum Mood {
    Well,
    Cutting,
    /// The same, with no length to show it.
    CuttingQuietly,
    Corrupting,
    Padding,
    Down,
}

/// Someone who makes mods, and serves their folder `shelf` under a path.
struct Maker {
    desk: Desk,
    url: String,
    mood: Arc<Mutex<Mood>>,
}

impl Maker {
    fn new() -> Self {
        let (desk, listener) = (Desk::new(), TcpListener::bind("127.0.0.1:0").unwrap());
        let (url, mood) = (
            format!("http://{}/my%20mods", listener.local_addr().unwrap()),
            Arc::new(Mutex::new(Mood::Well)),
        );
        let (shelf, shared) = (desk.path("shelf"), mood.clone());
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let head: Vec<_> = BufReader::new(&stream)
                    .lines()
                    .map_while(Result::ok)
                    .take_while(|line| !line.is_empty())
                    .collect();
                let name = head[0].split(' ').nth(1).unwrap().replace("/my%20mods/", "").replace("%2B", "+");
                let mood = *shared.lock().unwrap();
                let Ok(mut body) = std::fs::read(shelf.join(name.trim_start_matches('/'))) else {
                    drop(stream.write_all(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n"));
                    continue;
                };
                let mut length = format!("Content-Length: {}\r\n", body.len());
                // The dependency comes first, and whole.
                match if name.starts_with("snow") || mood == Mood::Down { mood } else { Mood::Well } {
                    Mood::Well => {}
                    Mood::Cutting => body.truncate(50),
                    Mood::CuttingQuietly => (length, body) = (String::new(), body[..50].into()),
                    Mood::Corrupting => body[60] ^= 1,
                    Mood::Padding => (length, body) = (String::new(), body.repeat(2)),
                    Mood::Down => continue,
                }
                drop(
                    stream.write_all(
                        &[format!("HTTP/1.1 200 OK\r\nConnection: close\r\n{length}\r\n").as_bytes(), &body]
                            .concat(),
                    ),
                );
            }
        });
        Self { desk, url, mood }
    }

    /// `more` is the rest of its manifest.
    fn pack(&self, name: &str, version: &str, more: Json, lua: &str) {
        let mut manifest = json!({ "name": name, "version": version });
        manifest.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        self.desk.write(&format!("work/{name}/{name}/mod.json"), &manifest.to_string());
        self.desk.write(&format!("work/{name}/{name}/init.lua"), lua);
        self.desk.ok(&format!("pack work/{name}/{name} --out shelf"));
    }

    fn index(&self) {
        self.desk.ok("index shelf --no-player");
    }

    fn with_snow() -> Self {
        let maker = Self::new();
        maker.pack("pond", "1.0.0", json!({}), "game { start = function() grid.resize(4, 4) end }");
        let snow = "prototype 'flake' {} local saved = state { kind = field.any() }
            on('started', function() world.spawn 'flake' end) print 'snow 1'";
        maker.pack(
            "snow",
            "1.0.0",
            json!({ "depends": { "pond": "^1" }, "description": "Cold WEATHER" }),
            snow,
        );
        maker.index();
        maker
    }
}

fn files_under(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let each = |path: PathBuf| {
        if path.is_dir() { files_under(&path) } else { [(path.clone(), std::fs::read(path).unwrap())].into() }
    };
    paths.flat_map(each).collect()
}

fn installed(desk: &Desk) -> Vec<String> {
    files_under(&desk.path("home/mods"))
        .keys()
        .map(|path| path.file_stem().unwrap().to_str().unwrap().into())
        .collect()
}

#[test]
fn the_same_files_pack_to_the_same_bytes_with_no_dependency_installed() {
    let desk = Desk::new();
    let pack = |folder: &str, ends: &str| {
        desk.write(
            &format!("{folder}/mod.json"),
            r#"{"name": "ice", "version": "1.2.0", "depends": ["absent"]}"#,
        );
        desk.write(&format!("{folder}/init.lua"), &format!("patch 'absent:thing' {{}}{ends}"));
        desk.write(&format!("{folder}/README.md"), &format!("Ice{ends}"));
        desk.write(&format!("{folder}/.git/config"), folder);
        desk.ok(&format!("pack {folder} --out {folder}/out")).complains("only its syntax");
        std::fs::read(desk.path(&format!("{folder}/out/ice-1.2.0.zip"))).unwrap()
    };
    assert!(pack("one", "\n") == pack("two", "\r\n") && pack("one", "\n") == pack("two", "\n"));

    desk.write("one/rules.lua", "\nif a != b then end");
    desk.run(&["pack", "one", "--out", "bad"]).with_status(1).complains("rules.lua:2");
    desk.add_mod("whole", "prototype 'a' { missing = {} }");
    desk.run(&["pack", "whole", "--out", "bad"]).with_status(1).complains("init.lua:1");
    assert!(!desk.path("bad").exists());
}

#[test]
fn a_mod_is_installed_with_what_it_needs_and_an_update_leaves_old_saves_working() {
    let (maker, user) = (Maker::with_snow(), Desk::new());
    user.run(&["install", "snow"]).with_status(1).complains("--index");
    user.run(&["install", "snwo", "--index", &maker.url]).with_status(1).complains("\"snow\"");
    assert_eq!(
        user.ok(&format!("install snow --index {}/index.html", maker.url)).out,
        "installed pond 1.0.0\ninstalled snow 1.0.0\n"
    );
    assert!(user.ok("install snow").out.contains("already"));
    assert!(
        user.ok("search weather cold").out.starts_with("snow 1.0.0 (1 kB, 1.0.0 is installed)  Cold WEATHER")
    );
    user.ok("run pond --mod snow --ticks 1 --save old.json");

    maker.pack("snow", "2.0.0+b", json!({ "depends": ["pond"] }), "print 'snow 2'");
    maker.pack("snow", "3.0.0", json!({ "depends": { "pond": "^2" } }), "");
    maker.index();
    let update = user.ok("update").out;
    assert!(
        update.starts_with("installed snow 2.0.0+b\nsnow is held back") && update.contains("needs pond ^2"),
        "{update}"
    );
    let new = user.ok("run pond --mod snow --ticks 1");
    assert!(new.out.contains("snow 2") && !new.err.contains("more than once"), "{}", new.err);
    assert!(
        user.ok("run pond --mod snow --load old.json --ticks 1")
            .complains("plays with version 1.0.0")
            .out
            .contains("snow 1")
    );

    user.run(&["uninstall", "pond"]).with_status(1).complains("needs pond");
    user.ok("uninstall snow@1.0.0");
    assert_eq!(installed(&user), ["pond-1.0.0", "snow-2.0.0+b"]);
    user.ok("uninstall pond snow");
    assert!(installed(&user).is_empty());
}

#[test]
fn a_download_that_goes_wrong_says_so_and_changes_nothing() {
    let (maker, user) = (Maker::with_snow(), Desk::new());
    for (mood, words) in [
        (Mood::Cutting, "cut short"),
        (Mood::CuttingQuietly, "cut short"),
        (Mood::Corrupting, "hash"),
        (Mood::Padding, "has more than"),
        (Mood::Down, "cannot download"),
    ] {
        *maker.mood.lock().unwrap() = mood;
        user.run(&["install", "snow", "--index", &maker.url]).with_status(1).complains(words);
        assert!(!user.path("home").exists(), "{words}");
    }
    *maker.mood.lock().unwrap() = Mood::Well;
    user.run(&["install", "snow", "--index", &format!("{}/other", maker.url)])
        .with_status(1)
        .complains("404");
    let (path, shelf) = (maker.desk.path("shelf/index.json"), maker.desk.path("shelf"));
    let honest = std::fs::read_to_string(&path).unwrap();
    for (from, to, words) in
        [("\"snow-1.0.0.zip", "\"../snow-1.0.0.zip", "passed over"), ("Cold", "Warm", "another mod.json")]
    {
        std::fs::write(&path, honest.replace(from, to)).unwrap();
        user.run(&["install", "snow", "--index", shelf.to_str().unwrap()]).with_status(1).complains(words);
        assert!(!user.path("home").exists(), "{words}");
    }
    std::fs::write(&path, format!("\u{feff}{}", honest.replace('\n', "\r\n"))).unwrap();
    user.run(&["install", "snow", "--index", shelf.to_str().unwrap()]).with_status(0);
}

#[test]
fn versions_are_solved_together_and_a_conflict_is_explained() {
    let (maker, user) = (Maker::new(), Desk::new());
    for (name, version, more) in [
        ("app", "1.0.0", json!({ "depends": ["left", "right", "tower"], "optional": { "extra": "^9" } })),
        ("left", "1.0.0", json!({ "depends": { "base": "^1" } })),
        ("left", "2.0.0", json!({ "depends": { "base": "^2" } })),
        ("right", "1.0.0", json!({ "depends": ["base"], "conflicts": { "base": ">=1.6" } })),
        ("right", "2.0.0", json!({ "depends": ["base"], "engine": ">=99" })),
        ("base", "1.0.0", json!({})),
        ("base", "1.5.0", json!({})),
        ("base", "2.0.0", json!({})),
        ("extra", "1.0.0", json!({})),
        ("clash", "1.0.0", json!({ "depends": { "left": "^2", "right": "*" } })),
        ("future", "1.0.0", json!({ "depends": { "tower": "^99" } })),
    ] {
        maker.pack(name, version, more, "");
    }
    maker.index();
    let install = |name| user.run(&["install", name, "--index", &maker.url]);
    install("clash")
        .with_status(1)
        .complains("left 2.0.0 needs base ^2")
        .complains("conflicts with base >=1.6")
        .complains("needs Moonkeep >=99");
    install("future")
        .with_status(1)
        .complains("future 1.0.0 needs tower ^99")
        .complains("tower comes with this Moonkeep");
    install("app").with_status(0);
    assert_eq!(installed(&user), ["app-1.0.0", "base-1.5.0", "left-1.0.0", "right-1.0.0"]);
}

#[test]
fn what_the_user_has_edited_is_never_replaced_and_updates_keep_to_their_index() {
    let (maker, rival, user) = (Maker::with_snow(), Maker::new(), Desk::new());
    rival.pack("pond", "9.0.0", json!({}), "");
    rival.index();
    user.ok(&format!("install snow --index {}", maker.url));
    assert_eq!(user.ok(&format!("indexes --add {}", rival.url)).out.lines().count(), 2);
    user.write("home/mods/snow/mod.json", r#"{"name": "snow", "version": "1.0.0"}"#);
    maker.pack("snow", "2.0.0", json!({}), "");
    maker.index();
    let before = files_under(&user.path("home"));
    assert!(user.ok(&format!("update --index {}", rival.url)).out.contains("snow is left as it is"));
    user.ok("install snow");
    assert!(files_under(&user.path("home")) == before);

    std::fs::remove_dir_all(user.path("home/mods/snow")).unwrap();
    rival.pack("snow", "1.0.0", json!({}), "-- mine");
    std::fs::copy(rival.desk.path("shelf/snow-1.0.0.zip"), user.path("home/mods/snow-1.0.0.zip")).unwrap();
    assert!(user.ok("update").out.contains("has been edited"));
    user.run(&["uninstall", "snow"]).with_status(1).complains("delete it yourself");
}

#[test]
fn a_mods_text_stays_text_on_the_pages_and_nobodys_page_is_overwritten() {
    let maker = Maker::new();
    let (desk, rude) = (&maker.desk, "<script>alert(\"{title}\")</script>\u{1b}[2J");
    desk.write("work/rude/rude/README.md", rude);
    desk.write("work/rude/rude/pictures/one.png", "a picture");
    maker.pack("rude", "1.0.0", json!({ "description": rude, "depends": { rude: "<2" } }), "");
    desk.write("shelf/index.html", "mine");
    desk.run(&["index", "shelf"]).with_status(1).complains("would overwrite");
    std::fs::remove_file(desk.path("shelf/index.html")).unwrap();
    maker.index();
    for (page, times) in [("index.html", 1), ("about/rude.html", 3)] {
        let html = std::fs::read_to_string(desk.path(&format!("shelf/{page}"))).unwrap();
        assert_eq!(html.matches("&lt;script&gt;alert(&quot;{title}").count(), times, "{html}");
        assert!(!html.contains("<script>alert") && html.contains("rude.1.png\""));
    }
    assert!(!desk.ok("search --index shelf").out.contains('\u{1b}'));
    std::fs::remove_file(desk.path("shelf/rude-1.0.0.zip")).unwrap();
    maker.index();
    assert!(files_under(&desk.path("shelf/about")).is_empty());
}

#[test]
fn an_exported_program_has_its_own_name_mods_and_folder() {
    let desk = Desk::new();
    desk.add_mod("pond", "game { title = 'Pond: \"II\"/..' } print 'splash'");
    desk.write("taken/notes.txt", "mine");
    desk.run(&["export", "./pond", "--desktop", "taken"]).with_status(2).complains("not an earlier export");
    desk.run(&["export", "./pond", "--desktop", "out", "--from", "taken/notes.txt"])
        .with_status(1)
        .complains("no program");
    (0..2).for_each(|_| drop(desk.ok("export ./pond --desktop out")));
    std::fs::remove_dir_all(desk.path("pond")).unwrap();
    let exported = |game| {
        let mut command = Command::new(desk.path("out/Pond II"));
        Ran::of(
            command
                .args(["run", game, "--ticks", "1"])
                .current_dir(ROOT)
                .env("MOONKEEP_HOME", desk.path("home")),
        )
    };
    assert!(exported("pond").with_status(0).out.contains("splash"));
    exported("tower").with_status(1).complains("no mod \"tower\"");
}
