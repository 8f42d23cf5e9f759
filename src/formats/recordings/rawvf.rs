//! RAWVF: a header of keys and values, the board, and an event to a line.

use super::bytes::{Read, layout};
use super::{Recorded, USUAL_CELL_PX, name};
use crate::board::{CellMap, Grid};
use crate::formats::{Cause, ContentError, Location, MAX_EVENTS, decode};
use crate::input::Button::{Left, Middle, Right, ShiftLeft};
use crate::replay::{Gesture, PointerEvent, Recording};

/// More than the widest row takes, with spaces between its cells. The rest of a line is not read.
const MAX_LINE_BYTES: usize = 4096;

pub fn read(file: &[u8]) -> Read<Recorded> {
    // Without a byte order mark the name may be in any code page, so the lines stay bytes.
    let marked = encoding_rs::Encoding::for_bom(file).map(|_| decode(file).0);
    let file = marked.as_deref().map_or(file, str::as_bytes);
    let line_end = if file.contains(&b'\n') { b'\n' } else { b'\r' };
    let mut lines = file
        .split(|&byte| byte == line_end)
        .map(<[u8]>::trim_ascii)
        .map(|line| &line[..line.len().min(MAX_LINE_BYTES)])
        .zip(1..)
        .filter(|(line, _)| !line.is_empty());
    let on_line = |line, cause| ContentError { at: Location::Line(line), cause };
    let last_line = file.iter().filter(|&&byte| byte == line_end).count() + 1;

    let (mut rows, mut cols, mut player) = (None, None, &[][..]);
    let (mut cell_px, mut question_marks, mut left_click_chords) = (USUAL_CELL_PX, false, false);
    let board_line = loop {
        let ended = if rows.or(cols).is_some() { Cause::CutOff } else { Cause::Foreign };
        let (text, line) = lines.next().ok_or_else(|| on_line(last_line, ended))?;
        let Some(colon) = text.iter().position(|&byte| byte == b':') else { continue };
        let value = String::from_utf8_lossy(text[colon + 1..].trim_ascii()).to_lowercase();
        match (&text[..colon].trim_ascii().to_ascii_lowercase()[..], value.as_str()) {
            (b"board", _) => break line,
            (b"height", _) => {
                rows = Some(value.parse().map_err(|_| on_line(line, Cause::Foreign))?)
            }
            (b"width", _) => cols = Some(value.parse().map_err(|_| on_line(line, Cause::Foreign))?),
            (b"squaresize", _) => {
                cell_px = value.parse().map_err(|_| on_line(line, Cause::Foreign))?
            }
            (b"player", _) => player = &text[colon + 1..],
            (b"marks" | b"questionmarks", setting) => question_marks = setting == "on",
            (b"superclick", setting) => left_click_chords = setting == "on",
            (b"level", "marathon") | (b"mode", "cheat") => {
                return Err(on_line(line, Cause::OtherRules));
            }
            _ => {}
        }
    };

    let (rows, cols) = rows.zip(cols).ok_or_else(|| on_line(board_line, Cause::Foreign))?;
    let grid = Grid::new(rows, cols).map_err(|error| on_line(board_line, Cause::Spec(error)))?;
    let (mut mines, mut cells) = (CellMap::filled(grid, false), grid.cells());
    for _ in 0..rows {
        let (text, line) = lines.next().ok_or_else(|| on_line(last_line, Cause::CutOff))?;
        let symbols = || text.iter().filter(|byte| !byte.is_ascii_whitespace());
        if symbols().count() as u64 != cols || symbols().any(|symbol| !b"*0".contains(symbol)) {
            return Err(on_line(
                line,
                if line == last_line { Cause::CutOff } else { Cause::Foreign },
            ));
        }
        symbols().zip(&mut cells).for_each(|(&symbol, cell)| mines[cell] = symbol == b'*');
    }
    let layout = layout(&mines).map_err(|error| on_line(board_line, error))?;

    let mut events: Vec<PointerEvent> = Vec::new();
    for (text, line) in lines {
        let text = String::from_utf8_lossy(text).to_lowercase();
        let mut words = text.split_whitespace();
        let (Some(time), Some(kind)) = (words.next(), words.next().and_then(gesture)) else {
            continue;
        };
        // The setting's flip need not say where the pointer is.
        let unmoved = events.last().map_or((-1, -1), |last| (last.x, last.y));
        let place = pixels(&text).or(Some(unmoved).filter(|_| kind == Gesture::FlipQuestionMarks));
        let bad = || on_line(line, if line == last_line { Cause::CutOff } else { Cause::Foreign });
        let (time_ms, (x, y)) = milliseconds(time).zip(place).ok_or_else(bad)?;
        events.push(PointerEvent { time_ms, kind, x, y });
        if events.len() > MAX_EVENTS {
            return Err(on_line(line, Cause::TooManyEvents));
        }
    }
    Ok((Recording { layout, cell_px, question_marks, left_click_chords, events }, name(player)))
}

fn gesture(word: &str) -> Option<Gesture> {
    Some(match word {
        "mv" => Gesture::Moved,
        "lc" => Gesture::Down(Left),
        "sc" => Gesture::Down(ShiftLeft),
        "lr" => Gesture::Up(Left),
        "rc" => Gesture::Down(Right),
        "rr" => Gesture::Up(Right),
        "mc" => Gesture::Down(Middle),
        "mr" => Gesture::Up(Middle),
        "mt" => Gesture::FlipQuestionMarks,
        _ => return None,
    })
}

/// Seconds as decimal text: a float would turn 1.001 into 1000 ms.
fn milliseconds(seconds: &str) -> Option<i64> {
    let (whole, fraction) = seconds.split_once(['.', ',']).unwrap_or((seconds, ""));
    format!("{whole}{fraction:0<3.3}").parse().ok()
}

fn pixels(line: &str) -> Option<(i32, i32)> {
    let mut numbers = line.split_once('(')?.1.split_once(')')?.0.split_whitespace().map(str::parse);
    numbers.next()?.ok().zip(numbers.next()?.ok())
}
