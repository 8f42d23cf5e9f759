use std::collections::{BTreeMap, BTreeSet};

use minesweeper::board::{BoardSpec, Cell, CellMap, Position, Tile};
use minesweeper::deal::{self, Dice};
use minesweeper::game::FirstClick;
use minesweeper::solver::proof::{Hint, Pattern, Proof, Reason, Step};
use minesweeper::solver::{Analysis, Solver, Why};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Whether a layout fits the step's numbers and the supposition. It shares no code with the solver.
fn fits(position: &Position, step: &Step, numbers: &[Cell], supposed: (Cell, bool)) -> bool {
    let grid = position.grid();
    let covered = |cell: &Cell| !position.tiles[*cell].is_open();
    let mut given: BTreeMap<Cell, bool> = step.relies_on.iter().map(|&mine| (mine, true)).collect();
    if given.insert(supposed.0, supposed.1).is_some_and(|before| before != supposed.1) {
        return false;
    }
    let free: BTreeSet<Cell> =
        numbers.iter().flat_map(|&number| grid.neighbours(number)).filter(covered).collect();
    let free: Vec<Cell> = free.into_iter().filter(|cell| !given.contains_key(cell)).collect();
    let elsewhere = grid.cells().filter(covered).count() - free.len() - given.len();
    let counts = matches!(step.reason, Reason::Counting { .. });

    fn search(
        free: &[Cell],
        given: &mut BTreeMap<Cell, bool>,
        holds: &dyn Fn(&BTreeMap<Cell, bool>, usize) -> bool,
    ) -> bool {
        holds(given, free.len())
            && free.split_first().is_none_or(|(&cell, rest)| {
                [false, true].into_iter().any(|mine| {
                    given.insert(cell, mine);
                    let found = search(rest, given, holds);
                    given.remove(&cell);
                    found
                })
            })
    }
    search(&free, &mut given, &|given, unset| {
        let used = given.values().filter(|&&mine| mine).count();
        (!counts || (used..=used + unset + elsewhere).contains(&(position.mines as usize)))
            && numbers.iter().all(|&number| {
                let around =
                    || grid.neighbours(number).filter(covered).map(|near| given.get(&near));
                let (least, most) = (
                    around().filter(|&mine| mine == Some(&true)),
                    around().filter(|&mine| mine != Some(&false)),
                );
                (least.count()..=most.count())
                    .any(|count| position.tiles[number] == Tile::Open(count as u8))
            })
    })
}

fn check(position: &Position, analysis: &Analysis, proof: &Proof) {
    let is_safe = analysis.safe().contains(&proof.cell);
    let flagged = |mine: &&Cell| position.tiles[**mine] == Tile::Flag;
    let mut shown: BTreeSet<Cell> = analysis.mines().iter().filter(flagged).copied().collect();
    for step in proof.steps() {
        assert!(
            step.relies_on.iter().all(|mine| shown.contains(mine)),
            "{proof:?} relies on an unshown mine"
        );
        for &mine in &step.finds {
            assert!(
                !fits(position, step, &step.numbers, (mine, false)),
                "{step:?} in {position:?}"
            );
        }
        shown.extend(&step.finds);
    }
    let (last, supposed) = (&proof.last, (proof.cell, is_safe));
    assert!(!fits(position, last, &last.numbers, supposed), "{proof:?} in {position:?}");
    assert!(
        fits(position, last, &last.numbers, (proof.cell, !is_safe)),
        "the premises must be possible"
    );
    // One of a pair can be enough for one of the mines that they find.
    for spared in last.numbers.iter().filter(|_| is_safe || last.finds.is_empty()) {
        let rest: Vec<Cell> =
            last.numbers.iter().copied().filter(|number| number != spared).collect();
        assert!(
            fits(position, last, &rest, supposed),
            "{proof:?} does not need {spared:?} in {position:?}"
        );
    }
}

