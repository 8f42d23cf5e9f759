//! A line typed at the console game's prompt.

use crate::board::Grid;
use crate::game::{Action, Move};
use crate::options::count;
use crate::text::tr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Act(Action),
    Hint,
    New,
    Classic,
    TryAgain,
    BringBack,
    Help,
    Quit,
}

/// The command, or why the line is none.
pub fn parse(line: &str, grid: Grid) -> Result<Command, String> {
    let line = line.to_lowercase();
    let separates =
        |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | '，' | '\u{feff}');
    let words: Vec<&str> = line.split(separates).filter(|word| !word.is_empty()).collect();
    match words[..] {
        ["u" | "undo"] => Ok(Command::Act(Action::Undo)),
        ["r" | "redo"] => Ok(Command::Act(Action::Redo)),
        ["h" | "hint"] => Ok(Command::Hint),
        ["c" | "classic"] => Ok(Command::Classic),
        ["n" | "new"] => Ok(Command::New),
        ["t" | "try"] => Ok(Command::TryAgain),
        ["b" | "back"] => Ok(Command::BringBack),
        ["?" | "？" | "help"] => Ok(Command::Help),
        ["q" | "quit" | "exit"] => Ok(Command::Quit),
        [row, col] => played(row, col, "0", grid),
        [row, col, action] => played(row, col, action, grid),
        [word] if count(word).is_err() => {
            Err(tr!("line-unknown", text = word.escape_debug().to_string()))
        }
        [] | [_] => Err(tr!("line-too-short")),
        _ => Err(tr!("line-too-long")),
    }
}

fn played(row: &str, col: &str, action: &str, grid: Grid) -> Result<Command, String> {
    let (row, col) = (count(row)?, count(col)?);
    let cell = grid.numbered_cell(row, col).ok_or_else(|| match grid.numbered_cell(row, 1) {
        None => tr!("line-row", most = grid.rows()),
        Some(_) => tr!("line-col", most = grid.cols()),
    })?;
    let played = match action {
        "0" => Move::Open(cell),
        "1" => Move::Mark(cell),
        "2" => Move::Chord(cell),
        _ => return Err(tr!("line-action")),
    };
    Ok(Command::Act(Action::Move(played)))
}
