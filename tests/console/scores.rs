use serde_json::json;

use crate::common::Home;
use crate::program::{run, run_with};

/// With one safe cell, the first click wins.
fn win(home: &Home, name: &str) {
    let run = run_with(
        home,
        &["play", "--rows", "1", "--cols", "2", "--mines", "1", "--name", name],
        "1 1\n",
    );
    assert!(run.out.contains("\nYou won in 0:00.000."), "{}{}", run.out, run.err);
}

#[test]
fn no_wins_yet() {
    let home = Home::new();
    assert_eq!(run(&home, "scores", "").out, "No wins yet\n");
    assert_eq!(run(&home, "scores --json", "").json(), json!([]));
}

#[test]
fn a_name_stays_text_in_json_and_in_the_terminal() {
    let (home, name) = (Home::new(), "李\"\n\u{1b}[2J");
    win(&home, name);
    let mut tables = run(&home, "scores --json", "").json();
    let date = tables[0]["entries"][0]["date"].take();
    assert!(date.as_str().unwrap().parse::<jiff::Timestamp>().is_ok());
    let entries = json!([{"name": name, "time_ms": 0, "date": null}]);
    assert_eq!(
        tables,
        json!([{"rows": 1, "cols": 2, "mines": 1, "no_guess": false, "entries": entries}])
    );
    assert!(
        run(&home, "scores", "")
            .out
            .starts_with("1 × 2, 1 mine\n  1. 李\"\\n\\u{1b}[2J     0:00.000  ")
    );
}

#[test]
fn a_damaged_or_newer_leaderboard_is_never_silently_empty() {
    let home = Home::new();
    home.write("leaderboard.ron", "???");
    let damaged = run(&home, "scores --json", "");
    assert!(damaged.json() == json!([]) && damaged.err.contains("leaderboard.ron.damaged-1"));

    home.write("leaderboard.ron", "(version: 99)");
    let newer = run(&home, "scores --json", "");
    assert!(newer.code == 1 && newer.out.is_empty() && newer.err.contains("newer release"));
}
