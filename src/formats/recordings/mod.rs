//! The files of other Minesweeper programs. Stored results, times and counts are never read: they can be wrong.

pub mod avf;
mod bytes;
pub mod evf;
pub mod evf_writer;
pub mod mbf;
pub mod mvf;
pub mod rawvf;
pub mod rmv;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::MAX_NAME_BYTES;
use crate::replay::Recording;

/// The side of a cell wherever a format does not store it.
const USUAL_CELL_PX: std::num::NonZeroU16 = std::num::NonZeroU16::new(16).expect("it is not zero");

/// A recording, and who played it.
pub type Recorded = (Recording, String);

/// A name in UTF-8 or in the recording machine's code page. A short one may come out wrong.
fn name(bytes: &[u8]) -> String {
    let (kept, cut) = bytes.split_at(bytes.len().min(MAX_NAME_BYTES));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(kept, cut.is_empty());
    let name = detector.guess(None, Utf8Detection::Allow).decode(kept).0;
    name[..name.floor_char_boundary(MAX_NAME_BYTES)].trim().to_owned()
}
