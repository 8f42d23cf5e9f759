//! Measures how work grows within the size limits, and how quickly input beyond them is rejected.

#![allow(clippy::print_stdout, reason = "a benchmark's product is its report")]

mod growth;
mod judging;
mod refusals;
#[path = "../../tests/engine/steady.rs"]
mod steady;

#[global_allocator]
static MEMORY: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn main() {
    let sections: [(&str, fn()); 3] =
        [("growth", growth::report), ("judging", judging::report), ("refusals", refusals::report)];
    let named: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    for (name, report) in sections {
        if named.is_empty() || named.iter().any(|word| word == name) {
            report();
        }
    }
}
