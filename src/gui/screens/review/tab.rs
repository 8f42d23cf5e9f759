//! One way to look at a game. The chosen tab fills the side panel, and has its say on the board, the strip and the timeline.

use std::borrow::Cow;

use egui::{Context, Rect, Ui};

use super::{commentary, timeline};
use crate::game::{Game, Point};
use crate::gui::board::Overlay;
use crate::gui::command::{Command, ReviewCommand};
use crate::gui::screens::strip::Strip;
use crate::session::Playback;
use crate::store::Settings;
use crate::text::tr;

/// How much of the pointer's path shows.
const TRAIL_MS: u64 = 1200;

/// The game under review.
#[derive(Clone, Copy)]
pub struct Viewed<'a> {
    pub playback: &'a Playback,
    /// The replay is playing, so there is no time to read.
    pub running: bool,
}

impl Viewed<'_> {
    /// The move that the review rests on.
    pub fn resting_on(self) -> Option<usize> {
        (!self.running).then(|| self.playback.current())
    }

    pub fn transport(self) -> Transport {
        let Self { playback, running } = self;
        let notable = (tr!("next-mistake"), playback.mistake(true));
        Transport { running, current: playback.current(), count: playback.moves.len(), notable }
    }

    /// Where the pointer has just been. At rest that would only hide the odds.
    pub fn trail(self) -> Vec<Point> {
        if self.running { self.playback.path(TRAIL_MS) } else { Vec::new() }
    }
}

/// What the buttons beside the timeline step through.
pub struct Transport {
    pub running: bool,
    /// The step that comes next; `count` at the end.
    pub current: usize,
    pub count: usize,
    /// The name of the button that jumps to a notable step, and that step.
    pub notable: (String, Option<usize>),
}

/// What a tab does not supply is that of the verdicts.
pub trait Tab {
    fn name(&self) -> String;

    /// Fills the panel's `rect`, which has no margin yet.
    fn show(&mut self, ui: &mut Ui, rect: Rect, viewed: Viewed<'_>) -> Option<Command>;

    /// What a screen reader is told when the panel covers the board.
    fn gist(&self, playback: &Playback) -> String;

    /// Each frame while it is chosen, before its work.
    fn follow(&mut self, _settings: &Settings) {}

    /// Each frame while it is chosen: the place to start a job and to take in its answer.
    fn work(&mut self, _ctx: &Context, _playback: &Playback) {}

    /// Each frame too, for a tab that plays something of its own. `speed` is in quarters.
    fn play_on(&mut self, _ctx: &Context, _speed: u8) {}

    /// Closes whatever Escape should close before the review, and returns whether there was any.
    fn dismiss(&mut self) -> bool {
        false
    }

    /// Sees each command first, and returns what is left for the review to do.
    fn run(
        &mut self,
        _ctx: &Context,
        command: ReviewCommand,
        _playback: &Playback,
    ) -> Option<ReviewCommand> {
        Some(command)
    }

    /// The game on the board, and what is drawn over it.
    fn board<'a>(&'a self, viewed: Viewed<'a>) -> (&'a Game, Overlay<'a>) {
        let Viewed { playback, running } = viewed;
        (playback.shown(), if running { Overlay::default() } else { commentary::overlay(playback) })
    }

    fn path<'a>(&'a self, viewed: Viewed<'a>) -> Cow<'a, [Point]> {
        viewed.trail().into()
    }

    fn strip(&self, viewed: Viewed<'_>) -> Strip<ReviewCommand> {
        commentary::strip(viewed.playback, viewed.running)
    }

    fn transport(&self, viewed: Viewed<'_>) -> Transport {
        viewed.transport()
    }

    fn timeline(&self, ui: &Ui, rect: Rect, playback: &Playback) -> Option<ReviewCommand> {
        timeline::show(ui, rect, playback).map(ReviewCommand::To)
    }

    fn legend(&self, ui: &Ui, rect: Rect, _playback: &Playback) {
        timeline::legend(ui, rect);
    }
}
