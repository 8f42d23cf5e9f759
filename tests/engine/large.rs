//! Checks that judging a move from nearby cells gives the same verdict as using the whole board.

use std::ops::ControlFlow;

use minesweeper::board::BoardSpec;
use minesweeper::replay::{self, Need, Verdict};
use minesweeper::solver::{Adviser, Odds, Solver};

use crate::steady;

/// Square, thin and single-row boards, so that the area around a move is clipped by every edge.
const BOARDS: [[u64; 3]; 4] = [[64, 64, 840], [2, 500, 170], [300, 5, 330], [1, 400, 70]];

#[test]
fn local_verdicts_match_an_analysis_of_the_whole_board() {
    let (mut solver, mut adviser) = (Solver::new(), Adviser::new());
    let (mut unavoidable, mut needless) = (0, 0);
    for (seed, [rows, cols, mines]) in (0..).zip(BOARDS) {
        let game = steady::won(BoardSpec::new(rows, cols, mines).unwrap(), seed, 97);
        let mut needs = Vec::new();
        replay::needs(&game, |need| {
            needs.push(need);
            ControlFlow::Continue(())
        });
        let mut needs = needs.into_iter();
        replay::judge(&game, |opening, judgement, position| {
            let (cell, analysis) = (opening.played.cell(), solver.analyse(position).unwrap());
            let odds = analysis.odds(cell).unwrap();
            let is_unavoidable = adviser.fifty_fifty(position, &analysis, cell).is_some();
            let expected = match odds {
                Odds::Safe => Verdict::Safe,
                _ if is_unavoidable || analysis.safe().is_empty() => Verdict::ForcedGuess,
                _ => Verdict::NeedlessGuess,
            };
            let place = format!("{cell:?} of {rows} by {cols}");
            assert_eq!(judgement.verdict, expected, "{place}");
            assert_eq!(judgement.unavoidable, is_unavoidable, "{place}");
            assert!((judgement.risk - odds.probability()).abs() < 1e-9, "{place}");
            let is_deduced = matches!(needs.next(), Some(Need::Deduction(_)));
            assert_eq!(is_deduced, expected == Verdict::Safe, "{place}");
            unavoidable += usize::from(is_unavoidable);
            needless += usize::from(expected == Verdict::NeedlessGuess);
            ControlFlow::Continue(())
        });
    }
    assert!(unavoidable >= 10 && needless >= 10, "{unavoidable} and {needless}");
}
