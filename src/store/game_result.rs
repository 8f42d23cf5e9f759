//! A game's first result, on its way into the history, the replays and the daily attempts.

use std::ops::Range;

use jiff::Timestamp;

use super::{
    Attempt, AttemptResult, DataDir, List, Name, Origin, Played, SavedGame, Score, StoreError,
    local_day,
};
use crate::game::{Game, Outcome};
use crate::replay::{Clicks, Replay, Summary};

pub struct GameResult {
    pub saved: SavedGame,
    pub outcome: Outcome,
    pub player: Name,
    pub date: Timestamp,
    /// Of the game as it stands, if that has been worked out.
    pub summary: Option<Summary>,
}

impl GameResult {
    /// Tries each file, whatever became of the others. Returns the result, and the bytes of
    /// the history that it took.
    pub fn store(&self, dir: &DataDir) -> Result<(Played, Range<u64>), StoreError> {
        let Self { ref saved, outcome, ref player, date, summary } = *self;
        let events = outcome.events;
        let game = Game::replay(saved.game.setup(), saved.game.events()[..events].iter().cloned());
        let game = game.expect("a game's own events replay");
        let summary = summary
            .filter(|_| events == saved.game.events().len())
            .unwrap_or_else(|| Summary::of(&game, Clicks::of(&game)));
        let played = self.played(summary);

        let noted = note_attempt(dir, saved, Some(outcome.into()), date);
        let replay =
            Replay { player: player.clone().into(), date: Some(date), ..Replay::anonymous(game) };
        // An earlier try may have got this far.
        let is_kept = dir.replay_path(saved.id)?.exists();
        let kept = if is_kept { Ok(()) } else { dir.write_replay(saved.id, &replay) };
        let line = dir.add_to_history(&played)?;
        noted.and(kept).map(|()| (played, line))
    }

    /// What the records get at once, if it is a ranked win. The figures of a large game come later.
    pub fn score(&self) -> Option<Score> {
        let Outcome { won, ranked, paused, competition, time_ms, .. } = self.outcome;
        match self.summary {
            Some(summary) => Score::of(&self.played(summary)),
            None => (won && ranked).then(|| Score {
                table: self.saved.table(),
                name: self.player.clone(),
                time_ms,
                paused,
                date: self.date,
                game: self.saved.id,
                work: None,
                no_flags: false,
                competition,
                origin: Origin::Own,
            }),
        }
    }

    fn played(&self, summary: Summary) -> Played {
        let Self { ref saved, outcome, ref player, date, .. } = *self;
        Played::new(saved.id, saved.table(), outcome, summary, player.clone(), date)
    }
}

/// Does nothing unless the game is on a daily board.
pub fn note_attempt(
    dir: &DataDir,
    saved: &SavedGame,
    result: Option<AttemptResult>,
    at: Timestamp,
) -> Result<(), StoreError> {
    let Some(attempt) = Attempt::of(saved, result, local_day(at)) else { return Ok(()) };
    dir.update(None, |attempts: &mut List<Attempt>| attempts.note(attempt)).map(drop)
}
