//! What a reviewed game's clicks lost, worked out in the background.

use super::{Loading, Playback};
use crate::replay::{self, CostedClick, Fate, Losses, LossesError};

pub type ClickStudy = Loading<Result<StudiedClicks, LossesError>>;

pub struct StudiedClicks {
    pub losses: Losses,
    pub zini: u32,
    pub human_zini: u32,
    /// The clicks that lost any, and the fatal one.
    pub costly: Vec<usize>,
}

impl StudiedClicks {
    pub fn of(playback: &Playback) -> ClickStudy {
        let replay = playback.replay.clone();
        Loading::spawn(move |progress| {
            let losses =
                Losses::of(&replay, Some(&progress.cancel), |share| _ = progress.report(share))?;
            let layout = replay.game.layout().ok_or(LossesError::NoBoard)?;
            let is_costly =
                |costed: &CostedClick| costed.lost > 0 || costed.click.fate == Fate::Fatal;
            Ok(Self {
                costly: (0..losses.clicks.len())
                    .filter(|&at| is_costly(&losses.clicks[at]))
                    .collect(),
                losses,
                zini: replay::zini(layout),
                human_zini: replay::human_zini(layout),
            })
        })
    }

    /// The click that comes next after so many events. Several can, of which `chosen` is preferred.
    pub fn click_after(&self, events: usize, chosen: usize) -> usize {
        let clicks = &self.losses.clicks;
        match clicks.get(chosen) {
            Some(costed) if costed.click.event == events => chosen,
            _ => clicks.partition_point(|costed| costed.click.event < events),
        }
    }

    /// The next costly click, or the one before. The game's ends are joined.
    pub fn costly_from(&self, current: usize, forwards: bool) -> Option<usize> {
        let (earlier, rest) = self.costly.split_at(self.costly.partition_point(|&at| at < current));
        let mut others = rest.iter().chain(earlier).copied().filter(|&at| at != current);
        if forwards { others.next() } else { others.next_back() }
    }
}
