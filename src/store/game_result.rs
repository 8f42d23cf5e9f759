//! A game's first result, on its way into the history, the replays and the daily attempts.

use std::ops::Range;

use jiff::Timestamp;

use super::{Attempt, AttemptResult, DataDir, List, Loss, Name, Played, SavedGame, StoreError};
use crate::game::{Game, Outcome};
use crate::replay::{Clicks, Replay, Summary, Verdict};

pub struct GameResult {
    pub saved: SavedGame,
    pub outcome: Outcome,
    pub player: Name,
    pub date: Timestamp,
    /// Of the game as it stands, if that has been worked out.
    pub summary: Option<Summary>,
}

impl GameResult {
    /// Tries each file, whatever became of the others. Returns the bytes of the history that it took.
    pub fn store(&self, dir: &DataDir) -> Result<Range<u64>, StoreError> {
        let Self { ref saved, outcome, ref player, date, summary } = *self;
        let Outcome { won, ranked, helped, paused, time_ms, events } = outcome;
        let game = Game::replay(saved.game.setup(), saved.game.events()[..events].iter().cloned());
        let game = game.expect("a game's own events replay");
        let Summary { difficulty, clicks, fatal, .. } = summary
            .filter(|_| events == saved.game.events().len())
            .unwrap_or_else(|| Summary::of(&game, Clicks::of(&game)));
        let loss = fatal.and_then(|fatal| match fatal.verdict {
            Verdict::ForcedGuess => Some(Loss::Forced),
            verdict => verdict.is_mistake().then_some(Loss::Mistake),
        });

        let noted = note_attempt(dir, saved, Some(AttemptResult { won, time_ms, helped, paused }));
        let replay = Replay {
            game,
            player: player.clone().into(),
            date: Some(date),
            clicks,
            program: None,
            ranked_as: None,
        };
        // An earlier try may have got this far.
        let is_kept = dir.replay_path(saved.id)?.exists();
        let kept = if is_kept { Ok(()) } else { dir.write_replay(saved.id, &replay) };
        let line = dir.add_to_history(&Played {
            game: saved.id,
            table: saved.table(),
            won,
            ranked,
            paused,
            time_ms,
            date,
            player: player.clone(),
            bbbv: difficulty.bbbv,
            bbbv_solved: difficulty.bbbv_solved,
            clicks,
            loss,
        })?;
        noted.and(kept).map(|()| line)
    }
}

/// Does nothing unless the game is on a daily board.
pub fn note_attempt(
    dir: &DataDir,
    saved: &SavedGame,
    result: Option<AttemptResult>,
) -> Result<(), StoreError> {
    let Some((day, level)) = saved.daily() else { return Ok(()) };
    let attempt = Attempt { day, level, game: saved.id, seen_elsewhere: false, result };
    dir.update(None, |attempts: &mut List<Attempt>| attempts.note(attempt)).map(drop)
}
