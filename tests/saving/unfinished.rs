//! Games that were left, and a data directory that another copy or a job has.

use std::fs::File;
use std::time::Duration;

use minesweeper::board::Level;
use minesweeper::game::{Mode, Status};
use minesweeper::session::{Overrides, Session, TimeSource};
use minesweeper::solver::{Cancel, Solver};
use minesweeper::store::{MOST_UNFINISHED, Profile, StoreError, Table};

use crate::common::{Home, picture};
use crate::scores::times;

#[test]
fn a_long_game_outlasts_any_number_of_short_ones_and_can_be_resumed() {
    let home = Home::new();
    let mut session = home.session();
    home.play_a_little(&mut session, 10);
    let (long, board) = (session.live().id(), picture(session.live().game()));
    for round in 0..3 * MOST_UNFINISHED {
        home.play_a_little(&mut session, round % 3);
        if round % 7 == 0 {
            session = (drop(session), home.session()).1;
        }
    }
    session.choose(Table { spec: Level::Beginner.spec(), mode: Mode::Classic });
    let mut session = (drop(session), home.session()).1;
    let listed = home.store().unfinished_games().unwrap();
    assert_eq!(listed.len(), MOST_UNFINISHED);

    let wanted = listed.iter().find(|unfinished| unfinished.game == long).unwrap();
    session.resume(home.store().claim_unfinished(wanted).unwrap().unwrap());
    assert_eq!(
        (picture(session.live().game()), session.live().game().status()),
        (board, Status::Paused)
    );
    assert!(home.store().claim_unfinished(wanted).unwrap().is_none(), "it is taken now");
    assert_eq!((drop(session), home.session()).1.live().id(), long);
}

#[test]
fn a_window_waits_for_no_copy_that_holds_the_lock_and_saves_once_it_is_free() {
    let home = Home::new();
    home.win(&mut home.session(), 100);
    let lock = File::open(home.dir().join(".lock")).unwrap();
    lock.lock().unwrap();
    let profile = Profile::open(home.store().with_patience(Duration::from_millis(1)));
    let mut session =
        Session::open(profile, Overrides::default(), TimeSource::new(|| Duration::ZERO));
    home.win(&mut session, 0);
    assert!(session.profile.has_unsaved_play() && times(&session) == [0, 100]);

    drop(lock);
    while session.profile.has_unsaved_play() {
        session.profile.save();
    }
    assert!(session.profile.take_notices().is_empty());
    assert_eq!((times(&home.session()), home.history().len()), (vec![0, 100], 2));
}

#[test]
fn cancelled_work_stops() {
    let (home, cancel) = (Home::new(), Cancel::default());
    home.win(&mut home.session(), 100);
    let position = "Mines: 3\n121\n***\n***".parse().unwrap();
    let dir = home.store().in_background(Some(cancel.clone()));
    assert!(
        dir.read_history().is_ok() && Solver::until(&cancel).analyse(&position).unwrap().is_exact()
    );
    cancel.set();
    assert!(matches!(dir.read_history(), Err(StoreError::Cancelled)));
    let open = "Mines: 3\n*1*\n***\n***".parse().unwrap();
    assert!(!Solver::until(&cancel).analyse(&open).unwrap().is_exact());
}
