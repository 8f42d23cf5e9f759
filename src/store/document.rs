//! Small files that are read whole and replaced whole. Each keeps a record to a line, so that
//! damage to one line costs no other.

use std::fs::File;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::data_dir::{VERSION, reading, refuse_newer, write_atomically};
use super::{Store, StoreError};
use crate::formats::{self, ron_lines};

pub trait Document: Default + PartialEq + Clone {
    const FILE: &str;
    /// How deep the records lie, and so where the writer stops breaking lines.
    const RECORD_DEPTH: usize;

    fn stored(&self) -> impl Serialize;

    /// `None` unless all of the text is sound.
    fn parse(text: &str) -> Option<Self>;

    /// What can be read of a damaged file's lines.
    fn salvage<'a>(lines: impl Iterator<Item = &'a str>) -> Self;

    /// Takes back what was `known` before its file vanished or was damaged.
    fn recover(&mut self, known: &Self) {
        if *self == Self::default() {
            self.clone_from(known);
        }
    }
}

/// What a [`List`] holds.
pub trait Record: Serialize + DeserializeOwned + PartialEq + Clone {
    const FILE: &str;
}

/// A document that is nothing but its records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List<R>(pub Vec<R>);

impl<R> Default for List<R> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

#[derive(Serialize, Deserialize)]
struct StoredList<Records> {
    version: u32,
    records: Records,
}

impl<R: Record> Document for List<R> {
    const FILE: &str = R::FILE;
    const RECORD_DEPTH: usize = 2;

    fn stored(&self) -> impl Serialize {
        StoredList { version: VERSION, records: &self.0 }
    }

    fn parse(text: &str) -> Option<Self> {
        ron::from_str(text).ok().map(|StoredList { records, .. }| Self(records))
    }

    fn salvage<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        Self(lines.filter_map(ron_lines::items).flatten().collect())
    }
}

/// A document, and its file's bytes if they were damaged.
type Loaded<D> = (D, Option<Vec<u8>>);

impl Store {
    pub fn read<D: Document>(&mut self) -> Result<D, StoreError> {
        let path = self.path(D::FILE)?;
        let (document, is_damaged) =
            load(&path).map(|(document, bytes)| (document, bytes.is_some()))?;
        if !is_damaged {
            return Ok(document);
        }
        Ok(self.update(|_: &mut D| {}).unwrap_or_else(|_| {
            self.note_damage(&path, None);
            document
        }))
    }

    pub fn has<D: Document>(&self) -> bool {
        self.path(D::FILE).is_ok_and(|path| path.exists())
    }

    pub fn is_damaged<D: Document>(&self) -> bool {
        self.path(D::FILE).and_then(|path| load::<D>(&path)).is_ok_and(|(_, bytes)| bytes.is_some())
    }

    /// What can be read, with nothing mended and nothing reported.
    pub fn peek<D: Document>(&self) -> Option<D> {
        Some(load(&self.path(D::FILE).ok()?).ok()?.0)
    }

    /// Reads the file again under the lock, changes it, and writes it atomically, so that what
    /// another copy of the game stored meanwhile is kept.
    pub fn update<D: Document>(&mut self, change: impl FnOnce(&mut D)) -> Result<D, StoreError> {
        let path = self.path(D::FILE)?;
        let _lock = self.lock()?;
        let (before, damaged) = load::<D>(&path)?;
        if let Some(bytes) = &damaged {
            self.keep_aside(&path, bytes)?;
        }
        let mut document = before.clone();
        change(&mut document);
        if damaged.is_some() || document != before {
            let layout = ron::ser::PrettyConfig::new().depth_limit(D::RECORD_DEPTH);
            let text = ron::ser::to_string_pretty(&document.stored(), layout)
                .expect("stored types are plain data");
            write_atomically(&path, (text + "\n").as_bytes())?;
        }
        Ok(document)
    }
}

fn load<D: Document>(path: &Path) -> Result<Loaded<D>, StoreError> {
    let Some(bytes) = reading(path, || formats::read(File::open(path)?))? else {
        return Ok((D::default(), None));
    };
    let (text, garbled) = formats::decode(&bytes);
    refuse_newer(path, &text)?;
    if let Some(document) = D::parse(&text).filter(|_| !garbled) {
        return Ok((document, None));
    }
    Ok((D::salvage(ron_lines::records(&text)), Some(bytes)))
}
