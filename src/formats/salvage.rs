//! Playing a record from which events are missing.

use crate::game::{Action, Event, Game, Refusal, Setup, Status};

/// Plays the events that still fit, as practice. `None` among them stands where some were lost.
/// There is no game if its mines were.
///
/// A gap may have held the flag that made a move harmless, so only the last move of a record that
/// `ends` its game can hit a mine.
pub fn game(setup: Option<Setup>, events: &[Option<Event>], ends: bool) -> Option<Game> {
    let laid = events.iter().flatten().find_map(|event| match &event.action {
        Action::Lay(layout) => Some(layout.spec()),
        _ => None,
    });
    let setup = setup.filter(|setup| laid.is_none_or(|spec| spec == setup.spec));
    let mut game = Game::new(setup.or(laid.map(Setup::new))?);
    act(&mut game, 0, Action::Disclose).ok();
    let mut skipped = false;
    for (event, left) in events.iter().cloned().zip((0..events.len()).rev()) {
        let fits = |event: &Event| match &event.action {
            // The other half may be missing.
            Action::Pause | Action::Resume => false,
            // It would take back another move than its own.
            Action::Undo => !skipped,
            action => (ends && left == 0) || game.would_hit(action).is_empty(),
        };
        match event.filter(fits).map(|event| act(&mut game, event.time_ms, event.action)) {
            Some(Err(Refusal::NotLaid)) => return None,
            played => skipped = played != Some(Ok(())),
        }
    }
    Some(game)
}

/// As near to the time as the game's clock allows.
pub fn act(game: &mut Game, time_ms: u64, action: Action) -> Result<(), Refusal> {
    let wanted = if game.status() == Status::Playing { time_ms } else { 0 };
    game.apply(Event { time_ms: wanted.max(game.time_ms()), action }).map(drop)
}
