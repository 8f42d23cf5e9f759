//! Learns the adviser's weights from nothing, in about an hour:
//! `cargo run --release --no-default-features --example train_adviser`.

const TURNS: usize = 2_000_000;

fn main() -> std::io::Result<()> {
    let bar = indicatif::ProgressBar::new(TURNS as u64);
    let weights = minesweeper::solver::train(TURNS, || bar.inc(1));
    bar.finish_and_clear();
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/adviser.bin"), weights)
}
