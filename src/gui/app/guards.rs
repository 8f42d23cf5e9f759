//! Turns a command away under Competition rules, or asks first if it would make a game practice.

use egui::{Context, Event};

use super::App;
use crate::game::Status;
use crate::gui::command::{Barred, Command, Help};

impl App {
    /// Whether Competition rules turn the command away. The strip then says so, until the next one.
    pub(super) fn is_barred(&mut self, command: &Command) -> bool {
        let game = self.session.live().game();
        let barred = match command {
            Command::Point(_) => return false,
            Command::Pause if game.status().is_under_way() => Some(Barred::Pause),
            Command::Hint | Command::Odds | Command::Undo => Some(Barred::Help),
            Command::Analyse if self.analyses_game() => Some(Barred::Help),
            _ => None,
        };
        self.play.barred = barred.filter(|_| game.is_competition());
        self.play.barred.is_some()
    }

    /// Whether the command would take a game's first help, and has not just been given before.
    pub(super) fn asks_first(&mut self, ctx: &Context, command: &Command) -> bool {
        let (live, game) = (self.session.live(), self.session.live().game());
        let help = match command {
            Command::Point(_) | Command::SayNeighbours | Command::SayStatus => return false,
            Command::Undo if game.can_undo() => Some(Help::Undo),
            Command::Hint => Some(Help::Hint),
            Command::Odds => Some(Help::Odds),
            Command::TryAgain => Some(Help::Retry),
            Command::Analyse if self.analyses_game() => Some(Help::Analysis),
            _ => None,
        };
        let costs = game.status().is_under_way() && live.saved().help_would_cost();
        let is_repeat = |event: &Event| matches!(event, Event::Key { repeat: true, .. });
        let is_held = ctx.input(|input| input.events.iter().any(is_repeat));
        let can_take =
            matches!(help, Some(Help::Retry | Help::Analysis)) || game.status() == Status::Playing;
        self.play.asking =
            help.filter(|_| costs && can_take && (is_held || help != self.play.asking));
        self.play.asking.is_some()
    }
}
