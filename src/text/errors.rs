//! Why something could not be done.

use std::io;
use std::path::Path;

use super::{places, printable, tr};
use crate::board::{Grid, SpecError};
use crate::formats::code::CodeError;
use crate::formats::{
    Fault, Format, Inexpressible, MAX_EVENTS, MAX_FILE_MIB, MAX_OPENED, ReadError, TextError,
    Whereabouts,
};
use crate::game::{Futile, Refusal};
use crate::solver::Contradiction;
use crate::store::{Damage, Notice, Trouble};

pub fn spec_error(error: SpecError) -> String {
    match error {
        SpecError::Rows => tr!("spec-rows", most = Grid::MAX_SIDE),
        SpecError::Cols => tr!("spec-cols", most = Grid::MAX_SIDE),
        SpecError::SingleCell => tr!("spec-single-cell"),
        SpecError::Mines { most } => tr!("spec-mines", most = most),
    }
}

pub fn text_error(error: &TextError) -> String {
    let (at, fault) = match *error {
        TextError::Empty => return tr!("text-empty"),
        TextError::Spec(error) => return spec_error(error),
        TextError::Stray { at, found, allowed } => {
            let allowed = allowed.chars().map(String::from).collect::<Vec<_>>().join(" ");
            (at, tr!("text-stray", found = found.escape_debug().to_string(), allowed = allowed))
        }
        TextError::Ragged { at, cells, expected } => {
            (at, tr!("text-ragged", cells = cells, expected = expected))
        }
        TextError::RowNumber { at, found, expected } => {
            (at, tr!("text-row-number", found = found, expected = expected))
        }
        TextError::SecondStart { at } => (at, tr!("text-second-start")),
    };
    tr!("text-at", line = at.line, column = at.column, fault = fault)
}

pub fn read_error(error: &ReadError) -> String {
    let (format, misread) = match error {
        ReadError::Text(error) => return text_error(error),
        ReadError::Misread(format, misread) => (format, misread),
    };
    let place = match misread.at {
        Whereabouts::Byte(number) => tr!("place-byte", number = number),
        Whereabouts::Line(number) => tr!("place-line", number = number),
        Whereabouts::Event(number) => tr!("place-event", number = number),
    };
    let fault = match &misread.fault {
        Fault::CutOff => tr!("fault-cut-off"),
        Fault::Foreign => tr!("fault-foreign"),
        Fault::Newer => tr!("fault-newer"),
        Fault::Spec(error) => spec_error(*error).trim_end_matches(['.', '。']).to_owned(),
        Fault::MineOffBoard => tr!("fault-mine-off-board"),
        Fault::MineTwice => tr!("fault-mine-twice"),
        Fault::OtherRules => tr!("fault-other-rules"),
        Fault::TooManyEvents => tr!("fault-too-many-events", most = MAX_EVENTS),
        Fault::TooManyOpened => tr!("fault-too-many-opened", most = MAX_OPENED),
        Fault::Syntax(words) => printable(words),
    };
    tr!("misread", format = format.extension().to_uppercase(), place = place, fault = fault)
}

pub fn inexpressible(format: Format, why: Inexpressible) -> String {
    let reason = match why {
        Inexpressible::ReadOnly => return tr!("cannot-write-format"),
        Inexpressible::NoMoves => tr!("inexpressible-no-moves"),
        Inexpressible::TooLarge => tr!("inexpressible-too-large"),
        Inexpressible::TooLong => tr!("inexpressible-too-long"),
        Inexpressible::Undo => tr!("inexpressible-undo"),
        Inexpressible::WinByFlags => tr!("inexpressible-win-by-flags"),
        Inexpressible::QuestionMark => tr!("inexpressible-question-mark"),
    };
    tr!("inexpressible", format = format.extension().to_uppercase(), reason = reason)
}

pub fn code_error(error: CodeError) -> String {
    match error {
        CodeError::NotACode => tr!("code-none"),
        CodeError::Mistyped => tr!("code-mistyped"),
        CodeError::Newer => tr!("code-newer"),
    }
}

pub fn contradiction(contradiction: &Contradiction) -> String {
    match *contradiction {
        Contradiction::Numbers(ref cells) => {
            tr!("no-layout-numbers", count = cells.len(), places = places(cells))
        }
        Contradiction::Total { mines, fewest, most } if (fewest..=most).contains(&mines) => {
            tr!("no-layout-gap", mines = mines, fewest = fewest, most = most)
        }
        Contradiction::Total { mines, fewest, most } if fewest == most => {
            tr!("no-layout-exactly", mines = mines, count = most)
        }
        Contradiction::Total { mines, fewest, most } => {
            tr!("no-layout-total", mines = mines, fewest = fewest, most = most)
        }
    }
}

pub fn file_error(file: &Path, error: &io::Error) -> String {
    tr!("cannot-read", file = path(file), cause = cause(error))
}

pub fn futile(futile: Futile) -> String {
    match futile {
        Futile::AlreadyOpen => tr!("futile-already-open"),
        Futile::Protected => tr!("futile-protected"),
        Futile::NotOpen => tr!("futile-not-open"),
        Futile::FlagsDiffer { number, flags } => {
            tr!("futile-flags-differ", number = number, flags = flags)
        }
        Futile::NothingToOpen => tr!("futile-nothing-to-open"),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Over => tr!("refusal-over"),
        Refusal::NothingToUndo => tr!("refusal-nothing-to-undo"),
        Refusal::NothingToRedo => tr!("refusal-nothing-to-redo"),
        Refusal::OffBoard
        | Refusal::NotLaid
        | Refusal::WrongLayout
        | Refusal::Paused
        | Refusal::WrongMoment
        | Refusal::WrongTime => tr!("refusal-not-now"),
    }
}

pub fn trouble(trouble: &Trouble) -> String {
    match trouble {
        Trouble::NoDirectory => tr!("trouble-no-directory"),
        Trouble::Read(file, error) => file_error(file, error),
        Trouble::Write(file, error) => {
            tr!("trouble-write", file = path(file), cause = cause(error))
        }
        Trouble::Newer(file) => tr!("trouble-newer", file = path(file)),
        Trouble::Replay(file, misread) if misread.fault.is_damage() => {
            tr!("trouble-replay", file = path(file))
        }
        Trouble::Replay(file, misread) => {
            in_file(file, &read_error(&ReadError::Misread(Format::Ron, misread.clone())))
        }
    }
}

pub fn in_file(file: &Path, fault: &str) -> String {
    tr!("in-file", file = path(file), fault = fault)
}

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Damaged(Damage { file, copy: None }) => tr!("notice-unmended", file = path(file)),
        Notice::Damaged(Damage { file, copy: Some(copy) }) => {
            tr!("notice-damaged", file = path(file), copy = path(copy))
        }
        Notice::Trouble(what) => trouble(what),
        Notice::Vanished(dir) => tr!("notice-vanished", dir = path(dir)),
        Notice::SavingAgain => tr!("notice-saving-again"),
    }
}

pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::FileTooLarge if error.raw_os_error().is_none() => {
            tr!("file-too-large", most = MAX_FILE_MIB)
        }
        io::ErrorKind::NotFound => tr!("file-missing"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => tr!("disk-full"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => tr!("not-permitted"),
        io::ErrorKind::AlreadyExists | io::ErrorKind::NotADirectory => tr!("not-a-folder"),
        _ => error.to_string(),
    }
}

pub fn path(file: &Path) -> String {
    printable(&file.to_string_lossy())
}
