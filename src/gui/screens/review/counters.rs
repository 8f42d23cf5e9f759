//! The tab whose figures follow the replay.

use std::collections::BTreeSet;

use egui::{Rect, Ui};

use super::tab::Tab;
use super::{commentary, timeline};
use crate::gui::bindings::KeyAction;
use crate::gui::parts::{Counters, Strip};
use crate::gui::screen::Host;
use crate::gui::screens::counters::ChooseCounters;
use crate::session::{Playback, ReplayCounters};
use crate::store::Figure;
use crate::text::{self, Said, tr};

#[derive(Default)]
pub struct CountersTab {
    chosen: BTreeSet<Figure>,
    counters: ReplayCounters,
}

impl Tab for CountersTab {
    fn name(&self) -> String {
        tr!("counters")
    }

    fn gist(&self, playback: &Playback) -> String {
        text::counters(&self.chosen, &self.counters.readings(playback))
    }

    fn update(&mut self, playback: &Playback, host: &Host<'_>) {
        self.chosen.clone_from(&host.settings().figures);
        self.counters.follow(playback, &self.chosen);
    }

    /// A screen reader hears the figures after each move.
    fn strip(&self, playback: &Playback) -> Strip<KeyAction> {
        let usual = commentary::strip(playback);
        if playback.is_running() || playback.is_seeking() || playback.proof.is_open() {
            return usual;
        }
        // Or all would be said again for each figure that comes late.
        if self.counters.is_working() {
            return usual.silent();
        }
        let title = match playback.moves.get(playback.current()) {
            Some(_) => timeline::move_name(playback, playback.current()),
            None => tr!("review-end"),
        };
        usual.spoken_as(Said { title, body: self.gist(playback) })
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, playback: &Playback, host: &mut Host<'_>) {
        let readings = self.counters.readings(playback);
        if (Counters { chosen: &self.chosen, readings, records: Vec::new() }).panel(ui, rect) {
            host.open(ChooseCounters);
        }
    }
}
