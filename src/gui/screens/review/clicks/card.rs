//! The tab's part of the side panel: the game's clicks in figures, and the costly ones.

use egui::{Align2, Rect, Role, Ui, vec2};

use crate::gui::bindings::ReviewAction;
use crate::gui::screen::Host;
use crate::gui::screens::review::move_list::{MoveList, Row, Rows};
use crate::gui::theme::{Palette, bold, regular};
use crate::gui::widgets::{self, Button};
use crate::replay::{Fate, Losses, MomentKind};
use crate::session::{ClickStudy, Playback, StudiedClicks};
use crate::text::{self, tr};

/// `selected` is the click that the review rests on.
/// Returns the costly click that the player has chosen.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    (study, list): (&ClickStudy, &mut MoveList),
    playback: &Playback,
    selected: Option<usize>,
    host: &mut Host<'_>,
) -> Option<usize> {
    let (palette, head) =
        (Palette::of(ui), &mut widgets::column(ui, "clicks", rect.shrink2(vec2(14.0, 12.0))));
    head.spacing_mut().item_spacing.y = 6.0;
    let mut route_button = |ui: &mut Ui| {
        ui.add_space(2.0);
        host.send_if(
            Button::plain(tr!("route-from-start")).show(ui),
            ReviewAction::BestRoute { from_start: true },
        );
    };
    let Some(Ok(StudiedClicks { losses, zini, human_zini, costly })) = study.get() else {
        widgets::note(head, excuse(study));
        if study.get().is_some() && playback.replay.game.layout().is_some() {
            route_button(head);
        }
        return None;
    };
    figures(head, losses);
    let zinis = tr!("clicks-zinis", zini = (*zini), human = (*human_zini));
    let zinis = widgets::paragraph(head, zinis, 12.0, palette.text);
    widgets::tooltip(&zinis, || tr!("clicks-zinis-explained"));
    let aided = playback.summary.stats.autopilot.then(|| tr!("review-autopilot"));
    let caveats = text::paragraph([text::hindsight(losses.exact)].into_iter().chain(aided));
    widgets::small_print(head, caveats);
    route_button(head);
    widgets::heading(head, tr!("clicks-costly").to_uppercase());
    if costly.is_empty() {
        widgets::note(head, tr!("clicks-none-costly"));
    } else if losses.total() > 0 {
        widgets::paragraph(head, text::losses_by_kind(losses), 12.0, palette.text);
    }

    let below =
        rect.shrink(4.0).with_min_y((head.min_rect().bottom() + 4.0).min(rect.bottom() - 4.0));
    let row = &|row: usize| {
        let costed = &losses.clicks[costly[row]];
        let is_fatal = costed.click.fate == Fate::Fatal;
        Row {
            time_ms: costed.click.time_ms,
            said: text::costed_click(costed),
            kind: Some(if is_fatal { MomentKind::Mine } else { MomentKind::NeedlessGuess }),
        }
    };
    let selected = selected.and_then(|click| costly.binary_search(&click).ok());
    let rows =
        Rows { count: costly.len(), selected, longest_ms: playback.summary.stats.time_ms, row };
    list.scrolling(ui, below, rows).map(|row| costly[row])
}

/// Why the study has nothing to show.
pub fn excuse(study: &ClickStudy) -> String {
    match study.get() {
        Some(&Err(error)) => text::losses_error(error),
        _ => tr!("clicks-working"),
    }
}

fn figures(ui: &mut Ui, losses: &Losses) {
    let palette = Palette::of(ui);
    let rect = widgets::block(ui, 42.0, Role::Image, || text::losses(losses)).rect;
    let (bound, lost) = (if losses.exact { "" } else { "≤" }, losses.total());
    let lost_ink = if lost > 0 { palette.warning } else { palette.text };
    let fewest = format!("{bound}{}", text::whole(losses.fewest));
    let figures = [
        (text::whole(losses.clicks.len()), tr!("clicks-figure-made"), palette.text),
        (fewest, tr!("clicks-figure-fewest"), palette.text),
        (text::whole(lost), tr!("clicks-figure-lost"), lost_ink),
    ];
    let longest = figures.iter().map(|(figure, ..)| figure.chars().count()).fold(0, usize::max);
    let (painter, font) = (ui.painter(), bold(if longest > 4 { 14.5 } else { 20.0 }));
    for (index, (figure, name, ink)) in figures.into_iter().enumerate() {
        let corner = rect.left_top() + vec2(index as f32 * rect.width() / 3.0, 24.0);
        painter.text(corner, Align2::LEFT_BOTTOM, figure, font.clone(), ink);
        painter.text(corner, Align2::LEFT_TOP, name, regular(12.0), palette.quiet);
    }
}
