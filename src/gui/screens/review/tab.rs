//! One way to look at a game. The chosen tab fills the side panel, and has its say on the board, the strip and the timeline.

use std::borrow::Cow;

use egui::{Context, Rect, Ui};

use super::{commentary, timeline};
use crate::game::{Game, Point};
use crate::gui::bindings::{KeyAction, ReviewAction};
use crate::gui::board::Overlay;
use crate::gui::parts::Strip;
use crate::gui::screen::Host;
use crate::session::Playback;
use crate::text::tr;

/// How much of the pointer's path shows.
const TRAIL_MS: u64 = 1200;

/// Where the pointer has just been. Once the replay has stopped, that would only hide the odds.
pub fn trail(playback: &Playback) -> Vec<Point> {
    if playback.is_running() { playback.path(TRAIL_MS) } else { Vec::new() }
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

impl Transport {
    pub fn of(playback: &Playback) -> Self {
        let notable = (tr!("next-mistake"), playback.mistake(true));
        Self {
            running: playback.is_running(),
            current: playback.current(),
            count: playback.moves.len(),
            notable,
        }
    }
}

/// What a tab does not supply is that of the verdicts.
pub trait Tab {
    fn name(&self) -> String;

    /// Fills the panel's `rect`, which has no margin yet.
    fn show(&mut self, ui: &mut Ui, rect: Rect, playback: &Playback, host: &mut Host<'_>);

    /// What a screen reader is told when the panel covers the board.
    fn gist(&self, playback: &Playback) -> String;

    /// Runs in each frame while the tab is chosen, so that it can start its jobs.
    fn update(&mut self, _playback: &Playback, _host: &Host<'_>) {}

    /// Closes whatever Escape should close before the review, and returns whether there was any.
    fn dismiss(&mut self) -> bool {
        false
    }

    fn has_proofs(&self) -> bool {
        true
    }

    /// Sees each action first, and returns what is left for the review to do.
    fn act(&mut self, action: ReviewAction, _: &mut Playback, _: &Context) -> Option<ReviewAction> {
        Some(action)
    }

    /// The game on the board, and what is drawn over it.
    fn board<'a>(&'a self, playback: &'a Playback) -> (&'a Game, Overlay<'a>) {
        (playback.shown(), commentary::overlay(playback))
    }

    fn path<'a>(&'a self, playback: &'a Playback) -> Cow<'a, [Point]> {
        trail(playback).into()
    }

    fn strip(&self, playback: &Playback) -> Strip<KeyAction> {
        commentary::strip(playback)
    }

    fn transport(&self, playback: &Playback) -> Transport {
        Transport::of(playback)
    }

    fn timeline(&self, ui: &Ui, rect: Rect, playback: &Playback) -> Option<usize> {
        timeline::show(ui, rect, playback)
    }

    fn legend(&self, ui: &Ui, rect: Rect, _playback: &Playback) {
        timeline::legend(ui, rect);
    }
}
