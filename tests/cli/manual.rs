//! The manual's examples, run as docs/contributing.md says.

use std::collections::{BTreeMap, BTreeSet};

use moonkeep_ui::manual;

use crate::*;

const TUTORIAL: &str = "docs/first-mod.md";

/// A fenced block of a page.
struct Block {
    language: String,
    /// The word after the language: the mod that it is part of.
    home: String,
    /// The number of the line with its opening fence.
    line: usize,
    text: String,
}

impl Block {
    /// The file that its first line names.
    fn file(&self) -> Option<&str> {
        let named = self.text.lines().next()?.strip_prefix("-- ")?;
        (named.starts_with(&format!("{}/", self.home)) && named.ends_with(".lua")).then_some(named)
    }

    /// A map, a shader or a translation is a file of its mod, word for word.
    fn home_of_data(self, page: &Path, given: &Path) -> Option<String> {
        let place = format!("{}:{}", page.display(), self.line);
        if self.home.is_empty() {
            assert!(!["ftl", "glsl"].contains(&&*self.language), "{place}: name a mod in tests/manual");
            let is_valid = self.language != "json" || serde_json::from_str::<Json>(&self.text).is_ok();
            assert!(is_valid, "{place}: this is not JSON");
            return None;
        }
        let is_same = |file: &PathBuf| std::fs::read(file).unwrap() == self.text.as_bytes();
        let files = files_under(&given.join(&self.home));
        assert!(files.iter().any(is_same), "{place}: no file of tests/manual/{} has this text", self.home);
        Some(self.home)
    }
}

