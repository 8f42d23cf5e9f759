//! The rules that bind the current game, those that the next one gets, and what the command line
//! has overridden.

use super::Session;
use crate::deal::Referee;
use crate::game::{Action, FirstClick, Refusal, Rules, Status};
use crate::stats::Name;
use crate::store::{Assists, Profile};
use crate::text::tr;

impl Session {
    /// The rules that the next game gets.
    pub fn rules(&self) -> Rules {
        self.overrides.rules(&self.profile)
    }

    /// A change of rules reaches the current game only if that has not been touched.
    pub fn change_rules(&mut self, rules: Rules) {
        self.overrides.first_click.take_if(|chosen| *chosen != rules.first_click);
        let keep_first_click = self.overrides.first_click.is_some();
        self.profile.change_settings(move |settings| {
            let first_click = if keep_first_click { settings.rules } else { rules }.first_click;
            settings.rules = Rules { first_click, ..rules };
        });
        if !self.current.saved().is_touched() {
            self.retry();
        }
    }

    /// Those in force. A game that began under Competition rules keeps them to its end.
    pub fn assists(&self) -> Assists {
        if self.is_competing() {
            Assists::default()
        } else {
            self.profile.settings().chosen_assists
        }
    }

    /// Whether the next game is strict, if its mode and size allow.
    pub fn is_strict(&self) -> bool {
        self.strict
    }

    /// Like a change of rules, it reaches the current game only if that has not been touched.
    pub fn set_strict(&mut self, strict: bool) {
        self.strict = strict;
        if !self.current.saved().is_touched() {
            self.retry();
        }
    }

    pub(super) fn follow_strictness(&mut self) {
        let setup = self.current.game().setup();
        if setup.mode.can_be_strict()
            && Referee::takes(setup.spec)
            && self.current.daily().is_none()
            && self.current.ghost().is_none()
        {
            self.strict = setup.strict;
        }
    }

    /// Whether the next game on a fresh board is played under Competition rules.
    pub fn competes(&self) -> bool {
        self.overrides.competes(&self.profile)
    }

    /// A game under way cannot take them up, but gives them up at once.
    pub fn set_competition(&mut self, competition: bool) {
        self.overrides.first_click.take_if(|_| competition);
        self.profile.change_settings(move |settings| settings.competition = competition);
        let game = self.current.game();
        if game.status() == Status::Ready && !game.setup().known {
            self.retry();
        } else if !competition {
            self.leave_competition();
        }
    }

    /// Whether Competition rules bind the current game. In the terminal they never do.
    fn is_competing(&self) -> bool {
        self.current.game().is_competition() && !self.overrides.in_terminal
    }

    pub(super) fn allow(&self, action: &Action) -> Result<(), Refusal> {
        use Action::{Hint, Odds, Pause, Undo};
        let is_barred = matches!(action, Pause | Undo | Hint | Odds);
        if is_barred && self.is_competing() {
            return Err(Refusal::WrongMoment);
        }
        Ok(())
    }

    pub(super) fn leave_competition(&mut self) {
        let game = self.current.game();
        if game.is_competition() && game.status() == Status::Playing {
            self.stop_clock();
            self.act(Action::Resume).ok();
        }
    }
}

/// What the command line chose for this run only.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    pub first_click: Option<FirstClick>,
    pub name: Option<Name>,
    /// Open on a new game, and leave unfinished ones for a later run.
    pub fresh: bool,
    /// Competition rules are for the window alone.
    pub in_terminal: bool,
}

impl Overrides {
    pub(super) fn competes(&self, profile: &Profile) -> bool {
        let is_overruled = self.in_terminal || self.first_click == Some(FirstClick::Area);
        profile.settings().competition && !is_overruled
    }

    pub(super) fn rules(&self, profile: &Profile) -> Rules {
        let rules = profile.settings().rules;
        Rules { first_click: self.first_click.unwrap_or(rules.first_click), ..rules }
    }

    /// The name that a result is stored under. The catalogue is asked only once there is one.
    pub(super) fn player(&self, profile: &Profile) -> impl Fn() -> Name + use<> {
        let chosen = self.name.clone().or_else(|| profile.settings().name.clone());
        move || {
            chosen
                .clone()
                .or_else(|| Name::new(&tr!("default-name")))
                .expect("the catalogue's name is short")
        }
    }
}
