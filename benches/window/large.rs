//! Measures frame times on large boards, and other operations that must stay fast on the largest.

use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers};
use minesweeper::board::BoardSpec;
use minesweeper::game::{Action, Mode, Move};
use minesweeper::gui::App;
use minesweeper::session::{BoardSource, Overrides, Session, TimeSource};
use minesweeper::stats::Category;
use minesweeper::store::{DataDir, Profile};
use tempfile::TempDir;

use crate::frames::Screen;
use crate::median;

const STORE_TIMEOUT: Duration = Duration::from_millis(15);

fn open(dir: &TempDir) -> Session {
    Session::open(
        Profile::open(DataDir::new(Some(dir.path()))),
        Overrides::default(),
        TimeSource::system(),
    )
}

/// Starts a game on a square board with 10% mines, and opens the middle cell.
fn begun(dir: &TempDir, side: u64) -> Session {
    let (mut session, spec) =
        (open(dir), BoardSpec::new(side, side, side * side / 10).expect("a board"));
    session.start(BoardSource::Seeded(Category { spec, mode: Mode::Classic }, 1));
    session.act(Action::Move(Move::Open(spec.grid().centre()))).expect("a first click");
    session
}

fn timed<T>(name: &str, work: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let result = work();
    println!("1000 by 1000, {name}: {:.1} ms", began.elapsed().as_secs_f64() * 1e3);
    result
}

fn press(key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE }
}

/// Returns the slowest frame time when the first move makes the autopilot clear most of the board.
fn slowest_autopilot_frame(mines: u64) -> f64 {
    let (dir, screen) = (TempDir::new().expect("a temporary directory"), Screen::new());
    // As in the real window, a slow write continues in the background after a timeout.
    let profile = Profile::open(DataDir::new(Some(dir.path())).with_timeout(STORE_TIMEOUT));
    let mut session = Session::open(profile, Overrides::default(), TimeSource::system());
    let spec = BoardSpec::new(1000, 1000, mines).expect("a board");
    session.profile.change_settings(|settings| settings.chosen_assists.autopilot = true);
    session.start(BoardSource::Seeded(Category { spec, mode: Mode::Classic }, 1));
    let mut app = App::new(session);
    for _ in 0..3 {
        screen.frame(|ui| app.show(ui));
    }
    let first = screen.frame_with(vec![press(Key::Space)], |ui| app.show(ui)).0;
    let slowest = (0..60).map(|_| screen.frame(|ui| app.show(ui)).0).fold(first, f64::max);
    let opened = app.session().live().game().opened().len();
    assert!(opened > spec.safe_cells() * 9 / 10, "the autopilot opened only {opened} cells");
    slowest
}

pub fn report() {
    let dirs = [(); 5].map(|()| TempDir::new().expect("a temporary directory"));
    let screens = [(); 4].map(|()| Screen::new());
    let sessions = [
        screens[0].expert(&dirs[0]),
        begun(&dirs[1], 100),
        begun(&dirs[2], 1000),
        begun(&dirs[3], 1000),
    ];
    let mut apps = sessions.map(App::new);
    for events in [vec![], vec![press(Key::Num0)]] {
        screens[3].frame_with(events, |ui| apps[3].show(ui));
    }
    let frames: Vec<_> = (0..300)
        .map(|_| [0, 1, 2, 3].map(|at| screens[at].frame(|ui| apps[at].show(ui)).0))
        .collect();
    let [expert, small, large, fitted] =
        [0, 1, 2, 3].map(|at| median(frames.iter().map(|frame| frame[at]).collect()));
    println!(
        "1000 by 1000 frame: {large:.3} ms; 100 by 100 {small:.3} ms; ratio {:.2} (at most 2)",
        large / small
    );
    println!(
        "Zoomed right out: {fitted:.3} ms; Expert {expert:.3} ms; ratio {:.2} (at most 5)",
        fitted / expert
    );

    for mines in [10_000, 100_000, 150_000] {
        let slowest = median((0..5).map(|_| slowest_autopilot_frame(mines)).collect());
        println!(
            "The autopilot's first move, {mines} mines: a frame of {slowest:.0} ms (at most 100)"
        );
    }

    let mut session = timed("dealing, opening and saving", || begun(&dirs[4], 1000));
    let layout = session.live().game().layout().cloned().expect("the mines are laid");
    let mut moves = (layout.grid().cells().filter(|&cell| cell.row < 500 && !layout.is_mine(cell)))
        .step_by(20)
        .map(|cell| Action::Move(Move::Open(cell)));
    timed("20,000 moves, each saved", || {
        moves.by_ref().take(20_000).for_each(|action| _ = session.act(action))
    });
    timed("undo", || session.act(Action::Undo)).expect("a move to undo");
    timed("a hint", || session.ask_for_hint().map(|()| session.work(Duration::MAX)))
        .expect("a game in play");
    drop(session);
    assert!(timed("resuming", || open(&dirs[4])).live().saved().is_unfinished());
}
