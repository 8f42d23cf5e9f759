//! What is said of a game afterwards.

use super::{exact_time, percent, printable, table, tr};
use crate::game::Status;
use crate::review::{Judgement, Replay, Summary, Verdict};
use crate::store::{Loss, Played, Table};

/// A number with so many decimals, and the language's own separator.
pub fn decimal(number: f64, decimals: usize) -> String {
    format!("{number:.decimals$}").replace('.', &tr!("decimal-point"))
}

pub fn figures(summary: &Summary) -> String {
    let (solved, bbbv) = (summary.difficulty.bbbv_solved, summary.difficulty.bbbv);
    let bbbv = if solved == bbbv { bbbv.to_string() } else { format!("{solved}/{bbbv}") };
    let parts = [
        Some(exact_time(summary.time_ms)),
        Some(tr!("figure-bbbv", bbbv = bbbv)),
        summary.speed().map(|speed| tr!("figure-speed", speed = decimal(speed, 2))),
        summary.efficiency().map(|share| {
            tr!("figure-efficiency", percent = percent((share * 100.0).round() / 100.0))
        }),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn verdict(judgement: &Judgement, fatal: bool) -> String {
    let is_half = |risk: f64| (risk - 0.5).abs() < 1e-9;
    match judgement.verdict {
        Verdict::Safe => tr!("verdict-safe"),
        Verdict::CertainMine => tr!("verdict-certain-mine"),
        Verdict::NeedlessGuess => tr!("verdict-needless"),
        Verdict::ForcedGuess
            if fatal && is_half(judgement.risk) && is_half(judgement.least_risk) =>
        {
            tr!("verdict-coin")
        }
        Verdict::ForcedGuess if fatal => tr!("verdict-forced-fatal"),
        Verdict::ForcedGuess => tr!("verdict-forced"),
        Verdict::Unknown => tr!("verdict-unknown"),
    }
}

pub fn replay_title(replay: &Replay) -> String {
    let result = match replay.game.status() {
        Status::Won => tr!("result-won"),
        Status::Lost => tr!("result-lost"),
        _ => tr!("result-unfinished"),
    };
    let parts = [table(Table::of(replay.game.setup())), result, printable(&replay.player)];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

pub fn result(played: &Played) -> String {
    let result = match (played.won, played.loss) {
        (true, _) => tr!("result-won"),
        (false, Some(Loss::Forced)) => tr!("result-forced"),
        (false, Some(Loss::Mistake)) => tr!("result-mistake"),
        (false, None) => tr!("result-lost"),
    };
    if played.ranked { result } else { tr!("result-practice", result = result) }
}
