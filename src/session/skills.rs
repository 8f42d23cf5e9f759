//! Measures the player's skills from their latest games and puzzles.

use crate::puzzles::MOST_CELLS;
use crate::replay::{Cost, Skills, TechniqueTally};
use crate::stats::GameResult;
use crate::store::{DataDir, GameSkills, StoreError};

/// The number of games to look at. It's high because fast players lose most games within a few
/// moves.
const LATEST_GAMES: usize = 200;
/// The number of puzzles to count for each technique. It's low so that practice shows quickly.
const LATEST_PUZZLES: u64 = 50;

#[derive(Default)]
pub struct SkillSurvey {
    pub skills: Skills,
    /// The time lost to each technique, most costly first.
    pub costs: Vec<Cost>,
}

impl SkillSurvey {
    /// Builds the survey from cached results. This is quick, because it skips games not yet
    /// analysed.
    pub fn remembered(dir: &DataDir) -> Self {
        with_puzzles(dir, &dir.cached_skills())
    }

    pub fn up_to_date(dir: &DataDir) -> Result<Self, StoreError> {
        let (remembered, history) = (dir.cached_skills(), dir.read_history()?);
        let counts = |played: &&GameResult| {
            played.origin.is_players() && played.table.spec.grid().area() <= MOST_CELLS
        };
        let mut read_replay = dir.replay_reader();
        // Skip games whose replay can't be read. Once the job is cancelled, every read fails
        // quickly.
        let skills_in = |&GameResult { game, .. }| {
            let known = remembered.iter().find(|known| known.game == game).cloned();
            known.or_else(|| {
                let (skills, timing) = Skills::of(&read_replay(game).ok()?);
                Some(GameSkills::new(game, &skills, timing))
            })
        };
        let latest = history.games().rev().filter(counts).take(LATEST_GAMES);
        let games: Vec<_> = latest.filter_map(skills_in).collect();
        if games != remembered {
            dir.cache_skills(&games);
        }
        Ok(with_puzzles(dir, &games))
    }
}

fn with_puzzles(dir: &DataDir, games: &[GameSkills]) -> SkillSurvey {
    let attempts: Vec<_> = dir.read_puzzles().unwrap_or_default().attempts().collect();
    let mut skills = Skills::default();
    for attempt in attempts.iter().rev() {
        if skills.tally(attempt.technique).chances() < LATEST_PUZZLES {
            skills.extend([(
                attempt.technique,
                TechniqueTally::of_one(attempt.found, attempt.took_ms),
            )]);
        }
    }
    skills.extend(games.iter().flat_map(GameSkills::tallies));
    let timings: Vec<_> = games.iter().filter_map(GameSkills::timing).collect();
    SkillSurvey { skills, costs: Cost::of(&timings) }
}
