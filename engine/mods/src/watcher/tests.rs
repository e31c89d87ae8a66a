//! Real files and events, under a clock that the test moves, so that a busy machine changes nothing.

use std::fs::{self, File};
use std::io::Write;

use super::*;

const STEP: Duration = Duration::from_millis(10);

struct Bench {
    folder: tempfile::TempDir,
    watcher: Watcher,
    now: Instant,
}

impl Bench {
    /// Watches the mod "m", which is made by `make`.
    fn with(make: impl FnOnce(&Self)) -> Self {
        let (folder, watcher) = (tempfile::tempdir().unwrap(), Watcher::new().unwrap());
        let mut bench = Self { folder, watcher, now: Instant::now() };
        make(&bench);
        bench.watcher.add_folder(&bench.path("m")).unwrap();
        bench.now = Instant::now();
        assert_eq!(bench.reports_in(1000), 1);
        bench
    }

    fn new() -> Self {
        Self::with(|bench| bench.make_mod("m"))
    }

    fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    fn make_mod(&self, folder: &str) {
        ["mod.json", "a.lua", "rules/b.lua"]
            .iter()
            .for_each(|file| self.write(&format!("{folder}/{file}"), folder));
    }

    fn rename(&self, from: &str, to: &str) {
        fs::rename(self.path(from), self.path(to)).unwrap();
    }

    /// Passes on every event so far: they come in order, so all have come once a later one has.
    fn hear_all(&mut self) {
        let marker = tempfile::tempdir().unwrap();
        let real_path = marker.path().canonicalize().unwrap();
        self.watcher.events.watch(&real_path);
        fs::create_dir(real_path.join("mark")).unwrap();
        let began = Instant::now();
        loop {
            match self.watcher.events.next() {
                Some((_, path)) if path.starts_with(&real_path) => return,
                Some((event, path)) => self.watcher.hear(event, path, self.now),
                None => std::thread::sleep(Duration::from_millis(1)),
            }
            assert!(began.elapsed() < Duration::from_secs(60), "the system sends no events");
        }
    }

    fn reports_in(&mut self, milliseconds: u64) -> usize {
        self.hear_all();
        let (end, mut reports) = (self.now + Duration::from_millis(milliseconds), 0);
        while self.now < end {
            reports += usize::from(self.watcher.settled_at(self.now));
            self.now += STEP;
        }
        reports
    }

    /// An ordinary save must be reported once, and sooner than a scan alone would find it.
    #[track_caller]
    fn assert_hears_a_save(&mut self, file: &str) {
        self.write(file, "a later save");
        assert_eq!((self.reports_in(100), self.reports_in(3000)), (1, 0));
    }
}

#[test]
fn a_file_that_is_moved_aside_or_emptied_is_waited_for() {
    let mut bench = Bench::new();
    bench.rename("m/a.lua", "m/a.lua~");
    assert_eq!(bench.reports_in(1500), 0);
    bench.write("m/a.lua", "new");
    fs::remove_file(bench.path("m/a.lua~")).unwrap();
    assert_eq!((bench.reports_in(100), bench.reports_in(3000)), (1, 0));

    bench.write("m/a.lua", "");
    assert_eq!(bench.reports_in(1500), 0);
    bench.assert_hears_a_save("m/a.lua");
}

#[test]
fn a_file_that_stays_away_is_reported_and_no_longer_waited_for() {
    let mut bench = Bench::new();
    fs::remove_file(bench.path("m/a.lua")).unwrap();
    assert_eq!(bench.reports_in(3000), 1);
    bench.assert_hears_a_save("m/rules/b.lua");
}

