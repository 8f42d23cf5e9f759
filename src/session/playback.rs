//! A replay being looked through, while its moves are judged in the background.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::advice::{Advice, Focus, Hinting};
use super::job::{Job, Waker};
use crate::board::{Cell, Position, Tile};
use crate::game::{Action, Game, Move, Point, Status};
use crate::replay::{self, Highlights, Judgement, OpeningMove, Replay, Summary};
use crate::solver::proof::HintPage;
use crate::solver::{Analysis, Odds};

/// An Expert game is judged in less, and so opens complete.
const QUICK_REVIEW: Duration = Duration::from_millis(40);
/// More mistakes than this are too many for one sitting.
const MOST_TO_PRACTISE: usize = 20;

pub struct Playback {
    pub replay: Replay,
    pub summary: Summary,
    pub moves: Vec<OpeningMove>,
    /// For the first so many moves.
    pub judgements: Vec<Judgement>,
    /// Of those.
    pub highlights: Highlights,
    /// The latest positions in which a safe cell was missed.
    pub missed: Vec<Position>,
    judging: (Job<()>, Receiver<(Judgement, Option<Position>)>),
    /// The game after its first `applied` events.
    shown: Game,
    applied: usize,
    time_ms: u64,
    advice: Advice,
    waker: Waker,
}

impl Playback {
    /// Opens just before the fatal move of a lost game, and at the end of any other.
    pub fn new(replay: Replay, waker: &Waker) -> Self {
        let (sender, verdicts) = mpsc::channel();
        let game = replay.game.clone();
        let job = Job::spawn(waker, move |_| {
            replay::judge(&game, |_, judgement, position| {
                let is_missed = judgement.verdict.is_mistake() && judgement.had_safe_cell;
                sender
                    .send((judgement, is_missed.then(|| position.clone())))
                    .map_or(ControlFlow::Break(()), ControlFlow::Continue)
            });
        });
        let moves = replay::opening_moves(&replay.game);
        let mut playback = Self {
            summary: replay.summary(),
            highlights: Highlights::new(&moves),
            missed: Vec::new(),
            moves,
            judgements: Vec::new(),
            judging: (job, verdicts),
            shown: Game::new(replay.game.setup()),
            applied: 0,
            time_ms: 0,
            advice: Advice::default(),
            waker: waker.clone(),
            replay,
        };
        let lost = playback.replay.game.status() == Status::Lost;
        playback.go_to_move(playback.moves.len().saturating_sub(usize::from(lost)));
        playback.judging.0.finished(QUICK_REVIEW);
        playback
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn time_ms(&self) -> u64 {
        self.time_ms
    }

    /// The move that comes next; the number of moves at the end.
    pub fn current(&self) -> usize {
        self.moves.partition_point(|opening| opening.event < self.applied)
    }

    pub fn is_at_end(&self) -> bool {
        self.applied == self.replay.game.events().len()
    }

    pub fn is_judged(&self) -> bool {
        self.judgements.len() == self.moves.len()
    }

    /// The mines that the next move opens.
    pub fn mines_about_to_be_hit(&self) -> Vec<Cell> {
        let next = self.moves.get(self.current());
        next.map_or(Vec::new(), |opening| self.shown.would_hit(&Action::Move(opening.played)))
    }

    /// One of those that the player could have known, once the odds are worked out.
    fn certain_mine(&self) -> Option<Cell> {
        let known = self.odds()?.mines();
        self.mines_about_to_be_hit().into_iter().find(|mine| known.binary_search(mine).is_ok())
    }

    /// The flags on provably safe cells that the next move, a chord, relies on.
    pub fn wrong_flags(&self) -> impl Iterator<Item = Cell> {
        let next = self.moves.get(self.current()).map(|opening| opening.played);
        let chord = next.filter(|played| matches!(played, Move::Chord(_)));
        chord.into_iter().flat_map(|chord| self.shown.grid().neighbours(chord.cell())).filter(
            |&near| {
                self.shown.position().tiles[near] == Tile::Flag
                    && self.odds().and_then(|odds| odds.odds(near)) == Some(Odds::Safe)
            },
        )
    }

    /// `None` until the odds are worked out.
    pub fn has_proof(&self) -> Option<bool> {
        Some(!self.odds()?.safe().is_empty() || self.certain_mine().is_some())
    }

    /// The odds as the player could have known them.
    pub fn odds(&self) -> Option<&Analysis> {
        self.advice.odds()
    }

    pub fn proof(&self) -> Option<Hinting<'_>> {
        self.advice.hint()
    }

