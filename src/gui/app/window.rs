//! The native window's size: growing it for a board, and remembering it.

use std::time::Duration;

use egui::{Context, Pos2, Rect, Vec2, ViewportBuilder, ViewportCommand, vec2};

use crate::board::Grid;
use crate::gui::layout::{self, FIRST_WINDOW, SMALLEST_WINDOW};
use crate::gui::theme;
use crate::session::Session;
use crate::store::WindowSize;
use crate::text::tr;

/// What is left of the screen for the title bar and the desktop's own bars.
const SCREEN_RESERVE: Vec2 = vec2(32.0, 96.0);
/// A size is stored once it has held this long, so that dragging an edge writes no files.
const SETTLING: Duration = Duration::from_millis(400);

pub fn viewport(session: &Session) -> ViewportBuilder {
    let remembered = session.profile.settings().window;
    let size = remembered.map_or(FIRST_WINDOW, |size| vec2(size.width.into(), size.height.into()));
    let smallest = SMALLEST_WINDOW * f32::from(session.profile.settings().scale) / 100.0;
    ViewportBuilder::default()
        .with_title(tr!("app-name"))
        .with_app_id("minesweeper")
        .with_icon(theme::icon())
        .with_min_inner_size(smallest)
        .with_inner_size(size.max(smallest))
        .with_maximized(remembered.is_some_and(|size| size.maximised))
}

#[derive(Default)]
pub struct Window {
    /// The board that the window's size was last chosen for, by the game or by the player.
    sized_for: Option<Grid>,
    /// The size before we grew it, and after. A smaller board goes back, unless the player has resized.
    growth: Option<[Vec2; 2]>,
    /// The size to remember, and since when it has held. The one that it opened with is no news.
    seen: Option<(WindowSize, Option<f64>)>,
    /// The latest size that held while the window was not maximised.
    plain: Option<Vec2>,
    frames: u32,
    scale: u16,
    rescaling: bool,
}

impl Window {
    pub fn new(session: &Session) -> Self {
        let settings = session.profile.settings();
        let sized_for = settings.window.map(|_| settings.table.spec.grid());
        Self { sized_for, scale: settings.scale, ..Self::default() }
    }

    /// Returns a size that is to be remembered.
    pub fn follow(&mut self, ctx: &Context, grid: Grid, session: &Session) -> Option<WindowSize> {
        let viewport = ctx.input(|input| input.viewport().clone());
        let remembered = session.profile.settings().window;
        self.frames = self.frames.saturating_add(1);
        if self.frames <= 2 && remembered.is_some_and(|size| size.maximised) {
            // X11 forgets the wish for a window that is still hidden, as ours is until its first frame is drawn.
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
        let fills_screen = viewport.maximized == Some(true) || viewport.fullscreen == Some(true);
        let scale = (ctx.zoom_factor() * 100.0).round() as u16;
        // In the frame that changes the scale, the window's place is still given in the old points.
        let is_settled = std::mem::replace(&mut self.scale, scale) == scale;
        let rescaled = std::mem::replace(&mut self.rescaling, !is_settled) && is_settled;
        if rescaled {
            ctx.send_viewport_cmd(ViewportCommand::MinInnerSize(SMALLEST_WINDOW));
        } else if !is_settled {
            ctx.request_repaint();
        }
        if let Some(screen) = viewport.monitor_size
            && (self.sized_for.replace(grid) != Some(grid) || rescaled)
            && !fills_screen
        {
            self.fit(ctx, grid, screen, viewport.outer_rect, remembered.is_none() || rescaled);
        }

        let now = ctx.content_rect().size() * ctx.zoom_factor();
        let plain = if fills_screen { self.plain.unwrap_or(FIRST_WINDOW) } else { now };
        let size = WindowSize {
            width: plain.x.round() as u16,
            height: plain.y.round() as u16,
            // On a Mac, egui never learns that a window it has maximised is no longer so.
            maximised: fills_screen && !ctx.os().is_mac(),
        };
        match self.seen {
            None => (self.seen, self.plain) = (Some((size, None)), Some(plain)),
            Some((seen, _)) if seen != size => {
                self.seen = Some((size, Some(ctx.time())));
                ctx.request_repaint_after(SETTLING * 2);
            }
            Some((_, Some(since))) if ctx.time() - since >= SETTLING.as_secs_f64() => {
                self.plain = Some(plain);
                return self.take_new_size();
            }
            Some(_) => {}
        }
        None
    }

    pub fn take_new_size(&mut self) -> Option<WindowSize> {
        let (size, since) = self.seen.as_mut()?;
        since.take().map(|_| *size)
    }

    /// `guessed` is whether nobody chose the present size, which may then be too much for the screen.
    fn fit(&mut self, ctx: &Context, grid: Grid, screen: Vec2, outer: Option<Rect>, guessed: bool) {
        let size = ctx.content_rect().size();
        let base = self
            .growth
            .filter(|&[_, grown]| (grown - size).length() < 2.0)
            .map_or(size, |[base, _]| base);
        let least = if guessed { SMALLEST_WINDOW } else { base };
        let wanted = layout::grown_for(base.max(SMALLEST_WINDOW), grid, ctx.pixels_per_point())
            .min(screen - SCREEN_RESERVE)
            .max(least);
        self.growth = Some([base.min(wanted), wanted]);
        if wanted == size {
            return;
        }
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(wanted));
        // Only the first monitor's place is known; on another, the window manager is left to it.
        if let Some(outer) =
            outer.filter(|outer| Rect::from_min_size(Pos2::ZERO, screen).contains(outer.center()))
        {
            let furthest = (screen - SCREEN_RESERVE / 2.0 - (outer.size() + wanted - size))
                .max(Vec2::ZERO)
                .to_pos2();
            if outer.min.min(furthest) != outer.min {
                ctx.send_viewport_cmd(ViewportCommand::OuterPosition(outer.min.min(furthest)));
            }
        }
    }
}
