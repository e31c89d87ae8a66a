//! A bad network between clients and a server.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

pub struct Proxy {
    pub address: SocketAddr,
    server: Arc<Mutex<SocketAddr>>,
    streams: Arc<Mutex<Vec<TcpStream>>>,
}

impl Proxy {
    /// Each way, bytes take `delay` milliseconds and up to `jitter` more.
    pub fn start(server: SocketAddr, delay: u64, jitter: u64) -> Proxy {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (server, streams) = (Arc::new(Mutex::new(server)), Arc::new(Mutex::new(Vec::new())));
        let proxy = Proxy {
            address: listener.local_addr().unwrap(),
            server: server.clone(),
            streams: streams.clone(),
        };
        std::thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let Ok(far) = TcpStream::connect(*server.lock().unwrap()) else { continue };
                carry(near.try_clone().unwrap(), far.try_clone().unwrap(), delay, jitter);
                carry(far.try_clone().unwrap(), near.try_clone().unwrap(), delay, jitter);
                streams.lock().unwrap().extend([near, far]);
            }
        });
        proxy
    }

    /// Sends new connections to another server.
    pub fn lead_to(&self, server: SocketAddr) {
        *self.server.lock().unwrap() = server;
    }

    /// Cuts every connection, and loses what was on its way.
    pub fn cut(&self) {
        self.streams.lock().unwrap().drain(..).for_each(|stream| drop(stream.shutdown(Shutdown::Both)));
    }
}

fn carry(mut from: TcpStream, mut to: TcpStream, delay: u64, jitter: u64) {
    let (sender, receiver) = channel();
    to.set_nodelay(true).unwrap();
    std::thread::spawn(move || {
        let (mut buffer, mut dice) = (vec![0; 1 << 16], crate::fuzz::Dice(7));
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            let wait = Duration::from_millis(delay + dice.below(jitter as usize + 1) as u64);
            let _ = sender.send((Instant::now() + wait, buffer[..count].to_vec()));
        }
    });
    std::thread::spawn(move || {
        for (due, bytes) in receiver {
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            let _ = to.write_all(&bytes);
        }
        let _ = to.shutdown(Shutdown::Both);
    });
}