    /// Shows the proof of the mine that was hit or of a safe move, or its next step.
    pub fn ask_why(&mut self) {
        self.advice.ask(HintPage::Step(0));
    }

    pub fn turn_proof_back(&mut self) {
        self.advice.turn_back();
    }

    /// Returns whether there was one.
    pub fn dismiss_proof(&mut self) -> bool {
        let was_shown = self.proof().is_some();
        self.advice.dismiss();
        was_shown
    }

    /// To just before a move, or past the last to the end.
    pub fn go_to_move(&mut self, index: usize) {
        let (events, opening) = (self.replay.game.events().len(), self.moves.get(index));
        self.time_ms = opening.map_or(self.summary.time_ms, |opening| opening.time_ms);
        self.show_events(opening.map_or(events, |opening| opening.event));
    }

    /// The next mistake or fatal move, or the one before. The game's ends are joined.
    pub fn mistake(&self, forwards: bool) -> Option<usize> {
        let is_mistake = |&index: &usize| {
            self.moves[index].fatal
                || self
                    .judgements
                    .get(index)
                    .is_some_and(|judgement| judgement.verdict.is_mistake())
        };
        let current = self.current();
        let mut others = (current + 1..self.moves.len()).chain(0..current);
        if forwards { others.find(is_mistake) } else { others.rfind(is_mistake) }
    }

    /// The move of the next moment, or of the one before.
    pub fn moment(&self, forwards: bool) -> Option<usize> {
        let current = self.current();
        let mut moves = self.highlights.moments.iter().map(|moment| moment.index);
        if forwards {
            moves.find(|&index| index > current)
        } else {
            moves.rfind(|&index| index < current)
        }
    }

    pub fn go_to_time(&mut self, time_ms: u64) {
        self.time_ms = time_ms.min(self.summary.time_ms);
        self.show_events(
            self.replay.game.events().partition_point(|event| event.time_ms <= self.time_ms),
        );
    }

    /// Where the pointer has been in the last `span_ms`, oldest first. Keys leave the cells that they acted on.
    pub fn path(&self, span_ms: u64) -> Vec<Point> {
        let mut path: Vec<Point> = Vec::new();
        for event in self.replay.game.events()[..self.applied].iter().rev() {
            if event.time_ms < self.time_ms.saturating_sub(span_ms) && !path.is_empty() {
                break;
            }
            match event.action {
                Action::Point(point) => path.push(point),
                Action::Move(played)
                    if path.last().is_none_or(|point| point.cell() != played.cell()) =>
                {
                    path.push(Point::centre_of(played.cell()));
                }
                _ => {}
            }
        }
        path.reverse();
        path
    }

    /// Takes in verdicts, and works on the odds and the proof if the picture `stands` still.
    pub fn work(&mut self, stands: bool, timeout: Duration) {
        for (judgement, missed) in self.judging.1.try_iter() {
            self.highlights.add(&self.moves[self.judgements.len()], &judgement);
            self.judgements.push(judgement);
            self.missed.extend(missed);
            self.missed.drain(..self.missed.len().saturating_sub(MOST_TO_PRACTISE));
        }
        if stands && self.shown.status() == Status::Playing {
            self.advice.work_on_odds(&self.waker, timeout, self.shown.position());
            let next = self.moves.get(self.current()).map(|opening| opening.played.cell());
            let focus = self.certain_mine().or(next).unwrap_or(self.shown.grid().centre());
            self.advice.work_on_hint(&self.waker, timeout, &self.shown, Focus::On(focus));
        }
    }

    fn show_events(&mut self, count: usize) {
        if count == self.applied {
            return;
        }
        if count < self.applied {
            (self.shown, self.applied) = (Game::new(self.shown.setup()), 0);
        }
        for event in &self.replay.game.events()[self.applied..count] {
            // A pause hides the board, and takes no time.
            if !matches!(event.action, Action::Pause | Action::Resume) {
                self.shown.apply(event.clone()).expect("a game's own events replay");
            }
        }
        self.applied = count;
        self.advice.position_changed();
    }
}
