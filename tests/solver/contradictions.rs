//! Tests the errors for positions that no layout fits.

use minesweeper::board::{Cell, Level, Tile};
use minesweeper::solver::{Contradiction, Solver};

use crate::brute::{self, position};
use crate::positions::{Lcg, played};

#[test]
fn the_named_numbers_conflict_and_none_can_be_left_out() {
    let (mut rng, mut solver) = (Lcg(2), Solver::new());
    let mut sizes = [0; 3];
    for _ in 0..3000 {
        let mut position = brute::small(&mut rng);
        let numbers = brute::numbers(&position);
        let Some(&wrong) = numbers.get(rng.below(numbers.len())) else { continue };
        position.tiles[wrong] = Tile::Open(rng.below(4) as u8);
        let fits = |numbers: &[Cell]| !brute::layouts(&position, numbers).is_empty();
        let Err(Contradiction::Numbers(named)) = solver.analyse(&position) else {
            assert!(fits(&numbers), "{position:?}");
            continue;
        };
        assert!(named.is_sorted() && !fits(&named), "{position:?}");
        for skipped in 0..named.len() {
            assert!(fits(&[&named[..skipped], &named[skipped + 1..]].concat()), "{position:?}");
        }
        sizes[named.len().min(3) - 1] += 1;
    }
    assert!(sizes.iter().all(|&count| count > 50), "{sizes:?}");
}

#[test]
fn a_mine_total_between_two_valid_totals_can_be_impossible() {
    let analyse = |mines| Solver::new().analyse(&position("*1*21 12*** *2*3* **0**", mines));
    assert!(analyse(4).is_ok() && analyse(6).is_ok());
    assert!(matches!(analyse(5), Err(Contradiction::Total { mines: 5, fewest: ..=4, most: 6.. })));
}

#[test]
fn any_total_and_any_number_are_handled() {
    let mut solver = Solver::new();
    for mines in [0, 4, u32::MAX] {
        let error = Contradiction::Total { mines, fewest: 1, most: 3 };
        assert_eq!(solver.analyse(&position("1** ***", mines)), Err(error));
    }
    let mut position = position("*** *8* ***", 8);
    assert_eq!(solver.analyse(&position).unwrap().mines().len(), 8);
    for number in [9, 255] {
        position.tiles[Cell::new(1, 1)] = Tile::Open(number);
        assert_eq!(solver.analyse(&position), Err(Contradiction::Numbers(vec![Cell::new(1, 1)])));
    }
}

#[test]
fn a_conflict_between_the_ends_of_a_long_chain_names_the_whole_chain() {
    // The first 1 forces a mine into every second covered cell, but the last 1 needs a mine in one
    // of the cells that this leaves safe.
    let chain = position(&format!("{}1", "1*".repeat(100)), 50);
    assert_eq!(Solver::new().analyse(&chain), Err(Contradiction::Numbers(brute::numbers(&chain))));
}

#[test]
fn one_wrong_number_in_a_played_game_is_among_those_named() {
    let (mut rng, mut solver) = (Lcg(4), Solver::new());
    let mut found = 0;
    for mut position in (0..20).flat_map(|seed| played(Level::Expert.spec(), seed)) {
        let numbers = brute::numbers(&position);
        let wrong = numbers[rng.below(numbers.len())];
        position.tiles[wrong] = Tile::Open(rng.below(4) as u8);
        if let Err(Contradiction::Numbers(named)) = solver.analyse(&position) {
            assert!(named.contains(&wrong), "{named:?}");
            found += 1;
        }
    }
    assert!(found > 100);
}
