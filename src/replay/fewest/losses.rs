//! What each click of a game lost against the best finish from there.

use super::click_list::{Click, ClickList, Fate};
use super::remaining::{Kind, Place, Remaining};
use super::search::{MOST_STEPS, best_chords, route_through};
use crate::board::Cell;
use crate::game::{Game, Move, Status};
use crate::replay::game_record::Replay;
use crate::solver::{Budget, Cancel};

/// A game's clicks times its board's cells.
const MOST_WORK: usize = 100_000_000;
/// A smaller board counts as so many cells.
const FEWEST_CELLS: usize = 1000;
/// For all the positions of a game together.
const STEPS_A_GAME: u64 = 2 * MOST_STEPS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Losses {
    /// For the whole board. A won game's clicks lose all that they exceed this by.
    pub fewest: u32,
    /// Otherwise some clicks are held against the best finish that was found.
    pub exact: bool,
    pub clicks: Vec<CostedClick>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CostedClick {
    pub click: Click,
    /// One, and the fewest clicks after it, less the fewest before it. The fatal click loses none.
    pub lost: u32,
    pub fewest_before: u32,
    /// If it lost any, the nearest click that would have lost none.
    pub best: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LossesError {
    /// The game ended before it had mines.
    NoBoard,
    TooManyClicks {
        most: usize,
    },
}

impl Losses {
    /// Knows the mines as they lay at the end. `report` is told the share that is done. Once
    /// cancelled, it soon returns with only the first clicks.
    pub fn of(
        replay: &Replay,
        cancel: Option<&Cancel>,
        mut report: impl FnMut(f32),
    ) -> Result<Self, LossesError> {
        let layout = replay.game.layout().ok_or(LossesError::NoBoard)?;
        let most = MOST_WORK / layout.grid().area().max(FEWEST_CELLS);
        let list = ClickList::of(replay, most).ok_or(LossesError::TooManyClicks { most })?;
        let mut finish =
            Finish::new(Game::with_layout(layout.clone(), replay.game.setup().rules), cancel);
        list.uncounted.iter().for_each(|&played| _ = finish.game.play(played));

        let mut clicks = Vec::with_capacity(list.clicks.len());
        for &click in list.clicks.iter().take_while(|_| !cancel.is_some_and(Cancel::is_set)) {
            report(clicks.len() as f32 / list.clicks.len() as f32);
            let fewest_before = finish.route.len() as u32;
            let best = finish.click_near(click.cell).filter(|_| !click.on_detour);
            clicks.push(CostedClick { click, lost: 0, fewest_before, best });
            if let Some(played) = click.standing_move() {
                finish.play(played);
            }
        }
        // The player's own finish is a route too, and past the budget it can be the shortest known.
        let mut fewest = finish.route.len() as u32;
        for costed in clicks.iter_mut().rev() {
            let (after, stands) = (fewest, costed.click.fate == Fate::Stands);
            fewest = costed.fewest_before.min(after + u32::from(stands));
            costed.fewest_before = fewest;
            costed.lost = if costed.click.fate == Fate::Fatal { 0 } else { 1 + after - fewest };
            costed.best.take_if(|_| costed.lost == 0 && stands);
        }
        Ok(Self { fewest, exact: finish.exact, clicks })
    }

    pub fn total(&self) -> u64 {
        self.clicks.iter().map(|costed| u64::from(costed.lost)).sum()
    }
}

/// A game, and the best way to finish it.
struct Finish {
    game: Game,
    board: Remaining,
    chords: Vec<Place>,
    route: Vec<Move>,
    exact: bool,
    budget: Budget,
}

impl Finish {
    fn new(game: Game, cancel: Option<&Cancel>) -> Self {
        let (board, mut budget) = (remaining(&game), Budget::new(STEPS_A_GAME, cancel));
        let (chords, exact) = budget.lend(MOST_STEPS, |budget| best_chords(&board, budget));
        Self { route: route_through(board.clone(), &chords), game, board, chords, exact, budget }
    }

    fn play(&mut self, played: Move) {
        self.game.play(played).ok();
        if self.game.status() == Status::Won {
            return self.route.clear();
        }
        // A click saves one at most, so chords that are one click shorter are still the best.
        let least = self.route.len().saturating_sub(1);
        self.board = remaining(&self.game);
        self.route = route_through(self.board.clone(), &self.chords);
        if self.route.len() <= least {
            return;
        }
        // Past the budget a search costs two greedy routes, which must be paid for too.
        if self.budget.spend(1000 * self.board.kinds.len() as u64).is_err() {
            self.exact = false;
            return;
        }
        let (chords, exact) = best_chords(&self.board, &mut self.budget);
        let route = route_through(self.board.clone(), &chords);
        self.exact &= exact;
        if route.len() < self.route.len() {
            (self.chords, self.route) = (chords, route);
        }
    }

    /// The nearest click of the route that can be made first.
    fn click_near(&self, cell: Cell) -> Option<Move> {
        let (board, tiles) = (&self.board, &self.game.position().tiles);
        let is_unflagged = |near| matches!(board.kinds[board.place(near)], Kind::Mine(1..));
        let can_be_first = |played: &&Move| match **played {
            Move::Mark(_) => true,
            // The route counts on no mark being in the way.
            _ if !board.clicks.is_empty() => false,
            Move::Open(_) => true,
            Move::Chord(cell) => {
                tiles[cell].is_open() && !tiles.grid().neighbours(cell).any(is_unflagged)
            }
        };
        let distance = |played: &&Move| played.cell().squared_distance(cell);
        self.route.iter().filter(can_be_first).min_by_key(distance).copied()
    }
}

fn remaining(game: &Game) -> Remaining {
    let layout = game.layout().expect("the game was made from a layout");
    Remaining::new(layout, &game.position().tiles, game.setup().rules.question_marks)
}
