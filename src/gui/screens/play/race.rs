//! A race against a ghost: its pointer on the board, and the gap in the strip.

use std::time::Duration;

use egui::Context;

use crate::game::{Point, Status};
use crate::gui::command::Command;
use crate::gui::screens::strip::Strip;
use crate::gui::theme;
use crate::session::{LiveGame, Session};
use crate::text::{self, Said};

const TRAIL_MS: u64 = 500;

/// Asks for a frame when the ghost next moves. With reduced motion it only stands on the cell that it last clicked.
pub fn pointer(ctx: &Context, session: &Session) -> Vec<Point> {
    let (live, now_ms) = (session.live(), session.live().time_ms());
    let is_on = live.game().status() == Status::Playing;
    let Some(ghost) = live.ghost().filter(|ghost| is_on && now_ms < ghost.game().time_ms()) else {
        return Vec::new();
    };
    let (points, next_ms) = if theme::animates(ctx, session.profile.settings()) {
        (ghost.trail(now_ms, TRAIL_MS), ghost.next_step_ms(now_ms))
    } else {
        let (clicked, next_ms) = ghost.clicks_around(now_ms);
        (clicked.into_iter().collect(), next_ms)
    };
    ctx.request_repaint_after(Duration::from_millis(
        next_ms.unwrap_or(ghost.game().time_ms()) - now_ms,
    ));
    points
}

/// Before and during a race. A screen reader is told the gap only on asking, or it would drown the moves.
pub fn strip(live: &LiveGame) -> Option<Strip<Command>> {
    let ghost = live.ghost()?;
    if live.game().status() == Status::Ready {
        let Said { title, body } = text::race_ready(ghost);
        return Some(Strip::saying(title, body));
    }
    let (lead, Said { title, body }) = text::race_standing(ghost, live.game(), live.time_ms());
    Some(Strip { spoken: Some(body.clone()), lead: Some(lead), ..Strip::saying(title, body) })
}
