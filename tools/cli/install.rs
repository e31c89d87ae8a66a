//! `moonkeep install`, `search`, `update`, `uninstall` and `indexes`

use std::rc::Rc;

use indicatif::{ProgressBar, ProgressStyle};
use moonkeep_sharing::{Address, Catalogue, Installer, Plan, Request, Standing, size_in_words};
use moonkeep_sim::{Library, Problem, Severity};

use crate::downloads::Http;
use crate::failure::{Failure, note, say, tell};

#[derive(clap::Args)]
pub struct Indexes {
    /// Look in this index first: an address or a folder; repeatable. One that is installed from is added to yours
    #[arg(long = "index", value_name = "URL")]
    given: Vec<String>,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Install {
    /// Such as frost, or frost@1.2.0
    #[arg(value_name = "NAME", required = true)]
    mods: Vec<String>,
    #[command(flatten)]
    indexes: Indexes,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Search {
    /// Words of a name or a description [default: list all]
    words: Vec<String>,
    #[command(flatten)]
    indexes: Indexes,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Update {
    /// [default: all that came from an index]
    #[arg(value_name = "NAME")]
    mods: Vec<String>,
    #[command(flatten)]
    indexes: Indexes,
}

#[derive(clap::Args)]
pub struct Uninstall {
    /// Such as frost for every version, or frost@1.2.0
    #[arg(value_name = "NAME", required = true)]
    mods: Vec<String>,
}

#[derive(clap::Args)]
pub struct Subscriptions {
    /// An address or a folder
    #[arg(long, value_name = "URL")]
    add: Vec<String>,
    /// Its mods stay installed
    #[arg(long, value_name = "URL")]
    remove: Vec<String>,
}

fn installer(library: Library) -> Installer {
    Installer::new(library, Rc::new(Http))
}

fn parsed<T: std::str::FromStr<Err = Problem>>(given: &[String]) -> Result<Vec<T>, Failure> {
    given.iter().map(|each| each.parse().map_err(Failure::Usage)).collect()
}

/// An index that was added earlier may be down, so long as some other answers.
fn catalogue(installer: &Installer, given: &[Address]) -> Result<Catalogue, Failure> {
    let catalogue = installer.catalogue(given).wait(|_| {})?;
    if catalogue.indexes.is_empty() {
        return Err(Problem::new("you have added no index").hint("give one with --index URL").into());
    }
    let none_answer = catalogue.indexes.iter().all(|(_, problem)| problem.is_some());
    for (address, problem) in
        catalogue.indexes.iter().filter_map(|(address, it)| Some((address, it.clone()?)))
    {
        if none_answer || given.contains(address) {
            return Err(problem.into());
        }
        tell(&[Problem { severity: Severity::Warning, ..problem }]);
    }
    tell(&catalogue.warnings);
    Ok(catalogue)
}

fn apply(installer: &Installer, plan: Plan) -> Result<(), Failure> {
    let style = ProgressStyle::with_template("{msg} {bar:30} {decimal_bytes} of {decimal_total_bytes}");
    let bar =
        ProgressBar::new(plan.size()).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let applied = installer.apply(plan).wait(|progress| {
        bar.set_message(plain(&progress.file));
        bar.set_position(progress.bytes);
    });
    bar.finish_and_clear();
    let plan = applied?;
    for (_, release) in &plan.downloads {
        say(format_args!("installed {} {}", release.manifest.name, release.manifest.version));
    }
    plan.notes.iter().for_each(say);
    Ok(())
}

/// A stranger's text on one line, with nothing that a terminal would obey.
fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}

pub fn install(library: Library, options: &Install) -> Result<(), Failure> {
    let (installer, requests) = (installer(library), parsed::<Request>(&options.mods)?);
    let catalogue = catalogue(&installer, &parsed(&options.indexes.given)?)?;
    apply(&installer, installer.plan(&catalogue, &requests)?)
}

pub fn update(library: Library, options: &Update) -> Result<(), Failure> {
    let installer = installer(library);
    let catalogue = catalogue(&installer, &parsed(&options.indexes.given)?)?;
    let plan = installer.plan_update(&catalogue, &options.mods)?;
    if plan.downloads.is_empty() {
        note("there is nothing newer to install");
    }
    apply(&installer, plan)
}

pub fn search(library: Library, options: &Search) -> Result<(), Failure> {
    let installer = installer(library);
    let catalogue = catalogue(&installer, &parsed(&options.indexes.given)?)?;
    let standings: std::collections::BTreeMap<_, _> = installer.standings(&catalogue)?.into_iter().collect();
    let found: Vec<_> = catalogue.search(&options.words.join(" ")).map(|offer| offer.newest()).collect();
    for release in &found {
        let (manifest, size) = (&release.manifest, size_in_words(release.size));
        let standing = match &standings[&manifest.name] {
            Standing::Installed(version) => format!(", {version} is installed"),
            Standing::Bundled => ", bundled".into(),
            Standing::Own(_) => ", you have your own".into(),
            _ => String::new(),
        };
        say(format_args!(
            "{} {} ({size}{standing})  {}",
            manifest.name,
            manifest.version,
            plain(&manifest.description)
        ));
    }
    note(format_args!("mods found: {} of {}", found.len(), catalogue.offers.len()));
    Ok(())
}

pub fn uninstall(library: Library, options: &Uninstall) -> Result<(), Failure> {
    let removed = installer(library).uninstall(&parsed(&options.mods)?, &Catalogue::default())?;
    removed.iter().for_each(|path| say(format_args!("removed {}", path.display())));
    Ok(())
}

pub fn indexes(library: Library, options: &Subscriptions) -> Result<(), Failure> {
    let (installer, added) = (installer(library), parsed(&options.add)?);
    if !added.is_empty() {
        catalogue(&installer, &added)?;
    }
    parsed(&options.remove)?.iter().try_for_each(|index| installer.remove_index(index))?;
    added.iter().try_for_each(|index| installer.add_index(index))?;
    installer.indexes()?.iter().for_each(say);
    Ok(())
}
