//! The short animations that follow a move. They are purely visual, and never delay the game.

use egui::{Color32, Context};

use crate::board::Cell;
use crate::game::{Effect, Futile, Game, Move};
use crate::gui::theme::Palette;

const RIPPLE_SECONDS: f64 = 0.14;
const NUDGE_SECONDS: f64 = 0.14;
/// Larger openings aren't animated. Most of their cells are out of view, and the ripple would drop
/// a frame.
const LARGEST_RIPPLE: usize = 20_000;

/// How a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Lost,
    Won,
    Record,
}

impl Ending {
    /// The colour of the headline that announces this result.
    pub fn ink(self, palette: &Palette) -> Color32 {
        match self {
            Self::Lost => palette.flag,
            Self::Won => palette.safe,
            Self::Record => palette.record,
        }
    }

    fn seconds(self) -> f64 {
        match self {
            Self::Lost => 0.5,
            Self::Won => 0.7,
            Self::Record => 1.1,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub enum Motion {
    #[default]
    Still,
    /// The covers of the last `count` opened cells fade away, spreading outwards from `from`.
    Ripple { from: Cell, count: usize, began: f64 },
    /// A flag or question mark shakes, to show that it stopped the cell from opening.
    Nudge { cell: Cell, began: f64 },
    /// The mines explode outwards from `from` after a loss, or a sweep crosses the board after a
    /// win.
    End { ending: Ending, from: Cell, began: f64 },
}

impl Motion {
    /// Chooses the animation for a move. In the Classic theme and under Competition rules, numbers
    /// appear without fading in.
    pub fn after(
        ctx: &Context,
        game: &Game,
        played: Move,
        effect: Effect,
        ending: Option<Ending>,
    ) -> Self {
        let (now, fades) = (ctx.time(), !Palette::of(ctx).is_classic() && !game.is_competition());
        match effect {
            _ if let Some(ending) = ending => Self::End { ending, from: played.cell(), began: now },
            Effect::Opened(count @ 2..=LARGEST_RIPPLE) if fades => {
                Self::Ripple { from: played.cell(), count, began: now }
            }
            Effect::Futile(Futile::Protected) => Self::Nudge { cell: played.cell(), began: now },
            _ => Self::Still,
        }
    }

    /// Returns the animation's progress from 0 to 1, or `None` if none is running.
    pub(super) fn progress(self, now: f64) -> Option<f32> {
        let progress = match self {
            Self::Still => return None,
            Self::Ripple { began, .. } => (now - began) / RIPPLE_SECONDS,
            Self::Nudge { began, .. } => (now - began) / NUDGE_SECONDS,
            Self::End { ending, began, .. } => (now - began) / ending.seconds(),
        };
        (progress < 1.0).then_some(progress as f32)
    }

    /// The seconds since the move that ended the game.
    pub fn since_end(self, now: f64) -> Option<f64> {
        if let Self::End { began, .. } = self { Some(now - began) } else { None }
    }

    /// Returns the cell whose mark is shaking, and the mark's offset as a fraction of the cell
    /// width.
    pub(super) fn nudge(self, now: f64) -> Option<(Cell, f32)> {
        let Self::Nudge { cell, .. } = self else { return None };
        let progress = self.progress(now)?;
        Some((cell, 0.1 * (1.0 - progress) * (progress * 3.0 * std::f32::consts::PI).cos()))
    }

    /// Calls `fading` with each opened cell whose cover is still fading, and the cover's opacity.
    pub(super) fn ripple(self, opened: &[Cell], now: f64, mut fading: impl FnMut(Cell, f32)) {
        let (Self::Ripple { from, count, .. }, Some(progress)) = (self, self.progress(now)) else {
            return;
        };
        let cells = &opened[opened.len().saturating_sub(count)..];
        let distance = |cell: Cell| {
            f32::from(cell.row.abs_diff(from.row)).hypot(cell.col.abs_diff(from.col).into())
        };
        let furthest = cells.iter().map(|&cell| distance(cell)).fold(3.0, f32::max);
        for &cell in cells {
            // The cover is never fully opaque, so that the move is visible from the first frame.
            let cover = (1.6 * distance(cell) / furthest - 1.6 * progress).min(0.8);
            if cover > 0.0 {
                fading(cell, cover);
            }
        }
    }
}
