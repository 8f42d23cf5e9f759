//! The player's puzzle rating, and the ways into the puzzles.

use std::time::Duration;

use egui::{
    Align, Align2, Id, Layout, Rect, Role, Sense, Shape, Ui, WidgetInfo, pos2, remap, vec2,
};
use jiff::{SignedDuration, Timestamp};

use super::card;
use crate::gui::command::Command;
use crate::gui::theme::{Palette, bold, semibold};
use crate::gui::widgets::{self, Button};
use crate::puzzles::Wanted;
use crate::session::{Job, OwnPuzzles, Session};
use crate::store::{Profile, SavedPuzzles, StoreError};
use crate::text::{self, tr};

const WEEK: SignedDuration = SignedDuration::from_hours(7 * 24);
const MOST_POINTS: usize = 60;
/// The least and the most that the chart takes of the card's width.
const CHART_WIDTH: [f32; 2] = [60.0, 240.0];

pub struct RatingCard {
    reading: Job<Result<SavedPuzzles, StoreError>>,
    /// Apart, since it may have to judge games.
    counting: Job<Result<OwnPuzzles, StoreError>>,
    saved: Option<Result<SavedPuzzles, StoreError>>,
    own: Option<usize>,
}

impl RatingCard {
    pub fn new(session: &Session) -> Self {
        Self {
            reading: session.read(|dir| dir.read()),
            counting: session.read(|dir| OwnPuzzles::find(&dir)),
            saved: None,
            own: None,
        }
    }

    pub fn work(&mut self, profile: &mut Profile, timeout: Duration) {
        self.saved = self.saved.take().or_else(|| self.reading.finished(timeout));
        // The puzzles' own screen tells of an error in reading the games.
        if let Some(Ok(own)) = self.counting.finished(Duration::ZERO) {
            self.own = Some(own.count);
            own.store(profile);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        card::show(ui, tr!("puzzles"), |ui| {
            let saved = self.saved.as_ref().and_then(|saved| saved.as_ref().ok());
            let (top, right) = (ui.min_rect().top(), ui.max_rect().right());
            let figures = figures(ui, saved);
            let buttons = ui.horizontal_wrapped(|ui| {
                let next = ui.add(Button::primary(tr!("puzzles-next")));
                commands.extend(next.clicked().then_some(Command::Puzzles(Wanted::Rated)));
                let own = self.own.filter(|&count| count > 0);
                let own =
                    own.map(|count| ui.add(Button::plain(tr!("puzzles-own-count", count = count))));
                let is_clicked = own.is_some_and(|own| own.clicked());
                commands.extend(is_clicked.then_some(Command::Puzzles(Wanted::Own)));
                ui.min_rect()
            });
            match &self.saved {
                Some(Err(error)) => widgets::note(ui, text::store_error(error)),
                _ => widgets::paragraph(ui, tr!("puzzles-estimate"), 12.0, Palette::of(ui).quiet),
            };
            // Beside the buttons if they leave it room, and else beside the figures alone.
            let beside = |taken: Rect| {
                let left = (taken.right() + 20.0).max(right - CHART_WIDTH[1]);
                Rect::from_min_max(pos2(left, top + 6.0), pos2(right - 3.0, taken.bottom() - 4.0))
            };
            let place = Some(beside(figures.union(buttons.inner)))
                .filter(|place| place.width() >= 2.0 * CHART_WIDTH[0])
                .unwrap_or(beside(figures));
            if let Some(saved) = saved.filter(|_| place.width() >= CHART_WIDTH[0]) {
                chart(ui, place, &saved.ratings());
            }
        });
    }
}

/// The rating and its change. They take their room before they are read, so that nothing jumps.
fn figures(ui: &mut Ui, saved: Option<&SavedPuzzles>) -> Rect {
    let (palette, (_, rect)) =
        (Palette::of(ui), ui.allocate_space(vec2(ui.available_width(), 38.0)));
    let row = &mut widgets::region(ui, "rating", rect, Layout::left_to_right(Align::Center));
    if let Some(saved) = saved {
        let points = saved.rating().points().to_string();
        let name = format!("{} {points}", tr!("puzzles-rating"));
        row.add(widgets::text(points, bold(32.0), palette.text))
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
        if let Some(change) = saved.change_since(Timestamp::now() - WEEK) {
            let words = tr!("puzzles-week", change = text::signed(change.into()));
            let ink = if change > 0 { palette.safe } else { palette.quiet };
            row.add(widgets::text(words, semibold(13.0), ink).truncate());
        } else {
            // Only painted: a screen reader has it in the figure's name.
            let (place, words) = (row.cursor().left_center(), tr!("puzzles-rating"));
            let painted = row.painter().text(
                place,
                Align2::LEFT_CENTER,
                words,
                semibold(13.0),
                palette.quiet,
            );
            row.advance_cursor_after_rect(painted);
        }
    }
    rect.with_max_x(row.min_rect().right())
}

fn chart(ui: &Ui, rect: Rect, ratings: &[i32]) {
    let shown = &ratings[ratings.len().saturating_sub(MOST_POINTS)..];
    let &[first, .., last] = shown else { return };
    let (low, high) =
        shown.iter().fold((first, first), |(low, high), &at| (low.min(at), high.max(at)));
    let point = |(index, &rating): (usize, &i32)| {
        let x = remap(index as f32, 0.0..=(shown.len() - 1) as f32, rect.x_range());
        pos2(
            x,
            remap(rating as f32, (low - 5) as f32..=(high + 5) as f32, rect.bottom()..=rect.top()),
        )
    };
    let (points, ink): (Vec<_>, _) =
        (shown.iter().enumerate().map(point).collect(), Palette::of(ui).accent);
    ui.painter().circle_filled(points[points.len() - 1], 3.0, ink);
    ui.painter().add(Shape::line(points, (2.0, ink)));
    let name = || tr!("puzzles-chart", first = first, last = last);
    let response = ui.interact(rect, Id::unique("rating chart"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));
    widgets::tooltip(&response, name);
}
