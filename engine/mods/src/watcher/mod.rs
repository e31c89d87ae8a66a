//! Noticing that a mod has been saved, and that the saving is over.
//!
//! Scans of the files say what has changed. The system's events only say when to scan, and which files are still open,
//! so a watch that is lost or was never to be had makes a reload later, and never stops it.

mod event;
#[cfg_attr(target_family = "wasm", path = "no_notifications.rs")]
mod notifications;
mod scan;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use notifications::Notifications;
use scan::Scan;

use self::event::Event;
use super::Sources;
use moonkeep_base::Problem;

/// The quiet that ends a save of one file, once its writer has closed it.
const AFTER_ONE_FILE: Duration = Duration::from_millis(25);
/// The quiet that ends any other change, since more may be on its way.
const AFTER_SEVERAL: Duration = Duration::from_millis(250);
/// Editors and git remove or empty a file before they write it. After this long it was meant.
const FOR_A_LOST_FILE: Duration = Duration::from_secs(2);
/// The longest wait for a writer that keeps a file open, or for changes that never pause.
const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// With no event, a mod is scanned after this many times as long as its last scan took,
const SCAN_THRIFT: u32 = 200;
/// within these bounds.
const SCAN_EVERY: (Duration, Duration) = (Duration::from_millis(250), Duration::from_secs(2));

/// Follows paths, whatever is put there: a folder may be swapped, removed and brought back, or be a link.
pub struct Watcher {
    roots: Vec<Root>,
    events: Notifications,
    /// The files that a writer has open, and when the wait for each began.
    open: BTreeMap<PathBuf, Instant>,
    burst: Option<Burst>,
}

/// A mod's folder or zip.
struct Root {
    path: PathBuf,
    scan: Scan,
    next_scan: Instant,
    is_watched: bool,
    /// The files that held something when it was last whole, by their paths inside it.
    expected: BTreeSet<PathBuf>,
}

/// Changes that have not been reported yet.
struct Burst {
    began: Instant,
    last_change: Instant,
    changed: BTreeSet<PathBuf>,
    /// The files whose last event was the end of a write.
    finished: BTreeSet<PathBuf>,
    /// How many expected files are gone or empty, and since when it has been that many.
    lost: (usize, Instant),
}

impl Watcher {
    pub fn new() -> Result<Self, Problem> {
        Ok(Self { roots: Vec::new(), events: Notifications::new(), open: BTreeMap::new(), burst: None })
    }

    /// Also watches the folders and zips of these mods.
    pub fn add(&mut self, sources: &Sources) -> Result<(), Problem> {
        for package in sources.mods() {
            let is_folder = package.folder.is_some();
            let files = package.files().filter(|(_, bytes)| is_folder && !bytes.is_empty());
            let expected = files.map(|(path, _)| path.into());
            package.location().map_or(Ok(()), |path| self.add_root(&path, expected))?;
        }
        Ok(())
    }

    pub fn add_folder(&mut self, folder: &Path) -> Result<(), Problem> {
        self.add_root(folder, std::iter::empty())
    }

    fn add_root(&mut self, path: &Path, expected: impl Iterator<Item = PathBuf>) -> Result<(), Problem> {
        let unwatchable = |error| Problem::new(format!("cannot watch this for edits: {error}")).in_file(path);
        let (path, now) = (std::path::absolute(path).map_err(unwatchable)?, Instant::now());
        if self.roots.iter().all(|root| root.path != path) {
            let mut root = Root {
                path,
                scan: Scan::default(),
                next_scan: now,
                is_watched: false,
                expected: expected.collect(),
            };
            root.rescan(&mut self.events, now);
            root.expected.extend(root.scan.filled().cloned());
            self.roots.push(root);
            // An edit may have come between reading the mod and watching it.
            self.burst(now);
        }
        Ok(())
    }

    /// True once for each burst of changes, when it is over. Compare contents to see what it was.
    pub fn settled(&mut self) -> bool {
        self.settled_at(Instant::now())
    }

    /// Whether nothing has changed since [`Self::settled`] was last true, so that what was read since is whole.
    /// If something has, it will be true again.
    pub fn is_still_settled(&mut self) -> bool {
        self.look_everywhere(Instant::now());
        self.burst.is_none()
    }

    fn settled_at(&mut self, now: Instant) -> bool {
        self.look(now);
        if !self.burst_is_over(now) {
            return false;
        }
        // Notifications may lag behind the files.
        self.look_everywhere(now);
        let is_over = self.burst_is_over(now);
        if is_over {
            self.burst = None;
            self.roots.iter_mut().for_each(Root::expect_what_is_there);
        }
        is_over
    }

