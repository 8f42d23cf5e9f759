//! Benchmarks the solver and no-guess dealing against two peers, `ms_toollib` and `sgt-mines`. They
//! run one after another on the same inputs.
//!
//! Arguments select sections, and `alone` skips the peers:
//! `cargo bench --no-default-features --bench solver -- expert alone`.
#![allow(
    clippy::print_stdout,
    reason = "the report is for a person, and may end with a closed pipe"
)]

#[path = "../../tests/solver/bias.rs"]
mod bias;
mod clicks;
mod dealing;
mod fair;
mod grades;
mod guessing;
mod odds;
mod peers;
#[path = "../../tests/solver/positions.rs"]
mod positions;
mod report;

use std::error::Error;
use std::process::ExitCode;

use report::Report;

type Fallible<T> = Result<T, Box<dyn Error>>;
type Section = (&'static str, fn(&mut Report));

const SECTIONS: &[Section] = &[
    ("expert", odds::expert),
    ("solve", odds::solve_command),
    ("large", odds::large),
    ("lattice", odds::lattice),
    ("estimates", odds::estimates),
    ("huge", odds::huge),
    ("fair", fair::expert),
    ("fair-large", fair::largest),
    ("clicks", clicks::expert),
    ("clicks-large", clicks::large),
    ("autoplay", guessing::autoplay),
    ("guess", guessing::waits),
    ("parts", guessing::parts),
    ("deal-expert", dealing::expert),
    ("deal-170", dealing::dense),
    ("deal-200", dealing::densest),
    ("deal-large", dealing::large),
    ("deal-limits", dealing::limits),
    ("grades", grades::levels),
    ("grades-custom", grades::custom),
    ("grades-limits", grades::limits),
];

fn main() -> ExitCode {
    // Cargo passes `--bench` automatically, so ignore it.
    let mut chosen: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let mut report = Report::new(!chosen.iter().any(|word| word == "alone"));
    chosen.retain(|word| word != "alone");
    let names: Vec<_> = SECTIONS.iter().map(|&(name, _)| name).collect();
    if let Some(word) = chosen.iter().find(|word| !names.contains(&word.as_str())) {
        println!("There is no section {word:?}. There are: {}.", names.join(", "));
        return ExitCode::from(2);
    }
    for &(name, section) in SECTIONS {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            println!("\n[{name}]");
            section(&mut report);
        }
    }
    report.finish()
}
