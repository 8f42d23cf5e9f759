//! Splits the settings text into fields and joins them again, so that each field can be validated
//! separately.

use ron::value::RawValue;
use serde::Deserializer;
use serde::de::{MapAccess, Visitor};

use crate::formats::ron_lines::{MAX_LINE_BYTES, MOST_FAILURES, line_number};

pub struct Field {
    pub line: usize,
    pub key: String,
    pub value: String,
}

impl Field {
    fn text(&self) -> String {
        format!("{}: {},\n", self.key, self.value)
    }
}

/// Returns every field except the version. If the text isn't valid RON, it's parsed line by line to
/// recover the fields that fit on one line.
pub fn split(text: &str) -> Vec<Field> {
    let text = &text[..text.floor_char_boundary(MAX_LINE_BYTES)];
    fields(text).unwrap_or_else(|| {
        let lines = text.lines().zip(1..).filter(|(line, _)| line.contains(':'));
        let on_line = |(text, line)| {
            let found = fields(&format!("({text}\n)")).unwrap_or_default();
            found.into_iter().map(move |field| Field { line, ..field })
        };
        lines.take(MOST_FAILURES).flat_map(on_line).collect()
    })
}

/// Builds a RON document from these fields.
pub fn join<'a>(fields: impl IntoIterator<Item = &'a Field>) -> String {
    format!("({})", fields.into_iter().map(Field::text).collect::<String>())
}

/// Restores unrecognised fields to newly serialised settings. Each one replaces the field of the
/// same name, unless that field differs from `before` because the player has just changed it.
pub fn put_back(mut text: String, fields: impl Iterator<Item = Field>, before: &str) -> String {
    for field in fields {
        let (start, line) = (format!("    {}: ", field.key), format!("    {}", field.text()));
        match text.split_inclusive('\n').find(|own| own.starts_with(&start)).map(str::to_owned) {
            Some(own) if before.contains(&own) => text = text.replacen(&own, &line, 1),
            Some(_) => {}
            None => text.insert_str(text.len() - ")\n".len(), &line),
        }
    }
    text
}

fn fields(text: &str) -> Option<Vec<Field>> {
    let mut parser = ron::Deserializer::from_str(text).ok()?;
    let found =
        parser.deserialize_struct("", &[], AnyFields).ok().filter(|_| parser.end().is_ok())?;
    let (mut seen, mut line) = (text, 1);
    let fields = found.into_iter().filter(|(key, _)| key != "version").map(|(key, value)| {
        let value = value.trim().get_ron();
        line += line_number(seen, value) - 1;
        seen = &text[value.as_ptr().addr() - text.as_ptr().addr()..];
        Field { line, key, value: value.to_owned() }
    });
    Some(fields.take(MOST_FAILURES).collect())
}

/// A visitor that accepts a struct with any fields, and keeps their values as raw text.
struct AnyFields;

impl<'a> Visitor<'a> for AnyFields {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("fields")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| fields.next_entry().transpose()).collect()
    }
}
