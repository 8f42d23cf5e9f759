//! Plays games with the current model, and records each turn as training data.

use minesweeper::board::{BoardSpec, Cell, CellMap, Level, Position, Tile};
use minesweeper::solver::training::{
    BudgetError, GuessFeatures, Hypothesis, LookAhead, WORTH_A_MOVE,
};
use minesweeper::solver::{Adviser, Sampler, Solver, Wanted, Why};

use crate::play_out::KnownMines;
use crate::turn::{Branch, Example, Trial, Turn};

/// The step budget for one turn. A game that exceeds it is abandoned.
pub const STEPS_PER_TURN: u64 = 100_000_000;
/// The number of top candidates to try. One more is picked at random from the rest.
const CANDIDATES: usize = 4;
/// The number of sampled layouts. All candidates are played out on the same ones, which cancels
/// much of the luck.
const LAYOUTS: usize = 10;
const LAYOUTS_WITHOUT_CHOICE: usize = 2;

/// A function that returns a random number below the given bound.
pub type Random<'a> = &'a mut dyn FnMut(usize) -> usize;

/// The position at the next guess, or `None` if the game's outcome is decided.
type Next = Result<Option<Position>, BudgetError>;

pub struct SelfPlay<'a> {
    pub look_ahead: LookAhead<'a>,
    pub sampler: &'a mut Sampler,
    pub random: Random<'a>,
    pub turn: Turn,
}

