//! A list of moves in the review's side panel.

use egui::text::LayoutJob;
use egui::{Align2, Color32, FontId, Id, Rect, Role, Ui, pos2};

use super::timeline::Mark;
use crate::gui::theme::{Palette, regular, semibold};
use crate::gui::widgets::{self, ListRow};
use crate::replay::MomentKind;
use crate::text::{self, TitledText};

const ROW_HEIGHT: f32 = 64.0;

#[derive(Default)]
pub struct MoveList {
    /// The selected row that was last scrolled into view.
    pub followed: Option<usize>,
}

impl MoveList {
    /// Fills `rect` with the rows, and returns the one that was clicked.
    pub fn scrolling(&mut self, ui: &mut Ui, rect: Rect, rows: Rows<'_>) -> Option<usize> {
        widgets::scrolling(ui, Id::unique("moves"), rect, |ui| self.show(ui, rows))
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        Rows { count, selected, longest_ms, row }: Rows<'_>,
    ) -> Option<usize> {
        let (is_new, mut clicked) =
            (std::mem::replace(&mut self.followed, selected) != selected, None);
        widgets::list(ui, count, ROW_HEIGHT, selected, |ui, index, rect| {
            let is_selected = selected == Some(index);
            if is_selected && is_new {
                widgets::scroll_to(ui, rect);
            }
            let place = ListRow { is_selected, ..ListRow::new(rect, Id::unique(("move", index))) };
            clicked = clicked.or(row(index).show(ui, place, longest_ms).then_some(index));
        });
        clicked
    }
}

pub struct Rows<'a> {
    pub count: usize,
    pub selected: Option<usize>,
    /// The latest possible timestamp, which sets the width of the time column.
    pub longest_ms: u64,
    pub row: &'a dyn Fn(usize) -> Row,
}

/// A move in a list.
pub struct Row {
    pub time_ms: u64,
    pub said: TitledText,
    /// The kind of moment, which decides the symbol beside the row.
    pub kind: Option<MomentKind>,
}

impl Row {
    /// Draws the row, and returns whether it was clicked.
    fn show(self, ui: &Ui, place: ListRow, longest_ms: u64) -> bool {
        let (Self { time_ms, said, kind }, rect) = (self, place.rect);
        let (palette, painter, time) = (Palette::of(ui), ui.painter(), text::clock(time_ms));
        let name = TitledText { title: time.clone(), body: said.in_one_line() }.in_one_line();
        let response = place.show(ui, Role::Button, || name.clone());
        ui.accesskit_node_builder(place.id, |node| node.set_toggled(place.is_selected.into()));
        let quiet = if place.is_selected { palette.quiet_in_well() } else { palette.quiet };

        // Measure with zeros, so that the width depends only on the number of digits.
        let longest = text::clock(longest_ms).replace(|symbol: char| symbol != ':', "0");
        let mark =
            rect.left() + widgets::measure(ui, &longest, regular(12.0), f32::INFINITY).x + 20.0;
        let left = mark + if kind.is_some() { 11.0 } else { 0.0 };
        let laid = |words: String, font: FontId, ink: Color32, most_rows: usize| {
            let mut job = LayoutJob::simple(words, font, ink, rect.right() - left - 7.0);
            job.wrap.max_rows = most_rows;
            painter.layout_job(job)
        };
        let title = laid(said.title, semibold(13.0), palette.text, 1);
        let body = laid(said.body, regular(12.0), quiet, 2);
        if title.elided || body.elided {
            widgets::tooltip(&response, || name);
        }
        let top = (rect.center().y - (title.size().y + 1.0 + body.size().y) / 2.0).round();
        let line = top + title.size().y / 2.0;
        painter.text(
            pos2(rect.left() + 10.0, line),
            Align2::LEFT_CENTER,
            time,
            regular(12.0),
            quiet,
        );
        let mark = pos2(mark, line);
        match kind {
            None => {}
            Some(MomentKind::LongestPause) => drop(painter.circle_stroke(mark, 3.0, (1.5, quiet))),
            Some(MomentKind::ForcedGuess) => _ = Mark::Forced.paint_symbol(ui, mark),
            Some(MomentKind::NeedlessGuess) => _ = Mark::Mistake.paint_symbol(ui, mark),
            Some(MomentKind::Mine) => _ = Mark::Mine.paint_symbol(ui, mark),
        }
        painter.galley(pos2(left, top + title.size().y + 1.0), body, quiet);
        painter.galley(pos2(left, top), title, palette.text);
        response.clicked()
    }
}
