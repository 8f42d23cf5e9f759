//! Counting clicks as the Minesweeper community does.

use crate::game::{Action, Game, Move, Status};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    /// Chords.
    pub double: u32,
}

impl Clicks {
    /// Of one of our own games, where a key counts as the click that it stands for.
    pub fn of(game: &Game) -> Self {
        let (mut replayed, mut counter) = (Game::new(game.setup()), Counter::default());
        for event in game.events() {
            match event.action {
                Action::Move(Move::Open(_)) => counter.left(),
                Action::Move(Move::Mark(cell)) => {
                    counter.right(!replayed.position().tiles[cell].is_open())
                }
                Action::Move(Move::Chord(_)) => counter.both_buttons(true),
                _ => {}
            }
            replayed.apply(event.clone()).expect("a game's own events replay");
            counter.forget_if_unstarted(&replayed);
        }
        counter.clicks
    }

    pub fn total(self) -> u64 {
        [self.left, self.right, self.double].map(u64::from).iter().sum()
    }
}

#[derive(Default)]
pub(super) struct Counter {
    pub clicks: Clicks,
    /// The last right press marked nothing, and may be only the first half of a chord.
    pub idle_right: bool,
}

impl Counter {
    pub fn left(&mut self) {
        self.clicks.left += 1;
        self.idle_right = false;
    }

    pub fn right(&mut self, on_covered_cell: bool) {
        self.clicks.right += 1;
        self.idle_right = !on_covered_cell;
    }

    pub fn both_buttons(&mut self, on_board: bool) {
        self.clicks.right =
            self.clicks.right.saturating_sub(std::mem::take(&mut self.idle_right).into());
        self.clicks.double += u32::from(on_board);
    }

    /// Before the first cell opens, clicks count only while a flag stands.
    pub fn forget_if_unstarted(&mut self, game: &Game) {
        if game.status() == Status::Ready && game.flags() == 0 {
            self.clicks = Clicks::default();
        }
    }
}