#[test]
fn every_certain_cell_has_a_proof_whose_numbers_alone_force_it() {
    let (mut dice, mut solver) = (Dice::from_seed(5), Solver::new());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    let mut seen: BTreeMap<String, usize> = BTreeMap::new();
    for round in 0..400 {
        let spec = BoardSpec::new(5 + round % 3, 7, 6 + round % 7).unwrap();
        let (grid, start) = (spec.grid(), spec.grid().centre());
        let layout = deal::classic(spec, start, FirstClick::Area, &mut dice);
        let mut position =
            Position { tiles: CellMap::filled(grid, Tile::Covered), mines: spec.mines() };
        // Flags, right and wrong, in every other game.
        for cell in grid.cells().filter(|_| round % 2 == 0 && rng.random_ratio(1, 3)) {
            position.tiles[cell] = Tile::Flag;
        }
        let mut safe = vec![start];
        while !safe.is_empty() {
            safe.iter()
                .for_each(|&cell| position.tiles[cell] = Tile::Open(layout.number(cell).unwrap()));
            let analysis = solver.analyse(&position).unwrap();
            safe = analysis.safe().to_vec();
            let unflagged =
                analysis.mines().iter().filter(|&&mine| position.tiles[mine] != Tile::Flag);
            for &mine in unflagged.filter(|_| {
                position.tiles.iter().filter(|(_, tile)| !tile.is_open()).count()
                    > spec.mines() as usize
            }) {
                let proof = solver.prove_mine(&position, &analysis, mine);
                check(&position, &analysis, &proof);
                *seen
                    .entry(format!("mine: {:?}", std::mem::discriminant(&proof.last.reason)))
                    .or_default() += 1;
            }
            for &cell in &safe {
                let proof = solver.prove(&position, &analysis, &[cell], cell).unwrap();
                assert_eq!(proof.cell, cell);
                check(&position, &analysis, &proof);
                let reason = format!("{:?}", proof.last.reason);
                *seen.entry(reason.split(' ').next().unwrap().to_owned()).or_default() += 1;
            }
        }
    }
    assert!(seen.len() == 5 + 5 && seen.values().all(|&count| count >= 10), "{seen:?}");
}

fn hint(rows: &str, mines: u32) -> Hint {
    let position = format!("Mines: {mines}\n{}", rows.replace(' ', "\n")).parse().unwrap();
    let mut solver = Solver::new();
    let analysis = solver.analyse(&position).unwrap();
    solver.hint(&position, &analysis, Cell::new(0, 0)).unwrap()
}

fn proof(rows: &str, mines: u32) -> Proof {
    match hint(rows, mines) {
        Hint::Safe(proof) => proof,
        guess => panic!("{guess:?}"),
    }
}

#[test]
fn patterns_get_the_names_that_players_give_them() {
    for (rows, mines, name) in [
        ("11** **** ****", 3, Pattern::OneOne),
        ("*** 121", 2, Pattern::OneTwoOne),
        ("**** 1221", 2, Pattern::OneTwoTwoOne),
    ] {
        let patterns: Vec<_> = (proof(rows, mines).steps())
            .filter_map(
                |step| if let Reason::Pair { pattern, .. } = step.reason { pattern } else { None },
            )
            .collect();
        assert_eq!(patterns, [name], "{rows}");
    }
}

#[test]
fn an_unflagged_mine_is_shown_first_and_a_flagged_one_is_not() {
    let unflagged = proof("1*1** 111**", 2);
    assert_eq!(
        (unflagged.groundwork[0].finds.as_slice(), &unflagged.last.reason),
        (&[Cell::new(0, 1)][..], &Reason::Satisfied)
    );
    assert_eq!(proof("1F1** 111**", 2).groundwork, []);
}

#[test]
fn a_flag_on_a_safe_cell_comes_before_a_nearer_hint() {
    assert_eq!(proof("1*1** 111F*", 2).cell, Cell::new(1, 3));
}

#[test]
fn the_mine_total_is_used_only_when_it_is_needed() {
    assert_eq!(
        proof("1** ***", 1).last.reason,
        Reason::Counting {
            group: vec![Cell::new(0, 1), Cell::new(1, 0), Cell::new(1, 1)],
            left: 1
        }
    );
}

#[test]
fn without_a_safe_cell_the_hint_is_the_best_guess() {
    let Hint::Guess { guess, exact: true } = hint("01* 01*", 1) else { panic!("no guess") };
    assert_eq!(guess.why, Why::FiftyFifty { cells: vec![Cell::new(0, 2), Cell::new(1, 2)] });
}

#[test]
fn a_position_past_the_budget_still_gets_a_hint_that_is_safe() {
    let spec = BoardSpec::new(61, 61, 900).unwrap();
    let start = spec.grid().centre();
    let layout = deal::classic(spec, start, FirstClick::Safe, &mut Dice::from_seed(2));
    let shown = |cell: Cell| layout.number(cell).filter(|_| cell.row % 2 == 1 && cell.col % 2 == 1);
    let tiles = CellMap::from_fn(spec.grid(), |cell| shown(cell).map_or(Tile::Covered, Tile::Open));
    let (position, mut solver) = (Position { tiles, mines: 900 }, Solver::with_budget(10_000));
    let analysis = solver.analyse(&position).unwrap();
    assert!(!analysis.is_exact());
    for &cell in analysis.safe().iter().step_by(10) {
        let proof = solver.prove(&position, &analysis, &[cell], cell).unwrap();
        check(&position, &analysis, &proof);
        assert!(!layout.is_mine(proof.cell));
    }
}
