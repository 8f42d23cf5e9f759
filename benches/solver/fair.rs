//! Measures the time for a move in fair and strict play, including redrawing the mines and applying
//! the events.

use minesweeper::board::{BoardSpec, Cell, CellMap, Level, Position};
use minesweeper::deal::{self, Dice, Fairness, Referee};
use minesweeper::game::{Action, Event, Game, Layout, Move, Rules, Ruling, Setup, Status};
use minesweeper::solver::{Odds, Solver};

use crate::odds::PASSES;
use crate::peers;
use crate::positions::{Lcg, spec};
use crate::report::{Report, duration, percentile, timed};

const FAIRNESS: Fairness = Fairness { forgives: true, strict: true };

#[derive(Default)]
struct Moves {
    referee: Referee,
    /// The time in seconds for each safe move. The next two fields hold the times for guesses.
    safe: Vec<f64>,
    forced: Vec<f64>,
    needless: Vec<f64>,
    unjudged: usize,
    unforgiven: usize,
    positions: Vec<Position>,
}

impl Moves {
    fn open(&mut self, game: &mut Game, cell: Cell, dice: &mut Dice) -> f64 {
        let event = Event { time_ms: 0, action: Action::Move(Move::Open(cell)) };
        let (seconds, ()) = timed(|| {
            let before = self.referee.judge(game, &event, FAIRNESS, dice);
            for event in before.into_iter().chain([event]) {
                game.apply(event).expect("the referee's events fit");
            }
        });
        self.unjudged += usize::from(game.last_ruling() == Some(Ruling::Unjudged));
        self.unforgiven += usize::from(game.last_ruling() == Some(Ruling::Unforgiven));
        seconds
    }

    /// Plays the same games several times and keeps the best time for each move.
    fn best_of(spec: BoardSpec, games: u64) -> Self {
        let mut best = Self::of(spec, games);
        for again in (1..PASSES).map(|_| Self::of(spec, games)) {
            let times = best.safe.iter_mut().chain(&mut best.forced).chain(&mut best.needless);
            for (time, other) in times.zip([again.safe, again.forced, again.needless].concat()) {
                *time = time.min(other);
            }
        }
        best
    }

    /// Plays `games` games. Each turn opens all the safe cells, or the riskiest cell if there are
    /// none. When there are safe cells, a needless guess is also timed on a copy of the game.
    fn of(spec: BoardSpec, games: u64) -> Self {
        let (mut moves, mut solver) = (Self::default(), Solver::new());
        for seed in 0..games {
            let start = deal::start(Setup::new(spec), spec.grid().centre(), seed);
            let (mut game, dice) =
                (start.expect("a cell of the board"), &mut Dice::from_seed(!seed));
            while game.status() == Status::Playing {
                let analysis = solver.analyse(game.position()).expect("a real position");
                let risks = spec.grid().cells().filter_map(|cell| match analysis.odds(cell)? {
                    Odds::Chance(risk) => Some((cell, risk)),
                    _ => None,
                });
                let by_risk = |a: &(Cell, f64), b: &(Cell, f64)| a.1.total_cmp(&b.1);
                moves.positions.extend(spec.level().map(|_| game.position().clone()));
                if analysis.safe().is_empty() {
                    let (cell, _) = risks.max_by(by_risk).expect("the game is not won");
                    let seconds = moves.open(&mut game, cell, dice);
                    moves.forced.push(seconds);
                } else if let Some((cell, _)) = risks.min_by(by_risk) {
                    let seconds = moves.open(&mut game.clone(), cell, dice);
                    moves.needless.push(seconds);
                }
                for &cell in analysis.safe() {
                    if !game.position().tiles[cell].is_open() {
                        let seconds = moves.open(&mut game, cell, dice);
                        moves.safe.push(seconds);
                    }
                }
            }
        }
        moves
    }

    /// Reports the timings. Each 99th percentile must beat `peer`, the time for one `ms_toollib`
    /// call.
    fn report(&self, report: &mut Report, peer: Option<f64>) {
        for (kind, times) in [
            ("safe moves", &self.safe),
            ("forced guesses", &self.forced),
            ("needless guesses", &self.needless),
        ] {
            let slowest = duration(percentile(times, 100));
            let work = format!("{} {kind}, slowest {slowest}, p99", times.len());
            report.race(&work, percentile(times, 99), "ms_toollib's median", peer, 1.0);
        }
        println!("{} unjudged, {} unforgiven", self.unjudged, self.unforgiven);
    }
}

pub fn expert(report: &mut Report) {
    let moves = Moves::best_of(Level::Expert.spec(), 200);
    let sample: Vec<Position> = moves.positions.iter().step_by(5).cloned().collect();
    let theirs = report.peer(|| peers::toollib_odds(&sample, PASSES)).map(|theirs| {
        percentile(&Vec::from_iter(theirs.iter().flatten().map(|odds| odds.seconds)), 50)
    });
    moves.report(report, theirs);
}

pub fn largest(report: &mut Report) {
    let side = Referee::MOST_CELLS.isqrt() as u64;
    for (percent, games) in [(20, 4), (25, 2)] {
        println!("{side}x{side}, {percent}% mines:");
        Moves::best_of(spec(side, side, side * side * percent / 100), games).report(report, None);
    }
    println!("{side}x{side}, a number on every second row and column:");
    let (mut moves, mut rng, mut times) = (Moves::default(), Lcg(1), Vec::new());
    let grid = spec(side, side, 1).grid();
    let is_number = |cell: &Cell| cell.row % 2 == 1 && cell.col % 2 == 1;
    let mines = CellMap::from_fn(grid, |cell| !is_number(&cell) && rng.below(2) == 0);
    let mut game =
        Game::with_layout(Layout::new(&mines, None).expect("a layout"), Rules::default());
    for cell in grid.cells().filter(is_number) {
        game.play(Move::Open(cell)).expect("a safe cell");
    }
    // Open every provably safe cell first, so that the referee gives each guess the benefit of the
    // doubt.
    let mut solver = Solver::with_budget(Referee::DEFAULT_BUDGET);
    let analysis = loop {
        let analysis = solver.analyse(game.position()).expect("a real position");
        if analysis.safe().is_empty() {
            break analysis;
        }
        for &cell in analysis.safe() {
            game.play(Move::Open(cell)).expect("a safe cell");
        }
    };
    let is_guess = |&cell: &Cell| mines[cell] && analysis.odds(cell) != Some(Odds::Mine);
    for cell in grid.cells().filter(is_guess).step_by(10) {
        let passes =
            (0..PASSES).map(|_| moves.open(&mut game.clone(), cell, &mut Dice::from_seed(1)));
        times.push(passes.fold(f64::INFINITY, f64::min));
    }
    let [median, slowest] = [50, 100].map(|percent| duration(percentile(&times, percent)));
    let (guesses, unforgiven) = (times.len(), moves.unforgiven / PASSES);
    println!(
        "{guesses} guesses on mines, median {median}, slowest {slowest}, {unforgiven} unforgiven"
    );
}
