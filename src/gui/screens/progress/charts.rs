//! Shows the statistics for one board as tiles, a bar of losses and plots.

use egui::{Align2, Role, Sense, TextStyle, Ui, WidgetInfo, vec2};
use egui_plot::{AxisHints, GridInput, GridMark, HoverPosition, Line, Plot, Points};

use crate::gui::theme::{Palette, bold, regular, semibold};
use crate::gui::widgets::{self, CARD_RADIUS};
use crate::stats::Statistics;
use crate::text::{self, tr};

/// Plotting more points than this is unreadable and slow.
const MOST_POINTS: usize = 600;

pub fn show(ui: &mut Ui, figures: &Statistics) {
    // These statistics exclude daily boards, so skip them if there are no other games.
    if figures.games > figures.dailies {
        tiles(ui, figures);
    }
    if figures.forfeits > 0 {
        widgets::note(ui, tr!("stat-forfeits", count = figures.forfeits));
    }
    if figures.dailies > 0 {
        widgets::note(ui, tr!("stat-dailies", count = figures.dailies, won = figures.dailies_won));
    }
    if figures.practice > 0 {
        widgets::note(ui, tr!("stat-practice", count = figures.practice));
    }
    if figures.forced_losses + figures.mistakes > 0 {
        widgets::titled_card(ui, tr!("losses"), |ui| losses(ui, figures));
    }
    if figures.wins.len() > 1 {
        let numbered =
            || figures.wins.iter().zip(1_u32..).map(|(win, number)| (f64::from(number), win));
        let times: Vec<_> = numbered().map(|(number, win)| [number, win.0]).collect();
        let speeds: Vec<_> =
            numbered().filter_map(|(number, win)| Some([number, win.1?])).collect();
        let plots = [(tr!("plot-time"), times), (tr!("plot-speed"), speeds)];
        for row in plots.chunks(if ui.available_width() < 600.0 { 1 } else { 2 }) {
            ui.columns(row.len(), |columns| {
                for (ui, (title, points)) in columns.iter_mut().zip(row) {
                    widgets::titled_card(ui, title.clone(), |ui| plot(ui, title, points));
                }
            });
        }
    }
}

fn tiles(ui: &mut Ui, figures: &Statistics) {
    let tiles = [
        (tr!("stat-games"), Some(text::whole(figures.games))),
        (tr!("stat-win-rate"), figures.win_rate().map(text::percent)),
        (tr!("stat-streak"), Some(text::whole(figures.streak))),
        (tr!("stat-best-streak"), Some(text::whole(figures.best_streak))),
        (
            if figures.best_paused {
                tr!("time-paused", time = tr!("stat-best"))
            } else {
                tr!("stat-best")
            },
            figures.best_ms.map(text::exact_time),
        ),
        (tr!("stat-median"), figures.median_ms.map(text::exact_time)),
    ];
    let known =
        tiles.iter().filter_map(|(name, value)| Some(format!("{name}: {}", value.as_ref()?)));
    widgets::speech::narrate(ui, known.collect::<Vec<_>>().join(&tr!("list-comma")));
    let (palette, across) = (Palette::of(ui), if ui.available_width() < 460.0 { 2 } else { 3 });
    for row in tiles.chunks(across) {
        ui.columns(across, |columns| {
            for (ui, (name, value)) in columns.iter_mut().zip(row) {
                let value = value.as_deref().unwrap_or("–");
                let rect =
                    widgets::block(ui, 62.0, Role::Label, || format!("{name}: {value}")).rect;
                let (painter, inner) = (ui.painter(), rect.shrink2(vec2(12.0, 10.0)));
                widgets::card(ui, rect, CARD_RADIUS, palette.line);
                let (top, bottom) = (inner.left_top(), inner.left_bottom());
                painter.text(top, Align2::LEFT_TOP, name, semibold(12.5), palette.quiet);
                painter.text(bottom, Align2::LEFT_BOTTOM, value, bold(20.0), palette.text);
            }
        });
    }
}

fn losses(ui: &mut Ui, figures: &Statistics) {
    let (palette, (_, track)) =
        (Palette::of(ui), ui.allocate_space(vec2(ui.available_width(), 10.0)));
    let forced = figures.forced_losses as f32 / (figures.forced_losses + figures.mistakes) as f32;
    widgets::bar(ui, track, [(forced, palette.accent), (1.0 - forced, palette.warning)]);
    let (forced, mistakes) = (
        tr!("losses-forced", count = figures.forced_losses),
        tr!("losses-mistakes", count = figures.mistakes),
    );
    widgets::split_row(
        ui,
        |ui| _ = widgets::paragraph(ui, forced, 13.0, palette.accent),
        |ui| ui.add(widgets::text(mistakes, regular(13.0), palette.warning)),
    );
}

