//! Tests the dealing of no-guess boards.

use std::collections::HashMap;
use std::ops::ControlFlow;

use minesweeper::board::{BoardSpec, Cell, CellMap, Level};
use minesweeper::deal::{self, Dice, NoBoard};
use minesweeper::game::{FirstClick, Layout};

use crate::bias::{at_border, clumping, mean, mines};
use crate::positions::{Lcg, dealt, play, spec};

fn no_guess(
    spec: BoardSpec,
    start: Cell,
    first_click: FirstClick,
    seed: u64,
) -> Result<Layout, NoBoard> {
    deal::no_guess(spec, start, first_click, &mut Dice::from_seed(seed), |_| {
        ControlFlow::Continue(())
    })
}

fn from_centre(spec: BoardSpec, seed: u64) -> Layout {
    no_guess(spec, spec.grid().centre(), FirstClick::Area, seed).unwrap()
}

fn needs_no_guess(layout: &Layout) -> bool {
    play(layout, |_, analysis| analysis.safe().to_vec())
}

/// Lists every layout of a small board that obeys the first-click rule and needs no guess.
fn solvable(spec: BoardSpec, start: Cell, first_click: FirstClick) -> Vec<Layout> {
    let (grid, cols) = (spec.grid(), spec.grid().cols());
    let area =
        first_click == FirstClick::Area && grid.neighbours(start).count() < spec.safe_cells();
    (0..1_u32 << grid.area())
        .filter(|bits| bits.count_ones() == spec.mines())
        .map(|bits| CellMap::from_fn(grid, |cell| bits >> (cell.row * cols + cell.col) & 1 == 1))
        .filter_map(|mines| Layout::new(&mines, Some(start)).ok())
        .filter(|layout| (!area || layout.number(start) == Some(0)) && needs_no_guess(layout))
        .collect()
}

#[test]
fn every_board_is_cleared_by_opening_safe_cells() {
    let levels = Level::ALL.map(|level| (level.spec(), 60));
    let custom = [
        (16, 30, 120, 6),
        (16, 30, 170, 40),
        (16, 30, 200, 40),
        (9, 9, 35, 40),
        (100, 100, 2000, 2),
        (3, 200, 120, 6),
    ];
    let mut rng = Lcg(8);
    for (spec, boards) in levels
        .into_iter()
        .chain(custom.map(|(rows, cols, mines, boards)| (spec(rows, cols, mines), boards)))
    {
        for seed in 0..boards {
            let start = spec.grid().cells().nth(rng.below(spec.grid().area())).unwrap();
            let first_click = [FirstClick::Area, FirstClick::Safe][seed as usize % 2];
            let layout = no_guess(spec, start, first_click, seed).unwrap();
            assert_eq!(
                (layout.spec(), layout.start(), layout.number(start)),
                (spec, Some(start), Some(0))
            );
            assert!(needs_no_guess(&layout), "{spec:?}, seed {seed}");
        }
    }
}

#[test]
fn boards_are_uniform_over_all_that_are_solvable() {
    for (spec, start, first_click) in [
        (spec(4, 4, 4), Cell::new(0, 0), FirstClick::Area),
        (spec(4, 4, 4), Cell::new(0, 0), FirstClick::Safe),
        (spec(4, 4, 3), Cell::new(0, 1), FirstClick::Safe),
    ] {
        const EACH: u64 = 30;
        let mut seen: HashMap<Layout, u64> =
            solvable(spec, start, first_click).into_iter().map(|layout| (layout, 0)).collect();
        for seed in 0..EACH * seen.len() as u64 {
            *seen.get_mut(&no_guess(spec, start, first_click, seed).unwrap()).unwrap() += 1;
        }
        let chi_squared = seen.values().map(|count| count.abs_diff(EACH).pow(2)).sum::<u64>()
            as f64
            / EACH as f64;
        let freedom = seen.len() as f64 - 1.0;
        assert!(seen.len() > 100 && seen.values().all(|&count| count > 0));
        assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{chi_squared} on {freedom}");
    }
}

#[test]
fn a_tiny_board_is_dealt_exactly_when_one_exists() {
    for (rows, cols) in [(1, 2), (1, 3), (1, 6), (2, 2), (2, 3), (3, 3)] {
        for spec in (1..rows * cols).map(|mines| spec(rows, cols, mines)) {
            for start in [Cell::new(0, 0), spec.grid().centre()] {
                let solvable = solvable(spec, start, FirstClick::Safe);
                match no_guess(spec, start, FirstClick::Safe, 1) {
                    Ok(layout) => assert!(solvable.contains(&layout)),
                    Err(error) => {
                        assert_eq!((error, solvable.len()), (NoBoard::GaveUp, 0), "{spec:?}")
                    }
                }
            }
        }
    }
}

