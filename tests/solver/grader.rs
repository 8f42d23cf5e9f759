//! A slow, simple reference grader. The only code it shares with the real grader is the full
//! solver.

use std::collections::BTreeSet;

use minesweeper::board::{Cell, CellMap};
use minesweeper::game::{Grade, Layout};
use minesweeper::solver::Solver;

use crate::positions::showing;

/// A set of unsettled cells and the number of mines among them.
type Clue = (BTreeSet<Cell>, usize);

pub fn grade(layout: &Layout) -> Option<Grade> {
    let grid = layout.grid();
    // A cell is settled once it is open or known to be a mine.
    let mut settled = CellMap::filled(grid, false);
    settled[layout.start()?] = true;
    let (mut paired, mut stalls) = (false, 0);
    let all = |settled: &CellMap<bool>, mines: bool| {
        grid.cells().all(|cell| settled[cell] || layout.is_mine(cell) != mines)
    };
    while !all(&settled, true) && !all(&settled, false) {
        let clue = |cell: Cell| {
            let number = layout.number(cell).filter(|_| settled[cell])?;
            let found = grid.neighbours(cell).filter(|&near| settled[near] && layout.is_mine(near));
            let cells: BTreeSet<Cell> = grid.neighbours(cell).filter(|&it| !settled[it]).collect();
            (!cells.is_empty()).then(|| (cells, usize::from(number) - found.count()))
        };
        let clues: Vec<Clue> = grid.cells().filter_map(clue).collect();
        let alone = clues.iter().filter(|(cells, mines)| *mines == 0 || *mines == cells.len());
        let mut certain: Vec<Cell> = alone.flat_map(|(cells, _)| cells).copied().collect();
        if certain.is_empty() {
            paired = true;
            certain.extend(clues.iter().flat_map(|a| clues.iter().flat_map(|b| together(a, b))));
        }
        if certain.is_empty() {
            stalls += 1;
            let analysis = Solver::new().analyse(&showing(layout, |cell| settled[cell])).unwrap();
            assert!(analysis.is_exact());
            certain = analysis.safe().to_vec();
        }
        if certain.is_empty() {
            return None;
        }
        certain.into_iter().for_each(|cell| settled[cell] = true);
    }
    Some(match stalls {
        0 if !paired => Grade::Easy,
        0 => Grade::Medium,
        1 | 2 => Grade::Hard,
        _ => Grade::Evil,
    })
}

/// Returns the cells of the first clue that are certain when both clues are considered together.
fn together((ours, our_mines): &Clue, (theirs, their_mines): &Clue) -> Vec<Cell> {
    if ours.is_disjoint(theirs) {
        return Vec::new();
    }
    let (shared, own) = (ours & theirs, ours - theirs);
    let fits = |&mines: &usize| {
        our_mines - mines <= own.len() && their_mines - mines <= theirs.len() - shared.len()
    };
    let in_shared: Vec<usize> =
        (0..=shared.len().min(*our_mines).min(*their_mines)).filter(fits).collect();
    let [mines] = in_shared[..] else { return Vec::new() };
    let parts = [(shared, mines), (own, our_mines - mines)].into_iter();
    parts
        .filter(|(cells, mines)| *mines == 0 || *mines == cells.len())
        .flat_map(|it| it.0)
        .collect()
}
