//! Text about how the player's time was spent.

use super::{STAT_GAP, TitledText, board, paragraph, seconds, seconds_to, technique, tr};
use crate::replay::{Cost, Need, TechniqueTally, Wait};

pub fn need(need: Need) -> String {
    match need {
        Need::Deduction(used) => technique(used),
        Need::Guess => tr!("need-guess"),
        Need::Unknown => tr!("need-unknown"),
    }
}

/// Formats one part of a wait. All the parts of the same wait use the same precision.
pub fn part_of_wait(wait: Wait, time_ms: u64) -> String {
    seconds_to(time_ms, if wait.own_ms() < 1000 { 2 } else { 1 })
}

/// Formats a wait's thinking, travel and hint times on one line.
pub fn wait(wait: Wait) -> String {
    let parts = [
        Some(tr!("wait-thinking", time = part_of_wait(wait, wait.thinking_ms))),
        wait.travel_ms.map(|travel_ms| tr!("wait-travel", time = part_of_wait(wait, travel_ms))),
        (wait.hint_ms > 0).then(|| tr!("wait-hint", time = part_of_wait(wait, wait.hint_ms))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(STAT_GAP)
}

/// Describes a wait, along with the deduction that its move needed if that has been worked out.
pub fn labelled_wait(waited: Wait, needed: Option<Need>) -> TitledText {
    let title = [Some(part_of_wait(waited, waited.own_ms())), needed.map(need)];
    let title = title.into_iter().flatten().collect::<Vec<_>>().join(STAT_GAP);
    TitledText { title, body: wait(waited) }
}

pub fn cost(cost: Cost) -> TitledText {
    TitledText {
        title: tr!("cost-title", technique = technique(cost.technique)),
        body: tr!("cost-detail", time = seconds(cost.each_game_ms), board = board(cost.spec)),
    }
}

/// Describes the player's pace in a timed puzzle run, compared with their earlier puzzles.
pub fn timed_run(run: TechniqueTally, earlier: TechniqueTally) -> String {
    let Some(mean_ms) = run.mean_ms() else { return tr!("timed-too-few") };
    let earlier = earlier.mean_ms().map(|mean_ms| tr!("timed-earlier", time = seconds(mean_ms)));
    paragraph([tr!("timed-pace", time = seconds(mean_ms))].into_iter().chain(earlier))
}
