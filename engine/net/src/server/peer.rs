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
    Bytes(Arc<[u8]>),
    Later(Box<dyn FnOnce() -> Notice + Send>),
    Goodbye,
}

#[derive(Clone)]
pub(super) struct Peer {
    pub number: u64,
    parcels: Sender<(Parcel, usize)>,
    backlog: Arc<AtomicUsize>,
    stream: Arc<TcpStream>,
}

/// A notice as a WebSocket frame, made once for any number of peers.
pub(super) fn frame(notice: &Notice) -> Arc<[u8]> {
    bytes_of(Frame::message(wire::encode(notice), OpCode::Data(Data::Binary), true))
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
            for (parcel, weight) in waiting {
                let (bytes, last) = match parcel {
                    Parcel::Bytes(bytes) => (bytes, false),
                    Parcel::Later(make) => (frame(&make()), false),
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
        self.send_bytes(frame(notice));
    }

    pub fn send_bytes(&self, bytes: Arc<[u8]>) {
        let weight = bytes.len();
        self.post(Parcel::Bytes(bytes), weight);
    }

    /// Sends a notice that is slow to make, and that holds on to `weight` bytes until it has been.
    pub fn send_later(&self, weight: usize, make: impl FnOnce() -> Notice + Send + 'static) {
        self.post(Parcel::Later(Box::new(make)), weight);
    }

    /// Says why, and hangs up.
    pub fn dismiss(&self, reason: String) {
        self.send(&Notice::Dismissed(reason));
        self.post(Parcel::Goodbye, 0);
    }
}
