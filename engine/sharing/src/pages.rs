//! The pages of an index, for people. Every link is relative, and a mod's own text is only ever text.

use std::collections::{BTreeMap, BTreeSet};

use semver::VersionReq;

use crate::address::link_to;
use crate::index::{Release, size_in_words};

pub(crate) const FIRST: &str = "index.html";
pub(crate) const FOLDER: &str = "about";
/// Tells these pages from a person's own.
pub(crate) const MARK: &str = r#"<meta name="generator" content="moonkeep index">"#;
const TEMPLATE: &str = include_str!("page.html");

pub(crate) struct ModPage<'a> {
    /// The newest first.
    pub releases: Vec<&'a Release>,
    pub pictures: Vec<String>,
    pub readme: String,
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// `root` is the way from the page to the index.
fn page(title: &str, root: &str, body: &str) -> String {
    TEMPLATE.replace("{mark}", MARK).replace("{root}", root).replace("{title}", title).replace("{body}", body)
}

fn command(name: &str) -> String {
    format!("<pre><code>moonkeep install {name} --index <span class=\"address\">ADDRESS</span></code></pre>")
}

pub(crate) fn first(mods: &[ModPage]) -> String {
    let card = |page: &ModPage| {
        let manifest = &page.releases[0].manifest;
        let picture = page
            .pictures
            .first()
            .map(|file| format!("<img src=\"{FOLDER}/{file}\" alt=\"\" loading=\"lazy\">"));
        format!(
            "<a class=\"card\" href=\"{FOLDER}/{}\">{}<h2>{} <small>{}</small></h2><p>{}</p></a>\n",
            page.file(),
            picture.unwrap_or_default(),
            manifest.name,
            manifest.version,
            escaped(&manifest.description)
        )
    };
    let body = format!(
        "<h1>Mods for Moonkeep</h1>\n<p>In Moonkeep, press <b>Get mods</b> and add this page's address. Or, in a terminal:</p>\n\
         {}\n<div class=\"cards\">\n{}</div>",
        command("NAME"),
        mods.iter().map(card).collect::<String>()
    );
    page("Mods for Moonkeep", "./", &body)
}

impl ModPage<'_> {
    fn name(&self) -> &str {
        &self.releases[0].manifest.name
    }

    pub fn file(&self) -> String {
        format!("{}.html", self.name())
    }

    /// `others` have pages beside it.
    pub fn html(&self, others: &BTreeSet<&str>, player: Option<&str>) -> String {
        let (name, newest) = (self.name(), &self.releases[0].manifest);
        let play = player.map(|player| {
            // The web build reads the index's address from where it is itself.
            let back = if player == "../" { "mods/" } else { "../" };
            format!("<p><a class=\"play\" href=\"../{player}?index={back}&amp;install={name}\">Play in the browser</a></p>\n")
        });
        let pictures: String = self
            .pictures
            .iter()
            .map(|file| format!("<img src=\"{file}\" alt=\"A picture of {name}\">\n"))
            .collect();
        let row = |release: &&Release| {
            let (manifest, link, size) =
                (&release.manifest, link_to(&release.file), size_in_words(release.size));
            let needs = needs(&manifest.depends, others);
            format!(
                "<tr><td><a href=\"../{link}\">{}</a></td><td>{size}</td><td>{needs}</td></tr>\n",
                manifest.version
            )
        };
        let body = format!(
            "<p><a href=\"../{FIRST}\">All mods</a></p>\n<h1>{name} <small>{}</small></h1>\n<p>{}</p>\n{}{}\n{pictures}\
             <div class=\"readme\">{}</div>\n<h2>Versions</h2>\n<table>\n<tr><th>Zip</th><th>Size</th><th>Needs</th></tr>\n{}</table>",
            newest.version,
            escaped(&newest.description),
            play.unwrap_or_default(),
            command(name),
            escaped(&self.readme),
            self.releases.iter().map(row).collect::<String>()
        );
        page(name, "../", &body)
    }
}

fn needs(depends: &BTreeMap<String, VersionReq>, others: &BTreeSet<&str>) -> String {
    let one = |(name, versions): (&String, &VersionReq)| {
        let versions =
            if *versions == VersionReq::STAR { String::new() } else { escaped(&format!(" {versions}")) };
        match others.contains(name.as_str()) {
            true => format!("<a href=\"{name}.html\">{name}</a>{versions}"),
            false => escaped(name) + &versions,
        }
    };
    depends.iter().map(one).collect::<Vec<_>>().join(", ")
}
