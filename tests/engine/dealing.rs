//! Tests that laying mines is reproducible, uniformly random and respects the first-click rule.

use std::collections::HashMap;

use minesweeper::board::{BoardSpec, Level};
use minesweeper::deal::{self, Dice};
use minesweeper::game::FirstClick;

use crate::common::{at, layout};

#[test]
fn a_seed_gives_the_same_board_in_every_release() {
    let dealt =
        deal::classic(Level::Beginner.spec(), at(5, 5), FirstClick::Area, &mut Dice::from_seed(3));
    let pinned =
        ".X.X...X. ..X...... ......... ......... ..X.S.... .X....X.. .X....... ....X.X.. .........";
    assert_eq!(dealt, *layout(pinned));
}

#[test]
fn the_first_click_opens_an_area_at_every_density_that_has_room() {
    for mines in 1..25 {
        let spec = BoardSpec::new(5, 5, mines).unwrap();
        for (start, room) in [(at(1, 1), 21), (at(1, 3), 19), (at(3, 3), 16)] {
            let dealt = deal::classic(spec, start, FirstClick::Area, &mut Dice::from_seed(mines));
            assert_eq!(dealt.spec(), spec);
            assert_eq!(
                dealt.number(start).unwrap() == 0,
                mines <= room,
                "{mines} mines from {start:?}"
            );
        }
    }
    let full = BoardSpec::new(1000, 1000, 999_999).unwrap();
    assert_eq!(
        deal::classic(full, at(7, 7), FirstClick::Area, &mut Dice::from_seed(1)).number(at(7, 7)),
        Some(8)
    );
}

#[test]
fn every_allowed_layout_is_equally_likely() {
    const EACH: f64 = 400.0;
    // Two mines have 28 layouts in the 8 cells other than the start, and 10 in the 5 cells outside
    // its area.
    for (first_click, layouts, chi_squared_at_one_in_a_thousand) in
        [(FirstClick::Safe, 28, 55.5), (FirstClick::Area, 10, 27.9)]
    {
        let (spec, mut dice) = (BoardSpec::new(3, 3, 2).unwrap(), Dice::from_seed(1));
        let mut seen = HashMap::new();
        for _ in 0..layouts * EACH as usize {
            *seen.entry(deal::classic(spec, at(1, 1), first_click, &mut dice)).or_insert(0.0) +=
                1.0;
        }
        assert_eq!(seen.len(), layouts);
        let chi_squared: f64 = seen.values().map(|count: &f64| (count - EACH).powi(2) / EACH).sum();
        assert!(chi_squared < chi_squared_at_one_in_a_thousand, "{chi_squared}");
    }
}
