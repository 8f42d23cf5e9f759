use std::cell::LazyCell;

use super::document::Snapshot;
use super::{DataDir, Document, StoreError};

/// A document as this copy of the game sees it, changes that are not yet saved included.
pub struct Cached<D> {
    pub value: D,
    /// Whether its file has been there, so that the value can make up for a loss of it.
    was_stored: bool,
    last: Option<Snapshot<D>>,
}

/// One that may still be being read. Its first use waits for that.
pub type Early<D> = LazyCell<Cached<D>, Box<dyn FnOnce() -> Cached<D>>>;

impl<D: Document> Cached<D> {
    pub fn open(dir: &DataDir) -> Self {
        let mut cached = Self { value: D::default(), was_stored: false, last: None };
        cached.value = dir.report(cached.read(dir)).unwrap_or_default();
        cached
    }

    /// A large file is read while the window opens. Only there is it worth a thread.
    pub fn open_early(dir: &DataDir) -> Early<D>
    where
        D: Send + 'static,
    {
        let dir = dir.clone();
        if dir.timeout.is_none() {
            let cached = Self::open(&dir);
            let early = Early::new(Box::new(|| cached));
            LazyCell::force(&early);
            return early;
        }
        let reading = std::thread::spawn(move || Self::open(&dir));
        Early::new(Box::new(|| reading.join().expect("reading does not panic")))
    }

    pub fn has_vanished(&self, dir: &DataDir) -> bool {
        self.was_stored && !exists::<D>(dir)
    }

    /// What the file holds now.
    pub fn read(&mut self, dir: &DataDir) -> Result<D, StoreError> {
        let read = dir.read_known(self.was_stored.then_some(&self.value), &mut self.last)?;
        self.was_stored |= read != D::default();
        Ok(read)
    }

    /// Makes the change in the file, and returns what that holds now.
    pub fn write(&mut self, dir: &DataDir, change: impl FnOnce(&mut D)) -> Result<D, StoreError> {
        let written =
            dir.update_since(self.was_stored.then_some(&self.value), &mut self.last, change)?;
        self.was_stored |= written != D::default();
        Ok(written)
    }
}

fn exists<D: Document>(dir: &DataDir) -> bool {
    dir.path(D::KIND).is_ok_and(|path| path.exists())
}
