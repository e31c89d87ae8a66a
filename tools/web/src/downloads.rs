//! The browser's way to download.

use std::task::Poll;

use moonkeep_sharing::{Download, Downloader};

use crate::page::Socket;

pub struct Fetch;

impl Downloader for Fetch {
    fn start(&self, url: &str) -> Box<dyn Download> {
        Box::new(Socket::download(url))
    }
}

/// It closes with the cause of a failure, or with nothing.
impl Download for Socket {
    fn receive(&mut self, into: &mut Vec<u8>) -> Poll<Result<(), String>> {
        while let Some(mut bytes) = self.take() {
            match bytes.pop() {
                Some(1) => into.extend(bytes),
                _ if bytes.is_empty() => return Poll::Ready(Ok(())),
                _ => return Poll::Ready(Err(String::from_utf8_lossy(&bytes).into_owned())),
            }
        }
        Poll::Pending
    }
}
