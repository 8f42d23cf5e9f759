//! A game's row, and the headings above the rows.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, FontId, Pos2, Rect, Sense, Ui, pos2, vec2};

use crate::gui::theme::{Palette, regular, semibold};
use crate::gui::widgets;
use crate::store::{Column, Order, Played};
use crate::text::{self, FIGURE_GAP, tr};

pub const HEIGHT: f32 = 48.0;
/// Under this width the time has one other figure beneath it, and there are no headings.
pub const NARROW: f32 = 520.0;
/// From the right, with their widths.
const FIGURES: [(Column, f32); 4] =
    [(Column::Efficiency, 76.0), (Column::Speed, 60.0), (Column::Bbbv, 52.0), (Column::Time, 84.0)];

pub fn arrow(order: Order) -> &'static str {
    if order.ascending { "↑" } else { "↓" }
}

/// The date's cell is the rest of the row.
fn cells(rect: Rect) -> impl Iterator<Item = (Column, Rect)> {
    let mut rest = inner(rect);
    FIGURES.into_iter().chain([(Column::Date, f32::INFINITY)]).map(move |(column, width)| {
        let cell = rest.with_min_x(rest.left().max(rest.right() - width));
        rest.max.x = cell.left();
        (column, cell)
    })
}

fn inner(rect: Rect) -> Rect {
    rect.with_min_x(rect.left() + 8.0).with_max_x(rect.right() - 28.0)
}

/// They are for the pointer. Keys and screen readers have the drop-down above them.
pub fn headings(ui: &mut Ui, order: &mut Order) {
    let (palette, (id, rect)) =
        (Palette::of(ui), ui.allocate_space(vec2(ui.available_width(), 24.0)));
    for (column, cell) in cells(rect) {
        let (name, is_chosen) = (text::column(column), order.column == column);
        let response = ui.interact(cell, id.with(column as u8), Sense::CLICK);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::ColumnHeader, true, &name));
        let words = if is_chosen { format!("{name} {}", arrow(*order)) } else { name };
        let ink = if is_chosen || response.hovered() { palette.text } else { palette.quiet };
        let align = if column == Column::Date { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
        ui.painter().text(align.pos_in_rect(&cell), align, words, semibold(11.5), ink);
        if response.clicked() {
            let reversed = Order { ascending: !order.ascending, ..*order };
            *order = if is_chosen { reversed } else { column.order() };
        }
    }
}

pub fn paint(ui: &Ui, rect: Rect, played: &Played, is_starred: bool, sorted_by: Column) {
    let (palette, painter, inner) = (Palette::of(ui), ui.painter(), inner(rect));
    let ink = if played.won { palette.text } else { palette.quiet };
    let (upper, lower) = (rect.center().y - 9.0, rect.center().y + 9.0);
    let time = |at: Pos2| {
        let words = figure(played, Column::Time);
        let mut taken = painter.text(at, Align2::RIGHT_CENTER, words, semibold(14.0), ink);
        if played.stats.paused {
            taken.min.x -= 14.0;
            widgets::paint_pause_mark(ui, taken.left_center() + vec2(5.0, 0.0));
        }
        taken.left()
    };
    let (mut upper_end, mut lower_end) = (inner.right(), inner.right());
    if rect.width() < NARROW {
        upper_end = time(pos2(inner.right(), upper));
        if !matches!(sorted_by, Column::Date | Column::Time) {
            let (at, words) = (pos2(inner.right(), lower), named(played, sorted_by));
            lower_end = painter.text(at, Align2::RIGHT_CENTER, words, regular(12.0), ink).left();
        }
    } else {
        for (column, cell) in cells(rect) {
            let at = cell.right_center();
            match column {
                Column::Date => {}
                Column::Time => [upper_end, lower_end] = [time(at); 2],
                _ => {
                    let font = if column == sorted_by { semibold(13.0) } else { regular(13.0) };
                    painter.text(at, Align2::RIGHT_CENTER, figure(played, column), font, ink);
                }
            }
        }
    }
    let [what, when] = lines(played).map(|line| line.join(FIGURE_GAP));
    let what = if is_starred { format!("★ {what}") } else { what };
    truncated(ui, pos2(inner.left(), upper), upper_end - 10.0, what, regular(13.5), ink);
    truncated(ui, pos2(inner.left(), lower), lower_end - 10.0, when, regular(12.0), palette.quiet);
}

/// All that the row shows, with the figure that the list is sorted by before the rest.
pub fn spoken(played: &Played, is_starred: bool, sorted_by: Column) -> String {
    let mut figures = vec![Column::Bbbv, Column::Speed, Column::Efficiency];
    let first = figures.extract_if(.., |column| *column == sorted_by).next();
    let [what, when] = lines(played);
    let parts = (first.map(|column| named(played, column)).into_iter())
        .chain([text::game_time(played.stats.time_ms, played.stats.paused)])
        .chain(what)
        .chain(when)
        .chain(is_starred.then(|| tr!("games-starred")))
        .chain(figures.into_iter().map(|column| named(played, column)));
    parts.collect::<Vec<_>>().join(&tr!("list-comma"))
}

fn lines(played: &Played) -> [Vec<String>; 2] {
    let player = Some(text::printable(played.player.as_str()));
    let player = player.filter(|name| !text::is_default_name(name));
    let when = [text::date(played.date)].into_iter().chain(player).chain(text::tags(played));
    [vec![text::table(played.table), text::result(played)], when.collect()]
}

fn figure(played: &Played, column: Column) -> String {
    match column {
        Column::Date => text::date(played.date),
        Column::Time => text::exact_time(played.stats.time_ms),
        Column::Bbbv => text::whole(played.stats.bbbv),
        Column::Speed => text::speed_cell(played.stats.speed()),
        Column::Efficiency => text::efficiency_cell(played.stats.efficiency()),
    }
}

fn named(played: &Played, column: Column) -> String {
    format!("{} {}", text::column(column), figure(played, column))
}

fn truncated(ui: &Ui, left: Pos2, right: f32, words: String, font: FontId, ink: Color32) {
    let mut job = LayoutJob::simple_singleline(words, font, ink);
    job.wrap = TextWrapping::truncate_at_width(right - left.x);
    let line = ui.painter().layout_job(job);
    ui.painter().galley(left - vec2(0.0, line.size().y / 2.0), line, ink);
}
