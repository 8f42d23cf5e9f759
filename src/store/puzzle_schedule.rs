//! The player's missed deductions, and when each is due again.

use serde::{Deserialize, Serialize};

use super::GameId;
use super::document::{List, Record};
use crate::board::Position;
use crate::formats::position;

/// Solved this many times in a row, a position is learnt.
const LEARNT: u32 = 4;
const MOST_CARDS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Practised {
    Card(Card),
    /// This game has been searched for missed deductions.
    Searched(GameId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    rows: Vec<String>,
    mines: u32,
    /// Runs to sit out. Every run takes one off, so the most overdue is the lowest.
    wait: i64,
    solved_in_a_row: u32,
}

impl Record for Practised {
    const FILE: &str = "practice.ron";
}

impl List<Practised> {
    pub fn has_searched(&self, game: GameId) -> bool {
        self.0.contains(&Practised::Searched(game))
    }

    /// Adds what was found in a game, once. `recent` are the games that could be searched again.
    pub fn add(&mut self, game: GameId, missed: &[Position], recent: &[GameId]) {
        if !self.has_searched(game) {
            let card = |missed: &Position| Card {
                rows: position::lines(missed),
                mines: missed.mines,
                wait: 0,
                solved_in_a_row: 0,
            };
            for card in missed.iter().map(card) {
                // A game that went on from a review has the same misses as its original.
                if !self.cards().any(|known| known.rows == card.rows) {
                    self.0.push(Practised::Card(card));
                }
            }
            self.0.push(Practised::Searched(game));
        }
        let mut surplus = self.cards().count().saturating_sub(MOST_CARDS);
        self.0.retain(|entry| match entry {
            Practised::Searched(game) => recent.contains(game),
            Practised::Card(_) => surplus.checked_sub(1).inspect(|&rest| surplus = rest).is_none(),
        });
    }

    /// Counts a run, and gives the positions that are most due. Of equals, the latest come first.
    pub fn begin_run(&mut self, length: usize) -> Vec<Position> {
        let mut cards: Vec<&mut Card> = self.cards().collect();
        cards.reverse();
        cards.sort_by_key(|card| card.wait);
        let due = cards.partition_point(|card| card.wait <= 0);
        cards.iter_mut().for_each(|card| card.wait = card.wait.saturating_sub(1));
        // Someone who asks for practice gets some, even if none is due.
        cards[..if due > 0 { due } else { cards.len() }]
            .iter()
            .filter_map(|card| position::read(&card.rows.join("\n"), card.mines).ok())
            .take(length)
            .collect()
    }

    /// A miss goes before all else in the next run; each success doubles the wait.
    pub fn answer(&mut self, asked: &Position, solved: bool) {
        let rows = position::lines(asked);
        let soonest = self.cards().map(|card| card.wait).min().unwrap_or(0);
        for card in self.cards().filter(|card| card.rows == rows) {
            card.solved_in_a_row =
                if solved { card.solved_in_a_row.saturating_add(1).min(LEARNT) } else { 0 };
            card.wait =
                if solved { 1 << card.solved_in_a_row } else { soonest.min(0).saturating_sub(1) };
        }
        self.0.retain(
            |entry| !matches!(entry, Practised::Card(card) if card.solved_in_a_row >= LEARNT),
        );
    }

    fn cards(&mut self) -> impl Iterator<Item = &mut Card> {
        self.0
            .iter_mut()
            .filter_map(|entry| if let Practised::Card(card) = entry { Some(card) } else { None })
    }
}
