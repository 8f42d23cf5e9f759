//! Puts a game's result in each file where it belongs.

use jiff::Timestamp;

use super::Profile;
use super::queue::OpenGame;
use crate::game::{Game, Outcome};
use crate::replay::{Clicks, Replay, Summary, Verdict};
use crate::store::journal::Note;
use crate::store::{
    Attempt, AttemptResult, FileKind, GameId, List, Loss, Name, Played, SavedGame, Score,
    StoreError,
};

/// Housekeeping runs each time that the history has grown by this much: a few dozen games.
const HOUSEKEEPING_BYTES: u64 = 8192;

impl Profile {
    /// Whether the game has a result that is not yet everywhere it belongs.
    pub fn has_unsaved_result(&self, game: GameId) -> bool {
        let awaited =
            self.games.iter().filter(|open| open.id == game).flat_map(|open| &open.awaited);
        awaited.into_iter().any(|note| matches!(note, Note::Ranked | Note::Recorded))
    }

    /// The game so far, under the name that it was finished with or has been given since.
    pub fn replay_of(&self, saved: &SavedGame) -> Replay {
        let open = self.games.iter().find(|open| open.id == saved.id);
        let (name, date) = open.and_then(|open| open.file.journal.finished()).unzip();
        let score = self.leaderboard().all().find(|score| score.game == saved.id);
        let player =
            score.map(|score| score.name.clone()).or(name).map(String::from).unwrap_or_default();
        Replay { player, date, ..Replay::anonymous(saved.game.clone()) }
    }

    /// Queues whatever the game has newly earned. `summary` is that of the game as it stands, if it is known.
    pub(super) fn queue_results(
        &mut self,
        saved: &SavedGame,
        summary: Option<Summary>,
        player: impl FnOnce() -> Name,
    ) {
        let (game, table) = (saved.id, saved.table());
        let attempt = saved.daily().map(|(day, level)| Attempt {
            day,
            level,
            game,
            seen_elsewhere: false,
            result: None,
        });
        if let Some(attempt) = attempt.clone().filter(|_| saved.has_shown_something()) {
            self.queue_once(game, Note::Attempted, FileKind::Daily, move |own| {
                own.note_attempt(&attempt)
            });
        }
        let Some(Outcome { won, ranked, helped, time_ms, events }) = saved.game.first_outcome()
        else {
            return;
        };
        let Some(open) = self
            .open_game(game)
            .filter(|open| open.lacks(&Note::Ranked) || open.lacks(&Note::Recorded))
        else {
            return;
        };
        let (name, date) = open.file.journal.finished().unwrap_or_else(|| {
            let (name, date) = (player(), Timestamp::now());
            let date = Timestamp::from_second(date.as_second()).unwrap_or(date);
            open.file.journal.note(Note::Finished { name: name.clone(), date });
            (name, date)
        });

        let score = (won && ranked && open.lacks(&Note::Ranked)).then(|| Score {
            table,
            name: name.clone(),
            time_ms,
            date,
            game,
        });
        score.iter().for_each(|score| self.leaderboard.value.insert(score.clone()));
        match score {
            Some(score) => self.queue_once(game, Note::Ranked, FileKind::Leaderboard, move |own| {
                own.write_leaderboard(|leaderboard| leaderboard.insert(score.clone()))
            }),
            None => self
                .open_game(game)
                .filter(|open| open.lacks(&Note::Ranked))
                .into_iter()
                .for_each(|open| open.file.journal.note(Note::Ranked)),
        }

        let ended = Game::replay(saved.game.setup(), saved.game.events()[..events].iter().cloned());
        let ended = ended.expect("a game's own events replay");
        let Summary { difficulty, clicks, fatal, .. } = summary
            .filter(|_| events == saved.game.events().len())
            .unwrap_or_else(|| Summary::of(&ended, Clicks::of(&ended)));
        let loss = fatal.and_then(|fatal| match fatal.verdict {
            Verdict::ForcedGuess => Some(Loss::Forced),
            verdict => verdict.is_mistake().then_some(Loss::Mistake),
        });
        let (bbbv, bbbv_solved) = (difficulty.bbbv, difficulty.bbbv_solved);
        let replay = Replay {
            game: ended,
            player: name.clone().into(),
            date: Some(date),
            clicks,
            program: None,
        };
        let played = Played {
            game,
            table,
            won,
            ranked,
            time_ms,
            date,
            player: name,
            bbbv,
            bbbv_solved,
            clicks,
            loss,
        };
        let attempt = attempt.map(|attempt| Attempt {
            result: Some(AttemptResult { won, time_ms, helped }),
            ..attempt
        });
        self.queue_once(game, Note::Recorded, FileKind::History, move |own| {
            // Each is tried, whatever became of the others.
            let noted = attempt.iter().try_for_each(|attempt| own.note_attempt(attempt));
            let kept = own
                .replay_path(game)
                .map_or_else(|| own.dir.write_replay(game, &replay), |_| Ok(()));
            own.add_to_history(&played).and(noted).and(kept)
        });
    }

    pub(super) fn open_game(&mut self, game: GameId) -> Option<&mut OpenGame> {
        self.games.iter_mut().rfind(|open| open.id == game)
    }

    /// Unless the journal says that it is `done`, as it will afterwards.
    fn queue_once(
        &mut self,
        game: GameId,
        done: Note,
        kind: FileKind,
        write: impl Fn(&mut Self) -> Result<(), StoreError> + 'static,
    ) {
        let Some(open) = self.open_game(game).filter(|open| open.lacks(&done)) else { return };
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

    fn note_attempt(&self, attempt: &Attempt) -> Result<(), StoreError> {
        self.dir
            .update(None, |attempts: &mut List<Attempt>| attempts.note(attempt.clone()))
            .map(drop)
    }

    fn add_to_history(&mut self, played: &Played) -> Result<(), StoreError> {
        let line = self.dir.add_to_history(played)?;
        if line.start / HOUSEKEEPING_BYTES < line.end / HOUSEKEEPING_BYTES {
            // On a thread, so that the end of a game does not wait for it. What fails is done next time.
            let (dir, earlier) = (self.dir.clone(), self.housekeeping.take());
            self.housekeeping = Some(std::thread::spawn(move || {
                earlier.map(std::thread::JoinHandle::join);
                dir.delete_old_replays().ok();
            }));
        }
        Ok(())
    }
}

impl OpenGame {
    fn lacks(&self, note: &Note) -> bool {
        !self.file.journal.has(note) && !self.awaited.contains(note)
    }
}
