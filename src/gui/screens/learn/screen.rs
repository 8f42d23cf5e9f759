use std::time::Duration;

use egui::{Align, Layout, ScrollArea, Ui, UiBuilder, vec2};

use super::rating_card::RatingCard;
use super::skills_card::SkillsCard;
use super::tiles;
use crate::gui::command::Command;
use crate::gui::layout::{ScreenLayout, canvas};
use crate::gui::screens::header;
use crate::gui::widgets;
use crate::session::Session;
use crate::store::{Learnt, List, Profile};
use crate::text::tr;

const WIDEST: f32 = 1000.0;
/// From this width the skills stand beside the rest.
const TWO_COLUMNS: f32 = 780.0;
const SKILLS_WIDTH: f32 = 284.0;
const GAP: f32 = 16.0;

pub struct Learn {
    learnt: List<Learnt>,
    rating: RatingCard,
    skills: SkillsCard,
}

impl Learn {
    pub fn new(session: &Session) -> Self {
        Self {
            learnt: session.profile.learnt(),
            rating: RatingCard::new(session),
            skills: SkillsCard::new(session),
        }
    }

    pub fn work(&mut self, profile: &mut Profile, timeout: Duration) {
        self.rating.work(profile, timeout);
        self.skills.work(profile, timeout);
    }

    pub fn show(&mut self, ui: &mut Ui, back: String, commands: &mut Vec<Command>) {
        let window = canvas(ui);
        let header = ScreenLayout::new(window, 0.0).header;
        if header::show(ui, header, back, tr!("learn"), 0.0, |_| {}) {
            commands.push(Command::Back);
        }
        let page = window.with_min_y(header.bottom() + 8.0);
        let ui = &mut widgets::region(ui, "learn", page, Layout::top_down(Align::Min));
        let side = ((page.width() - WIDEST) / 2.0).max(GAP).floor();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.scroll_with_delta(vec2(0.0, widgets::scroll_by_keys(ui, page.height())));
            let whole = (ui.max_rect().with_min_y(ui.max_rect().top() + 4.0))
                .with_min_x(page.left() + side)
                .with_max_x(page.right() - side);
            let is_beside = whole.width() >= TWO_COLUMNS;
            let taken = if is_beside { SKILLS_WIDTH + GAP } else { 0.0 };
            let main = UiBuilder::new().max_rect(whole.with_max_x(whole.right() - taken));
            let main = ui.scope_builder(main, |ui| {
                self.rating.show(ui, commands);
                tiles::show(ui, &self.learnt, commands);
                ui.add_space(GAP);
            });
            let skills = match is_beside {
                true => whole.with_min_x(whole.right() - SKILLS_WIDTH),
                false => whole.translate(vec2(0.0, main.response.rect.height())),
            };
            ui.scope_builder(UiBuilder::new().max_rect(skills), |ui| {
                self.skills.show(ui, commands);
                ui.add_space(GAP);
            });
        });
    }
}
