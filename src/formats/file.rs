use std::borrow::Cow;
use std::io::{self, Read, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::MAX_FILE_MIB;

/// All of the source's bytes, or [`io::ErrorKind::FileTooLarge`] past the limit.
pub fn read(source: impl Read) -> io::Result<Vec<u8>> {
    let limit = MAX_FILE_MIB << 20;
    // Room for a usual position, which would otherwise come in many small reads.
    let mut bytes = Vec::with_capacity(1 << 10);
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    bytes.shrink_to_fit();
    Ok(bytes)
}

/// The text in UTF-8, or in whatever its byte order mark says, and whether any of it was garbled.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let (text, garbled) = if encoding == UTF_8 {
        // `encoding_rs` starts afresh at every bad byte, which takes seconds on a file full of them.
        let text = String::from_utf8_lossy(&bytes[mark..]);
        let garbled = matches!(text, Cow::Owned(_));
        (text, garbled)
    } else {
        encoding.decode_without_bom_handling(&bytes[mark..])
    };
    // A bare CR ends lines only in a file that has no LF.
    let has_bare_cr = !text.contains('\n') && text.contains('\r');
    (if has_bare_cr { text.replace('\r', "\n").into() } else { text }, garbled)
}

/// A link stays a link, and the file that it names is replaced.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let dangling = |_| path.read_link().map(|target| path.with_file_name(target));
    let target = path.canonicalize().or_else(dangling);
    let mut file = atomic_write_file::AtomicWriteFile::open(target.as_deref().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.commit()
}
