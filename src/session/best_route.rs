//! The shortest way to finish a reviewed game, to be played through.

use super::shown::Shown;
use super::{Loading, Playback};
use crate::board::CellMap;
use crate::game::{Action, Event, Game, Mines, Move, Status};
use crate::replay;

pub struct BestRoute {
    pub clicks: Vec<Move>,
    pub exact: bool,
    shown: Shown,
    /// The events that lead to where the route begins.
    before: usize,
}

impl BestRoute {
    /// From where the review stands, unless that is at the end or the start is asked for. There is
    /// none without a board.
    pub fn find(playback: &Playback, from_start: bool) -> Option<Loading<Box<Self>>> {
        let (layout, shown) = (playback.replay.game.layout()?.clone(), playback.shown());
        let here = (!from_start && shown.layout().is_some() && !shown.status().is_over())
            .then(|| shown.clone());
        let rules = shown.setup().rules;
        Some(Loading::spawn(move |progress| {
            let mut game = here.map_or(Game::with_layout(layout.clone(), rules), |it| it.branch());
            // The mines as they lay at the end, as for the losses. Only an undone position can refuse them.
            let mines = Mines::new(&CellMap::from_fn(layout.grid(), |cell| layout.is_mine(cell)));
            let action = Action::MoveMines(mines.into());
            game.apply(Event { time_ms: game.time_ms(), action }).ok();

            let (layout, tiles) = (game.layout().unwrap_or(&layout), &game.position().tiles);
            let cancel = Some(&progress.cancel);
            let fewest = replay::fewest_clicks_from(layout, tiles, rules.question_marks, cancel);
            let mut clicks = fewest.clicks;
            // Where flags win, the game can end early.
            clicks.retain(|&played| game.status() != Status::Won && game.play(played).is_ok());
            let before = game.events().len() - clicks.len();
            let shown = Shown::new(game.into(), before);
            Box::new(Self { clicks, exact: fewest.exact, shown, before })
        }))
    }

    pub fn shown(&self) -> &Game {
        self.shown.game()
    }

    /// The click that comes next; the number of clicks at the end.
    pub fn current(&self) -> usize {
        self.shown.wanted() - self.before
    }

    pub fn is_at_end(&self) -> bool {
        self.current() == self.clicks.len()
    }

    pub fn go_to(&mut self, click: usize) {
        self.shown.go_to(self.before + click.min(self.clicks.len()));
    }

    pub fn catch_up(&mut self) {
        self.shown.catch_up();
    }
}
