use super::document::Snapshot;
use super::{DataDir, Document, StoreError};

/// A document as this copy of the game sees it, changes that are not yet saved included.
#[derive(Default)]
pub struct Cached<D> {
    pub value: D,
    /// Whether its file has been there, so that the value can make up for a loss of it.
    was_stored: bool,
    last: Option<Snapshot<D>>,
}

impl<D: Document> Cached<D> {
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
