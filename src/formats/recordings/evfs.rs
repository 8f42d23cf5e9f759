//! Reads EVFS, Metasweeper's container for consecutive games. Each game is a complete EVF file.

use super::bytes::{Bytes, Read};
use crate::formats::{Cause, MAX_SET_GAMES};

/// Returns a reader for each game. If the file is truncated, an error follows the complete games.
pub fn games(file: &[u8]) -> Vec<Read<Bytes<'_>>> {
    let mut games = Vec::new();
    match split(Bytes::new(file), &mut games) {
        Ok(()) => {}
        Err(error) if error.cause == Cause::TooManyGames => games = vec![Err(error)],
        Err(error) => games.push(Err(error)),
    }
    games
}

fn split<'a>(mut bytes: Bytes<'a>, games: &mut Vec<Read<Bytes<'a>>>) -> Read<()> {
    if bytes.u8()? != 0 {
        return Err(bytes.error_behind(Cause::Foreign));
    }
    let checksum_length = bytes.u16()?;
    while !bytes.rest().is_empty() {
        if games.len() == MAX_SET_GAMES {
            return Err(bytes.error(Cause::TooManyGames));
        }
        let (_name, size) = (bytes.text()?, bytes.u32()?);
        games.push(Ok(bytes.section(size as usize)?));
        bytes.take(checksum_length.into())?;
    }
    Ok(())
}
