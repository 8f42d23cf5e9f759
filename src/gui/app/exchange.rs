//! Boards and replays that come in or go out: files, and pasted codes.

use std::path::PathBuf;

use egui::Context;

use super::App;
use super::files::{Picked, offered_name};
use super::state::Loaded;
use crate::formats::code::{self, CodeError};
use crate::formats::{Contents, Format};
use crate::gui::dialogs::Dialog;
use crate::platform::save_file;
use crate::replay::Replay;
use crate::session::BoardSource;
use crate::text::{self, tr};

impl App {
    pub(super) fn paste(&mut self, text: &str) {
        match code::read(text) {
            Ok((layout, mode)) => self.start(BoardSource::Known(layout.into(), mode)),
            // The dialog's field shows the fault, and a stray paste is no reason to stop a game.
            Err(error) if self.dialog.is_some() || error == CodeError::NotACode => {}
            Err(error) => self.show_error(tr!("not-opened"), text::code_error(error)),
        }
    }

    pub(super) fn export(&mut self, replay: Replay, format: Format) {
        self.load(move |_, _| {
            let name = offered_name(&replay.game);
            Ok(match format.write(&Contents::Replay(replay.into())) {
                Ok(bytes) => Loaded::Export(bytes, name, format),
                Err(why) => Loaded::NotExported(text::write_error(format, why)),
            })
        });
    }

    /// One file is opened, unless the dialog for imports is waiting for it. More, or a folder, are imported.
    fn take_paths(&mut self, paths: Vec<PathBuf>) {
        let is_importing = matches!(self.dialog, Some(Dialog::Import(_)));
        match &paths[..] {
            [] => {}
            [file] if !is_importing && !file.is_dir() => self.open_file(file),
            _ => self.import(paths),
        }
    }

    /// Those that were dropped on the window, or picked in a file dialog.
    pub(super) fn take_files(&mut self, ctx: &Context) {
        self.take_paths(ctx.input(|input| {
            input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect()
        }));
        match self.file_dialogs.take_picked() {
            Some(Picked::Import(paths)) => self.import(paths),
            Some(Picked::Open(file)) => self.open_file(&file),
            Some(Picked::Save(file, bytes)) => self.load(move |_, _| {
                Ok(match save_file(&file, &bytes) {
                    Ok(()) => Loaded::Exported,
                    Err(error) => Loaded::NotExported(error.into_message()),
                })
            }),
            Some(Picked::NoDialog) => {
                self.show_error(tr!("no-file-dialog"), tr!("no-file-dialog-detail"))
            }
            None => {}
        }
    }
}
