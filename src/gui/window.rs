//! The native window's size: growing it for a board, and remembering it.

use std::time::Duration;

use egui::{Context, Pos2, Rect, Vec2, ViewportBuilder, ViewportCommand, vec2};

use super::layout::{self, FIRST_WINDOW, SMALLEST_WINDOW};
use super::look;
use crate::board::Grid;
use crate::live::Session;
use crate::store::WindowSize;
use crate::text::tr;

/// What is left of the screen for the title bar and the desktop's own bars.
const SCREEN_RESERVE: Vec2 = vec2(32.0, 96.0);
/// A size is stored once it has held this long, so that dragging an edge writes no files.
const SETTLING: Duration = Duration::from_millis(400);

pub fn viewport(session: &Session) -> ViewportBuilder {
    let remembered = session.settings().window;
    let size = remembered.map_or(FIRST_WINDOW, |size| vec2(size.width.into(), size.height.into()));
    ViewportBuilder::default()
        .with_title(tr!("app-name"))
        .with_app_id("minesweeper")
        .with_icon(look::icon())
        .with_min_inner_size(SMALLEST_WINDOW)
        .with_inner_size(size.max(SMALLEST_WINDOW))
        .with_maximized(remembered.is_some_and(|size| size.maximised))
}

pub struct Window {
    /// The board that the window's size was last chosen for, by the game or by the player.
    sized_for: Option<Grid>,
    /// The latest size, and since when it has held.
    seen: Option<(WindowSize, f64)>,
}

impl Window {
    pub fn new(session: &Session) -> Self {
        let settings = session.settings();
        Self { sized_for: settings.window.map(|_| settings.table.spec.grid()), seen: None }
    }

    pub fn follow(&mut self, ctx: &Context, session: &mut Session) {
        let viewport = ctx.input(|input| input.viewport().clone());
        let fills_screen = viewport.maximized == Some(true) || viewport.fullscreen == Some(true);
        let grid = session.live().game().grid();
        if self.sized_for.replace(grid) != Some(grid) && !fills_screen {
            grow(ctx, grid, &viewport);
        }

        let now = ctx.content_rect().size() * ctx.zoom_factor();
        let plain = WindowSize {
            width: now.x.round() as u16,
            height: now.y.round() as u16,
            maximised: false,
        };
        let size = match session.settings().window {
            Some(before) if fills_screen => WindowSize { maximised: true, ..before },
            _ => WindowSize { maximised: fills_screen, ..plain },
        };
        match self.seen {
            Some((seen, since)) if seen == size => {
                if ctx.time() - since >= SETTLING.as_secs_f64() {
                    self.remember(session);
                }
            }
            // The size that the window opened with is no news.
            None => self.seen = Some((size, f64::INFINITY)),
            Some(_) => {
                self.seen = Some((size, ctx.time()));
                ctx.request_repaint_after(SETTLING * 2);
            }
        }
    }

    pub fn remember(&self, session: &mut Session) {
        let changed = self
            .seen
            .filter(|&(size, since)| since.is_finite() && session.settings().window != Some(size));
        if let Some((size, _)) = changed {
            session.change_settings(move |settings| settings.window = Some(size));
        }
    }
}

fn grow(ctx: &Context, grid: Grid, viewport: &egui::ViewportInfo) {
    let size = ctx.content_rect().size();
    let Some(screen) = viewport.monitor_size else { return };
    // The size that a first launch opens with is a guess, and may be too much for the screen.
    let least = if size == FIRST_WINDOW { SMALLEST_WINDOW } else { size };
    let grown = layout::grown_for(size, grid, ctx.pixels_per_point())
        .min(screen - SCREEN_RESERVE)
        .max(least);
    if grown == size {
        return;
    }
    ctx.send_viewport_cmd(ViewportCommand::InnerSize(grown));
    // Only the first monitor's place is known; on another, the window manager is left to it.
    if let Some(outer) = viewport
        .outer_rect
        .filter(|outer| Rect::from_min_size(Pos2::ZERO, screen).contains(outer.center()))
    {
        let furthest = (screen - SCREEN_RESERVE / 2.0 - (outer.size() + grown - size))
            .max(Vec2::ZERO)
            .to_pos2();
        if outer.min.min(furthest) != outer.min {
            ctx.send_viewport_cmd(ViewportCommand::OuterPosition(outer.min.min(furthest)));
        }
    }
}
