//! However the editor is killed while it saves, each file is the old one or the new one.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::*;

const FILE: &str = "notes.txt";
/// Set for the copy of this test that is to be killed.
const VICTIM: &str = "EDITOR_VICTIM";

fn contents() -> [Vec<u8>; 2] {
    [vec![b'a'; 500_000], vec![b'b'; 700_000]]
}

fn save_for_ever(home: &Path) {
    let library = Library::of_folders(vec![home.join("mods")], home.to_owned());
    let mut pond = Workspace::open(library, "pond", Some("pond")).unwrap();
    for bytes in contents().iter().cycle() {
        pond.draft.write("Type", FILE, Some(bytes), true);
        pond.save().unwrap();
        println!("saved");
    }
}

/// `KILLS` sets how many.
#[test]
fn a_kill_while_saving() {
    if let Some(home) = std::env::var_os(VICTIM) {
        return save_for_ever(home.as_ref());
    }
    let (home, kills) = (Home::new(), std::env::var("KILLS").map_or(20, |kills| kills.parse().unwrap()));
    for kill in 0..kills {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(["a_kill_while_saving", "--nocapture"]).env(VICTIM, home.0.path());
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut said = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(said.any(|line| line.unwrap().ends_with("saved")), "it could not save after kill {kill}");
        std::thread::sleep(Duration::from_micros(kill * 7919 % 20_000));
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(contents().contains(&home.read(&format!("mods/pond/{FILE}")).into_bytes()));
    }
}
