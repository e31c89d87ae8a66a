//! The server behind a real nginx, with TLS and under a path, set up as `tools/deploy/nginx.conf` says.
#![cfg(unix)]

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use moonkeep_net::lobby::Plan;
use moonkeep_net::protocol::{Hello, Request, Version};
use moonkeep_net::wire;
use tempfile::TempDir;

use crate::processes::{Process, wait_until, write};
use crate::table::{Raw, install_pond};

struct Nginx {
    child: Child,
    port: u16,
    /// The same site with no TLS, where a test can speak for a browser.
    plain: SocketAddr,
    folder: TempDir,
}

impl Drop for Nginx {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Nginx {
    /// None if it is not installed, except in CI.
    fn before(server: SocketAddr) -> Option<Nginx> {
        let is_there = |program: &&str| Command::new(program).arg("-v").output().is_ok();
        let Some(program) = ["nginx", "/usr/sbin/nginx"].into_iter().find(is_there) else {
            assert!(std::env::var_os("CI").is_none(), "nginx is not installed");
            eprintln!("skipped: nginx is not installed");
            return None;
        };
        let folder = TempDir::new().unwrap();
        make_certificate(folder.path());
        let free = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [secure, plain] = free.map(|listener| listener.local_addr().unwrap());
        let site = include_str!("../../tools/deploy/nginx.conf")
            .replace("listen 443 ssl;", &format!("listen {secure} ssl; listen {plain};"))
            .replace("/etc/ssl/play.example.org/", "")
            .replace("127.0.0.1:7777", &server.to_string());
        let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"));
        let alone = "daemon off; master_process off; pid pid; events {}";
        write(
            &folder.path().join("nginx.conf"),
            &format!("{alone} http {{ access_log off; {}\n{site} }}", scratch.concat()),
        );
        let mut command = Command::new(program);
        let child =
            command.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder.path()).spawn().unwrap();
        let mut nginx = Nginx { child, port: secure.port(), plain, folder };
        wait_until("nginx", || {
            assert_eq!(nginx.child.try_wait().unwrap(), None, "nginx has stopped");
            TcpStream::connect(plain).is_ok()
        });
        Some(nginx)
    }

    fn get(&self, path: &str) -> String {
        let (mut stream, mut answer) = (TcpStream::connect(self.plain).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.0\r\nHost: {}\r\n\r\n", self.plain).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }
}

fn make_certificate(folder: &Path) {
    let arguments = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=test \
        -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE -keyout privkey.pem -out fullchain.pem";
    let mut openssl = Command::new("openssl");
    assert!(
        openssl
            .args(arguments.split(' '))
            .current_dir(folder)
            .stderr(Stdio::null())
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn a_match_and_the_site_work_under_a_path_with_tls() {
    let folder = TempDir::new().unwrap();
    install_pond(folder.path());
    write(&folder.path().join("site/sub/index.html"), "<p>Below</p>");
    let mut server =
        Process::start_in(folder, "serve --listen 127.0.0.1:0 --static site --game pond --ticks 20");
    let Some(nginx) = Nginx::before(server.address()) else { return };

    assert!(nginx.get("/play/sub").contains("Location: ./sub/\r\n"));
    assert!(nginx.get("/play/sub/").ends_with("<p>Below</p>"));
    assert!(nginx.get("/play/metrics").starts_with("HTTP/1.1 404"));

    let port = nginx.port;
    let links = [format!("https://127.0.0.1:{port}/play/?room=1"), format!("wss://127.0.0.1:{port}/play")];
    let mut clients = links.map(|link| {
        Process::start_with(TempDir::new().unwrap(), &format!("join {link} --headless --json"), |command| {
            command.env("SSL_CERT_FILE", nginx.folder.path().join("fullchain.pem"));
        })
    });
    let results = clients.each_mut().map(Process::result);
    assert_eq!(results[0], results[1]);
    assert_eq!(server.after("ended at tick 20 with hash "), results[0]["hash"]);

    // The server's own page is known as that through the proxy.
    let headers = "Host: keep.test\r\nOrigin: http://keep.test\r\nConnection: Upgrade\r\n";
    let mut page = Raw::at(nginx.plain, "/play/", headers);
    page.hears("\r\n\r\n");
    for request in [
        Request::Hello(Hello { version: Version::ours(), ..Hello::default() }),
        Request::Create { name: String::new(), plan: Plan::new("pond", 1) },
        Request::Start,
        Request::Console("6 * 7".into()),
    ] {
        page.send(&wire::encode(&request));
    }
    page.hears(r#""Ok":"42""#);
}

#[test]
fn mods_are_installed_with_tls_only_from_a_server_that_is_trusted() {
    let folder = TempDir::new().unwrap();
    install_pond(folder.path());
    for command in ["pack pond --out shelf", "index shelf --no-player"] {
        let mut maker = Process::start_with(TempDir::new().unwrap(), command, |command| {
            command.current_dir(folder.path());
        });
        assert_eq!(maker.status(), Some(0), "{}", maker.said());
    }
    let mut server = Process::start_in(folder, "serve --listen 127.0.0.1:0 --static shelf");
    let Some(nginx) = Nginx::before(server.address()) else { return };
    let install = |host: &str, is_trusted: bool| {
        let command = format!("install pond --index https://{host}:{}/play/", nginx.port);
        let mut user = Process::start_with(TempDir::new().unwrap(), &command, |command| {
            command.envs(is_trusted.then(|| ("SSL_CERT_FILE", nginx.folder.path().join("fullchain.pem"))));
        });
        (user.status(), user.path("home").exists(), user.said())
    };

    for (host, is_trusted, words) in
        [("127.0.0.1", false, "set SSL_CERT_FILE"), ("localhost", true, "not valid for name")]
    {
        let (status, has_written, said) = install(host, is_trusted);
        assert!(status == Some(1) && !has_written && said.contains(words), "{said}");
    }
    let (status, has_written, said) = install("127.0.0.1", true);
    assert!(status == Some(0) && has_written && said.contains("installed pond"), "{said}");
}
