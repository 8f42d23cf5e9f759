//! The native window's size: growing it for a board, and remembering it.

use std::time::Duration;

use egui::{Context, Pos2, Rect, Vec2, ViewportBuilder, ViewportCommand, vec2};

use crate::board::Grid;
use crate::gui::layout::{self, FIRST_WINDOW};
use crate::gui::screens::Review;
use crate::gui::theme::{self, SMALLEST_WINDOW};
use crate::session::Session;
use crate::store::{Settings, WindowSize};
use crate::text::tr;

/// What is left of the screen for the title bar and the desktop's own bars.
const SCREEN_RESERVE: Vec2 = vec2(32.0, 96.0);
/// A size is stored once it has held this long, so that dragging an edge writes no files.
const SETTLING: Duration = Duration::from_millis(400);

/// A size that changes this often before it settles is being dragged, whatever the window manager.
const DRAG_CHANGES: u32 = 4;

pub fn viewport(session: &Session) -> ViewportBuilder {
    let settings = session.profile.settings();
    ViewportBuilder::default()
        .with_title(tr!("app-name"))
        .with_app_id("minesweeper")
        .with_icon(theme::icon())
        .with_min_inner_size(smallest(settings))
        .with_inner_size(opening_size(session))
        .with_maximized(settings.window.is_some_and(|size| size.maximised))
}

pub fn opening_size(session: &Session) -> Vec2 {
    let settings = session.profile.settings();
    let own =
        settings.window_for(session.live().game().grid()).map(|own| points(own.width, own.height));
    let latest = settings.window.map(|size| points(size.width, size.height));
    own.or(latest).unwrap_or(FIRST_WINDOW).max(smallest(settings))
}

fn smallest(settings: &Settings) -> Vec2 {
    SMALLEST_WINDOW * f32::from(settings.scale) / 100.0
}

/// A size that is to be remembered.
#[derive(Clone, Copy)]
pub struct NewSize {
    size: WindowSize,
    /// The board that the player chose it for, if it was the player.
    chosen_for: Option<Grid>,
    /// The window manager chose it, so only whether it's maximised is remembered.
    is_imposed: bool,
}

impl NewSize {
    pub fn store_in(self, settings: &mut Settings) {
        if self.is_imposed {
            return settings.window.iter_mut().for_each(|it| it.maximised = self.size.maximised);
        }
        settings.window = Some(self.size);
        if let Some(grid) = self.chosen_for {
            settings.set_window_for(grid, self.size);
        }
    }
}

/// All that the size depends on.
#[derive(Clone, Copy, PartialEq)]
struct Needs {
    grid: Grid,
    scale: u16,
    cell_size: Option<u16>,
    counters: bool,
}

/// Its sizes are in the system's points, which the interface's scale does not change.
#[derive(Default)]
pub struct Window {
    /// What the size was last chosen for, by the game or by the player.
    sized_for: Option<Needs>,
    /// The size before we changed it, and after. A board with no size of its own starts from the
    /// first, unless the player has resized.
    change: Option<[Vec2; 2]>,
    /// The size before a review widened it, and after, in points as they are drawn.
    widened: Option<[Vec2; 2]>,
    /// The size to remember, and since when it has held. The one that it opened with is no news.
    seen: Option<(WindowSize, Option<f64>)>,
    /// The latest size that held while the window was not maximised.
    plain: Option<Vec2>,
    /// The size that we last asked for, and when, until the window manager has had time to answer.
    asked: Option<(Vec2, Option<f64>)>,
    /// The window manager ignored that request, as a tiling one does. Its sizes aren't remembered.
    is_tiled: bool,
    is_too_small: bool,
    /// How often the size has changed since it last settled.
    changes: u32,
    frames: u32,
    /// The scale of the frame before.
    zoom: Option<f32>,
}

impl Window {
    pub fn expect(&mut self, size: Vec2) {
        self.asked = Some((size, None));
    }

