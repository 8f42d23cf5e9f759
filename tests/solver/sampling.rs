//! Tests the sampler's distribution against a full enumeration of the layouts.

use std::collections::BTreeMap;

use minesweeper::board::{Cell, CellMap, Grid, Position, Tile};
use minesweeper::solver::{SampleError, Sampler, Solver, Wanted};

use crate::brute::{covered, layouts, numbers, position, small};
use crate::positions::{Lcg, winding};

const STEPS: u64 = Solver::DEFAULT_BUDGET;

/// Runs Pearson's chi-squared test. The statistic must be less than five standard deviations above
/// its mean, using the Wilson-Hilferty approximation.
fn assert_distributed(seen_and_expected: &[(f64, f64)]) {
    let freedom = seen_and_expected.len() as f64 - 1.0;
    let statistic: f64 =
        seen_and_expected.iter().map(|(seen, due)| (seen - due).powi(2) / due).sum();
    let variance = 2.0 / (9.0 * freedom);
    let most = freedom * (1.0 - variance + 5.0 * variance.sqrt()).powi(3);
    assert!(freedom == 0.0 || statistic < most, "{statistic} for {freedom} degrees of freedom");
}

/// Checks that the sampler is uniform over the valid layouts, and returns how many there are.
fn assert_uniform(position: &Position, wanted: Wanted, rng: &mut Lcg) -> usize {
    let covered = covered(position);
    let mask = |has: &dyn Fn(Cell) -> bool| -> u32 {
        covered.iter().enumerate().map(|(bit, &cell)| u32::from(has(cell)) << bit).sum()
    };
    let (cells, hits) = match wanted {
        Wanted::AllSafe(cells) => (mask(&|cell| cells.contains(&cell)), false),
        Wanted::SomeMine(cells) => (mask(&|cell| cells.contains(&cell)), true),
        _ => unreachable!(),
    };
    let mut seen: BTreeMap<u32, f64> = (layouts(position, &numbers(position)).into_iter())
        .filter(|layout| layout.count_ones() == position.mines && (layout & cells != 0) == hits)
        .map(|layout| (layout, 0.0))
        .collect();
    let mut sampler = Sampler::default();
    let mut draw = || sampler.draw(position, wanted, STEPS, |bound| rng.below(bound));
    if seen.is_empty() {
        assert_eq!(draw(), Err(SampleError::NoLayout), "{position}{wanted:?}");
        return 0;
    }
    let each = (20_000 / seen.len()).clamp(10, 300);
    for _ in 0..each * seen.len() {
        let mines = draw().unwrap();
        *seen.get_mut(&mask(&|cell| mines[cell])).expect("a layout that fits") += 1.0;
    }
    assert_distributed(&Vec::from_iter(seen.values().map(|&seen| (seen, each as f64))));
    seen.len()
}

#[test]
fn several_frontiers_an_interior_and_chords_are_drawn_uniformly() {
    let (mut rng, at) = (Lcg(1), Cell::new);
    for (rows, mines, cells) in [
        ("*1*1**1*1**1*1*****", 6, vec![at(0, 0), at(0, 7), at(0, 16)]),
        ("1*1***2*1 *********", 5, vec![at(1, 1), at(1, 2), at(1, 3)]),
        ("****** *2*2** ******", 4, vec![at(0, 1), at(0, 2), at(1, 2), at(2, 0)]),
        ("F1*1**1*1? ***1**1***", 3, vec![at(1, 0), at(1, 9)]),
    ] {
        let position = position(rows, mines);
        let first = &cells[..1];
        let all = assert_uniform(&position, Wanted::AllSafe(&[]), &mut rng);
        for cells in [first, &cells] {
            let [safe, mined] = [Wanted::AllSafe(cells), Wanted::SomeMine(cells)]
                .map(|wanted| assert_uniform(&position, wanted, &mut rng));
            assert!(safe + mined == all && all > 1, "{rows}");
        }
    }
}

