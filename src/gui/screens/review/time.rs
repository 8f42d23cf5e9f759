//! The tab that says where the time went: on thinking or on travel, and for which deductions.

use std::borrow::Cow;
use std::time::Duration;

use egui::{Align2, Color32, Context, Frame, Rect, Role, ScrollArea, Ui, vec2};

use super::move_list::{MoveList, Row, Rows};
use super::tab::{self, Tab};
use super::{commentary, timeline};
use crate::game::{Game, Point};
use crate::gui::bindings::{KeyAction, ReviewAction};
use crate::gui::board::{Emphasis, Overlay};
use crate::gui::parts::Strip;
use crate::gui::screen::Host;
use crate::gui::theme::{Palette, bold, regular, semibold};
use crate::gui::widgets::{self, speech};
use crate::replay::{self, Need, Wait};
use crate::session::{Playback, TimeStudy};
use crate::text::{self, Said, tr};

const MARGIN: f32 = 10.0;

#[derive(Default)]
pub struct TimeTab {
    /// From when the tab is first chosen.
    study: Option<TimeStudy>,
    shows_whole_path: bool,
    list: MoveList,
    was_shown: bool,
}

impl Tab for TimeTab {
    fn name(&self) -> String {
        tr!("tab-time")
    }

    fn gist(&self, _: &Playback) -> String {
        self.study.as_ref().map(|study| text::wait(study.total)).unwrap_or_default()
    }

    fn update(&mut self, playback: &Playback, host: &Host<'_>) {
        let study = self.study.get_or_insert_with(|| TimeStudy::new(playback));
        study.catch_up(playback);
        if study.needs.len() < playback.moves.len() {
            host.ctx.request_repaint_after(Duration::from_millis(100));
        }
    }

    fn act(
        &mut self,
        action: ReviewAction,
        playback: &mut Playback,
        ctx: &Context,
    ) -> Option<ReviewAction> {
        if let ReviewAction::Moment { next } = action {
            return self.study.as_ref()?.slow_move(playback.current(), next).map(ReviewAction::To);
        }
        if action == ReviewAction::WholePath {
            self.shows_whole_path ^= true;
            let shown =
                tr!("time-path-shown", pixels = text::decimal(playback.summary.path.pixels(), 0));
            speech::say(ctx, if self.shows_whole_path { shown } else { tr!("time-path-hidden") });
        }
        Some(action)
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, playback: &Playback, host: &mut Host<'_>) {
        let Some(study) = &self.study else { return };
        let ui =
            &mut widgets::column(ui, "time", rect.shrink(4.0).with_max_y(rect.bottom() - 10.0));
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            Frame::new().inner_margin(vec2(MARGIN, 0.0)).show(ui, |ui| {
                ui.add_space(8.0);
                split(ui, study.total);
                let (label, detail) = (tr!("time-whole-path"), tr!("time-whole-path-detail"));
                host.send_if(
                    widgets::switch_row(ui, &label, &detail, self.shows_whole_path),
                    ReviewAction::WholePath,
                );
                thinking_by_need(ui, study);
                widgets::heading(ui, tr!("time-slowest").to_uppercase());
                if study.slowest.is_empty() {
                    widgets::note(ui, tr!("time-none"));
                }
            });
            let row = &|row: usize| {
                let (index, opening) = (study.slowest[row], &playback.moves[study.slowest[row]]);
                Row {
                    time_ms: opening.time_ms,
                    said: text::labelled_wait(opening.wait, study.needs.get(index).copied()),
                    kind: None,
                }
            };
            let selected =
                study.slowest.iter().position(|&index| playback.resting_on() == Some(index));
            // The tab opens on a move that nobody chose, and mustn't scroll away from its summary for that.
            self.list.followed = if std::mem::replace(&mut self.was_shown, true) {
                self.list.followed
            } else {
                selected
            };
            let rows = Rows {
                count: study.slowest.len(),
                selected,
                longest_ms: playback.summary.stats.time_ms,
                row,
            };
            host.send_any(self.list.show(ui, rows).map(|row| ReviewAction::To(study.slowest[row])));
        });
    }

    fn board<'a>(&'a self, playback: &'a Playback) -> (&'a Game, Overlay<'a>) {
        if playback.proof.is_open() || playback.is_running() {
            return (playback.shown(), commentary::overlay(playback));
        }
        let mut overlay = Overlay::default();
        if let Some(next) = playback.moves.get(playback.current()) {
            overlay.stress(&[next.played.cell()], Emphasis::Chosen(None));
        }
        (playback.shown(), overlay)
    }

    fn path<'a>(&'a self, playback: &'a Playback) -> Cow<'a, [Point]> {
        match (&self.study, playback.resting_on().and_then(|index| playback.moves.get(index))) {
            _ if playback.proof.is_open() => tab::trail(playback).into(),
            (Some(study), _) if self.shows_whole_path => study.whole_path.as_slice().into(),
            (_, Some(next)) => {
                replay::path(&playback.replay.game.events()[next.since..=next.event], 0).into()
            }
            _ => tab::trail(playback).into(),
        }
    }

    fn strip(&self, playback: &Playback) -> Strip<KeyAction> {
        let usual = commentary::strip(playback);
        let (Some(study), Some(index), None) =
            (&self.study, playback.resting_on(), playback.proof.shown())
        else {
            return usual;
        };
        let (said, place) = match playback.moves.get(index) {
            Some(next) => (
                text::labelled_wait(next.wait, study.needs.get(index).copied()),
                Some(timeline::move_name(playback, index)),
            ),
            None => (Said { title: tr!("review-end"), body: text::wait(study.total) }, None),
        };
        // The move's name has its wait already. It is said once, when its deduction is known.
        let spoken = place.map(|title| {
            let Some(&need) = study.needs.get(index) else { return String::new() };
            let body = Said { title: text::need(need), body: said.body.clone() }.in_one_line();
            Said { title, body }.in_one_line()
        });
        Strip { spoken, buttons: usual.buttons, ..Strip::saying(said.title, said.body) }
    }

    fn timeline(&self, ui: &Ui, rect: Rect, playback: &Playback) -> Option<usize> {
        let palette = Palette::of(ui);
        let paint = |shared: std::ops::Range<usize>, bar: Rect, is_current: bool| {
            let wait: Wait = playback.moves[shared].iter().map(|opening| opening.wait).sum();
            let share = wait.travel_ms.unwrap_or(0) as f32 / wait.own_ms().max(1) as f32;
            let ink = if is_current { palette.text } else { palette.muted };
            ui.painter().rect_filled(bar, 2.0, ink);
            let travel = bar.with_min_y(bar.bottom() - share * bar.height());
            ui.painter().with_clip_rect(travel).rect_filled(bar, 2.0, palette.accent);
        };
        timeline::show_bars(ui, rect, playback, paint)
    }

    fn legend(&self, ui: &Ui, rect: Rect, _: &Playback) {
        let Some(study) = &self.study else { return };
        let palette = Palette::of(ui);
        let keys = parts(study.total, palette).filter(|part| part.2 != palette.warning);
        timeline::colour_keys(ui, rect, keys.map(|(name, _, ink)| (name, ink)));
    }
}

