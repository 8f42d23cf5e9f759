//! The system's file dialogs, which wait on a thread of their own.

use std::path::PathBuf;

use rfd::FileDialog;

use crate::formats::Format;
use crate::live::{Job, Session};
use crate::text::tr;

pub enum Picked {
    Open(PathBuf),
    Save(PathBuf, Vec<u8>),
}

pub type Picking = Job<Option<Picked>>;

pub fn to_open(session: &Session) -> Picking {
    // Linux matches a filter by letter case.
    let extensions: Vec<String> = (Format::ALL.into_iter().map(Format::extension))
        .flat_map(|extension| [extension.to_owned(), extension.to_uppercase()])
        .collect();
    let dialog = FileDialog::new().add_filter(tr!("file-kinds"), &extensions);
    session.spawn(|| dialog.pick_file().map(Picked::Open))
}

pub fn to_save(session: &Session, name: &str, format: Format, bytes: Vec<u8>) -> Picking {
    let extension = format.extension();
    let dialog = FileDialog::new()
        .add_filter(extension.to_uppercase(), &[extension])
        .set_file_name(format!("{name}.{extension}"));
    session.spawn(|| Some(Picked::Save(dialog.save_file()?, bytes)))
}
