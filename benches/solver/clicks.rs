//! Benchmarks the fewest-clicks search against `ms_toollib`'s best of 100 random ZiNi runs.

use minesweeper::board::{BoardSpec, Level};
use minesweeper::deal::{self, Dice};
use minesweeper::game::{FirstClick, Layout};
use minesweeper::replay::{Fewest, fewest_clicks, human_zini, zini};

use crate::peers;
use crate::report::{Report, duration, percentile, timed};

fn boards(spec: BoardSpec, count: u64) -> Vec<Layout> {
    let start = spec.grid().centre();
    let dealt = |seed| deal::classic(spec, start, FirstClick::Safe, &mut Dice::from_seed(seed));
    (0..count).map(dealt).collect()
}

/// Solves the boards and prints the timings. Returns the mean time and the results.
fn solve(layouts: &[Layout]) -> (f64, Vec<Fewest>) {
    let (seconds, answers): (Vec<_>, Vec<_>) =
        layouts.iter().map(|layout| timed(|| fewest_clicks(layout, None))).unzip();
    let spec = layouts[0].spec();
    println!(
        "{}x{}/{}: {} of {} exact, median {}, slowest {}",
        spec.grid().cols(),
        spec.grid().rows(),
        spec.mines(),
        answers.iter().filter(|answer| answer.exact).count(),
        answers.len(),
        duration(percentile(&seconds, 50)),
        duration(percentile(&seconds, 100)),
    );
    (seconds.iter().sum::<f64>() / seconds.len() as f64, answers)
}

pub fn expert(report: &mut Report) {
    let layouts = boards(Level::Expert.spec(), 500);
    let (ours, answers) = solve(&layouts);
    report.check("all exact", answers.iter().all(|answer| answer.exact));
    let theirs = report.peer(|| peers::toollib_clicks(&layouts));
    let mean = |values: Vec<f64>| values.iter().sum::<f64>() / values.len() as f64;
    let seconds = theirs.as_ref().map(|all| mean(all.iter().map(|one| one.seconds).collect()));
    report.race("fewest clicks, mean", ours, "cal_rzini(board, 100)", seconds, 2.5);
    let Some(theirs) = theirs else { return };
    let agrees = |(layout, peer): (&Layout, &peers::PeerClicks)| {
        peer.clicks[1..] == [zini(layout), human_zini(layout)]
    };
    report.check("both ZiNis are the peer's", layouts.iter().zip(&theirs).all(agrees));
    for (index, name) in ["the best of 100", "ZiNi", "Human ZiNi"].into_iter().enumerate() {
        let excess: Vec<_> = (theirs.iter().zip(&answers))
            .map(|(peer, ours)| f64::from(peer.clicks[index]) - f64::from(ours.count()))
            .collect();
        let holds = excess.iter().all(|&excess| excess >= 0.0);
        report.check(&format!("{name} takes {:.1} more, and never fewer", mean(excess)), holds);
    }
}

pub fn large(_: &mut Report) {
    let sizes = [(30, 180, 100), (40, 320, 20), (50, 500, 10), (100, 2000, 5), (1000, 200_000, 1)];
    for (side, mines, count) in sizes {
        solve(&boards(BoardSpec::new(side, side, mines).expect("a legal board"), count));
    }
}
