//! Tests for the `scores` command.

use serde_json::json;

use crate::common::Home;
use crate::program::{TINY, WIN, run, run_with};

/// Wins a game under the given name, and returns the time that the program printed.
fn win(home: &Home, name: &str) -> String {
    let run = run_with(home, &[&TINY[..], &["--name", name]].concat(), WIN);
    run.out.split_once("\nYou won in ").expect(&run.err).1[.."0:00.000".len()].to_owned()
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
    let time = win(&home, name);
    let time_ms: u64 = time.replace([':', '.'], "").parse().unwrap();
    let mut tables = run(&home, "scores --json", "").json();
    let date = tables[0]["entries"][0]["date"].take();
    assert!(date.as_str().unwrap().parse::<jiff::Timestamp>().is_ok());
    let entries = json!([{"name": name, "time_ms": time_ms, "date": null, "paused": false, "bbbv": 1, "no_flags": true, "competition": false}]);
    assert_eq!(
        tables,
        json!([{"rows": 1, "cols": 3, "mines": 1, "no_guess": false, "mode": "classic", "grade": null, "entries": entries}])
    );
    assert!(
        run(&home, "scores", "")
            .out
            .starts_with(&format!("1 × 3, 1 mine\n  1. 李\"\\n\\u{{1b}}[2J     {time}  "))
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
    assert!(newer.code == 1 && newer.out.is_empty() && newer.err.contains("newer version"));
}

#[test]
fn a_game_that_was_quit_and_resumed_is_marked_everywhere() {
    let home = Home::new();
    run_with(&home, &TINY, "1 2 1\n1 1\n");
    let won = run(&home, "play --resume", "1 2 1\n1 2 1\n1 2\n").out;
    assert!(won.contains(" (paused). That’s a new best time"), "{won}");
    let replay = run(&home, "history --json", "").json()[0]["replay"].as_str().unwrap().to_owned();
    for arguments in [&["scores"][..], &["history"], &["review", &replay]] {
        assert!(run_with(&home, arguments, "").out.contains("(paused)"), "{arguments:?}");
        assert!(
            run_with(&home, &[arguments, &["--json"]].concat(), "").out.contains("\"paused\":true")
        );
    }
}
