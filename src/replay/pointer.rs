//! Where the pointer went, and how the time before a move divides into thinking and travel.

use std::iter::Sum;

use crate::game::{Action, Event, Point};

/// In cells a second. A slower pointer drifts while its owner thinks.
const SLOWEST_TRAVEL: f32 = 2.0;
/// Between places that were noted further apart than this, the pointer also stood.
const LONGEST_STEP_MS: f32 = 100.0;

/// Whether most clicks were reached by way of another cell. A finger is seen only where it lands, and keys not at all.
pub fn has_pointer(events: &[Event]) -> bool {
    let (mut reached, mut jumped, mut last) = (0, 0, None);
    for leg in events.split_inclusive(|event| matches!(event.action, Action::Move(_))) {
        let Some(&Event { action: Action::Move(played), .. }) = leg.last() else { break };
        if last.replace(played.cell()).is_some_and(|last| last != played.cell()) {
            let has_come = points(leg).any(|(_, point)| point.cell() != played.cell());
            *(if has_come { &mut reached } else { &mut jumped }) += 1;
        }
    }
    reached > jumped
}

/// The time in which the pointer was closing in on each of these clicks. The first event is the click before them.
pub fn travel_ms(events: &[Event]) -> u64 {
    let Some((&Event { time_ms, ref action }, events)) = events.split_first() else { return 0 };
    let mut last = (time_ms, clicked(action));
    let mut travel_ms = 0.0;
    for leg in events.split_inclusive(|event| matches!(event.action, Action::Move(_))) {
        let Some(&Event { time_ms, action: Action::Move(played) }) = leg.last() else { break };
        let on_cell = points(leg).next_back().filter(|(_, point)| point.cell() == played.cell());
        let target = on_cell.map_or(Point::centre_of(played.cell()), |(_, point)| point);
        let (mut since, mut nearest) = (last.0, last.1.map_or(0.0, |it| distance(it, target)));
        for (now, point) in points(leg) {
            // Only ground that is new counts, so a pointer that wanders to and fro gains nothing.
            let gain = (nearest - distance(point, target)).max(0.0);
            let step_ms = (now - std::mem::replace(&mut since, now)) as f32;
            travel_ms += step_ms.min(LONGEST_STEP_MS).min(gain / SLOWEST_TRAVEL * 1000.0);
            nearest -= gain;
        }
        last = (time_ms, Some(target));
    }
    travel_ms as u64
}

/// Where the pointer has been since `from_ms`, oldest first, or else where it stands. Keys leave the cells that they acted on.
pub fn path(events: &[Event], from_ms: u64) -> Vec<Point> {
    let mut path: Vec<Point> = Vec::new();
    for event in events.iter().rev() {
        if event.time_ms < from_ms && !path.is_empty() {
            break;
        }
        // A click is at the place that was noted before it, if that is on its cell.
        let is_centre = |last: &mut Point, point: Point| *last == Point::centre_of(point.cell());
        match event.action {
            Action::Point(point) => {
                path.pop_if(|last| is_centre(last, point));
                path.push(point);
            }
            Action::Move(played) if path.last().is_none_or(|it| it.cell() != played.cell()) => {
                path.push(Point::centre_of(played.cell()));
            }
            _ => {}
        }
    }
    path.reverse();
    path
}

fn points(events: &[Event]) -> impl DoubleEndedIterator<Item = (u64, Point)> {
    events.iter().filter_map(|event| match event.action {
        Action::Point(point) => Some((event.time_ms, point)),
        _ => None,
    })
}

pub fn clicked(action: &Action) -> Option<Point> {
    if let Action::Move(played) = action { Some(Point::centre_of(played.cell())) } else { None }
}

fn distance(from: Point, to: Point) -> f32 {
    let ([x, y], [to_x, to_y]) = (from.in_cells(), to.in_cells());
    (to_x - x).hypot(to_y - y)
}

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
        let travel_ms = has_pointer.then(|| travel_ms(unhelped));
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
