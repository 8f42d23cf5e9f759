//! Measures the speed and bias of no-guess dealing.

use std::ops::ControlFlow;
use std::time::Instant;

use minesweeper::board::{BoardSpec, Cell, Level};
use minesweeper::deal::{self, Dice};
use minesweeper::game::{FirstClick, Layout};
use minesweeper::replay::Difficulty;

use crate::bias::{at_border, clumping, mean};
use crate::peers::{self, Deal};
use crate::positions::{Lcg, spec};
use crate::report::{Report, duration, timed};

const STATISTICS: [fn(&Layout) -> f64; 3] = [bbbv, at_border, clumping];
const SGT: &str = "sgt-mines";
const TOOLLIB: &str = "laymine_solvable_adjust";

pub fn expert(report: &mut Report) {
    compare(report, Level::Expert.spec(), 500, SGT, 10.0);
}

pub fn dense(report: &mut Report) {
    compare(report, spec(16, 30, 170), 200, SGT, 5.0);
}

/// Compares only with `ms_toollib`, because `sgt-mines` takes seconds per board at this density.
pub fn densest(report: &mut Report) {
    compare(report, spec(16, 30, 200), 500, TOOLLIB, 1.0);
}

pub fn large(report: &mut Report) {
    compare(report, spec(100, 100, 2000), 30, SGT, 5.0);
}

fn compare(report: &mut Report, spec: BoardSpec, boards: usize, rival: &str, target: f64) {
    let sgt = if rival == SGT { report.peer(|| peers::sgt_deals(spec, boards)) } else { None };
    let starts: Vec<Cell> = match &sgt {
        Some(deals) => deals.iter().filter_map(|deal| deal.layout.as_ref()?.start()).collect(),
        None => {
            let (mut rng, grid) = (Lcg(1), spec.grid());
            (0..boards).filter_map(|_| grid.cells().nth(rng.below(grid.area()))).collect()
        }
    };
    let toollib = report.peer(|| peers::toollib_deals(spec, &starts));
    let deal = |(seed, &start)| {
        let keep_going = |_| ControlFlow::Continue(());
        let (seconds, layout) = timed(|| {
            deal::no_guess(spec, start, FirstClick::Area, &mut Dice::from_seed(seed), keep_going)
        });
        Deal { seconds, layout: layout.ok() }
    };
    let ours: Vec<Deal> = (0..).zip(&starts).map(deal).collect();

    let theirs = if rival == SGT { &sgt } else { &toollib };
    let work = format!("{} boards, mean", starts.len());
    report.race(&work, mean_seconds(&ours), rival, theirs.as_deref().map(mean_seconds), target);
    report.check("never failing", ours.iter().all(|deal| deal.layout.is_some()));

    let mut dice = Dice::from_seed(1);
    let classic = |&start| deal::classic(spec, start, FirstClick::Area, &mut dice);
    let uniform: Vec<Layout> = starts.iter().cycle().take(10 * boards).map(classic).collect();
    let [clicks, border, clumps] = STATISTICS.map(|statistic| mean(&uniform, statistic));
    println!("  uniform: 3BV {clicks:.1}, {border:.1} mines at the border, clumping {clumps:.2}");
    for (name, deals) in [("ours", Some(ours)), (SGT, sgt), (TOOLLIB, toollib)] {
        let Some(deals) = deals else { continue };
        let layouts: Vec<Layout> = deals.iter().filter_map(|deal| deal.layout.clone()).collect();
        let (time, failed) = (duration(mean_seconds(&deals)), deals.len() - layouts.len());
        println!("  {name}: {}; {time}, {failed} failed", bias(&layouts, &uniform));
    }
}

pub fn bias(layouts: &[Layout], uniform: &[Layout]) -> String {
    let [clicks, border, clumps] = STATISTICS
        .map(|statistic| 100.0 * (mean(layouts, statistic) / mean(uniform, statistic) - 1.0));
    format!("3BV {clicks:+.1}%, border {border:+.1}%, clumping {clumps:+.1}%")
}

pub fn mean_seconds(deals: &[Deal]) -> f64 {
    deals.iter().map(|deal| deal.seconds).sum::<f64>() / deals.len() as f64
}

/// Returns the 3BV: the fewest clicks that clear a board without chording.
fn bbbv(layout: &Layout) -> f64 {
    Difficulty::of(layout, |_| false).bbbv.into()
}

/// Measures how long the hardest boards take, and the longest gap between checks for cancellation.
pub fn limits(_: &mut Report) {
    let small = [
        (2, 2, 1),
        (2, 500, 300),
        (16, 30, 240),
        (16, 30, 300),
        (16, 30, 400),
        (100, 100, 3500),
        (100, 100, 5000),
    ];
    let huge = [50_000, 200_000, 300_000, 500_000, 990_000].map(|mines| (1000, 1000, mines));
    for (rows, cols, mines) in small.into_iter().chain(huge) {
        let spec = spec(rows, cols, mines);
        let (mut latest, mut wait) = (Instant::now(), 0.0_f64);
        let watch = |_| {
            wait = wait.max(std::mem::replace(&mut latest, Instant::now()).elapsed().as_secs_f64());
            ControlFlow::Continue(())
        };
        let mut dice = Dice::from_seed(1);
        let (seconds, layout) = timed(|| {
            deal::no_guess(spec, spec.grid().centre(), FirstClick::Area, &mut dice, watch)
        });
        let outcome = layout.map_or("given up".to_owned(), |layout| {
            let uniform = deal::classic(spec, spec.grid().centre(), FirstClick::Area, &mut dice);
            format!("{}; dealt", bias(&[layout], &[uniform]))
        });
        println!(
            "{cols}x{rows}/{mines}: {outcome} in {}, longest wait {}",
            duration(seconds),
            duration(wait)
        );
    }
}
