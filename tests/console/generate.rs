//! Tests for the `generate` command.

use crate::common::Home;
use crate::program::run;

#[test]
fn a_seed_gives_the_board_that_play_deals_and_no_settings_are_read() {
    let home = Home::new();
    home.write("settings.ron", "(board: (rows: 3, cols: 3, mines: 1, no_guess: true)) damaged");
    let run = run(&home, "generate --seed 3", "");
    let pinned = ".X.X...X.\n..X......\n.........\n.........\n..X.S....\n.X....X..\n.X.......\n....X.X..\n.........\n";
    assert_eq!((run.out.as_str(), run.err.as_str()), (pinned, ""));
}

#[test]
fn boards_are_separated_by_an_empty_line_and_start_where_asked() {
    let run = run(&Home::new(), "generate --no-guess --level expert --start 1,30 --count 3", "");
    let boards: Vec<&str> = run.out.split("\n\n").collect();
    assert_eq!(boards.len(), 3);
    assert!(
        boards.iter().all(|board| board.find('S') == Some(29) && board.matches('X').count() == 99)
    );
    assert_ne!(boards[0], boards[1]);
}

#[test]
fn impossible_deals_are_reported() {
    let home = Home::new();
    let hopeless = run(&home, "generate --no-guess --rows 2 --cols 2 --mines 1", "");
    assert!(
        hopeless.code == 1
            && hopeless.out.is_empty()
            && hopeless.err.contains("Couldn’t generate a no-guess board")
    );
    for start in ["10,1", "0,1", "5", "a,b"] {
        let run = run(&home, &format!("generate --start {start}"), "");
        assert!(run.code == 2 && run.err.contains("between 1,1 and 9,9"), "{start}");
    }
}
