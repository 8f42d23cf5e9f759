use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{DataDir, FileKind, Flags, GameId, Measure, Name, Score, Table, View};
use crate::formats::stored::InvalidError;

/// For each board and mode, the wins that some [`View`] lists.
///
/// Imported wins are weighed only against each other, so they push out none that was played here.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Leaderboard {
    /// In order of time. Copies share a table, so a win costs nothing in the others.
    tables: BTreeMap<Table, Arc<Vec<Score>>>,
}

/// A view that a win has come to lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewRecord {
    pub view: View,
    pub bbbv: u32,
}

impl Leaderboard {
    /// The tables that hold a score: the three levels, then custom boards.
    pub fn tables(&self) -> Vec<Table> {
        let mut tables: Vec<Table> = self.tables.keys().copied().collect();
        tables.sort_by_key(|table| table.spec.level().is_none());
        tables
    }

    /// The ten best times, best first.
    pub fn scores(&self, table: Table) -> &[Score] {
        &self.kept(table)[..self.kept(table).len().min(View::PLACES)]
    }

    pub fn view(&self, table: Table, view: View) -> Vec<&Score> {
        view.list(self.kept(table))
    }

    /// Those of all the table's views.
    pub fn kept(&self, table: Table) -> &[Score] {
        self.tables.get(&table).map_or(&[], |scores| scores)
    }

    /// The game's place among the ten best times, from 1.
    pub fn place(&self, table: Table, game: GameId) -> Option<usize> {
        self.scores(table).iter().position(|score| score.game == game).map(|index| index + 1)
    }

    pub fn score(&self, table: Table, game: GameId) -> Option<&Score> {
        self.kept(table).iter().find(|score| score.game == game)
    }

    /// For each measure, the widest view that the game leads. The ten best times are left out, as
    /// they have [`Self::place`], and so is what follows from another record.
    pub fn records_of(&self, table: Table, game: GameId) -> Vec<NewRecord> {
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

    /// A game that is here already keeps its name and its turn, and takes the figures that it lacked.
    pub fn add(&mut self, scores: impl IntoIterator<Item = Score>) {
        let mut added: BTreeMap<Table, Vec<Score>> = BTreeMap::new();
        scores.into_iter().for_each(|score| added.entry(score.table).or_default().push(score));
        for (table, added) in added {
            let before = self.kept(table);
            let mut scores: Vec<&Score> = before.iter().collect();
            let mut games: HashSet<GameId> = before.iter().map(|score| score.game).collect();
            let (new, known): (Vec<_>, Vec<_>) =
                added.iter().partition(|score| games.insert(score.game));
            let complete = |own: &Score| {
                let known = known.iter().find(|score| score.game == own.game)?;
                Some(Score { name: own.name.clone(), ..Score::clone(known) })
            };
            let completed: Vec<_> =
                before.iter().map(|own| own.work.is_none().then(|| complete(own))?).collect();
            for (own, completed) in scores.iter_mut().zip(&completed) {
                *own = completed.as_ref().unwrap_or(own);
            }
            scores.extend(new);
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

    pub fn remove(&mut self, is_removed: impl Fn(&Score) -> bool) {
        for scores in self.tables.values_mut().filter(|scores| scores.iter().any(&is_removed)) {
            Arc::make_mut(scores).retain(|score| !is_removed(score));
        }
        self.tables.retain(|_, scores| !scores.is_empty());
    }
}

/// Of a table's scores in order of time.
fn listed(scores: &[&Score]) -> HashSet<GameId> {
    let (own, imported): (Vec<&Score>, Vec<_>) =
        scores.iter().partition(|score| score.origin.is_own());
    let lists = |view: View| [&own, &imported].map(|scores| view.list(scores.iter().copied()));
    View::narrowest().flat_map(lists).flatten().map(|score| score.game).collect()
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredLeaderboard {
    version: u64,
    scores: Vec<Score>,
}

impl Document for Leaderboard {
    const KIND: FileKind = FileKind::Leaderboard;
    const LIST: Option<&str> = Some("scores");
    type Stored = StoredLeaderboard;

    fn store(&self) -> StoredLeaderboard {
        StoredLeaderboard { version: Self::KIND.version(), scores: self.all().cloned().collect() }
    }

    fn restore(stored: StoredLeaderboard) -> Result<Self, InvalidError> {
        let mut leaderboard = Self::default();
        leaderboard.add(stored.scores);
        Ok(leaderboard)
    }

    fn note_loss(dir: &DataDir) {
        // Where nothing can be written, the file stays as it is, and is found so again.
        dir.rank_imports_later().ok();
    }

    fn recover(&mut self, known: &Self) {
        self.add(known.all().cloned());
    }
}
