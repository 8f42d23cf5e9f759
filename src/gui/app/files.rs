//! The system's file dialogs, which wait on a thread of their own.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use rfd::FileDialog;

use super::dialog_log;
use crate::formats::Format;
use crate::game::Game;
use crate::replay::Difficulty;
use crate::session::{Job, Session};
use crate::text::{self, tr};

pub enum Picked {
    Open(PathBuf),
    Import(Vec<PathBuf>),
    Save(PathBuf, Vec<u8>),
    /// The system has no file dialog.
    NoDialog,
}

/// One at a time.
#[derive(Default)]
pub struct FileDialogs {
    /// The window that they stay in front of. Without one, as in tests, none opens.
    pub parent: Option<Arc<winit::window::Window>>,
    open: Option<Job<Option<Picked>>>,
}

impl FileDialogs {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn ask_to_open(&mut self, session: &Session) {
        let extensions = extensions(
            Format::ALL.map(Format::extension).into_iter().chain(["mine", "csv", "tsv"]),
        );
        let dialog = titled(&tr!("open-file")).add_filter(tr!("file-kinds"), &extensions);
        self.show(session, dialog, |dialog| dialog.pick_file().map(Picked::Open));
    }

    pub fn ask_for_recordings(&mut self, session: &Session) {
        let extensions = extensions(
            Format::ALL.into_iter().filter(|it| it.holds_replays()).map(Format::extension),
        );
        let dialog = titled(&tr!("import")).add_filter(tr!("import-kinds"), &extensions);
        self.show(session, dialog, |dialog| dialog.pick_files().map(Picked::Import));
    }

    pub fn ask_for_folder(&mut self, session: &Session) {
        let ask = |dialog: FileDialog| Some(Picked::Import(vec![dialog.pick_folder()?]));
        self.show(session, titled(&tr!("import")), ask);
    }

    pub fn ask_to_save(&mut self, session: &Session, name: &str, format: Format, bytes: Vec<u8>) {
        let extension = format.extension();
        let dialog = (titled(&tr!("export")).add_filter(extension.to_uppercase(), &[extension]))
            .set_file_name(format!("{name}.{extension}"));
        self.show(session, dialog, move |mut dialog| {
            loop {
                let picked = dialog.clone().save_file()?;
                let file = with_extension(&picked, extension);
                if file == picked || file.symlink_metadata().is_err() {
                    return Some(Picked::Save(file, bytes));
                }
                // The dialog has not asked about replacing this one, so it is offered there.
                dialog = (dialog.set_directory(file.parent()?))
                    .set_file_name(file.file_name()?.to_string_lossy());
            }
        });
    }

    /// Once, when the dialog has closed on a file.
    pub fn take_picked(&mut self) -> Option<Picked> {
        let picked = self.open.as_ref()?.finished(Duration::ZERO)?;
        self.open = None;
        picked
    }

    fn show(
        &mut self,
        session: &Session,
        dialog: FileDialog,
        ask: impl FnOnce(FileDialog) -> Option<Picked> + Send + 'static,
    ) {
        if let Some(parent) = self.parent.as_ref().filter(|_| self.open.is_none()) {
            let dialog = dialog.set_parent(parent);
            self.open =
                Some(session.spawn(|| {
                    dialog_log::checked(|| ask(dialog)).unwrap_or(Some(Picked::NoDialog))
                }));
        }
    }
}

/// Linux matches a filter by letter case.
fn extensions(extensions: impl Iterator<Item = &'static str>) -> Vec<String> {
    extensions.flat_map(|extension| [extension.to_owned(), extension.to_uppercase()]).collect()
}

/// Such as `Expert_61.250s_3BV-150`.
pub fn offered_name(game: &Game) -> String {
    let (spec, time_ms) = (game.setup().spec, game.time_ms());
    let custom = || format!("{}x{}-{}", spec.grid().rows(), spec.grid().cols(), spec.mines());
    let board = spec.level().map_or_else(custom, text::level);
    let bbbv = game.layout().map_or(0, |layout| Difficulty::of(layout, |_| false).bbbv);
    format!("{board}_{}.{:03}s_3BV-{bbbv}", time_ms / 1000, time_ms % 1000)
}

/// Linux's dialogs add none, and a file's format is known by it.
fn with_extension(file: &Path, extension: &str) -> PathBuf {
    if file.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)) {
        file.to_owned()
    } else {
        file.with_added_extension(extension)
    }
}

/// After the command that opens it.
fn titled(command: &str) -> FileDialog {
    FileDialog::new().set_title(command.trim_end_matches('…'))
}
