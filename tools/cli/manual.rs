//! `moonkeep manual`, which the window's buttons use too.
//!
//! It opens the web build's book. A program that has none, as after `cargo install`, writes out the pages that it holds.

use std::path::{Path, PathBuf};

use include_dir::{Dir, File, include_dir};
use moonkeep_sim::{Library, Problem, files};
use moonkeep_ui::manual::{START, address};
use pulldown_cmark::{Event, Parser, Tag, TagEnd, html};

use crate::failure::{Failure, say};
use crate::site;

static DOCS: Dir = include_dir!("$CARGO_MANIFEST_DIR/docs");
const CONTENTS: &str = "SUMMARY.md";
const PAGE: &str = include_str!("manual.html");

#[derive(clap::Args)]
pub struct Options {
    /// A page, and perhaps a heading of it, as in lua/determinism#limits
    #[arg(default_value = START)]
    page: String,
}

pub fn manual(library: &Library, options: &Options) -> Result<(), Failure> {
    let url = url_of(library, &options.page)?;
    say(&url);
    Ok(browse(&url)?)
}

pub fn open(library: &Library, page: &str) -> Result<(), Problem> {
    browse(&url_of(library, page)?)
}

fn browse(url: &str) -> Result<(), Problem> {
    webbrowser::open(url)
        .map_err(|_| Problem::new("no web browser could be started").hint(format!("open {url} in one")))
}

fn url_of(library: &Library, page: &str) -> Result<String, Problem> {
    let (name, heading) = page.split_once('#').map_or((page, None), |(name, heading)| (name, Some(heading)));
    let name = name.trim_start_matches("docs/").trim_end_matches(".md");
    if DOCS.get_file(format!("{name}.md")).is_none() {
        let paths = all_files(&DOCS).into_iter().filter_map(|file| file.path().to_str());
        let problem =
            Problem::new(format!("the manual has no page \"{name}\"")).hint("leave it out, to see them all");
        return Err(problem.suggest(name, paths.filter_map(|path| path.strip_suffix(".md"))));
    }
    let in_book = site::find(library).map(|site| site.join("book").join(address(name)));
    let file = match in_book.ok().filter(|file| file.is_file()) {
        Some(file) => file,
        None => write_pages(library)?.join(address(name)),
    };
    let url = std::path::absolute(&file).ok().and_then(|file| url::Url::from_file_path(file).ok());
    let mut url = url.ok_or_else(|| Problem::new("a browser cannot open this path").in_file(file))?;
    url.set_fragment(heading);
    Ok(url.into())
}

fn all_files(folder: &'static Dir) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(all_files)).collect()
}

/// Writes the manual as plain web pages in the user's folder, and says where.
fn write_pages(library: &Library) -> Result<PathBuf, Problem> {
    let folder = library.home().join("manual");
    let contents = DOCS.get_file(CONTENTS).and_then(File::contents_utf8).unwrap_or_default();
    for file in all_files(&DOCS) {
        let (path, bytes) = match file
            .contents_utf8()
            .filter(|_| file.path().extension() == Some("md".as_ref()))
        {
            Some(text) => (file.path().with_extension("html"), web_page(file.path(), text, contents).into()),
            None => (file.path().into(), file.contents().to_vec()),
        };
        if std::fs::read(folder.join(&path)).ok().as_ref() != Some(&bytes) {
            files::write_whole(&folder.join(path), &bytes)?;
        }
    }
    Ok(folder)
}

fn web_page(path: &Path, markdown: &str, contents: &str) -> String {
    let top = "../".repeat(path.components().count() - 1);
    let title = markdown.lines().next().unwrap_or_default().trim_start_matches("# ");
    let outside = format!("{top}../");
    PAGE.replace("{title}", title)
        .replace("{contents}", &to_html(contents, &top, &outside))
        .replace("{page}", &to_html(markdown, "", &outside))
}

/// Links get `prefix` in front. Those that start with `outside` lead into the source, and become plain text.
fn to_html(markdown: &str, prefix: &str, outside: &str) -> String {
    let mut events = Vec::from_iter(Parser::new_ext(markdown, pulldown_cmark::Options::ENABLE_TABLES));
    let (mut ids, mut is_outside) = (Vec::<String>::new(), false);
    for at in 0..events.len() {
        let (event, rest) = events[at..].split_at_mut(1);
        match &mut event[0] {
            Event::Start(Tag::Heading { id, .. }) => {
                let name = heading_id(rest);
                let repeats = ids.iter().filter(|other| **other == name).count();
                *id = Some(if repeats == 0 { name.clone() } else { format!("{name}-{repeats}") }.into());
                ids.push(name);
            }
            Event::Start(Tag::Link { dest_url, .. }) if dest_url.starts_with(outside) => {
                (event[0], is_outside) = (Event::Text("".into()), true);
            }
            Event::End(TagEnd::Link) if is_outside => {
                (event[0], is_outside) = (Event::Text("".into()), false)
            }
            Event::Start(Tag::Link { dest_url, .. }) if !dest_url.contains("://") => {
                *dest_url = format!("{prefix}{}", dest_url.replacen(".md", ".html", 1)).into();
            }
            _ => {}
        }
    }
    let mut page = String::new();
    html::push_html(&mut page, events.into_iter());
    page
}

/// The id that GitHub and mdBook give the heading whose text comes next.
fn heading_id(events: &[Event]) -> String {
    let inside = events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    let text =
        inside.map(|event| if let Event::Text(text) | Event::Code(text) = event { &**text } else { "" });
    let letters = text.flat_map(str::chars).filter(|each| each.is_alphanumeric() || " -_".contains(*each));
    String::from_iter(letters).to_lowercase().replace(' ', "-")
}
