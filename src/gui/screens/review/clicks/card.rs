//! The tab's part of the side panel: the game's clicks in figures, and the costly ones.

use egui::{Align, Align2, Layout, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use crate::gui::command::ReviewCommand;
use crate::gui::screens::review::moments::{MomentList, Row};
use crate::gui::theme::{Palette, bold, regular};
use crate::gui::widgets::{self, Button};
use crate::replay::{Fate, Losses, MomentKind};
use crate::session::{ClickStudy, Playback, StudiedClicks};
use crate::text::{self, tr};

/// `selected` is the click that the review rests on.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    (study, list): (&ClickStudy, &mut MomentList),
    playback: &Playback,
    selected: Option<usize>,
) -> Option<ReviewCommand> {
    let (palette, down) = (Palette::of(ui), Layout::top_down(Align::Min));
    let head = &mut widgets::region(ui, "clicks", rect.shrink2(vec2(14.0, 12.0)), down);
    head.spacing_mut().item_spacing.y = 6.0;
    let studied = match study {
        ClickStudy::Done(studied) => studied,
        ClickStudy::Working(_) => {
            widgets::note(head, tr!("clicks-working"));
            return None;
        }
        ClickStudy::Refused(error) => {
            widgets::note(head, text::losses_error(*error));
            return playback.replay.game.layout().and_then(|_| route_button(head));
        }
    };
    let StudiedClicks { losses, zini, human_zini, costly } = studied;
    figures(head, losses);
    let zinis = tr!("clicks-zinis", zini = (*zini), human = (*human_zini));
    let zinis = widgets::paragraph(head, zinis, 12.0, palette.text);
    widgets::tooltip(&zinis, || tr!("clicks-zinis-explained"));
    let aided = playback.summary.stats.autopilot.then(|| tr!("review-autopilot"));
    let caveats = text::paragraph([text::hindsight(losses.exact)].into_iter().chain(aided));
    widgets::paragraph(head, caveats, 12.0, palette.quiet);
    let command = route_button(head);
    widgets::heading(head, tr!("clicks-costly").to_uppercase());
    if costly.is_empty() {
        widgets::note(head, tr!("clicks-none-costly"));
    } else if losses.total() > 0 {
        widgets::paragraph(head, text::losses_by_kind(losses), 12.0, palette.text);
    }

    let below =
        rect.shrink(4.0).with_min_y((head.min_rect().bottom() + 4.0).min(rect.bottom() - 4.0));
    let row = |row: usize| {
        let costed = &losses.clicks[costly[row]];
        let is_fatal = costed.click.fate == Fate::Fatal;
        Row {
            time_ms: costed.click.time_ms,
            said: text::costed_click(costed),
            kind: Some(if is_fatal { MomentKind::Mine } else { MomentKind::NeedlessGuess }),
            is_selected: selected == Some(costly[row]),
        }
    };
    let selected_row = selected.and_then(|click| costly.binary_search(&click).ok());
    let ui = &mut widgets::region(ui, "costly clicks", below, down);
    let chosen = list.show_rows(ui, playback, costly.len(), selected_row, row);
    chosen.map(|row| ReviewCommand::Click(costly[row])).or(command)
}

fn route_button(ui: &mut Ui) -> Option<ReviewCommand> {
    ui.add_space(2.0);
    let clicked = ui.add(Button::plain(tr!("route-from-start"))).clicked();
    clicked.then_some(ReviewCommand::BestRoute { from_start: true })
}

fn figures(ui: &mut Ui, losses: &Losses) {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 42.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, text::losses(losses)));
    let (bound, lost) = (if losses.exact { "" } else { "≤" }, losses.total());
    let figures = [
        (text::whole(losses.clicks.len()), tr!("clicks-figure-made"), palette.text),
        (
            format!("{bound}{}", text::whole(losses.fewest)),
            tr!("clicks-figure-fewest"),
            palette.text,
        ),
        (
            text::whole(lost),
            tr!("clicks-figure-lost"),
            if lost > 0 { palette.warning } else { palette.text },
        ),
    ];
    let longest = figures.iter().map(|(figure, ..)| figure.chars().count()).fold(0, usize::max);
    let (painter, font) = (ui.painter(), bold(if longest > 4 { 14.5 } else { 20.0 }));
    for (index, (figure, name, ink)) in figures.into_iter().enumerate() {
        let corner = rect.left_top() + vec2(index as f32 * rect.width() / 3.0, 24.0);
        painter.text(corner, Align2::LEFT_BOTTOM, figure, font.clone(), ink);
        painter.text(corner, Align2::LEFT_TOP, name, regular(12.0), palette.quiet);
    }
}