    pub fn follow(
        &mut self,
        ctx: &Context,
        grid: Grid,
        is_reviewing: bool,
        settings: &Settings,
    ) -> Option<NewSize> {
        let viewport = ctx.input(|input| input.viewport().clone());
        self.frames = self.frames.saturating_add(1);
        let maximising = self.frames <= 2 && settings.window.is_some_and(|size| size.maximised);
        if maximising {
            // X11 forgets the wish for a window that is still hidden, as ours is until its first frame is drawn.
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
        let fills_screen = viewport.maximized == Some(true) || viewport.fullscreen == Some(true);
        let zoom = ctx.zoom_factor();
        // In the frame that changes the scale, the screen and the window's place are still in the old points.
        if self.zoom.replace(zoom).unwrap_or(1.0) != zoom {
            ctx.request_repaint();
            return None;
        }
        let now = ctx.content_rect().size() * zoom;
        let plain = if fills_screen { self.plain.unwrap_or(FIRST_WINDOW) } else { now };
        let size = WindowSize {
            width: plain.x.round() as u16,
            height: plain.y.round() as u16,
            // On a Mac, egui never learns that a window it has maximised is no longer so.
            maximised: fills_screen && !ctx.os().is_mac(),
        };
        let was_maximised = self.seen.is_some_and(|(seen, _)| seen.maximised);
        let mut new_size = None;
        if let Some((asked, since)) = &mut self.asked {
            // A floating window manager may cut one side down to the screen.
            let is_granted = fills_screen || (*asked - now).min_elem().abs() < 2.0;
            let is_due = ctx.time() - *since.get_or_insert(ctx.time()) >= SETTLING.as_secs_f64();
            // The window starts at the size that we asked for, before the window manager has seen it.
            if is_due || (is_granted && self.change.is_some() && self.frames > 2) {
                (self.is_tiled, self.asked) = (!is_granted, None);
            }
        }
        self.is_too_small = (smallest(settings) - plain).max_elem() > 2.0;
        match self.seen {
            None => (self.seen, self.plain) = (Some((size, None)), Some(plain)),
            Some((seen, _)) if seen != size => {
                (self.seen, self.changes) = (Some((size, Some(ctx.time()))), self.changes + 1)
            }
            Some((_, Some(since))) if ctx.time() - since >= SETTLING.as_secs_f64() => {
                new_size = self.take_new_size();
            }
            Some(_) => {}
        }
        if matches!(self.seen, Some((_, Some(_)))) || self.asked.is_some() {
            ctx.request_repaint_after(SETTLING);
        }
        let (scale, growth) = (settings.scale, theme::growth(ctx));
        let needs =
            Needs { grid, scale, cell_size: settings.cell_size, counters: settings.counters };
        let (is_free, mut wanted) = (!(fills_screen || maximising || was_maximised), None);
        if self.sized_for != Some(needs) && is_free {
            // What the player has only just chosen belongs to the board that is being left.
            new_size = new_size.or_else(|| self.take_new_size());
            self.sized_for = Some(needs);
            ctx.send_viewport_cmd(ViewportCommand::MinInnerSize(SMALLEST_WINDOW / growth));
            self.widened = None;
            wanted = (viewport.monitor_size).map(|screen| {
                self.size_for(ctx, grid, is_reviewing, settings, screen * growth) / growth
            });
        }
        if let Some(screen) = viewport.monitor_size.filter(|_| is_free) {
            // A window that is fitted to fixed cells has no room for the review's summary.
            let (drawn, widens) = (now / zoom, is_reviewing && settings.cell_size.is_some());
            match self.widened {
                None if widens => {
                    let before = wanted.unwrap_or(drawn);
                    let widest = screen.x - SCREEN_RESERVE.x / zoom;
                    let after = Review::window_for(before, grid, widest).unwrap_or(before);
                    (self.widened, wanted) = (Some([before, after]), Some(after));
                }
                Some([before, after]) if !widens => {
                    (self.widened, wanted) = (None, is_near(drawn, after).then_some(before));
                }
                _ => {}
            }
            if let Some(wanted) = wanted.filter(|&wanted| !is_near(wanted, drawn)) {
                self.expect(wanted * zoom);
                resize(ctx, wanted, screen, viewport.outer_rect);
            }
        }
        new_size
    }

    pub fn take_new_size(&mut self) -> Option<NewSize> {
        let (size, since) = self.seen.as_mut()?;
        let size = since.take().map(|_| *size)?;
        let now = points(size.width, size.height);
        let is_resized = self.plain.replace(now).is_some_and(|before| !is_near(before, now));
        let is_ours = self.change.is_some_and(|[_, after]| is_near(after, now));
        let is_dragged = std::mem::take(&mut self.changes) >= DRAG_CHANGES;
        let is_imposed = self.is_too_small || (self.is_tiled && !is_dragged && !is_ours);
        let by_player = is_resized && !is_ours;
        self.change.take_if(|_| by_player);
        Some(NewSize {
            size,
            is_imposed,
            chosen_for: self
                .sized_for
                .filter(|needs| by_player && needs.cell_size.is_none())
                .map(|needs| needs.grid),
        })
    }

    /// In points at the player's scale, like `screen`.
    fn size_for(
        &mut self,
        ctx: &Context,
        grid: Grid,
        is_reviewing: bool,
        settings: &Settings,
        screen: Vec2,
    ) -> Vec2 {
        let growth = theme::growth(ctx);
        let zoom = ctx.zoom_factor() / growth;
        let room = screen - SCREEN_RESERVE / zoom;
        // A size that the player chose may use the reserve, but not more than the screen.
        let on_screen = |size: Vec2| {
            let side =
                |axis: usize| if size[axis] > screen[axis] { room[axis] } else { size[axis] };
            vec2(side(0), side(1)).max(SMALLEST_WINDOW)
        };
        let base =
            self.change.map_or(ctx.content_rect().size() * growth, |[before, _]| before / zoom);
        let is_first_start = settings.window.is_none() && self.change.is_none();
        let base = on_screen(if is_first_start { base.min(room) } else { base });
        let needed = layout::fitted_to(base, grid, settings, ctx.pixels_per_point() / growth);
        let wanted = match settings.window_for(grid) {
            _ if settings.cell_size.is_some() => needed.min(room).max(SMALLEST_WINDOW),
            Some(own) => on_screen(points(own.width, own.height) / zoom),
            // A review has a use for the width that its board leaves free.
            None if is_reviewing => needed.min(room).max(base),
            None => needed.min(room.max(base)),
        };
        self.change = Some([base * zoom, wanted * zoom]);
        wanted
    }
}

fn points(width: u16, height: u16) -> Vec2 {
    vec2(width.into(), height.into())
}

/// Sizes are rounded to pixels on their way through the system.
fn is_near(one: Vec2, other: Vec2) -> bool {
    (one - other).length() < 2.0
}

fn resize(ctx: &Context, wanted: Vec2, screen: Vec2, outer: Option<Rect>) {
    let size = ctx.content_rect().size();

    ctx.send_viewport_cmd(ViewportCommand::InnerSize(wanted));
    // Only the first monitor's place is known; on another, the window manager is left to it.
    if let Some(outer) =
        outer.filter(|outer| Rect::from_min_size(Pos2::ZERO, screen).contains(outer.center()))
    {
        let margin = SCREEN_RESERVE / ctx.zoom_factor() / 2.0;
        let furthest = (screen - margin - (outer.size() + wanted - size)).max(Vec2::ZERO).to_pos2();
        if outer.min.min(furthest) != outer.min {
            ctx.send_viewport_cmd(ViewportCommand::OuterPosition(outer.min.min(furthest)));
        }
    }
}
