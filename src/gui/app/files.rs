//! The system's file dialogs, which wait on a thread of their own.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use log::{Level, LevelFilter, Log, Metadata, Record};
use rfd::FileDialog;

use crate::formats::Format;
use crate::gui::screen::FileRequest;
use crate::session::Loading;
use crate::stats::local_day;
use crate::text::tr;

pub enum Picked {
    Open(PathBuf),
    Import(Vec<PathBuf>),
    Save(PathBuf, Vec<u8>),
    BackUp(PathBuf),
    /// The system has no file dialog.
    NoDialog,
}

/// One at a time.
#[derive(Default)]
pub struct FileDialogs {
    /// The window that they stay in front of. Without one, as in tests, none opens.
    pub parent: Option<Arc<winit::window::Window>>,
    open: Option<Loading<Option<Picked>>>,
}

impl FileDialogs {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn ask(&mut self, request: FileRequest) {
        let Some(parent) = self.parent.as_ref().filter(|_| self.open.is_none()) else { return };
        let formats = Format::ALL.into_iter();
        let dialog = match &request {
            FileRequest::Open => {
                let kinds =
                    extensions(formats.map(Format::extension).chain(["mine", "csv", "tsv", "zip"]));
                titled(&tr!("open-file")).add_filter(tr!("file-kinds"), &kinds)
            }
            FileRequest::Recordings => {
                let kinds =
                    extensions(formats.filter(|it| it.holds_replays()).map(Format::extension));
                titled(&tr!("import")).add_filter(tr!("import-kinds"), &kinds)
            }
            FileRequest::Folder => titled(&tr!("import")),
            FileRequest::Backup => {
                titled(&tr!("backup-merge")).add_filter("ZIP", &extensions(["zip"].into_iter()))
            }
            FileRequest::NewBackup => titled(&tr!("backup-save"))
                .add_filter("ZIP", &["zip"])
                .set_file_name(format!("minesweeper-{}.zip", local_day(Timestamp::now()))),
            FileRequest::Save { name, format, .. } => titled(&tr!("export"))
                .add_filter(format.extension().to_uppercase(), &[format.extension()])
                .set_file_name(format!("{name}.{}", format.extension())),
        };
        let dialog = dialog.set_parent(parent);
        let ask = move |_: &_| checked(|| pick(dialog, request)).unwrap_or(Some(Picked::NoDialog));
        self.open = Some(Loading::spawn(ask));
    }

    /// Acts as if a dialog had given this answer.
    pub fn answer(&mut self, picked: Picked) {
        self.open = Some(Loading::ready(Some(picked)));
    }

    pub fn take_picked(&mut self) -> Option<Picked> {
        let picked = self.open.as_mut()?.take()?;
        self.open = None;
        picked
    }
}

fn pick(dialog: FileDialog, request: FileRequest) -> Option<Picked> {
    match request {
        FileRequest::Open => dialog.pick_file().map(Picked::Open),
        FileRequest::Recordings => dialog.pick_files().map(Picked::Import),
        FileRequest::Folder => Some(Picked::Import(vec![dialog.pick_folder()?])),
        FileRequest::Backup => Some(Picked::Import(vec![dialog.pick_file()?])),
        FileRequest::NewBackup => pick_new_file(dialog, "zip").map(Picked::BackUp),
        FileRequest::Save { format, bytes, .. } => {
            Some(Picked::Save(pick_new_file(dialog, format.extension())?, bytes))
        }
    }
}

fn pick_new_file(mut dialog: FileDialog, extension: &str) -> Option<PathBuf> {
    loop {
        let picked = dialog.clone().save_file()?;
        let file = with_extension(&picked, extension);
        if file == picked || file.symlink_metadata().is_err() {
            return Some(file);
        }
        // The dialog hasn't asked about replacing this file, so it opens again with that name.
        dialog =
            dialog.set_directory(file.parent()?).set_file_name(file.file_name()?.to_string_lossy());
    }
}

/// Linux matches a filter by letter case.
fn extensions(extensions: impl Iterator<Item = &'static str>) -> Vec<String> {
    extensions.flat_map(|extension| [extension.to_owned(), extension.to_uppercase()]).collect()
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

// rfd answers a missing file dialog as it does Cancel, and tells them apart only in its log.
thread_local!(static FAILED: Cell<bool> = const { Cell::new(false) });

/// Neither a portal nor zenity is there.
struct NoDialogError;

/// The answer of a dialog that `ask` shows on this thread.
fn checked<T>(ask: impl FnOnce() -> T) -> Result<T, NoDialogError> {
    if log::set_logger(&Listener).is_ok() {
        log::set_max_level(LevelFilter::Error);
    }
    let answer = ask();
    if FAILED.take() { Err(NoDialogError) } else { Ok(answer) }
}

struct Listener;

impl Log for Listener {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.level() == Level::Error && metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &Record<'_>) {
        // zenity is the last thing that it tries.
        if self.enabled(record.metadata()) && record.args().to_string().contains("with zenity") {
            FAILED.set(true);
        }
    }

    fn flush(&self) {}
}
