//! Minesweeper in a window.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    minesweeper::gui::main()
}
