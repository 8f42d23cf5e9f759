//! The solver and no-guess dealing, through the public API. Everything is seeded.
#![cfg(test)]

mod adviser;
mod bias;
mod brute;
mod budget;
mod contradictions;
mod dealing;
mod exhaustive;
mod odds;
mod positions;
mod proofs;
mod sampling;
