//! Playing a record from which events may be missing.

use crate::game::{Action, Event, Game, Move, Refusal, Setup, Status};

pub struct Salvaged {
    pub game: Game,
    /// How many events could not be read, or did not fit.
    pub gaps: usize,
}

/// `None` among the events is one that could not be read. The result is `None` if the mines are lost.
///
/// After a gap the game is practice. The gap may have held the flag that made a move harmless, so a
/// move then hits a mine only in a game known to have `ended`, and only if it is the last or is undone.
pub fn game(setup: Option<Setup>, events: Vec<Option<Event>>, ended: bool) -> Option<Salvaged> {
    let from_mines = || {
        events.iter().flatten().find_map(|event| match &event.action {
            Action::Lay(layout) => Some(Setup { known: true, ..Setup::new(layout.spec()) }),
            _ => None,
        })
    };
    let (mut game, mut gaps) = (Game::new(setup.or_else(from_mines)?), 0);
    let (mut events, mut disclosed) = (events.into_iter().peekable(), false);
    while let Some(event) = events.next() {
        if gaps == 0 && event.clone().is_some_and(|event| game.apply(event).is_ok()) {
            continue;
        }
        gaps += usize::from(gaps == 0 || event.is_none());
        let Some(Event { time_ms, action }) = event else { continue };
        disclosed = disclosed || act(&mut game, 0, Action::Disclose).is_ok();
        if let Some(missing) = needed_before(&game, time_ms, &action) {
            act(&mut game, 0, missing).ok();
        }
        let may_hit = ended
            && events
                .peek()
                .is_none_or(|next| matches!(next, Some(Event { action: Action::Undo, .. })));
        let is_spared = !may_hit && !game.would_hit(&action).is_empty();
        if !is_spared && act(&mut game, time_ms, action) == Err(Refusal::NotLaid) {
            return None;
        }
    }
    Some(Salvaged { game, gaps })
}

/// What must have set the clock running, for this action to have come at this time.
fn needed_before(game: &Game, time_ms: u64, action: &Action) -> Option<Action> {
    match game.status() {
        Status::Paused => Some(Action::Resume),
        Status::Lost if *action != Action::Undo => Some(Action::Undo),
        Status::Ready if time_ms > 0 => Some(Action::Move(Move::Open(game.layout()?.start()?))),
        _ => None,
    }
}

/// As near to the time as the game's clock allows.
pub fn act(game: &mut Game, time_ms: u64, action: Action) -> Result<(), Refusal> {
    let wanted = if game.status() == Status::Playing { time_ms } else { 0 };
    game.apply(Event { time_ms: wanted.max(game.time_ms()), action }).map(drop)
}
