//! The entry point of the terminal program.

fn main() -> std::process::ExitCode {
    minesweeper::cli::main()
}
