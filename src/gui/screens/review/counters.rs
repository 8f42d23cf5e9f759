//! The tab whose figures follow the replay.

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::{Context, Rect, Ui};

use super::tab::{Tab, Viewed};
use crate::gui::command::Command;
use crate::gui::widgets::Counters;
use crate::session::{Playback, ReplayCounters, Waker};
use crate::store::{Figure, Settings};
use crate::text::{self, tr};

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
        text::figures(&playback.summary)
    }

    fn follow(&mut self, settings: &Settings) {
        self.chosen.clone_from(&settings.figures);
    }

    fn work(&mut self, ctx: &Context, playback: &Playback) {
        let ctx = ctx.clone();
        let waker: Waker = Arc::new(move || ctx.request_repaint());
        self.counters.work(playback, &self.chosen, &waker);
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, viewed: Viewed<'_>) -> Option<Command> {
        let readings = self.counters.readings(viewed.playback);
        Counters { chosen: &self.chosen, readings, records: Vec::new() }.panel(ui, rect)
    }
}
