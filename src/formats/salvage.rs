//! Rebuilds a game from a damaged log in which some events are missing.

use crate::game::{Action, Event, Game, Refusal, Setup, Status};

/// Builds a practice game from the events that can still be applied. `None` in `events` marks a
/// gap. Returns `None` if the layout was lost.
///
/// A gap may have contained the flag that made a later move harmless, so moves that hit a mine are
/// skipped. The exception is the last move of a log that `ends` its game.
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
            // Skip pauses, because the matching pause or resume may be missing.
            Action::Pause | Action::Resume => false,
            // After a skipped event, an undo could revert the wrong move.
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

/// Applies an action at `time_ms`, or at the nearest time that the game's clock allows.
pub fn act(game: &mut Game, time_ms: u64, action: Action) -> Result<(), Refusal> {
    let wanted = if game.status() == Status::Playing { time_ms } else { 0 };
    game.apply(Event { time_ms: wanted.max(game.time_ms()), action }).map(drop)
}
