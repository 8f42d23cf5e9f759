//! Playing a record from which events may be missing.

use crate::game::{Action, Event, Game, Refusal, Setup, Status};

pub struct Salvaged {
    pub game: Game,
    /// How many events could not be read, or did not fit.
    pub gaps: usize,
}

/// `None` among the events is one that could not be read. The result is `None` if the mines are lost.
///
/// After a gap the game is practice. A move then never hits a mine, since the gap may have held the
/// flag that made it harmless, unless it is the last of a game that is known to have `ended`.
pub fn game(setup: Option<Setup>, events: Vec<Option<Event>>, ended: bool) -> Option<Salvaged> {
    let from_mines = || {
        events.iter().flatten().find_map(|event| match &event.action {
            Action::Lay(layout) => Some(Setup { known: true, ..Setup::new(layout.spec()) }),
            _ => None,
        })
    };
    let (mut game, mut gaps) = (Game::new(setup.or_else(from_mines)?), 0);
    let (mut disclosed, mut spared, count) = (false, false, events.len());
    for (event, number) in events.into_iter().zip(1..) {
        if gaps == 0 && event.clone().is_some_and(|event| game.apply(event).is_ok()) {
            continue;
        }
        gaps += usize::from(gaps == 0 || event.is_none());
        let Some(Event { time_ms, action }) = event else { continue };
        disclosed = disclosed || act(&mut game, 0, Action::Disclose).is_ok();
        act(&mut game, 0, Action::Resume).ok();
        let undoes_spared = std::mem::take(&mut spared) && action == Action::Undo;
        spared = !(game.would_hit(&action).is_empty() || ended && number == count);
        if !spared && !undoes_spared && act(&mut game, time_ms, action) == Err(Refusal::NotLaid) {
            return None;
        }
    }
    Some(Salvaged { game, gaps })
}

/// As near to the time as the game's clock allows.
pub fn act(game: &mut Game, time_ms: u64, action: Action) -> Result<(), Refusal> {
    let wanted = if game.status() == Status::Playing { time_ms } else { 0 };
    game.apply(Event { time_ms: wanted.max(game.time_ms()), action }).map(drop)
}
