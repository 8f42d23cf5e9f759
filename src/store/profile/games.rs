//! The games that may still go on.

use super::queue::{OpenGame, Profile, Release};
use crate::formats::salvage;
use crate::game::Action;
use crate::replay::Summary;
use crate::stats::{GameId, Name, Table};
use crate::store::games::{JournalFile, Note, RECENT};
use crate::store::{Claimed, SavedGame};

/// Every start reads the recent games, so any beyond this many are shelved.
const MOST_RECENT: usize = 20;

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
    pub fn release_game(&mut self, saved: &SavedGame) {
        if let Some(open) = self.open_game(saved.id) {
            open.release = Some(Release::of(saved));
        }
    }

    /// The unfinished game, unless a running copy has it.
    pub fn claim_game(&self, game: GameId) -> Option<Claimed> {
        let (path, _lock) = (self.dir.journal_path(game)?, self.dir.locked());
        self.dir.report(self.dir.claim(&path))?.filter(|claimed| claimed.saved.is_unfinished())
    }

    /// A ranked game is beginning. Those that earlier runs left on its table have now been
    /// replaced, or quitting would save any streak.
    pub fn replace_left_games(&mut self, table: Table, player: impl Fn() -> Name) {
        while let Some(next) = self.passed_over.iter().position(|(left, _)| *left == table) {
            let (_, game) = self.passed_over.remove(next);
            if let Some(Claimed { mut file, saved }) = self.claim_game(game) {
                file.journal.note(Note::Replaced);
                self.hold(file, game, Some(Release::of(&saved)));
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
        file.set_shelved(false, &self.dir);
        // A power cut can take a game's last moves and leave its result.
        if saved.game.first_outcome().is_none()
            && !file.journal.has(&Note::Recorded)
            && self.dir.has_recent_result(saved.id)
        {
            salvage::act(&mut saved.game, 0, Action::Disclose).ok();
            file.journal.note(Note::Recorded);
        }
        self.hold(file, saved.id, None);
        saved
    }

    /// Of the games that no running copy holds, stores any result that a crash kept from being
    /// stored, shelves the older ones, and takes the latest if they are `wanted`.
    pub fn take_left_games(&mut self, wanted: bool, player: impl Fn() -> Name) -> LeftGames {
        // Or a copy that starts at the same moment would miss the games that we only look at.
        let _lock = self.dir.locked();
        let (mut latest, mut recent, journals) = ([None, None], 0, self.dir.journals(&[RECENT]));
        for (_, path) in self.dir.report(journals).unwrap_or_default() {
            let Some(claimed) = self.dir.report(self.dir.claim(&path)).flatten() else { continue };
            let (saved, is_replaced) = (&claimed.saved, claimed.file.journal.has(&Note::Replaced));
            let place = &mut latest[usize::from(is_replaced)];
            if !saved.is_unfinished() {
                self.let_go(claimed, Release::Delete, &player);
            } else if wanted && place.is_none() {
                *place = Some(claimed);
            } else if recent >= MOST_RECENT {
                let release = Release::of(saved);
                self.let_go(claimed, release, &player);
            } else {
                recent += 1;
                let is_ranked = saved.is_forfeit(true) && !is_replaced;
                self.passed_over.extend(is_ranked.then(|| (saved.table(), saved.id)));
            }
        }
        let [latest, replaced] =
            latest.map(|claimed| claimed.map(|claimed| self.take_game(claimed)));
        LeftGames { latest, replaced }
    }

    /// Returns whether this copy holds the game.
    pub(crate) fn delete_held(&mut self, game: GameId) -> bool {
        self.open_game(game).map(|open| open.release = Some(Release::Delete)).is_some()
    }

    pub(crate) fn delete(&mut self, claimed: Claimed, player: impl FnOnce() -> Name) {
        self.let_go(claimed, Release::Delete, player);
    }

    /// Stores any result or forfeit that the game still owes before it is released.
    fn let_go(
        &mut self,
        Claimed { file, saved }: Claimed,
        release: Release,
        player: impl FnOnce() -> Name,
    ) {
        self.hold(file, saved.id, Some(release));
        self.queue_results(&saved, None, player);
    }

    fn hold(&mut self, file: JournalFile, id: GameId, release: Option<Release>) {
        self.games.push(OpenGame { id, file, awaited: Vec::new(), release });
    }
}
