//! The player's skills, from their latest games and puzzles.

use std::time::Duration;

use super::{Job, Session};
use crate::puzzles::MOST_CELLS;
use crate::replay::{Skills, Tally};
use crate::store::{DataDir, GameSkills, List, Played, Profile, SavedPuzzles, StoreError};

const LATEST_GAMES: usize = 50;
/// Of each technique, so that practice tells soon.
const LATEST_PUZZLES: u64 = 50;

/// What is remembered comes at once, and then what newer games add. Dropping it stops the work.
pub struct SkillSurvey {
    pub skills: Option<Result<Skills, StoreError>>,
    remembered: Job<Skills>,
    judging: Option<Job<Result<Judged, StoreError>>>,
}

struct Judged {
    skills: Skills,
    /// `None` if they are those that were remembered.
    games: Option<List<GameSkills>>,
}

impl SkillSurvey {
    pub fn new(session: &Session) -> Self {
        Self {
            skills: None,
            remembered: session.read(|dir| with_puzzles(&dir, &dir.peek().unwrap_or_default())),
            judging: Some(session.read(|dir| judge_new_games(&dir))),
        }
    }

    pub fn is_complete(&self) -> bool {
        self.judging.is_none()
    }

    pub fn work(&mut self, profile: &mut Profile, timeout: Duration) {
        if self.skills.is_none() {
            self.skills = self.remembered.finished(timeout).map(Ok);
        }
        let Some(judged) = self.judging.as_ref().and_then(|job| job.finished(timeout)) else {
            return;
        };
        self.judging = None;
        self.skills = Some(judged.map(|Judged { skills, games }| {
            if let Some(games) = games {
                profile.change(move |stored: &mut List<GameSkills>| stored.clone_from(&games));
            }
            skills
        }));
    }
}

fn judge_new_games(dir: &DataDir) -> Result<Judged, StoreError> {
    let (remembered, history) = (dir.read::<List<GameSkills>>()?, dir.read_history()?);
    let is_small = |played: &&Played| played.table.spec.grid().area() <= MOST_CELLS;
    // A replay that is gone tells nothing, and none is read once the job is dropped.
    let skills_in = |&Played { game, .. }| {
        let known = remembered.0.iter().find(|known| known.game == game).cloned();
        known
            .or_else(|| Some(GameSkills::new(game, &Skills::of(&dir.read_replay(game).ok()?.game))))
    };
    let latest = history.games().rev().filter(is_small).take(LATEST_GAMES);
    let games = List(latest.filter_map(skills_in).collect());
    Ok(Judged { skills: with_puzzles(dir, &games), games: (games != remembered).then_some(games) })
}

fn with_puzzles(dir: &DataDir, games: &List<GameSkills>) -> Skills {
    let attempts: Vec<_> = dir.peek::<SavedPuzzles>().unwrap_or_default().attempts().collect();
    let mut skills = Skills::default();
    for attempt in attempts.iter().rev() {
        if skills.tally(attempt.technique).chances() < LATEST_PUZZLES {
            skills.extend([(attempt.technique, Tally::of_one(attempt.found, attempt.took_ms))]);
        }
    }
    skills.extend(games.0.iter().flat_map(GameSkills::tallies));
    skills
}