#[test]
fn random_positions_are_drawn_uniformly_or_have_no_layout() {
    let (mut rng, mut counts) = (Lcg(2), Vec::new());
    for _ in 0..150 {
        let position = small(&mut rng);
        let covered = covered(&position);
        let cells: Vec<Cell> =
            (0..=rng.below(3)).map(|_| covered[rng.below(covered.len())]).collect();
        for wanted in [Wanted::AllSafe(&cells), Wanted::SomeMine(&cells)] {
            counts.push(assert_uniform(&position, wanted, &mut rng));
        }
    }
    assert!(counts.contains(&0) && counts.iter().filter(|&&count| count > 10).count() > 20);
}

/// Each of the 200 frontiers has 3 layouts with one mine and 25 with two, giving 10^289
/// combinations.
#[test]
fn counts_beyond_a_plain_float_keep_their_distribution() {
    const DRAWS: usize = 2000;
    let is_number = |cell: Cell| cell.row == 1 && [1, 3].contains(&(cell.col % 5));
    let tile = |cell| if is_number(cell) { Tile::Open(1) } else { Tile::Covered };
    let position =
        Position { tiles: CellMap::from_fn(Grid::new(4, 1000).unwrap(), tile), mines: 500 };
    let ln_ways =
        |n: usize, k: usize| (0..k).map(|i| ((n - i) as f64 / (i + 1) as f64).ln()).sum::<f64>();
    // One cell is in the middle of the first frontier and the other is in the interior. The samples
    // are binned by which is the first mine, and by how many frontiers hold two mines.
    let cells = [Cell::new(0, 2), Cell::new(3, 0)];
    let weight = |twos: usize| {
        let ln_all =
            ln_ways(200, twos) + twos as f64 * (25.0_f64 / 3.0).ln() + ln_ways(1000, 300 - twos);
        let (middle, inside) = ((200 - twos) as f64 / 600.0, (300 - twos) as f64 / 1000.0);
        let both_ways = [middle, (1.0 - middle) * inside];
        both_ways.map(|share| (ln_all - 800.0).exp() * share)
    };
    let total: f64 = (0..=200).flat_map(weight).sum();
    let mut table: Vec<(f64, f64)> =
        (0..=200).flat_map(weight).map(|weight| (0.0, weight / total * DRAWS as f64)).collect();
    let (mut sampler, mut rng) = (Sampler::default(), Lcg(3));
    for _ in 0..DRAWS {
        let mines =
            sampler.draw(&position, Wanted::SomeMine(&cells), STEPS, |n| rng.below(n)).unwrap();
        assert_fits(&position, &mines);
        assert!(mines[cells[0]] || mines[cells[1]]);
        let inside = (0..1000).filter(|&col| mines[Cell::new(3, col)]).count();
        table[2 * (300 - inside) + usize::from(!mines[cells[0]])].0 += 1.0;
    }
    let (mut common, rare): (Vec<_>, Vec<_>) = table.into_iter().partition(|&(_, due)| due >= 10.0);
    common.push(rare.iter().fold((0.0, 0.0), |sum, bin| (sum.0 + bin.0, sum.1 + bin.1)));
    assert!(common.len() > 20);
    assert_distributed(&common);
}

fn assert_fits(position: &Position, mines: &CellMap<bool>) {
    assert_eq!(mines.iter().filter(|&(_, &mine)| mine).count(), position.mines as usize);
    for cell in numbers(position) {
        let around = position.grid().neighbours(cell).filter(|&near| mines[near]).count();
        assert_eq!((position.tiles[cell], mines[cell]), (Tile::Open(around as u8), false));
    }
}

#[test]
fn a_frontier_whose_counts_do_not_fit_in_memory_is_drawn_or_is_over_budget() {
    let (position, mut rng) = (winding(120), Lcg(4));
    let mut draw = |steps| {
        Sampler::default().draw(&position, Wanted::AllSafe(&[]), steps, |bound| rng.below(bound))
    };
    assert_fits(&position, &draw(10 * STEPS).unwrap());
    assert_eq!(draw(1_000_000), Err(SampleError::OverBudget));
}
