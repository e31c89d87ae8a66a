//! The little HTTP that the server speaks: `/health`, `/rooms`, static files and the upgrade to a WebSocket.

use std::fs::File;
use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::time::Instant;

use super::hub::Hub;
use crate::limits;
use crate::protocol::Version;

const TEXT: &str = "text/plain; charset=utf-8";

/// Answers one request. If it was for a WebSocket, it returns the bytes that came after its head.
pub(super) fn answer(hub: &Hub, mut stream: &TcpStream) -> io::Result<Option<Vec<u8>>> {
    let (mut bytes, deadline) = (Vec::new(), Instant::now() + limits::GREETING);
    loop {
        let mut chunk = [0; 1024];
        stream.set_read_timeout(Some(deadline.saturating_duration_since(Instant::now())))?;
        let count = stream.read(&mut chunk)?;
        bytes.extend(&chunk[..count]);
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&bytes) {
            Ok(httparse::Status::Complete(end)) => {
                return Ok(route(hub, stream, &request)?.then(|| bytes[end..].into()));
            }
            Ok(httparse::Status::Partial) if count == 0 => return Ok(None),
            Ok(httparse::Status::Partial) if bytes.len() < limits::HEAD => {}
            Ok(httparse::Status::Partial) => {
                return refuse(stream, "431 Request Header Fields Too Large").map(|()| None);
            }
            Err(_) => return refuse(stream, "400 Bad Request").map(|()| None),
        }
    }
}

/// Returns whether the connection is now a WebSocket.
fn route(hub: &Hub, mut stream: &TcpStream, request: &httparse::Request) -> io::Result<bool> {
    let key = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case("sec-websocket-key"));
    let path = request.path.and_then(|target| target.split('?').next()).unwrap_or_default();
    let with_body = request.method == Some("GET");
    let text =
        |kind, text: &[u8]| respond(stream, "200 OK", kind, text.len() as u64, with_body.then_some(text));
    match (request.method, key, path) {
        (Some("GET"), Some(key), _) => {
            let accept = tungstenite::handshake::derive_accept_key(key.value);
            let head = "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket";
            stream.write_all(format!("{head}\r\nSec-WebSocket-Accept: {accept}\r\n\r\n").as_bytes())?;
            return Ok(true);
        }
        (Some("GET" | "HEAD"), _, "/health") => text(TEXT, b"ok\n"),
        (Some("GET" | "HEAD"), _, "/rooms") => text("application/json", &crate::wire::json(&hub.summaries())),
        (Some("GET" | "HEAD"), ..) => match hub.config.files.as_ref().and_then(|folder| find(folder, path)) {
            Some((file, kind)) => {
                respond(stream, "200 OK", kind, file.metadata()?.len(), with_body.then_some(file))
            }
            None if path == "/" => {
                text(TEXT, format!("{}: `moonkeep join` this address.\n", Version::ours()).as_bytes())
            }
            None => refuse(stream, "404 Not Found"),
        },
        _ => refuse(stream, "405 Method Not Allowed"),
    }?;
    Ok(false)
}

/// A file inside the folder, with its type. Hidden files and links that lead out of it are not there.
fn find(folder: &Path, path: &str) -> Option<(File, &'static str)> {
    let is_plain = |part: &str| {
        !part.starts_with('.')
            && part.bytes().all(|each| each.is_ascii_alphanumeric() || b"._-".contains(&each))
    };
    let mut file = folder.to_owned();
    for part in path.split('/') {
        file.push(is_plain(part).then_some(part)?);
    }
    let file = if file.is_dir() { file.join("index.html") } else { file.components().collect() };
    let inside = folder.canonicalize().ok()?;
    let real = file.canonicalize().ok().filter(|real| real.starts_with(inside) && real.is_file())?;
    let kind = match file.extension().and_then(|extension| extension.to_str()).unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "js" | "mjs" => "text/javascript",
        "css" => "text/css",
        "json" => "application/json",
        "wasm" => "application/wasm",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "txt" | "md" | "lua" => TEXT,
        _ => "application/octet-stream",
    };
    Some((File::open(real).ok()?, kind))
}

pub(super) fn refuse(stream: &TcpStream, status: &str) -> io::Result<()> {
    respond(stream, status, TEXT, status.len() as u64, Some(status.as_bytes()))
}

fn respond(
    mut stream: &TcpStream,
    status: &str,
    kind: &str,
    length: u64,
    body: Option<impl Read>,
) -> io::Result<()> {
    let fixed = "Connection: close\r\nCache-Control: no-cache\r\nX-Content-Type-Options: nosniff";
    let head =
        format!("HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\n{fixed}\r\n\r\n");
    stream.write_all(head.as_bytes())?;
    body.map_or(Ok(()), |body| io::copy(&mut body.take(length), &mut stream).map(drop))
}
