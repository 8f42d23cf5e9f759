//! Tests that fair, strict and graded games behave correctly through crashes, undos and retries.

use std::time::Duration;

use minesweeper::board::{BoardSpec, Level};
use minesweeper::deal::{self, Forced};
use minesweeper::formats::code;
use minesweeper::game::{Action, Grade, Mode, Move, Ruling, Status};
use minesweeper::session::{BoardSource, Dealing, Hinting, Session};
use minesweeper::solver::Solver;
use minesweeper::stats::Category;

use crate::common::{Home, at, covered, layout, open, picture};

/// A board whose first click leaves a 50/50 in the top row.
const FIFTY_FIFTY: &str = "X. .. .. S.";

fn start(session: &mut Session, cell: Action) {
    session.act(cell).unwrap();
    session.work(Duration::MAX);
}

#[test]
fn a_rescue_survives_a_crash_undo_redo_the_replay_a_retry_and_a_code() {
    let home = Home::new();
    let mut session = home.session();
    session.start(BoardSource::Known(layout("X. X. .. .. S."), Mode::Fair));
    start(&mut session, open(5, 1));
    session.ask_for_hint().unwrap();
    session.work(Duration::MAX);
    assert_eq!(session.live().forced(), Some(&Forced::Anywhere));
    session.act(open(2, 1)).unwrap();
    let (board, mines) = (picture(session.live().game()), session.live().game().layout().cloned());
    assert!(mines.as_ref().unwrap().is_mine(at(2, 2)));

    let mut session = (drop(session), home.session()).1;
    for action in [Action::Resume, Action::Undo, Action::Redo] {
        session.act(action).unwrap();
    }
    let game = session.live().game();
    assert_eq!((picture(game), game.last_ruling()), (board, Some(Ruling::Forced)));
    assert_eq!(game.layout(), mines.as_ref());

    session.act(Action::Move(Move::Open(covered(game, true)[0]))).unwrap();
    let (game, last) = (session.live().game(), session.live().game().layout().cloned().unwrap());
    assert_eq!(game.status(), Status::Won);
    assert_eq!(session.live().summary().unwrap().forced_guesses, Some(2));
    assert_eq!(home.store().read_replay(session.live().id()).unwrap().game.layout(), Some(&last));
    assert_eq!(code::read(&session.code().unwrap()), Ok(((*last).clone(), Mode::Fair)));
    session.retry();
    assert_eq!(
        (session.live().game().layout(), session.live().table().mode),
        (Some(&last), Mode::Fair)
    );
}

#[test]
fn a_classic_game_is_neither_forgiven_nor_strict() {
    let home = Home::new();
    let mut session = home.session();
    session.start_as(BoardSource::Known(layout(FIFTY_FIFTY), Mode::Classic), true);
    start(&mut session, open(4, 1));
    session.act(open(1, 1)).unwrap();
    let game = session.live().game();
    assert_eq!((game.status(), game.setup().strict), (Status::Lost, false));
}

#[test]
fn a_strict_loss_shows_the_safe_move_and_no_board_is_shared_with_a_wrong_grade() {
    let mut relabelled = 0;
    for seed in 0..8 {
        let home = Home::new();
        let mut session = home.session();
        let table = Category { spec: Level::Expert.spec(), mode: Mode::NoGuess(Some(Grade::Hard)) };
        session.start_as(BoardSource::Seeded(table, seed), true);
        start(&mut session, open(8, 8));
        let mut session = (drop(session), home.session()).1;
        session.act(Action::Resume).unwrap();
        let game = session.live().game();
        assert_eq!(deal::grade(game.layout().unwrap()), Some(Grade::Hard));
        let safe = Solver::new().analyse(game.position()).unwrap().safe().to_vec();
        let lucky = covered(game, false).into_iter().rfind(|cell| !safe.contains(cell)).unwrap();
        start(&mut session, Action::Move(Move::Open(lucky)));
        assert_eq!(session.live().game().status(), Status::Lost);
        assert!(
            matches!(session.live().hint(), Some(Hinting::Ready(hint, _)) if safe.contains(&hint.cell()))
        );

        let (last, mode) = code::read(&session.code().unwrap()).unwrap();
        assert_eq!(mode, deal::grade(&last).map_or(Mode::Fair, |grade| Mode::NoGuess(Some(grade))));
        relabelled += usize::from(mode != table.mode);
        session.retry();
        let setup = session.live().game().setup();
        assert_eq!((setup.mode, setup.strict), (mode, true));
        session.new_game();
        assert_eq!(session.live().table(), table);
    }
    assert!(relabelled > 0);
}

#[test]
fn each_mode_and_grade_has_its_own_scores_which_strict_play_shares() {
    let home = Home::new();
    let mut session = home.session();
    let tables = Mode::ALL.map(|mode| Category { spec: Level::Intermediate.spec(), mode });
    for (table, strict) in tables.map(|table| (table, false)).into_iter().chain([(tables[6], true)])
    {
        session.start_as(BoardSource::Random(table), strict);
        start(&mut session, open(8, 8));
        while session.live().game().status() == Status::Playing {
            let game = session.live().game();
            let safe = Solver::new().analyse(game.position()).unwrap().safe().first().copied();
            session.act(Action::Move(Move::Open(safe.unwrap_or(covered(game, false)[0])))).unwrap();
        }
    }
    let session = home.session();
    let counts = tables.map(|table| session.profile.leaderboard().scores(table).len());
    assert_eq!(counts, [1, 1, 1, 1, 1, 1, 2]);
}

#[test]
fn the_nearest_grade_is_offered_and_a_board_too_large_to_judge_is_classic() {
    let home = Home::new();
    let mut session = home.session();
    let mode = Mode::NoGuess(Some(Grade::Evil));
    session.choose(Category { spec: BoardSpec::new(1, 9, 1).unwrap(), mode });
    start(&mut session, open(1, 1));
    let failed = Dealing::Failed { start: at(1, 1), nearest: Some(Grade::Easy) };
    assert_eq!(session.live().dealing(), Some(failed));

    let spec = BoardSpec::new(101, 100, 9).unwrap();
    session.start_as(BoardSource::Random(Category { spec, mode: Mode::Fair }), true);
    let setup = session.live().game().setup();
    assert_eq!((setup.mode, setup.strict), (Mode::Classic, false));
}
