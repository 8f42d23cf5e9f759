//! A replay being looked through, while its moves are judged in the background.

use std::sync::Arc;
use std::time::Duration;

use super::advice::{Advice, Focus, Hinting};
use super::job::{Stream, Waker};
use super::shown::Shown;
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
    /// Each with its position, if a safe cell was missed there.
    verdicts: Stream<(Judgement, Option<Position>)>,
    whole: Arc<Game>,
    shown: Shown,
    time_ms: u64,
    advice: Advice,
    waker: Waker,
}

impl Playback {
    /// Opens just before the fatal move of a lost game, and at the end of any other.
    pub fn new(replay: Replay, waker: &Waker) -> Self {
        let whole = Arc::new(replay.game.clone());
        let game = Arc::clone(&whole);
        let verdicts = Stream::spawn(waker, move |send| {
            replay::judge(&game, |_, judgement, position| {
                send((judgement, judgement.missed_safe_cell().then(|| position.clone())))
            });
        });
        let moves = replay::opening_moves(&replay.game);
        let fatal = moves.last().filter(|_| whole.status() == Status::Lost);
        let (events, time_ms) =
            fatal.map_or((whole.events().len(), whole.time_ms()), |it| (it.event, it.time_ms));
        let playback = Self {
            summary: replay.summary(),
            highlights: Highlights::new(&moves),
            missed: Vec::new(),
            moves,
            judgements: Vec::new(),
            verdicts,
            shown: Shown::new(Arc::clone(&whole), events),
            whole,
            time_ms,
            advice: Advice::default(),
            waker: waker.clone(),
            replay,
        };
        playback.verdicts.wait_for_all(QUICK_REVIEW);
        playback
    }

    /// The game where the review stands, unless it [`Self::is_seeking`].
    pub fn shown(&self) -> &Game {
        self.shown.game()
    }

    pub fn is_seeking(&self) -> bool {
        self.shown.is_behind()
    }

    /// The replay's game, for a job.
    pub fn whole(&self) -> Arc<Game> {
        Arc::clone(&self.whole)
    }

    pub fn waker(&self) -> &Waker {
        &self.waker
    }

    pub fn time_ms(&self) -> u64 {
        self.time_ms
    }

    /// The move that comes next; the number of moves at the end.
    pub fn current(&self) -> usize {
        self.moves.partition_point(|opening| opening.event < self.shown.wanted())
    }

    /// How many events lead to where the review stands.
    pub fn events_shown(&self) -> usize {
        self.shown.wanted()
    }

    pub fn is_at_end(&self) -> bool {
        self.shown.wanted() == self.replay.game.events().len()
    }

    pub fn is_judged(&self) -> bool {
        self.judgements.len() == self.moves.len()
    }

    /// The mines that the next move opens.
    pub fn mines_about_to_be_hit(&self) -> Vec<Cell> {
        let next = self.moves.get(self.current()).filter(|_| !self.is_seeking());
        next.map_or(Vec::new(), |opening| {
            self.shown.game().would_hit(&Action::Move(opening.played))
        })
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
        chord
            .into_iter()
            .flat_map(|chord| self.shown.game().grid().neighbours(chord.cell()))
            .filter(|&near| {
                self.shown.game().position().tiles[near] == Tile::Flag
                    && self.odds().and_then(|odds| odds.odds(near)) == Some(Odds::Safe)
            })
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
        self.go_to_event(self.moves.get(index).map_or(usize::MAX, |opening| opening.event));
    }

    /// To just before an event, or past the last to the end.
    pub fn go_to_event(&mut self, index: usize) {
        let events = self.whole.events();
        self.time_ms = events.get(index).map_or(self.summary.stats.time_ms, |event| event.time_ms);
        self.show_events(index.min(events.len()));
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
        self.time_ms = time_ms.min(self.summary.stats.time_ms);
        self.show_events(
            self.replay.game.events().partition_point(|event| event.time_ms <= self.time_ms),
        );
    }

    /// Where the pointer has been in the last `span_ms`, oldest first.
    pub fn path(&self, span_ms: u64) -> Vec<Point> {
        replay::path(
            &self.whole.events()[..self.shown.wanted()],
            self.time_ms.saturating_sub(span_ms),
        )
    }

    /// Takes in verdicts, and works on the odds and the proof if the picture `stands` still.
    pub fn work(&mut self, stands: bool, timeout: Duration) {
        for (judgement, missed) in self.verdicts.take() {
            self.highlights.add(&self.moves[self.judgements.len()], &judgement);
            self.judgements.push(judgement);
            self.missed.extend(missed);
            self.missed.drain(..self.missed.len().saturating_sub(MOST_TO_PRACTISE));
        }
        self.shown.work(&self.waker, timeout);
        if stands && !self.is_seeking() && self.shown().status() == Status::Playing {
            self.advice.work_on_odds(&self.waker, timeout, self.shown.game().position());
            let next = self.moves.get(self.current()).map(|opening| opening.played.cell());
            let focus = self.certain_mine().or(next).unwrap_or(self.shown.game().grid().centre());
            self.advice.work_on_hint(&self.waker, timeout, self.shown.game(), Focus::On(focus));
        }
    }

    fn show_events(&mut self, count: usize) {
        if count != self.shown.wanted() {
            self.shown.go_to(count, &self.waker);
            self.advice.position_changed();
        }
    }
}
