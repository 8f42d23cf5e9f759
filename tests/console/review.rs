//! Tests for the `review` command, and for exporting the games that it reviews.

use minesweeper::game::{Action, FirstClick, QuestionMarks};
use minesweeper::session::Session;
use serde_json::{Value, json};

use crate::common::{Home, chord, mark, open};
use crate::program::run;

/// Plays a game at one move per second, and copies its replay to `game.ron`.
pub fn record(home: &Home, session: &mut Session, actions: &[Action]) {
    for action in actions {
        session.act(action.clone()).expect("a move");
        home.wait_ms(1000);
    }
    home.export(session.live().id(), "game.ron");
}

fn review(home: &Home, file: &str) -> Value {
    run(home, &format!("review {file} --json"), "").json()
}

#[test]
fn each_move_gets_the_verdict_that_the_player_could_have_known() {
    let home = Home::new();
    let moves = [open(1, 1), open(2, 1), open(1, 4), open(3, 1), mark(3, 4), open(2, 2)];
    record(&home, &mut home.session_on("S... .X.X ...."), &moves);
    let review = review(&home, "game.ron");
    let listed: Vec<_> = (review["moves"].as_array().unwrap().iter())
        .map(|made| (made["time_ms"].as_u64().unwrap(), made["verdict"].as_str().unwrap()))
        .collect();
    assert_eq!(
        listed,
        [(1000, "forced_guess"), (2000, "needless_guess"), (3000, "safe"), (5000, "certain_mine")]
    );
    assert!((review["moves"][0]["risk"].as_f64().unwrap() - 1.0 / 3.0).abs() < 1e-12);
    let figures = ["won", "bbbv", "bbbv_solved", "openings", "islands", "left", "right"]
        .map(|name| review[name].clone());
    assert_eq!(json!(figures), json!([false, 10, 4, 0, 1, 5, 1]));
    let lines = run(&home, "review game.ron", "").out;
    assert!(
        lines.contains("). You could have found a safe cell using a 1-1 pattern.\n"),
        "{lines}"
    );
    assert!(lines.contains("You could have spotted the mine using "), "{lines}");
}

#[test]
fn an_export_plays_the_same_game_without_question_marks_or_pauses() {
    let home = Home::new();
    let moves = [
        open(2, 2),
        mark(3, 3),
        mark(3, 3),
        mark(3, 3),
        mark(1, 1),
        Action::Pause,
        Action::Resume,
        chord(2, 2),
        open(1, 5),
    ];
    record(
        &home,
        &mut home.session_on("X..X. .S... ....X"),
        &[&moves[..], &[open(2, 4), open(3, 4), open(2, 5)]].concat(),
    );
    assert_eq!(run(&home, "convert game.ron OUT.EVF", "").code, 0);
    assert_eq!(run(&home, "convert OUT.EVF back.ron", "").code, 0);
    assert_eq!(run(&home, "convert game.ron board.mbf", "").code, 0);
    let ours = review(&home, "game.ron");
    assert_eq!((&ours["won"], &ours["time_ms"]), (&json!(true), &json!(10_000)));
    for file in ["OUT.EVF", "back.ron"] {
        for name in ["won", "time_ms", "bbbv", "moves", "player"] {
            assert_eq!(review(&home, file)[name], ours[name], "{name} of {file}");
        }
    }
    assert_eq!(run(&home, "generate --board board.mbf", "").out, "X..X.\n.....\n....X\n");
}

#[test]
fn a_game_that_evf_cannot_express_is_refused_with_the_reason() {
    let tall = format!("S {}X", ". ".repeat(300));
    let cases: [(&str, bool, &[Action], &str); 4] = [
        ("SX. .X.", false, &[open(1, 1), open(2, 1), Action::Undo, open(1, 2)], "undo"),
        ("SX. .X.", true, &[open(1, 1), mark(1, 2), mark(2, 2)], "won by flagging"),
        ("S...X", false, &[mark(1, 3), mark(1, 3), open(1, 1), open(1, 5)], "question mark"),
        (&tall, false, &[open(1, 1)], "255 rows"),
    ];
    for (board, win_by_flags, moves, reason) in cases {
        let home = Home::new();
        let mut session = home.session_on(board);
        session.change_rules(crate::common::rules(
            FirstClick::Area,
            QuestionMarks::On,
            win_by_flags,
        ));
        record(&home, &mut session, moves);
        let refused = run(&home, "convert game.ron out.evf", "");
        assert!(refused.code == 1 && refused.err.contains(reason), "{}", refused.err);
        assert!(!home.dir().with_file_name("out.evf").exists());
    }
}

#[test]
fn an_unavoidable_fifty_fifty_is_forced_however_early_it_is_taken() {
    let home = Home::new();
    record(&home, &mut home.session_on("X.S.X. ......"), &[open(1, 3), open(2, 1), open(1, 5)]);
    let moves = review(&home, "game.ron")["moves"].clone();
    assert_eq!([&moves[0]["verdict"], &moves[1]["verdict"]], ["forced_guess"; 2]);

    record(&home, &mut home.session_on("X.S..X. .....X."), &[mark(1, 4), open(1, 3), open(1, 1)]);
    let early = run(&home, "review game.ron", "").out;
    assert!(early.contains("Row 1, column 1: Bad luck, that 50/50 was unavoidable"), "{early}");
}

#[test]
fn a_forced_guess_is_compared_with_the_best() {
    let home = Home::new();
    record(&home, &mut home.session_on("S... .X.X ...."), &[open(1, 1), open(2, 2)]);
    let best = review(&home, "game.ron")["moves"][0]["best"].clone();
    home.file("position.txt", "1***\n****\n****");
    assert_eq!(best, run(&home, "solve position.txt --mines 2 --json", "").json()["best"]);
    let words = format!("The best guess was row {}, column {}", best[0], best[1]);
    assert!(run(&home, "review game.ron", "").out.contains(&words));
}

#[test]
fn a_guess_that_is_as_good_as_the_best_is_not_faulted() {
    let home = Home::new();
    let rows =
        "S........ .X....... ......... ......... ...XXX... ...XXX... ...XXX... ......... .........";
    for corner in [open(1, 9), open(9, 1)] {
        record(&home, &mut home.session_on(rows), &[open(1, 1), corner, open(2, 2)]);
        let said = run(&home, "review game.ron", "").out;
        let line = said
            .lines()
            .find(|line| line.contains("You had to guess here (risk 11.7%)"))
            .unwrap_or_else(|| panic!("{said}"));
        assert!(!line.contains("The best guess"), "{line}");
    }
}
