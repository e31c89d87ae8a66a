//! The real binary, as a server and as clients, each in a folder of its own.

use std::fs::File;
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub const PATIENCE: Duration = Duration::from_secs(180);

pub struct Process {
    child: Child,
    pub folder: TempDir,
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Process {
    /// Arguments are split at spaces.
    pub fn start(arguments: &str) -> Process {
        Process::start_in(TempDir::new().unwrap(), arguments)
    }

    pub fn start_in(folder: TempDir, arguments: &str) -> Process {
        Process::start_with(folder, arguments, |_| {})
    }

    pub fn start_with(folder: TempDir, arguments: &str, prepare: impl FnOnce(&mut Command)) -> Process {
        let mut command = Command::new(env!("CARGO_BIN_EXE_moonkeep"));
        command
            .args(arguments.split_whitespace())
            .current_dir(folder.path())
            .env("MOONKEEP_HOME", folder.path().join("home"))
            .env_remove("MOONKEEP_PASSWORD")
            .stdout(File::create(folder.path().join("out")).unwrap())
            .stderr(File::create(folder.path().join("err")).unwrap());
        prepare(&mut command);
        Process { child: command.spawn().unwrap(), folder }
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.folder.path().join(relative)
    }

    pub fn said(&self) -> String {
        ["err", "out"].map(|file| std::fs::read_to_string(self.path(file)).unwrap()).concat()
    }

    /// Waits for a line that holds this text, and returns the rest of it.
    pub fn after(&mut self, text: &str) -> String {
        let began = Instant::now();
        loop {
            let (ended, said) = (self.child.try_wait().unwrap(), self.said());
            if let Some((rest, _)) = said.split_once(text).and_then(|(_, rest)| rest.split_once('\n')) {
                return rest.to_owned();
            }
            assert!(ended.is_none() && began.elapsed() < PATIENCE, "no {text:?} in:\n{said}");
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    pub fn address(&mut self) -> SocketAddr {
        self.after("listening on ws://").parse().unwrap()
    }

    pub fn status(&mut self) -> Option<i32> {
        let began = Instant::now();
        while self.child.try_wait().unwrap().is_none() {
            assert!(began.elapsed() < PATIENCE, "it has not ended:\n{}", self.said());
            std::thread::sleep(Duration::from_millis(20));
        }
        self.child.wait().unwrap().code()
    }

    /// Waits for it to succeed, and reads its last line.
    pub fn result(&mut self) -> Value {
        assert_eq!(self.status(), Some(0), "{}", self.said());
        serde_json::from_str(self.said().lines().last().unwrap()).unwrap()
    }

    pub fn ask_to_stop(&self) {
        assert!(
            Command::new("sh").args(["-c", &format!("kill {}", self.child.id())]).status().unwrap().success()
        );
    }

    pub fn terminate(&mut self) {
        self.ask_to_stop();
        assert_eq!(self.status(), Some(0), "{}", self.said());
    }
}

/// The whole answer to an HTTP request.
pub fn http(server: SocketAddr, request: &str) -> String {
    http_with(server, request, "")
}

/// Each of the headers ends its own line.
pub fn http_with(server: SocketAddr, request: &str, headers: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(server).unwrap(), String::new());
    stream.write_all(format!("{request} HTTP/1.1\r\nHost: test\r\n{headers}\r\n").as_bytes()).unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

pub fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !done() {
        assert!(began.elapsed() < PATIENCE, "no {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// One sample of `/metrics`.
pub fn metric(server: SocketAddr, name: &str) -> f64 {
    let (page, start) = (http(server, "GET /metrics"), format!("moonkeep_{name} "));
    page.lines().find_map(|line| line.strip_prefix(&start)).expect(&page).parse().unwrap()
}

pub fn wait_for_tick(server: SocketAddr, tick: u64) {
    let began = Instant::now();
    loop {
        let rooms: Value =
            serde_json::from_str(http(server, "GET /rooms").split_once("\r\n\r\n").unwrap().1).unwrap();
        if rooms[0]["tick"].as_u64() >= Some(tick) {
            return;
        }
        assert!(began.elapsed() < PATIENCE, "tick {tick} has not come: {rooms}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub fn write(path: &Path, text: &str) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    let scratch = path.with_file_name(".scratch");
    std::fs::write(&scratch, text).unwrap();
    std::fs::rename(scratch, path).unwrap();
}
