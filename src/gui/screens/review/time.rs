//! The tab that says where the time went: on thinking or on travel, and for which deductions.

use std::borrow::Cow;
use std::time::Duration;

use egui::{
    Align, Align2, Color32, Context, Id, Layout, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo,
    vec2,
};

use super::moments::{ROW_HEIGHT, Row};
use super::tab::{Tab, Viewed};
use super::{commentary, timeline};
use crate::game::{Game, Point};
use crate::gui::board::{Emphasis, Overlay};
use crate::gui::command::{Command, ReviewCommand};
use crate::gui::screens::strip::Strip;
use crate::gui::theme::{Palette, bold, regular, semibold};
use crate::gui::widgets;
use crate::replay::{self, Need, Wait};
use crate::session::{Playback, TimeStudy};
use crate::text::{self, Said, tr};

const MARGIN: f32 = 10.0;

#[derive(Default)]
pub struct TimeTab {
    /// From when the tab is first chosen.
    study: Option<TimeStudy>,
    shows_whole_path: bool,
    /// The move that was last scrolled to for being selected.
    followed: Option<usize>,
}

impl Tab for TimeTab {
    fn name(&self) -> String {
        tr!("tab-time")
    }

    fn gist(&self, _: &Playback) -> String {
        self.study.as_ref().map(|study| text::wait(study.total)).unwrap_or_default()
    }

    fn work(&mut self, ctx: &Context, playback: &Playback) {
        let study = self.study.get_or_insert_with(|| TimeStudy::new(playback));
        study.work(playback);
        if study.needs.len() < playback.moves.len() {
            ctx.request_repaint_after(Duration::from_millis(100));
        }
    }

    fn run(
        &mut self,
        ctx: &Context,
        command: ReviewCommand,
        playback: &Playback,
    ) -> Option<ReviewCommand> {
        match command {
            ReviewCommand::Moment { next } => {
                self.study.as_ref()?.slow_move(playback.current(), next).map(ReviewCommand::To)
            }
            ReviewCommand::WholePath => {
                self.shows_whole_path = !self.shows_whole_path;
                let pixels = text::decimal(playback.summary.path.pixels(), 0);
                widgets::speech::say(
                    ctx,
                    match self.shows_whole_path {
                        true => tr!("time-path-shown", pixels = pixels),
                        false => tr!("time-path-hidden"),
                    },
                );
                Some(command)
            }
            _ => Some(command),
        }
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, viewed: Viewed<'_>) -> Option<Command> {
        let (study, playback, current) =
            (self.study.as_ref()?, viewed.playback, viewed.resting_on());
        // The review opens on a move that nobody chose.
        let follow = std::mem::replace(&mut self.followed, current)
            .filter(|&before| Some(before) != current)
            .and(current);
        let ui = &mut widgets::region(
            ui,
            "time",
            rect.shrink(4.0).with_max_y(rect.bottom() - 10.0),
            Layout::top_down(Align::Min),
        );
        let mut command = None;
        let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        area.animated(false).show(ui, |ui| {
            inset(ui, |ui| {
                ui.add_space(8.0);
                split(ui, study.total);
                if widgets::switch_row(
                    ui,
                    &tr!("time-whole-path"),
                    Some(&tr!("time-whole-path-detail")),
                    self.shows_whole_path,
                ) {
                    command = Some(ReviewCommand::WholePath);
                }
                thinking_by_need(ui, study);
                widgets::heading(ui, tr!("time-slowest").to_uppercase());
                if study.slowest.is_empty() {
                    widgets::note(ui, tr!("time-none"));
                }
            });
            ui.spacing_mut().item_spacing.y = 0.0;
            for &index in &study.slowest {
                let (_, place) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT - 12.0));
                if follow == Some(index) {
                    ui.scroll_to_rect(place, None);
                }
                let opening = &playback.moves[index];
                let said = text::labelled_wait(opening.wait, study.needs.get(index).copied());
                let row = Row {
                    time_ms: opening.time_ms,
                    said,
                    kind: None,
                    is_selected: current == Some(index),
                };
                if row.show(ui, Id::unique(("slow", index)), place.shrink(3.0), playback) {
                    command = Some(ReviewCommand::To(index));
                }
            }
        });
        command.map(Command::Review)
    }

    fn board<'a>(&'a self, Viewed { playback, running }: Viewed<'a>) -> (&'a Game, Overlay<'a>) {
        if playback.proof().is_some() && !running {
            return (playback.shown(), commentary::overlay(playback));
        }
        let mut overlay = Overlay::default();
        if let Some(next) = playback.moves.get(playback.current()).filter(|_| !running) {
            overlay.stress(&[next.played.cell()], Emphasis::Chosen(None));
        }
        (playback.shown(), overlay)
    }

    fn path<'a>(&'a self, viewed: Viewed<'a>) -> Cow<'a, [Point]> {
        let playback = viewed.playback;
        match (&self.study, viewed.resting_on().and_then(|index| playback.moves.get(index))) {
            _ if playback.proof().is_some() => viewed.trail().into(),
            (Some(study), _) if self.shows_whole_path => study.whole_path.as_slice().into(),
            (_, Some(next)) => {
                replay::path(&playback.replay.game.events()[next.since..=next.event], 0).into()
            }
            _ => viewed.trail().into(),
        }
    }

    fn strip(&self, viewed: Viewed<'_>) -> Strip<ReviewCommand> {
        let (playback, usual) =
            (viewed.playback, commentary::strip(viewed.playback, viewed.running));
        let (Some(study), Some(index), None) = (&self.study, viewed.resting_on(), playback.proof())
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

    fn timeline(&self, ui: &Ui, rect: Rect, playback: &Playback) -> Option<ReviewCommand> {
        let palette = Palette::of(ui);
        let paint = |shared: std::ops::Range<usize>, bar: Rect, is_current: bool| {
            let wait: Wait = playback.moves[shared].iter().map(|opening| opening.wait).sum();
            let share = wait.travel_ms.unwrap_or(0) as f32 / wait.own_ms().max(1) as f32;
            let ink = if is_current { palette.text } else { palette.muted };
            ui.painter().rect_filled(bar, 2.0, ink);
            let travel = bar.with_min_y(bar.bottom() - share * bar.height());
            ui.painter().with_clip_rect(travel).rect_filled(bar, 2.0, palette.accent);
        };
        timeline::show_bars(ui, rect, playback, paint).map(ReviewCommand::To)
    }

    fn legend(&self, ui: &Ui, rect: Rect, _: &Playback) {
        let Some(study) = &self.study else { return };
        let palette = Palette::of(ui);
        let keys = parts(study.total, palette).filter(|part| part.2 != palette.warning);
        timeline::colour_keys(ui, rect, keys.map(|(name, _, ink)| (name, ink)));
    }
}

