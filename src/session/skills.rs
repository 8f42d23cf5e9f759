//! The player's skills, from their latest games and puzzles.

use crate::puzzles::MOST_CELLS;
use crate::replay::{Cost, Skills, Tally};
use crate::stats::Played;
use crate::store::{DataDir, GameSkills, StoreError};

/// A quick player loses most games within a few moves.
const LATEST_GAMES: usize = 200;
/// Of each technique, so that practice tells soon.
const LATEST_PUZZLES: u64 = 50;

#[derive(Default)]
pub struct SkillSurvey {
    pub skills: Skills,
    /// The most costly first.
    pub costs: Vec<Cost>,
}

impl SkillSurvey {
    /// This is quick, because it leaves out the games that haven't been judged yet.
    pub fn remembered(dir: &DataDir) -> Self {
        with_puzzles(dir, &dir.cached_skills())
    }

    pub fn up_to_date(dir: &DataDir) -> Result<Self, StoreError> {
        let (remembered, history) = (dir.cached_skills(), dir.read_history()?);
        let counts = |played: &&Played| {
            played.origin.is_players() && played.table.spec.grid().area() <= MOST_CELLS
        };
        let mut read_replay = dir.replay_reader();
        // A replay that is gone tells nothing, and none is read once the job is dropped.
        let skills_in = |&Played { game, .. }| {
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
            skills.extend([(attempt.technique, Tally::of_one(attempt.found, attempt.took_ms))]);
        }
    }
    skills.extend(games.iter().flat_map(GameSkills::tallies));
    let timings: Vec<_> = games.iter().filter_map(GameSkills::timing).collect();
    SkillSurvey { skills, costs: Cost::of(&timings) }
}
