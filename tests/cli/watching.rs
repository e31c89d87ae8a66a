//! `--watch`, with edits from outside while it runs.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use crate::*;

/// A running command, whose two outputs are heard as one.
struct Running(Child, Receiver<String>);

impl Running {
    fn start(desk: &Desk, words: &str) -> Self {
        Self::of(desk.command(&words.split(' ').collect::<Vec<_>>()))
    }

    fn of(mut command: Command) -> Self {
        fn listen(output: impl Read + Send + 'static, heard: Sender<String>) {
            std::thread::spawn(move || {
                BufReader::new(output).lines().map_while(Result::ok).try_for_each(|line| heard.send(line))
            });
        }
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (sender, heard) = channel();
        listen(child.stdout.take().unwrap(), sender.clone());
        listen(child.stderr.take().unwrap(), sender);
        Self(child, heard)
    }

    #[track_caller]
    fn hear(&self, words: &str) -> String {
        let deadline = Instant::now() + Duration::from_secs(60);
        loop {
            let line = self
                .1
                .recv_timeout(deadline - Instant::now())
                .unwrap_or_else(|_| panic!("never heard {words:?}"));
            if line.contains(words) {
                return line;
            }
        }
    }
}

#[cfg(unix)]
impl Running {
    fn signal(&self, name: &str) {
        let sent = Command::new("sh").args(["-c", &format!("kill -{name} {}", self.0.id())]).status();
        assert!(sent.unwrap().success());
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn a_run_follows_edits_and_its_replay_outlives_the_mod() {
    let desk = Desk::new();
    let rules = |line: &str| {
        let head = "local saved = state { n = 0 } game { tick_rate = 50 }";
        desk.add_mod(
            "count",
            &format!("{head} system 's' {{ run = function() saved.n = saved.n + 1\n{line}\nend }}"),
        );
    };
    rules("print('old')");
    let running = Running::start(&desk, "run count --watch --ticks 100000 --record replay.json --json");
    running.hear("old");
    rules("print('new'");
    running.hear("the old rules go on");
    running.hear("old");
    rules("error 'oops'");
    running.hear("init.lua:2");
    running.hear("for a fix");
    rules("world.finish(saved.n == world.tick() and 'no tick was lost or run twice')");
    let ended: Json = serde_json::from_str(&running.hear("\"hash\"")).unwrap();
    assert_eq!(ended["outcome"], "no tick was lost or run twice");

    std::fs::remove_dir_all(desk.path("count")).unwrap();
    assert_eq!(desk.ok("replay replay.json --headless --json").json(), ended);
}

#[test]
fn tests_run_again_on_each_save() {
    let desk = Desk::new();
    desk.add_mod("sum", "return 1");
    desk.write("sum/tests/sum.lua", "test('is two', function(t) t:equal(require 'sum.init', 2) end)");
    let running = Running::start(&desk, "test sum --watch");
    running.hear("0 passed, 1 failed");
    desk.write("sum/init.lua", "return 2");
    running.hear("1 passed, 0 failed");
}

fn saying(word: &str) -> String {
    format!("game {{ tick_rate = 50 }} system 's' {{ run = function() print '{word}' end }}")
}

#[cfg(unix)]
#[test]
fn a_run_inside_the_mod_follows_it_through_a_swap_and_a_removal() {
    let desk = Desk::new();
    desk.add_mod("m", &saying("first"));
    let mut command = desk.command(&["run", ".", "--watch"]);
    command.current_dir(desk.path("m"));
    let running = Running::of(command);
    running.hear("first");
    std::fs::rename(desk.path("m"), desk.path("old")).unwrap();
    desk.add_mod("m", &saying("second"));
    running.hear("second");
    std::fs::remove_dir_all(desk.path("m")).unwrap();
    running.hear("is no longer here");
    running.hear("second");
    desk.add_mod("m", &saying("third"));
    running.hear("third");
    desk.write("m/init.lua", &saying("fourth"));
    running.hear("fourth");
}

#[cfg(unix)]
#[test]
fn a_run_that_is_interrupted_writes_its_save_and_its_replay() {
    let desk = Desk::new();
    let first_tick =
        |lua| format!("game {{}} system 's' {{ run = function() if world.tick() == 1 then {lua} end end }}");
    for (signal, how, lua, status) in [
        ("INT", "--watch", "print 'begun'", 0),
        ("TERM", "--watch", "error 'begun'", 0),
        ("INT", "--ticks 4000000000", "print 'begun'", 130),
    ] {
        desk.add_mod("m", &first_tick(lua));
        let mut running = Running::start(&desk, &format!("run m {how} --save s.json --record r.json --json"));
        running.hear("begun");
        running.signal(signal);
        let ended: Json = serde_json::from_str(&running.hear("\"hash\"")).unwrap();
        assert_eq!(running.0.wait().unwrap().code(), Some(status));
        assert_eq!(desk.ok("run m --load s.json --ticks 0 --json").json(), ended);
        assert_eq!(desk.ok("replay r.json --headless --json").json(), ended);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_sweep_that_is_interrupted_prints_the_seeds_that_are_done() {
    let desk = Desk::new();
    desk.add_mod(
        "m",
        "game {} system 's' { run = function() if world.seed() < 3 then world.finish 'quick' end end }",
    );
    let mut running = Running::start(&desk, "sweep m --seeds 1..9 --ticks 4000000000 --csv");
    // It prints nothing meanwhile. Loading and two games of one tick take far less than a second of the processor.
    let hundredths_used = || {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", running.0.id())).unwrap();
        stat.rsplit(") ").next().unwrap().split(' ').nth(11).unwrap().parse::<u32>().unwrap()
    };
    let began = Instant::now();
    while hundredths_used() < 100 {
        assert!(began.elapsed() < Duration::from_secs(120), "it is not playing");
        std::thread::sleep(Duration::from_millis(20));
    }
    running.signal("INT");
    assert_eq!(running.0.wait().unwrap().code(), Some(130));
    let lines: Vec<_> = running.1.iter().collect();
    assert_eq!(lines.iter().filter(|line| line.contains("quick")).count(), 2, "{lines:?}");
    assert!(lines.contains(&"interrupted after 2 of 9 seeds".into()), "{lines:?}");
}

#[cfg(unix)]
#[test]
fn a_file_that_is_written_again_keeps_its_link_and_its_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let desk = Desk::new();
    desk.add_mod("m", "game {}");
    desk.write("kept/s.json", "");
    std::fs::set_permissions(desk.path("kept/s.json"), PermissionsExt::from_mode(0o600)).unwrap();
    std::os::unix::fs::symlink("kept/s.json", desk.path("s.json")).unwrap();
    desk.ok("run m --ticks 3 --save s.json");
    assert_eq!(desk.ok("run m --load kept/s.json --ticks 0 --json").json()["tick"], 3);
    assert_eq!(desk.path("kept/s.json").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn outputs_that_cannot_be_written_are_refused_before_the_match() {
    let desk = Desk::new();
    desk.add_mod("m", "game {}");
    let refused = |more: &str| desk.run(&Vec::from_iter("run m --watch".split(' ').chain(more.split(' '))));
    refused("--save m").with_status(1).complains("it is a folder");
    refused("--record m/init.lua/r.json").with_status(1).complains("init.lua is not a folder");
    refused("--save a.json --record ./a.json").with_status(2).complains("the same file");
}