    fn burst_is_over(&self, now: Instant) -> bool {
        let Some(burst) = &self.burst else { return false };
        let (quiet, is_endless) = (now - burst.last_change, now - burst.began >= LONGEST_WAIT);
        let is_one_save = burst.changed.len() <= 1 && burst.changed.is_subset(&burst.finished);
        let git_is_at_work = || self.roots.iter().any(|root| root.scan.is_locked_by_git());
        quiet >= if is_one_save || is_endless { AFTER_ONE_FILE } else { AFTER_SEVERAL }
            && self.open.keys().all(|file| self.has_given_up_on(file, now))
            && (burst.lost.0 == 0 || now - burst.lost.1 >= FOR_A_LOST_FILE)
            && (quiet >= FOR_A_LOST_FILE || is_endless || !git_is_at_work())
    }

    /// Whether a file has been open for so long that it must be something like a log.
    fn has_given_up_on(&self, file: &Path, now: Instant) -> bool {
        self.open.get(file).is_some_and(|since| now - *since >= LONGEST_WAIT)
    }

    fn burst(&mut self, now: Instant) -> &mut Burst {
        let (changed, finished) = Default::default();
        let burst = self.burst.get_or_insert(Burst {
            began: now,
            last_change: now,
            changed,
            finished,
            lost: (0, now),
        });
        burst.last_change = now;
        burst
    }

    fn look_everywhere(&mut self, now: Instant) {
        self.roots.iter_mut().for_each(|root| root.next_scan = now);
        self.look(now);
    }

    fn look(&mut self, now: Instant) {
        while let Some((event, path)) = self.events.next() {
            self.hear(event, path, now);
        }
        let due: Vec<_> = self.roots.iter_mut().filter(|root| root.next_scan <= now).collect();
        if due.is_empty() {
            return;
        }
        let mut changed: Vec<_> =
            due.into_iter().flat_map(|root| root.rescan(&mut self.events, now)).collect();
        changed.retain(|file| !self.has_given_up_on(file, now));
        if !changed.is_empty() {
            self.burst(now).changed.extend(changed);
        }
        let lost = self.roots.iter().map(Root::lost_files).sum();
        if let Some(burst) = self.burst.as_mut().filter(|burst| burst.lost.0 != lost) {
            burst.lost = (lost, now);
        }
    }

    fn hear(&mut self, event: Event, path: PathBuf, now: Instant) {
        match event {
            // Half of a script is never worth playing, so each write to one starts the wait again.
            Event::Writing
                if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lua")) =>
            {
                self.open.remove(&path);
            }
            Event::Writing if self.has_given_up_on(&path, now) => return,
            Event::Finished | Event::Removed => self.open.retain(|file, _| !file.starts_with(&path)),
            Event::Writing | Event::Other => {}
        }
        let mut is_mod_file = false;
        for root in &mut self.roots {
            let Some(inside) = root.scan.inside(&path) else { continue };
            let is_root = inside.as_os_str().is_empty();
            root.is_watched &= !(is_root && event == Event::Removed);
            is_mod_file |= root.scan.would_hold(inside);
            if event != Event::Writing {
                root.next_scan = now;
            }
        }
        if !is_mod_file {
            return;
        }
        if event == Event::Writing {
            self.open.entry(path.clone()).or_insert(now);
        }
        let finished = &mut self.burst(now).finished;
        match event {
            Event::Finished => drop(finished.insert(path)),
            Event::Writing | Event::Removed => drop(finished.remove(&path)),
            Event::Other => {}
        }
    }
}

impl Root {
    /// Returns the files that have changed, and moves the system's watch to whatever is at the path now.
    fn rescan(&mut self, events: &mut Notifications, now: Instant) -> Vec<PathBuf> {
        let target = scan::Target::at(&self.path);
        if !self.is_watched || target != self.scan.target {
            self.scan.target.iter().for_each(|old| events.unwatch(&old.real_path));
            target.iter().for_each(|new| events.watch(&new.real_path));
            self.is_watched = true;
        }
        let began = Instant::now();
        let earlier = std::mem::replace(&mut self.scan, Scan::of(target));
        self.next_scan = now + (began.elapsed() * SCAN_THRIFT).clamp(SCAN_EVERY.0, SCAN_EVERY.1);
        self.scan.changes_since(&earlier)
    }

    fn lost_files(&self) -> usize {
        self.expected.iter().filter(|file| !self.scan.is_filled(file)).count()
    }

    /// A mod that is away as a whole is expected back as it was.
    fn expect_what_is_there(&mut self) {
        let manifest = Path::new("mod.json");
        let has_lost_manifest = self.expected.contains(manifest) && !self.scan.is_filled(manifest);
        if self.scan.target.is_some() && !has_lost_manifest {
            self.expected = self.scan.filled().cloned().collect();
        }
    }
}

#[cfg(test)]
mod tests;
