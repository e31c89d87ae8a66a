//! The way to one client. Sending never waits: a thread of the client's own does the writing.

use std::io::Write;
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Sender, channel};

use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::protocol::Notice;
use crate::{limits, wire};

/// What a parcel weighs besides its bytes.
const WRAPPING: usize = 64;

enum Parcel {
    Letter(Letter),
    Later(Box<dyn FnOnce() -> Letter + Send>),
    Goodbye,
}

#[derive(Clone)]
pub(super) struct Peer {
    pub number: u64,
    parcels: Sender<(Parcel, usize)>,
    backlog: Arc<AtomicUsize>,
    stream: Arc<TcpStream>,
}

/// What to send, made once for any number of peers.
#[derive(Clone)]
pub(super) enum Letter {
    /// Whole WebSocket frames.
    Frames(Arc<[u8]>),
    /// JSON for the connection's stream. Nothing secret goes there, since a length could give it away.
    Step(Arc<[u8]>),
}

impl Letter {
    pub fn of(notice: &Notice) -> Self {
        match notice {
            Notice::Step(_) => Self::Step(wire::json(notice).into()),
            _ => Self::Frames(frame(wire::encode(notice))),
        }
    }

    fn into_frames(self, stream: &mut wire::Writer) -> Arc<[u8]> {
        match self {
            Self::Frames(frames) => frames,
            Self::Step(json) => frame(stream.write(&json)),
        }
    }
}

fn frame(message: Vec<u8>) -> Arc<[u8]> {
    bytes_of(Frame::message(message, OpCode::Data(Data::Binary), true))
}

fn bytes_of(frame: Frame) -> Arc<[u8]> {
    let mut bytes = Vec::new();
    // Writing to memory cannot fail.
    let _ = frame.format(&mut bytes);
    bytes.into()
}

impl Peer {
    pub fn start(number: u64, stream: Arc<TcpStream>) -> std::io::Result<Self> {
        let (parcels, waiting) = channel::<(Parcel, usize)>();
        let (backlog, out) = (Arc::new(AtomicUsize::new(0)), stream.clone());
        let left = backlog.clone();
        std::thread::Builder::new().spawn(move || {
            let mut steps = wire::Writer::default();
            for (parcel, weight) in waiting {
                let (bytes, last) = match parcel {
                    Parcel::Letter(letter) => (letter.into_frames(&mut steps), false),
                    Parcel::Later(make) => (make().into_frames(&mut steps), false),
                    Parcel::Goodbye => (bytes_of(Frame::close(None)), true),
                };
                let failed = (&*out).write_all(&bytes).is_err();
                if failed || last {
                    return drop(out.shutdown(if failed { Shutdown::Both } else { Shutdown::Write }));
                }
                left.fetch_sub(weight, Ordering::Relaxed);
            }
        })?;
        Ok(Self { number, parcels, backlog, stream })
    }

    fn post(&self, parcel: Parcel, weight: usize) {
        if self.backlog.fetch_add(weight + WRAPPING, Ordering::Relaxed) > limits::BACKLOG {
            // It may call again, and start from a snapshot.
            let _ = self.stream.shutdown(Shutdown::Both);
        } else {
            // A writer that has gone has shut the socket, which the reader reports.
            let _ = self.parcels.send((parcel, weight + WRAPPING));
        }
    }

    pub fn send(&self, notice: &Notice) {
        self.send_letter(Letter::of(notice));
    }

    pub fn send_letter(&self, letter: Letter) {
        let (Letter::Frames(bytes) | Letter::Step(bytes)) = &letter;
        let weight = bytes.len();
        self.post(Parcel::Letter(letter), weight);
    }

    /// Sends a letter that is slow to make, and that holds on to `weight` bytes until it has been.
    pub fn send_later(&self, weight: usize, make: impl FnOnce() -> Letter + Send + 'static) {
        // One alone must not fill the backlog, or nobody could ever join a large match.
        self.post(Parcel::Later(Box::new(make)), weight.min(limits::BACKLOG / 4 * 3));
    }

    /// Says why, and hangs up.
    pub fn dismiss(&self, reason: String) {
        self.send(&Notice::Dismissed(reason));
        self.post(Parcel::Goodbye, 0);
    }
}
