//! Works out which of a game's clicks were wasted, by comparing the shortest route to a win before
//! and after each click.

use super::click_list::{Click, ClickList, Fate};
use super::remaining::{CellIndex, CellRole, Remaining};
use super::search::{MOST_STEPS, best_chords, route_through};
use crate::board::Cell;
use crate::game::{Game, Move, Status};
use crate::replay::game_record::Replay;
use crate::solver::{Budget, Cancel};

/// The limit on the number of clicks multiplied by the number of cells.
const MOST_WORK: usize = 100_000_000;
/// Smaller boards are treated as having this many cells when applying `MOST_WORK`.
const FEWEST_CELLS: usize = 1000;
/// The search budget shared by all the positions in a game.
const STEPS_A_GAME: u64 = 2 * MOST_STEPS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Losses {
    /// The fewest clicks for the whole board. In a won game, every click beyond this is wasted.
    pub fewest: u32,
    /// Whether every search finished. If not, some clicks were compared with the best route found.
    pub exact: bool,
    pub clicks: Vec<CostedClick>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CostedClick {
    pub click: Click,
    /// The clicks wasted: one, plus the fewest needed afterwards, minus the fewest needed before.
    /// This is zero for a click that hit a mine.
    pub lost: u32,
    pub fewest_before: u32,
    /// For a wasteful click, the nearest click that would have wasted nothing.
    pub best: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LossesError {
    /// The game ended before its mines were laid.
    NoBoard,
    TooManyClicks {
        most: usize,
    },
}

impl Losses {
    /// Analyses a replay using its final layout, calling `report` with the fraction completed. If
    /// cancelled, it returns early with only the clicks analysed so far.
    pub fn of(
        replay: &Replay,
        cancel: Option<&Cancel>,
        mut report: impl FnMut(f32),
    ) -> Result<Self, LossesError> {
        let layout = replay.game.layout().ok_or(LossesError::NoBoard)?;
        let most = MOST_WORK / layout.grid().area().max(FEWEST_CELLS);
        let list = ClickList::of(replay, most).ok_or(LossesError::TooManyClicks { most })?;
        let mut finish =
            RouteTracker::new(Game::with_layout(layout.clone(), replay.game.setup().rules), cancel);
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
        // The player's own clicks are also a route, and may be the shortest one known if the search
        // ran out of budget.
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

/// A game in progress, with the shortest known route to a win.
struct RouteTracker {
    game: Game,
    board: Remaining,
    chords: Vec<CellIndex>,
    route: Vec<Move>,
    exact: bool,
    budget: Budget,
}

impl RouteTracker {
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
        // A click shortens the best route by at most one. If the same chords now take one click
        // fewer, they are still optimal and no search is needed.
        let least = self.route.len().saturating_sub(1);
        self.board = remaining(&self.game);
        self.route = route_through(self.board.clone(), &self.chords);
        if self.route.len() <= least {
            return;
        }
        // Even a search with no budget left computes two greedy routes, so charge for those.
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

    /// Returns the route's click that is nearest to `cell`, among those that can be played right
    /// now.
    fn click_near(&self, cell: Cell) -> Option<Move> {
        let (board, tiles) = (&self.board, &self.game.position().tiles);
        let is_unflagged = |near| matches!(board.kinds[board.place(near)], CellRole::Mine(1..));
        let can_be_first = |played: &&Move| match **played {
            Move::Mark(_) => true,
            // The route assumes that marks on safe cells are removed before anything is opened.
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
