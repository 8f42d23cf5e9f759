//! The finished games, filtered and put in order.

use std::collections::{BTreeSet, HashSet};

use super::{Flags, GameId, Played};
use crate::board::BoardSpec;
use crate::game::Mode;

pub struct GameList {
    /// Oldest first.
    pub games: Vec<Played>,
    /// The games that can be reviewed.
    pub replays: HashSet<GameId>,
    /// Those that have a game: the levels, then custom boards.
    pub boards: Vec<BoardSpec>,
}

/// `None` and `false` let every game through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub board: Option<BoardSpec>,
    pub mode: Option<Mode>,
    pub won: Option<bool>,
    pub imported: Option<bool>,
    pub flags: Flags,
    pub competition: bool,
    pub starred: bool,
    /// Any part of the name, in either case.
    pub player: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Column {
    #[default]
    Date,
    Time,
    Bbbv,
    Speed,
    Efficiency,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub column: Column,
    pub ascending: bool,
}

impl Column {
    pub const ALL: [Self; 5] = [Self::Date, Self::Time, Self::Bbbv, Self::Speed, Self::Efficiency];

    /// The latest, fastest or highest first.
    pub fn order(self) -> Order {
        Order { column: self, ascending: self == Self::Time }
    }
}

impl GameList {
    pub fn new(games: Vec<Played>, replays: HashSet<GameId>) -> Self {
        let mut boards = BTreeSet::new();
        boards.extend(games.iter().map(|played| played.table.spec));
        let mut boards = Vec::from_iter(boards);
        boards.sort_by_key(|spec| spec.level().is_none());
        Self { games, replays, boards }
    }

    /// Indexes into `games`. By time, speed or efficiency the wins come first either way: a game
    /// that was lost at its second click would beat them all. Of equals, the latest is first.
    pub fn select(&self, filter: &Filter, order: Order, stars: &HashSet<GameId>) -> Vec<usize> {
        let player = filter.player.trim().to_lowercase();
        let is_wanted = |played: &Played| {
            filter.board.is_none_or(|spec| spec == played.table.spec)
                && filter.mode.is_none_or(|mode| mode == played.table.mode)
                && filter.won.is_none_or(|won| won == played.won)
                && filter.imported.is_none_or(|imported| imported != played.origin.is_own())
                && filter.flags.admits(played.stats.no_flags)
                && (played.competition || !filter.competition)
                && (!filter.starred || stars.contains(&played.game))
                && (player.is_empty() || played.player.as_str().to_lowercase().contains(&player))
        };
        let key = |(index, played): (usize, &Played)| {
            let (is_last, figure) = match order.column {
                Column::Date => (false, Some(index as f64)),
                Column::Time => (!played.won, Some(played.stats.time_ms as f64)),
                Column::Bbbv => (false, Some(played.stats.bbbv.into())),
                Column::Speed => (!played.won, played.stats.speed()),
                Column::Efficiency => (!played.won, played.stats.efficiency()),
            };
            // No figure is negative, so their bits are in their order.
            let bits = figure.map(f64::to_bits);
            (
                is_last,
                bits.map_or(u64::MAX, |bits| if order.ascending { bits } else { !bits }),
                index,
            )
        };
        let wanted = self.games.iter().enumerate().rev().filter(|(_, played)| is_wanted(played));
        let mut keys: Vec<_> = wanted.map(key).collect();
        keys.sort_by_key(|&(is_last, figure, _)| (is_last, figure));
        keys.into_iter().map(|(_, _, index)| index).collect()
    }
}
