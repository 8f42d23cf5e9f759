//! The course, as a tile for each lesson.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::card::{self, CARD_RADIUS};
use crate::gui::board::miniature;
use crate::gui::command::Command;
use crate::gui::theme::{Drawing, Palette, Relief, bevel, bold, semibold};
use crate::gui::widgets;
use crate::puzzles::{COURSE, Lesson};
use crate::store::{Learnt, List};
use crate::text::{self, Said, tr};

const HEIGHT: f32 = 124.0;
const NARROWEST: f32 = 124.0;
const GAP: f32 = 8.0;
const PADDING: f32 = 11.0;

pub fn show(ui: &mut Ui, learnt: &List<Learnt>, commands: &mut Vec<Command>) {
    // Sections have up to four lessons, so three across would leave one alone.
    let across = if ui.available_width() >= 4.0 * NARROWEST + 3.0 * GAP { 4 } else { 2 };
    let width = ((ui.available_width() + GAP) / across as f32 - GAP).floor();
    let next = learnt.next_lesson();
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    for section in COURSE.chunk_by(|one, other| one.section == other.section) {
        ui.add_space(GAP);
        card::caption(ui, text::section(section[0].section));
        for row in section.chunks(across) {
            ui.horizontal(|ui| {
                for lesson in row {
                    let is_next = next.is_some_and(|next| next.topic == lesson.topic);
                    let tile = tile(ui, width, lesson, learnt.unsolved(lesson).count(), is_next);
                    commands.extend(tile.clicked().then_some(Command::OpenLesson(lesson)));
                }
            });
        }
    }
}

fn tile(ui: &mut Ui, width: f32, lesson: &Lesson, unsolved: usize, is_next: bool) -> Response {
    let (palette, title) = (Palette::of(ui), text::lesson(lesson.topic).title);
    let (count, solved) = (lesson.exercises.len(), lesson.exercises.len() - unsolved);
    let status = match (solved, unsolved) {
        (_, 0) => tr!("course-tile-done"),
        (0, _) if is_next => tr!("course-tile-next"),
        (0, _) => String::new(),
        _ => tr!("course-tile-begun", solved = solved, count = count),
    };
    let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::click());
    response.widget_info(|| {
        let said = Said { title: title.clone(), body: status.clone() };
        let name = if status.is_empty() { said.title } else { said.in_one_line() };
        WidgetInfo::labeled(Role::Button, true, name)
    });
    let (painter, inner) = (ui.painter(), rect.shrink(PADDING));
    let (cell, centre) =
        ((width / 7.0).floor().min(21.0), pos2(rect.center().x, rect.top() + 58.0));
    if palette.is_classic() {
        if is_next {
            painter.rect_filled(rect, 0.0, palette.text);
        }
        widgets::push_button(ui, &response, rect.shrink(if is_next { 1.0 } else { 0.0 }));
        let board = Rect::from_center_size(centre, miniature::cells(&lesson.picture) * cell);
        painter.add(bevel(ui, board.expand(2.0), palette.card, Relief::Sunken));
    } else {
        let edge = if is_next { (2.0, palette.accent) } else { (1.0, palette.line) };
        let fill = palette.touched(palette.card, &response);
        painter.rect(rect, CARD_RADIUS, fill, edge, StrokeKind::Inside);
    }
    miniature::paint(ui, "tiles", &lesson.picture, centre, cell);
    if unsolved == 0 {
        let badge = Rect::from_center_size(rect.right_top() + vec2(-16.0, 16.0), Vec2::splat(17.0));
        painter.rect_filled(badge, badge.width() / 2.0, palette.safe);
        Drawing::Tick.paint(ui, badge);
    } else {
        let corner = inner.right_top() - vec2(0.0, 3.0);
        painter.text(corner, Align2::RIGHT_TOP, status, semibold(12.0), palette.accent);
    }
    let mut job = LayoutJob::simple_singleline(title.clone(), bold(13.0), palette.text);
    job.wrap = TextWrapping::truncate_at_width(inner.width() + 6.0);
    let galley = painter.layout_job(job);
    if galley.elided {
        widgets::tooltip(&response, || title);
    }
    painter.galley(inner.left_bottom() - vec2(0.0, galley.size().y), galley, palette.text);
    widgets::focus_ring(ui, &response, CARD_RADIUS);
    response
}
