//! A room's link, which a browser opens and the desktop joins.

use percent_encoding::percent_decode_str;

use crate::lobby::RoomId;

/// A server's address, and perhaps one of its rooms.
#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub server: String,
    pub room: Option<RoomId>,
}

impl Invitation {
    /// Reads a link. A plain address is left as it is.
    pub fn read(text: &str) -> Self {
        let text = text.trim().split('#').next().unwrap_or_default();
        let (page, query) = text.split_once('?').unwrap_or((text, ""));
        let value = |name| query.split('&').find_map(|pair| pair.strip_prefix(name));
        let own = match page.split_once("://") {
            Some((scheme, rest)) if ["http", "https"].contains(&scheme.to_lowercase().as_str()) => {
                // To a proxy, `/play/` and `/play` are different places.
                let host_alone = rest.strip_suffix('/').filter(|host| !host.contains('/'));
                format!("{}://{}", scheme.to_lowercase().replace("http", "ws"), host_alone.unwrap_or(rest))
            }
            _ => page.to_owned(),
        };
        let room = value("room=").and_then(|room| room.parse().ok()).map(RoomId);
        let named =
            value("server=").map(|server| percent_decode_str(server).decode_utf8_lossy().into_owned());
        Self { server: named.unwrap_or(own), room }
    }

    /// The link to a room, by way of this page, or else of the one that its server serves.
    pub fn link(page: Option<&str>, server: &str, room: RoomId) -> String {
        let server = if server.contains("://") { server.to_owned() } else { format!("ws://{server}") };
        let own = format!("{}/", server.replacen("ws", "http", 1).trim_end_matches('/'));
        match page.filter(|page| *page != own) {
            Some(page) => format!("{page}?room={room}&server={server}"),
            None => format!("{own}?room={room}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_leads_back_to_its_room() {
        for (page, server, link) in [
            (None, "ws://keep:7777", "http://keep:7777/?room=3"),
            (Some("https://keep/play/"), "wss://keep/play/", "https://keep/play/?room=3"),
            (Some("https://pages/a/"), "wss://keep", "https://pages/a/?room=3&server=wss://keep"),
        ] {
            assert_eq!(Invitation::link(page, server, RoomId(3)), link);
            assert_eq!(Invitation::read(link), Invitation { server: server.into(), room: Some(RoomId(3)) });
        }
        for link in
            ["HTTPS://keep/play/?room=3#top", "https://pages/?server=wss%3A%2F%2Fkeep%2Fplay%2F&room=3"]
        {
            let expected = Invitation { server: "wss://keep/play/".into(), room: Some(RoomId(3)) };
            assert_eq!(Invitation::read(link), expected);
        }
        assert_eq!(Invitation::read(" httpd:7777 "), Invitation { server: "httpd:7777".into(), room: None });
    }
}