impl SelfPlay<'_> {
    pub fn start(&mut self) -> Next {
        let spec = match (self.random)(20) {
            0..12 => Level::Expert.spec(),
            12..15 => Level::Intermediate.spec(),
            15..18 => Level::Beginner.spec(),
            _ => {
                let [rows, cols] = [(); 2].map(|()| 6 + (self.random)(35) as u64);
                let mines = rows * cols * (12 + (self.random)(15) as u64) / 100;
                BoardSpec::new(rows, cols, mines).expect("a small board with room")
            }
        };
        let (grid, opens_area) = (spec.grid(), (self.random)(4) == 0);
        let first = if opens_area { Cell::new(3, 3) } else { Cell::new(0, 0) };
        let safe: Vec<Cell> =
            grid.neighbours(first).filter(|_| opens_area).chain([first]).collect();
        let position =
            Position { tiles: CellMap::filled(grid, Tile::Covered), mines: spec.mines() };
        let layout = self.draw(&position, &safe)?;
        let mut blank = Hypothesis::default();
        blank.load(&position, &Solver::new().analyse(&position).expect("nothing is open"));
        let place = blank.place(first);
        self.play_to_guess(blank, place, &layout)
    }

    /// Makes one guess and plays on to the next. `rules` must be an adviser without the look-ahead.
    pub fn guess(&mut self, position: &Position, rules: &mut Adviser) -> Next {
        let analysis = Solver::new().analyse(position).expect("a layout fits its own numbers");
        let (ruled, mut real) = rules.choose_and_count(position, &analysis).ok_or(BudgetError)?;
        self.look_ahead.judge(&mut real)?;
        let features = self.look_ahead.buffers.features.clone();
        let mut cells = match ruled {
            Some((_, Why::Endgame { chance })) => {
                self.turn.line.push(Example { features, target: chance });
                return Ok(None);
            }
            Some((place, _)) => vec![(place, None)],
            None => self.shortlist(&real),
        };
        if cells.is_empty() {
            cells.push((real.place(analysis.safest().ok_or(BudgetError)?), None));
        }
        let has_choice = cells.len() > 1;
        for (place, guess) in cells {
            self.try_cell(&real, place, guess, has_choice)?;
        }
        self.follow(position, &real, if has_choice { LAYOUTS } else { LAYOUTS_WITHOUT_CHOICE })?;
        let best = self.turn.trials.iter().max_by(|a, b| a.chance.total_cmp(&b.chance));
        let &Trial { place, chance, .. } = best.expect("a cell was tried");
        self.turn.line.push(Example { features, target: chance });
        // Forgive half of the fatal guesses, so that more games reach their later stages.
        if self.draw(position, &[])?.is_mine(&real, place) && (self.random)(2) == 0 {
            return Ok(None);
        }
        let layout = self.draw(position, &[real.cell(place)])?;
        self.play_to_guess(real, place, &layout)
    }

    /// Returns the top candidates plus a random one, biased towards those that just missed the cut.
    /// The extra one lets training correct a first estimate that was too low.
    fn shortlist(&mut self, judged: &Hypothesis) -> Vec<(usize, Option<GuessFeatures>)> {
        let mut list = self.look_ahead.candidates(judged);
        if list.len() > CANDIDATES {
            let reach = 1 + (self.random)(list.len() - CANDIDATES);
            list.swap(CANDIDATES, CANDIDATES + (self.random)(reach));
        }
        list.iter().take(CANDIDATES + 1).map(|cell| (cell.place, Some(cell.features))).collect()
    }

    /// Evaluates a candidate cell and records it as a trial. For outcomes that leave no safe cell,
    /// the training target comes from searching one guess further.
    fn try_cell(
        &mut self,
        real: &Hypothesis,
        place: usize,
        guess: Option<GuessFeatures>,
        searches: bool,
    ) -> Result<(), BudgetError> {
        let mut branches = Vec::new();
        let chance = self.look_ahead.average(real, place, |look_ahead, outcome| {
            let judged = look_ahead.judge(outcome.hypothesis)?;
            let (need, chance) = (outcome.need, outcome.chance);
            let features = look_ahead.buffers.features.clone();
            let (mut followed, mut won) = (0.0, 0.0);
            if searches && features.is_stuck() && chance > WORTH_A_MOVE {
                let searched = look_ahead.after_next_guess(outcome.hypothesis)?;
                (followed, won) = (chance, chance * searched.unwrap_or(judged));
            }
            branches.push(Branch { need, chance, features, followed, won });
            Ok(judged)
        })?;
        let safety = 1.0 - real.risk(place);
        self.turn.trials.push(Trial { place, guess, safety, chance, branches });
        Ok(())
    }

    /// Sets the training targets for outcomes that leave a safe cell, by playing out sampled
    /// layouts.
    fn follow(
        &mut self,
        position: &Position,
        real: &Hypothesis,
        layouts: usize,
    ) -> Result<(), BudgetError> {
        let mut supposed = Hypothesis::default();
        for _ in 0..layouts {
            let layout = self.draw(position, &[])?;
            for trial in
                self.turn.trials.iter_mut().filter(|trial| !layout.is_mine(real, trial.place))
            {
                let need = layout.need(real, trial.place);
                let branch = trial.branches.iter_mut().find(|branch| branch.need == need);
                if let Some(branch) = branch.filter(|branch| !branch.features.is_stuck()) {
                    supposed.copy_from(real, self.look_ahead.budget)?;
                    layout.open(&mut supposed, trial.place);
                    branch.won +=
                        layout.play_on(&mut supposed, &mut self.look_ahead)? / layouts as f64;
                    branch.followed += 1.0 / layouts as f64;
                }
            }
        }
        Ok(())
    }

    /// Opens a cell and then every safe cell, until another guess is needed. Each position on the
    /// way is trained towards a weighted average of the later estimates, as in TD(λ).
    fn play_to_guess(
        &mut self,
        mut hypothesis: Hypothesis,
        place: usize,
        layout: &KnownMines,
    ) -> Next {
        layout.open(&mut hypothesis, place);
        let (mut line, mut safe) = (Vec::new(), vec![place]);
        while !safe.is_empty() {
            let chance = layout.play_on(&mut hypothesis, &mut self.look_ahead)?;
            line.push((self.look_ahead.buffers.features.clone(), chance));
            safe = hypothesis.safe();
        }
        let (_, mut target) = line.pop().expect("a cell was opened");
        for (features, chance) in line.into_iter().rev() {
            self.turn.line.push(Example { features, target });
            target = target.midpoint(chance);
        }
        Ok(hypothesis.has_unknown_cells().then(|| layout.position(&hypothesis)))
    }

    fn draw(&mut self, position: &Position, safe: &[Cell]) -> Result<KnownMines, BudgetError> {
        let drawn =
            self.sampler.draw(position, Wanted::AllSafe(safe), STEPS_PER_TURN, &mut self.random);
        drawn.map(KnownMines).or(Err(BudgetError))
    }
}
