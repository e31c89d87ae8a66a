//! The desktop's [`Link`]: a WebSocket, with TLS for `wss://`.

use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{Receiver, channel};

use moonkeep_sim::Problem;
use tungstenite::http::Uri;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use crate::{Heard, Link, limits};

type Connection = WebSocket<MaybeTlsStream<TcpStream>>;

pub struct Socket {
    uri: Uri,
    state: State,
}

enum State {
    Closed,
    /// Looking up a name and shaking hands both block, so a thread does them.
    Opening(Receiver<Result<Connection, Box<dyn std::error::Error + Send + Sync>>>),
    Open(Box<Connection>),
}

impl Socket {
    /// Checks the address, and does not connect yet. `HOST:PORT` is short for `ws://HOST:PORT`.
    pub fn new(address: &str) -> Result<Self, Problem> {
        let address = address.trim();
        let whole = if address.contains("://") { address.to_owned() } else { format!("ws://{address}") };
        let has_port =
            |uri: &Uri| uri.port().is_some() || uri.authority().map(|all| all.as_str()) == uri.host();
        let fits = |uri: &Uri| matches!(uri.scheme_str(), Some("ws" | "wss")) && has_port(uri);
        let uri = whole.parse().ok().filter(fits).ok_or_else(|| {
            Problem::new(format!("\"{address}\" is not a server's address"))
                .hint("write ws://HOST:PORT or wss://HOST")
        })?;
        Ok(Self { uri, state: State::Closed })
    }
}

fn connect(uri: Uri) -> Result<Connection, Box<dyn std::error::Error + Send + Sync>> {
    let port = uri.port_u16().unwrap_or(if uri.scheme_str() == Some("wss") { 443 } else { 80 });
    let mut stream = Err(ErrorKind::AddrNotAvailable.into());
    for address in (uri.host().unwrap_or_default().trim_matches(['[', ']']), port).to_socket_addrs()? {
        stream = stream.or_else(|_| TcpStream::connect_timeout(&address, limits::GREETING));
    }
    let stream = stream?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(limits::GREETING))?;
    let (handle, most) = (stream.try_clone()?, Some(limits::NOTICE));
    let config =
        WebSocketConfig::default().max_message_size(most).max_frame_size(most).read_buffer_size(16 << 10);
    let (connection, _) = match tungstenite::client_tls_with_config(&uri, stream, Some(config), None) {
        // A proxy that serves `/play/` redirects `/play` there.
        Err(HandshakeError::Failure(Error::Http(answer)))
            if answer.status().is_redirection() && !uri.to_string().ends_with('/') =>
        {
            return connect(format!("{uri}/").parse()?);
        }
        shaken => shaken.map_err(|error| error.to_string())?,
    };
    handle.set_nonblocking(true)?;
    Ok(connection)
}

impl Link for Socket {
    fn open(&mut self) {
        let (uri, (sender, receiver)) = (self.uri.clone(), channel());
        std::thread::spawn(move || sender.send(connect(uri)).is_ok());
        self.state = State::Opening(receiver);
    }

    fn send(&mut self, message: Vec<u8>) {
        if let State::Open(connection) = &mut self.state {
            // What cannot be written now is kept for the next flush, and a real failure shows when reading.
            let _ = connection.send(Message::binary(message));
        }
    }

    fn poll(&mut self) -> Option<Heard> {
        let why = match &mut self.state {
            State::Closed => return None,
            State::Opening(receiver) => match receiver.try_recv().ok()? {
                Ok(connection) => {
                    self.state = State::Open(Box::new(connection));
                    return Some(Heard::Opened);
                }
                Err(why) => why.to_string(),
            },
            State::Open(connection) => loop {
                let _ = connection.flush();
                match connection.read() {
                    Ok(Message::Close(_)) | Err(Error::Protocol(_)) => {
                        break "the connection was closed".to_owned();
                    }
                    Ok(Message::Ping(_) | Message::Pong(_)) => {}
                    Ok(message) => return Some(Heard::Message(message.into_data().into())),
                    Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => return None,
                    Err(error) => break error.to_string(),
                }
            },
        };
        self.state = State::Closed;
        Some(Heard::Closed(why))
    }
}
