//! A bar for each move: as high as the move was slow, and marked by its verdict.

use std::ops::Range;

use egui::accesskit::Action;
use egui::{
    Align2, Color32, Id, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2,
};

use crate::gui::theme::{Palette, regular};
use crate::gui::widgets;
use crate::replay::Verdict;
use crate::session::Playback;
use crate::text::{self, tr};

const NARROWEST_BAR: f32 = 3.0;
const WIDEST_BAR: f32 = 14.0;
/// Above the bars, for the marks that tell the verdicts apart without colour.
const HEADROOM: f32 = 9.0;

/// The graver one stands for all the moves that share a bar.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Safe,
    Unjudged,
    Forced,
    Needless,
    Mine,
}

impl Kind {
    fn of(playback: &Playback, index: usize) -> Self {
        match playback.judgements.get(index).map(|judgement| judgement.verdict) {
            _ if playback.moves[index].fatal => Self::Mine,
            Some(Verdict::Safe) => Self::Safe,
            Some(Verdict::ForcedGuess) => Self::Forced,
            Some(Verdict::NeedlessGuess) => Self::Needless,
            Some(Verdict::CertainMine) => Self::Mine,
            Some(Verdict::Unknown) | None => Self::Unjudged,
        }
    }

    fn colour(self, palette: &Palette) -> Color32 {
        match self {
            Self::Safe => palette.muted,
            Self::Unjudged => palette.well,
            Self::Forced => palette.accent,
            Self::Needless => palette.warning,
            Self::Mine => palette.flag,
        }
    }

    pub fn paint_mark(self, painter: &Painter, centre: Pos2, palette: &Palette) {
        let ink = self.colour(palette);
        match self {
            Self::Safe | Self::Unjudged => {}
            Self::Forced => drop(painter.circle_filled(centre, 3.0, ink)),
            Self::Needless => {
                let corners =
                    [vec2(0.0, -4.0), vec2(4.0, 3.0), vec2(-4.0, 3.0)].map(|to| centre + to);
                painter.add(Shape::convex_polygon(corners.into(), ink, Stroke::NONE));
            }
            Self::Mine => painter.extend(
                [vec2(3.0, 3.0), vec2(3.0, -3.0)]
                    .map(|arm| Shape::line_segment([centre - arm, centre + arm], (2.0, ink))),
            ),
        }
    }
}

/// Returns the move that the player has scrubbed to.
pub fn show(ui: &Ui, rect: Rect, playback: &Playback) -> Option<usize> {
    let (palette, painter) = (Palette::of(ui), ui.painter());
    show_bars(ui, rect, playback, |shared, bar, is_current| {
        let kind = shared.map(|index| Kind::of(playback, index)).fold(Kind::Safe, Kind::max);
        let ink =
            if is_current && kind == Kind::Safe { palette.text } else { kind.colour(palette) };
        painter.rect_filled(bar, 2.0, ink);
        kind.paint_mark(painter, bar.center_top() - vec2(0.0, 5.5), palette);
    })
}

/// As [`show`]. `paint` is given the moves that share a bar, its place, and whether the current move is among them.
pub fn show_bars(
    ui: &Ui,
    rect: Rect,
    playback: &Playback,
    paint: impl Fn(Range<usize>, Rect, bool),
) -> Option<usize> {
    let size = |shared: Range<usize>| {
        playback.moves[shared].iter().map(|opening| opening.wait.own_ms()).fold(0, u64::max)
    };
    let name = |index| move_name(playback, index);
    Bars { count: playback.moves.len(), current: playback.current(), size: &size, name: &name }
        .show(ui, rect, paint)
}

/// A row of steps to scrub through.
pub struct Bars<'a> {
    pub count: usize,
    pub current: usize,
    /// Of the steps that share a bar.
    pub size: &'a dyn Fn(Range<usize>) -> u64,
    pub name: &'a dyn Fn(usize) -> String,
}

