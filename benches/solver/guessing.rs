//! Measures the speed of whole games, and how much each component of the adviser adds to the win
//! rate.

use std::process::Command;

use minesweeper::board::{Cell, CellMap, Level, Position, Tile};
use minesweeper::deal::{self, Dice};
use minesweeper::game::{FirstClick, Layout};
use minesweeper::solver::{Adviser, Analysis, Part, Solver};

use crate::odds::{PASSES, expert_positions};
use crate::peers;
use crate::positions::{self, Lcg, dealt, play, showing, spec};
use crate::report::{Report, duration, percentile, timed};

/// Times the `autoplay` command from launch to exit. This section needs two idle cores.
pub fn autoplay(report: &mut Report) {
    const GAMES: u32 = 4000;
    let theirs = report.peer(|| peers::toollib_odds(&expert_positions(), PASSES)).map(|theirs| {
        let times: Vec<f64> = theirs.iter().flatten().map(|odds| odds.seconds).collect();
        6.0 * percentile(&times, 50)
    });
    for first_click in ["safe", "area"] {
        let seconds = |threads| seconds_to_play(GAMES, first_click, threads);
        let (Ok(one), Ok(two)) = (seconds(1), seconds(2)) else {
            return report.check("autoplay ran", false);
        };
        let work = format!("{GAMES} Expert games, first click {first_click}, mean");
        report.race(&work, one / f64::from(GAMES), "six calls of ms_toollib", theirs, 1.0);
        let claim = format!("two threads, {:.2} times one, target 1.8", one / two);
        report.check(&claim, one / two >= 1.8);
    }
}

fn seconds_to_play(games: u32, first_click: &str, threads: u32) -> crate::Fallible<f64> {
    let arguments = format!(
        "autoplay --level expert --seed 1 --games {games} --first-click {first_click} --threads {threads}"
    );
    let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper-cli"));
    let (seconds, output) = timed(|| command.args(arguments.split(' ')).output());
    if output?.status.success() { Ok(seconds) } else { Err("it failed".into()) }
}

/// Measures the time to choose a guess once the odds are known, in Expert games and on the largest
/// board.
pub fn waits(_: &mut Report) {
    let (mut solver, mut adviser) = (Solver::new(), Adviser::new());
    let mut wait = |position: &Position| {
        let analysis = solver.analyse(position).ok()?;
        let (seconds, guess) = timed(|| adviser.guess(position, &analysis));
        guess.map(|_| seconds)
    };
    let games = (0..1000).flat_map(|seed| positions::played(Level::Expert.spec(), seed));
    let times: Vec<f64> = games.filter_map(|position| wait(&position)).collect();
    let [median, p99, slowest] = [50, 99, 100].map(|percent| duration(percentile(&times, percent)));
    println!("{} Expert guesses: median {median}, p99 {p99}, slowest {slowest}", times.len());

    let layout = dealt(spec(1000, 1000, 200_000), 1);
    let mut rng = Lcg(1);
    let mut twos =
        |one_in| showing(&layout, |cell| layout.number(cell) == Some(2) && rng.below(one_in) == 0);
    let four = |Cell { row, col }| {
        if row % 4 == 1 && col % 4 == 1 { Tile::Open(4) } else { Tile::Covered }
    };
    let fours = Position { tiles: CellMap::from_fn(layout.grid(), four), mines: 400_000 };
    for (name, position) in [
        ("a few numbers", twos(50_000)),
        ("hundreds of numbers", twos(500)),
        ("half a million cells at even odds", fours),
        ("one winding frontier", positions::winding(1000)),
    ] {
        println!("1000x1000, {name}: {}", wait(&position).map_or("no guess".into(), duration));
    }
}

/// Plays the same Expert boards from a safe corner, with each component of the adviser switched off
/// in turn.
pub fn parts(_: &mut Report) {
    const GAMES: u64 = 30_000;
    let deal = |seed| {
        let dice = &mut Dice::from_seed(u64::MAX - seed);
        deal::classic(Level::Expert.spec(), Cell::new(0, 0), FirstClick::Safe, dice)
    };
    let layouts: Vec<Layout> = (0..GAMES).map(deal).collect();
    let results = |mut adviser: Adviser| -> Vec<f64> {
        let mut choose = |position: &Position, analysis: &Analysis| {
            let guess = adviser.guess(position, analysis).map(|guess| guess.cell);
            analysis.safe().iter().copied().chain(guess).collect()
        };
        layouts.iter().map(|layout| 100.0 * f64::from(play(layout, &mut choose))).collect()
    };
    let whole = results(Adviser::new());
    println!("the whole adviser wins {}% of {GAMES} games", mean_with_interval(&whole));
    let parts =
        [Part::LookAhead, Part::ThirdMove, Part::Endgame, Part::FiftyFifties, Part::Pockets];
    let rivals = parts.map(|part| (format!("{part:?}"), Adviser::without(part)));
    for (name, rival) in rivals.into_iter().chain([("all".into(), Adviser::with_budget(0))]) {
        let gains: Vec<f64> = whole.iter().zip(results(rival)).map(|(a, b)| a - b).collect();
        println!("{name}: worth {} points", mean_with_interval(&gains));
    }
}

/// Formats the mean with its 95% confidence interval.
fn mean_with_interval(values: &[f64]) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.2} ± {:.2}", 1.96 * (variance / count).sqrt())
}
