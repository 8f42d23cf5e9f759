use egui::Ui;

use super::{saved_boards, start_row};
use crate::board::BoardSpec;
use crate::deal::{Fairness, Referee};
use crate::gui::command::Command;
use crate::gui::widgets;
use crate::session::Session;
use crate::store::Table;
use crate::text::{self, count, tr};

/// Rows, columns and mines as they are being typed.
pub struct CustomBoard {
    fields: [String; 3],
    take_focus: bool,
}

impl CustomBoard {
    pub fn new(session: &Session) -> Self {
        let playing = session.live().table().spec;
        let spec = session
            .profile
            .settings()
            .custom
            .filter(|_| playing.level().is_some())
            .unwrap_or(playing);
        Self { fields: fields(spec), take_focus: false }
    }

    pub fn focused(self) -> Self {
        Self { take_focus: true, ..self }
    }

    /// Starting the game closes the dialog that holds the form.
    pub fn show(&mut self, ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
        let labels = [tr!("rows"), tr!("columns"), tr!("mines")];
        let mut entered = false;
        ui.columns(3, |columns| {
            for ((ui, field), label) in columns.iter_mut().zip(&mut self.fields).zip(&labels) {
                ui.spacing_mut().item_spacing.y = 4.0;
                widgets::speech::hide(&widgets::note(ui, label));
                let response = widgets::text_field(ui, label, field, "", ui.available_width(), 9);
                if !ui.is_sizing_pass() && std::mem::take(&mut self.take_focus) {
                    response.request_focus();
                    widgets::speech::say_title(ui, tr!("custom-board"));
                }
                if response.gained_focus() {
                    widgets::select_all(&response, field);
                }
                entered |= widgets::was_entered(&response);
            }
        });

        let judged = Fairness::of(session.live().game().setup()) != Fairness::default();
        let checked = self.spec().and_then(|spec| {
            if judged && !Referee::takes(spec) { Err(text::too_large_to_judge()) } else { Ok(spec) }
        });
        let density = |spec: &BoardSpec| tr!("density", percent = text::percent(spec.density()));
        ui.add_space(2.0);
        let verdict = checked.as_ref().map(density).map_err(String::clone);
        let asked = start_row::show(ui, verdict, entered);
        if let Some(spec) = checked.ok().filter(|_| asked) {
            commands.push(Command::Choose(Table { spec, mode: session.own_mode() }));
            ui.close();
        }
        ui.separator();
        let (settings, typed) = (session.profile.settings(), self.spec().ok());
        if let Some(spec) = ui.scope(|ui| saved_boards::show(ui, settings, typed, commands)).inner {
            commands.push(Command::Choose(Table { spec, mode: session.own_mode() }));
            ui.close_kind(egui::UiKind::Modal);
        }
    }

    fn spec(&self) -> Result<BoardSpec, String> {
        // An empty field is answered with its range, like any number outside it.
        let [rows, cols, mines] = self
            .fields
            .each_ref()
            .map(|field| if field.trim().is_empty() { Ok(0) } else { count(field) });
        BoardSpec::new(rows?, cols?, mines?).map_err(text::spec_error)
    }
}

fn fields(spec: BoardSpec) -> [String; 3] {
    [spec.grid().rows().into(), spec.grid().cols().into(), spec.mines()]
        .map(|number: u32| number.to_string())
}
