//! Tests for resuming and restoring games after a quit or a crash.

use minesweeper::game::{Action, FirstClick, Move, Practice, QuestionMarks, Rules, Status};

use crate::common::{Home, at, covered, mark, open, picture};

const BOARD: &str = "X..S .... .... X..X";

#[test]
fn a_crashed_game_comes_back_paused_with_its_clock_and_its_undo() {
    let home = Home::new();
    let mut session = home.session_on(BOARD);
    session.act(open(1, 4)).unwrap();
    session.act(mark(1, 1)).unwrap();
    home.wait_ms(5200);
    session.tick();
    drop(session);

    home.wait_ms(60_000);
    let mut session = home.session();
    home.wait_ms(60_000);
    assert_eq!((session.live().game().status(), session.live().time_ms()), (Status::Paused, 5200));
    assert_eq!(picture(session.live().game()), "F1.. *1.. *111 ****");
    session.act(Action::Resume).unwrap();
    home.wait_ms(300);
    session.act(Action::Undo).unwrap();
    assert_eq!(session.live().time_ms(), 5500);
}

#[test]
fn the_clock_starts_at_the_first_opening_and_stops_for_a_pause_or_a_loss() {
    let home = Home::new();
    let mut session = home.session_on(BOARD);
    for (action, time_ms) in [
        (mark(4, 4), 0),
        (open(1, 4), 1000),
        (Action::Pause, 1000),
        (Action::Resume, 2000),
        (open(1, 1), 2000),
        (Action::Undo, 3000),
    ] {
        session.act(action).unwrap();
        home.wait_ms(1000);
        assert_eq!(session.live().time_ms(), time_ms);
    }
}

#[test]
fn lose_undo_quit_reopen_keeps_everything() {
    let home = Home::new();
    let mut session = home.session();
    home.win(&mut session, 900);
    home.begin(&mut session);
    session.act(Action::Move(Move::Open(covered(session.live().game(), true)[0]))).unwrap();
    session.act(Action::Undo).unwrap();
    let board = picture(session.live().game());
    session.close();
    drop(session);

    let session = home.session();
    assert_eq!(picture(session.live().game()), board);
    assert_eq!(session.live().game().practice(), Some(Practice::Undo));
    assert_eq!(session.profile.leaderboard().scores(session.live().table()).len(), 1);
    let history = home.logs("games");
    assert_eq!([history.matches("won:true").count(), history.matches("won:false").count()], [1, 1]);
}

#[test]
fn a_finished_game_is_not_resumed_and_leaves_no_journal() {
    let home = Home::new();
    home.win(&mut home.session(), 900);
    assert_eq!(home.session().live().game().status(), Status::Ready);
    assert!(home.journals().is_empty());
}

#[test]
fn two_copies_never_resume_the_same_game() {
    let home = Home::new();
    home.session_on(BOARD).act(open(1, 4)).unwrap();
    let copies = [home.session(), home.session()];
    assert_eq!(
        copies.each_ref().map(|copy| copy.live().game().status()),
        [Status::Paused, Status::Ready]
    );
}

#[test]
fn the_latest_replaced_game_can_be_brought_back_even_after_a_restart() {
    let home = Home::new();
    let mut session = home.session_on(BOARD);
    session.act(open(1, 2)).unwrap();
    session.retry();
    session.act(open(1, 4)).unwrap();
    session.new_game();
    session.new_game();
    drop(session);

    let mut session = home.session();
    assert_eq!(session.live().game().status(), Status::Ready);
    assert!(session.bring_back());
    assert_eq!(picture(session.live().game()), "*1.. *1.. *111 ****");
    assert_eq!(session.live().game().status(), Status::Paused);
    assert!(!session.can_bring_back());
    assert_eq!(home.journals().len(), 1);
    assert!(home.history().is_empty(), "unfinished games are not in the history");
}

#[test]
fn a_retry_is_practice_on_the_same_mines_with_the_same_start() {
    let home = Home::new();
    let mut session = home.session();
    home.begin(&mut session);
    let layout = session.live().game().layout().cloned();
    assert_eq!(session.live().game().practice(), None);
    session.retry();
    assert_eq!(session.live().game().layout().cloned(), layout);
    assert_eq!(session.live().start_cell(), Some(at(1, 1)));
    assert_eq!(session.live().game().practice(), Some(Practice::KnownBoard));
}

#[test]
fn a_change_of_rules_waits_for_the_next_game_and_is_remembered() {
    let home = Home::new();
    let rules = crate::common::rules(FirstClick::Safe, QuestionMarks::Off, true);
    let mut session = home.session();
    home.begin(&mut session);
    let before = session.live().game().clone();
    session.change_rules(rules);
    assert_eq!(session.live().game(), &before);
    assert_eq!(home.session().live().game().setup().rules, rules);

    session.new_game();
    session.change_rules(Rules::default());
    assert_eq!(
        session.live().game().setup().rules,
        Rules::default(),
        "an untouched game is the next game"
    );
}
