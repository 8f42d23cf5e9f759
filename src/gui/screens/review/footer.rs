//! The foot of the review: the transport, the timeline, its legend and the game's figures.

use egui::{Align, Layout, Rect, Ui, vec2};

use super::tab::{Tab, Transport};
use crate::gui::bindings::ReviewAction;
use crate::gui::layout::PageLayout;
use crate::gui::screen::Host;
use crate::gui::theme::{Palette, regular};
use crate::gui::widgets::{self, Icon};
use crate::session::Playback;
use crate::text::{self, tr};

const TRANSPORT_HEIGHT: f32 = 38.0;
const LINE_HEIGHT: f32 = 18.0;
pub const BOTTOM_MARGIN: f32 = 12.0;
/// From this width the legend and the figures share a line.
const WIDE: f32 = 800.0;
/// In quarters of the real speed.
const SPEEDS: [u8; 6] = [1, 2, 4, 8, 16, 32];

/// Draws it in this `part` of the window. Returns the speed, if the player has changed it.
pub fn show(
    ui: &mut Ui,
    part: Rect,
    tab: &dyn Tab,
    playback: &Playback,
    host: &mut Host<'_>,
) -> Option<u8> {
    let (PageLayout { footer: rect, narrow, .. }, lines_height) =
        (layout(part), lines_height(part));
    let (rows, lines) = rect.split_top_bottom_at_y(rect.bottom() - lines_height);
    let transport = rows.with_min_y(rows.bottom() - TRANSPORT_HEIGHT);
    let row = &mut widgets::row(ui, "transport", transport);
    host.send_any(buttons(row, tab.transport(playback)));
    let label = |speed: u8| {
        text::decimal(f64::from(speed) / 4.0, 2_usize.saturating_sub(speed.ilog2() as usize))
    };
    let speed = widgets::drop_down(
        row,
        &tr!("speed"),
        &SPEEDS.map(|it| (it, label(it) + "×")),
        playback.speed(),
    );
    let bars = if narrow {
        rows.with_max_y(transport.top())
    } else {
        rows.with_min_x(row.min_rect().right() + 12.0)
    };
    host.send_any(tab.timeline(ui, bars, playback).map(ReviewAction::To));

    let lines = lines.shrink2(vec2(4.0, 0.0)).with_max_y(lines.bottom() - BOTTOM_MARGIN);
    let (first_line, last_line) = (
        lines.with_max_y(lines.top() + LINE_HEIGHT),
        lines.with_min_y(lines.bottom() - LINE_HEIGHT),
    );
    let along = if first_line == last_line { Layout::right_to_left } else { Layout::left_to_right };
    let figures = text::figures(&playback.summary);
    let figures = widgets::text(figures, regular(12.0), Palette::of(ui).quiet);
    let figures =
        widgets::region(ui, "figures", last_line, along(Align::Center)).add(figures.truncate());
    widgets::tooltip(&figures, || tr!("figures-explained"));
    let end = if first_line == last_line { figures.rect.left() } else { first_line.right() };
    tab.legend(ui, first_line.with_max_x(end), playback);
    speed
}

fn buttons(
    ui: &mut Ui,
    Transport { running, current, count, notable }: Transport,
) -> Option<ReviewAction> {
    let (icon, name) =
        if running { (Icon::Pause, tr!("pause")) } else { (Icon::Play, tr!("play")) };
    let next = (current < count).then_some(current + 1);
    let buttons = [
        (icon, name, Some(ReviewAction::PlayOrPause)),
        (Icon::Previous, tr!("previous-move"), current.checked_sub(1).map(ReviewAction::To)),
        (Icon::Next, tr!("next-move"), next.map(ReviewAction::To)),
        (Icon::Alert, notable.0, notable.1.map(ReviewAction::To)),
    ];
    ui.spacing_mut().item_spacing.x = 0.0;
    let clicked = buttons.map(|(icon, name, step)| {
        let button =
            ui.add_enabled(step.is_some(), |ui: &mut Ui| widgets::icon_button(ui, icon, name));
        step.filter(|_| button.clicked())
    });
    ui.add_space(6.0);
    clicked.into_iter().flatten().next()
}

pub fn layout(part: Rect) -> PageLayout {
    let rows = TRANSPORT_HEIGHT * if PageLayout::new(part, 0.0).narrow { 2.0 } else { 1.0 };
    PageLayout::new(part, rows + lines_height(part))
}

/// Of the legend and the figures.
fn lines_height(part: Rect) -> f32 {
    BOTTOM_MARGIN + LINE_HEIGHT * if part.width() < WIDE { 2.0 } else { 1.0 }
}
