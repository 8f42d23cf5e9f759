//! Tells whether a recording is of a game that is stored already, in whatever format it came.

use std::collections::{HashMap, HashSet};
use std::hash::Hasher;

use jiff::Timestamp;
use siphasher::sip::SipHasher13;

use super::imported_games::ImportedGames;
use super::{DataDir, GameId, Played, StoreError};
use crate::board::BoardSpec;
use crate::game::{Action, Effect, Game};

/// The id of an imported game: a hash of its mines, and of how many cells were open at what time.
/// Formats differ in names, dates, pointer paths and idle clicks, but all keep these.
pub fn fingerprint(game: &Game) -> GameId {
    let grid = game.grid();
    let mut numbers = vec![grid.rows().into(), grid.cols().into(), game.time_ms()];
    if let Some(layout) = game.layout() {
        let mines = grid.cells().filter(|&cell| layout.is_mine(cell));
        numbers.extend(mines.map(|cell| grid.index(cell) as u64));
    }
    let (mut replayed, mut last_ms) = (Game::new(game.setup()), None);
    for event in game.events().iter().filter(|event| !matches!(event.action, Action::Point(_))) {
        if let Ok(Effect::Opened(1..)) = replayed.apply(event.clone()) {
            // One format's chord can be another's several clicks in the same instant.
            if last_ms.replace(event.time_ms) == Some(event.time_ms) {
                numbers.truncate(numbers.len() - 2);
            }
            numbers.extend([event.time_ms, replayed.opened().len() as u64]);
        }
    }
    let mut hasher = SipHasher13::new();
    numbers.iter().for_each(|number| hasher.write(&number.to_le_bytes()));
    GameId(hasher.finish())
}

/// What few games share.
type Figures = (BoardSpec, bool, u64, u32);

fn figures(played: &Played) -> Figures {
    (played.table.spec, played.won, played.stats.time_ms, played.stats.bbbv)
}

pub struct KnownGames {
    imported: ImportedGames,
    /// By the import in hand.
    added: HashSet<GameId>,
    /// Their ids are random, and their replays may be gone.
    own: HashMap<Figures, Vec<(GameId, Timestamp)>>,
}

impl KnownGames {
    pub fn read(dir: &DataDir) -> Result<Self, StoreError> {
        let mut own = HashMap::<_, Vec<_>>::new();
        for played in dir.read_own_history()?.games() {
            own.entry(figures(played)).or_default().push((played.game, played.date));
        }
        Ok(Self { imported: ImportedGames::read(dir)?, added: HashSet::new(), own })
    }

    /// Returns whether the game is new.
    pub fn insert(&mut self, played: &Played, dir: &DataDir) -> bool {
        let is_same = |&(game, date): &(GameId, Timestamp)| {
            date.as_second() == played.date.as_second()
                || dir.peek_replay(game).is_some_and(|own| fingerprint(&own.game) == played.game)
        };
        let is_own = self.own.get(&figures(played)).is_some_and(|own| own.iter().any(is_same));
        !is_own && !self.imported.has_whole(played.game) && self.added.insert(played.game)
    }
}
