//! Lists the risky cells that a replay's player opened: `cargo run --example guesses -- FILE`.
#![allow(clippy::print_stdout, reason = "an example")]

use minesweeper::game::{Action, Game, Move, Status};
use minesweeper::solver::{Odds, Solver};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file = std::env::args_os().nth(1).ok_or("name a replay file")?;
    let replay = minesweeper::read_replay(file).map_err(|error| error.to_string())?;
    let (mut game, mut solver) = (Game::new(replay.game.setup()), Solver::new());
    for event in replay.game.events() {
        if let (Status::Playing, Action::Move(Move::Open(cell))) = (game.status(), &event.action) {
            let analysis = solver.analyse(game.position())?;
            let risk = 100.0 * analysis.odds(*cell).map_or(0.0, Odds::probability);
            if risk > 0.0 {
                let (row, col, safe) = (cell.row + 1, cell.col + 1, analysis.safe().len());
                println!("Row {row}, column {col}: {risk:.0}% risk, with {safe} cells safe");
            }
        }
        game.apply(event.clone())?;
    }
    println!("{}", game.position());
    println!("{:?} after {} ms, played by {:?}", game.status(), game.time_ms(), replay.player);
    Ok(())
}
