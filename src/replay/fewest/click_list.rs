//! Every click that a replay counts, and what became of it.

use std::collections::BTreeSet;

use crate::board::Cell;
use crate::game::{Action, Effect, Game, Move, Status};
use crate::replay::game_record::Replay;

/// A count that falls takes back one of so many latest clicks: the first half of a chord.
const LATEST: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Click {
    /// How many events came before it.
    pub event: usize,
    pub time_ms: u64,
    /// For a click beside the board, where the pointer last was.
    pub cell: Cell,
    /// Another program also counts clicks that make no move.
    pub played: Option<Move>,
    pub fate: Fate,
    /// An undo or a redo lies between its position and the clicks that stand.
    pub(super) on_detour: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Stands,
    /// It changed nothing.
    Futile,
    Undone,
    Fatal,
}

pub(super) struct ClickList {
    /// Marks before the start that are not counted.
    pub uncounted: Vec<Move>,
    pub clicks: Vec<Click>,
}

impl ClickList {
    /// `None` if there are ever more than `most` clicks.
    pub fn of(replay: &Replay, most: usize) -> Option<Self> {
        let mut list = Self { uncounted: Vec::new(), clicks: Vec::new() };
        let mut shown = Game::new(replay.game.setup());
        // As events: the moves in effect, those that wait for a redo, and all that are taken back.
        let (mut standing, mut redoable) = (Vec::new(), Vec::new());
        let mut undone = BTreeSet::<usize>::new();
        let mut made_after = vec![None; replay.game.events().len() + 1];
        let mut cell = shown.grid().centre();
        for (index, event) in replay.game.events().iter().enumerate() {
            let effect = shown.apply(event.clone()).expect("a game's own events replay");
            let click = |event_index, cell, played, fate| {
                let time_ms = event.time_ms;
                Click { event: event_index, time_ms, cell, played, fate, on_detour: false }
            };
            match event.action {
                Action::Point(point) => cell = point.cell(),
                Action::Move(played) => {
                    let is_futile = matches!(effect, Effect::Futile(_));
                    standing.extend((!is_futile).then_some(index));
                    cell = played.cell();
                    let fate = if is_futile { Fate::Futile } else { Fate::Stands };
                    list.clicks.push(click(index, cell, Some(played), fate));
                }
                Action::Undo => {
                    undone.extend(standing.last());
                    redoable.extend(standing.pop());
                }
                Action::Redo => {
                    standing.extend(redoable.pop().inspect(|event| _ = undone.remove(event)))
                }
                _ => {}
            }
            made_after[index + 1] = standing.last().copied();
            if shown.is_blank() {
                list.uncounted.extend(list.clicks.drain(..).filter_map(Click::standing_move));
            }
            let is_last = index + 1 == replay.game.events().len();
            let counted = if is_last { replay.clicks } else { replay.clicks_at(&shown) }.total();
            if counted.max(list.clicks.len() as u64) > most as u64 {
                return None;
            }
            let next = if is_last { index } else { index + 1 };
            list.recount(counted as usize, click(next, cell, None, Fate::Futile));
        }
        let fatal = standing.last().filter(|_| shown.status() == Status::Lost);
        let mut last_standing = list.clicks.first().and_then(|first| made_after[first.event]);
        for click in &mut list.clicks {
            click.fate = match click.fate {
                Fate::Stands if undone.contains(&click.event) => Fate::Undone,
                Fate::Stands if fatal == Some(&click.event) => Fate::Fatal,
                fate => fate,
            };
            click.on_detour = made_after[click.event] != last_standing;
            last_standing = click.standing_move().map_or(last_standing, |_| Some(click.event));
        }
        Some(list)
    }

    /// Adds or drops futile clicks until there are as many as the replay counts.
    fn recount(&mut self, counted: usize, futile: Click) {
        while self.clicks.len() > counted {
            let latest = (0..self.clicks.len()).rev().take(LATEST);
            let is_chord = |&at: &usize| matches!(self.clicks[at].played, Some(Move::Chord(_)));
            match latest.filter(|&at| self.clicks[at].fate == Fate::Futile).min_by_key(is_chord) {
                Some(at) => self.clicks.remove(at),
                None => return,
            };
        }
        // A click that ends the game stays the last.
        let end = self.clicks.partition_point(|click| click.event < futile.event);
        self.clicks.splice(end..end, std::iter::repeat_n(futile, counted - self.clicks.len()));
    }
}

impl Click {
    pub(super) fn standing_move(self) -> Option<Move> {
        self.played.filter(|_| self.fate == Fate::Stands)
    }
}
