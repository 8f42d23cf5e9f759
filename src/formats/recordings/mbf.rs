//! MBF: a board with no events, and no start cell.

use super::bytes::{Bytes, Read};
use crate::formats::{Cause, WriteError};
use crate::game::Layout;

pub fn read(file: &[u8]) -> Read<Layout> {
    let mut bytes = Bytes::new(file);
    let layout = bytes.board(0)?;
    if bytes.rest().is_empty() { Ok(layout) } else { Err(bytes.error(Cause::Foreign)) }
}

pub fn write(layout: &Layout) -> Result<Vec<u8>, WriteError> {
    let [rows, cols] = sides(layout)?;
    let mines = layout.grid().cells().filter(|&cell| layout.is_mine(cell));
    let head = [cols, rows].into_iter().chain((layout.spec().mines() as u16).to_be_bytes());
    Ok(head.chain(mines.flat_map(|cell| [cell.col as u8, cell.row as u8])).collect())
}

/// Rows and columns in a byte each. The mines of such a board fit two bytes.
pub(super) fn sides(layout: &Layout) -> Result<[u8; 2], WriteError> {
    let side = |length| u8::try_from(length).map_err(|_| WriteError::TooLarge);
    Ok([side(layout.grid().rows())?, side(layout.grid().cols())?])
}
