//! Tests for dealing, playing and saving no-guess games.

use std::time::Duration;

use minesweeper::board::{BoardSpec, Cell, Level};
use minesweeper::game::{Action, Mode, Move, Practice, Status};
use minesweeper::session::{Acted, BoardSource, Dealing, Hinting, Session};
use minesweeper::solver::proof::Hint;
use minesweeper::stats::Category;

use crate::common::{Home, covered, open};

fn no_guess(spec: BoardSpec) -> Category {
    Category { spec, mode: Mode::NoGuess(None) }
}

fn open_and_wait(session: &mut Session, cell: Cell) {
    session.act(Action::Move(Move::Open(cell))).ok();
    session.work(Duration::MAX);
}

#[test]
fn every_board_of_a_seeded_sample_is_cleared_by_following_hints_alone() {
    let home = Home::new();
    let mut session = home.session();
    let dense = BoardSpec::new(16, 30, 200).unwrap();
    for (spec, boards) in [
        (Level::Beginner.spec(), 20),
        (Level::Intermediate.spec(), 8),
        (Level::Expert.spec(), 12),
        (dense, 2),
    ] {
        for seed in 0..boards {
            session.start(BoardSource::Seeded(no_guess(spec), seed));
            open_and_wait(&mut session, Cell::new(seed as u16 % 9, seed as u16 * 2 % 9));
            while session.live().game().status() == Status::Playing {
                session.ask_for_hint().unwrap();
                session.work(Duration::MAX);
                let Some(Hinting::Ready(Hint::Safe(proof), _)) = session.live().hint() else {
                    panic!("{spec:?} {seed}")
                };
                let cell = proof.cell;
                open_and_wait(&mut session, cell);
            }
            assert_eq!(session.live().game().status(), Status::Won);
        }
    }
}

#[test]
fn no_guess_wins_have_their_own_table() {
    let home = Home::new();
    let (mut session, table) = (home.session(), no_guess(Level::Expert.spec()));
    session.choose(table);
    open_and_wait(&mut session, Cell::new(0, 0));
    covered(session.live().game(), false)
        .into_iter()
        .for_each(|cell| open_and_wait(&mut session, cell));
    assert_eq!(home.session().profile.leaderboard().tables(), [table]);
}

#[test]
fn help_that_was_taken_survives_a_crash() {
    let helps: [(fn(&mut Session) -> _, _); 2] =
        [(Session::ask_for_hint, Practice::Hint), (Session::toggle_odds, Practice::Odds)];
    for (take, reason) in helps {
        let home = Home::new();
        let mut session = home.session();
        home.begin(&mut session);
        take(&mut session).unwrap();
        drop(session);
        assert_eq!(home.session().live().game().practice(), Some(reason));
    }
}

#[test]
fn a_long_deal_can_be_cancelled_and_the_clock_waits_for_it() {
    let home = Home::new();
    let mut session = home.session();
    session.start(BoardSource::Seeded(no_guess(BoardSpec::new(1000, 1000, 500_000).unwrap()), 1));
    assert_eq!(session.act(open(500, 500)), Ok(Acted::Dealing));
    home.wait_ms(9000);
    assert!(matches!(session.live().dealing(), Some(Dealing::Running { .. })));
    assert_eq!(session.live().time_ms(), 0);
    session.dismiss();
    assert_eq!((session.live().dealing(), session.live().game().status()), (None, Status::Ready));
}