#[cfg(target_os = "linux")]
#[test]
fn a_slow_writer_is_waited_for_until_it_closes_the_file() {
    let mut bench = Bench::new();
    let mut file = File::create(bench.path("m/rules/b.lua")).unwrap();
    for _ in 0..3 {
        file.write_all(b"-- more\n").unwrap();
        assert_eq!(bench.reports_in(6000), 0);
    }
    drop(file);
    assert_eq!(bench.reports_in(100), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_log_that_stays_open_does_not_end_reloading() {
    let mut bench = Bench::new();
    let mut log = File::create(bench.path("m/log.txt")).unwrap();
    let mut logging = |bench: &mut Bench, seconds| -> usize {
        (0..seconds).map(|_| (log.write_all(b"tick\n").unwrap(), bench.reports_in(1000)).1).sum()
    };
    assert_eq!((logging(&mut bench, 12), logging(&mut bench, 5)), (1, 0));
    bench.assert_hears_a_save("m/a.lua");
}

#[test]
fn files_that_change_together_are_one_report() {
    let mut bench = Bench::new();
    bench.write("m/a.lua", "first");
    for file in ["m/rules/b.lua", "m/c.lua", "m/art/d.png"] {
        bench.write(file, "next");
        assert_eq!(bench.reports_in(150), 0);
    }
    assert_eq!(bench.reports_in(3000), 1);
}

#[test]
fn a_checkout_is_waited_for_but_a_stale_lock_is_not() {
    let mut bench = Bench::new();
    bench.write(".git/index.lock", "");
    for file in ["m/a.lua", "m/rules/b.lua"] {
        bench.write(file, "checked out");
        assert_eq!(bench.reports_in(1500), 0);
    }
    assert_eq!(bench.reports_in(1000), 1);
}

#[test]
fn a_swapped_folder_is_followed() {
    let mut bench = Bench::new();
    for round in ["old", "older"] {
        bench.make_mod("new");
        bench.rename("m", round);
        assert_eq!(bench.reports_in(500), 0);
        bench.rename("new", "m");
        assert_eq!(bench.reports_in(3000), 1);
        bench.assert_hears_a_save("m/rules/b.lua");
        bench.write(&format!("{round}/a.lua"), "no longer the mod");
        assert_eq!(bench.reports_in(3000), 0);
    }
}

#[test]
fn a_folder_that_comes_back_file_by_file_is_reported_when_it_is_whole() {
    let mut bench = Bench::new();
    fs::remove_dir_all(bench.path("m")).unwrap();
    assert_eq!(bench.reports_in(5000), 1);
    for file in ["m/a.lua", "m/mod.json"] {
        bench.write(file, "back");
        assert_eq!(bench.reports_in(900), 0);
    }
    bench.write("m/rules/b.lua", "back");
    assert_eq!(bench.reports_in(3000), 1);
    bench.assert_hears_a_save("m/rules/b.lua");
}

#[test]
fn a_folder_that_is_made_again_at_once_is_still_watched() {
    let mut bench = Bench::new();
    fs::remove_dir_all(bench.path("m")).unwrap();
    bench.make_mod("m");
    assert_eq!(bench.reports_in(3000), 1);
    bench.assert_hears_a_save("m/a.lua");
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_to_wherever_it_leads_now() {
    let link = |bench: &Bench, target: &str| {
        bench.make_mod(target);
        std::os::unix::fs::symlink(target, bench.path("link")).unwrap();
        bench.rename("link", "m");
    };
    let mut bench = Bench::with(|bench| link(bench, "one"));
    bench.assert_hears_a_save("one/a.lua");
    link(&bench, "two");
    assert_eq!(bench.reports_in(3000), 1);
    bench.assert_hears_a_save("two/a.lua");
}

#[test]
fn scans_alone_find_a_save() {
    let mut bench = Bench::new();
    bench.watcher.events.unwatch(&bench.path("m").canonicalize().unwrap());
    bench.write("m/a.lua", "unheard");
    assert_eq!(bench.reports_in(3000), 1);
}

#[test]
fn a_save_during_a_read_unsettles_it_and_scratch_files_do_not() {
    let mut bench = Bench::new();
    ["m/.a.lua.swp", "m/4913", "m/a.lua~", "m/.types/engine.lua"]
        .iter()
        .for_each(|file| bench.write(file, "x"));
    assert_eq!(bench.reports_in(3000), 0);
    assert!(bench.watcher.is_still_settled());
    bench.rename("m/a.lua", "m/a.lua~");
    assert!(!bench.watcher.is_still_settled());
}
