//! What a session keeps from game to game: the settings and the best times.

use super::Session;
use crate::game::{FirstClick, Rules};
use crate::store::{GameId, Leaderboard, Name, Settings, StoreError, Table};
use crate::text::{self, LanguageTag, tr};

/// What the command line chose for this run only.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    pub first_click: Option<FirstClick>,
    pub name: Option<Name>,
    /// Open on a new game, and leave unfinished ones for a later run.
    pub fresh: bool,
}

impl Overrides {
    pub(super) fn rules(&self, settings: &Settings) -> Rules {
        Rules {
            first_click: self.first_click.unwrap_or(settings.rules.first_click),
            ..settings.rules
        }
    }
}

impl Session {
    pub fn settings(&self) -> &Settings {
        &self.saver.settings.value
    }

    pub fn leaderboard(&self) -> &Leaderboard {
        &self.saver.leaderboard.value
    }

    /// The rules that the next game gets.
    pub fn rules(&self) -> Rules {
        self.overrides.rules(self.settings())
    }

    /// The name that a win is stored under.
    pub fn name(&self) -> Name {
        (self.overrides.name.clone().or_else(|| self.settings().name.clone())).unwrap_or_else(
            || Name::new(&tr!("default-name")).expect("the catalogue's name is short"),
        )
    }

    /// The current game's place on the leaderboard, from 1.
    pub fn place(&self) -> Option<usize> {
        self.leaderboard().place(self.live().table(), self.live().id())
    }

    /// A change of rules reaches the current game only if that has not been touched.
    pub fn change_rules(&mut self, rules: Rules) {
        let before = self.rules();
        if rules.first_click != before.first_click {
            self.overrides.first_click = None;
        }
        let keep_first_click = self.overrides.first_click.is_some();
        self.change_settings(move |settings| {
            let first_click = if keep_first_click { settings.rules } else { rules }.first_click;
            settings.rules = Rules { first_click, ..rules };
        });
        if !self.live().is_touched() {
            self.retry();
        }
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        self.saver.settings.change(change);
        self.save();
    }

    /// At once, and for later runs. `None` follows the system.
    pub fn set_language(&mut self, language: Option<LanguageTag>) {
        text::set_language(language.as_ref());
        let language = language.map(|tag| tag.to_string());
        self.change_settings(move |settings| settings.language.clone_from(&language));
    }

    /// Takes in what other copies of the game have stored.
    pub fn reload_leaderboard(&mut self) -> Result<(), StoreError> {
        self.saver.look_for_vanished_files();
        let loaded = self.saver.leaderboard.reload(&mut self.saver.store);
        self.save();
        loaded
    }

    /// Renames a score, and remembers the name for later wins.
    pub fn rename_score(&mut self, game: GameId, name: Name) {
        let remembered = name.clone();
        self.saver.leaderboard.change(move |leaderboard| leaderboard.rename(game, &name));
        self.change_settings(move |settings| settings.name = Some(remembered.clone()));
    }

    pub fn clear_scores(&mut self, table: Table) {
        // By id, so that a save that is put off cannot take a later win with it.
        let games: Vec<GameId> =
            self.leaderboard().scores(table).iter().map(|score| score.game).collect();
        self.saver.leaderboard.change(move |leaderboard| leaderboard.remove(table, &games));
        self.save();
    }
}
