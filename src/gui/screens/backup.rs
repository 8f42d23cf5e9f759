//! The backup dialog, which saves a backup or merges in a backup or another computer's data
//! directory.

use egui::Ui;

use super::import::show_outcome;
use crate::gui::screen::{Command, FileRequest, Form, Host, Screen};
use crate::gui::theme::Palette;
use crate::gui::widgets::{self, Button};
use crate::text::tr;

pub struct BackupDialog;

impl Screen for BackupDialog {
    fn form(&self) -> Form {
        Form::Dialog(tr!("backup"), 440.0)
    }

    fn show(&mut self, ui: &mut Ui, host: &mut Host<'_>) {
        let importing = &host.session.importing;
        if importing.is_backing_up() || importing.progress().is_some() {
            let words = if importing.is_backing_up() {
                tr!("backup-saving")
            } else {
                tr!("backup-merging")
            };
            let status = |ui: &mut Ui| widgets::remark(ui, words, Palette::of(ui).text);
            let stop =
                widgets::split_row(ui, status, |ui| Button::plain(tr!("import-stop")).show(ui));
            widgets::note(ui, tr!("import-meanwhile"));
            return host.send_if(stop, Command::StopImport);
        }
        widgets::note(ui, tr!("backup-detail"));
        host.send_if(
            Button::primary(tr!("backup-save")).show(ui),
            Command::Pick(FileRequest::NewBackup),
        );
        ui.add_space(6.0);
        widgets::note(ui, tr!("backup-merge-detail"));
        ui.horizontal_wrapped(|ui| {
            for (label, request) in [
                (tr!("backup-merge"), FileRequest::Backup),
                (tr!("backup-merge-folder"), FileRequest::Folder),
            ] {
                host.send_if(Button::plain(label).show(ui), Command::Pick(request));
            }
        });
        importing.outcome.iter().for_each(|outcome| show_outcome(ui, outcome));
    }
}
