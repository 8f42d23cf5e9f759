//! What the tab is showing: the study of the clicks, or the best route.

use egui::{Context, Rect, Ui};

use super::card;
use super::losses::{self, LossesView};
use super::route::RouteView;
use crate::game::Game;
use crate::gui::bindings::{KeyAction, ReviewAction};
use crate::gui::board::Overlay;
use crate::gui::parts::Strip;
use crate::gui::screen::Host;
use crate::gui::screens::review::move_list::MoveList;
use crate::gui::screens::review::tab::{Tab, Transport};
use crate::gui::screens::review::timeline;
use crate::session::{BestRoute, ClickStudy, Loading, Playback, StudiedClicks};
use crate::text::{self, Said, tr};

#[derive(Default)]
pub struct ClicksTab {
    /// From when the tab is first chosen.
    study: Option<ClickStudy>,
    /// The click that was last gone to.
    chosen: usize,
    list: MoveList,
    route: Route,
}

#[derive(Default)]
enum Route {
    #[default]
    Closed,
    Finding(Loading<Box<BestRoute>>),
    Shown(Box<RouteView>),
}

impl ClicksTab {
    fn losses(&self, playback: &Playback) -> Option<LossesView<'_>> {
        let studied = self.study.as_ref()?.get()?.as_ref().ok()?;
        let current = studied.click_after(playback.events_shown(), self.chosen);
        Some(LossesView { studied, current })
    }

    fn route(&self) -> Option<&RouteView> {
        if let Route::Shown(view) = &self.route { Some(view) } else { None }
    }
}

impl Tab for ClicksTab {
    fn name(&self) -> String {
        tr!("tab-clicks")
    }

    fn gist(&self, playback: &Playback) -> String {
        let Some(LossesView { studied: StudiedClicks { losses, .. }, .. }) = self.losses(playback)
        else {
            return self.study.as_ref().map(card::excuse).unwrap_or_default();
        };
        let body = (losses.total() > 0).then(|| text::losses_by_kind(losses));
        Said { title: text::losses(losses), body: body.unwrap_or_default() }.in_one_line()
    }

    fn update(&mut self, playback: &Playback, host: &Host<'_>) {
        self.study.get_or_insert_with(|| StudiedClicks::of(playback));
        match &mut self.route {
            Route::Finding(job) => {
                if let Some(route) = job.take() {
                    self.route = Route::Shown(RouteView::new(*route, host.ctx).into());
                    host.ctx.request_repaint();
                }
            }
            Route::Shown(view) => view.play_on(host.ctx, playback.speed()),
            _ => {}
        }
    }

    fn dismiss(&mut self) -> bool {
        !matches!(std::mem::take(&mut self.route), Route::Closed)
    }

    /// Here the moves are clicks, and the mistakes and moments are the costly ones.
    fn act(
        &mut self,
        action: ReviewAction,
        playback: &mut Playback,
        ctx: &Context,
    ) -> Option<ReviewAction> {
        let action =
            if let Route::Shown(view) = &mut self.route { view.act(ctx, action)? } else { action };
        let (click, studied) = match (action, self.losses(playback)) {
            (ReviewAction::BestRoute { from_start }, _) if from_start || !playback.is_seeking() => {
                self.route = Route::Finding(BestRoute::find(playback, from_start)?);
                playback.pause();
                return None;
            }
            (ReviewAction::Tab(_) | ReviewAction::PlayOrPause, _) => {
                self.route = Route::Closed;
                return Some(action);
            }
            (ReviewAction::To(click), Some(view)) => (click, view.studied),
            (ReviewAction::By(clicks), Some(view)) => {
                (view.current.saturating_add_signed(clicks), view.studied)
            }
            (ReviewAction::Mistake { next } | ReviewAction::Moment { next }, Some(view)) => {
                (view.studied.costly_from(view.current, next)?, view.studied)
            }
            _ => return Some(action),
        };
        playback
            .go_to_event(studied.losses.clicks.get(click).map_or(usize::MAX, |it| it.click.event));
        (self.chosen, self.route) = (click, Route::Closed);
        None
    }

    fn has_proofs(&self) -> bool {
        false
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, playback: &Playback, host: &mut Host<'_>) {
        let rests = !playback.is_running() && self.route().is_none();
        let selected = self.losses(playback).filter(|_| rests).map(|view| view.current);
        let Some(study) = &self.study else { return };
        if let Some(click) = card::show(ui, rect, (study, &mut self.list), playback, selected, host)
        {
            self.route = Route::Closed;
            host.send(ReviewAction::To(click));
        }
    }

    fn board<'a>(&'a self, playback: &'a Playback) -> (&'a Game, Overlay<'a>) {
        if let Some(view) = self.route() {
            return (view.route.shown(), view.overlay());
        }
        let losses =
            self.losses(playback).filter(|_| !playback.is_running() && !playback.is_seeking());
        (playback.shown(), losses.map(|view| view.overlay(playback)).unwrap_or_default())
    }

    fn strip(&self, playback: &Playback) -> Strip<KeyAction> {
        match (&self.route, self.losses(playback), &self.study) {
            (Route::Shown(view), ..) => view.strip(),
            (Route::Finding(_), ..) => Strip::saying(tr!("route-finding"), String::new()),
            (_, Some(view), _) => view.strip(playback),
            (_, _, Some(study)) if study.get().is_some() => {
                Strip::saying(String::new(), card::excuse(study))
            }
            (_, _, study) => Strip {
                progress: study.as_ref().map(Loading::progress),
                ..Strip::saying(tr!("clicks-working"), String::new())
            },
        }
    }

    fn transport(&self, playback: &Playback) -> Transport {
        let losses = || self.losses(playback).map(|view| view.transport(playback.is_running()));
        self.route()
            .map(RouteView::transport)
            .or_else(losses)
            .unwrap_or_else(|| Transport::of(playback))
    }

    fn timeline(&self, ui: &Ui, rect: Rect, playback: &Playback) -> Option<usize> {
        match (self.route(), self.losses(playback)) {
            (Some(view), _) => view.timeline(ui, rect),
            (_, Some(view)) => view.timeline(ui, rect),
            _ => timeline::show(ui, rect, playback),
        }
    }

    fn legend(&self, ui: &Ui, rect: Rect, playback: &Playback) {
        if self.route().is_none() && self.losses(playback).is_some() {
            losses::legend(ui, rect);
        }
    }
}
