use std::sync::Arc;

use jiff::civil::Date;

use crate::board::Level;
use crate::deal;
use crate::game::{Action, Event, Game, Layout, Mode, Rules, Setup};
use crate::store::{SavedGame, Table};

/// Where a new game's mines come from.
#[derive(Clone, Debug)]
pub enum BoardSource {
    Random(Table),
    Seeded(Table, u64),
    /// Played as it is: no mine moves.
    Known(Arc<Layout>, Mode),
    Daily(Date, Level),
}

impl BoardSource {
    /// What would deal this game again.
    pub(super) fn of(saved: &SavedGame) -> Self {
        match (saved.daily(), saved.game.layout(), saved.seed) {
            (Some((day, level)), ..) => Self::Daily(day, level),
            (_, Some(layout), _) => Self::Known(Arc::clone(layout), saved.table().mode),
            (.., Some(seed)) => Self::Seeded(saved.table(), seed),
            _ => Self::Random(saved.table()),
        }
    }

    pub(super) fn new_game(self, rules: Rules) -> SavedGame {
        let game = |Table { spec, mode }, known, layout: Option<Arc<Layout>>| {
            let laid = layout.map(|layout| Event { time_ms: 0, action: Action::Lay(layout) });
            let game = Game::replay(Setup { spec, mode, rules, known }, laid);
            SavedGame::new(game.expect("the setup was made from the layout"))
        };
        match self {
            Self::Random(table) => game(table, false, None),
            Self::Seeded(table, seed) => SavedGame { seed: Some(seed), ..game(table, true, None) },
            Self::Known(layout, mode) => {
                game(Table { spec: layout.spec(), mode }, true, Some(layout))
            }
            Self::Daily(day, level) => {
                let written = i64::from(day.year()) * 10_000
                    + i64::from(day.month()) * 100
                    + i64::from(day.day());
                let layout = deal::daily(level, written.unsigned_abs());
                SavedGame {
                    day: Some(day),
                    ..Self::Known(layout.into(), Mode::NoGuess).new_game(rules)
                }
            }
        }
    }
}
