use crate::game::{FirstClick, Rules};
use crate::stats::Name;
use crate::store::Profile;
use crate::text::tr;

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
