//! A bot that plays a hundred Expert games: `cargo run --example bot`.
#![allow(clippy::print_stdout, reason = "an example")]

use minesweeper::board::{Cell, Level};
use minesweeper::deal;
use minesweeper::game::{Move, Setup, Status};
use minesweeper::solver::{Adviser, Solver};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut solver, mut adviser, mut wins) = (Solver::new(), Adviser::new(), 0);
    for seed in 0..100 {
        let mut game = deal::start(Setup::new(Level::Expert.spec()), Cell::new(3, 3), seed)?;
        while !game.status().is_over() {
            let analysis = solver.analyse(game.position())?;
            let cell = match adviser.guess(game.position(), &analysis) {
                Some(guess) => guess.cell,
                None => analysis.safe()[0],
            };
            game.play(Move::Open(cell))?;
        }
        wins += u32::from(game.status() == Status::Won);
    }
    println!("Won {wins} of 100 games");
    Ok(())
}