impl Bars<'_> {
    pub fn show(
        self,
        ui: &Ui,
        rect: Rect,
        paint: impl Fn(Range<usize>, Rect, bool),
    ) -> Option<usize> {
        let (Self { count, current, size, name }, palette) = (self, Palette::of(ui));
        let response = ui.interact(rect, Id::unique("timeline"), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::slider(true, current as f64, tr!("timeline")));
        ui.accesskit_node_builder(response.id, |node| {
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(count as f64);
            node.add_action(Action::Increment);
            node.add_action(Action::Decrement);
        });
        widgets::focus_ring(ui, &response, 4.0);

        let moves_to_a_bar =
            count.div_ceil((rect.width() / NARROWEST_BAR).max(1.0) as usize).max(1);
        let pitch = (rect.width() / count.div_ceil(moves_to_a_bar).max(1) as f32).min(WIDEST_BAR);
        let left_of = |index: usize| rect.left() + (index / moves_to_a_bar) as f32 * pitch;
        let bars = (0..count)
            .step_by(moves_to_a_bar)
            .map(|first| first..(first + moves_to_a_bar).min(count));
        let largest = bars.clone().map(size).fold(1, u64::max) as f32;
        let (painter, foot) = (ui.painter(), rect.bottom() - 5.0);
        painter.hline(rect.x_range(), foot + 0.5, (1.0, palette.line));
        for shared in bars {
            let (first, most) = (shared.start, size(shared.clone()));
            // By the root, so that one long think does not flatten the rest.
            let height =
                4.0 + (most as f32 / largest).sqrt() * (foot - rect.top() - HEADROOM - 4.0);
            let bar = Rect::from_min_size(
                pos2(left_of(first), foot - height),
                vec2(pitch * 0.72, height),
            );
            let is_current = shared.contains(&current);
            paint(shared, bar, is_current);
            if is_current {
                let size = vec2(bar.width().max(7.0), 2.5);
                let under = Rect::from_center_size(bar.center_bottom() + vec2(0.0, 3.5), size);
                painter.rect_filled(under, 1.0, palette.text);
            }
        }

        let move_at = |point: Pos2| {
            (((point.x - rect.left()) / pitch * moves_to_a_bar as f32) as usize).min(count)
        };
        let hovered = response.hover_pos().map(move_at).filter(|&index| index < count);
        let asked =
            |action| ui.input(|input| input.num_accesskit_action_requests(response.id, action));
        let stepped = (current + asked(Action::Increment))
            .saturating_sub(asked(Action::Decrement))
            .min(count);
        let chosen = response
            .interact_pointer_pos()
            .map(move_at)
            .or((stepped != current).then_some(stepped));
        if let Some(index) = hovered {
            response.on_hover_ui_at_pointer(|ui| drop(ui.label(name(index))));
        }
        chosen
    }
}

/// A legend of colours and their names: as many as fit, from the left of `rect`.
pub fn colour_keys(ui: &Ui, rect: Rect, keys: impl IntoIterator<Item = (String, Color32)>) {
    let (palette, painter, mut left) = (Palette::of(ui), ui.painter(), rect.left_center());
    for (name, ink) in keys {
        let width = painter.layout_no_wrap(name.clone(), regular(12.0), ink).size().x;
        if left.x + width + 20.0 > rect.right() {
            return;
        }
        left.x = colour_key(painter, left, name, ink, palette).right() + 14.0;
    }
}

pub fn colour_key(
    painter: &Painter,
    left: Pos2,
    name: String,
    ink: Color32,
    palette: &Palette,
) -> Rect {
    painter.rect_filled(Rect::from_center_size(left + vec2(3.0, 0.0), vec2(6.0, 9.0)), 2.0, ink);
    painter.text(left + vec2(11.0, 0.0), Align2::LEFT_CENTER, name, regular(12.0), palette.quiet)
}

pub fn move_name(playback: &Playback, index: usize) -> String {
    let time = text::seconds(playback.moves[index].wait.own_ms());
    tr!("move-of", number = (index + 1), count = playback.moves.len(), time = time)
}

/// From the left of `rect`, if it fits there.
pub fn legend(ui: &Ui, rect: Rect) {
    let (palette, painter) = (Palette::of(ui), ui.painter());
    let entries = [
        (Kind::Safe, tr!("legend-safe")),
        (Kind::Forced, tr!("legend-forced")),
        (Kind::Needless, tr!("legend-needless")),
        (Kind::Mine, tr!("legend-mine")),
    ];
    let width = |name: &String| {
        painter.layout_no_wrap(name.clone(), regular(12.0), palette.quiet).size().x + 27.0
    };
    // Where room is short, the plain bars go unexplained first.
    let fits = |skipped: &usize| {
        entries[*skipped..].iter().map(|(_, name)| width(name)).sum::<f32>() <= rect.width()
    };
    let mut at = rect.left_center() + vec2(5.0, 0.0);
    for (kind, name) in &entries[[0, 1].into_iter().find(fits).unwrap_or(entries.len())..] {
        if *kind == Kind::Safe {
            let bar = Rect::from_center_size(at, vec2(6.0, 9.0));
            painter.rect_filled(bar, 2.0, kind.colour(palette));
        }
        kind.paint_mark(painter, at, palette);
        painter.text(at + vec2(9.0, 0.0), Align2::LEFT_CENTER, name, regular(12.0), palette.quiet);
        at.x += width(name);
    }
    let odds = painter.layout_no_wrap(tr!("legend-odds"), regular(12.0), palette.quiet);
    if at.x + odds.size().x + 16.0 <= rect.right() {
        painter.galley(at - vec2(0.0, odds.size().y / 2.0), odds, palette.quiet);
    }
}
