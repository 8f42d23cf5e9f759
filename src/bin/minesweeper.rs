//! The entry point of the graphical program.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    minesweeper::gui::main()
}
