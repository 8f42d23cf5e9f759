//! Takes a document's text apart and puts it together, so that one record can be judged alone.

use ron::value::RawValue;
use serde::Deserializer;
use serde::de::{MapAccess, Visitor};

use crate::formats::junk::Junk;
use crate::formats::records::{MAX_LINE_BYTES, line_number};

/// A field, or an item of the document's list.
pub struct Part {
    pub line: usize,
    /// `None` for an item.
    pub key: Option<String>,
    pub value: String,
}

impl Part {
    fn text(&self) -> String {
        let key = self.key.as_ref().map(|key| format!("{key}: ")).unwrap_or_default();
        format!("{key}{},\n", self.value)
    }
}

/// All but the version. A text that is not sound RON gives the parts that stand on a line of their own.
pub fn split<'a>(
    text: &'a str,
    list: Option<&'a str>,
    junk: &'a Junk,
) -> impl Iterator<Item = Part> {
    let whole =
        Some(text).filter(|text| text.len() <= MAX_LINE_BYTES).and_then(|text| parts(text, list));
    let lines = if whole.is_some() { "" } else { text }.lines().zip(1..);
    // Looking for a sign that every record has is far quicker than a parser that fails.
    let lines = lines.filter(move |(line, _)| {
        junk.is_worth_parsing(line)
            && line.len() <= MAX_LINE_BYTES
            && line.contains(if list.is_some() { '(' } else { ':' })
    });
    let on_lines = lines.flat_map(move |(text, line)| {
        let text =
            list.map_or_else(|| format!("({text}\n)"), |list| format!("({list}:[{text}\n])"));
        let parts = parts(&text, list).unwrap_or_default();
        if parts.is_empty() {
            junk.count();
        }
        parts.into_iter().map(move |part| Part { line, ..part })
    });
    whole.into_iter().flatten().chain(on_lines)
}

/// A document of these parts alone.
pub fn join<'a>(parts: impl IntoIterator<Item = &'a Part>, list: Option<&str>) -> String {
    let (fields, items): (Vec<_>, Vec<_>) = parts.into_iter().partition(|part| part.key.is_some());
    let [fields, items] =
        [fields, items].map(|parts| parts.into_iter().map(Part::text).collect::<String>());
    let list = list.map(|list| format!("{list}:[{items}]")).unwrap_or_default();
    format!("(version:0,{fields}{list})")
}

/// Puts parts into a document as we write it. A field that is there already gives way, unless it
/// differs from the text `before`: then the player has chosen anew.
pub fn put_back(
    mut text: String,
    parts: impl Iterator<Item = Part>,
    before: impl Fn() -> String,
) -> String {
    for part in parts {
        let Some(key) = &part.key else {
            let end = text.rfind("\n    ],\n").or(text.find("],\n")).unwrap_or_default();
            let line_end = if text[end..].starts_with(']') { "\n    " } else { "" };
            text.insert_str(end, &format!("\n        {}{line_end}", part.text().trim_end()));
            continue;
        };
        let own = text.split_inclusive('\n').find(|line| line.starts_with(&format!("    {key}: ")));
        match own.map(str::to_owned) {
            Some(own) if before().contains(&own) => {
                text = text.replacen(&own, &format!("    {}", part.text()), 1)
            }
            Some(_) => {}
            None => text.insert_str(text.len() - ")\n".len(), &format!("    {}", part.text())),
        }
    }
    text
}

fn parts(text: &str, list: Option<&str>) -> Option<Vec<Part>> {
    let mut parser = ron::Deserializer::from_str(text).ok()?;
    let fields =
        parser.deserialize_struct("", &[], Fields).ok().filter(|_| parser.end().is_ok())?;
    let (mut parts, mut seen, mut line) = (Vec::new(), text, 1);
    for (key, value) in fields.into_iter().filter(|(key, _)| key != "version") {
        let is_list = Some(&*key) == list;
        for value in if is_list { value.into_rust().ok()? } else { vec![value] } {
            let value = value.trim().get_ron();
            line += line_number(seen, value) - 1;
            seen = &text[value.as_ptr().addr() - text.as_ptr().addr()..];
            parts.push(Part {
                line,
                key: (!is_list).then(|| key.clone()),
                value: value.to_owned(),
            });
        }
    }
    Some(parts)
}

/// Reads a struct whatever its fields are.
struct Fields;

impl<'a> Visitor<'a> for Fields {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("fields")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| fields.next_entry().transpose()).collect()
    }
}
