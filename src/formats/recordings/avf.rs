//! AVF, from Minesweeper Arbiter.

use super::bytes::{Bytes, Read};
use super::{Recorded, USUAL_CELL_PX, name};
use crate::formats::Cause;
use crate::input::Button::{Left, Middle, Right, ShiftLeft};
use crate::replay::{Gesture, PointerEvent, Recording};

const QUESTION_MARKS_ON: u8 = 17;
const CHECKSUM_AND_CR: usize = 17;

pub fn read(file: &[u8]) -> Read<Recorded> {
    let mut bytes = Bytes::new(file);
    let [version, .., level] = bytes.array::<6>()?;
    let (rows, cols, mines) = match level {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (16, 30, 99),
        6 => {
            let [cols, rows] = bytes.array()?.map(|less_one| u16::from(less_one) + 1);
            (rows, cols, bytes.u16()?)
        }
        _ => return Err(bytes.error_behind(Cause::Foreign)),
    };
    let layout =
        bytes.mines(bytes.grid(rows, cols)?, mines, |row_and_col| row_and_col.map(u64::from))?;

    bytes.seek(3, |run| matches!(run, [b'[', b'0'..=b'3', b'|']))?;
    let question_marks = file[bytes.at - 2] == QUESTION_MARKS_ON;
    bytes.seek(1, |run| run == b"]")?;
    bytes.take(1)?;
    bytes.seek(3, |run| matches!(run, [_, 0 | 1, 1]))?;
    let mut events = Vec::new();
    while let Some(event) = event(&mut bytes)? {
        bytes.push(&mut events, event)?;
    }

    bytes.seek(3, |run| run == b"cs=")?;
    bytes.take(3)?;
    // FreeSweeper writes version 0, and thousandths here.
    if version == 0 {
        for (extra, event) in bytes.take(events.len())?.iter().zip(&mut events) {
            event.time_ms += i64::from(extra & 0x0F);
        }
    }
    bytes.take(CHECKSUM_AND_CR)?;
    let player =
        bytes.rest().trim_ascii_end().rsplit(|&byte| byte == b'\r').nth(1).unwrap_or_default();
    Ok((
        Recording {
            layout,
            cell_px: USUAL_CELL_PX,
            question_marks,
            left_click_chords: false,
            events,
        },
        name(player),
    ))
}

fn event(bytes: &mut Bytes<'_>) -> Read<Option<PointerEvent>> {
    let unknown = bytes.error(Cause::Foreign);
    let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
        bytes.clone().array()?;
    let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else {
        return Ok(None);
    };
    bytes.take(8)?;
    let kind = match code {
        1 => Gesture::Moved,
        3 => Gesture::Down(Left),
        11 => Gesture::Down(ShiftLeft),
        5 | 21 => Gesture::Up(Left),
        9 => Gesture::Down(Right),
        17 | 145 => Gesture::Up(Right),
        33 => Gesture::Down(Middle),
        65 | 193 => Gesture::Up(Middle),
        _ => return Err(unknown),
    };
    let [x, y] = [[x_high, x_low], [y_high, y_low]].map(|pair| i16::from_be_bytes(pair).into());
    Ok(Some(PointerEvent {
        time_ms: i64::from(seconds) * 1000 + i64::from(hundredths) * 10,
        kind,
        x,
        y,
    }))
}
