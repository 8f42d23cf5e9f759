//! What a long history costs: starting, finishing a game, and loading and sorting the games.

#![allow(clippy::print_stdout, reason = "a benchmark's product is its report")]

mod common;

use std::cell::Cell;
use std::collections::HashSet;
use std::fs;
use std::rc::Rc;
use std::time::{Duration, Instant};

use minesweeper::board::Level;
use minesweeper::game::{Action, Mode, Move};
use minesweeper::session::{Overrides, Session, TimeSource};
use minesweeper::store::{
    Column, DataDir, Filter, GameId, LATEST_KEPT, Profile, Statistics, Table,
};
use tempfile::TempDir;

const TABLE: Table = Table { spec: Level::Expert.spec(), mode: Mode::Classic };

fn open(dir: &TempDir) -> Session {
    Session::open(
        Profile::open(DataDir::new(Some(dir.path()))),
        Overrides::default(),
        TimeSource::system(),
    )
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    std::hint::black_box(work());
    began.elapsed().as_secs_f64() * 1e3
}

/// Returns the cost of the move that ends the game.
fn finish(session: &mut Session) -> f64 {
    session.choose(TABLE);
    let grid = TABLE.spec.grid();
    session.act(Action::Move(Move::Open(grid.centre()))).expect("a first click");
    let layout = session.live().game().layout().expect("the mines are laid");
    let mine = grid.cells().find(|&cell| layout.is_mine(cell)).expect("a mine");
    milliseconds(|| session.act(Action::Move(Move::Open(mine))))
}

/// Returns the cost of the move that wins a game in this time.
fn win(dir: &TempDir, time: Duration) -> f64 {
    let (now, profile) =
        (Rc::new(Cell::new(Duration::ZERO)), Profile::open(DataDir::new(Some(dir.path()))));
    let clock = Rc::clone(&now);
    let mut session =
        Session::open(profile, Overrides::default(), TimeSource::new(move || clock.get()));
    session.choose(TABLE);
    let grid = TABLE.spec.grid();
    session.act(Action::Move(Move::Open(grid.centre()))).expect("a first click");
    now.set(time);
    let (layout, mut cost) = (session.live().game().layout().expect("mines").clone(), 0.0);
    for cell in grid.cells().filter(|&cell| !layout.is_mine(cell)) {
        if !session.live().game().status().is_over() {
            cost = milliseconds(|| session.act(Action::Move(Move::Open(cell))));
        }
    }
    session.close();
    cost
}

fn records_and_list() {
    let [none, some, many] = [0, 20_000, 200_000].map(common::with_results);
    let records = open(&many).profile.leaderboard().all().count();
    let sides = format!("with no records at first and {records}");
    compare(&format!("Start-up {sides}"), "no target", 50, [&none, &many], |dir| {
        milliseconds(|| open(dir))
    });
    let time = Cell::new(Duration::from_secs(20));
    compare(&format!("A record {sides}"), "within a frame", 50, [&none, &many], |dir| {
        win(dir, time.replace(time.get() - Duration::from_millis(1)))
    });
    compare(&format!("A slow win {sides}"), "equal is 1", 50, [&none, &many], |dir| {
        win(dir, Duration::from_secs(900))
    });
    let list = |dir: &TempDir| DataDir::new(Some(dir.path())).read_game_list().expect("a history");
    compare("Listing 20,000 and 200,000 games", "linear is 10", 5, [&some, &many], |dir| {
        milliseconds(|| list(dir))
    });
    compare("Sorting them by 3BV/s", "linear is 10", 5, [&some, &many], |dir| {
        let list = list(dir);
        milliseconds(|| list.select(&Filter::default(), Column::Speed.order(), &HashSet::new()))
    });
}

/// A data directory with this many copies of a played game, and the replays that it would keep.
fn with_games(count: usize) -> TempDir {
    let dir = TempDir::new().expect("a temporary directory");
    let mut session = open(&dir);
    finish(&mut session);
    let (id, log) = (session.live().id(), dir.path().join("history.log"));
    let replay = session.profile.replay_path(id).expect("a replay");
    let text = fs::read_to_string(&log).expect("a history");
    let (header, line) = text.split_once('\n').expect("a header");
    let mut text = format!("{header}\n");
    for left in (0..count).rev() {
        let other = GameId::random().to_string();
        text += &line.replace(&id.to_string(), &other);
        if left < LATEST_KEPT {
            fs::copy(&replay, replay.with_file_name(other + ".ron")).expect("a copy");
        }
    }
    fs::write(&log, text).and_then(|()| fs::File::open(log)?.sync_all()).expect("a history");
    session.close();
    dir
}

/// Means of the two, measured by turns, so that work which is done only now and then counts too.
fn compare(
    name: &str,
    target: &str,
    rounds: usize,
    dirs: [&TempDir; 2],
    cost: impl Fn(&TempDir) -> f64,
) {
    let costs: Vec<[f64; 2]> = (0..rounds).map(|_| dirs.map(&cost)).collect();
    let [few, many] =
        [0, 1].map(|side| costs.iter().map(|pair| pair[side]).sum::<f64>() / rounds as f64);
    println!("{name}: {few:.3} ms and {many:.3} ms; ratio {:.2} ({target})", many / few);
}

fn main() {
    records_and_list();
    let [none, some, many] = [0, 10_000, 100_000].map(with_games);
    compare("Statistics of 10,000 and 100,000 games", "linear is 10", 7, [&some, &many], |dir| {
        milliseconds(|| {
            let dir = DataDir::new(Some(dir.path()));
            let history = dir.read_history().expect("a history");
            (Statistics::of(&history, TABLE), dir.kept_replays())
        })
    });
    compare("Start-up with none and 100,000", "equal is 1", 2000, [&none, &many], |dir| {
        milliseconds(|| open(dir))
    });
    compare("Finishing with none and 100,000", "equal is 1", 900, [&none, &many], |dir| {
        let mut session = open(dir);
        let cost = finish(&mut session);
        session.close();
        cost
    });
}
