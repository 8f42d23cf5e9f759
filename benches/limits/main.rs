//! What the limits cost: how work grows below them, and how quickly it is refused past them.

#![allow(clippy::print_stdout, reason = "a benchmark's product is its report")]

mod growth;
mod refusals;

#[global_allocator]
static MEMORY: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn main() {
    growth::report();
    refusals::report();
}
