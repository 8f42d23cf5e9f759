use egui::Ui;

use super::rows;
use crate::game::{FirstClick, QuestionMarks, Rules};
use crate::gui::command::Command;
use crate::gui::dialogs::custom_board::CustomBoard;
use crate::gui::widgets::table_picker::level_options;
use crate::gui::widgets::{self, heading, switch_row};
use crate::session::Session;
use crate::store::{Name, Table};
use crate::text::tr;

pub struct GamePage {
    /// Present while "Custom" is the chosen level.
    custom: Option<CustomBoard>,
    name: String,
}

impl GamePage {
    pub fn new(session: &Session) -> Self {
        let is_custom = session.live().table().spec.level().is_none();
        Self {
            custom: is_custom.then(|| CustomBoard::new(session)),
            name: session.profile.settings().name.as_ref().map_or("", Name::as_str).to_owned(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
        heading(ui, tr!("new-game"));
        self.board(ui, session, commands);
        heading(ui, tr!("settings-rules"));
        rules(ui, session, commands);
        heading(ui, tr!("scores"));
        commands.extend(self.name(ui));
    }

    fn board(&mut self, ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
        let table = session.live().table();
        let level = table.spec.level().filter(|_| self.custom.is_none());
        match widgets::choice(ui, &tr!("level"), &level_options(tr!("level-custom")), level) {
            Some(Some(level)) => {
                self.custom = None;
                if level.spec() != table.spec {
                    commands.push(Command::Choose(Table {
                        spec: level.spec(),
                        mode: session.own_mode(),
                    }));
                }
            }
            Some(None) => self.custom = Some(CustomBoard::new(session).focused()),
            None => {}
        }
        if let Some(custom) = &mut self.custom {
            custom.show(ui, session, commands);
        }
    }

    fn name(&mut self, ui: &mut Ui) -> Option<Command> {
        let field =
            rows::labelled(ui, [tr!("player-name"), tr!("player-name-detail")], |ui, label| {
                let (width, hint) = (ui.available_width().min(200.0), tr!("default-name"));
                widgets::text_field(ui, label, &mut self.name, &hint, width, Name::MAX_CHARS)
            });
        let name = field.changed().then(|| Name::new(&self.name))?;
        Some(Command::change_settings(move |settings| settings.name = name.clone()))
    }
}

fn rules(ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
    let (competes, setup) = (session.competes(), session.live().game().setup());
    if switch_row(ui, &tr!("competition-rules"), Some(&tr!("competition-detail")), competes) {
        commands.push(Command::Competition(!competes));
    }
    let rules = session.rules();
    let mut change = |rules| commands.push(Command::ChangeRules(rules));
    // What Competition rules decide shows as they have it, and cannot be changed.
    let shown = if competes { rules.in_competition() } else { rules };
    let first_clicks =
        [(FirstClick::Area, tr!("first-click-area")), (FirstClick::Safe, tr!("first-click-safe"))];
    let chosen =
        rows::labelled(ui, [tr!("first-click"), tr!("first-click-detail")], |ui, label| {
            let choice = |ui: &mut Ui| widgets::choice(ui, label, &first_clicks, shown.first_click);
            ui.add_enabled_ui(!competes, choice).inner
        });
    if let Some(first_click) = chosen {
        change(Rules { first_click, ..rules });
    }
    let questions = rules.question_marks == QuestionMarks::On;
    if switch_row(ui, &tr!("question-marks"), Some(&tr!("question-marks-detail")), questions) {
        let question_marks = if questions { QuestionMarks::Off } else { QuestionMarks::On };
        change(Rules { question_marks, ..rules });
    }
    let (label, detail) = (tr!("win-by-flags"), tr!("win-by-flags-detail"));
    let switch = |ui: &mut Ui| switch_row(ui, &label, Some(&detail), shown.win_by_flags);
    if ui.add_enabled_ui(!competes, switch).inner {
        change(Rules { win_by_flags: !rules.win_by_flags, ..rules });
    }
    if (shown, competes) != (setup.rules, setup.competition) {
        rows::remark(ui, tr!("rules-next-game"));
    }
}
