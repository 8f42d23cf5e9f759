//! What a game has counted.

use super::{Clicks, Game, Travel};

impl Clicks {
    /// Of one of our own games, where a key counts as the click that it stands for.
    pub fn of(game: &Game) -> Self {
        game.counts.counter.clicks
    }
}

impl Game {
    /// Opens of a safe cell, the first flag on each mine, and chords that opened something.
    pub(crate) fn effective_clicks(&self) -> u32 {
        self.counts.openings + self.flagged_mines()
    }

    /// The mines that have ever had a flag.
    pub(crate) fn flagged_mines(&self) -> u32 {
        let Some(layout) = self.layout() else { return 0 };
        self.counts.flagged.iter().filter(|&&cell| layout.is_mine(cell)).count() as u32
    }

    pub(crate) fn path(&self) -> Travel {
        self.counts.path
    }
}
