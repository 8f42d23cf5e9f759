//! The Logic tab, which shows the game's accuracy and key moments, and offers puzzles on the missed
//! moves.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Direction, Id, Layout, Rect, Role, Sense, Shape, Ui, Vec2, vec2};

use super::move_list::{MoveList, Row, Rows};
use super::tab::Tab;
use crate::gui::bindings::ReviewAction;
use crate::gui::screen::Host;
use crate::gui::screens::lessons::Puzzles;
use crate::gui::theme::{Palette, bold, regular};
use crate::gui::widgets::{self, Button, CONTROL_HEIGHT};
use crate::puzzles::PuzzleRequest;
use crate::session::Playback;
use crate::text::{self, tr};

const RING: f32 = 72.0;
const RING_WIDTH: f32 = 7.0;

#[derive(Default)]
pub struct LogicTab {
    list: MoveList,
}

impl Tab for LogicTab {
    fn name(&self) -> String {
        tr!("tab-logic")
    }

    fn gist(&self, playback: &Playback) -> String {
        let accuracy = playback.is_judged().then_some(playback.highlights.accuracy);
        accuracy.map_or_else(|| tr!("review-judging"), text::accuracy)
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, playback: &Playback, host: &mut Host<'_>) {
        let head = &mut widgets::column(ui, "accuracy", rect.shrink(14.0));
        accuracy(head, playback);
        widgets::heading(head, tr!("moments").to_uppercase());
        if playback.is_judged() && playback.highlights.moments.is_empty() {
            widgets::note(head, tr!("moments-none"));
        }

        let count = playback.missed.len();
        let foot = if count > 0 { CONTROL_HEIGHT + 16.0 } else { 0.0 };
        let below = rect.shrink(4.0).with_min_y(head.min_rect().bottom() + 4.0);
        let (list, foot) = below.split_top_bottom_at_y(below.bottom() - foot);
        let moments = &playback.highlights.moments;
        let selected = playback.resting_on().and_then(|current| {
            let after = moments.partition_point(|moment| moment.index <= current);
            after.checked_sub(1).filter(|&row| moments[row].index == current)
        });
        let row = &|row: usize| {
            let (moment, opening) = (moments[row], &playback.moves[moments[row].index]);
            let said = text::moment(moment.kind, opening, &playback.judgements[moment.index]);
            Row { time_ms: opening.time_ms, said, kind: Some(moment.kind) }
        };
        let rows = Rows {
            count: moments.len(),
            selected,
            longest_ms: playback.summary.stats.time_ms,
            row,
        };
        host.send_any(
            self.list.scrolling(ui, list, rows).map(|row| ReviewAction::To(moments[row].index)),
        );
        let whole = Layout::centered_and_justified(Direction::LeftToRight);
        let foot = &mut widgets::region(ui, "practise", foot.shrink(8.0), whole);
        if count > 0 && Button::plain(tr!("summary-practise", count = count)).show(foot) {
            host.open(Puzzles::new(
                host.session,
                PuzzleRequest::Positions(playback.missed.clone()),
            ));
        }
    }
}

fn accuracy(ui: &mut Ui, playback: &Playback) {
    let (palette, accuracy) = (Palette::of(ui), playback.highlights.accuracy);
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), RING), Sense::hover());
    let (place, words) =
        (row.with_max_x(row.left() + RING), row.with_min_x(row.left() + RING + 12.0));
    let (title, body, name) = if playback.is_judged() {
        let figure = accuracy.share().map_or_else(|| "–".to_owned(), text::rough_percent);
        ring(ui, place, accuracy.share().unwrap_or(0.0) as f32, palette.safe);
        ui.painter().text(place.center(), Align2::CENTER_CENTER, &figure, bold(15.0), palette.text);
        let count = tr!("summary-count", safe = accuracy.safe, moves = accuracy.moves);
        match accuracy.moves {
            0 => (String::new(), tr!("review-no-moves"), tr!("review-no-moves")),
            _ => (count, tr!("summary-safe"), tr!("summary-accuracy", percent = figure)),
        }
    } else {
        // Show progress instead, because the accuracy of only part of the game would be misleading.
        let judged = playback.judgements.len() as f32 / playback.moves.len() as f32;
        ring(ui, place, judged, palette.muted);
        (String::new(), tr!("review-judging"), tr!("review-judging"))
    };
    widgets::named(ui, place, Id::unique("accuracy"), Role::Image, || name.clone());

    let lines = [(title, bold(14.5), palette.text), (body, regular(13.0), palette.quiet)];
    let height = |(line, font, ink)| ui.painter().layout(line, font, ink, words.width()).size().y;
    let spare = RING - lines.clone().map(height).iter().sum::<f32>();
    let words = words.with_min_y(words.top() + (spare / 2.0).floor());
    let beside = &mut widgets::column(ui, "count", words);
    beside.spacing_mut().item_spacing.y = 1.0;
    for (line, font, ink) in lines.into_iter().filter(|(line, ..)| !line.is_empty()) {
        beside.add(widgets::text(line, font, ink).wrap());
    }
    if playback.is_judged() && accuracy.spared > 0 {
        widgets::small_print(ui, tr!("review-spared", count = accuracy.spared));
    }
    if playback.summary.stats.autopilot {
        widgets::small_print(ui, tr!("review-autopilot"));
    }
}

/// Paints a progress ring, filled clockwise from the top.
fn ring(ui: &Ui, place: Rect, share: f32, ink: Color32) {
    const STEPS: u8 = 72;
    let (centre, radius) = (place.center(), (RING - RING_WIDTH) / 2.0);
    let point = |step: u8| {
        centre + radius * Vec2::angled((share * f32::from(step) / f32::from(STEPS) - 0.25) * TAU)
    };
    let track = radius - RING_WIDTH / 2.0;
    ui.painter().circle_stroke(centre, track, (RING_WIDTH, Palette::of(ui).well));
    if share > 0.0 {
        ui.painter().add(Shape::line((0..=STEPS).map(point).collect(), (RING_WIDTH, ink)));
    }
}
