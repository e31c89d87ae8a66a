//! What the server says over HTTP, and which web pages it lets in.

use moonkeep_net::lobby::Plan;
use moonkeep_net::protocol::{Hello, Request, Version};
use moonkeep_net::{Policy, wire};

use crate::processes::{http, http_with, metric, write};
use crate::table::{Raw, Table};

fn header<'a>(answer: &'a str, name: &str) -> &'a str {
    let mut headers = answer.lines().filter_map(|line| line.split_once(": "));
    headers.find(|(each, _)| each.eq_ignore_ascii_case(name)).expect(answer).1
}

#[test]
fn http_serves_health_rooms_and_only_the_static_folder() {
    let table = Table::new();
    let (_host, address) = (table.host(2), table.server.address());
    assert!(http(address, "GET /health").ends_with("\r\n\r\nok\n"));
    assert!(http(address, "GET /rooms").contains(r#""name":"Ann's room","game":"pond","stage":"gathering""#));
    assert!(http(address, "GET /?x=1").ends_with("<p>Hello</p>"));
    assert!(http(address, "HEAD /index.html").ends_with("\r\n\r\n"));
    for path in ["/../mods/pond/init.lua", "/%2e%2e/mods/pond/init.lua", "/.hidden", "/missing"] {
        assert!(http(address, &format!("GET {path}")).starts_with("HTTP/1.1 404"), "{path}");
    }
    assert!(http(address, "POST /health").starts_with("HTTP/1.1 405"));
    assert!(http(address, &format!("GET /{}", "a".repeat(20_000))).starts_with("HTTP/1.1 431"));
    assert!(http(address, "\u{1}").starts_with("HTTP/1.1 400"));
}

#[test]
fn the_site_is_served_as_browsers_expect() {
    let table = Table::new();
    let (site, address) = (table.folder.path().join("site"), table.server.address());
    write(&site.join("my game/index.html"), "<p>Señor</p>");
    write(&site.join("engine.wasm"), "0123456789");
    let moved = http(address, "GET /my%20game?room=1");
    assert!(moved.starts_with("HTTP/1.1 30"), "{moved}");
    assert_eq!(header(&moved, "location"), "./my%20game/?room=1");

    let page = http_with(address, "GET /my%20game/", &format!("Cookie: a={}\r\n", "b".repeat(30_000)));
    assert!(page.ends_with("<p>Señor</p>"), "{page}");
    assert_eq!(header(&page, "content-type"), "text/html; charset=utf-8");
    let unchanged = format!("If-None-Match: {}\r\n", header(&page, "etag"));
    assert!(http_with(address, "GET /my%20game/", &unchanged).starts_with("HTTP/1.1 304"));
    write(&site.join("my game/index.html"), "<p>Another</p>");
    assert!(http_with(address, "GET /my%20game/", &unchanged).ends_with("<p>Another</p>"));

    let part = http_with(address, "GET /engine.wasm", "Range: bytes=2-4\r\n");
    assert!(part.ends_with("\r\n234") && header(&part, "content-type") == "application/wasm", "{part}");

    #[cfg(unix)]
    std::os::unix::fs::symlink(table.folder.path().join("mods"), site.join("link")).unwrap();
    for path in ["/%2ehidden", "/my%20game/..%2f.hidden", "/link/pond/init.lua", "/%00", "/%ff"] {
        assert!(http(address, &format!("GET {path}")).starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn metrics_count_rooms_people_and_ticks() {
    let table = Table::new();
    let ((mut host, _guest), address) = (table.pair(), table.server.address());
    host.plays_on();
    assert!(header(&http(address, "GET /metrics"), "content-type").starts_with("text/plain; version=0.0.4"));
    for (name, value) in
        [(r#"rooms{stage="playing"}"#, 1.0), ("people", 2.0), ("connections", 2.0), ("rooms_held", 0.0)]
    {
        assert_eq!(metric(address, name), value, "{name}");
    }
    assert!(metric(address, "ticks_total") >= 25.0);
    assert!((1e5..metric(address, "memory_budget_bytes")).contains(&metric(address, "memory_bytes")));
}

/// A page of this origin hosts a match, and uses the console.
fn use_the_console(table: &Table, origin: &str) -> Raw {
    let address = table.server.address();
    let mut page = Raw::at(address, "/", &format!("Host: {address}\r\nOrigin: {origin}\r\n"));
    for request in [
        Request::Hello(Hello { version: Version::ours(), ..Hello::default() }),
        Request::Create { name: String::new(), plan: Plan::new("pond", 1) },
        Request::Start,
        Request::Console("6 * 7".into()),
        Request::Chat("still playing".into()),
    ] {
        page.send(&wire::encode(&request));
    }
    page
}

#[test]
fn a_page_from_elsewhere_plays_but_has_no_console() {
    let table = Table::new();
    use_the_console(&table, &format!("http://{}", table.server.address())).hears(r#""Ok":"42""#);
    let mut stranger = use_the_console(&table, "https://elsewhere.test");
    stranger.hears("The console is only for");
    stranger.hears("still playing");
}

#[test]
fn with_a_list_of_origins_no_other_is_let_in() {
    let mut policy = Policy::default();
    policy.origins.push("https://friend.test".parse().unwrap());
    let table = Table::with(policy);
    use_the_console(&table, "https://friend.test").hears(r#""Ok":"42""#);
    use_the_console(&table, "https://elsewhere.test").hears("403 Forbidden");
    assert_eq!(table.host(2).room().id.0, 2, "a program is no page");
}
