//! Work that waits for downloads. It goes on whenever it is polled, so a window and a browser need no thread for it.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

use moonkeep_base::{Problem, files};

use crate::address::{Address, link_to};

/// A server that sends nothing for this long is taken to be gone.
const PATIENCE: Duration = Duration::from_secs(30);

/// A platform's way to fetch an address.
pub trait Downloader {
    fn start(&self, url: &str) -> Box<dyn Download>;
}

/// Dropping it ends it.
pub trait Download {
    /// Adds some of what has arrived. It is ready at the end, or with the cause of a failure.
    fn receive(&mut self, into: &mut Vec<u8>) -> Poll<Result<(), String>>;
}

/// For indexes that are folders.
pub struct Offline;

impl Downloader for Offline {
    fn start(&self, _: &str) -> Box<dyn Download> {
        Box::new(Offline)
    }
}

impl Download for Offline {
    fn receive(&mut self, _: &mut Vec<u8>) -> Poll<Result<(), String>> {
        Poll::Ready(Err("this program does not use the network".into()))
    }
}

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Progress {
    /// The file that is being fetched.
    pub file: String,
    pub bytes: u64,
    /// 0 if it is not known.
    pub total: u64,
}

/// Dropping it before its end changes nothing.
pub struct Job<T> {
    work: Pin<Box<dyn Future<Output = Result<T, Problem>>>>,
    progress: Rc<RefCell<Progress>>,
}

impl<T> Job<T> {
    pub(crate) fn new<F: Future<Output = Result<T, Problem>> + 'static>(
        downloader: &Rc<dyn Downloader>,
        total: u64,
        work: impl FnOnce(Fetcher) -> F,
    ) -> Self {
        let progress = Rc::new(RefCell::new(Progress { total, ..Progress::default() }));
        let fetcher = Fetcher { downloader: downloader.clone(), progress: progress.clone() };
        Self { work: Box::pin(work(fetcher)), progress }
    }

    pub fn progress(&self) -> Progress {
        self.progress.borrow().clone()
    }

    /// It must not be polled again once it is ready.
    pub fn poll(&mut self) -> Poll<Result<T, Problem>> {
        self.work.as_mut().poll(&mut Context::from_waker(Waker::noop()))
    }

    pub fn wait(mut self, mut report: impl FnMut(&Progress)) -> Result<T, Problem> {
        loop {
            if let Poll::Ready(result) = self.poll() {
                return result;
            }
            report(&self.progress.borrow());
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

pub(crate) struct Fetcher {
    downloader: Rc<dyn Downloader>,
    progress: Rc<RefCell<Progress>>,
}

impl Fetcher {
    /// A file of an index, of at most `most` bytes.
    pub async fn get(&self, index: &Address, file: &str, most: u64) -> Result<Vec<u8>, Problem> {
        let url = match index {
            Address::Folder(folder) => return files::read(&folder.join(file), most.max(1 << 20)),
            Address::Web(start) => format!("{start}{}", link_to(file)),
        };
        self.progress.borrow_mut().file = file.into();
        let (mut download, mut bytes, mut heard) = (self.downloader.start(&url), Vec::new(), Instant::now());
        let ended = std::future::poll_fn(|_| {
            let before = bytes.len();
            let state = download.receive(&mut bytes);
            self.progress.borrow_mut().bytes += (bytes.len() - before) as u64;
            if bytes.len() > before {
                heard = Instant::now();
            }
            match state {
                _ if bytes.len() as u64 > most => Poll::Ready(Err(format!("it has more than {most} bytes"))),
                Poll::Pending if heard.elapsed() > PATIENCE => Poll::Ready(Err(format!(
                    "the server has sent nothing for {} seconds",
                    PATIENCE.as_secs()
                ))),
                state => state,
            }
        });
        ended.await.map_err(|cause| {
            Problem::new(format!("cannot download {url}: {cause}"))
                .hint("check the address and your connection, and try again")
        })?;
        Ok(bytes)
    }
}