fn plot(ui: &mut Ui, title: &str, points: &[[f64; 2]]) {
    let palette = Palette::of(ui);
    let stride = points.len().div_ceil(MOST_POINTS).max(1);
    let shown: Vec<[f64; 2]> = points.iter().step_by(stride).copied().collect();
    let (trend, radius) = (trend(&shown), if shown.len() > 60 { 1.8 } else { 3.0 });
    ui.visuals_mut().override_text_color = Some(palette.quiet);
    ui.style_mut().text_styles.insert(TextStyle::Body, regular(12.0));
    let response = Plot::new(title)
        .height(150.0)
        .include_y(0.0)
        .sense(Sense::hover())
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_background(false)
        .show_crosshair(false)
        .show_grid([false, true])
        .grid_color(palette.line)
        .grid_spacing(4.0..=16.0)
        .x_grid_spacer(|axis| {
            // Wins are numbered from 1, so there's no tick at 0.
            round_marks(axis, 1.0).into_iter().filter(|mark| mark.value > 0.0).collect()
        })
        .y_grid_spacer(|axis| round_marks(axis, 0.01))
        .custom_x_axes(vec![AxisHints::new_x().label_spacing(0.0..=1.0).formatter(mark_name)])
        .custom_y_axes(vec![
            AxisHints::new_y().label_spacing(0.0..=1.0).min_thickness(30.0).formatter(mark_name),
        ])
        .label_formatter(|hover| match hover {
            HoverPosition::NearDataPoint { position, .. } => Some(tr!(
                "plot-point",
                number = (position.x as u64),
                value = text::decimal(position.y, 2)
            )),
            _ => None,
        })
        .show(ui, |plot| {
            plot.points(Points::new("", shown).radius(radius).color(palette.muted));
            plot.line(Line::new("", trend).width(2.5).color(palette.accent).allow_hover(false));
        });
    response.response.widget_info(|| WidgetInfo::labeled(Role::Image, true, title));
    ui.vertical_centered(|ui| widgets::small_print(ui, tr!("plot-wins")));
}

/// Returns a few axis ticks, spaced at 1, 2 or 5 times a power of ten.
fn round_marks(GridInput { bounds: (low, high), .. }: GridInput, least_step: f64) -> Vec<GridMark> {
    let rough = ((high - low) / 5.0).max(least_step);
    let power = 10_f64.powf(rough.log10().floor());
    let step_size =
        power * [1.0, 2.0, 5.0].into_iter().find(|factor| factor * power >= rough).unwrap_or(10.0);
    let multiples = (low / step_size).ceil() as i64..=(high / step_size).floor() as i64;
    multiples.map(|multiple| GridMark { value: multiple as f64 * step_size, step_size }).collect()
}

fn mark_name(mark: GridMark, _: &std::ops::RangeInclusive<f64>) -> String {
    text::decimal(mark.value, (-mark.step_size.log10()).ceil().max(0.0) as usize)
}

/// The smoothing bandwidth as a fraction of all the wins. It's never less than `LEAST_REACH` wins.
const REACH: f64 = 0.15;
const LEAST_REACH: f64 = 3.0;
const STEPS: u32 = 60;

/// Computes a trend line by Gaussian kernel smoothing. Each point on the line is a mean of
/// `points`, weighted so that the nearest ones count most. `points` must be sorted by x.
fn trend(points: &[[f64; 2]]) -> Vec<[f64; 2]> {
    let &[[first, _], .., [last, _]] = points else { return Vec::new() };
    let reach = (REACH * (last - first)).max(LEAST_REACH);
    let at = |step| {
        let x = first + (last - first) * f64::from(step) / f64::from(STEPS);
        let weight = |point: &[f64; 2]| (-((point[0] - x) / reach).powi(2)).exp();
        let sum: f64 = points.iter().map(|point| weight(point) * point[1]).sum();
        [x, sum / points.iter().map(weight).sum::<f64>()]
    };
    (0..=STEPS).map(at).collect()
}

#[test]
fn the_trend_falls_smoothly_when_times_fall_unevenly() {
    let times: Vec<_> =
        (1..=20).map(|win| [f64::from(win), f64::from(60 - 2 * win + win % 2 * 15)]).collect();
    let trend = trend(&times);
    assert!(trend.is_sorted_by(|earlier, later| earlier[1] > later[1]), "{trend:?}");
    assert!(trend[0][1] > 60.0 && trend[trend.len() - 1][1] < 35.0, "{trend:?}");
}
