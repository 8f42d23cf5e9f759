//! Boards and replays that come in or go out: files, and what is pasted.

use std::path::PathBuf;

use egui::Context;

use super::App;
use super::files::{Picked, offered_name};
use super::state::Loaded;
use crate::formats::{self, Contents, Format, TextError, notation};
use crate::gui::dialogs::Dialog;
use crate::gui::screens::Screen;
use crate::platform::save_file;
use crate::replay::Replay;
use crate::text::{self, tr};

impl App {
    /// Whether a paste is meant for the text field that has the focus.
    pub(super) fn is_for_field(&self, ctx: &Context, text: &str) -> bool {
        ctx.text_edit_focused()
            && match (&self.dialog, self.screens.last()) {
                (Some(Dialog::Share(_)), _) => false,
                (None, Some(Screen::Analysis(_))) => text::count(text).is_ok(),
                _ => true,
            }
    }

    pub(super) fn paste(&mut self, text: String) {
        self.load(move |_, _| {
            let read = || {
                let bytes = formats::read(text.as_bytes()).map_err(|error| text::cause(&error))?;
                notation::read(&formats::decode(&bytes).0).map_err(|error| match error {
                    TextError::Empty => tr!("paste-nothing"),
                    error => text::text_error(&error),
                })
            };
            Ok(read().map_or_else(|why| Loaded::NotPasted(text::sentence(why)), Loaded::Pasted))
        });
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
