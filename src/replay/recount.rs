//! What another program's pointer events count that the moves made of them do not show.

use crate::game::{Clicks, Game, Travel};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recount {
    /// From its own pixels, which can be finer than a game's points.
    pub path: Travel,
    /// From so many events on, there have been so many more left, right and double clicks than moves.
    pub surplus: Vec<(usize, [i32; 3])>,
}

impl Recount {
    pub(super) fn note(&mut self, game: &Game, clicks: Clicks) {
        let [counted, moves] = [clicks, Clicks::of(game)].map(by_button);
        let surplus = [0, 1, 2].map(|button| counted[button].wrapping_sub(moves[button]) as i32);
        if surplus != self.surplus.last().map_or([0; 3], |last| last.1) {
            self.surplus.pop_if(|last| last.0 == game.events().len());
            self.surplus.push((game.events().len(), surplus));
        }
    }

    /// The clicks of a game that stands part of the way through the recording.
    pub(super) fn clicks_at(&self, game: &Game) -> Clicks {
        let past = self.surplus.partition_point(|&(events, _)| events <= game.events().len());
        let surplus = self.surplus[..past].last().map_or([0; 3], |last| last.1);
        let moves = by_button(Clicks::of(game));
        let [left, right, double] =
            [0, 1, 2].map(|button| moves[button].saturating_add_signed(surplus[button]));
        Clicks { left, right, double }
    }
}

fn by_button(Clicks { left, right, double }: Clicks) -> [u32; 3] {
    [left, right, double]
}
