//! Stores a game and its result. The order is what makes a crash harmless: the last move, then the
//! result in each place where it belongs, and after each a note in the journal that it is there.

use jiff::Timestamp;

use super::LiveGame;
use super::saver::Saver;
use crate::game::{Game, Outcome};
use crate::replay::{Summary, Verdict};
use crate::store::{Attempt, AttemptResult, List, Loss, Name, Note, Played, Score, StoreError};

impl LiveGame {
    /// Whether it has a result that is not yet everywhere it belongs.
    pub fn has_unsaved_result(&self) -> bool {
        self.game.first_outcome().is_some()
            && !(self.journal.has(&Note::Ranked) && self.journal.has(&Note::Recorded))
    }

    /// Tries each part, whatever became of the others. Returns whether all is saved.
    pub(super) fn save(&mut self, saver: &mut Saver, player: &Name) -> bool {
        if !self.is_touched() {
            return true;
        }
        if self.daily().is_some() && self.has_shown_something() {
            self.file(saver, Note::Attempted, |live, saver| live.note_attempt(saver, None));
        }
        if let Some(outcome) = self.game.first_outcome().filter(|_| self.has_unsaved_result()) {
            let (name, date) = match self.journal.finished() {
                Some((name, date)) => (name.clone(), date),
                None => {
                    let now = Timestamp::now();
                    let (name, date) =
                        (player.clone(), Timestamp::from_second(now.as_second()).unwrap_or(now));
                    self.journal.note(Note::Finished { name: name.clone(), date });
                    (name, date)
                }
            };
            self.file(saver, Note::Ranked, |live, saver| live.rank(saver, outcome, &name, date));
            self.file(saver, Note::Recorded, |live, saver| {
                live.record(saver, outcome, &name, date)
            });
        }
        self.save_journal(saver) && !self.has_unsaved_result()
    }

    fn file(
        &mut self,
        saver: &mut Saver,
        done: Note,
        store: impl FnOnce(&Self, &mut Saver) -> Result<(), StoreError>,
    ) {
        if !self.journal.has(&done) {
            self.save_journal(saver);
            let stored = store(self, saver);
            if saver.report(stored).is_some() {
                self.journal.note(done);
            }
        }
    }

    fn save_journal(&mut self, saver: &mut Saver) -> bool {
        let saved = self.journal.save(&saver.store, &self.game);
        saver.report(saved).is_some()
    }

    fn rank(
        &self,
        saver: &mut Saver,
        outcome: Outcome,
        name: &Name,
        date: Timestamp,
    ) -> Result<(), StoreError> {
        if !(outcome.won && outcome.ranked) {
            return Ok(());
        }
        let score = Score { game: self.id(), name: name.clone(), time_ms: outcome.time_ms, date };
        saver.leaderboard.save_with(&mut saver.store, |leaderboard| {
            leaderboard.insert(self.table(), score.clone())
        })
    }

    fn record(
        &self,
        saver: &mut Saver,
        outcome: Outcome,
        name: &Name,
        date: Timestamp,
    ) -> Result<(), StoreError> {
        let Outcome { won, ranked, helped, time_ms, events } = outcome;
        let game = Game::replay(self.game.setup(), self.game.events()[..events].iter().cloned());
        let replay = self.replay_of(game.expect("a game's own events replay"));
        let Summary { difficulty, clicks, fatal, .. } = match self.summary() {
            Some(&summary) if events == self.game.events().len() => summary,
            _ => Summary::of(&replay.game, replay.clicks),
        };
        let loss = fatal.and_then(|fatal| match fatal.verdict {
            Verdict::ForcedGuess => Some(Loss::Forced),
            verdict => verdict.is_mistake().then_some(Loss::Mistake),
        });
        let noted = self.note_attempt(saver, Some(AttemptResult { won, time_ms, helped }));
        // An earlier try may have got this far.
        let is_kept = saver.store.replay_path(self.id()).is_ok_and(|path| path.exists());
        let kept = if is_kept { Ok(()) } else { saver.store.write_replay(self.id(), &replay) };
        let aged = saver.store.add_to_history(&Played {
            game: self.id(),
            table: self.table(),
            won,
            ranked,
            time_ms,
            date,
            player: name.clone(),
            bbbv: difficulty.bbbv,
            bbbv_solved: difficulty.bbbv_solved,
            clicks,
            loss,
        })?;
        if let Some(aged) = aged {
            saver.release_replays(aged);
        }
        noted.and(kept)
    }

    fn note_attempt(
        &self,
        saver: &mut Saver,
        result: Option<AttemptResult>,
    ) -> Result<(), StoreError> {
        let Some((day, level)) = self.daily() else { return Ok(()) };
        saver
            .store
            .update(|attempts: &mut List<Attempt>| {
                attempts.note(Attempt {
                    day,
                    level,
                    game: self.id(),
                    seen_elsewhere: false,
                    result,
                })
            })
            .map(drop)
    }
}
