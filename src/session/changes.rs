//! Queued profile changes, which let lessons and puzzles save results without write access to the
//! profile.

use crate::store::Profile;

type Change = Box<dyn FnOnce(&mut Profile) + Send>;

/// Changes to the profile that are waiting to be stored. Only `session` can add one, so a screen
/// can pass them on but can't invent them.
#[derive(Default)]
pub struct Changes(Vec<Change>);

impl Changes {
    pub(super) fn push(&mut self, change: impl FnOnce(&mut Profile) + Send + 'static) {
        self.0.push(Box::new(change));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn store(&mut self, profile: &mut Profile) {
        self.0.drain(..).for_each(|change| change(profile));
    }
}
