//! Which web pages may use the server. A browser lets any page open a WebSocket, and only says whose it is.

use std::net::IpAddr;
use std::str::FromStr;

use axum::http::header::{FORWARDED, HOST, ORIGIN};
use axum::http::{HeaderMap, Uri};

/// The scheme, host and port of a web page, such as `https://play.example.org`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    is_secure: bool,
    host: String,
    port: u16,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("write an origin as https://HOST or http://HOST:PORT")]
pub struct NotAnOrigin;

/// A page's whole address gives its origin.
impl FromStr for Origin {
    type Err = NotAnOrigin;

    fn from_str(text: &str) -> Result<Self, NotAnOrigin> {
        let uri: Uri = text.trim().to_lowercase().parse().map_err(|_| NotAnOrigin)?;
        let (is_secure, usual_port) = match uri.scheme_str() {
            Some("http") => (false, 80),
            Some("https") => (true, 443),
            _ => return Err(NotAnOrigin),
        };
        let host = uri.host().filter(|host| !host.is_empty() && !host.contains('*')).ok_or(NotAnOrigin)?;
        let has_port = uri.authority().is_some_and(|authority| authority.as_str() != host);
        let port = if has_port { uri.port_u16().ok_or(NotAnOrigin)? } else { usual_port };
        Ok(Self { is_secure, host: host.to_owned(), port })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Access {
    Full,
    NoConsole,
    Refused,
}

/// What a caller may do who sent these headers, and `reached` the server at that address.
pub(super) fn access(listed: &[Origin], headers: &HeaderMap, reached: IpAddr) -> Access {
    // Only a browser sends one, and a program could send whichever it liked.
    let Some(origin) = headers.get(ORIGIN) else { return Access::Full };
    let origin = origin.to_str().ok().and_then(|origin| origin.parse::<Origin>().ok());
    match origin {
        Some(origin) if listed.contains(&origin) || origin.is_own(headers, reached) => Access::Full,
        _ if listed.is_empty() => Access::NoConsole,
        _ => Access::Refused,
    }
}

impl Origin {
    /// Whether the page came from the address that it is calling.
    fn is_own(&self, headers: &HeaderMap, reached: IpAddr) -> bool {
        let scheme = if self.is_secure { "https" } else { "http" };
        let called =
            headers.get(HOST).and_then(|host| format!("{scheme}://{}", host.to_str().ok()?).parse().ok());
        // Anyone can point a name of their own at 127.0.0.1, once their page has loaded. The server speaks no
        // TLS, so a secure page has come through a proxy.
        let is_proxied =
            self.is_secure || headers.contains_key(FORWARDED) || headers.contains_key("x-forwarded-for");
        let is_fixed =
            self.host == "localhost" || self.host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
        let may_be_rebound = reached.to_canonical().is_loopback() && !is_proxied && !is_fixed;
        called.as_ref() == Some(self) && !may_be_rebound
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ask(listed: &[&str], origin: &str, host: &str, reached: &str) -> Access {
        let listed: Vec<_> = listed.iter().map(|origin| origin.parse().unwrap()).collect();
        let headers =
            HeaderMap::from_iter([(ORIGIN, origin.parse().unwrap()), (HOST, host.parse().unwrap())]);
        access(&listed, &headers, reached.parse().unwrap())
    }

    #[test]
    fn only_the_servers_own_pages_get_the_console() {
        for (origin, host, reached, access) in [
            ("http://127.0.0.1:7777", "127.0.0.1:7777", "127.0.0.1", Access::Full),
            ("http://[::1]:7777", "[::1]:7777", "::1", Access::Full),
            ("http://localhost:7777", "LOCALHOST:7777", "127.0.0.1", Access::Full),
            ("https://keep.test", "keep.test:443", "127.0.0.1", Access::Full),
            ("http://keep:7777", "keep:7777", "192.0.2.1", Access::Full),
            ("http://rebound.test:7777", "rebound.test:7777", "127.0.0.1", Access::NoConsole),
            ("http://localhost:8000", "localhost:7777", "127.0.0.1", Access::NoConsole),
            ("https://keep.test.other.test", "keep.test", "127.0.0.1", Access::NoConsole),
            ("null", "localhost:7777", "127.0.0.1", Access::NoConsole),
        ] {
            assert_eq!(ask(&[], origin, host, reached), access, "{origin}");
        }
    }

    #[test]
    fn a_list_keeps_the_rest_out() {
        let ask = |origin| ask(&["HTTPS://Pages.test:443/games/"], origin, "localhost:7777", "127.0.0.1");
        assert_eq!(["https://pages.test", "http://localhost:7777"].map(ask), [Access::Full; 2]);
        assert_eq!(["http://pages.test", "https://pages.test:8443", "null"].map(ask), [Access::Refused; 3]);
        for text in ["pages.test", "ws://pages.test", "https://*.test", "https://pages.test:99999", ""] {
            assert_eq!(text.parse::<Origin>(), Err(NotAnOrigin), "{text}");
        }
    }
}
