//! Puts a game's result in each file where it belongs.

use std::ops::Range;

use jiff::Timestamp;

use super::Profile;
use super::background::in_background;
use super::queue::{OpenGame, Release};
use crate::replay::{Replay, Summary};
use crate::store::game_result::{GameResult, note_attempt};
use crate::store::journal::Note;
use crate::store::{FileKind, Forfeit, GameId, Name, SavedGame, Score, StoreError};

/// Housekeeping runs each time that the history has grown by this much: a few dozen games.
const HOUSEKEEPING_BYTES: u64 = 8192;

impl Profile {
    /// Whether the game has a result that an error has kept from some place where it belongs.
    pub fn has_unsaved_result(&self, game: GameId) -> bool {
        let awaited =
            self.games.iter().filter(|open| open.id == game).flat_map(|open| &open.awaited);
        self.has_had_error
            && awaited.into_iter().any(|note| matches!(note, Note::Ranked | Note::Recorded))
    }

    /// The game so far, under the name that it was finished with or has been given since. Making it
    /// plays the game again, which is left to the caller's choice of thread.
    pub fn replay_of(&self, saved: &SavedGame) -> impl FnOnce() -> Replay + use<> {
        let open = self.games.iter().find(|open| open.id == saved.id);
        let (name, date) = open.and_then(|open| open.file.journal.finished()).unzip();
        let score = self.leaderboard().score(saved.table(), saved.id);
        let player =
            score.map(|score| score.name.clone()).or(name).map(String::from).unwrap_or_default();
        let game = saved.game.clone();
        move || Replay { player, date, ..Replay::anonymous(game) }
    }

    /// Queues whatever the game has newly earned. `summary` is that of the game as it stands, if it is known.
    pub(super) fn queue_results(
        &mut self,
        saved: &SavedGame,
        summary: Option<Summary>,
        player: impl FnOnce() -> Name,
    ) {
        let (game, table) = (saved.id, saved.table());
        let lacks =
            |own: &mut Self, note| own.open_game(game).is_some_and(|open| open.lacks(&note));
        if saved.day.is_some() && saved.has_shown_something() && lacks(self, Note::Attempted) {
            let (saved, begun) = (saved.clone(), now());
            self.queue_for(game, Note::Attempted, FileKind::Daily, move |own| {
                note_attempt(&own.dir, &saved, None, begun)
            });
        }
        let Some(open) = self.open_game(game) else { return };
        let given_up =
            open.file.journal.has(&Note::Replaced) || open.release == Some(Release::Delete);
        if saved.is_forfeit(given_up) && open.lacks(&Note::Forfeited) && open.lacks(&Note::Recorded)
        {
            let forfeit = Forfeit { game, table, date: now() };
            let mut write = in_background(move |dir| dir.forfeit_in_history(&forfeit));
            self.queue_for(game, Note::Forfeited, FileKind::History, move |own| write(&own.dir));
        }

        let (Some(outcome), Some(open)) = (saved.game.first_outcome(), self.open_game(game)) else {
            return;
        };
        let (player, date) = open.file.journal.finished().unwrap_or_else(|| {
            let (name, date) = (player(), now());
            open.file.journal.note(Note::Finished { name: name.clone(), date });
            (name, date)
        });
        let (lacks_rank, lacks_line) = (open.lacks(&Note::Ranked), open.lacks(&Note::Recorded));
        let lacks_rank = lacks_rank && outcome.won && outcome.ranked;
        if !lacks_rank && !lacks_line {
            return;
        }
        let result = GameResult { saved: saved.clone(), outcome, player, date, summary };
        if let Some(score) = result.score().filter(|_| lacks_rank) {
            self.leaderboard.value.add([score.clone()]);
            self.queue_for(game, Note::Ranked, FileKind::Leaderboard, move |own| {
                own.write_leaderboard(|leaderboard| leaderboard.add([score.clone()]))
            });
        }
        if lacks_line {
            let mut write = in_background(move |dir| result.store(dir));
            self.queue_for(game, Note::Recorded, FileKind::History, move |own| {
                let (played, line) = write(&own.dir)?;
                // Not if an earlier run stored it and the table has been cleared since.
                let is_wanted = lacks_rank || own.leaderboard().score(table, game).is_some();
                if let Some(score) = Score::of(&played).filter(|_| summary.is_none() && is_wanted) {
                    own.change_leaderboard(move |leaderboard| leaderboard.add([score.clone()]));
                }
                own.start_housekeeping(line);
                Ok(())
            });
        }
    }

    pub(super) fn open_game(&mut self, game: GameId) -> Option<&mut OpenGame> {
        self.games.iter_mut().rfind(|open| open.id == game)
    }

    /// The game's journal says that it is `done` once it is.
    fn queue_for(
        &mut self,
        game: GameId,
        done: Note,
        kind: FileKind,
        mut write: impl FnMut(&mut Self) -> Result<(), StoreError> + 'static,
    ) {
        let Some(open) = self.open_game(game) else { return };
        open.awaited.push(done.clone());
        self.enqueue(kind, move |own| {
            write(own)?;
            if let Some(open) = own.open_game(game) {
                open.awaited.retain(|note| *note != done);
                open.file.journal.note(done.clone());
            }
            Ok(())
        });
    }

    /// `line` is the bytes that the history has just grown by.
    fn start_housekeeping(&mut self, line: Range<u64>) {
        if line.start / HOUSEKEEPING_BYTES < line.end / HOUSEKEEPING_BYTES {
            // On a thread, so that the end of a game does not wait for it. What fails is done next time.
            let (dir, earlier) = (self.dir.in_background(None), self.housekeeping.take());
            self.housekeeping = Some(std::thread::spawn(move || {
                earlier.map(std::thread::JoinHandle::join);
                dir.delete_old_replays().ok();
            }));
        }
    }
}

impl OpenGame {
    fn lacks(&self, note: &Note) -> bool {
        !self.file.journal.has(note) && !self.awaited.contains(note)
    }
}

/// In whole seconds.
fn now() -> Timestamp {
    let now = Timestamp::now();
    Timestamp::from_second(now.as_second()).unwrap_or(now)
}
