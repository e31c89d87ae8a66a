//! The manual's examples, run as docs/contributing.md says.

use std::collections::{BTreeMap, BTreeSet};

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

#[test]
fn every_lua_example_does_what_its_page_says() {
    let (desk, root) = (Desk::new(), Path::new(ROOT));
    let given = root.join("tests/manual");
    for file in files_under(&given) {
        let copy = desk.0.path().join(file.strip_prefix(&given).unwrap());
        moonkeep_sim::files::write_whole(&copy, &std::fs::read(&file).unwrap()).unwrap();
    }

    let mut pages = [files_under(&root.join("docs")), files_under(&root.join("mods"))].concat();
    pages.retain(|page| page.extension().is_some_and(|it| it == "md") && !page.ends_with(TUTORIAL));
    pages.push(root.join("README.md"));
    let (mut homes, mut files) = (BTreeSet::new(), BTreeMap::<String, String>::new());
    for page in pages {
        for block in blocks(&page).into_iter().filter(|block| block.language == "lua") {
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

    assert_eq!(homes.len(), mods_in("tests/manual").len(), "tests/manual has a mod that no page uses");
    for home in homes {
        desk.ok(&format!("check ./{home}")).complains(" 0 errors, 0 warnings");
        assert!(!desk.ok(&format!("test ./{home}")).last_line().starts_with('0'), "{home} has no tests");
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