fn blocks(page: &Path) -> Vec<Block> {
    let text = std::fs::read_to_string(page).unwrap();
    let (mut lines, mut found) = (text.lines().zip(1..), Vec::new());
    while let Some((fence, line)) = lines.next() {
        let Some(info) = fence.trim_start().strip_prefix("```") else { continue };
        let (language, home) = info.split_once(' ').unwrap_or((info, ""));
        let inside = lines.by_ref().map(|(text, _)| text).take_while(|text| text.trim() != "```");
        let text = inside.flat_map(|text| [text, "\n"]).collect();
        found.push(Block { language: language.into(), home: home.into(), line, text });
    }
    found
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

fn copy_folder(from: &Path, to: &Path) {
    for file in files_under(from) {
        let copy = to.join(file.strip_prefix(from).unwrap());
        moonkeep_sim::files::write_whole(&copy, &std::fs::read(&file).unwrap()).unwrap();
    }
}

/// All but the tutorial, which has a test of its own.
fn pages() -> Vec<PathBuf> {
    let root = Path::new(ROOT);
    let mut pages = [files_under(&root.join("docs")), files_under(&root.join("mods"))].concat();
    pages.retain(|page| page.extension().is_some_and(|it| it == "md") && !page.ends_with(TUTORIAL));
    pages.push(root.join("README.md"));
    pages
}

/// Puts the examples' mods on a desk, and returns their names.
fn write_examples(desk: &Desk) -> BTreeSet<String> {
    let given = Path::new(ROOT).join("tests/manual");
    copy_folder(&given, desk.0.path());
    let (mut homes, mut files) = (BTreeSet::new(), BTreeMap::<String, String>::new());
    for page in pages() {
        for block in blocks(&page) {
            if block.language != "lua" {
                homes.extend(block.home_of_data(&page, &given));
                continue;
            }
            assert!(
                given.join(&block.home).join("mod.json").exists(),
                "{}:{}: write \"```lua NAME\", where tests/manual/NAME is the mod that tests this example",
                page.display(),
                block.line
            );
            let stem = page.file_stem().unwrap().to_string_lossy();
            let path = block.file().map_or_else(|| format!("{}/{stem}.lua", block.home), str::to_owned);
            let file = files.entry(path).or_default();
            // So that an error's line is the page's.
            file.push_str(&"\n".repeat(block.line.saturating_sub(file.lines().count())));
            file.push_str(&block.text);
            homes.insert(block.home);
        }
    }
    files.iter().for_each(|(path, text)| desk.write(path, text));
    homes
}

#[test]
fn every_example_does_what_its_page_says() {
    let desk = Desk::new();
    let homes = write_examples(&desk);
    assert_eq!(homes.len(), mods_in("tests/manual").len(), "tests/manual has a mod that no page uses");
    for home in homes {
        desk.ok(&format!("check ./{home}")).complains(" 0 errors, 0 warnings");
        assert!(!desk.ok(&format!("test ./{home}")).last_line().starts_with('0'), "{home} has no tests");
    }
}

/// The arguments of a line of shell, changed so that it needs no window and ends soon.
fn shortened(line: &str) -> Option<Vec<&str>> {
    let line = line.split(" #").next()?;
    let line = ["moonkeep ", "cargo run -- ", "cargo run --release -- "]
        .iter()
        .find_map(|it| line.strip_prefix(it))?;
    let mut words = Vec::from_iter(line.split_whitespace().map(|word| word.trim_matches('\'')));
    match words[0] {
        // These need a window, a peer or a web build, or have tests that run them, so they are only parsed.
        "edit" | "serve" | "join" | "export" | "manual" | "test" | "types" => words.push("--help"),
        "play" => words[0] = "run",
        _ => {}
    }
    for (flag, value) in [("--ticks", "2"), ("--seeds", "1..1")] {
        if let Some(place) = words.iter().position(|word| *word == flag) {
            words[place + 1] = value;
        } else if flag == "--ticks" && ["run", "sweep"].contains(&words[0]) {
            words.extend([flag, value]);
        }
    }
    Some(words)
}

#[test]
fn every_command_of_the_manual_works() {
    let desk = Desk::new();
    write_examples(&desk);
    copy_folder(&Path::new(ROOT).join("mods"), &desk.path("home/mods"));
    desk.ok("new ice --for ./heist");
    desk.ok("pack ice --out .");
    std::fs::rename(desk.path("ice-0.1.0.zip"), desk.path("ice.zip")).unwrap();

    let shell = pages().into_iter().flat_map(|page| blocks(&page)).filter(|block| block.language == "sh");
    let text = String::from_iter(shell.map(|block| block.text));
    let commands = Vec::from_iter(text.lines().filter_map(shortened));
    assert!(commands.len() > 50, "{commands:?}");
    for words in commands {
        let ran = desk.run(&words);
        assert_eq!(ran.status, Some(0), "moonkeep {}\n{}", words.join(" "), ran.err);
    }
}

#[test]
fn the_tutorial_works_word_for_word() {
    let (desk, mut said) = (Desk::new(), String::new());
    for block in blocks(&Path::new(ROOT).join(TUTORIAL)) {
        if block.language == "lua" {
            desk.write(block.file().expect("the tutorial names the file of each example"), &block.text);
            desk.ok("check frost").complains(" 0 errors, 0 warnings");
        }
        for line in block.text.lines().filter(|_| block.language == "sh") {
            let words = line.strip_prefix("moonkeep ").unwrap();
            // With no window, `run` stands in for `play`.
            let headless = words.strip_prefix("play ").map(|rest| format!("run {rest} --ticks 60"));
            said += &desk.ok(headless.as_deref().unwrap_or(words)).out;
        }
    }
    assert!(said.contains("4 passed, 0 failed") && said.contains("tower + frost"), "{said}");
}

/// `moonkeep manual`, with no web build and a browser that does nothing.
fn open_manual(desk: &Desk, page: &str) -> Ran {
    Ran::of(desk.command(&["manual", page]).env("BROWSER", "true").env("MOONKEEP_WEB", desk.path("web")))
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_book_the_program_writes_out_every_page_and_heading_that_it_names() {
    let desk = Desk::new();
    let ran = open_manual(&desk, "lua/determinism#limits").with_status(0);
    assert_eq!(
        ran.last_line(),
        format!("file://{}", desk.path("home/manual/lua/determinism.html#limits").display())
    );

    let folder = desk.path("home/manual");
    let follow = |from: &Path, link: &str| {
        let (file, id) = link.split_once('#').unwrap_or((link, ""));
        let target = if file.is_empty() { from.into() } else { from.with_file_name(file) };
        let has_id = || std::fs::read_to_string(&target).unwrap().contains(&format!(" id=\"{id}\""));
        assert!(
            target.is_file() && (id.is_empty() || has_id()),
            "{link} leads nowhere from {}",
            from.display()
        );
    };
    let topics = manual::TOPICS.iter().map(|(page, _)| *page);
    for page in topics.chain([manual::START, manual::EDITOR, manual::TRIGGERS]) {
        follow(&folder.join("index.html"), &manual::address(page));
    }
    for page in files_under(&folder).iter().filter(|file| file.extension().unwrap() == "html") {
        let text = std::fs::read_to_string(page).unwrap();
        let links = ["<a href=\"", "<img src=\""].into_iter().flat_map(|start| text.split(start).skip(1));
        let links = links.filter_map(|rest| rest.split('"').next());
        links.filter(|link| !link.contains("://")).for_each(|link| follow(page, link));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_manual_is_the_web_builds_book_if_there_is_one() {
    let desk = Desk::new();
    desk.write("web/site.json", "{}");
    desk.write("web/book/glossary.html", "");
    assert!(
        open_manual(&desk, "docs/glossary.md")
            .with_status(0)
            .last_line()
            .ends_with("/web/book/glossary.html")
    );
    assert!(!desk.path("home/manual").exists());
    open_manual(&desk, "glosary").with_status(1).complains("did you mean \"glossary\"?");
}

#[test]
fn an_error_names_its_page() {
    let desk = Desk::new();
    for (lua, page) in [
        ("local n = 0 system 'count' { run = function() n = n + 1 end }", "lua/declarations#game-state"),
        ("system 'count' { run = function() n = 1 end }", "lua/declarations#game-state"),
        (
            "trait 'fur' {} prototype 'cat' { fur = { long = true } }",
            "lua/declarations#trait-prototype-patch",
        ),
        ("prototype 'cat' { extends = 'lion' }", "lua/declarations#names-and-handles"),
        ("system 'nap' { run = function() wait(1) end }", "lua/scripts#where-a-wait-may-stand"),
        ("system 'nap' { tick = 1 }", "lua/declarations"),
        ("goto away", "what-works#luaus-syntax-works"),
        ("math.randomseed(1)", "lua/determinism#where-lua-differs"),
        ("local cat local name = cat.name", "debugging#faults"),
    ] {
        desk.add_mod("cats", &format!("game {{}}\n{lua}"));
        let ran = desk.run(&["run", "./cats", "--ticks", "1"]).with_status(1);
        ran.complains(&format!("\n   = see: moonkeep manual {page}\n"));
    }
}

#[test]
fn the_words_that_pick_an_errors_page_are_still_the_engines() {
    let mut sources = files_under(&Path::new(ROOT).join("engine"));
    sources.retain(|file| !file.ends_with("ui/src/manual.rs") && !file.iter().any(|part| part == "tests"));
    let text = String::from_iter(sources.iter().flat_map(std::fs::read_to_string)).replace("\\\"", "\"");
    // These are put together from parts.
    let composed = ["there is no prototype", "there is no trait", "there is no event", "\" does not have"];
    for sign in manual::TOPICS.iter().flat_map(|(_, signs)| *signs).filter(|sign| !composed.contains(sign)) {
        assert!(
            text.contains(sign),
            "no message has {sign:?} any more: mend TOPICS in engine/ui/src/manual.rs"
        );
    }
}
