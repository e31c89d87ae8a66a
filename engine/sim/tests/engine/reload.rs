//! Hot reload, from real files.

use std::path::Path;
use std::time::{Duration, Instant};

use moonkeep_sim::Reload;

use crate::*;

const POND: &str = "trait 'fish' { config = { speed = 1 }, state = { swum = 0 },
      tick = function(self) self.fish.swum += self.fish.speed end }
    prototype 'carp' { fish = {} }
    game { start = function() world.spawn('carp', { x = 1 }) end }";
const SWUM: &str = "world.entity(1).fish.swum";

fn watched(folder: &Path) -> Session {
    std::fs::write(folder.join("mod.json"), r#"{"name": "pond", "version": "1.0.0"}"#).unwrap();
    std::fs::write(folder.join("init.lua"), POND).unwrap();
    let sources = Library::default().sources(folder.to_str().unwrap(), &[]).unwrap();
    let mut session = Session::start(Library::default(), sources, Start::default()).unwrap();
    session.watch().unwrap();
    session
}

fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        match look() {
            Some(found) => return found,
            None => assert!(began.elapsed() < Duration::from_secs(60), "it never happened"),
        }
        std::thread::sleep(Duration::from_millis(2));
    }
}

#[test]
fn an_edit_reaches_living_entities_however_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, file) = (watched(folder.path()), folder.path().join("init.lua"));
    let saves: [&dyn Fn(String); 3] = [
        &|text| std::fs::write(&file, text).unwrap(),
        &|text| {
            std::fs::write(file.with_extension("lua.tmp"), text).unwrap();
            std::fs::rename(file.with_extension("lua.tmp"), &file).unwrap();
        },
        &|text| std::fs::write(&file, format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap(),
    ];
    session.tick().unwrap();
    for (save, speed) in saves.iter().zip([10, 100, 1000]) {
        save(POND.replace("speed = 1", &format!("speed = {speed}")));
        assert_eq!(eventually(|| session.poll()), Reload::Done(vec!["pond/init.lua".into()]));
        session.tick().unwrap();
    }
    assert_eq!(session.console(SWUM).unwrap(), "1111");
}

#[test]
fn a_broken_edit_leaves_the_old_rules_running() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = watched(folder.path());
    for (old, new, word) in
        [("speed = 1", "speed = = 1", "init.lua:1"), ("prototype 'carp'", "prototype 'koi'", "pond:carp")]
    {
        std::fs::write(folder.path().join("init.lua"), POND.replace(old, new)).unwrap();
        let Reload::Refused(problems) = eventually(|| session.poll()) else { panic!("{new} was accepted") };
        assert_says(&problems.to_string(), &[word]);
        session.tick().unwrap();
    }
    std::fs::write(folder.path().join("init.lua"), POND).unwrap();
    assert_eq!(eventually(|| session.poll()), Reload::Done(Vec::new()));
    assert_eq!((session.refused_edit(), session.now().0), (None, 2));
    assert_eq!(session.console(SWUM).unwrap(), "2");
}

#[test]
fn what_was_read_while_a_save_began_is_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = watched(folder.path());
    std::fs::write(folder.path().join("init.lua"), "game {}").unwrap();
    assert_eq!((session.reload_from_disk_if(|| true), session.refused_edit()), (None, None));
    std::fs::write(folder.path().join("init.lua"), POND.replace("speed = 1", "speed = 2")).unwrap();
    assert_eq!(eventually(|| session.poll()), Reload::Done(vec!["pond/init.lua".into()]));
}

#[test]
fn a_zip_that_is_replaced_or_removed_is_followed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pond.zip");
    let zip = |speed: u32| {
        pond(&POND.replace("speed = 1", &format!("speed = {speed}"))).mods()[0].to_zip().unwrap()
    };
    std::fs::write(&path, zip(1)).unwrap();
    let sources = Library::default().sources(path.to_str().unwrap(), &[]).unwrap();
    let mut session = Session::start(Library::default(), sources, Start::default()).unwrap();
    session.watch().unwrap();
    let reloads = |session: &mut Session| {
        assert_eq!(eventually(|| session.poll()), Reload::Done(vec!["pond/init.lua".into()]));
        session.tick().unwrap();
    };
    moonkeep_sim::files::write_whole(&path, &zip(10)).unwrap();
    reloads(&mut session);
    std::fs::write(&path, zip(100)).unwrap();
    reloads(&mut session);
    std::fs::remove_file(&path).unwrap();
    let Reload::Refused(problems) = eventually(|| session.poll()) else { panic!("it was not missed") };
    assert_says(&problems.to_string(), &["\"pond\" is no longer here", "pond.zip"]);
    std::fs::write(&path, zip(1000)).unwrap();
    reloads(&mut session);
    assert_eq!(session.console(SWUM).unwrap(), "1110");
}

#[test]
fn an_edit_to_the_start_offers_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = watched(folder.path());
    std::fs::write(folder.path().join("init.lua"), POND.replace("x = 1", "x = 2")).unwrap();
    eventually(|| (session.poll(), session.offers_restart()).1.then_some(()));
    session.restart(session.how_it_began()).unwrap();
    assert_eq!(
        (session.console("world.entity(1):position()").unwrap().as_str(), session.offers_restart()),
        ("2, 0", false)
    );
}