fn inset(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    egui::Frame::new().inner_margin(vec2(MARGIN, 0.0)).show(ui, contents);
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
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 54.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, text::wait(total)));
    let (painter, parts) = (ui.painter(), parts(total, palette).collect::<Vec<_>>());
    let (track, whole_ms) = (rect.with_min_y(rect.bottom() - 8.0), total.own_ms() + total.hint_ms);
    let (column, size) = (rect.width() / parts.len() as f32, 23.0 - 2.5 * parts.len() as f32);
    painter.rect_filled(track, 4.0, palette.well);
    let mut left = track.left();
    for (index, (name, time_ms, ink)) in parts.into_iter().enumerate() {
        let corner = rect.left_top() + vec2(index as f32 * column, 0.0);
        painter.text(
            corner,
            Align2::LEFT_TOP,
            text::part_of_wait(total, time_ms),
            bold(size),
            palette.text,
        );
        timeline::colour_key(painter, corner + vec2(0.0, 32.0), name, ink, palette);
        let right = left + track.width() * time_ms as f32 / whole_ms.max(1) as f32;
        let part = track.with_min_x(left).with_max_x(right - 1.0);
        painter.with_clip_rect(part).rect_filled(track, 4.0, ink);
        left = right + 1.0;
    }
    let method = total.travel_ms.map_or_else(|| tr!("time-no-pointer"), |_| tr!("time-method"));
    widgets::paragraph(ui, method, 12.0, palette.quiet);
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
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
            let said = Said { title: name.clone(), body: figures.clone() };
            response.widget_info(|| WidgetInfo::labeled(Role::Image, true, said.in_one_line()));
            let (painter, [left, right]) =
                (ui.painter(), [rect.left_center(), rect.right_center()]);
            painter.text(left, Align2::LEFT_CENTER, name, semibold(13.0), palette.text);
            painter.text(right, Align2::RIGHT_CENTER, figures, regular(12.0), palette.quiet);
        }
    });
}
