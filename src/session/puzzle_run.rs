//! A short run of positions in which to find a safe cell.

use std::time::Instant;

use jiff::Timestamp;

use super::Job;
use super::Session;
use crate::board::{Cell, Position, Tile};
use crate::deal::Dice;
use crate::puzzles::{self, Attempt, Wanted};
use crate::solver::proof::{Hint, HintPage, Technique};
use crate::solver::{Analysis, Odds, Solver};
use crate::store::{DataDir, GameId, Profile, SavedPuzzles, StoreError};

const RUN_LENGTH: usize = 5;
/// How many of the latest games are searched for missed deductions.
const GAMES_TO_SEARCH: usize = 50;
const COURSE: [Technique; 4] =
    [Technique::OneNumber, Technique::OneTwo, Technique::ThreeOrMore, Technique::Counting];

pub struct Puzzle {
    pub position: Position,
    /// What a course position teaches; `None` for one from the player's own games.
    pub lesson: Option<Technique>,
    analysis: Analysis,
}

pub struct Answer {
    /// `None` if the player gave up.
    pub cell: Option<Cell>,
    pub odds: Option<Odds>,
    /// Of the player's cell if that was safe, and else the simplest. Asked why, of a mine that they chose.
    pub proof: Hint,
    pub page: HintPage,
}

impl Answer {
    pub fn is_right(&self) -> bool {
        self.odds == Some(Odds::Safe)
    }
}

pub struct PuzzleRun {
    pub puzzles: Vec<Puzzle>,
    pub index: usize,
    pub solved: usize,
    pub answer: Option<Answer>,
    asked: Instant,
}

/// A run that is ready, and has not yet been counted in the schedule.
pub struct Prepared {
    puzzles: Vec<Puzzle>,
    search: Option<Search>,
}

/// The latest games, and what was missed in those that had not been searched.
struct Search {
    recent: Vec<GameId>,
    found: Vec<(GameId, Vec<Position>)>,
}

impl Prepared {
    pub fn begin(self, profile: &mut Profile) -> PuzzleRun {
        if let Some(search) = self.search {
            profile.change(move |saved| drop(search.begin_run(saved)));
        }
        PuzzleRun {
            puzzles: self.puzzles,
            index: 0,
            solved: 0,
            answer: None,
            asked: Instant::now(),
        }
    }
}

impl Search {
    fn of(dir: &DataDir, saved: &SavedPuzzles) -> Result<Self, StoreError> {
        let history = dir.read_history()?;
        let mut recent: Vec<GameId> =
            history.games().rev().take(GAMES_TO_SEARCH).map(|played| played.game).collect();
        recent.reverse();
        let missed_in =
            |game| Some((game, puzzles::missed_deductions(&dir.read_replay(game).ok()?.game)));
        let new = recent.iter().copied().filter(|game| !saved.searched.contains(game));
        Ok(Self { found: new.filter_map(missed_in).collect(), recent })
    }

    fn begin_run(&self, saved: &mut SavedPuzzles) -> Vec<Position> {
        for (game, missed) in &self.found {
            if !saved.searched.contains(game) {
                missed.iter().for_each(|position| saved.schedule.add(position));
                saved.searched.push(*game);
            }
        }
        saved.searched.retain(|game| self.recent.contains(game));
        saved.schedule.begin_run(RUN_LENGTH)
    }
}

impl PuzzleRun {
    /// From the player's own misses, or the course if there are none or it is asked for.
    pub fn prepare(session: &Session, wanted: Wanted) -> Job<Result<Prepared, StoreError>> {
        session.read(move |dir| {
            let course = matches!(wanted, Wanted::Technique(_) | Wanted::Positions(_));
            let mut saved = if course { SavedPuzzles::default() } else { dir.read()? };
            let search = (!course).then(|| Search::of(&dir, &saved)).transpose()?;
            let own = search.iter().flat_map(|search| search.begin_run(&mut saved));
            let mut puzzles: Vec<Puzzle> =
                own.filter_map(|position| Puzzle::new(position, None)).collect();
            if let Wanted::Positions(positions) = &wanted {
                let sound = positions.iter().cloned().filter_map(puzzles::without_doubtful_marks);
                puzzles.extend(sound.filter_map(|position| Puzzle::new(position, None)));
            } else if puzzles.is_empty() {
                let mut dice = Dice::from_seed(rand::random());
                let techniques =
                    if let Wanted::Technique(one) = wanted { [one; 4] } else { COURSE };
                let lessons = techniques.into_iter().flat_map(|kind| [kind; 2]);
                puzzles.extend(lessons.filter_map(|kind| {
                    Puzzle::new(puzzles::course_position(kind, &mut dice), Some(kind))
                }));
            }
            Ok(Prepared { puzzles, search: search.filter(|_| saved != SavedPuzzles::default()) })
        })
    }

    /// `None` once the run is over.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzles.get(self.index)
    }

    /// Takes the first answer only, and none on a cell that is open or flagged. `None` gives up.
    pub fn answer(&mut self, cell: Option<Cell>, profile: &mut Profile) {
        let Some(Puzzle { position, lesson, analysis }) =
            self.puzzle().filter(|_| self.answer.is_none())
        else {
            return;
        };
        if cell.is_some_and(|cell| position.tiles[cell] != Tile::Covered) {
            return;
        }
        let odds = cell.and_then(|cell| analysis.odds(cell));
        let right = cell.filter(|_| odds == Some(Odds::Safe));
        let among = if right.is_some() { right.as_slice() } else { analysis.safe() };
        let proof = Solver::new().prove(
            position,
            analysis,
            among,
            cell.unwrap_or(position.grid().centre()),
        );
        if let Some(technique) = *lesson {
            let took_ms = self.asked.elapsed().as_millis() as u64;
            let attempt =
                Attempt { date: Timestamp::now(), technique, found: right.is_some(), took_ms };
            profile.change(move |saved: &mut SavedPuzzles| saved.note(attempt));
        } else {
            let asked = position.clone();
            profile.change(move |saved: &mut SavedPuzzles| {
                saved.schedule.answer(&asked, right.is_some())
            });
        }
        self.solved += usize::from(right.is_some());
        self.answer = proof.map(|proof| Answer {
            cell,
            odds,
            proof: Hint::Safe(proof),
            page: HintPage::Cell,
        });
    }

    /// On to the proof, through its steps, and then to the next position.
    pub fn advance(&mut self) {
        match &mut self.answer {
            Some(answer)
                if (answer.odds, answer.page) == (Some(Odds::Mine), HintPage::Cell)
                    && let Some(cell) = answer.cell =>
            {
                let Puzzle { position, analysis, .. } = &self.puzzles[self.index];
                answer.proof = Hint::Mine(Solver::new().prove_mine(position, analysis, cell));
                answer.page = answer.page.next();
            }
            Some(answer) if !answer.page.is_last_of(&answer.proof) => {
                answer.page = answer.page.next()
            }
            Some(_) => self.skip(),
            None => {}
        }
    }

    pub fn turn_back(&mut self) {
        if let Some(Answer { page, .. }) = &mut self.answer {
            *page = page.previous().unwrap_or(*page);
        }
    }

    pub fn skip(&mut self) {
        (self.answer, self.index, self.asked) = (None, self.index + 1, Instant::now());
    }
}

impl Puzzle {
    fn new(position: Position, lesson: Option<Technique>) -> Option<Self> {
        let analysis =
            Solver::new().analyse(&position).ok().filter(|analysis| !analysis.safe().is_empty())?;
        Some(Self { position, lesson, analysis })
    }
}
