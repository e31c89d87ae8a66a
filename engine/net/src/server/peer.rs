//! The way to one client. Sending never waits: a thread of the client's own does the writing.

use std::io::Write;
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;

use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::protocol::Notice;
use crate::{limits, wire};

/// What a queued packet weighs besides its bytes.
const OVERHEAD: usize = 64;

enum Job {
    Packet(Packet),
    Later(Box<dyn FnOnce() -> Packet + Send>),
    Goodbye,
}

#[derive(Clone)]
pub(super) struct Peer {
    pub number: u64,
    jobs: Sender<(Job, usize)>,
    backlog: Arc<AtomicUsize>,
    stream: Arc<TcpStream>,
}

/// What to send, made once for any number of peers.
#[derive(Clone)]
pub(super) enum Packet {
    /// Whole WebSocket frames.
    Frames(Arc<[u8]>),
    /// JSON for the connection's stream. Nothing secret goes there, since a length could give it away.
    Step(Arc<[u8]>),
}

impl Packet {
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
        let (jobs, waiting) = channel::<(Job, usize)>();
        let (backlog, out) = (Arc::new(AtomicUsize::new(0)), stream.clone());
        let left = backlog.clone();
        std::thread::Builder::new().spawn(move || {
            let mut steps = wire::Writer::default();
            for (job, weight) in waiting {
                let (bytes, last) = match job {
                    Job::Packet(packet) => (packet.into_frames(&mut steps), false),
                    // The allocator would keep a snapshot's JSON for as long as the thread that made it lives.
                    Job::Later(make) if weight > OVERHEAD => {
                        match std::thread::Builder::new().spawn(make).map(JoinHandle::join) {
                            Ok(Ok(packet)) => (packet.into_frames(&mut steps), false),
                            _ => (bytes_of(Frame::close(None)), true),
                        }
                    }
                    Job::Later(make) => (make().into_frames(&mut steps), false),
                    Job::Goodbye => (bytes_of(Frame::close(None)), true),
                };
                let failed = (&*out).write_all(&bytes).is_err();
                if failed || last {
                    return drop(out.shutdown(if failed { Shutdown::Both } else { Shutdown::Write }));
                }
                left.fetch_sub(weight, Ordering::Relaxed);
            }
        })?;
        Ok(Self { number, jobs, backlog, stream })
    }

    fn post(&self, job: Job, weight: usize) {
        if self.backlog.fetch_add(weight + OVERHEAD, Ordering::Relaxed) > limits::BACKLOG {
            // It may call again, and start from a snapshot.
            let _ = self.stream.shutdown(Shutdown::Both);
        } else {
            // A writer that has gone has shut the socket, which the reader reports.
            let _ = self.jobs.send((job, weight + OVERHEAD));
        }
    }

    pub fn send(&self, notice: &Notice) {
        self.send_packet(Packet::of(notice));
    }

    pub fn send_packet(&self, packet: Packet) {
        let (Packet::Frames(bytes) | Packet::Step(bytes)) = &packet;
        let weight = bytes.len();
        self.post(Job::Packet(packet), weight);
    }

    /// Sends a packet that is slow to make, and that holds on to `weight` bytes until it has been.
    pub fn send_later(&self, weight: usize, make: impl FnOnce() -> Packet + Send + 'static) {
        // One alone must not fill the backlog, or nobody could ever join a large match.
        self.post(Job::Later(Box::new(make)), weight.min(limits::BACKLOG / 4 * 3));
    }

    /// Says why, and hangs up.
    pub fn dismiss(&self, reason: String) {
        self.send(&Notice::Dismissed(reason));
        self.post(Job::Goodbye, 0);
    }
}
