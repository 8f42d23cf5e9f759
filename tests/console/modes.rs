//! Tests for the `--fair`, `--strict` and `--grade` options.

use minesweeper::deal;
use minesweeper::game::{Grade, Layout};
use serde_json::json;

use crate::common::Home;
use crate::program::run;

const TWO_FIFTY_FIFTIES: &str = "X.\nX.\n..\n..\nS.\n";

#[test]
fn a_fair_game_on_a_given_board_forgives_counts_and_exports() {
    let home = Home::new();
    home.file("board.txt", TWO_FIFTY_FIFTIES);
    assert!(run(&home, "play --board board.txt", "5 1\n2 1\n").out.contains("You lost"));
    let played = run(&home, "play --board board.txt --fair", "5 1\nh\n2 1\n2 1\n1 1\n");
    let answers = played.answers();
    assert!(answers[1].starts_with("You have to guess now"), "{}", answers[1]);
    assert!(answers[2].contains("Forced guess") && !answers[3].contains("Forced guess"));
    assert!(answers[4].contains("You won") && answers[4].contains("2 forced guesses"));

    let history = run(&home, "history --json", "").json();
    let fair = history.as_array().unwrap().iter().find(|game| game["won"] == true).unwrap();
    assert_eq!(
        [&fair["mode"], &fair["grade"], &fair["no_guess"]],
        [&json!("fair"), &json!(null), &json!(false)]
    );
    let replay = fair["replay"].as_str().unwrap();
    assert_eq!(crate::program::run_with(&home, &["convert", replay, "game.ron"], "").code, 0);
    assert_eq!(run(&home, "convert game.ron game.evf", "").code, 0);
    for file in ["game.ron", "game.evf"] {
        let review = run(&home, &format!("review {file} --json"), "").json();
        assert_eq!(
            [&review["won"], &review["moves"][0]["verdict"]],
            [&json!(true), &json!("forced_guess")]
        );
    }
}

#[test]
fn strict_play_loses_a_lucky_guess_and_proves_the_safe_move() {
    let home = Home::new();
    home.file("board.txt", "X....\n.....\n...X.\nX....\n.....\nS....\n");
    assert!(!run(&home, "play --board board.txt --fair", "6 1\n1 5\n").out.contains("You lost"));
    for (options, input) in [("--strict", "6 1\n1 5\n"), ("--fair", "s\n6 1\n1 5\n")] {
        let out = run(&home, &format!("play --board board.txt {options}"), input).out;
        for words in ["fair, strict", "always loses", "You lost", "There was a safe move"] {
            assert!(out.contains(words), "{words} in {out}");
        }
    }
}

#[test]
fn generated_boards_have_their_grade_or_the_nearest_is_named() {
    let home = Home::new();
    for (&grade, name) in Grade::ALL.iter().zip(["easy", "Medium", "hard", "EVIL"]) {
        let out = run(&home, &format!("generate --level expert --seed 1 --grade {name}"), "").out;
        assert_eq!(deal::grade(&out.parse::<Layout>().unwrap()), Some(grade));
    }
    let narrow = "--rows 1 --cols 9 --mines 1 --grade evil";
    let failed = run(&home, &format!("generate {narrow}"), "");
    assert!(failed.code == 1 && failed.out.is_empty() && failed.err.contains("--grade easy"));
    let played = run(&home, &format!("play {narrow}"), "1 1\nm easy\nm odd\n");
    let answers = played.answers();
    assert!(answers[0].contains("Type m easy") && answers[1].contains("no guess: Easy"));
    assert!(answers[2].contains("classic, fair, no-guess"));
}

#[test]
fn the_hint_wins_every_fair_game() {
    let home = Home::new();
    let score =
        run(&home, "autoplay --level expert --strict --games 40 --seed 1 --json", "").json();
    assert_eq!(score, json!({"games": 40, "wins": 40}));
}

#[test]
fn options_that_cannot_go_together_are_refused() {
    let home = Home::new();
    home.file("board.txt", TWO_FIFTY_FIFTIES);
    for (options, words) in [
        ("--fair --no-guess", "--fair"),
        ("--fair --grade easy", "--fair"),
        ("--board board.txt --grade easy", "--grade"),
        ("--rows 101 --cols 100 --mines 9 --fair", "boards with up to 10"),
        ("--rows 101 --cols 100 --mines 9 --no-guess --strict", "boards with up to 10"),
    ] {
        let refused = run(&home, &format!("play {options}"), "");
        assert!(refused.code == 2 && refused.err.contains(words), "{options}: {}", refused.err);
    }
}
