//! Measures the time taken to judge a move as the board grows.

use std::ops::ControlFlow;
use std::time::Instant;

use minesweeper::board::BoardSpec;
use minesweeper::replay::{self, Verdict};

use crate::steady;

pub fn report() {
    for (side, games) in [(32, 100), (100, 10), (316, 1), (1000, 1)] {
        let spec = BoardSpec::new(side, side, side * side / 5).expect("a board");
        // Track seconds and move counts separately for moves that can be judged from nearby cells
        // and for the remaining guesses.
        let (mut costs, mut labelling) = ([(0.0, 0.0); 2], 0.0);
        for game in (0..games).map(|seed| steady::won(spec, seed, usize::MAX)) {
            let mut last = Instant::now();
            replay::judge(&game, |_, judgement, _| {
                let is_local = judgement.verdict == Verdict::Safe || judgement.unavoidable;
                let (seconds, moves) = &mut costs[usize::from(!is_local)];
                *seconds += std::mem::replace(&mut last, Instant::now()).elapsed().as_secs_f64();
                *moves += 1.0;
                ControlFlow::Continue(())
            });
            let began = Instant::now();
            replay::needs(&game, |_| ControlFlow::Continue(()));
            labelling += began.elapsed().as_secs_f64();
        }
        let [(seconds, moves), (guessing, guesses)] = costs;
        let each = |seconds: f64| seconds * 1e6 / (moves + guesses);
        println!(
            "Judging {side}x{side}: {:.0} moves, {:.1} µs each; {:.1} µs without its {:.1} other guesses; labelling {:.1} µs",
            (moves + guesses) / games as f64,
            each(seconds + guessing),
            each(seconds),
            guesses / games as f64,
            each(labelling),
        );
    }
}
