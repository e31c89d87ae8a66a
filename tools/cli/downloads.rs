//! The desktop's way to download.

use std::io::Read;
use std::sync::LazyLock;
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::task::Poll;
use std::time::Duration;

use moonkeep_sharing::{Download, Downloader};
use ureq::tls::{Certificate, RootCerts, TlsConfig};

const CHUNK: usize = 64 << 10;
/// So many chunks may wait for the next poll.
const WAITING: usize = 64;

/// The system's, or those of `SSL_CERT_FILE`, as for a match's WebSocket.
static AUTHORITIES: LazyLock<RootCerts> = LazyLock::new(|| {
    let found = rustls_native_certs::load_native_certs().certs;
    found.iter().map(|each| Certificate::from_der(each).to_owned()).into()
});

pub struct Http;

/// An empty chunk is the end.
struct Chunks(Receiver<Result<Vec<u8>, String>>);

impl Downloader for Http {
    fn start(&self, url: &str) -> Box<dyn Download> {
        let (url, (sender, receiver)) = (url.to_owned(), sync_channel(WAITING));
        std::thread::spawn(move || fetch(&url, &sender).map_err(|cause| sender.send(Err(cause))));
        Box::new(Chunks(receiver))
    }
}

fn fetch(url: &str, chunks: &SyncSender<Result<Vec<u8>, String>>) -> Result<(), String> {
    #[allow(deprecated, reason = "the WebSockets use it, and the other provider takes minutes to build")]
    let provider = rustls::crypto::ring::default_provider().into();
    let tls = TlsConfig::builder()
        .root_certs(AUTHORITIES.clone())
        .unversioned_rustls_crypto_provider(provider)
        .build();
    // Whoever polls gives up on silence far sooner. This only ends the thread.
    let config =
        ureq::config::Config::builder().tls_config(tls).timeout_global(Some(Duration::from_secs(6 * 3600)));
    let request = config.build().new_agent().get(url);
    let response = request.header("Cache-Control", "no-cache").call().map_err(|error| match error {
        ureq::Error::StatusCode(404) => "the server has no such file (404)".into(),
        ureq::Error::StatusCode(status) => format!("the server refused, with status {status}"),
        ureq::Error::Io(error) => match error.get_ref().and_then(|cause| cause.downcast_ref()) {
            Some(rustls::Error::InvalidCertificate(fault)) => distrust(fault),
            _ => format!("the server cannot be reached: {error}"),
        },
        other => other.to_string(),
    })?;
    let (mut body, mut chunk) = (response.into_body().into_reader(), vec![0; CHUNK]);
    loop {
        let length = body.read(&mut chunk).map_err(|error| format!("it was cut short: {error}"))?;
        if chunks.send(Ok(chunk[..length].to_vec())).is_err() || length == 0 {
            return Ok(());
        }
    }
}

fn distrust(fault: &rustls::CertificateError) -> String {
    match fault {
        rustls::CertificateError::UnknownIssuer => {
            "the server's certificate is from no authority that this system \
            trusts; to trust your own, set SSL_CERT_FILE to its file"
                .into()
        }
        other => format!("the server's certificate is not valid: {other}"),
    }
}

impl Download for Chunks {
    fn receive(&mut self, into: &mut Vec<u8>) -> Poll<Result<(), String>> {
        for _ in 0..WAITING {
            match self.0.try_recv() {
                Ok(Ok(chunk)) if !chunk.is_empty() => into.extend(chunk),
                Ok(end) => return Poll::Ready(end.map(drop)),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => return Poll::Ready(Err("it has stopped".into())),
            }
        }
        Poll::Pending
    }
}
