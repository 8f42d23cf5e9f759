//! Playing a record from which events may be missing.

use crate::game::{Action, Event, Game, Mode, Move, Refusal, Setup, Status};

pub struct Salvaged {
    pub game: Game,
    /// How many events could not be read, or did not fit.
    pub gaps: usize,
}

/// `None` among the events is one that could not be read. The result is `None` if the mines are lost.
///
/// After a gap the game is practice. The gap may have held the flag that made a move harmless, so a
/// move then hits a mine only if it is undone at once, or is the last of a record that `ends` its game.
pub fn game(setup: Option<Setup>, events: Vec<Option<Event>>, ends: bool) -> Option<Salvaged> {
    let laid = events.iter().flatten().find_map(|event| match &event.action {
        Action::Lay(layout) => Some(layout.spec()),
        _ => None,
    });
    let setup = setup.filter(|setup| laid.is_none_or(|spec| spec == setup.spec));
    let mut gaps = usize::from(setup.is_none());
    let mut game = Game::new(setup.or(laid.map(|spec| Setup { known: true, ..Setup::new(spec) }))?);
    let (mut events, mut disclosed, mut after_gap) = (events.into_iter().peekable(), false, false);
    while let Some(event) = events.next() {
        if gaps == 0 && event.clone().is_some_and(|event| game.apply(event).is_ok()) {
            continue;
        }
        gaps += usize::from(gaps == 0 || event.is_none());
        let follows_gap = std::mem::replace(&mut after_gap, event.is_none());
        let Some(Event { time_ms, action }) = event else { continue };
        disclosed = disclosed || act(&mut game, 0, Action::Disclose).is_ok();
        if let Some(missing) = needed_before(&game, time_ms, &action) {
            act(&mut game, 0, missing).ok();
        }
        let is_undo =
            |event: &Option<Event>| matches!(event, Some(Event { action: Action::Undo, .. }));
        let is_spared = match action {
            // The move that it took back is the one that is missing.
            Action::Undo => follows_gap && game.status() != Status::Lost,
            _ => !events.peek().map_or(ends, is_undo) && !game.would_hit(&action).is_empty(),
        };
        if !is_spared && act(&mut game, time_ms, action) == Err(Refusal::NotLaid) {
            return None;
        }
    }
    Some(Salvaged { game, gaps })
}

/// What must have set the clock running, for this action to have come at this time.
fn needed_before(game: &Game, time_ms: u64, action: &Action) -> Option<Action> {
    let Setup { known, mode, .. } = game.setup();
    match game.status() {
        Status::Paused => Some(Action::Resume),
        Status::Lost if *action != Action::Undo => Some(Action::Undo),
        // On a classic board that was known, the player may have begun anywhere.
        Status::Ready if time_ms > 0 && (!known || mode == Mode::NoGuess) => {
            Some(Action::Move(Move::Open(game.layout()?.start()?)))
        }
        _ => None,
    }
}

/// As near to the time as the game's clock allows.
pub fn act(game: &mut Game, time_ms: u64, action: Action) -> Result<(), Refusal> {
    let wanted = if game.status() == Status::Playing { time_ms } else { 0 };
    game.apply(Event { time_ms: wanted.max(game.time_ms()), action }).map(drop)
}
