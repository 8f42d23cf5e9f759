//! The player's own clicks, on the board, in the strip and on the timeline.

use std::ops::Range;

use egui::{Rect, Ui, vec2};

use crate::gui::bindings::{KeyAction, ReviewAction};
use crate::gui::board::{Emphasis, Overlay};
use crate::gui::parts::Strip;
use crate::gui::screens::review::commentary;
use crate::gui::screens::review::tab::Transport;
use crate::gui::screens::review::timeline::{self, Bars, Kind};
use crate::gui::theme::Palette;
use crate::gui::widgets::Button;
use crate::replay::{CostedClick, Fate};
use crate::session::{Playback, StudiedClicks};
use crate::text::{self, Said, tr};

#[derive(Clone, Copy)]
pub struct LossesView<'a> {
    pub studied: &'a StudiedClicks,
    /// The click that comes next; the number of clicks at the end.
    pub current: usize,
}

impl<'a> LossesView<'a> {
    fn clicks(self) -> &'a [CostedClick] {
        &self.studied.losses.clicks
    }

    fn name(self, index: usize) -> String {
        tr!("click-of", number = (index + 1), count = self.clicks().len())
    }

    pub fn overlay(self, playback: &Playback) -> Overlay<'a> {
        let mut overlay = Overlay::default();
        if let Some(costed) = self.clicks().get(self.current) {
            overlay.stress(&[costed.click.cell], Emphasis::Chosen(None));
            overlay.emphases.extend(costed.best.map(|best| (best.cell(), Emphasis::Best(best))));
            if costed.click.fate == Fate::Fatal {
                overlay.stress(&playback.mines_about_to_be_hit(), Emphasis::Blast);
            }
        }
        overlay
    }

    pub fn strip(self, playback: &Playback) -> Strip<KeyAction> {
        let strip = match self.clicks().get(self.current) {
            Some(costed) => {
                let said = text::costed_click(costed);
                let spoken = Said { title: self.name(self.current), body: said.in_one_line() };
                Strip::saying(said.title, said.body).spoken_as(spoken)
            }
            None => Strip::saying(tr!("review-end"), text::losses(&self.studied.losses)),
        };
        // While the replay plays, there is only time to read its clock.
        let strip = if playback.is_running() {
            Strip { buttons: Vec::new(), ..commentary::strip(playback) }
        } else {
            strip
        };
        let [try_it, route] =
            [ReviewAction::TryFromHere, ReviewAction::BestRoute { from_start: false }]
                .map(KeyAction::Review);
        strip
            .with_if(playback.rests_in_play(), Button::plain(tr!("try-from-here")), try_it)
            .with_if(!playback.is_running(), Button::primary(tr!("route-from-here")), route)
    }

    pub fn transport(self, running: bool) -> Transport {
        let costly = self.studied.costly_from(self.current, true);
        Transport {
            running,
            current: self.current,
            count: self.clicks().len(),
            notable: (tr!("clicks-next-costly"), costly),
        }
    }

    /// A bar is as high as its click was costly.
    pub fn timeline(self, ui: &Ui, rect: Rect) -> Option<usize> {
        let (palette, painter, clicks) = (Palette::of(ui), ui.painter(), self.clicks());
        let paint = |shared: Range<usize>, bar: Rect, is_current: bool| {
            let shared = &clicks[shared];
            let is_fatal = shared.iter().any(|costed| costed.click.fate == Fate::Fatal);
            let ink = match shared.iter().any(|costed| costed.lost > 0) {
                _ if is_fatal => palette.flag,
                _ if is_current => palette.text,
                true => palette.warning,
                false => palette.muted,
            };
            painter.rect_filled(bar, 2.0, ink);
            if is_fatal {
                Kind::Mine.paint_mark(painter, bar.center_top() - vec2(0.0, 5.5), palette);
            }
        };
        let name = |index| {
            Said { title: self.name(index), body: text::click_loss(&clicks[index]) }.in_one_line()
        };
        // Heights go by the root.
        let size = |shared: Range<usize>| {
            clicks[shared].iter().map(|costed| u64::from(costed.lost)).sum::<u64>().pow(2)
        };
        Bars { count: clicks.len(), current: self.current, size: &size, name: &name }
            .show(ui, rect, paint)
    }
}

pub fn legend(ui: &Ui, rect: Rect) {
    let palette = Palette::of(ui);
    let keys = [
        (tr!("legend-no-loss"), palette.muted),
        (tr!("legend-lost"), palette.warning),
        (tr!("click-best"), palette.safe),
    ];
    timeline::colour_keys(ui, rect, keys);
}
