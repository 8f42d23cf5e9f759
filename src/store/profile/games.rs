//! The games that may still go on.

use super::Profile;
use super::queue::{OpenGame, Release};
use crate::formats::salvage;
use crate::game::Action;
use crate::replay::Summary;
use crate::store::journal::Note;
use crate::store::journal_file::JournalFile;
use crate::store::{Claimed, GameId, Name, SavedGame, Table};

/// Every start reads all the unfinished games, so past this many those with the least play are deleted.
pub const MOST_UNFINISHED: usize = 20;

/// The games of earlier runs that this one goes on with.
#[derive(Default)]
pub struct LeftGames {
    pub latest: Option<SavedGame>,
    /// The one that a new game last took the place of.
    pub replaced: Option<SavedGame>,
}

impl Profile {
    /// Stores what is new in a game, its result included. `summary` is that of a game that is over.
    pub fn save_game(
        &mut self,
        saved: &SavedGame,
        summary: Option<Summary>,
        player: impl FnOnce() -> Name,
    ) {
        if self.open_game(saved.id).is_none() && saved.is_touched() {
            self.hold(JournalFile::new(saved), saved.id, None);
        }
        if let Some(open) = self.open_game(saved.id) {
            open.file.journal.follow(saved);
            self.queue_results(saved, summary, player);
        }
        self.save();
    }

    /// Whether a new game has taken this one's place. It is stored with the game.
    pub fn set_replaced(&mut self, game: GameId, replaced: bool) {
        if let Some(open) = self.open_game(game) {
            open.file.journal.note(if replaced { Note::Replaced } else { Note::BroughtBack });
        }
    }

    /// The game is out of play. If there is something in it to come back to, any copy may take it.
    pub fn release_game(&mut self, saved: &SavedGame, player: impl FnOnce() -> Name) {
        // A quick player leaves hundreds after one click.
        let is_worth_keeping = saved.game.later_moves() > 0 || saved.day.is_some();
        let release =
            if saved.is_unfinished() && is_worth_keeping { Release::Keep } else { Release::Delete };
        if let Some(open) = self.open_game(saved.id) {
            open.release = Some(release);
        }
        if release == Release::Keep {
            self.released.push((saved.game.later_moves(), saved.id));
            self.delete_least_released(player);
        }
    }

    /// The unfinished game, unless a running copy has it.
    pub fn claim_game(&self, game: GameId) -> Option<Claimed> {
        let (path, _lock) = (self.dir.journal_path(game).ok()?, self.dir.lock());
        self.dir.report(self.dir.claim(&path))?.filter(|claimed| claimed.saved.is_unfinished())
    }

    /// A ranked game is beginning. Those that earlier runs left on its table have now been replaced,
    /// or quitting would save any streak.
    pub fn replace_left_games(&mut self, table: Table, player: impl Fn() -> Name) {
        while let Some(next) = self.passed_over.iter().position(|(left, _)| *left == table) {
            let (_, game) = self.passed_over.remove(next);
            if let Some(Claimed { mut file, saved }) = self.claim_game(game) {
                file.journal.note(Note::Replaced);
                self.hold(file, game, Some(Release::Keep));
                self.queue_results(&saved, None, &player);
            }
        }
    }

    /// Goes on with a game that was left.
    pub fn take_game(&mut self, Claimed { mut file, mut saved }: Claimed) -> SavedGame {
        // A copy of a game's file is another game, on a board that is known.
        if self.open_game(saved.id).is_some() {
            saved.id = GameId::random();
            salvage::act(&mut saved.game, 0, Action::Disclose).ok();
            file.journal.note(Note::Forfeited);
        }
        self.released.retain(|&(_, game)| game != saved.id);
        // A power cut can take a game's last moves and leave its result.
        if saved.game.first_outcome().is_none()
            && !file.journal.has(&Note::Recorded)
            && self.replay_path(saved.id).is_some()
        {
            salvage::act(&mut saved.game, 0, Action::Disclose).ok();
            [Note::Ranked, Note::Recorded].into_iter().for_each(|note| file.journal.note(note));
        }
        self.hold(file, saved.id, None);
        saved
    }

    /// Of the games that no running copy holds, stores any result that a crash kept from being
    /// stored, deletes those that are too many, and takes the latest if they are `wanted`.
    pub fn take_left_games(&mut self, wanted: bool, player: impl Fn() -> Name) -> LeftGames {
        // Or a copy that starts at the same moment would miss the games that we only look at.
        let _lock = self.dir.lock();
        let (mut latest, mut others, journals) = ([None, None], Vec::new(), self.dir.journals());
        for (_, path) in self.dir.report(journals).unwrap_or_default() {
            let Some(claimed) = self.dir.report(self.dir.claim(&path)).flatten() else { continue };
            let place = &mut latest[usize::from(claimed.file.journal.has(&Note::Replaced))];
            if !claimed.saved.is_unfinished() {
                self.delete(claimed, &player);
            } else if place.is_none() {
                *place = Some(claimed);
            } else {
                // The latest come first, so of equals the oldest goes.
                let play = |claimed: &Claimed| claimed.saved.game.later_moves();
                others
                    .insert(others.partition_point(|other| play(other) >= play(&claimed)), claimed);
                others
                    .drain(MOST_UNFINISHED.min(others.len())..)
                    .for_each(|least| self.delete(least, &player));
            }
        }
        let is_ranked = |left: &&Claimed| {
            left.saved.is_forfeit(true) && !left.file.journal.has(&Note::Replaced)
        };
        let ranked = latest[0].iter().filter(|_| !wanted).chain(&others).filter(is_ranked);
        self.passed_over = ranked.map(|left| (left.saved.table(), left.saved.id)).collect();
        let [latest, replaced] =
            latest.map(|claimed| claimed.filter(|_| wanted).map(|claimed| self.take_game(claimed)));
        LeftGames { latest, replaced }
    }

    /// So that a long run of restarts does not leave hundreds for the next start to read.
    fn delete_least_released(&mut self, player: impl FnOnce() -> Name) {
        let least = (0..self.released.len()).min_by_key(|&index| self.released[index].0);
        let Some(least) = least.filter(|_| self.released.len() > MOST_UNFINISHED) else { return };
        let (_, game) = self.released.remove(least);
        if !self.delete_held(game)
            && let Some(claimed) = self.claim_game(game)
        {
            self.delete(claimed, player);
        }
    }

    /// Returns whether this copy holds the game.
    pub(crate) fn delete_held(&mut self, game: GameId) -> bool {
        self.open_game(game).map(|open| open.release = Some(Release::Delete)).is_some()
    }

    pub(crate) fn delete(
        &mut self,
        Claimed { file, saved }: Claimed,
        player: impl FnOnce() -> Name,
    ) {
        self.released.retain(|&(_, game)| game != saved.id);
        self.hold(file, saved.id, Some(Release::Delete));
        self.queue_results(&saved, None, player);
    }

    fn hold(&mut self, file: JournalFile, id: GameId, release: Option<Release>) {
        self.games.push(OpenGame { id, file, awaited: Vec::new(), release });
    }
}
