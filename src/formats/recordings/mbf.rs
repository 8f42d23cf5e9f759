//! Reads and writes MBF, which stores only a board's mines, with no events or start cell.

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

/// Returns the rows and columns as one byte each. The mine count of such a board always fits a
/// `u16`.
pub(super) fn sides(layout: &Layout) -> Result<[u8; 2], WriteError> {
    let side = |length| u8::try_from(length).map_err(|_| WriteError::TooLarge);
    Ok([side(layout.grid().rows())?, side(layout.grid().cols())?])
}
