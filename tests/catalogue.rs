//! Checks the translations against the English catalogue, and the English catalogue against the
//! source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

type Variables = BTreeSet<String>;

fn entries(dir: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    let dir = Path::new(env!("CARGO_MANIFEST_DIR")).join(dir);
    fs::read_dir(dir).expect("a directory").map(|entry| entry.expect("an entry").path())
}

/// Collects a pattern's variables. All of them go into `used`, and the printed ones also into
/// `shown`.
fn collect(pattern: &Pattern<&str>, shown: &mut Variables, used: &mut Variables) {
    let name = |inline: &InlineExpression<&str>| match inline {
        InlineExpression::VariableReference { id } => Some(id.name.to_owned()),
        _ => None,
    };
    for element in &pattern.elements {
        match element {
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                shown.extend(name(inline));
                used.extend(name(inline));
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                used.extend(name(selector));
                variants.iter().for_each(|variant| collect(&variant.value, shown, used));
            }
            PatternElement::TextElement { .. } => {}
        }
    }
}

/// Maps each message id to two sets: the variables that it prints and all those that it uses.
fn messages(language: &Path) -> BTreeMap<String, [Variables; 2]> {
    let text = fs::read_to_string(language.join("minesweeper.ftl")).expect("a catalogue");
    let resource = fluent_syntax::parser::parse(text.as_str())
        .unwrap_or_else(|(_, errors)| panic!("{language:?}: {errors:?}"));
    let mut messages = BTreeMap::new();
    for entry in &resource.body {
        if let Entry::Message(message) = entry {
            let [mut shown, mut used] = <[Variables; 2]>::default();
            collect(message.value.as_ref().expect("a value"), &mut shown, &mut used);
            assert!(
                messages.insert(message.id.name.to_owned(), [shown, used]).is_none(),
                "{} twice",
                message.id.name
            );
        }
    }
    messages
}

fn english() -> BTreeMap<String, [Variables; 2]> {
    messages(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/i18n/en"))
}

fn source(path: PathBuf) -> String {
    if path.is_dir() {
        entries(path).map(source).collect()
    } else {
        fs::read_to_string(path).expect("source")
    }
}

#[test]
fn every_language_has_every_message_and_no_other() {
    let english = english();
    assert!(entries("assets/i18n").count() >= 6);
    for language in entries("assets/i18n") {
        let theirs = messages(&language);
        let (ours, ids): (BTreeSet<_>, BTreeSet<_>) =
            (english.keys().collect(), theirs.keys().collect());
        let odd: Vec<_> = ours.symmetric_difference(&ids).collect();
        assert!(odd.is_empty(), "{language:?} lacks or adds {odd:?}");
        for (id, [shown, given]) in &english {
            let used = &theirs[id][1];
            assert!(
                used.is_subset(given) && shown.is_subset(used),
                "{language:?}: {id} has {used:?}"
            );
        }
    }
}

#[test]
fn every_message_is_used() {
    let source: String =
        entries("src").map(source).collect::<String>().split_whitespace().collect();
    let is_used = |id: &String| {
        source.contains(&format!("tr!(\"{id}\"")) || source.contains(&format!("),\"{id}\")"))
    };
    let unused: Vec<String> = english().into_keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn no_french_line_can_break_beside_a_punctuation_mark() {
    let text = source(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/i18n/fr"));
    let breaks = |line: &&str| {
        [" :", " ;", "« ", " »"].iter().any(|mark| line.contains(mark)) || line.ends_with(" ?")
    };
    assert_eq!(text.lines().find(breaks), None);
}