/// Each has a name, a length and a colour.
fn parts(wait: Wait, palette: &Palette) -> impl Iterator<Item = (String, u64, Color32)> {
    let parts = [
        Some((tr!("time-thinking"), wait.thinking_ms, palette.muted)),
        wait.travel_ms.map(|travel_ms| (tr!("time-travel"), travel_ms, palette.accent)),
        (wait.hint_ms > 0).then(|| (tr!("time-hints"), wait.hint_ms, palette.warning)),
    ];
    parts.into_iter().flatten()
}

/// The whole game's time as figures over one bar, and how it was divided.
fn split(ui: &mut Ui, total: Wait) {
    let palette = Palette::of(ui);
    let rect = widgets::block(ui, 54.0, Role::Image, || text::wait(total)).rect;
    let (painter, parts) = (ui.painter(), parts(total, palette).collect::<Vec<_>>());
    let (track, whole_ms) = (rect.with_min_y(rect.bottom() - 8.0), total.own_ms() + total.hint_ms);
    let (column, size) = (rect.width() / parts.len() as f32, 23.0 - 2.5 * parts.len() as f32);
    widgets::bar(
        ui,
        track,
        parts.iter().map(|&(_, time_ms, ink)| (time_ms as f32 / whole_ms.max(1) as f32, ink)),
    );
    for (index, (name, time_ms, ink)) in parts.into_iter().enumerate() {
        let (corner, time) = (
            rect.left_top() + vec2(index as f32 * column, 0.0),
            text::part_of_wait(total, time_ms),
        );
        painter.text(corner, Align2::LEFT_TOP, time, bold(size), palette.text);
        timeline::colour_key(painter, corner + vec2(0.0, 32.0), name, ink, palette);
    }
    let method = total.travel_ms.map_or_else(|| tr!("time-no-pointer"), |_| tr!("time-method"));
    widgets::small_print(ui, method);
}

/// For each deduction, how many moves needed it and their mean thinking.
fn thinking_by_need(ui: &mut Ui, study: &TimeStudy) {
    let palette = Palette::of(ui);
    let known = study.by_need.iter().filter(|&(&need, &(_, ms))| need != Need::Unknown && ms > 0);
    if known.clone().next().is_some() {
        widgets::heading(ui, tr!("time-by-need").to_uppercase());
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (&need, &(moves, thinking_ms)) in known {
            let (name, each) = (text::need(need), text::seconds_to(thinking_ms / moves as u64, 2));
            let figures = format!("{moves} × {each}");
            let said = Said { title: name, body: figures };
            let rect = widgets::block(ui, 20.0, Role::Image, || said.in_one_line()).rect;
            widgets::line(
                ui,
                rect,
                Align2::LEFT_CENTER,
                &said.title,
                (semibold(13.0), palette.text),
            );
            widgets::line(
                ui,
                rect,
                Align2::RIGHT_CENTER,
                &said.body,
                (regular(12.0), palette.quiet),
            );
        }
    });
}