#[test]
fn boards_of_extreme_shapes_and_densities_are_dealt() {
    let odd =
        [(1, 1000, 1), (1, 300, 100), (16, 30, 479), (16, 30, 471), (16, 30, 460), (200, 200, 1)];
    for (rows, cols, mines) in odd {
        assert!(
            needs_no_guess(&from_centre(spec(rows, cols, mines), 1)),
            "{rows} by {cols}, {mines}"
        );
    }
}

#[test]
fn dealing_gives_up_if_there_is_no_room_for_an_opening() {
    assert_eq!(
        no_guess(spec(16, 30, 475), Cell::new(8, 15), FirstClick::Safe, 1),
        Err(NoBoard::GaveUp)
    );
}

#[test]
fn repaired_boards_are_spread_evenly() {
    for (spec, boards, band) in [(spec(100, 100, 2000), 60, 1), (spec(16, 30, 170), 400, 2)] {
        let grid = spec.grid();
        let repaired: Vec<Layout> = (0..boards).map(|seed| from_centre(spec, seed)).collect();
        let uniform: Vec<Layout> = (0..boards).map(|seed| dealt(spec, seed)).collect();
        let ratio = |statistic: &dyn Fn(&Layout) -> f64| {
            mean(&repaired, statistic) / mean(&uniform, statistic)
        };
        let (row, col) = (|cell: Cell| cell.row, |cell: Cell| cell.col);
        let lines = [(grid.rows(), row as fn(Cell) -> u16), (grid.cols(), col)];
        for (side, line) in lines {
            for index in 0..side / band {
                let ratio = ratio(&|layout| {
                    mines(layout).filter(|&mine| line(mine) / band == index).count() as f64
                });
                assert!((0.85..1.18).contains(&ratio), "{spec:?}, band {index} of {side}: {ratio}");
            }
        }
        assert!((0.9..1.1).contains(&ratio(&at_border)), "{spec:?}: {}", ratio(&at_border));
        assert!((0.95..1.15).contains(&ratio(&clumping)), "{spec:?}: {}", ratio(&clumping));
    }
}

#[test]
fn progress_never_decreases_and_ends_at_one() {
    for spec in [Level::Expert.spec(), spec(8, 8, 40), spec(200, 200, 9000)] {
        let mut shares = vec![0.0];
        let on_progress = |share| {
            shares.push(share);
            ControlFlow::Continue(())
        };
        deal::no_guess(
            spec,
            Cell::new(3, 3),
            FirstClick::Area,
            &mut Dice::from_seed(1),
            on_progress,
        )
        .unwrap();
        assert!(shares.is_sorted() && shares.last() == Some(&1.0));
    }
}

#[test]
fn cancelling_stops_immediately() {
    for (spec, allowed) in [(Level::Expert.spec(), 0), (spec(1000, 1000, 200_000), 20)] {
        let mut calls = 0;
        let cancel = |_| {
            calls += 1;
            if calls > allowed { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let dealt = deal::no_guess(
            spec,
            Cell::new(3, 3),
            FirstClick::Area,
            &mut Dice::from_seed(1),
            cancel,
        );
        assert_eq!((dealt, calls), (Err(NoBoard::Cancelled), allowed + 1));
    }
}

/// Players share seeds, so these fingerprints must never change.
#[test]
fn seeds_deal_the_same_boards_in_every_release() {
    let fingerprint = |spec: BoardSpec| {
        let layouts: Vec<Layout> = (0..10).map(|seed| from_centre(spec, seed)).collect();
        let places = layouts
            .iter()
            .flat_map(mines)
            .map(|mine| u64::from(mine.row) * 1000 + u64::from(mine.col));
        places.fold(0_u64, |hash, place| hash.wrapping_mul(1_000_003).wrapping_add(place))
    };
    assert_eq!(
        Level::ALL.map(Level::spec).map(fingerprint),
        [12797315967469314168, 9339228669584156338, 5966828087728084739]
    );
    let custom = [spec(16, 30, 115), spec(16, 30, 200), spec(100, 100, 2000), spec(8, 8, 40)];
    assert_eq!(
        custom.map(fingerprint),
        [1550871115302609267, 15200059286189651925, 14216640458785073843, 10624786033517338036]
    );
}
