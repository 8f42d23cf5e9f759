//! How often the player finds each technique, and the way to practise the weakest and the dearest.

use std::time::Duration;

use egui::{Align2, Frame, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::card;
use crate::gui::command::Command;
use crate::gui::theme::{Palette, bold, regular, semibold};
use crate::gui::widgets::{self, Button, RADIUS};
use crate::puzzles::Wanted;
use crate::replay::{Cost, Tally};
use crate::session::{Session, SkillSurvey, Surveyed};
use crate::solver::proof::Technique;
use crate::store::Profile;
use crate::text::{self, Said, tr};

const ROW_HEIGHT: f32 = 44.0;
const BAR_HEIGHT: f32 = 8.0;

pub struct SkillsCard {
    survey: SkillSurvey,
}

impl SkillsCard {
    pub fn new(session: &Session) -> Self {
        Self { survey: SkillSurvey::new(session) }
    }

    pub fn work(&mut self, profile: &mut Profile, timeout: Duration) {
        self.survey.work(profile, timeout);
    }

    pub fn show(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        card::show(ui, tr!("skills"), |ui| {
            let none = Surveyed::default();
            let Surveyed { skills, costs } = match &self.survey.skills {
                Some(Err(error)) => return drop(widgets::note(ui, text::store_error(error))),
                Some(Ok(skills)) => skills,
                None => &none,
            };
            let is_complete = self.survey.is_complete();
            let about = if is_complete { tr!("skills-about") } else { tr!("skills-judging") };
            widgets::paragraph(ui, about, 12.0, Palette::of(ui).quiet);
            for &technique in Technique::ALL {
                let cost = costs.iter().find(|cost| cost.technique == technique);
                row(ui, technique, skills.tally(technique), cost, is_complete);
            }
            ui.add_space(10.0);
            if let Some(&cost) = costs.first() {
                advice(ui, text::cost(cost), |ui| {
                    if ui.add(Button::primary(tr!("cost-practise"))).clicked() {
                        commands.push(Command::Puzzles(Wanted::Timed(cost.technique)));
                    }
                });
                let method = tr!("cost-method", moves = cost.moves, games = cost.games);
                widgets::paragraph(ui, method, 12.0, Palette::of(ui).quiet);
                ui.add_space(6.0);
            }
            // A cost says more than which one is slowest, and one technique is named once.
            let adds = |it, dearest: &Cost| it != dearest.technique && skills.tally(it).missed > 0;
            let weakest =
                skills.weakest().filter(|&it| costs.first().is_none_or(|cost| adds(it, cost)));
            let button = if costs.is_empty() { Button::primary } else { Button::plain };
            match weakest {
                Some(weakest) => advice(ui, advice_for(weakest, skills.tally(weakest)), |ui| {
                    if ui.add(button(tr!("skills-practise"))).clicked() {
                        commands.push(Command::Puzzles(Wanted::Technique(weakest)));
                    }
                }),
                None if is_complete && costs.is_empty() => {
                    let body = tr!("skills-empty-detail", count = Tally::FEWEST_CHANCES);
                    advice(ui, Said { title: tr!("skills-empty"), body }, |_| {});
                }
                None => {}
            }
        });
    }
}

fn row(ui: &mut Ui, technique: Technique, tally: Tally, cost: Option<&Cost>, is_complete: bool) {
    let (palette, name) = (Palette::of(ui), text::technique(technique));
    let found = (tally.chances() > 0)
        .then(|| tr!("skills-found", found = tally.found, chances = tally.chances()));
    let cost = cost.map(|&cost| text::cost(cost).body);
    let count = text::paragraph(found.into_iter().chain(cost));
    let figures = match tally.share() {
        Some(share) => {
            let parts = [Some(text::rough_percent(share)), tally.mean_ms().map(text::seconds)];
            parts.into_iter().flatten().collect::<Vec<_>>().join(text::FIGURE_GAP)
        }
        None if !is_complete => String::new(),
        None if tally.chances() == 0 => tr!("skills-unmet"),
        None => tr!("skills-too-few"),
    };
    // It takes the focus only where there is something to hear.
    let is_met = !count.is_empty();
    let sense = if is_met { Sense::focusable_noninteractive() } else { Sense::hover() };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), sense);
    let line = Said { title: name.clone(), body: figures.clone() }.in_one_line();
    let line = if is_met { Said { title: line, body: count.clone() }.in_one_line() } else { line };
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &line));
    widgets::focus_ring(ui, &response, 4.0);
    if is_met {
        widgets::tooltip(&response, || count);
    }

    let painter = ui.painter();
    let track = rect.with_min_y(rect.bottom() - BAR_HEIGHT).translate(vec2(0.0, -3.0));
    let above = vec2(0.0, -7.0);
    painter.text(track.left_top() + above, Align2::LEFT_BOTTOM, name, semibold(13.0), palette.text);
    painter.text(
        track.right_top() + above,
        Align2::RIGHT_BOTTOM,
        figures,
        regular(12.0),
        palette.quiet,
    );
    painter.rect_filled(track, BAR_HEIGHT / 2.0, palette.well);
    if let Some(share) = tally.share().filter(|&share| share > 0.0) {
        let ink = match share {
            0.85.. => palette.safe,
            0.6.. => palette.accent,
            _ => palette.warning,
        };
        let size = vec2((track.width() * share as f32).max(BAR_HEIGHT), BAR_HEIGHT);
        painter.rect_filled(Rect::from_min_size(track.min, size), BAR_HEIGHT / 2.0, ink);
    }
}

fn advice_for(weakest: Technique, tally: Tally) -> Said {
    let technique = text::technique(weakest);
    let title = match tally.missed {
        0 => tr!("skills-slowest", technique = technique),
        _ => tr!("skills-weakest", technique = technique),
    };
    Said { title, body: tr!("skills-found", found = tally.found, chances = tally.chances()) }
}

fn advice(ui: &mut Ui, said: Said, button: impl FnOnce(&mut Ui)) {
    let palette = Palette::of(ui);
    let frame = Frame::new().fill(palette.card.lerp_to_gamma(palette.accent, 0.08));
    frame.corner_radius(RADIUS).inner_margin(14).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.add(widgets::text(said.title, bold(13.5), palette.text).wrap());
        widgets::paragraph(ui, said.body, 12.0, palette.quiet_in_well());
        button(ui);
    });
}
