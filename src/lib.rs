//! The engine of Minesweeper: boards, the rules, and dealing. [`game::Game`] has an example.

pub mod board;
pub mod deal;
pub mod game;
pub mod solver;
