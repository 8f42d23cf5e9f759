//! The games that may still go on.

use super::Profile;
use super::queue::{OpenGame, Release};
use crate::formats::salvage;
use crate::game::Action;
use crate::replay::Summary;
use crate::store::journal::Note;
use crate::store::journal_file::JournalFile;
use crate::store::{GameId, Name, SavedGame};

/// Unfinished games beyond this many are deleted, oldest first: every start reads them all.
const MOST_LEFT_GAMES: usize = 20;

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
            open.file.journal.follow(&saved.game);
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

    /// The game is out of play for good. Its journal goes once its result is safe.
    pub fn discard_game(&mut self, game: GameId) {
        if let Some(open) = self.open_game(game) {
            open.release = Some(Release::Delete);
        }
    }

    /// Of the games that no running copy holds, stores any result that a crash kept from being
    /// stored, and takes the latest if they are `wanted`.
    pub fn take_left_games(&mut self, wanted: bool, player: impl Fn() -> Name) -> LeftGames {
        // Or a copy that starts at the same moment would miss the games that we only look at.
        let lock = self.dir.lock();
        let (mut taken, mut counts, journals) = (LeftGames::default(), [0, 0], self.dir.journals());
        for path in self.dir.report(journals).unwrap_or_default() {
            let Some((mut file, mut saved)) = self.dir.report(self.dir.claim(&path)).flatten()
            else {
                continue;
            };
            // A power cut can take a game's last moves and leave its result.
            if saved.game.first_outcome().is_none()
                && !file.journal.has(&Note::Recorded)
                && self.replay_path(saved.id).is_some()
            {
                salvage::act(&mut saved.game, 0, Action::Disclose).ok();
                file.journal.follow(&saved.game);
                [Note::Ranked, Note::Recorded].into_iter().for_each(|note| file.journal.note(note));
            }
            let (count, most, place) = match file.journal.has(&Note::Replaced) {
                true => (&mut counts[0], 1, &mut taken.replaced),
                false => (&mut counts[1], MOST_LEFT_GAMES, &mut taken.latest),
            };
            *count += usize::from(saved.is_unfinished());
            let release = match *count {
                count if !saved.is_unfinished() || count > most => Some(Release::Delete),
                1 if wanted => None,
                // At once, while the lock keeps other copies from looking for it.
                _ => continue,
            };
            self.hold(file, saved.id, release);
            self.queue_results(&saved, None, &player);
            if release.is_none() {
                *place = Some(saved);
            }
        }
        drop(lock);
        taken
    }

    fn hold(&mut self, file: JournalFile, id: GameId, release: Option<Release>) {
        self.games.push(OpenGame { id, file, awaited: Vec::new(), release });
    }
}
