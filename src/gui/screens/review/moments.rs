//! The list of a game's moments. Only the rows in sight are laid out.

use egui::text::LayoutJob;
use egui::{
    Align2, Color32, FontId, Id, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, pos2, vec2,
};

use super::timeline::Kind;
use crate::gui::theme::{Palette, regular, semibold};
use crate::gui::widgets::{self, RADIUS};
use crate::replay::MomentKind;
use crate::session::Playback;
use crate::text::{self, Said};

pub const ROW_HEIGHT: f32 = 64.0;

#[derive(Default)]
pub struct MomentList {
    /// The row that was last scrolled to for being selected.
    followed: Option<usize>,
}

impl MomentList {
    /// Fills `ui`. The moments of the `current` move are selected. Returns the move that was chosen.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        playback: &Playback,
        current: Option<usize>,
    ) -> Option<usize> {
        let moments = &playback.highlights.moments;
        let selected = current.and_then(|current| {
            let after = moments.partition_point(|moment| moment.index <= current);
            after.checked_sub(1).filter(|&row| moments[row].index == current)
        });
        let row = |row: usize| {
            let (moment, opening) = (moments[row], &playback.moves[moments[row].index]);
            Row {
                time_ms: opening.time_ms,
                said: text::moment(moment.kind, opening, &playback.judgements[moment.index]),
                kind: Some(moment.kind),
                is_selected: current == Some(moment.index),
            }
        };
        self.show_rows(ui, playback, moments.len(), selected, row).map(|row| moments[row].index)
    }

    /// Fills `ui` with so many rows, and returns the one that was chosen.
    pub fn show_rows(
        &mut self,
        ui: &mut Ui,
        playback: &Playback,
        count: usize,
        selected: Option<usize>,
        row_at: impl Fn(usize) -> Row,
    ) -> Option<usize> {
        let follow = selected.filter(|_| self.followed != selected);
        self.followed = selected;
        let area =
            ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false);
        let rows = area.show_viewport(ui, |ui, sight| {
            ui.set_height(count as f32 * ROW_HEIGHT);
            let top =
                Rect::from_min_size(ui.max_rect().min, vec2(ui.available_width(), ROW_HEIGHT));
            let place = |row: usize| top.translate(vec2(0.0, row as f32 * ROW_HEIGHT)).shrink(3.0);
            if let Some(row) = follow {
                ui.scroll_to_rect(place(row), None);
            }
            // One more at each end, for Tab to go to.
            let first = ((sight.top() / ROW_HEIGHT) as usize).saturating_sub(1);
            let end = ((sight.bottom() / ROW_HEIGHT) as usize + 2).min(count);
            let mut chosen = None;
            for row in first..end {
                if row_at(row).show(ui, Id::unique(("moment", row)), place(row), playback) {
                    chosen = Some(row);
                }
            }
            chosen
        });
        rows.inner
    }
}

/// A move in a list.
pub struct Row {
    pub time_ms: u64,
    pub said: Said,
    /// What its mark stands for, if it has one.
    pub kind: Option<MomentKind>,
    pub is_selected: bool,
}

impl Row {
    /// Returns whether it was clicked.
    pub fn show(self, ui: &Ui, id: Id, rect: Rect, playback: &Playback) -> bool {
        let Self { time_ms, said, kind, is_selected } = self;
        let (palette, painter) = (Palette::of(ui), ui.painter());
        let time = text::clock(time_ms);
        let name = Said { title: time.clone(), body: said.in_one_line() }.in_one_line();
        let response = ui.interact(rect, id, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        ui.accesskit_node_builder(id, |node| node.set_toggled(is_selected.into()));
        let (fill, quiet) = match is_selected {
            true => (palette.well, palette.quiet_in_well()),
            false => (palette.card, palette.quiet),
        };
        painter.rect_filled(rect, RADIUS, palette.touched(fill, &response));
        widgets::focus_ring(ui, &response, RADIUS);

        // The game's last time is its longest, and every digit is as narrow as a 0.
        let longest =
            text::clock(playback.summary.stats.time_ms).replace(|symbol: char| symbol != ':', "0");
        let mark =
            rect.left() + painter.layout_no_wrap(longest, regular(12.0), quiet).size().x + 17.0;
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
            pos2(rect.left() + 7.0, line),
            Align2::LEFT_CENTER,
            time,
            regular(12.0),
            quiet,
        );
        let mark = pos2(mark, line);
        match kind {
            None => {}
            Some(MomentKind::LongestPause) => drop(painter.circle_stroke(mark, 3.0, (1.5, quiet))),
            Some(MomentKind::ForcedGuess) => Kind::Forced.paint_mark(painter, mark, palette),
            Some(MomentKind::NeedlessGuess) => Kind::Needless.paint_mark(painter, mark, palette),
            Some(MomentKind::Mine) => Kind::Mine.paint_mark(painter, mark, palette),
        }
        painter.galley(pos2(left, top + title.size().y + 1.0), body, quiet);
        painter.galley(pos2(left, top), title, palette.text);
        response.clicked()
    }
}
