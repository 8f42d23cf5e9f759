//! What a long history costs: starting, finishing a game, and loading the statistics.

#![allow(clippy::print_stdout, reason = "a benchmark's product is its report")]

use std::fs;
use std::time::Instant;

use minesweeper::board::Level;
use minesweeper::game::{Action, Mode, Move};
use minesweeper::session::{Overrides, Session, TimeSource};
use minesweeper::store::{DataDir, GameId, LATEST_KEPT, Profile, Statistics, Table};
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
