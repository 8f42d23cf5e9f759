//! Size limits for files. A file that exceeds one is rejected, unless the limit says otherwise.

/// The maximum size of any file that the game reads. The history is exempt, because it keeps
/// growing.
pub const MAX_FILE_MIB: u64 = 64;
/// The maximum number of events in a replay.
pub const MAX_EVENTS: usize = 1_000_000;
/// The maximum number of cell openings in a replay. Without it, repeated undo and redo could open
/// the same million cells indefinitely.
pub const MAX_OPENED: usize = 20_000_000;
/// The maximum number of games in a set of recordings.
pub const MAX_SET_GAMES: usize = 100_000;
/// A player's name in a replay is truncated to this many bytes.
pub const MAX_NAME_BYTES: usize = 255;
