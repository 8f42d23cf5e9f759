//! Each job at its usual size and at ten times that.

use std::hint::black_box;
use std::ops::{ControlFlow, Range};
use std::time::Instant;

use minesweeper::board::BoardSpec;
use minesweeper::deal::{self, Dice};
use minesweeper::formats::{Contents, Format, code, position};
use minesweeper::game::{Action, Event, FirstClick, Game, Layout, Mode, Move, Setup};
use minesweeper::replay::{self, Replay};
use minesweeper::session::{BoardSource, Overrides, Session, TimeSource};
use minesweeper::solver::Solver;
use minesweeper::store::{DataDir, Profile};

use crate::MEMORY;

/// Expert and up to twice its rows, so that no figure hangs on where a vector doubles.
const ROWS: Range<u64> = 16..32;
/// What rows and columns are multiplied by: for the usual size, and for ten times its cells.
const SCALES: [[u64; 2]; 2] = [[1, 1], [2, 5]];
const ROUNDS: usize = 9;

type Job = Box<dyn FnMut()>;

pub fn report() {
    compare("Reading a replay", |game| reading(Format::Ron, game));
    compare("Reading an EVF recording", |game| reading(Format::Evf, game));
    compare("Reading a board", |game| reading(Format::Text, game));
    compare("Reading a code", |game| {
        let text = code::write(game.layout().expect("the mines are laid"), Mode::Classic);
        Box::new(move || drop(black_box(code::read(&text).expect("a code"))))
    });
    compare("Resuming a game", resuming);
    compare("Reading and solving a position", |game| {
        let half = game.events()[..game.events().len() / 2].to_vec();
        let half = Game::replay(game.setup(), half).expect("a game's own events");
        let (text, mines) = (position::lines(half.position()).join("\n"), half.position().mines);
        Box::new(move || {
            drop(black_box(
                Solver::new().analyse(&position::read(&text, mines).expect("a position")),
            ))
        })
    });
    compare("Judging every move", |game| {
        Box::new(move || replay::judge(&game, |_, _, _| ControlFlow::Continue(())))
    });
}

/// The least time of some rounds, and the most memory, each summed over the boards.
fn compare(name: &str, job: impl Fn(Game) -> Job) {
    let mut jobs = SCALES.map(|scale| ROWS.map(|rows| job(won(rows, scale))).collect::<Vec<_>>());
    let mut costs = [[f64::MAX, 0.0]; 2];
    for _ in 0..ROUNDS {
        for (jobs, [seconds, bytes]) in jobs.iter_mut().zip(&mut costs) {
            let began = Instant::now();
            *bytes = jobs.iter_mut().map(peak_bytes).sum();
            *seconds = seconds.min(began.elapsed().as_secs_f64());
        }
    }
    let [[usual_time, usual_bytes], [time, bytes]] = costs;
    let (ms, kb) =
        (usual_time * 1e3 / ROWS.count() as f64, usual_bytes / 1e3 / ROWS.count() as f64);
    println!(
        "{name}: {ms:.3} ms, {kb:.0} kB; at ten times the size {:.1} times the time, {:.1} times the memory",
        time / usual_time,
        bytes / usual_bytes
    );
}

fn peak_bytes(job: &mut Job) -> f64 {
    MEMORY.reset_peak_usage();
    let before = MEMORY.current_usage();
    job();
    (MEMORY.peak_usage() - before) as f64
}

/// Played as the solver advises, with every guess lucky.
fn won(rows: u64, [down, across]: [u64; 2]) -> Game {
    let spec =
        BoardSpec::new(rows * down, 30 * across, 99 * rows / 16 * down * across).expect("a board");
    let start = spec.grid().centre();
    let layout: Layout = deal::classic(spec, start, FirstClick::Area, &mut Dice::from_seed(rows));
    let (mut game, mut solver) = (Game::new(Setup::new(spec)), Solver::new());
    let act = |game: &mut Game, action| game.apply(Event { time_ms: 0, action }).expect("a move");
    act(&mut game, Action::Lay(layout.clone().into()));
    let mut next = vec![start];
    while !game.status().is_over() {
        for cell in next {
            if !game.position().tiles[cell].is_open() {
                act(&mut game, Action::Move(Move::Open(cell)));
            }
        }
        next = solver.analyse(game.position()).expect("a real position").safe().to_vec();
        let mut lucky = spec
            .grid()
            .cells()
            .filter(|&cell| !layout.is_mine(cell) && !game.position().tiles[cell].is_open());
        if next.is_empty() {
            next.extend(lucky.next());
        }
    }
    game
}

fn reading(format: Format, game: Game) -> Job {
    let replay = Replay::anonymous(game);
    let bytes = format.write(&Contents::Replay(replay.into())).expect("a plain game");
    Box::new(move || drop(black_box(format.read(&bytes).expect("what was written"))))
}

/// One move before its end.
fn resuming(game: Game) -> Job {
    let dir = tempfile::tempdir().expect("a temporary directory");
    let open = move || {
        Session::open(
            Profile::open(DataDir::new(Some(dir.path()))),
            Overrides::default(),
            TimeSource::system(),
        )
    };
    let mut session = open();
    session.start(BoardSource::Known(
        game.layout().expect("the mines are laid").clone(),
        Mode::Classic,
    ));
    for event in &game.events()[1..game.events().len() - 1] {
        session.act(event.action.clone()).expect("a move");
    }
    drop(session);
    Box::new(move || assert!(open().live().saved().is_unfinished()))
}
