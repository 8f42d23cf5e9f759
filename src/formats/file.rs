//! Basic file handling: size-limited reads, text decoding and atomic writes.

use std::borrow::Cow;
use std::io::{self, Read, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::MAX_FILE_MIB;

/// Reads the whole source, failing with [`io::ErrorKind::FileTooLarge`] if it exceeds the limit.
pub fn read(source: impl Read) -> io::Result<Vec<u8>> {
    let limit = MAX_FILE_MIB << 20;
    // Reserve enough for a typical position, which would otherwise take many small reads.
    let mut bytes = Vec::with_capacity(1 << 10);
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    bytes.shrink_to_fit();
    Ok(bytes)
}

/// Decodes text as UTF-8, unless a byte order mark says otherwise. Also returns whether any bytes
/// were invalid.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let (text, garbled) = if encoding == UTF_8 {
        // Avoid `encoding_rs` here: it restarts at every invalid byte, which can take seconds.
        let text = String::from_utf8_lossy(&bytes[mark..]);
        let garbled = matches!(text, Cow::Owned(_));
        (text, garbled)
    } else {
        encoding.decode_without_bom_handling(&bytes[mark..])
    };
    // Treat a bare CR as a line ending only if the file contains no LF.
    let has_bare_cr = !text.contains('\n') && text.contains('\r');
    (if has_bare_cr { text.replace('\r', "\n").into() } else { text }, garbled)
}

/// Replaces a file atomically. If `path` is a symlink, its target is replaced and the link is kept.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let dangling = |_| path.read_link().map(|target| path.with_file_name(target));
    let target = path.canonicalize().or_else(dangling);
    let mut file = atomic_write_file::AtomicWriteFile::open(target.as_deref().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.commit()
}
