//! Minesweeper in a terminal.

fn main() -> std::process::ExitCode {
    minesweeper::cli::main()
}
