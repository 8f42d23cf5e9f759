//! Seeks within a game by replaying its events. Long seeks run in the background.

use std::sync::Arc;

use super::Loading;
use crate::game::{Action, Event, Game};

/// A seek over at most this many events and cells takes only a few milliseconds.
const QUICK_SEEK: usize = 10_000;

pub(super) struct Seeker {
    whole: Arc<Game>,
    /// The game after its first `reached` events.
    game: Game,
    reached: usize,
    wanted: usize,
    /// A newer seek doesn't cancel a running one. Otherwise a held key would never show anything.
    seeking: Option<(usize, Loading<Game>)>,
}

impl Seeker {
    pub fn new(whole: Arc<Game>, wanted: usize) -> Self {
        Self { game: after(&whole, wanted), whole, reached: wanted, wanted, seeking: None }
    }

    /// The game at the last position reached, which is out of date while [`Self::is_behind`] is
    /// true.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn wanted(&self) -> usize {
        self.wanted
    }

    pub fn is_behind(&self) -> bool {
        self.reached != self.wanted
    }

    pub fn go_to(&mut self, wanted: usize) {
        self.wanted = wanted;
        match wanted.checked_sub(self.reached) {
            Some(0..=QUICK_SEEK) => {
                play(&mut self.game, &self.whole.events()[self.reached..wanted])
            }
            _ if wanted.max(self.whole.grid().area()) <= QUICK_SEEK => {
                self.game = after(&self.whole, wanted)
            }
            _ => {
                let whole = Arc::clone(&self.whole);
                let seek = || (wanted, Loading::spawn(move |_| after(&whole, wanted)));
                self.seeking.get_or_insert_with(seek);
                return;
            }
        }
        (self.reached, self.seeking) = (wanted, None);
    }

    pub fn catch_up(&mut self) {
        if let Some((reached, job)) = &mut self.seeking
            && let Some(game) = job.take()
        {
            (self.game, self.reached, self.seeking) = (game, *reached, None);
            self.go_to(self.wanted);
        }
    }
}

fn after(whole: &Game, count: usize) -> Game {
    let mut game = Game::new(whole.setup());
    play(&mut game, &whole.events()[..count]);
    game
}

fn play(game: &mut Game, events: &[Event]) {
    // Skip pauses, because they would hide the board and they take no game time.
    for event in events.iter().filter(|it| !matches!(it.action, Action::Pause | Action::Resume)) {
        game.apply(event.clone()).expect("a game's own events replay");
    }
}
