//! The tab whose figures follow the replay.

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::{Context, Rect, Ui};

use super::tab::{Tab, Viewed};
use super::{commentary, timeline};
use crate::gui::command::{Command, ReviewCommand};
use crate::gui::screens::strip::Strip;
use crate::gui::widgets::Counters;
use crate::session::{Playback, ReplayCounters, Waker};
use crate::store::{Figure, Settings};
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

    fn follow(&mut self, settings: &Settings) {
        self.chosen.clone_from(&settings.figures);
    }

    fn work(&mut self, ctx: &Context, playback: &Playback) {
        let ctx = ctx.clone();
        let waker: Waker = Arc::new(move || ctx.request_repaint());
        self.counters.work(playback, &self.chosen, &waker);
    }

    /// A screen reader hears the figures after each move.
    fn strip(&self, Viewed { playback, running }: Viewed<'_>) -> Strip<ReviewCommand> {
        let usual = commentary::strip(playback, running);
        if running || playback.is_seeking() || playback.proof().is_some() {
            return usual;
        }
        // Or all would be said again for each figure that comes late.
        if self.counters.is_working() {
            return Strip { spoken: Some(String::new()), ..usual };
        }
        let title = match playback.moves.get(playback.current()) {
            Some(_) => timeline::move_name(playback, playback.current()),
            None => tr!("review-end"),
        };
        Strip { spoken: Some(Said { title, body: self.gist(playback) }.in_one_line()), ..usual }
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, viewed: Viewed<'_>) -> Option<Command> {
        let readings = self.counters.readings(viewed.playback);
        Counters { chosen: &self.chosen, readings, records: Vec::new() }.panel(ui, rect)
    }
}
