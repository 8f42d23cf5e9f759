//! What the time before a move went on.

use std::iter::Sum;

use super::pointer;
use crate::game::{Action, Event};

/// From one opening move to the next. The clock stands in a pause, so that is in no part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wait {
    pub thinking_ms: u64,
    /// `None` in a game that was played without a pointer.
    pub travel_ms: Option<u64>,
    /// From asking for a hint to the move.
    pub hint_ms: u64,
    /// A pause or a hint broke into it, so it tells nothing of the player's pace.
    pub is_broken: bool,
}

impl Wait {
    /// The events begin and end with an opening move.
    pub(super) fn of(events: &[Event], has_pointer: bool) -> Self {
        let [first, last] = [events.first(), events.last()].map(|it| it.map_or(0, |it| it.time_ms));
        let hint = events.iter().position(|event| event.action == Action::Hint);
        let unhelped = &events[..hint.unwrap_or(events.len())];
        let hint_ms = hint.map_or(0, |hint| last - events[hint].time_ms);
        let travel_ms = has_pointer.then(|| pointer::travel_ms(unhelped));
        Self {
            thinking_ms: (last - first - hint_ms).saturating_sub(travel_ms.unwrap_or(0)),
            travel_ms,
            hint_ms,
            is_broken: hint.is_some() || events.iter().any(|event| event.action == Action::Pause),
        }
    }

    /// Thinking and travel.
    pub fn own_ms(self) -> u64 {
        self.thinking_ms + self.travel_ms.unwrap_or(0)
    }
}

impl Sum for Wait {
    fn sum<I: Iterator<Item = Self>>(waits: I) -> Self {
        waits.fold(Self::default(), |sum, wait| Self {
            thinking_ms: sum.thinking_ms + wait.thinking_ms,
            travel_ms: wait.travel_ms.map(|travel_ms| travel_ms + sum.travel_ms.unwrap_or(0)),
            hint_ms: sum.hint_ms + wait.hint_ms,
            is_broken: sum.is_broken || wait.is_broken,
        })
    }
}
