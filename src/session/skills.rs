//! The player's skills, from their latest games and puzzles.

use std::time::Duration;

use super::{Job, Session};
use crate::puzzles::MOST_CELLS;
use crate::replay::{Cost, Skills, Tally};
use crate::stats::Played;
use crate::store::{DataDir, GameSkills, StoreError};

/// A quick player loses most games within a few moves.
const LATEST_GAMES: usize = 200;
/// Of each technique, so that practice tells soon.
const LATEST_PUZZLES: u64 = 50;

/// What is remembered comes at once, and then what newer games add. Dropping it stops the work.
pub struct SkillSurvey {
    pub skills: Option<Result<Surveyed, StoreError>>,
    remembered: Job<Surveyed>,
    judging: Option<Job<Result<Surveyed, StoreError>>>,
}

#[derive(Default)]
pub struct Surveyed {
    pub skills: Skills,
    /// The dearest first.
    pub costs: Vec<Cost>,
}

impl SkillSurvey {
    pub fn new(session: &Session) -> Self {
        Self {
            skills: None,
            remembered: session.read(|dir| with_puzzles(&dir, &dir.cached_skills())),
            judging: Some(session.read(|dir| judge_new_games(&dir))),
        }
    }

    pub fn is_complete(&self) -> bool {
        self.judging.is_none()
    }

    pub fn work(&mut self, timeout: Duration) {
        if self.skills.is_none() {
            self.skills = self.remembered.finished(timeout).map(Ok);
        }
        if let Some(judged) = self.judging.as_ref().and_then(|job| job.finished(timeout)) {
            (self.skills, self.judging) = (Some(judged), None);
        }
    }
}

fn judge_new_games(dir: &DataDir) -> Result<Surveyed, StoreError> {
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

fn with_puzzles(dir: &DataDir, games: &[GameSkills]) -> Surveyed {
    let attempts: Vec<_> = dir.read_puzzles().unwrap_or_default().attempts().collect();
    let mut skills = Skills::default();
    for attempt in attempts.iter().rev() {
        if skills.tally(attempt.technique).chances() < LATEST_PUZZLES {
            skills.extend([(attempt.technique, Tally::of_one(attempt.found, attempt.took_ms))]);
        }
    }
    skills.extend(games.iter().flat_map(GameSkills::tallies));
    let timings: Vec<_> = games.iter().filter_map(GameSkills::timing).collect();
    Surveyed { skills, costs: Cost::of(&timings) }
}
