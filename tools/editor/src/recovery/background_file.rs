//! A small file that is kept up to date off the frame's thread, since a disk is slower than a frame.

use std::path::{Path, PathBuf};

use moonkeep_sim::{Problem, Task, files};

type Contents = Box<dyn FnOnce() -> String + Send>;

pub struct BackgroundFile {
    path: PathBuf,
    writing: Option<Task<Result<(), Problem>>>,
    /// The newest contents, if they came while older ones were being written.
    waiting: Option<Contents>,
}

impl BackgroundFile {
    pub fn new(path: PathBuf) -> BackgroundFile {
        BackgroundFile { path, writing: None, waiting: None }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_behind(&self) -> bool {
        self.writing.is_some() || self.waiting.is_some()
    }

    /// The next [`Self::poll`] begins to write it.
    pub fn set(&mut self, contents: impl FnOnce() -> String + Send + 'static) {
        self.waiting = Some(Box::new(contents));
    }

    pub fn poll(&mut self) -> Result<(), Problem> {
        let finished = self.writing.as_ref().and_then(Task::poll).inspect(|_| self.writing = None);
        if let Some(contents) = self.waiting.take_if(|_| self.writing.is_none()) {
            let path = self.path.clone();
            self.writing = Some(Task::start(move || files::write_whole(&path, contents().as_bytes())));
        }
        finished.unwrap_or(Ok(()))
    }

    /// Returns once the newest contents are on disk.
    pub fn flush(&mut self) -> Result<(), Problem> {
        let older = self.writing.take().and_then(Task::wait).unwrap_or(Ok(()));
        self.waiting.take().map_or(older, |contents| files::write_whole(&self.path, contents().as_bytes()))
    }

    pub fn remove(&mut self) {
        self.waiting = None;
        self.writing.take().and_then(Task::wait);
        // Most often there is none to remove.
        let _ = std::fs::remove_file(&self.path);
    }
}

impl Drop for BackgroundFile {
    fn drop(&mut self) {
        self.flush().unwrap_or_else(|problem| eprintln!("{problem}"));
    }
}
