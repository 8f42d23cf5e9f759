//! The system's file dialogs, which wait on a thread of their own.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use rfd::FileDialog;

use crate::formats::Format;
use crate::session::{Job, Session};
use crate::text::tr;

pub enum Picked {
    Open(PathBuf),
    Save(PathBuf, Vec<u8>),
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
        // Linux matches a filter by letter case.
        let extensions: Vec<String> = (Format::ALL.into_iter().map(Format::extension))
            .flat_map(|extension| [extension.to_owned(), extension.to_uppercase()])
            .collect();
        let dialog = titled(&tr!("open-file")).add_filter(tr!("file-kinds"), &extensions);
        self.show(session, dialog, |dialog| dialog.pick_file().map(Picked::Open));
    }

    pub fn ask_to_save(&mut self, session: &Session, name: &str, format: Format, bytes: Vec<u8>) {
        let extension = format.extension();
        let dialog = (titled(&tr!("export")).add_filter(extension.to_uppercase(), &[extension]))
            .set_file_name(format!("{name}.{extension}"));
        self.show(session, dialog, |dialog| Some(Picked::Save(dialog.save_file()?, bytes)));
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
            self.open = Some(session.spawn(|| ask(dialog)));
        }
    }
}

/// After the command that opens it.
fn titled(command: &str) -> FileDialog {
    FileDialog::new().set_title(command.trim_end_matches('…'))
}
