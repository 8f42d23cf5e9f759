use std::time::Duration;

use egui::{Context, Rect, Ui};

use super::card;
use super::losses::{self, LossesView};
use super::route::RouteView;
use crate::game::Game;
use crate::gui::board::Overlay;
use crate::gui::command::{Command, ReviewCommand};
use crate::gui::screens::review::commentary;
use crate::gui::screens::review::moments::MomentList;
use crate::gui::screens::review::tab::{Tab, Transport, Viewed};
use crate::gui::screens::review::timeline;
use crate::gui::screens::strip::Strip;
use crate::session::{BestRoute, ClickStudy, Job, Playback};
use crate::text::{self, tr};

#[derive(Default)]
pub struct ClicksTab {
    /// From when the tab is first chosen.
    study: Option<ClickStudy>,
    /// The click that was last gone to.
    chosen: usize,
    list: MomentList,
    route: Route,
}

#[derive(Default)]
enum Route {
    #[default]
    Closed,
    Finding(Job<BestRoute>),
    Shown(Box<RouteView>),
}

impl ClicksTab {
    fn losses(&self, playback: &Playback) -> Option<LossesView<'_>> {
        let Some(ClickStudy::Done(studied)) = &self.study else { return None };
        let current = studied.click_after(playback.events_shown(), self.chosen);
        Some(LossesView { studied, current })
    }

    fn route(&self) -> Option<&RouteView> {
        if let Route::Shown(view) = &self.route { Some(view) } else { None }
    }

    /// Moves are clicks here, and mistakes and moments the costly ones.
    fn go_to_click(
        &mut self,
        command: ReviewCommand,
        playback: &Playback,
    ) -> Option<ReviewCommand> {
        let Some(LossesView { studied, current }) = self.losses(playback) else {
            return Some(command);
        };
        let click = match command {
            ReviewCommand::To(click) | ReviewCommand::Click(click) => click,
            ReviewCommand::By(clicks) => current.saturating_add_signed(clicks),
            ReviewCommand::Mistake { next } | ReviewCommand::Moment { next } => {
                studied.costly_from(current, next)?
            }
            _ => return Some(command),
        };
        let events = studied.losses.clicks.get(click).map_or(usize::MAX, |it| it.click.event);
        (self.chosen, self.route) = (click, Route::Closed);
        Some(ReviewCommand::ToEvent(events))
    }
}

impl Tab for ClicksTab {
    fn name(&self) -> String {
        tr!("tab-clicks")
    }

    fn gist(&self, _: &Playback) -> String {
        match &self.study {
            Some(ClickStudy::Done(studied)) => {
                let (losses, title) = (&studied.losses, text::losses(&studied.losses));
                let body = (losses.total() > 0).then(|| text::losses_by_kind(losses));
                text::Said { title, body: body.unwrap_or_default() }.in_one_line()
            }
            Some(ClickStudy::Refused(error)) => text::losses_error(*error),
            _ => tr!("clicks-working"),
        }
    }

    fn work(&mut self, ctx: &Context, playback: &Playback) {
        let study = self.study.get_or_insert_with(|| ClickStudy::new(playback));
        study.work();
        if matches!(study, ClickStudy::Working(_)) {
            ctx.request_repaint_after(Duration::from_millis(100));
        }
        if let Route::Finding(job) = &self.route
            && let Some(route) = job.finished(Duration::ZERO)
        {
            self.route = Route::Shown(RouteView::new(route, ctx).into());
        }
    }

    fn play_on(&mut self, ctx: &Context, speed: u8) {
        if let Route::Shown(view) = &mut self.route {
            view.play_on(ctx, speed);
        }
    }

    fn dismiss(&mut self) -> bool {
        !matches!(std::mem::take(&mut self.route), Route::Closed)
    }

    fn run(
        &mut self,
        ctx: &Context,
        command: ReviewCommand,
        playback: &Playback,
    ) -> Option<ReviewCommand> {
        let command = match &mut self.route {
            Route::Shown(view) => view.run(ctx, command)?,
            _ => command,
        };
        match command {
            ReviewCommand::BestRoute { from_start } if from_start || !playback.is_seeking() => {
                self.route = Route::Finding(BestRoute::find(playback, from_start)?);
                // The game itself stops where it is.
                return Some(ReviewCommand::ToEvent(playback.events_shown()));
            }
            ReviewCommand::CloseRoute | ReviewCommand::Tab(_) | ReviewCommand::PlayOrPause => {
                self.route = Route::Closed;
            }
            ReviewCommand::Why => return None,
            _ => {}
        }
        self.go_to_click(command, playback)
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, viewed: Viewed<'_>) -> Option<Command> {
        let rests = !viewed.running && self.route().is_none();
        let selected = self.losses(viewed.playback).filter(|_| rests).map(|view| view.current);
        let shown = (self.study.as_ref()?, &mut self.list);
        card::show(ui, rect, shown, viewed.playback, selected).map(Command::Review)
    }

    fn board<'a>(&'a self, Viewed { playback, running }: Viewed<'a>) -> (&'a Game, Overlay<'a>) {
        if let Some(view) = self.route() {
            return (view.route.shown(), view.overlay());
        }
        let losses = self.losses(playback).filter(|_| !running && !playback.is_seeking());
        (playback.shown(), losses.map(|view| view.overlay(playback)).unwrap_or_default())
    }

    fn strip(&self, Viewed { playback, running }: Viewed<'_>) -> Strip<ReviewCommand> {
        let working = |words, progress| Strip { progress, ..Strip::saying(words, String::new()) };
        match (&self.route, &self.study, self.losses(playback)) {
            (Route::Shown(view), ..) => view.strip(),
            (Route::Finding(_), ..) => working(tr!("route-finding"), None),
            (_, _, Some(view)) if running => {
                let (clock, resting) = (commentary::strip(playback, true), view.strip(playback));
                let buttons = resting.buttons.into_iter().map(|(button, _)| (button, None));
                Strip { buttons: buttons.collect(), ..clock }
            }
            (_, _, Some(view)) => view.strip(playback),
            (_, Some(ClickStudy::Refused(error)), _) => {
                Strip::saying(String::new(), text::losses_error(*error))
            }
            (_, Some(ClickStudy::Working(job)), _) => {
                working(tr!("clicks-working"), Some(job.progress()))
            }
            _ => working(tr!("clicks-working"), None),
        }
    }

    fn transport(&self, viewed: Viewed<'_>) -> Transport {
        let losses = || self.losses(viewed.playback).map(|view| view.transport(viewed.running));
        self.route().map(RouteView::transport).or_else(losses).unwrap_or_else(|| viewed.transport())
    }

    fn timeline(&self, ui: &Ui, rect: Rect, playback: &Playback) -> Option<ReviewCommand> {
        let chosen = match (self.route(), self.losses(playback)) {
            (Some(view), _) => view.timeline(ui, rect),
            (_, Some(view)) => view.timeline(ui, rect),
            _ => timeline::show(ui, rect, playback),
        };
        chosen.map(ReviewCommand::To)
    }

    fn legend(&self, ui: &Ui, rect: Rect, playback: &Playback) {
        if self.route().is_none() && self.losses(playback).is_some() {
            losses::legend(ui, rect);
        }
    }
}
