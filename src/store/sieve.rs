//! Reads a stored file without the long stretches of junk in it, which would take seconds to refuse.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use super::FileKind;
use crate::formats::{self, MAX_FILE_MIB};

/// Up to this size, even junk is read quickly.
const SMALL_BYTES: u64 = 1 << 20;
const STRETCH_BYTES: u64 = 256 << 10;
/// Room for a few of the longest records, and for a few rows of the widest board in UTF-16.
const SAMPLE_BYTES: u64 = 4 << 10;

#[derive(Default)]
pub struct Sieved {
    pub bytes: Vec<u8>,
    /// Junk was left out.
    pub is_partial: bool,
}

impl Sieved {
    pub fn read(file: &File, kind: FileKind) -> io::Result<Self> {
        if kind != FileKind::History && file.metadata()?.len() > MAX_FILE_MIB << 20 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        Self::by_signs(file, kind.signs())
    }

    /// The first stretch, and each other that has one of the `signs` of a record at either end.
    pub fn by_signs(file: &File, signs: &[&str]) -> io::Result<Self> {
        let length = file.metadata()?.len();
        if length <= SMALL_BYTES {
            return Ok(Self { bytes: formats::read(file)?, is_partial: false });
        }
        let has_sign_before = |end: u64| {
            let mut sample = Vec::new();
            read_part(file, end - SAMPLE_BYTES, SAMPLE_BYTES, &mut sample)?;
            // This reads UTF-16 too.
            sample.retain(|byte| (1..128).contains(byte));
            let sample = String::from_utf8_lossy(&sample);
            io::Result::Ok(signs.iter().any(|sign| sample.contains(sign)))
        };
        let (mut sieved, mut begins_well) = (Self::default(), true);
        for start in (0..length).step_by(STRETCH_BYTES as usize) {
            let end = length.min(start + STRETCH_BYTES);
            let ends_well = has_sign_before(end)?;
            if std::mem::replace(&mut begins_well, ends_well) || ends_well {
                read_part(file, start, end - start, &mut sieved.bytes)?;
            } else {
                sieved.is_partial = true;
            }
        }
        Ok(sieved)
    }

    /// And whether any of the file was garbled or left out.
    pub fn text(&self) -> (Cow<'_, str>, bool) {
        let (text, garbled) = formats::decode(&self.bytes);
        (text, garbled || self.is_partial)
    }
}

fn read_part(mut file: &File, start: u64, length: u64, onto: &mut Vec<u8>) -> io::Result<()> {
    file.seek(SeekFrom::Start(start))?;
    onto.reserve(length as usize);
    file.take(length).read_to_end(onto).map(drop)
}
