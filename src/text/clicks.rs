//! Text about the fewest clicks for a board and the clicks that a game wasted.

use super::prose::list;
use super::{TitledText, paragraph, tr};
use crate::game::Move;
use crate::replay::{CostedClick, Fate, Losses, LossesError};

pub fn fewest(count: u32, exact: bool) -> String {
    if exact { tr!("clicks-fewest", count = count) } else { tr!("clicks-at-most", count = count) }
}

/// Describes a click's action and cell.
pub fn click(played: Move) -> String {
    let [row, col] = played.cell().numbered();
    match played {
        Move::Open(_) => tr!("click-open", row = row, col = col),
        Move::Mark(_) => tr!("click-mark", row = row, col = col),
        Move::Chord(_) => tr!("click-chord", row = row, col = col),
    }
}

pub fn click_loss(costed: &CostedClick) -> String {
    match (costed.click.fate, costed.lost) {
        (Fate::Fatal, _) => tr!("click-fatal"),
        (_, 0) => tr!("click-best"),
        (_, count) => tr!("click-lost", count = count),
    }
}

/// Describes the click that the player made, or says why it had no effect.
fn click_made(costed: &CostedClick) -> String {
    match (costed.click.fate, costed.click.played) {
        (Fate::Futile, _) | (_, None) => tr!("click-futile"),
        (Fate::Undone, _) => tr!("click-undone"),
        (_, Some(played)) => tr!("click-made", click = click(played)),
    }
}

pub fn costed_click(costed: &CostedClick) -> TitledText {
    let rest = match costed.best {
        Some(best) => tr!("click-better", click = click(best)),
        None => tr!("click-left", count = costed.fewest_before),
    };
    TitledText { title: click_loss(costed), body: paragraph([click_made(costed), rest]) }
}

pub fn losses(losses: &Losses) -> String {
    let lost = tr!("clicks-lost-of", lost = losses.total(), count = losses.clicks.len());
    [lost, fewest(losses.fewest, losses.exact)].join(super::STAT_GAP)
}

/// Summarises the wasted clicks by type: opening, flagging, chording and clicks with no effect.
pub fn losses_by_kind(losses: &Losses) -> String {
    let mut lost = [0; 4];
    for CostedClick { click, lost: own, .. } in &losses.clicks {
        let kind = match click.played.filter(|_| click.fate == Fate::Stands) {
            Some(Move::Open(_)) => 0,
            Some(Move::Mark(_)) => 1,
            Some(Move::Chord(_)) => 2,
            None => 3,
        };
        lost[kind] += own;
    }
    let kinds = [
        tr!("lost-opening", count = lost[0]),
        tr!("lost-marking", count = lost[1]),
        tr!("lost-chording", count = lost[2]),
        tr!("lost-idle", count = lost[3]),
    ];
    let kinds = kinds.into_iter().zip(lost).filter(|&(_, lost)| lost > 0).map(|(kind, _)| kind);
    tr!("lost-in-all", count = losses.total(), kinds = list(kinds.collect()))
}

pub fn hindsight(exact: bool) -> String {
    paragraph([tr!("clicks-hindsight")].into_iter().chain((!exact).then(|| tr!("clicks-bound"))))
}

pub fn losses_error(error: LossesError) -> String {
    match error {
        LossesError::NoBoard => tr!("clicks-no-board"),
        LossesError::TooManyClicks { most } => tr!("clicks-too-many", most = most),
    }
}
