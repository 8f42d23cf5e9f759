//! Tests for the `autoplay` command.

use serde_json::json;

use crate::common::Home;
use crate::program::{run, run_with};

fn wins(home: &Home, options: &str) -> u64 {
    let score = run(home, &format!("autoplay --json {options}"), "").json();
    score["wins"].as_u64().expect("a count")
}

#[test]
fn a_seed_gives_the_same_result_on_any_number_of_threads() {
    let home = Home::new();
    let wins = |threads| wins(&home, &format!("--level expert --games 60 --seed 5 {threads}"));
    let alone = wins("--threads 1");
    assert!((20..=45).contains(&alone), "{alone}");
    assert_eq!(["--threads 2", "--threads 7", ""].map(wins), [alone; 3]);
}

#[test]
fn no_settings_are_read_and_nothing_but_the_result_is_printed() {
    let home = Home::new();
    let expected = run(&home, "autoplay --games 200 --seed 1", "").out;
    home.write("settings.ron", "(board: (rows: 3, cols: 3, mines: 8, no_guess: true)) damaged");
    let run = run(&home, "autoplay --games 200 --seed 1", "");
    assert_eq!((run.code, run.out, run.err), (0, expected, String::new()));
}

#[test]
fn every_no_guess_game_is_won_and_the_rate_has_its_interval() {
    let home = Home::new();
    let options = "autoplay --no-guess --level expert --games 20";
    assert_eq!(
        run(&home, &format!("{options} --json"), "").json(),
        json!({"games": 20, "wins": 20})
    );
    let words = "Won 20 of 20 games: 100.00% (95% confidence interval: 83.89% to 100.00%)\n";
    assert_eq!(run(&home, options, "").out, words);
}

#[test]
fn the_default_start_wins_more_than_the_centre() {
    let home = Home::new();
    let options = "--rows 9 --cols 9 --mines 14 --first-click safe --games 1500 --seed 1";
    let corner = wins(&home, options);
    assert_eq!(corner, wins(&home, &format!("{options} --start 1,1")));
    assert!(corner > wins(&home, &format!("{options} --start 5,5")));
}

#[test]
fn a_board_file_is_played_as_it_is() {
    let home = Home::new();
    home.write("board.txt", "X..\n...\n..S\n");
    let board = home.dir().join("board.txt");
    let options = ["autoplay", "--json", "--games", "3", "--board", board.to_str().expect("UTF-8")];
    let wins =
        |start: &[&str]| run_with(&home, &[&options, start].concat(), "").json()["wins"].take();
    assert_eq!([wins(&[]), wins(&["--start", "1,1"])], [3, 0]);
}

#[test]
fn unplayable_options_are_reported() {
    let home = Home::new();
    for options in ["", "--games 0", "--games 1 --threads 0", "--games 1 --start 10,1"] {
        let run = run(&home, &format!("autoplay {options}"), "");
        assert!(run.code == 2 && run.out.is_empty() && !run.err.is_empty(), "{options}");
    }
    let hopeless = run(&home, "autoplay --games 9 --no-guess --rows 2 --cols 2 --mines 1", "");
    assert!(
        hopeless.code == 1
            && hopeless.out.is_empty()
            && hopeless.err.contains("Couldn’t generate a no-guess board")
    );
}
