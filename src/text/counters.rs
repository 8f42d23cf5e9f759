//! The names, descriptions and formatted values of the counters.

use std::collections::BTreeSet;

use super::{decimal, exact_time, seconds_to, tr, whole, with_full_stop};
use crate::game::{Game, Status};
use crate::replay::{GameStats, Readings, Summary};
use crate::store::Figure;

/// Returns each group in [`Figure::GROUPS`] with its heading.
pub fn figure_groups() -> impl Iterator<Item = (String, &'static [Figure])> {
    let names = [tr!("counters-speed"), tr!("counters-clicks"), tr!("counters-board")];
    names.into_iter().zip(Figure::GROUPS)
}

/// Lists the `chosen` counters for a screen reader, skipping those that have no value.
pub fn counters(chosen: &BTreeSet<Figure>, readings: &Readings) -> String {
    let known = chosen.iter().filter_map(|&figure| {
        let value = figure_value(figure, readings)?;
        Some(tr!("counter", name = figure_name(figure), value = value))
    });
    with_full_stop(known.collect::<Vec<_>>().join(&tr!("list-comma")))
}

/// For a lost game, describes the finishing time that the player was on course for.
pub fn pace(game: &Game, summary: &Summary) -> Option<String> {
    let pace_ms = summary.stats.pace_ms().filter(|_| game.status() == Status::Lost)?;
    Some(tr!("lost-pace", time = exact_time(pace_ms)))
}

pub fn figure_name(figure: Figure) -> String {
    match figure {
        Figure::Time => tr!("counter-time"),
        Figure::Pace => tr!("counter-pace"),
        Figure::Bbbv => tr!("counter-bbbv"),
        Figure::Speed => tr!("counter-speed"),
        Figure::Stnb => tr!("counter-stnb"),
        Figure::Left => tr!("counter-left"),
        Figure::Right => tr!("counter-right"),
        Figure::Chords => tr!("counter-chords"),
        Figure::Clicks => tr!("counter-clicks"),
        Figure::ClickRate => tr!("counter-click-rate"),
        Figure::Effective => tr!("counter-effective"),
        Figure::Fewest => tr!("counter-fewest"),
        Figure::Efficiency => tr!("counter-efficiency"),
        Figure::Correctness => tr!("counter-correctness"),
        Figure::Throughput => tr!("counter-throughput"),
        Figure::Path => tr!("counter-path"),
        Figure::Openings => tr!("counter-openings"),
        Figure::Islands => tr!("counter-islands"),
        Figure::Zini => tr!("counter-zini"),
        Figure::HumanZini => tr!("counter-human-zini"),
    }
}

pub fn figure_meaning(figure: Figure) -> String {
    match figure {
        Figure::Time => tr!("counter-time-detail"),
        Figure::Pace => tr!("counter-pace-detail"),
        Figure::Bbbv => tr!("counter-bbbv-detail"),
        Figure::Speed => tr!("counter-speed-detail"),
        Figure::Stnb => tr!("counter-stnb-detail"),
        Figure::Left => tr!("counter-left-detail"),
        Figure::Right => tr!("counter-right-detail"),
        Figure::Chords => tr!("counter-chords-detail"),
        Figure::Clicks => tr!("counter-clicks-detail"),
        Figure::ClickRate => tr!("counter-click-rate-detail"),
        Figure::Effective => tr!("counter-effective-detail"),
        Figure::Fewest => tr!("counter-fewest-detail"),
        Figure::Efficiency => tr!("counter-efficiency-detail"),
        Figure::Correctness => tr!("counter-correctness-detail"),
        Figure::Throughput => tr!("counter-throughput-detail"),
        Figure::Path => tr!("counter-path-detail"),
        Figure::Openings => tr!("counter-openings-detail"),
        Figure::Islands => tr!("counter-islands-detail"),
        Figure::Zini => tr!("counter-zini-detail"),
        Figure::HumanZini => tr!("counter-human-zini-detail"),
    }
}

/// Formats a counter's value. Returns `None` if it isn't known yet or doesn't apply to this game.
pub fn figure_value(figure: Figure, readings: &Readings) -> Option<String> {
    let Readings { stats, is_running, path, hindsight } = *readings;
    let GameStats { time_ms, clicks, .. } = stats;
    let (summary, routes) = hindsight.unzip();
    let share = |share: f64| tr!("percent-whole", whole = ((share * 100.0).round() as u64));
    Some(match figure {
        Figure::Time if is_running || time_ms == 0 => seconds_to(time_ms - time_ms % 1000, 0),
        Figure::Time => seconds_to(time_ms, 3),
        Figure::Left => whole(clicks.left),
        Figure::Right => whole(clicks.right),
        Figure::Chords => whole(clicks.double),
        Figure::Clicks => whole(clicks.total()),
        Figure::ClickRate if time_ms == 0 => return None,
        Figure::ClickRate => decimal(clicks.total() as f64 * 1000.0 / time_ms as f64, 2),
        Figure::Path => decimal(path.pixels(), 0),

        Figure::Pace => seconds_to(summary?.stats.pace_ms()?, 3),
        Figure::Bbbv => [summary?.stats.bbbv_solved, summary?.stats.bbbv].map(whole).join(" / "),
        Figure::Speed => decimal(summary?.stats.speed()?, 2),
        Figure::Stnb => decimal(summary?.stnb()?, 1),
        Figure::Effective => whole(stats.effective?),
        Figure::Efficiency => share(summary?.stats.efficiency()?),
        Figure::Correctness => share(summary?.stats.correctness()?),
        Figure::Throughput => decimal(summary?.stats.throughput()?, 2),
        Figure::Openings => whole(summary?.openings),
        Figure::Islands => whole(summary?.islands),
        Figure::Zini => whole(routes?.zini?),
        Figure::HumanZini => whole(routes?.human_zini?),
        Figure::Fewest => match routes?.fewest? {
            (count, true) => whole(count),
            (count, false) => format!("≤ {}", whole(count)),
        },
    })
}
