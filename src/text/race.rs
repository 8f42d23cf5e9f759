//! Messages about a race against a ghost.

use std::cmp::Ordering;

use super::{TitledText, exact_time, paragraph, seconds, tr};
use crate::game::{Game, Status};
use crate::replay::Ghost;

/// During a race, a lead smaller than this is shown as a tie.
const TIE_MS: u64 = 100;

pub fn race_ready(ghost: &Ghost) -> TitledText {
    let time = exact_time(ghost.game().time_ms());
    let (title, fate) = match ghost.game().status() {
        Status::Won => (tr!("race-to-beat", time = time), None),
        _ => (tr!("race-title"), Some(ghost_fate(ghost))),
    };
    TitledText { title, body: paragraph([tr!("race-start")].into_iter().chain(fate)) }
}

/// Returns who is ahead at `time_ms`, with text giving the gap and, once the ghost has finished,
/// its result.
pub fn race_standing(ghost: &Ghost, race: &Game, time_ms: u64) -> (Ordering, TitledText) {
    let lead_ms = ghost.lead_ms(race, time_ms);
    let (lead, title) = match seconds(lead_ms.unsigned_abs()) {
        _ if lead_ms.unsigned_abs() < TIE_MS => (Ordering::Equal, tr!("race-level")),
        gap if lead_ms > 0 => (Ordering::Greater, tr!("race-ahead", gap = gap)),
        gap => (Ordering::Less, tr!("race-behind", gap = gap)),
    };
    let is_done = time_ms >= ghost.game().time_ms();
    (lead, TitledText { title, body: if is_done { ghost_fate(ghost) } else { String::new() } })
}

/// The message shown when a race has ended.
pub enum RaceResult {
    /// Both finished, and the player was faster.
    Won(String),
    /// Both finished, and the ghost was faster.
    Lost(String),
    Remark(String),
}

pub fn race_result(ghost: &Ghost, race: &Game) -> RaceResult {
    let lead_ms = ghost.lead_ms(race, race.time_ms());
    let gap = seconds(lead_ms.unsigned_abs());
    let remark = match ([race, ghost.game()].map(|game| game.status() == Status::Won), lead_ms) {
        (_, 0) => tr!("race-tied"),
        ([true, true], 1..) => return RaceResult::Won(tr!("race-won", gap = gap)),
        ([true, true], _) => return RaceResult::Lost(tr!("race-lost", gap = gap)),
        ([true, false], 1..) => tr!("race-over-pace", gap = gap),
        ([true, false], _) => tr!("race-under-pace", gap = gap),
        ([false, _], 1..) => tr!("race-was-ahead", gap = gap),
        ([false, _], _) => tr!("race-was-behind", gap = gap),
    };
    RaceResult::Remark(remark)
}

fn ghost_fate(ghost: &Ghost) -> String {
    let time = exact_time(ghost.game().time_ms());
    match ghost.game().status() {
        Status::Won => tr!("ghost-won", time = time),
        Status::Lost => tr!("ghost-lost", time = time),
        _ => tr!("ghost-stopped", time = time),
    }
}
