//! Sharing mods: packing one, making a folder of zips an *index* that any static host can serve, and installing from
//! indexes. No Lua runs here and no socket is opened. It may use `moonkeep-base` and `moonkeep-mods`.
//!
//! ```
//! use moonkeep_mods::{Library, Package};
//! use moonkeep_sharing::{Address, Installer, Offline, Request, pack, publish};
//!
//! let (shelf, home) = (tempfile::tempdir()?, tempfile::tempdir()?);
//! let manifest = br#"{"name": "pond", "version": "1.0.0"}"#;
//! pack(&Package::from_files([("mod.json".into(), manifest.into())], None)?, shelf.path())?;
//! publish(shelf.path(), None)?;
//!
//! let library = Library::of_folders(vec![home.path().join("mods")], home.path().into());
//! let installer = Installer::new(library.clone(), std::rc::Rc::new(Offline));
//! let index: Address = shelf.path().to_str().unwrap().parse()?;
//! let catalogue = installer.catalogue(&[index]).wait(|_| {})?;
//! let plan = installer.plan(&catalogue, &["pond".parse::<Request>()?])?;
//! installer.apply(plan).wait(|_| {})?;
//! assert_eq!(library.package("pond")?.manifest.version.major, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod address;
mod candidates;
mod catalogue;
mod index;
mod installer;
mod job;
mod pack;
mod pages;
mod publish;
mod record;
mod solver;

pub use address::Address;
pub use candidates::Standing;
pub use catalogue::{Catalogue, Offer};
pub use index::{Release, size_in_words};
pub use installer::{Installer, Plan};
pub use job::{Download, Downloader, Job, Offline, Progress};
pub use pack::{pack, zip_of};
pub use publish::publish;
pub use solver::Request;
