//! Small files that are read whole and replaced whole, under the lock.

use std::fs::File;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::data_dir::{reading, version, write_atomically};
use super::parts::{self, Part};
use super::sieve::Sieved;
use super::{DataDir, FileKind, Notice, StoreError, Unknown};
use crate::formats::junk::Junk;
use crate::formats::records::RecordError;
use crate::formats::stored::InvalidError;

pub trait Document: Migrate + Default + PartialEq + Clone {
    const KIND: FileKind;
    /// The field that lists its records. Without one, its fields are the records.
    const LIST: Option<&str>;
    type Stored: Serialize + DeserializeOwned;

    fn store(&self) -> Self::Stored;

    fn restore(stored: Self::Stored) -> Result<Self, InvalidError>;

    /// Hears that its file is missing or damaged, before that is written again.
    fn note_loss(_dir: &DataDir) {}

    /// Takes back what was `known` before its file vanished or was damaged.
    fn recover(&mut self, known: &Self) {
        if *self == Self::default() {
            self.clone_from(known);
        }
    }
}

/// Implemented in `migrations.rs`.
pub trait Migrate {
    /// Works out what a file of an older `version` did not hold.
    fn migrate(&mut self, _version: u64, _dir: &DataDir) {}
}

/// What a [`List`] holds.
pub trait Record: Serialize + DeserializeOwned + PartialEq + Clone {
    const KIND: FileKind;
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
#[serde(deny_unknown_fields)]
pub struct StoredList<R> {
    pub version: u64,
    pub records: Vec<R>,
}

impl<R: Record> Document for List<R>
where
    Self: Migrate,
{
    const KIND: FileKind = R::KIND;
    const LIST: Option<&str> = Some("records");
    type Stored = StoredList<R>;

    fn store(&self) -> StoredList<R> {
        StoredList { version: R::KIND.version(), records: self.0.clone() }
    }

    fn restore(stored: StoredList<R>) -> Result<Self, InvalidError> {
        Ok(Self(stored.records))
    }
}

/// A document, and what else its file held.
#[derive(Default)]
struct ParsedDocument<D> {
    document: D,
    /// With the name in each that this release does not know.
    unknown: Vec<(Part, String)>,
    /// What was read, if the file is damaged.
    damaged: Option<Sieved>,
    /// The file has to be written again, whatever is changed.
    is_stale: bool,
}

/// A sound file as it was last read or written, so that the same bytes are not parsed again.
pub(super) struct Snapshot<D> {
    bytes: Vec<u8>,
    document: D,
}

impl DataDir {
    /// A file that is damaged or of an older version is written again, where that can be done.
    pub fn read<D: Document>(&self) -> Result<D, StoreError> {
        self.read_known(None, &mut None)
    }

    /// What was `known` to be in the file makes up for what it has lost since.
    pub(super) fn read_known<D: Document>(
        &self,
        known: Option<&D>,
        last: &mut Option<Snapshot<D>>,
    ) -> Result<D, StoreError> {
        let path = self.path(D::KIND)?;
        let loaded = self.load(&path, known, last)?;
        match loaded.is_stale.then(|| self.update(known, |_| {})) {
            Some(Ok(document)) => return Ok(document),
            _ if loaded.damaged.is_some() => self.note_damage(&path, None),
            _ => {}
        }
        Ok(loaded.document)
    }

    /// What can be read, with nothing mended.
    pub fn peek<D: Document>(&self) -> Option<D> {
        Some(self.load(&self.path(D::KIND).ok()?, None, &mut None).ok()?.document)
    }

    /// Reads the file again under the lock, changes it, and writes it atomically, so that what
    /// another copy of the game stored meanwhile is kept.
    pub(super) fn update<D: Document>(
        &self,
        known: Option<&D>,
        change: impl FnOnce(&mut D),
    ) -> Result<D, StoreError> {
        self.update_since(known, &mut None, change)
    }

