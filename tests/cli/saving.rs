//! Whatever interrupts a save, the file is the old one or the new one.

use std::process::Stdio;
use std::time::Instant;

use crate::*;

const RUN: &str = "run big --ticks 1 --save save.json";

fn desk_with_a_save() -> Desk {
    let desk = Desk::new();
    let lua = "local saved = state { text = '' } game { start = function() saved.text = ('x'):rep(2e6) end }";
    desk.add_mod("big", lua);
    desk.ok(RUN);
    desk
}

/// `KILLS` sets how many.
#[test]
fn a_kill() {
    let (desk, kills) =
        (desk_with_a_save(), std::env::var("KILLS").map_or(20, |kills| kills.parse().unwrap()));
    let began = Instant::now();
    desk.ok(RUN);
    let whole = began.elapsed();
    for kill in 0..kills {
        let mut child =
            desk.command(&RUN.split(' ').collect::<Vec<_>>()).stderr(Stdio::null()).spawn().unwrap();
        std::thread::sleep(whole.mul_f64(0.5 + 0.6 * f64::from(kill) / f64::from(kills)));
        child.kill().and_then(|()| child.wait()).unwrap();
        moonkeep_sim::Snapshot::read(&desk.path("save.json")).unwrap();
    }
}

/// A limit on the size of files stands in for it: both fail a write part of the way through.
#[test]
#[cfg(unix)]
fn a_full_disk() {
    let desk = desk_with_a_save();
    let before = std::fs::read(desk.path("save.json")).unwrap();
    let script = format!("trap '' XFSZ; ulimit -f 100; exec \"$0\" {RUN} --seed 2");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_moonkeep")]).current_dir(desk.path(""));
    Ran::of(shell.env("MOONKEEP_HOME", desk.path("home")))
        .with_status(1)
        .complains("save.json")
        .complains("untouched");
    assert!(std::fs::read(desk.path("save.json")).unwrap() == before);
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 2, "a scratch file is left");
}

/// No one may write in this folder, not even root.
#[test]
#[cfg(target_os = "linux")]
fn a_read_only_folder() {
    let ran = Desk::new().run(&["run", "tower", "--ticks", "1", "--save", "/proc/save.json"]);
    ran.with_status(1).complains("/proc/save.json").complains("permissions");
}
