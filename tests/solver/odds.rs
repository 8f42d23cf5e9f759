//! Tests the solver's exact odds.

use minesweeper::board::{Cell, CellMap, Grid, Level, Position, Tile};
use minesweeper::solver::{Analysis, Contradiction, Odds, Solver};

use crate::brute::{self, position};
use crate::positions::{Lcg, dealt, lattice, played, showing, spec, winding};

pub fn expected_mines(position: &Position, analysis: &Analysis) -> f64 {
    position.grid().cells().filter_map(|cell| analysis.odds(cell)).map(Odds::probability).sum()
}

/// Checks that the expected numbers of mines match each number and the mine total.
pub fn assert_meets_the_numbers(position: &Position, analysis: &Analysis) {
    assert!((expected_mines(position, analysis) / f64::from(position.mines) - 1.0).abs() < 1e-9);
    for (cell, &tile) in position.tiles.iter() {
        if let Tile::Open(number) = tile {
            let around = position.grid().neighbours(cell).filter_map(|near| analysis.odds(near));
            assert!((around.map(Odds::probability).sum::<f64>() - f64::from(number)).abs() < 1e-9);
        }
    }
}

fn assert_adds_up(solver: &mut Solver, position: &Position) -> Analysis {
    let analysis = solver.analyse(position).unwrap();
    assert!(analysis.is_exact());
    assert_meets_the_numbers(position, &analysis);
    analysis
}

#[test]
fn odds_equal_brute_force_for_any_total() {
    let (mut rng, mut solver) = (Lcg(1), Solver::new());
    for _ in 0..4000 {
        let mut position = brute::small(&mut rng);
        let covered = brute::covered(&position);
        let layouts = brute::layouts(&position, &brute::numbers(&position));
        let totals = || layouts.iter().map(|layout| layout.count_ones());
        let (fewest, most) = (totals().min().unwrap(), totals().max().unwrap());
        for mines in fewest.saturating_sub(1)..=most + 1 {
            position.mines = mines;
            let fitting: Vec<u32> =
                layouts.iter().copied().filter(|layout| layout.count_ones() == mines).collect();
            let analysis = solver.analyse(&position);
            if fitting.is_empty() {
                assert_eq!(
                    analysis,
                    Err(Contradiction::Total { mines, fewest, most }),
                    "{position:?}"
                );
            } else {
                assert_matches(&analysis.unwrap(), &covered, &fitting);
            }
        }
    }
}

fn assert_matches(analysis: &Analysis, covered: &[Cell], layouts: &[u32]) {
    let (mut safe, mut mines) = (Vec::new(), Vec::new());
    for (bit, &cell) in covered.iter().enumerate() {
        let hits = layouts.iter().filter(|&layout| layout >> bit & 1 == 1).count();
        match analysis.odds(cell).unwrap() {
            Odds::Safe if hits == 0 => safe.push(cell),
            Odds::Mine if hits == layouts.len() => mines.push(cell),
            Odds::Chance(chance) if 0 < hits && hits < layouts.len() => {
                assert!((chance - hits as f64 / layouts.len() as f64).abs() < 1e-12);
            }
            odds => panic!("{cell:?} is {odds:?}, with a mine in {hits} of {}", layouts.len()),
        }
    }
    assert!(analysis.is_exact());
    assert_eq!((analysis.safe(), analysis.mines()), (&safe[..], &mines[..]));
}

#[test]
fn odds_add_up_throughout_played_games() {
    let mut solver = Solver::new();
    let expert = (0..60).flat_map(|seed| played(Level::Expert.spec(), seed));
    for position in expert.chain(played(spec(100, 100, 2000), 1).into_iter().step_by(5)) {
        assert_adds_up(&mut solver, &position);
    }
}

#[test]
fn an_expert_lattice_is_exact() {
    assert_adds_up(&mut Solver::new(), &lattice(Level::Expert.spec(), 0));
}

#[test]
fn a_frontier_across_the_widest_board_is_exact() {
    let layout = dealt(spec(5, 1000, 1000), 3);
    assert_adds_up(&mut Solver::new(), &showing(&layout, |cell| cell.row == 2));
}

#[test]
fn a_frontier_that_needs_checkpoints_is_exact() {
    assert_adds_up(&mut Solver::new(), &winding(100));
}

#[test]
fn counts_too_large_for_a_float_stay_exact() {
    let layout = dealt(spec(150, 150, 4500), 4);
    let position = showing(&layout, |cell| cell.row % 5 == 1 && matches!(cell.col % 6, 1 | 3));
    assert_adds_up(&mut Solver::new(), &position);
}

#[test]
fn a_total_far_out_in_the_tail_stays_exact() {
    // Each pair of 1s either shares a mine or has two. These totals force all but one of the 1,100
    // pairs to make the same choice.
    let tile = |cell: Cell| {
        let is_number = cell.row % 3 == 1 && matches!(cell.col % 5, 1 | 3);
        if is_number { Tile::Open(1) } else { Tile::Covered }
    };
    let tiles = CellMap::from_fn(Grid::new(33, 500).unwrap(), tile);
    for mines in [1101, 2199] {
        let analysis =
            assert_adds_up(&mut Solver::new(), &Position { tiles: tiles.clone(), mines });
        assert!(analysis.safe().is_empty() && analysis.mines().is_empty());
    }
}

#[test]
fn a_cell_that_is_almost_surely_safe_is_not_called_safe() {
    // The 1s have separate mines in only 25 layouts, and share a mine in three million.
    let mut tiles = CellMap::filled(Grid::new(1000, 1000).unwrap(), Tile::Covered);
    (tiles[Cell::new(1, 1)], tiles[Cell::new(1, 3)]) = (Tile::Open(1), Tile::Open(1));
    let analysis = Solver::new().analyse(&Position { tiles, mines: 2 }).unwrap();
    assert!(analysis.safe().is_empty());
    let rare = analysis.odds(Cell::new(0, 0));
    assert!(
        matches!(rare, Some(Odds::Chance(chance)) if 0.0 < chance && chance < 1e-5),
        "{rare:?}"
    );
}

#[test]
fn the_total_alone_can_make_cells_certain() {
    let analysis = Solver::new().analyse(&position("*1*1***", 1)).unwrap();
    assert_eq!(analysis.mines(), [Cell::new(0, 2)]);
    assert_eq!(analysis.safe().len(), 4);
}

#[test]
fn marks_count_as_covered() {
    let mut solver = Solver::new();
    assert_eq!(solver.analyse(&position("1F* ?1F", 1)), solver.analyse(&position("1** *1*", 1)));
}

#[test]
fn open_cells_and_cells_off_the_board_have_no_odds() {
    let analysis = Solver::new().analyse(&position("0** ***", 1)).unwrap();
    assert_eq!(analysis.odds(Cell::new(0, 0)), None);
    assert_eq!(analysis.odds(Cell::new(0, 5)), None);
    assert_eq!(analysis.odds(Cell::new(1, 1)), Some(Odds::Safe));
}

#[test]
fn the_safest_cell_is_safe_or_else_the_least_risky_with_the_fewest_neighbours() {
    let safest = |rows, mines| Solver::new().analyse(&position(rows, mines)).unwrap().safest();
    assert_eq!(safest("*** *** **0", 1), Some(Cell::new(1, 1)));
    assert_eq!(safest("2*** **** ****", 3), Some(Cell::new(0, 3)));
    assert_eq!(safest("**** *1** ****", 3), Some(Cell::new(0, 0)));
    assert_eq!(safest("1*", 1), None);
}
