//! The best wins for each board and mode.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use super::{Category, Flags, GameId, History, Measure, Name, Score, View};

/// For each board and mode, the wins that appear in at least one [`View`].
///
/// Imported wins only compete with each other for a place here, so an import never pushes out a win
/// that was played in this program.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Leaderboard {
    /// Each table is sorted by time. Clones of the leaderboard share their tables, so adding a win
    /// doesn't copy the tables it leaves unchanged.
    tables: BTreeMap<Category, Arc<Vec<Score>>>,
    /// The tables that were cleared and can be restored.
    cleared: BTreeSet<Category>,
}

/// A view in which a win has taken first place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewRecord {
    pub view: View,
    pub bbbv: u32,
}

impl Leaderboard {
    pub fn of(history: &History) -> Self {
        let mut leaderboard = Self { cleared: history.cleared.clone(), ..Self::default() };
        leaderboard.add(history.scores());
        leaderboard
    }

    /// Builds a leaderboard without ranking the scores again. They must be in the order that
    /// [`Self::all`] returned them.
    pub(crate) fn from_listed(scores: Vec<Score>, cleared: BTreeSet<Category>) -> Self {
        let tables = scores.chunk_by(|one, other| one.table == other.table);
        Self { tables: tables.map(|it| (it[0].table, Arc::new(it.to_vec()))).collect(), cleared }
    }

    pub fn cleared_tables(&self) -> &BTreeSet<Category> {
        &self.cleared
    }

    /// Returns the tables that have scores, with the three standard levels before custom boards.
    pub fn tables(&self) -> Vec<Category> {
        let mut tables: Vec<Category> = self.tables.keys().copied().collect();
        tables.sort_by_key(|table| table.spec.level().is_none());
        tables
    }

    /// Returns the table's ten best times, fastest first.
    pub fn scores(&self, table: Category) -> &[Score] {
        &self.kept(table)[..self.kept(table).len().min(View::PLACES)]
    }

    pub fn view(&self, table: Category, view: View) -> Vec<&Score> {
        view.list(self.kept(table))
    }

    /// Returns every score that appears in any of the table's views, fastest first.
    pub fn kept(&self, table: Category) -> &[Score] {
        self.tables.get(&table).map_or(&[], |scores| scores)
    }

    /// Returns the game's place among the ten best times, counting from 1.
    pub fn place(&self, table: Category, game: GameId) -> Option<usize> {
        self.scores(table).iter().position(|score| score.game == game).map(|index| index + 1)
    }

    pub fn score(&self, table: Category, game: GameId) -> Option<&Score> {
        self.kept(table).iter().find(|score| score.game == game)
    }

    /// Returns the records that a game holds: for each measure, the least filtered view in which
    /// the game is first. It omits the overall best time, which [`Self::place`] reports, and any
    /// record that is implied by another.
    pub fn records_of(&self, table: Category, game: GameId) -> Vec<NewRecord> {
        let Some(bbbv) = self.score(table, game).and_then(Score::bbbv) else { return Vec::new() };
        let leads = |view: &View| {
            let mut listed = self.view(table, *view);
            listed.retain(|it| view.measure != Measure::TimeAtEachBbbv || it.bbbv() == Some(bbbv));
            listed.first().is_some_and(|best| best.game == game)
        };
        let widest = |measure| {
            let views = [(Flags::Any, false), (Flags::Any, true), (Flags::Without, false)];
            views
                .map(|(flags, competition)| View { measure, flags, competition })
                .into_iter()
                .find(leads)
        };
        let [time, speed, efficiency, at_bbbv] = Measure::ALL.map(widest);
        let follows = |view: &View| {
            [time, speed]
                .into_iter()
                .flatten()
                .any(|other| View { measure: view.measure, ..other } == *view)
        };
        let views = [
            time.filter(|view| *view != View::default()),
            speed,
            efficiency,
            at_bbbv.filter(|view| !follows(view)),
        ];
        views.into_iter().flatten().map(|view| NewRecord { view, bbbv }).collect()
    }

    pub fn all(&self) -> impl Iterator<Item = &Score> {
        self.tables.values().flat_map(|scores| scores.iter())
    }

    /// Adds scores, then drops any that no view lists. A game that is already on the leaderboard
    /// keeps its existing score.
    pub fn add(&mut self, scores: impl IntoIterator<Item = Score>) {
        let mut added: BTreeMap<Category, Vec<Score>> = BTreeMap::new();
        scores.into_iter().for_each(|score| added.entry(score.table).or_default().push(score));
        for (table, added) in added {
            let before = self.kept(table);
            let mut scores: Vec<&Score> = before.iter().collect();
            let mut games: HashSet<GameId> = before.iter().map(|score| score.game).collect();
            scores.extend(added.iter().filter(|score| games.insert(score.game)));
            scores.sort_by(|one, other| one.by_time(other));
            let listed = listed(&scores);
            scores.retain(|score| listed.contains(&score.game));
            if !scores.iter().copied().eq(before) {
                let scores = scores.into_iter().cloned().collect();
                self.tables.insert(table, Arc::new(scores));
            }
        }
    }

    pub fn rename(&mut self, game: GameId, name: &Name) {
        for scores in self.tables.values_mut() {
            if let Some(index) = scores.iter().position(|score| score.game == game) {
                Arc::make_mut(scores)[index].name = name.clone();
            }
        }
    }

    pub fn clear(&mut self, table: Category) {
        self.cleared.extend(self.tables.remove(&table).map(|_| table));
    }
}

/// Returns the games that appear in at least one view. `scores` must be sorted by time.
fn listed(scores: &[&Score]) -> HashSet<GameId> {
    let (own, imported): (Vec<&Score>, Vec<_>) =
        scores.iter().partition(|score| score.origin.is_own());
    let lists = |view: View| [&own, &imported].map(|scores| view.list(scores.iter().copied()));
    View::narrowest().flat_map(lists).flatten().map(|score| score.game).collect()
}
