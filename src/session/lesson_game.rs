//! The first lesson: a game that leads the player by the hand and cannot be lost. It is never saved.

use std::sync::Arc;

use crate::board::Tile;
use crate::game::{Effect, Futile, Game, Move, QuestionMarks, Rules};
use crate::puzzles::{SCRIPT, ScriptStep};

pub struct LessonGame {
    pub game: Game,
    steps: &'static [ScriptStep],
    /// Why the last move was not made.
    pub slip: Option<Slip>,
    /// Once the script is over, a move that one number proves. It shows after a slip, or when asked for.
    pub help: Option<ScriptStep>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Slip {
    /// The step asks for something else.
    NotAsked,
    OpensMine,
    FlagsSafeCell,
    /// Every flag that stands is right.
    TouchesFlag,
    Futile(Futile),
}

impl Default for LessonGame {
    fn default() -> Self {
        let rules = Rules { question_marks: QuestionMarks::Off, ..Rules::default() };
        let game = Game::with_layout(Arc::clone(&SCRIPT.layout), rules);
        Self { game, steps: &SCRIPT.steps, slip: None, help: None }
    }
}

impl LessonGame {
    /// `None` once the player is on their own.
    pub fn step(&self) -> Option<ScriptStep> {
        self.steps.first().copied()
    }

    /// Returns what the move did, if it was made.
    pub fn play(&mut self, played: Move) -> Option<Effect> {
        if self.game.status().is_over() {
            return None;
        }
        let effect = match self.objection(played) {
            Some(slip) => Err(slip),
            None => match self.game.play(played).ok()? {
                Effect::Futile(why) => Err(Slip::Futile(why)),
                effect => Ok(effect),
            },
        };
        (self.slip, self.help) = (effect.err(), None);
        match effect {
            Ok(_) => self.steps = self.steps.get(1..).unwrap_or_default(),
            Err(_) => self.help = self.easy_move(),
        }

        effect.ok()
    }

    /// Goes on from a step that is only read, or points out a move.
    pub fn advance(&mut self) {
        if let [ScriptStep::Read { .. }, rest @ ..] = self.steps {
            self.steps = rest;
        }
        (self.slip, self.help) = (None, self.easy_move());
    }

    fn objection(&self, played: Move) -> Option<Slip> {
        let (tile, is_mine) =
            (self.game.position().tiles[played.cell()], SCRIPT.layout.is_mine(played.cell()));
        match (played, self.step()) {
            (_, Some(step)) if step.wanted() == Some(played) => None,
            (_, Some(ScriptStep::Open { .. } | ScriptStep::Read { .. })) => Some(Slip::NotAsked),
            _ if tile == Tile::Flag => Some(Slip::TouchesFlag),
            (Move::Open(_), _) if is_mine => Some(Slip::OpensMine),
            (_, Some(_)) => Some(Slip::NotAsked),
            (Move::Mark(_), None) if tile == Tile::Covered && !is_mine => Some(Slip::FlagsSafeCell),
            (_, None) => None,
        }
    }

    fn easy_move(&self) -> Option<ScriptStep> {
        let position = self.game.position();
        position.tiles.iter().filter(|_| self.steps.is_empty()).find_map(|(number, &tile)| {
            let Tile::Open(count) = tile else { return None };
            let covered: Vec<_> = position.around(number, Tile::Covered).collect();
            let (&cell, flags) = (covered.first()?, position.around(number, Tile::Flag).count());
            match usize::from(count) - flags {
                0 => Some(ScriptStep::Safe { number, cell }),
                wanting => (wanting == covered.len()).then_some(ScriptStep::Flag { number, cell }),
            }
        })
    }
}