    pub(super) fn update_since<D: Document>(
        &self,
        known: Option<&D>,
        last: &mut Option<Snapshot<D>>,
        change: impl FnOnce(&mut D),
    ) -> Result<D, StoreError> {
        let (path, _lock) = (self.path(D::KIND)?, self.lock()?);
        let ParsedDocument { document: before, unknown, damaged, is_stale } =
            self.load(&path, known, last)?;
        if let Some(read) = &damaged {
            self.keep_aside(&path, read)?;
        }
        let mut document = before.clone();
        change(&mut document);
        if is_stale || document != before {
            let is_whole = unknown.is_empty();
            let unknown = unknown.into_iter().map(|(part, _)| part);
            let text = parts::put_back(write(&document), unknown, || write(&before));
            write_atomically(&path, text.as_bytes())?;
            *last = is_whole.then(|| Snapshot { bytes: text.into(), document: document.clone() });
        }
        Ok(document)
    }

    fn load<D: Document>(
        &self,
        path: &Path,
        known: Option<&D>,
        last: &mut Option<Snapshot<D>>,
    ) -> Result<ParsedDocument<D>, StoreError> {
        let Some(read) = reading(path, || Sieved::read(&File::open(path)?, D::KIND))? else {
            D::note_loss(self);
            let document = known.cloned().unwrap_or_default();
            return Ok(ParsedDocument {
                document,
                is_stale: known.is_some(),
                ..ParsedDocument::default()
            });
        };
        if let Some(last) =
            last.as_ref().filter(|last| last.bytes == read.bytes && !read.is_partial)
        {
            return Ok(ParsedDocument {
                document: last.document.clone(),
                ..ParsedDocument::default()
            });
        }
        let (text, garbled) = read.text();
        let version = version(D::KIND, path, &text)?;
        let (mut document, unknown, is_damaged) = match parse::<D>(&text) {
            Ok(document) => (document, Vec::new(), false),
            Err(error) => salvage(&text, error),
        };
        // One is news enough, and a newer release may have left thousands.
        if let Some((Part { line, key, .. }, name)) = unknown.first() {
            let name = key.iter().filter(|&key| key != name).chain([name]).cloned();
            let name = name.collect::<Vec<_>>().join(": ");
            self.tell(Notice::Unknown(Unknown { file: path.to_owned(), line: *line, name }));
        }
        if !is_damaged && !garbled && unknown.is_empty() && version == D::KIND.version() {
            *last = Some(Snapshot { bytes: read.bytes, document: document.clone() });
            return Ok(ParsedDocument { document, ..ParsedDocument::default() });
        }
        let damaged = (is_damaged || garbled).then_some(read);
        if damaged.is_some() {
            D::note_loss(self);
            known.into_iter().for_each(|known| document.recover(known));
        }
        document.migrate(version, self);
        let is_stale = damaged.is_some() || version < D::KIND.version();
        Ok(ParsedDocument { document, unknown, damaged, is_stale })
    }
}

fn write<D: Document>(document: &D) -> String {
    let layout = ron::ser::PrettyConfig::new().depth_limit(1 + usize::from(D::LIST.is_some()));
    ron::ser::to_string_pretty(&document.store(), layout).expect("stored types are plain data")
        + "\n"
}

fn parse<D: Document>(text: &str) -> Result<D, RecordError> {
    let stored = ron::from_str(text).map_err(|error| RecordError::of(&error.code, text))?;
    D::restore(stored).map_err(|_| RecordError::Damaged)
}

/// The records that parse, those that this release does not know, and whether there were others.
fn salvage<D: Document>(text: &str, error: RecordError) -> (D, Vec<(Part, String)>, bool) {
    let (mut sound, mut unknown, mut is_damaged) =
        (Vec::<Part>::new(), Vec::new(), error == RecordError::Damaged);
    let junk = Junk::default();
    for part in parts::split(text, D::LIST, &junk) {
        if !junk.is_worth_parsing(&part.value) {
            continue;
        }
        let is_repeated = part.key.is_some() && sound.iter().any(|other| other.key == part.key);
        match parse::<D>(&parts::join([&part], D::LIST)) {
            Ok(_) if !is_repeated => {
                sound.push(part);
                continue;
            }
            Err(RecordError::Unknown(name)) => unknown.push((part, name)),
            _ => is_damaged = true,
        }
        junk.count();
    }
    let document = parse(&parts::join(&sound, D::LIST));
    (
        document.clone().unwrap_or_default(),
        unknown,
        is_damaged || document.is_err() || junk.is_given_up(),
    )
}
