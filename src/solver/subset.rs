//! Asks whether any layout fits some of a position's numbers.

use super::Solver;
use super::budget::Budget;
use super::exact::Failure;
use super::frame::Frame;
use super::graph::Stop;
use super::sheet::Mark;
use crate::board::{Cell, Position, Tile};

const STEPS_PER_NUMBER: u64 = 150;

/// Some of what a position shows, and some assumptions. Every cell must be on the board.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Premises<'a> {
    /// The open cells whose numbers count. Other open cells are only known not to be mines.
    pub numbers: &'a [Cell],
    /// Cells taken to be mines.
    pub mines: &'a [Cell],
    /// A covered cell taken to be safe.
    pub safe: Option<Cell>,
    /// Whether the mine total counts.
    pub total: bool,
}

impl Solver {
    /// Whether any layout fits the premises; `None` past the budget.
    ///
    /// Without the total, the cost follows the premises and not the board, once this solver has
    /// answered for a board of the same size.
    pub(super) fn fits_within(
        &mut self,
        position: &Position,
        premises: Premises,
        budget: &mut Budget,
    ) -> Option<bool> {
        budget.spend(premises.numbers.len() as u64 * STEPS_PER_NUMBER).ok()?;
        if premises.mines.iter().any(|&mine| position.tiles[mine].is_open()) {
            return Some(false);
        }
        if self.excerpt.frame != Frame::of(position.grid()) {
            self.excerpt.reset(position.grid());
        }
        let outcome = self.try_premises(position, premises, budget);
        let Premises { numbers, mines, safe, .. } = premises;
        self.excerpt.erase_around(numbers.iter().chain(mines).copied().chain(safe));
        match outcome {
            Ok(fits) => Some(fits),
            Err(Failure::Misfit(_)) => Some(false),
            Err(Failure::TooHard) => None,
        }
    }

    fn try_premises(
        &mut self,
        position: &Position,
        premises: Premises,
        budget: &mut Budget,
    ) -> Result<bool, Failure> {
        let Self { excerpt: sheet, exact, .. } = self;
        let frame = sheet.frame;
        exact.clues.clear();
        for &cell in premises.numbers {
            if let (Tile::Open(number), Mark::Blank) =
                (position.tiles[cell], sheet.mark(frame.place(cell)))
            {
                sheet.add_number(position, cell, number);
                exact.clues.push(frame.place(cell) as u32);
            }
        }
        let assumed = || {
            let mines = premises.mines.iter().map(|&cell| (cell, true));
            let all = mines.chain(premises.safe.map(|cell| (cell, false)));
            all.map(|(cell, is_mine)| (frame.place(cell), is_mine))
        };
        assumed().for_each(|(place, _)| sheet.add_unknown(place));
        let copied = sheet.unknown_cells();
        for (place, is_mine) in assumed() {
            match (sheet.mark(place), is_mine) {
                (Mark::Unknown, _) => sheet.settle(place, is_mine),
                (Mark::Mine, true) | (Mark::Safe, false) => {}
                _ => return Ok(false),
            }
        }
        sheet.apply_pairs()?;
        exact.clues.retain(|&place| sheet.unknown_around(place as usize) != 0);

        if premises.total {
            let covered = position.tiles.rows().flatten().filter(|tile| !tile.is_open()).count();
            let mut stock = exact.sweep(sheet, position.mines, budget)?;
            stock.interior += (covered - copied) as i64;
            return exact.apply_total(stock, budget).map(|_| true);
        }
        exact.frontiers.load(sheet, &exact.clues);
        let mut outcome = Ok(true);
        while exact.frontiers.take_next() {
            exact.graph.clear();
            match exact.graph.add(&mut exact.frontiers, budget) {
                Ok(()) => {}
                Err(Stop::Clash(_)) => return Ok(false),
                // A later frontier may still decide the matter.
                Err(Stop::TooHard) => outcome = Err(Failure::TooHard),
            }
        }
        outcome
    }
}

/// Drops ever shorter runs of numbers, the last first, for as long as the rest still conflict.
/// What is left is in reading order.
pub(super) fn cut_down(
    mut numbers: Vec<Cell>,
    budget: &mut Budget,
    mut conflict: impl FnMut(&[Cell], &mut Budget) -> bool,
) -> Vec<Cell> {
    let mut run = numbers.len();
    while run > 1 {
        run = run.div_ceil(2);
        let mut end = numbers.len();
        while end > 0 && budget.spend(numbers.len() as u64).is_ok() {
            let start = end.saturating_sub(run);
            let rest = [&numbers[..start], &numbers[end..]].concat();
            if conflict(&rest, budget) {
                numbers = rest;
            }
            end = start;
        }
    }
    numbers.sort_unstable();
    numbers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{BoardSpec, CellMap};
    use crate::deal::{self, Dice};
    use crate::game::FirstClick;

    fn fits_by_trial(position: &Position, premises: Premises) -> bool {
        let grid = position.grid();
        (0..1_u32 << grid.area()).any(|layout| {
            let is_mine = |cell: &Cell| layout >> grid.index(*cell) & 1 == 1;
            let shown = |cell| Tile::Open(grid.neighbours(cell).filter(is_mine).count() as u8);
            (!premises.total || layout.count_ones() == position.mines)
                && premises.mines.iter().all(is_mine)
                && position.tiles.iter().all(|(cell, tile)| !tile.is_open() || !is_mine(&cell))
                && premises.numbers.iter().all(|&cell| position.tiles[cell] == shown(cell))
        })
    }

    #[test]
    fn premises_fit_exactly_when_trying_every_layout_finds_one() {
        let (mut dice, mut solver) = (Dice::from_seed(1), Solver::new());
        let mut fitting = 0;
        for _ in 0..1500 {
            let spec =
                BoardSpec::new(3, 3 + dice.below(2) as u64, 1 + dice.below(5) as u64).unwrap();
            let grid = spec.grid();
            let layout = deal::classic(spec, grid.centre(), FirstClick::Safe, &mut dice);
            let tiles = CellMap::from_fn(grid, |cell| {
                layout.number(cell).filter(|_| dice.below(2) == 0).map_or(Tile::Covered, Tile::Open)
            });
            let position = Position { tiles, mines: spec.mines() };
            let mut some =
                |one_in| grid.cells().filter(|_| dice.below(one_in) == 0).collect::<Vec<_>>();
            let (mut numbers, mines) = ([some(2), some(4)].concat(), some(10));
            numbers.retain(|&cell| position.tiles[cell].is_open());
            let premises = Premises {
                numbers: &numbers,
                mines: &mines,
                safe: None,
                total: dice.below(2) == 0,
            };
            let expected = fits_by_trial(&position, premises);
            assert_eq!(
                solver.fits_within(&position, premises, &mut Budget(Solver::DEFAULT_BUDGET)),
                Some(expected),
                "{position:?} {premises:?}"
            );
            fitting += usize::from(expected);
        }
        assert!((300..1200).contains(&fitting), "{fitting}");
    }

    #[test]
    fn premises_past_the_budget_get_no_answer() {
        let grid = BoardSpec::new(3, 3, 1).unwrap().grid();
        let mut position = Position { tiles: CellMap::filled(grid, Tile::Covered), mines: 1 };
        position.tiles[grid.centre()] = Tile::Open(1);
        let premises = Premises { numbers: &[grid.centre()], ..Premises::default() };
        assert_eq!(Solver::new().fits_within(&position, premises, &mut Budget(0)), None);
    }
}
