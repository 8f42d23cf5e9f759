use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;

use crate::text;

/// A value on one line.
pub fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, SafeInTerminals))?;
    writeln!(out)
}

/// JSON itself escapes only the controls below the space, and a terminal obeys more than those.
struct SafeInTerminals;

impl Formatter for SafeInTerminals {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        fragment.split_inclusive(text::steers).try_for_each(|run| {
            match run.char_indices().next_back() {
                Some((at, last)) if text::steers(last) => {
                    write!(out, "{}\\u{:04x}", &run[..at], u32::from(last))
                }
                _ => out.write_all(run.as_bytes()),
            }
        })
    }
}
