//! Tests the solver on positions that exceed its budget.

use minesweeper::board::{Cell, Level, Position};
use minesweeper::game::Layout;
use minesweeper::solver::{Analysis, Contradiction, Odds, Solver};

use crate::brute::{self, position};
use crate::odds::{assert_meets_the_numbers, expected_mines};
use crate::positions::{Lcg, dealt, lattice, played, showing, spec, winding};

fn assert_true_to(layout: &Layout, position: &Position, analysis: &Analysis) {
    assert!(analysis.safe().iter().all(|&cell| !layout.is_mine(cell)));
    assert!(analysis.mines().iter().all(|&cell| layout.is_mine(cell)));
    for odds in position.grid().cells().filter_map(|cell| analysis.odds(cell)) {
        assert!(!matches!(odds, Odds::Chance(chance) if !(0.0 < chance && chance < 1.0)));
    }
}

fn mean_error(position: &Position, estimate: &Analysis, exact: &Analysis) -> f64 {
    let chance = |analysis: &Analysis, cell| analysis.odds(cell).unwrap().probability();
    let covered = brute::covered(position);
    let errors = covered.iter().map(|&cell| (chance(estimate, cell) - chance(exact, cell)).abs());
    errors.sum::<f64>() / covered.len() as f64
}

#[test]
fn what_is_proved_at_any_budget_is_certain() {
    let mut rng = Lcg(5);
    let small: Vec<Position> = (0..1500).map(|_| brute::small(&mut rng)).collect();
    let expert = (0..15).flat_map(|seed| played(Level::Expert.spec(), seed));
    let mut estimates = 0;
    for position in small.into_iter().chain(expert) {
        let exact = Solver::new().analyse(&position).unwrap();
        for steps in [0, 1000, 4000, 16_000, 64_000] {
            let analysis = Solver::with_budget(steps).analyse(&position).unwrap();
            estimates += usize::from(!analysis.is_exact());
            for cell in brute::covered(&position) {
                match analysis.odds(cell).unwrap() {
                    Odds::Chance(chance) => assert!(0.0 < chance && chance < 1.0),
                    certain => assert_eq!(Some(certain), exact.odds(cell)),
                }
            }
            assert!(!analysis.is_exact() || mean_error(&position, &analysis, &exact) < 1e-12);
        }
    }
    assert!(estimates > 1000);
}

#[test]
fn two_numbers_prove_their_cells_with_no_budget() {
    let analysis = Solver::with_budget(0).analyse(&position("11**** ****** *****1", 3)).unwrap();
    assert!(!analysis.is_exact());
    assert_eq!(analysis.safe(), [Cell::new(0, 2), Cell::new(1, 2)]);
}

#[test]
fn a_total_that_is_far_off_is_an_error_past_the_budget_too() {
    let position = Position { mines: 1000, ..lattice(Level::Expert.spec(), 1) };
    let error = Solver::with_budget(1000).analyse(&position);
    assert!(
        matches!(error, Err(Contradiction::Total { mines: 1000, most: ..=360, .. })),
        "{error:?}"
    );
}

#[test]
fn estimates_are_far_closer_than_a_flat_guess() {
    let position = lattice(spec(16, 30, 150), 1);
    let exact = Solver::new().analyse(&position).unwrap();
    let covered = brute::covered(&position);
    let density = f64::from(position.mines) / covered.len() as f64;
    let errors =
        covered.iter().map(|&cell| (exact.odds(cell).unwrap().probability() - density).abs());
    let flat = errors.sum::<f64>() / covered.len() as f64;
    for steps in [0, 50_000_000] {
        let estimate = Solver::with_budget(steps).analyse(&position).unwrap();
        let error = mean_error(&position, &estimate, &exact);
        assert!(!estimate.is_exact() && error < flat / 4.0, "{error} against {flat}");
    }
}

#[test]
fn a_frontier_too_wide_to_sweep_still_has_local_proofs() {
    let layout = dealt(spec(80, 80, 1900), 6);
    let mut rng = Lcg(6);
    let position = showing(&layout, |_| rng.below(100) < 35);
    let analysis = Solver::new().analyse(&position).unwrap();
    let by_pairs = Solver::with_budget(0).analyse(&position).unwrap();
    assert!(!analysis.is_exact());
    assert!(analysis.safe().len() > by_pairs.safe().len());
    assert_true_to(&layout, &position, &analysis);
}

#[test]
fn one_very_long_frontier_gets_estimates_that_meet_its_numbers() {
    let position = winding(400);
    let analysis = Solver::new().analyse(&position).unwrap();
    assert!(!analysis.is_exact());
    assert_meets_the_numbers(&position, &analysis);
}

#[test]
fn the_largest_board_with_thousands_of_frontiers_gets_an_answer() {
    let layout = dealt(spec(1000, 1000, 200_000), 7);
    let mut rng = Lcg(7);
    let position = showing(&layout, |_| rng.below(100) < 6);
    let analysis = Solver::new().analyse(&position).unwrap();
    assert_true_to(&layout, &position, &analysis);
    assert!(analysis.safe().len() > 10_000);
    assert!((expected_mines(&position, &analysis) - 200_000.0).abs() < 1.0);
}
