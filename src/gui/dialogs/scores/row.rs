//! A record's row, and the headings above the rows.

use egui::{Align, Id, Layout, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};

use crate::gui::theme::{Palette, regular, semibold};
use crate::gui::widgets::{self, CONTROL_HEIGHT, Icon, RADIUS, speech};
use crate::store::{Column, Measure, Score};
use crate::text::{self, tr};

pub const HEIGHT: f32 = 36.0;

pub struct Row<'a> {
    pub rect: Rect,
    pub index: usize,
    pub score: &'a Score,
    /// `None` in the plain table of times.
    pub measure: Option<Measure>,
    pub is_latest: bool,
    pub has_replay: bool,
}

/// Where the cells of a row go.
struct Cells {
    place: Rect,
    name: Rect,
    /// From the left. Those that there is no room for are left out.
    columns: Vec<(Column, Rect)>,
    /// The one that the rows are ranked by.
    main: Column,
    watch: Rect,
}

impl Cells {
    fn new(rect: Rect, measure: Option<Measure>, paused: bool) -> Self {
        use Column::{Bbbv, Date, Efficiency, Speed, Time};
        let (all, narrow): (&[Column], usize) = match measure {
            None => (&[Time, Date], 1),
            Some(Measure::Time) => (&[Time, Bbbv, Date], 2),
            Some(Measure::Speed) => (&[Speed, Time, Date], 2),
            Some(Measure::Efficiency) => (&[Efficiency, Time, Date], 2),
            Some(Measure::TimeAtEachBbbv) => (&[Time, Speed, Date], 2),
        };
        let shown = if rect.width() < 400.0 { &all[..narrow] } else { all };
        let (rect, watch) = rect.split_left_right_at_x(rect.right() - CONTROL_HEIGHT);
        let place_width = if measure == Some(Measure::TimeAtEachBbbv) { 36.0 } else { 28.0 };
        let (place, mut name) =
            rect.shrink2(vec2(8.0, 0.0)).split_left_right_at_x(rect.left() + place_width);
        let mut columns = Vec::new();
        for &column in shown.iter().rev() {
            let width = match column {
                Date => 104.0,
                Time if measure.is_none() && rect.width() >= 300.0 => 92.0,
                Time => 78.0,
                Efficiency => 60.0,
                Bbbv | Speed => 46.0,
            };
            // Only a first column can grow without moving another.
            let mark = if column == Time && column == all[0] && paused { 16.0 } else { 0.0 };
            let (rest, cell) = name.split_left_right_at_x(name.right() - width - mark);
            columns.insert(0, (column, cell));
            name = rest;
        }
        Self { place, name, columns, main: all[0], watch }
    }
}

pub fn headings(ui: &mut Ui, measure: Measure) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 22.0));
    let Cells { place, columns, .. } = Cells::new(rect, Some(measure), false);
    let first = (measure == Measure::TimeAtEachBbbv).then_some((Column::Bbbv, place));
    for (column, cell) in first.into_iter().chain(columns) {
        let (at, align) = (cell.right_center(), egui::Align2::RIGHT_CENTER);
        ui.painter().text(at, align, text::column(column), semibold(11.5), Palette::of(ui).quiet);
    }
}

impl Row<'_> {
    /// `name` fills the name's cell. Returns whether the replay was asked for.
    pub fn show(&self, ui: &mut Ui, name: impl FnOnce(&mut Ui)) -> bool {
        let &Self { rect, index, score, measure, .. } = self;
        let (palette, cells) = (Palette::of(ui), Cells::new(rect, measure, score.paused));
        let place = match (measure, score.bbbv()) {
            (Some(Measure::TimeAtEachBbbv), Some(bbbv)) => bbbv.to_string(),
            _ => (index + 1).to_string(),
        };
        let row = self.background(ui);
        // By the game, and not by the order of drawing, which scrolling changes.
        let mut cell = |name: &str, rect: Rect, layout| {
            let builder = egui::UiBuilder::new().scope_id(Id::unique((name, score.game)));
            ui.new_child(builder.max_rect(rect).layout(layout))
        };
        let (from_left, from_right) =
            (Layout::left_to_right(Align::Center), Layout::right_to_left(Align::Center));
        let place = widgets::text(place, semibold(13.0), palette.quiet);
        speech::hide(&cell("place", cells.place, from_right).add(place.extend()));
        let indent = if self.is_latest { 6.0 } else { 15.0 };
        name(&mut cell("name", cells.name.with_min_x(cells.name.left() + indent), from_left));
        let has_date = cells.columns.iter().any(|&(column, _)| column == Column::Date);
        for (column, rect) in cells.columns {
            let (font, ink) = match column == cells.main {
                true => (semibold(14.0), palette.text),
                false => (regular(12.5), palette.quiet),
            };
            let ui = &mut cell(&format!("{column:?}"), rect, from_right);
            let label = ui.add(widgets::text(figure(score, column), font, ink).extend());
            speech::hide(&label);
            if column == Column::Time && score.paused {
                ui.spacing_mut().item_spacing.x = 4.0;
                widgets::pause_mark(ui);
            }
            if !has_date {
                widgets::tooltip(&label, || text::date(score.date));
            }
        }
        let mut button = || {
            let name = tr!("watch", game = self.spoken());
            widgets::icon_button(&mut cell("watch", cells.watch, from_left), Icon::Next, name)
        };
        self.has_replay && (button().clicked() || row.clicked())
    }

    fn background(&self, ui: &Ui) -> Response {
        let (palette, rect) = (Palette::of(ui), self.rect);
        // The whole row is for the pointer. Keys and screen readers have its button, if it has one.
        let sense = if self.has_replay { Sense::CLICK } else { Sense::focusable_noninteractive() };
        let row = ui.interact(rect, Id::unique(("score", self.score.game)), sense);
        row.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, self.spoken()));
        if self.has_replay {
            ui.painter().rect_filled(rect, RADIUS, palette.touched(palette.card, &row));
        }
        if self.is_latest {
            let fill = palette.card.lerp_to_gamma(palette.accent, 0.14);
            ui.painter().rect_filled(rect, RADIUS, fill);
        } else if self.index > 0 {
            ui.painter().hline(rect.x_range(), rect.top(), (1.0, palette.line));
        }
        widgets::focus_ring(ui, &row, RADIUS);
        row
    }

    /// All that the row shows, beginning with the figure that it is listed for.
    fn spoken(&self) -> String {
        let column = self.measure.and_then(|measure| match measure {
            Measure::Time => None,
            Measure::Speed => Some(Column::Speed),
            Measure::Efficiency => Some(Column::Efficiency),
            Measure::TimeAtEachBbbv => Some(Column::Bbbv),
        });
        let named = |column| format!("{} {}", text::column(column), figure(self.score, column));
        let time = text::game_time(self.score.time_ms, self.score.paused);
        let rank = (column != Some(Column::Bbbv)).then(|| tr!("rank", place = (self.index + 1)));
        let who = [text::player(&self.score.name), text::date(self.score.date)];
        let parts = column.map(named).into_iter().chain([time]).chain(rank).chain(who);
        parts.collect::<Vec<_>>().join(&tr!("list-comma"))
    }
}

fn figure(score: &Score, column: Column) -> String {
    match column {
        Column::Date => text::date(score.date),
        Column::Time => text::exact_time(score.time_ms),
        Column::Bbbv => score.bbbv().map_or_else(|| "–".to_owned(), text::whole),
        Column::Speed => text::speed_cell(score.stats().and_then(|it| it.speed())),
        Column::Efficiency => text::efficiency_cell(score.stats().and_then(|it| it.efficiency())),
    }
}
