//! The foot of the review: the transport, the timeline, its legend and the game's figures.

use egui::{Align, Layout, Rect, Ui, vec2};

use super::tab::{Tab, Transport, Viewed};
use crate::gui::command::{Command, ReviewCommand};
use crate::gui::layout::ScreenLayout;
use crate::gui::theme::{Palette, regular};
use crate::gui::widgets::{self, Icon};
use crate::text::{self, tr};

const TRANSPORT_HEIGHT: f32 = 38.0;
const LINE_HEIGHT: f32 = 18.0;
pub const BOTTOM_MARGIN: f32 = 12.0;
/// From this width the legend and the figures share a line.
const WIDE: f32 = 800.0;
/// In quarters of the real speed.
const SPEEDS: [u8; 6] = [1, 2, 4, 8, 16, 32];

pub struct Footer<'a> {
    pub viewed: Viewed<'a>,
    pub tab: &'a dyn Tab,
    pub speed: u8,
    pub commands: &'a mut Vec<Command>,
}

impl Footer<'_> {
    /// Shows it in this `part` of the window.
    pub fn show(&mut self, ui: &mut Ui, part: Rect) {
        let (ScreenLayout { footer: rect, narrow, .. }, lines_height) =
            (layout(part), lines_height(part));
        let playback = self.viewed.playback;
        let (rows, lines) = rect.split_top_bottom_at_y(rect.bottom() - lines_height);
        let transport = rows.with_min_y(rows.bottom() - TRANSPORT_HEIGHT);
        let buttons_end = self.transport(&mut widgets::row(ui, "transport", transport));
        let bars = if narrow {
            rows.with_max_y(transport.top())
        } else {
            rows.with_min_x(buttons_end + 12.0)
        };
        let scrubbed = self.tab.timeline(ui, bars, playback);
        self.commands.extend(scrubbed.map(Command::Review));

        let lines = lines.shrink2(vec2(4.0, 0.0)).with_max_y(lines.bottom() - BOTTOM_MARGIN);
        let (first_line, last_line) = (
            lines.with_max_y(lines.top() + LINE_HEIGHT),
            lines.with_min_y(lines.bottom() - LINE_HEIGHT),
        );
        let along =
            if first_line == last_line { Layout::right_to_left } else { Layout::left_to_right };
        let figures = text::figures(&playback.summary);
        let figures = widgets::text(figures, regular(12.0), Palette::of(ui).quiet);
        let figures =
            widgets::region(ui, "figures", last_line, along(Align::Center)).add(figures.truncate());
        widgets::tooltip(&figures, || tr!("figures-explained"));
        let end = if first_line == last_line { figures.rect.left() } else { first_line.right() };
        self.tab.legend(ui, first_line.with_max_x(end), playback);
    }

    /// Returns where its buttons end.
    fn transport(&mut self, ui: &mut Ui) -> f32 {
        let Transport { running, current, count, notable } = self.tab.transport(self.viewed);
        let (icon, name) =
            if running { (Icon::Pause, tr!("pause")) } else { (Icon::Play, tr!("play")) };
        let next = (current < count).then_some(current + 1);
        let buttons = [
            (icon, name, Some(ReviewCommand::PlayOrPause)),
            (Icon::Previous, tr!("previous-move"), current.checked_sub(1).map(ReviewCommand::To)),
            (Icon::Next, tr!("next-move"), next.map(ReviewCommand::To)),
            (Icon::Alert, notable.0, notable.1.map(ReviewCommand::To)),
        ];
        ui.spacing_mut().item_spacing.x = 0.0;
        for (icon, name, step) in buttons {
            let clicked = ui
                .add_enabled(step.is_some(), |ui: &mut Ui| widgets::icon_button(ui, icon, name))
                .clicked();
            self.commands.extend(step.filter(|_| clicked).map(Command::Review));
        }
        ui.add_space(6.0);
        let label = |speed: u8| {
            text::decimal(f64::from(speed) / 4.0, 2_usize.saturating_sub(speed.ilog2() as usize))
                + "×"
        };
        let speeds = SPEEDS.map(|speed| (speed, label(speed)));
        let speed = widgets::drop_down(ui, &tr!("speed"), &speeds, self.speed);
        self.commands.extend(speed.map(ReviewCommand::Speed).map(Command::Review));
        ui.min_rect().right()
    }
}

pub fn layout(part: Rect) -> ScreenLayout {
    let rows = TRANSPORT_HEIGHT * if ScreenLayout::new(part, 0.0).narrow { 2.0 } else { 1.0 };
    ScreenLayout::new(part, rows + lines_height(part))
}

/// Of the legend and the figures.
fn lines_height(part: Rect) -> f32 {
    BOTTOM_MARGIN + LINE_HEIGHT * if part.width() < WIDE { 2.0 } else { 1.0 }
}
