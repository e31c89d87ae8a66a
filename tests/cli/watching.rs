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
        fn listen(output: impl Read + Send + 'static, heard: Sender<String>) {
            std::thread::spawn(move || {
                BufReader::new(output).lines().map_while(Result::ok).try_for_each(|line| heard.send(line))
            });
        }
        let mut command = desk.command(&words.split(' ').collect::<Vec<_>>());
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
