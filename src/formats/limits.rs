//! How much a file may ask of the game. Past these it is refused, or cut where that says so.

/// No file that the game reads may be larger, except the history, which only grows.
pub const MAX_FILE_MIB: u64 = 64;
/// No replay may hold more events.
pub const MAX_EVENTS: usize = 1_000_000;
/// Nor open more cells. Undo and redo can open the same million again and again.
pub const MAX_OPENED: usize = 20_000_000;
/// No set of recordings may hold more games.
pub const MAX_SET_GAMES: usize = 100_000;
/// A player's name in a replay is cut to this many bytes.
pub const MAX_NAME_BYTES: usize = 255;
