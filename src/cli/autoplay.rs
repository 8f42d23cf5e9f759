//! Plays many games as the hint advises, and reports how many were won.

use std::io::Write;
use std::num::{NonZeroU64, NonZeroUsize};
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use super::boards::{Boards, Dealt};
use super::{CliError, write_json};
use crate::board::{Cell, Position};
use crate::deal::Dice;
use crate::game::{FirstClick, Game, Layout, Move, Rules, Status};
use crate::platform::{BoardOptions, ProgramError};
use crate::solver::{Adviser, Solver};
use crate::text::tr;

/// More would only take memory: a larger `--threads` gets this many.
const MOST_THREADS: usize = 256;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    board: BoardOptions,
    #[arg(long, value_name = "N", help = tr!("help-games"))]
    games: NonZeroU64,
    #[arg(long, value_name = "ROW,COL", help = tr!("help-autoplay-start"))]
    start: Option<String>,
    #[arg(long, value_name = "N", help = tr!("help-threads"))]
    threads: Option<NonZeroUsize>,
    #[arg(long, help = tr!("help-json"))]
    json: bool,
}

#[derive(serde::Serialize)]
struct Score {
    games: u64,
    wins: u64,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), CliError> {
    let boards = Boards::new(&options.board)?;
    let start = match &options.start {
        Some(text) => boards.start_cell(text)?,
        None => best_start(&boards),
    };
    let games = options.games.get();
    let threads = options.threads.or(std::thread::available_parallelism().ok());
    let pool = ThreadPoolBuilder::new()
        .num_threads(threads.map_or(1, NonZeroUsize::get).min(MOST_THREADS))
        .build()
        .map_err(|error| ProgramError::Failed(error.to_string()))?;

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}").expect("a fixed template");
    let bar = ProgressBar::new(games).with_style(style);
    let play = |player: &mut Player, index| {
        let won = player.wins(layout(&boards, index, start)?, start);
        bar.inc(1);
        Some(u64::from(won))
    };
    // A game at a time: with the range split up, one thread ends its last long stretch alone.
    let wins: Option<u64> =
        pool.install(|| (0..games).par_bridge().map_init(Player::default, play).sum());
    bar.finish_and_clear();

    let wins = wins.ok_or_else(|| ProgramError::Failed(tr!("generate-no-board")))?;
    let score = Score { games, wins };
    Ok(if options.json { write_json(out, &score) } else { writeln!(out, "{}", score.in_words()) }?)
}

/// A corner is the most likely to open an area. Where one is promised, the best start is near
/// enough to a corner to settle it, as corners are where 50/50s arise.
fn best_start(boards: &Boards) -> Cell {
    let corner = Cell::new(0, 0);
    match boards {
        Boards::Known(layout) => layout.start().unwrap_or(corner),
        Boards::Dealt(Dealt { first_click: FirstClick::Safe, .. }) => corner,
        Boards::Dealt(Dealt { first_click: FirstClick::Area, spec, .. }) => {
            let inset = if spec.density() < 0.18 { 2 } else { 3 };
            let centre = spec.grid().centre();
            Cell::new(centre.row.min(inset), centre.col.min(inset))
        }
    }
}

/// Each game has dice of its own, so it is the same on any thread.
fn layout(boards: &Boards, index: u64, start: Cell) -> Option<Arc<Layout>> {
    // Steps this long keep the games of one seed away from those of the next.
    const STRIDE: u64 = 0xD6E8_FEB8_6659_FD93;
    match boards {
        Boards::Known(layout) => Some(Arc::clone(layout)),
        Boards::Dealt(dealt) => {
            let seed = dealt.seed.wrapping_add(index.wrapping_mul(STRIDE));
            dealt.deal(start, &mut Dice::from_seed(seed), drop).map(Arc::new)
        }
    }
}

#[derive(Default)]
struct Player {
    solver: Solver,
    adviser: Adviser,
}

impl Player {
    fn wins(&mut self, layout: Arc<Layout>, start: Cell) -> bool {
        let mut game = Game::with_layout(layout, Rules::default());
        game.play(Move::Open(start)).expect("the start is on the board");
        while !game.status().is_over() {
            for cell in self.next_cells(game.position()) {
                if !game.position().tiles[cell].is_open() {
                    game.play(Move::Open(cell)).expect("the game is not over");
                }
            }
        }
        game.status() == Status::Won
    }

    /// Safe cells, or else the guess. Their order does not matter: all open before any guess.
    fn next_cells(&mut self, position: &Position) -> Vec<Cell> {
        let plain = self.solver.plainly_safe(position);
        if !plain.is_empty() {
            return plain;
        }
        let analysis = self.solver.analyse(position).expect("a layout fits its own numbers");
        let guess = self.adviser.guess(position, &analysis);
        guess.map_or_else(|| analysis.safe().to_vec(), |guess| vec![guess.cell])
    }
}

impl Score {
    /// Wilson's 95% interval, which holds for few games and for rates near 0 or 1 too.
    fn interval(&self) -> [f64; 2] {
        const Z: f64 = 1.959_964;
        let (games, wins) = (self.games as f64, self.wins as f64);
        let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
        [-spread, spread].map(|off| ((wins + Z * Z / 2.0 + off) / (games + Z * Z)).clamp(0.0, 1.0))
    }

    fn in_words(&self) -> String {
        let percent = |share: f64| crate::text::decimal(share * 100.0, 2);
        let [low, high] = self.interval().map(percent);
        let rate = percent(self.wins as f64 / self.games as f64);
        tr!(
            "autoplay-score",
            wins = self.wins,
            games = self.games,
            rate = rate,
            low = low,
            high = high
        )
    }
}
