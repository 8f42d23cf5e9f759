//! Tests that player names and file names are always treated as plain text.

use crate::common::Home;
use crate::program::{TINY, WIN, run, run_with};

const NAMES: [&str; 7] = [
    "=1+1\",\"x",
    "a\n(version: 9)\r\nb",
    "\u{1b}]0;x\u{7}\u{9b}2J\u{7f}",
    "../../x\\y",
    "/* \u{202e}李 // \\n",
    "{ $name }",
    "--help",
];

fn is_harmless(printed: &str) -> bool {
    !printed
        .contains(|symbol: char| (symbol.is_control() && symbol != '\n') || symbol == '\u{202e}')
}

#[test]
fn a_name_round_trips_through_every_file_and_cannot_control_the_terminal() {
    let home = Home::new();
    for name in NAMES {
        let arguments = [&TINY[..], &["--name", name]].concat();
        assert_eq!(run_with(&home, &arguments, WIN).err, "");
    }
    let (scores, history) = (run(&home, "scores --json", ""), run(&home, "history --json", ""));
    assert_eq!(scores.err.clone() + &history.err, "");
    let csv = run(&home, "history --csv", "").out;
    let rows: Vec<_> =
        csv::Reader::from_reader(csv.as_bytes()).records().map(Result::unwrap).collect();
    for (index, name) in NAMES.into_iter().enumerate() {
        let game = &history.json()[index];
        let entries = scores.json()[0]["entries"].take();
        let score = entries.as_array().unwrap().iter().find(|entry| entry["name"] == name).unwrap();
        let replay = game["replay"].as_str().unwrap();
        assert_eq!(std::path::Path::new(replay).parent(), Some(&*home.dir().join("replays")));
        let review = run_with(&home, &["review", "--json", replay], "");
        assert_eq!([&score["name"], &game["player"], &review.json()["player"]], [name; 3]);
        let guard = if name.starts_with(['=', '-']) { "'" } else { "" };
        assert_eq!(rows[index][10], format!("{guard}{name}"));
        assert!(
            is_harmless(&review.out) && is_harmless(&run_with(&home, &["review", replay], "").out)
        );
    }
    let table = run(&home, "scores", "").out;
    assert!(
        table.lines().count() == 1 + NAMES.len()
            && [table, scores.out, history.out].iter().all(|out| is_harmless(out))
    );
}

#[test]
fn a_file_name_cannot_control_the_terminal() {
    let refused = run_with(&Home::new(), &["review", "\u{1b}[2J.ron"], "");
    assert!(refused.err.contains("\\u{1b}[2J.ron") && is_harmless(&refused.err));
}
